from hypothesis import given
from hypothesis import strategies as st

from shape_arcade.rules.chance import Pcg32, shuffled


class Scripted:
    def __init__(self, *values):
        self.values = list(values)
        self.limits = []

    def below(self, limit):
        self.limits.append(limit)
        return self.values.pop(0)


def test_seed_42_starts_as_the_reference_demo_prints():
    generator = Pcg32.seeded(42)
    assert [generator.draw() for _ in range(6)] == [
        0xA15C02B7, 0x7B47F409, 0xBA1D3330, 0x83D2F293, 0xBFA4784B, 0xCBED606E,
    ]  # fmt: skip


def test_a_generator_goes_on_from_its_state_alone():
    generator = Pcg32.seeded(42)
    generator.draw()
    assert Pcg32(generator.state).draw() == 0x7B47F409


def test_below_draws_again_under_the_threshold():
    # 2**32 mod 0x80000001 is 0x7fffffff, which the second value of seed 42 is under.
    generator = Pcg32.seeded(42)
    assert [generator.below(0x80000001) for _ in range(2)] == [0x215C02B6, 0x3A1D332F]


def test_shuffle_exchanges_from_the_last_item_down():
    source = Scripted(0, 2, 0)
    assert shuffled("abcd", source) == ("b", "d", "c", "a")
    assert source.limits == [4, 3, 2]


@given(st.lists(st.integers()), st.integers(0, 2**32 - 1))
def test_shuffle_keeps_the_items_and_leaves_its_argument_alone(items, seed):
    before = list(items)
    assert sorted(shuffled(items, Pcg32.seeded(seed))) == sorted(before)
    assert items == before

import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import shape_arcade.gym  # noqa: F401
from shape_arcade import new

GRID, MATCH = "ShapeArcade/Grid-v0", "ShapeArcade/Match-v0"
ENVS = [
    (GRID, {}),
    (GRID, {"mode": "zen", "size": 10}),
    (GRID, {"stage": 4}),
    (MATCH, {}),
    (MATCH, {"mode": "specials"}),
    (MATCH, {"stage": 40}),
]
PLANES = {
    GRID: "filled prism anchor square circle triangle hexagon cross blue red yellow green purple",
    MATCH: "square diamond pentagon octagon triangle star bomb cross hypercube pearl rock boulder",
}


def on_planes(blocks, names):
    return [
        {cell for cell, block in blocks.items() if name in (*block, "filled")}
        for name in names.split()
    ]


def cells_on(planes):
    return [set(map(tuple, np.argwhere(plane).tolist())) for plane in planes]


@pytest.mark.parametrize(("name", "options"), ENVS, ids=str)
def test_it_passes_gymnasiums_checker_with_no_warning(name, options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(name, **options).unwrapped)


@pytest.mark.parametrize(("name", "options"), ENVS, ids=str)
def test_masks_rewards_and_observations_agree_with_the_library(name, options):
    env, chance = gymnasium.make(name, **options), np.random.default_rng(0)
    observation, info = env.reset(seed=7)
    inner, game = env.unwrapped, new(env.unwrapped.name, seed=7, **options)
    for _ in range(150):
        assert inner.game == game
        assert observation in env.observation_space
        legal = np.flatnonzero(info["action_mask"])
        assert {inner.moves[action] for action in legal} == set(game.legal_moves())
        assert (inner.action_masks() == info["action_mask"]).all()
        expected = on_planes(game.board, PLANES[name])
        assert cells_on(observation["board"])[: len(expected)] == expected
        for piece, planes in zip(game.dock, observation.get("dock", ()), strict=True):
            assert cells_on(planes) == on_planes(piece or {}, PLANES[name])
        if name == MATCH:
            deep = [{cell for cell, count in game.tiles.items() if count > n} for n in (0, 1)]
            assert cells_on(observation["board"])[-2:] == deep
            assert observation["goals"].sum() == sum(game.goals.values())
        before, action = game.score, chance.choice(legal)
        observation, reward, terminated, _, info = env.step(action)
        game = game.play(inner.moves[action])
        assert (reward, terminated, info["illegal_action"]) == (
            game.score - before,
            game.is_over,
            False,
        )
        if terminated:
            assert not info["action_mask"].any()
            observation, info = env.reset()
            game = inner.game


@pytest.mark.parametrize("name", [GRID, MATCH])
def test_a_masked_action_changes_nothing_and_says_so(name):
    env = gymnasium.make(name, render_mode="ansi")
    _, info = env.reset(seed=7)
    game = env.unwrapped.game
    _, reward, terminated, truncated, info = env.step(np.argmin(info["action_mask"]))
    assert (reward, terminated, truncated, info["illegal_action"]) == (0, False, False, True)
    assert (env.unwrapped.game, env.render()) == (game, str(game))
    with pytest.raises(ValueError, match="action -1 is not a number from 0"):
        env.step(-1)


def test_an_endless_game_is_cut_short_at_its_limit():
    env = gymnasium.make(MATCH)
    _, info = env.reset(seed=1)
    ends = []
    for _ in range(1000):
        *_, terminated, truncated, info = env.step(np.argmax(info["action_mask"]))
        ends.append((terminated, truncated))
    assert ends == [(False, False)] * 999 + [(False, True)]
    assert gymnasium.spec(GRID).max_episode_steps == 2000


def test_seeds_and_options():
    def seeds(env, first=None):
        return [env.reset(seed=seed) and env.unwrapped.game.seed for seed in (first, None, None)]

    assert seeds(gymnasium.make(GRID, seed=7)) == seeds(gymnasium.make(GRID), 7)
    assert len(set(seeds(gymnasium.make(GRID), 7))) == 3
    assert seeds(gymnasium.make(MATCH, daily="2027-03-09"), 7) == [20270309] * 3
    with pytest.raises(ValueError, match="size='7'"):
        gymnasium.make(GRID, size=7)


@pytest.mark.parametrize("mode", ["sync", "async"])
@pytest.mark.parametrize("name", [GRID, MATCH])
def test_it_runs_in_a_vector(name, mode):
    envs = gymnasium.make_vec(name, 2, vectorization_mode=mode)
    observations, infos = envs.reset(seed=7)
    assert [game.seed for game in envs.get_attr("game")] == [7, 8]
    total = np.zeros(2)
    for _ in range(60):
        observations, rewards, *_, infos = envs.step(infos["action_mask"].argmax(axis=1))
        total += rewards
    envs.close()
    assert (observations in envs.observation_space, total.min() > 500) == (True, True)


def test_a_seed_that_is_too_large_and_an_action_as_text_are_named():
    env = gymnasium.make("ShapeArcade/Grid-v0").unwrapped
    with pytest.raises(ValueError, match="seed=1099511627776 is not a whole number from 0 to"):
        env.reset(seed=2**40)
    with pytest.raises(ValueError, match="action '1@a1' is not a number from 0 to 424"):
        env.step("1@a1")

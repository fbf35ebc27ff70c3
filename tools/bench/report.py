"""How figures are summed up and printed."""

from collections.abc import Sequence
from math import ceil


def percentile_95(samples: Sequence[float]) -> float:
    return sorted(samples)[ceil(len(samples) * 0.95) - 1]


def heading(text: str) -> None:
    print(f"\n{text}", flush=True)


def figure(
    name: str, value: float, unit: str = "", goal: float | None = None, least: float | None = None
) -> None:
    """`goal` is the most that the value should be, and `least` the least."""
    digits = 0 if value >= 100 else 1 if value >= 10 else 2
    verdict = ""
    if goal is not None:
        verdict = f"goal {goal:g}: {'met' if value <= goal else 'MISSED'}"
    elif least is not None:
        verdict = f"goal at least {least:,g}: {'met' if value >= least else 'MISSED'}"
    print(f"  {name:<60}{value:>11,.{digits}f} {unit:<3} {verdict}".rstrip(), flush=True)

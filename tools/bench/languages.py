"""What a language costs: its download, and a start in it beside one in English."""

from collections import defaultdict
from statistics import median

from playwright.sync_api import Playwright

from shape_arcade.cli.site import Site
from tools.bench.report import figure, heading
from tools.bench.startup import new_profile, time_to_ready
from tools.hosting import hosted

_ROUNDS, _RETURNS = 7, 3
_STAY_MS = 5000  # to keep an offline copy, and to make a snapshot


def measure(playwright: Playwright, site: Site) -> None:
    heading(f"Languages: medians of {_ROUNDS} interleaved rounds, each in a new browser profile")
    sizes = {
        name.split("/")[1].split(".")[0]: len(each)
        for name, each in site.items()
        if name.startswith("locales/")
    }
    for tag, size in sizes.items():
        figure(f"the catalogue of {tag}, gzipped", size / 1000, "KB", goal=25)
    largest = max(sizes, key=sizes.__getitem__)
    samples: dict[tuple[str, str], list[float]] = defaultdict(list)
    with hosted(site) as address:
        for _ in range(_ROUNDS):
            for tag in ("en", largest):
                with new_profile(playwright) as page:
                    samples["first", tag].append(
                        time_to_ready(page, f"{address}#/pairs?lang={tag}")
                    )
                    page.wait_for_timeout(_STAY_MS)
                    for _ in range(_RETURNS):
                        samples["return", tag].append(
                            time_to_ready(page, f"{address}#/pairs?lang={tag}")
                        )
    for visit in ("first", "return"):
        ours, english = median(samples[visit, largest]), median(samples[visit, "en"])
        figure(
            f"{visit} visit in {largest}: {ours:,.0f} ms ÷ {english:,.0f} ms",
            ours / english,
            goal=1.05,
        )

"""What a language costs: its download, and a start in it beside one in English."""

from collections import defaultdict
from statistics import median

from playwright.sync_api import Playwright

from shape_arcade.cli.site import Site
from tools.bench.report import figure, heading
from tools.bench.startup import new_profile, time_to_ready
from tools.hosting import hosted

_FIRST_VISITS, _RETURNS = 21, 41  # many, as one start differs from the next by more than the goal
_STAY_MS = 5000  # to keep an offline copy, and to make a snapshot


def measure(playwright: Playwright, site: Site) -> None:
    heading(f"Languages: medians of {_FIRST_VISITS} first visits and {_RETURNS} returns, by turns")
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
        links = {tag: f"{address}#/pairs?lang={tag}" for tag in ("en", largest)}
        for tag in [*links] * _FIRST_VISITS:
            with new_profile(playwright) as page:
                samples["first", tag].append(time_to_ready(page, links[tag]))
        with new_profile(playwright) as page:
            time_to_ready(page, links[largest])
            page.wait_for_timeout(_STAY_MS)
            for tag in [*links] * _RETURNS:
                samples["return", tag].append(time_to_ready(page, links[tag]))
    for visit in ("first", "return"):
        ours, english = median(samples[visit, largest]), median(samples[visit, "en"])
        figure(
            f"{visit} visit in {largest}: {ours:,.0f} ms ÷ {english:,.0f} ms",
            ours / english,
            goal=1.05,
        )

"""Challenge's boards, measured from the outlines that the page draws."""

from itertools import combinations
from statistics import mean

import numpy as np
import pytest

from shape_arcade.puzzles.pairs.families import DESIGNS
from shape_arcade.puzzles.pairs.figures import figures_of, laid_over
from shape_arcade.rules.pairs.families import BUILDS, FAMILIES, variant_named, variants_of
from shape_arcade.rules.pairs.ladders import challenge_layout
from shape_arcade.rules.pairs.layouts import Layout
from tests.puzzles.pairs.measure import area_and_centroid, differences, polygon


def forms_of(family):
    mirrored = [each._replace(is_mirrored=True) for each in variants_of(family)]
    return [
        each.id
        for each in (*variants_of(family), *(mirrored if FAMILIES[family].has_mirror_image else ()))
    ]


def drawn(forms):
    """All at one area, as the forms of a board are."""
    layouts = (Layout(0, (form,), (form,), (0,)) for form in forms)
    outlines = [figures_of(layout).pieces[layout.sources[0]].outline for layout in layouts]
    return [rescaled(outline) for outline in outlines]


def rescaled(path):
    points = polygon(path)
    return points / area_and_centroid(points)[0] ** 0.5


def least_difference(shapes):
    return (differences(shapes) + np.eye(len(shapes))).min()


def board(seed, number):
    return [
        polygon(each.outline) for each in figures_of(challenge_layout(seed, number)).pieces.values()
    ]


def test_the_measure_gives_known_answers():
    square = np.array([1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j])
    # A disc of the square's area covers 90.95% of it.
    disc = (4 / np.pi) ** 0.5 * np.exp(1j * np.linspace(0, 2 * np.pi, 200, endpoint=False))
    measured = differences([square, square * np.exp(0.6j) + 3, disc, square / 2])[0]
    assert measured == pytest.approx([0, 0, 0.181, 0.75], abs=0.006)


def test_there_are_more_than_a_dozen_families_each_of_one_build():
    assert len(FAMILIES) == 17
    assert sorted(name for build in BUILDS for name in build) == sorted(FAMILIES)


@pytest.mark.parametrize("family", FAMILIES)
def test_any_two_look_alikes_differ_by_six_percent_however_they_are_turned(family):
    assert least_difference(drawn(forms_of(family))) >= 0.06


def test_forms_of_different_builds_are_plainly_different():
    forms = [
        (at, each.id)
        for at, build in enumerate(BUILDS)
        for name in build
        for each in variants_of(name)
    ]
    builds = np.array([at for at, _ in forms])
    measured = differences(drawn([form for _, form in forms]))
    assert measured[builds[:, None] != builds].min() >= 0.15


@pytest.mark.parametrize("number", [2, 5, 8, 11, 17, 400])
def test_dealt_boards_are_fair_and_size_gives_nothing_away(number):
    for seed in range(8):
        figures = figures_of(challenge_layout(seed, number))
        shapes = [polygon(each.outline) for side in figures for each in side.values()]
        assert least_difference(shapes[:5]) >= 0.06
        areas = [area_and_centroid(each)[0] for each in shapes]
        assert max(areas) / min(areas) < 1.03
        assert all(abs((each - 50 - 48j).view(float)).max() <= 48.1 for each in shapes)
        assert len({each.description for each in figures.pieces.values()}) == 5


def test_the_differences_shrink():
    def typical(number):
        return mean(
            differences(board(seed, number))[np.triu_indices(5, 1)].mean() for seed in range(22)
        )

    assert typical(2) > typical(11) > typical(22)


def test_position_gives_nothing_away():
    layouts = [challenge_layout(seed, 12) for seed in range(1000)]
    rows = [layout.targets.index(layout.sources[0]) for layout in layouts]
    assert all(160 < rows.count(row) < 240 for row in range(5))


@pytest.mark.parametrize(
    ("numbers", "families", "turns", "mirror_pairs"),
    [
        ((2, 3), 5, {0}, 0),
        ((4, 5), 5, {90, 180, 270}, 0),
        ((6,), 5, set(range(20, 341)), 0),
        ((7, 8, 9, 10), 1, {0}, 0),
        ((11, 15), 1, set(range(20, 341)), 1),
        ((16, 99), 1, set(range(20, 341)), 2),
    ],
)
def test_the_ladder_climbs_as_the_manual_says(numbers, families, turns, mirror_pairs):
    for layout in (challenge_layout(seed, number) for seed in range(30) for number in numbers):
        variants = [variant_named(form) for form in layout.sources]
        assert len(set(variants)) == 5
        assert len({each.family for each in variants}) == families
        assert set(layout.turns) <= turns
        assert sum(one[:3] == other[:3] for one, other in combinations(variants, 2)) == mirror_pairs


def test_a_mistake_is_laid_centroid_on_centroid_and_a_true_pair_coincides():
    layout = challenge_layout(7, 12)
    target, other = layout.targets[:2]
    hole = figures_of(layout).silhouettes[target].outline
    assert laid_over(layout, target, target) == hole
    centroids = [
        area_and_centroid(polygon(each))[1] for each in (hole, laid_over(layout, other, target))
    ]
    assert abs(centroids[0] - centroids[1]) < 0.5


@pytest.mark.parametrize("family", FAMILIES)
def test_every_variation_that_can_be_dealt_has_words(family):
    design, (first, second, has_mirror_image) = DESIGNS[family], FAMILIES[family]
    phrases = [*map(design.first, first), *map(design.second, second)]
    assert len(set(phrases)) == len(first) + len(second)
    assert bool(design.facing) == has_mirror_image

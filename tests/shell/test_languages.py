import random
from gettext import GNUTranslations, c2py
from io import BytesIO

import pytest
from babel import Locale
from babel.messages.mofile import write_mo

from shape_arcade.cli import catalogues
from shape_arcade.games import LISTINGS
from shape_arcade.kit import language
from shape_arcade.kit.formats import Formats
from shape_arcade.kit.tree import markup
from shape_arcade.shell.address import slot_address
from shape_arcade.shell.model import Languages
from tests import pseudo
from tests.rules.links import CHALLENGE, CLASSIC, GRID
from tests.shell.harness import Visit, walk
from tests.shell.moves import make, shared
from tools import messages


class _WordlessFormats(Formats):
    def listed(self, names, has_and):
        return ", ".join(names)

    def dated(self, day, style):
        return "0"


@pytest.fixture(scope="module")
def found():
    return {**catalogues.languages(), pseudo.TAG: pseudo.pseudo_language()}


@pytest.fixture
def site(found):
    def fetch(tag, done):
        done(found[tag].compiled)

    yield Languages({tag: each.name for tag, each in found.items()}, fetch=fetch)
    language.use("en", None, Formats())


def test_the_browser_decides_until_the_setting_does_which_leaves_the_run_alone(site):
    visit = make(Visit(CLASSIC.deal, languages=site._replace(of_browser="de")), "c2-c3")
    assert visit.picture.language == "de"
    runs = visit.storage.named("run/")
    visit.click("settings").click("language", "fr")
    assert (visit.picture.language, visit.data("score"), visit.storage.named("run/")) == (
        "fr",
        "360",
        runs,
    )
    assert (visit.picture.address, visit.reload().picture.language) == (CLASSIC.deal, "fr")
    assert visit.click("language", "system").picture.language == "de"


def test_a_link_holds_for_the_visit_and_changes_no_setting(site):
    visit = Visit(f"{CLASSIC.deal}&lang=uk", languages=site).go("#/grid?seed=1")
    assert (visit.reload().picture.language, visit.storage.named("settings")) == ("uk", [])
    assert "lang" not in shared(visit).fragment
    assert visit.again("#/grid").picture.language == "en"
    visit = visit.reload().click("settings").click("language", "es")
    assert (visit.picture.language, "lang" in visit.picture.address) == ("es", False)


def test_back_does_not_bring_back_a_links_language_once_another_is_chosen(site):
    visit = Visit(f"{CLASSIC.deal}&lang=uk", languages=site).go("#/grid?seed=1")
    visit.click("settings").click("language", "es").click("language", "en").click("close").back()
    assert (visit.picture.language, visit.picture.address) == ("en", CLASSIC.deal)
    assert visit.go("#/grid?lang=fr").picture.language == "fr"


@pytest.mark.parametrize(
    ("address", "tag"),
    [
        ("#/match?lang=fr-CA", "fr"),
        ("#/match?LANG=ES", "es"),
        ("#/?lang=es_MX.", "es"),
        ("#lang=zh-Hant-TW", "zh"),
    ],
)
def test_the_nearest_language_is_found(site, address, tag):
    visit = Visit(address, languages=site)
    assert (visit.picture.language, visit.text("alert")) == (tag, "")


def test_an_unknown_language_is_named_and_the_game_plays_on(site):
    for visit in (
        Visit(f"{CLASSIC.deal}&lang=tlh", languages=site),
        Visit(languages=site).go(f"{CLASSIC.deal}&lang=tlh"),
    ):
        assert visit.text("alert").startswith("This link has lang=“tlh”, which is not here.")
        assert make(visit, "c2-c3").data("score") == "360"


def test_a_catalogue_that_fails_to_download_leaves_english_and_can_be_asked_for_again(site, found):
    answers = [found["fr"].compiled, None]
    visit = Visit(
        "#/match?lang=fr", languages=site._replace(fetch=lambda tag, done: done(answers.pop()))
    )
    assert visit.text("alert") == "The language “Français” did not download, so this is English."
    assert visit.picture.language == "en"
    assert (visit.click("language", "fr").picture.language, visit.text("alert")) == ("fr", "")


def test_a_teachers_link_has_the_lessons_language(site):
    visit = Visit("#/pairs?mode=builder&lang=uk", languages=site).click("copy-link")
    assert visit.cues[-1].text.endswith("&lang=uk")


def test_text_from_a_catalogue_stays_text_and_a_missing_message_is_english(site):
    catalogue = messages.new_catalogue(Locale("uk"), "")
    catalogue.add("Restart", '<img src=x onerror="x">')
    catalogue.add(("point", "points"), ("", "", ""))
    compiled = catalogues.compile_catalogue(messages.text_of(catalogue)).compiled
    page = markup(
        Visit(
            "#/pairs?lang=uk", languages=site._replace(fetch=lambda _, done: done(compiled))
        ).picture.tree
    )
    assert ("&lt;img src=x" in page, "<img" in page, "Shuffle" in page) == (True, False, True)
    assert language.ngettext("point", "points", 21) == "points"


def english_on(visit):
    texts = (
        text
        for node in walk(visit.picture.tree)
        if node.tag != "kbd"
        for text in (node.text, *map(node.attributes.get, ("aria-label", "title", "data-verb")))
    )
    return {text for text in texts if text and pseudo.english_in(text)}


@pytest.mark.parametrize("listing", LISTINGS, ids=lambda each: each.name)
def test_no_english_is_left_in_any_mode_after_a_change_of_language(site, listing):
    site, chance, left = (
        site._replace(formats=lambda tag: _WordlessFormats()),
        random.Random(1),
        set(),
    )
    slots = listing.modes.slots()
    for options in slots[:3] + slots[3::5]:
        visit = Visit(slot_address(listing.name, options), languages=site, still=True)
        visit.click("language", pseudo.TAG)
        for _ in range(25):
            for key in (
                "n",
                chance.choice("123acdihhswe"),
                chance.choice(["enter", "6", "7"]),
                "n",
                "enter",
            ):
                left |= english_on(visit.type([key]).wait())
        for panel in ("help", "modes", "runs"):
            left |= english_on(visit.click(panel))
    assert left == set()


def test_nor_in_a_review_that_was_made_in_english(site):
    for link in (CLASSIC, GRID, CHALLENGE):
        visit = Visit(
            link.watch, languages=site._replace(formats=lambda tag: _WordlessFormats()), still=True
        )
        visit.click("review").wait().click("language", pseudo.TAG)
        assert english_on(visit) | english_on(visit.click("review").wait()) == set()


@pytest.mark.parametrize(
    "path", sorted(catalogues.LOCALES.glob("*.po")), ids=lambda path: path.stem
)
def test_a_catalogue_has_cldrs_plurals_and_says_who_wrote_it(path):
    catalogue = catalogues.read_catalogue(path.read_bytes())
    pairs = {(c2py(catalogue.plural_expr)(n), catalogue.locale.plural_form(n)) for n in range(1200)}
    assert len(pairs) == len(dict(pairs)) == len({name for _, name in pairs})
    assert "docs/languages.md" in catalogue.header_comment


@pytest.mark.parametrize(
    ("source", "text", "fault"),
    [
        ("Gone", "Parti", "is stale"),
        ("Seed {seed}", "Graine {graine}", "other holes"),
        ("Seed {seed}", "Graine {seed.__class__}", "other holes"),
        ("Seed {seed}", "Graine {seed:>999}", "other holes"),
        ("Seed {seed}", "Graine {seed", "other holes"),
        (
            ("{count} side", "{count} sides"),
            ("one, but for 21 too", "{count} few", "{count} many"),
            "other holes",
        ),
    ],
)
def test_the_check_finds_a_stale_message_and_other_holes(source, text, fault):
    catalogue = messages.new_catalogue(Locale("uk"), "")
    catalogue.add(source, text)
    (only,) = messages.faults(catalogue, catalogues.read_catalogue(messages.TEMPLATE.read_bytes()))
    assert fault in only


def test_a_packed_catalogue_says_what_a_plain_one_does(site, found):
    catalogue = catalogues.read_catalogue((catalogues.LOCALES / "ar.po").read_bytes())
    write_mo(plain := BytesIO(), catalogue)
    theirs = GNUTranslations(BytesIO(plain.getvalue()))
    language.use("ar", found["ar"].compiled, Formats())
    for each in filter(catalogues.is_translated, catalogue):
        context = (each.context,) if each.context else ()
        name = "n" * each.pluralizable + "p" * len(context) + "gettext"
        ours = getattr(language, name, language._)
        for arguments in (
            [(*each.id, n) for n in (0, 1, 2, 5, 11, 100)] if each.pluralizable else [(each.id,)]
        ):
            assert ours(*context, *arguments) == getattr(theirs, name)(*context, *arguments)

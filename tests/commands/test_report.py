"""`acegold report`, in headless Chromium and Firefox."""

import json
import os
import shutil
from collections import Counter
from itertools import count

import pytest
from playwright.sync_api import sync_playwright

import acegold
from acegold.scoring import METRICS
from acegold.scoring.match.presets import PRESETS
from document_builder import DocumentBuilder
from gold_builders import build_cross_sentence_gold, convert_documents
from project_paths import PROJECT_ROOT

DEV, TEST, ARABIC = "AFP_ENG_20030305.0918", "AFP_ENG_20030401.0476", "AFA20001014.0000.0011"
MARKUP = "</script><img src=x onerror=document.title=1> <!-- <script> $data &lt;"
ASTRAL = "𝔘𝔫𝔦 😀😀"
PHONE, DESKTOP = {"width": 375, "height": 700}, {"width": 1280, "height": 800}
# Playwright turns off the background traffic of both browsers, but for these of Firefox.
NO_NETWORK = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "dom.push.connection.enabled": False,
}
READ_RUNS = """(passage) => [...passage.children]
    .filter((run) => run.textContent)
    .map((run) => [run.textContent, [...run.classList]])"""
READ_CELLS = "(rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent))"
# Follows each count in some part of the page, through every page of its cards.
FOLLOW_COUNTS = """(part) => [...part.querySelectorAll("td a, .value a")].map((link) => {
    link.click();
    const cards = [];
    for (let next; ; next.click()) {
        cards.push(...document.querySelectorAll("#cards .card"));
        next = document.querySelector("#top-next:not([aria-disabled])");
        if (!next) break;
    }
    const texts = (row) => [...row.cells].map((cell) => cell.textContent);
    return {
        count: Number(link.textContent),
        table: link.closest("figure")?.querySelector("h3").firstChild.textContent,
        row: [...link.closest("tr, .row").children].map((cell) => cell.textContent),
        column: link.parentNode.dataset.heading ?? link.parentNode.textContent,
        status: document.querySelector("#count").textContent,
        cards: cards.map((card) => card.querySelector(".bar").textContent),
        rows: cards.flatMap((card) => [...card.querySelectorAll(".selected")].map(texts)),
    };
})"""
# The elements that overflow the viewport, their panel or their cell.
FIND_OVERFLOW = """() => [...document.querySelectorAll("body :not(option)")].filter((node) => {
    const box = node.getBoundingClientRect();
    const parentBox = node.parentNode.closest("td, .panel, body").getBoundingClientRect();
    return box.width > 0 && (box.right > parentBox.right + 1 || box.left < parentBox.left - 1);
}).map((node) => node.outerHTML.slice(0, 80))"""


def escape_markup(text):
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def build_scored_document():
    doc = DocumentBuilder(
        TEST,
        "{a1|Okafor}, {a2|the {a2h|mayor}}, {t1|met} {b|hundreds of {bh|farmers}} in {c|Ellis}.\n\n"
        "{d|Two {dh|sailors}} may {t2|drown}.\n\nThe market opened.",
    )
    okafor, _ = doc.add_entity("PER", "a1/a1/NAM", "a2/a2h")
    [farmers], [ellis] = doc.add_entity("PER", "b/bh"), doc.add_entity("GPE", "c/c/NAM")
    doc.add_event("Contact.Meet", "t1", [("Entity", okafor), ("Entity", farmers), ("Place", ellis)])
    doc.add_event("Life.Die", "t2", [("Victim", *doc.add_entity("PER", "d/dh"))], MODALITY="Other")
    return doc


def build_markup_document():
    doc = DocumentBuilder(
        DEV,
        f"A {ASTRAL} came first.\n\n"
        f"So {ASTRAL} {{a|the 🐙 {{ah|pilot}}}} {{t|wrote}} "
        f"{{b|{escape_markup(MARKUP)}}} and שלום עולם",
    )
    [pilot], [markup] = doc.add_entity("PER", "a/ah"), doc.add_entity("ORG", "b")
    doc.add_event("Contact.Phone-Write", "t", [("Entity", pilot), ("<b>Role</b>", markup)])
    return doc


def build_arabic_document():
    doc = DocumentBuilder(ARABIC, "CNN: و{t|وصل} {a|{ah|وزير} النقل} إلى {b|مدينت}ه.")
    [minister], [city] = doc.add_entity("PER", "a/ah"), doc.add_entity("GPE", "b")
    doc.add_event("Movement.Transport", "t", [("Artifact", minister), ("Destination", city)])
    return doc


@pytest.fixture(scope="module")
def gold(tmp_path_factory):
    builders = build_scored_document(), build_markup_document(), build_arabic_document()
    return acegold.load(
        convert_documents(tmp_path_factory.mktemp("report"), *builders, language="all")
    )


@pytest.fixture(scope="module")
def long_gold(tmp_path_factory):
    """Three pages of cards, in a document whose ID has a word of its text."""
    lines = [f"Case {number} {{t{number}|died}}." for number in range(60)]
    lines[30] = "At the Café  Market, a market clerk {t30|died}."
    doc = DocumentBuilder("MARKETVIEW_1", "\n\n".join(lines))
    for number in range(60):
        doc.add_event("Life.Die", f"t{number}")
    return convert_documents(tmp_path_factory.mktemp("long"), doc, ud_heads=False)


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as instance:
        yield instance


def launch_browser(kind, *programs, **options):
    path = next(filter(None, map(shutil.which, programs)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{programs[0]} is not on PATH")
    return kind.launch(executable_path=path, **options).new_page(offline=True)


@pytest.fixture(scope="module")
def chromium(playwright):
    return launch_browser(playwright.chromium, "chromium")


@pytest.fixture(scope="module")
def firefox(playwright):
    options = {"channel": "moz-firefox", "firefox_user_prefs": NO_NETWORK}
    return launch_browser(playwright.firefox, "firefox-esr", **options)


@pytest.fixture(params=["chromium", "firefox"])
def open_report(request, tmp_path):
    """Writes and opens a report. It must raise no error, and request no other URL."""
    page, call_counter, requests, errors = request.getfixturevalue(request.param), count(), [], []
    page.set_default_timeout(20_000)
    page.set_viewport_size(DESKTOP)
    listeners = {
        "request": lambda sent: requests.append(sent.url),
        "pageerror": lambda error: errors.append(str(error)),
        # A load that the page's own policy blocks is no request, but it is logged.
        "console": lambda message: errors.append(message.text),
    }
    for name, listener in listeners.items():
        page.on(name, listener)

    def write_and_open(gold, predictions=None, view="", **settings):
        out = tmp_path / f"report-{next(call_counter)}.html"
        page.goto(acegold.report(gold, out, predictions, **settings).path.as_uri() + view)
        return page

    yield write_and_open
    for name, listener in listeners.items():
        page.remove_listener(name, listener)
    assert errors == []
    assert [url for url in requests if not url.startswith(f"{tmp_path.as_uri()}/report-")] == []


in_chromium = pytest.mark.parametrize("open_report", ["chromium"], indirect=True)


def list_card_types(page):
    return page.locator(".card h3").all_text_contents()


def find_card(page, event_type):
    return page.locator(".card", has=page.get_by_role("heading", name=event_type, exact=True))


def list_marked_texts(card, kind):
    """The substrings of the passage that have a kind of mark."""
    runs = card.locator(".passage").evaluate(READ_RUNS)
    joined = "".join(text if kind in classes else "\0" for text, classes in runs)
    return [substring for substring in joined.split("\0") if substring]


def read_rows(parent, table):
    return parent.locator(f"{table} tbody tr").evaluate_all(READ_CELLS)


def find_figure(page, title):
    return page.locator("figure", has=page.locator("h3", has_text=title))


def list_passages(page):
    return page.locator(".passage").all_text_contents()


def go_back(page):
    """Playwright's own `go_back` waits in Firefox for a load, and there is none."""
    page.evaluate("new Promise((done) => (addEventListener('popstate', done), history.back()))")


def get_focus(page):
    """The ID of the focused element, and whether it is in the viewport."""
    return page.evaluate("""() => {
        const { top, bottom } = document.activeElement.getBoundingClientRect();
        return [document.activeElement.id, top >= 0 && bottom <= innerHeight];
    }""")


def build_prediction(gold, word, event_type, trigger, *arguments):
    """A prediction by text, in the sentence that has `word`."""
    [sentence] = (row for row in gold.rows("sentences") if word in row["text"])
    return {
        "sentence_id": sentence["sentence_id"],
        "event_type": event_type,
        "trigger": {"text": trigger},
        "arguments": [{"role": role, "text": text} for role, text in arguments],
    }


@pytest.fixture(scope="module")
def bad_predictions(gold):
    """Predictions with an error of most kinds."""
    arguments = ("Entity", "the mayor"), ("Entity", "Okafor"), ("Entity", "Ellis")
    return [
        build_prediction(gold, "Okafor", "meet", "met", *arguments, ("Entity", MARKUP)),
        build_prediction(gold, "sailors", "Life.Injure", "drown", ("Victim", "Two sailors")),
        build_prediction(gold, "market", "Business.Start-Org", "opened", ("Org", "The market")),
        {"doc_id": TEST, "event_type": "<i>x</i>", "trigger": {"text": "absent"}},
        build_prediction(gold, "pilot", "Contact.Phone-Write", "wrote"),
        build_prediction(gold, "وزير", "Movement.Transport", "وصل", ("Artifact", "وزير")),
    ]


@pytest.fixture(scope="module")
def good_predictions(gold):
    return [
        build_prediction(gold, "Okafor", "meet", "met", ("Entity", "Okafor"), ("Entity", "Ellis")),
        build_prediction(gold, "sailors", "Life.Die", "may drown", ("Victim", "sailors")),
        *2 * [build_prediction(gold, "market", "Business.Start-Org", "opened")],
    ]


def test_marks(open_report, gold):
    page = open_report(gold)
    meeting = find_card(page, "Contact.Meet")
    assert list_marked_texts(meeting, "trigger") == ["met"]
    assert list_marked_texts(meeting, "argument") == ["Okafor", "hundreds of farmers", "Ellis"]
    assert list_marked_texts(meeting, "coreferent") == ["the mayor"]
    assert list_marked_texts(meeting, "ace-head") == ["Okafor", "mayor", "farmers", "Ellis"]
    assert list_marked_texts(meeting, "ud-head") == ["Okafor", "mayor", "hundreds", "Ellis"]
    assert read_rows(meeting, ".gold")[0] == ["Entity", "Okafor", "Okafor", "Okafor", "mayor"]
    assert meeting.locator("tr", has_text="differs").count() == 1

    meeting.locator(".gold tbody tr").nth(1).focus()
    assert list_marked_texts(meeting, "argument") == ["hundreds of farmers"]
    page.focus("#search")
    assert len(list_marked_texts(meeting, "argument")) == 3
    meeting.locator(".gold tbody tr").nth(2).hover()
    assert list_marked_texts(meeting, "argument") == ["Ellis"]
    page.mouse.move(0, 0)


def test_markup_and_astral_characters_stay_text_with_correct_offsets(open_report, gold):
    page = open_report(gold)
    letter = find_card(page, "Contact.Phone-Write")
    assert letter.locator(".passage").text_content() == (
        f"So {ASTRAL} the 🐙 pilot wrote {MARKUP} and שלום עולם"
    )
    assert list_marked_texts(letter, "trigger") == ["wrote"]
    assert list_marked_texts(letter, "argument") == ["the 🐙 pilot", MARKUP]
    assert list_marked_texts(letter, "ace-head") == ["pilot", MARKUP]
    assert read_rows(letter, ".gold")[1][:2] == ["<b>Role</b>", MARKUP]
    assert page.locator("img, b").count() == 0
    assert page.locator("script").count() == 4
    assert page.title() == "acegold report"


def test_arabic_runs_right_to_left_and_no_label_splits_a_word(open_report, gold):
    page = open_report(gold)
    page.select_option("#language", "arabic")
    assert list_card_types(page) == ["Movement.Transport"]
    assert list_marked_texts(page, "trigger") == ["وصل"]
    assert list_marked_texts(page, "argument") == ["وزير النقل", "مدينت"]
    assert list_marked_texts(page, "ace-head") == ["وزير", "مدينت"]
    lefts = [
        page.locator(".passage span", has_text=word).bounding_box()["x"]
        for word in ("CNN", "وصل", "وزير", "مدينت")
    ]
    assert lefts == sorted(lefts, reverse=True)
    labelled = page.locator(".passage span").evaluate_all(
        "(runs) => runs.map((run) => run.dataset.role ?? run.textContent).join('')"
    )
    assert labelled.endswith("النقلArtifact إلى مدينتهDestination.")


def test_filters(open_report, gold):
    page = open_report(gold)
    everything = ["Contact.Phone-Write", "Contact.Meet", "Life.Die"]
    for menu, value, expected in [
        ("#split", "test", ["Contact.Meet", "Life.Die"]),
        ("#type", "Contact.Meet", ["Contact.Meet"]),
        ("#role", "Entity", ["Contact.Phone-Write", "Contact.Meet"]),
        ("#modality", "Other", ["Life.Die"]),
    ]:
        assert list_card_types(page) == everything
        page.select_option(menu, value)
        assert list_card_types(page) == expected
        page.select_option(menu, "")
    for query, expected in [
        ("two  SAILORS", ["Life.Die"]),
        ("<!--", ["Contact.Phone-Write"]),
        ("עולם", ["Contact.Phone-Write"]),
        (f"{TEST}-EV1", ["Contact.Meet"]),
        (".*", []),
        ("", everything),
    ]:
        page.fill("#search", query)
        page.press("#search", "Enter")
        assert list_card_types(page) == expected
    page.select_option("#split", "test")
    page.check("#differ")
    assert list_card_types(page) == ["Contact.Meet"]
    assert page.inner_text("#count") == "1 of 3 event mentions"


def test_charts_draw_the_figures_of_stats(open_report, gold):
    page = open_report(gold)
    assert "holds licensed text" in page.inner_text("#licence")
    assert "Not comparable with the paper" in page.inner_text("#analyses .notes")
    assert page.is_hidden("#scores")
    english = acegold.stats(gold).languages["english"]
    groups = [*english.table_1.values(), *english.table_2.values(), english.heads, english.modality]
    shares = [share for group in groups for share in group.values()]
    widths = page.locator(".shares .ours").evaluate_all(
        "(bars) => bars.map((bar) => 100 * bar.offsetWidth / bar.parentNode.offsetWidth)"
    )
    assert widths == pytest.approx([share.percent or 0 for share in shares], abs=1)
    two = page.locator(".shares .row").nth(1).locator("span").all_text_contents()
    assert two == ["2", "16.67%", "1 of 6", "paper 12.11%"]


def test_search_prefers_text_and_whole_ids_and_marks_what_it_finds(open_report, long_gold):
    page = open_report(long_gold)
    for query, matches in [("market", ["Market", "market"]), ("cafe market", ["Café  Market"])]:
        page.fill("#search", query)
        assert list_marked_texts(page, "match") == matches
    sentence = acegold.load(long_gold).rows("event_mentions")[0]["sentence_id"]
    for query, expected in [
        (sentence, 1),
        ("marketview_1-ev1-1", 1),
        ("MARKETVIEW_1-EV1", 1),
        ("MARKETVIEW_1-1", 0),  # A line of the header, though sentence 10 has a card.
        ("MARKETVIEW_1", 60),
        ("ketview", 60),
    ]:
        page.fill("#search", query)
        assert page.inner_text("#count") == f"{expected} of 60 event mentions"
    assert "No text has this" in page.inner_text("#hints")


def test_search_leads_to_what_filters_and_the_language_hide(open_report, gold, bad_predictions):
    page = open_report(gold, bad_predictions)
    page.fill("#search", DEV)
    assert list_card_types(page) == []
    page.click("text=Show 1 hidden by filters")
    assert "not scored" in find_card(page, "Contact.Phone-Write").inner_text()
    page.fill("#search", "وَصَلَ")
    page.click("text=Show 1 in Arabic")
    assert list_marked_texts(page, "match") == ["وصل"]
    page.click("text=Clear filters")
    assert (page.input_value("#search"), page.input_value("#language")) == ("", "arabic")


@pytest.fixture(scope="module")
def chinese_gold(tmp_path_factory):
    doc = DocumentBuilder(
        "D", "市长{a|会见}了12名渔 民。\n\n渔民{b|会见}市长。\n\nAda, the ma yor, {c|met}。"
    )
    for trigger in "abc":
        doc.add_event("Contact.Meet", trigger)
    directory = tmp_path_factory.mktemp("chinese")
    return convert_documents(directory, doc, language="all", ud_heads=False)


def test_search_needs_spaces_only_between_words_of_spaced_scripts(open_report, chinese_gold):
    page = open_report(chinese_gold)
    for query, expected in [
        ("会见 了", ["会见了"]),
        ("会见\u3000了 12 名", ["会见了12名"]),
        ("渔民", ["渔 民", "渔民"]),
        ("ada , the", ["Ada, the"]),
        ("mayor", []),
        ("民 名", ["名", "民"]),
    ]:
        page.fill("#search", query)
        cards = page.locator(".card").all()
        matches = [text for card in cards for text in list_marked_texts(card, "match")]
        assert matches == expected, query
    assert "all its words" in page.inner_text("#hints")


def test_the_search_box_does_not_move_when_cards_are_removed(open_report, long_gold):
    page = open_report(long_gold)
    page.click("header >> text=Events")
    before = page.locator("#search").bounding_box()["y"]
    page.locator("#search").press_sequentially("Case 7x")
    assert list_card_types(page) == []
    assert page.locator("#search").bounding_box()["y"] == before


def test_the_url_keeps_the_view(open_report, long_gold):
    page = open_report(long_gold)
    page.locator("#search").press_sequentially("case")
    page.click("#top-next")
    second = list_passages(page)
    page.click("header >> text=Analyses")
    page.reload()
    assert (page.input_value("#search"), list_passages(page)) == ("case", second)
    page.click(".card a >> text=MARKETVIEW_1-EV27-1")
    page.reload()
    assert list_passages(page) == ["Case 26 died."]
    go_back(page)
    assert list_passages(page) == second
    go_back(page)
    go_back(page)
    assert (page.input_value("#search"), list_passages(page)[0]) == ("", "Case 0 died.")


def test_a_foreign_url_is_text_and_shows_its_filters(open_report, gold, bad_predictions):
    view = "#language=x&page=-3&outcome=constructor&metric=constructor&type-sort=x&type=<b>x</b>"
    page = open_report(gold, bad_predictions, view)
    assert page.input_value("#type") == "<b>x</b>"
    assert (list_card_types(page), page.locator("b").count()) == ([], 0)


def test_pages_by_keyboard(open_report, long_gold):
    page = open_report(long_gold)
    assert len(list_card_types(page)) == 25
    page.focus("#modality")
    page.keyboard.press("Tab")
    assert get_focus(page)[0] == "top-first"
    for button, first_card in [("next", 25), ("last", 50), ("previous", 25), ("first", 0)]:
        page.press(f"#bottom-{button}", "Enter")
        assert list_passages(page)[0] == f"Case {first_card} died."
        assert get_focus(page) == [f"top-{button}", True]
    page.locator("#top-page").select_text()
    page.keyboard.type("99\n")
    assert list_passages(page) == [f"Case {number} died." for number in range(50, 60)]
    assert page.is_disabled("#top-next")
    page.fill("#search", "Case 2")
    assert list_passages(page)[0] == "Case 2 died."


def test_a_pasted_link_scrolls_to_its_cards_and_back_returns(open_report, gold, bad_predictions):
    page = open_report(gold, bad_predictions)
    page.evaluate("scrollTo(0, 300)")
    page.evaluate("""new Promise((done) => {
        addEventListener("hashchange", () => done());
        location.hash = "type=Life.Die";
    })""")
    assert (list_card_types(page), get_focus(page)) == (["Life.Die"], ["count", True])
    go_back(page)
    assert page.evaluate("scrollY") == pytest.approx(300, abs=1)


READ_POSITION = """async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const node = document.activeElement;
    return [node.textContent, node.getBoundingClientRect().top, scrollY];
}"""


@pytest.mark.parametrize("selector", ["#scores td a", "#counts a", ".card a"])
def test_back_and_forward_restore_position_and_focus(open_report, long_gold, selector):
    predictions = [build_prediction(acegold.load(long_gold), "Case 7 ", "Life.Die", "died")]
    page = open_report(long_gold, predictions, split="all")
    page.click("summary")
    link = page.locator(selector).last
    link.focus()
    page.evaluate("scrollBy(0, -70)")
    origin = page.evaluate(READ_POSITION)
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    destination = page.evaluate(READ_POSITION)
    assert destination != origin
    go_back(page)
    assert page.evaluate(READ_POSITION) == pytest.approx(origin, abs=1)
    page.evaluate("new Promise((done) => (addEventListener('popstate', done), history.forward()))")
    assert page.evaluate(READ_POSITION) == pytest.approx(destination, abs=1)


@pytest.mark.parametrize("box", ["#top-page", "#bottom-page"])
def test_a_control_acts_after_a_page_number_is_typed(open_report, long_gold, box):
    page = open_report(long_gold)

    def type_page(text):
        page.locator(box).evaluate("(box) => box.scrollIntoView({ block: 'center' })")
        page.locator(box).select_text()
        page.keyboard.type(text)

    type_page("2")
    assert (list_passages(page)[0], get_focus(page)) == ("Case 25 died.", [box[1:], True])
    page.click(box.replace("page", "next"))
    assert list_passages(page)[0] == "Case 50 died."
    type_page("1")
    page.keyboard.press("Tab")
    assert get_focus(page)[0] == box[1:].replace("page", "next")
    type_page("x")
    page.click("#search")
    assert page.input_value(box) == "1"
    type_page("2")
    page.click("#search")
    page.keyboard.type("case")
    assert page.input_value("#search") == "case"
    type_page("3")
    page.locator(".card a").last.click()
    assert list_passages(page) == ["Case 59 died."]


@in_chromium
def test_a_card_widens_to_an_argument_outside_its_sentence(open_report, tmp_path):
    page = open_report(build_cross_sentence_gold(tmp_path))
    assert page.text_content(".passage") == "the captain.\n\nThen came a wedding in Ellis."
    assert list_marked_texts(page, "argument") == ["the captain", "Ellis"]


@in_chromium
def test_an_event_in_no_sentence(open_report, convert_and_load):
    markup = "<DOC>\n<DOCID> D </DOCID>\n<BODY>\n<HEADLINE>\n{a|Envoy} {t|dies}\n</HEADLINE>\n"
    doc = DocumentBuilder(TEST, markup + "<TEXT>\n{b|He} was old.\n</TEXT>\n</BODY>\n</DOC>\n")
    envoy, _ = doc.add_entity("PER", "a", "b")
    doc.add_event("Life.Die", "t", [("Victim", envoy)])
    page = open_report(convert_and_load(doc, segmentation="oneie"))
    assert list_passages(page) == ["Envoy dies"]
    assert "no sentence" in page.inner_text(".location")
    assert read_rows(page, ".gold") == [["Victim", "Envoy", "Envoy", "", "1 elsewhere"]]


@in_chromium
@pytest.mark.parametrize("segmentation", ["native", "dygiepp"])
def test_gold_of_format_1(open_report, segmentation):
    page = open_report(
        PROJECT_ROOT / f"tests/fixtures/format-1-{segmentation}", view="#search=opened fire"
    )
    assert list_marked_texts(find_card(page, "Conflict.Attack"), "trigger") == ["opened fire"]


@in_chromium
def test_no_events_and_no_heads(open_report, tmp_path):
    page = open_report(
        convert_documents(tmp_path, DocumentBuilder("D", "Nothing happened."), ud_heads=False)
    )
    assert "no event mentions" in page.inner_text("#analyses")
    assert "no UD heads" in page.inner_text("#analyses")
    assert page.inner_text("#count") == "0 of 0 event mentions"
    assert page.is_disabled("#differ")


def test_each_error_has_its_cause_and_what_it_nearly_matched(open_report, gold, bad_predictions):
    page = open_report(gold, bad_predictions)
    meeting = find_card(page, "Contact.Meet")
    assert sorted(row[1:4] for row in read_rows(meeting, ".cases")) == [
        ["", "Entity farmers", "miss not predicted"],
        ["Contact.Meet met", "Contact.Meet", "hit trigger"],
        [f"Entity {MARKUP}", "", "false positive text not found"],
        ["Entity Ellis", "Place Ellis", "false positive wrong role"],
        ["Entity Ellis", "Place Ellis", "miss wrong role"],
        ["Entity Okafor", "Entity Okafor", "repeat"],
        ["Entity the mayor", "Entity", "hit coreferent extent"],
    ]
    assert list_marked_texts(meeting, "wrong") == ["Ellis"]
    mistyped = [
        "Trigger line 2",
        "Life.Injure drown",
        "Life.Die drown",
        "false positive wrong type",
    ]
    assert read_rows(find_card(page, "Life.Die"), ".cases")[0][:4] == mistyped
    assert list_marked_texts(find_card(page, "Business.Start-Org"), "wrong") == [
        "The market",
        "opened",
    ]
    assert page.locator("img, i").count() == 0

    used = set(page.locator("abbr").all_text_contents())
    assert used <= set(page.locator("#glossary dt").all_text_contents()) >= {"TI", "AC+", "repeat"}
    assert page.locator("abbr:not([title])").count() == 0

    assert page.inner_text("#count") == "2 of 3 event mentions, and 2 predicted only"
    for choice, expected in [
        ("hit", ["Contact.Meet"]),
        ("miss", ["Contact.Meet", "Life.Die"]),
        ("false-positive", ["<i>x</i>", "Contact.Meet", "Life.Die", "Business.Start-Org"]),
    ]:
        page.select_option("#outcome", choice)
        assert list_card_types(page) == expected
    find_card(page, "<i>x</i>").locator("a").click()
    assert list_card_types(page) == ["<i>x</i>"]


def test_scores_follow_the_language(open_report, gold, bad_predictions):
    page, result = open_report(gold, bad_predictions), acegold.score(gold, bad_predictions)
    assert page.inner_text("#scores code") == result.signature
    assert "outside the split" in page.inner_text("#scores")
    for language in ("english", "arabic"):
        page.select_option("#language", language)
        page.reload()
        shown = {
            row[0]: (row[3], row[8]) for row in read_rows(find_figure(page, "Triggers and"), "")
        }
        scores = result.by_language[language]
        assert shown == {
            name: (f"{score.f1:.2f}", str(score.gold)) for name, score in scores.items()
        }


@in_chromium
def test_the_page_opens_on_a_language_that_was_scored(open_report, gold, bad_predictions):
    page = open_report(gold, bad_predictions, language="arabic")
    assert list_card_types(page) == ["Movement.Transport"]
    page.select_option("#language", "english")
    assert "No English document was scored" in page.inner_text("#scores")


def test_tables_sort_and_keep_their_order(open_report, gold, bad_predictions):
    page = open_report(gold, bad_predictions)
    by_type = find_figure(page, "By event type")
    assert [row[8] for row in read_rows(by_type, "")] == ["1", "1", "0", "0", "0"]
    by_type.locator("th >> text=type").press("Enter")
    labels = [row[0] for row in read_rows(by_type, "")]
    assert labels == sorted(labels)
    page.keyboard.press("Enter")
    page.reload()
    assert [row[0] for row in read_rows(by_type, "")] == labels[::-1]
    by_type.locator("tr", has_text="Life.Die").locator("[data-heading=missed] a").press("Enter")
    assert (list_card_types(page), get_focus(page)) == (["Life.Die"], ["count", True])
    assert [row[0] for row in read_rows(by_type, "")] == labels[::-1]


OUTCOMES = {
    "hits": ("hit",),
    "false": ("false positive",),
    "count": ("false positive",),
    "missed": ("miss",),
    "predicted": ("hit", "false positive"),
    "gold": ("hit", "miss"),
}


def check_counts(page):
    """Each count in the scores leads to that many cases, which are what its row and column say."""
    links = page.locator("#scores").evaluate(FOLLOW_COUNTS)
    for link in links:
        table, (label, second, *_) = link["table"], link["row"]
        assert len(link["rows"]) == link["count"], link
        assert link["status"].startswith(f"{link['count']} case")
        for kind, predicted, gold, outcome, _ in link["rows"]:
            assert outcome.startswith(OUTCOMES[link["column"].partition(":")[0]]), link
            own = predicted if outcome.startswith("false") else gold
            if table.startswith("Why"):
                assert outcome.endswith(label), link
            elif table.startswith("Confused"):
                assert (gold.split()[0], predicted.split()[0]) == (label, second), link
            elif table == "By mention type":
                assert label in (predicted if link["column"] == "predicted" else gold).split(), link
            elif table == "By nesting":
                assert gold.endswith(label), link
            elif table == "By event type":
                assert kind.startswith("Argument") or own.split()[0] == label, link
            elif table.startswith("By"):
                assert own.split()[0] == label, link
            else:
                assert f"({label})" in outcome, link
                assert kind.lower().startswith(METRICS[label].kind), link
    return links


def test_every_count_of_the_scores_leads_to_exactly_its_cases(
    open_report, gold, bad_predictions, good_predictions
):
    page = open_report(gold, bad_predictions, versus=good_predictions)
    assert len({link["table"] for link in check_counts(page)}) == 8
    page.select_option("#scores-of", "system 2")
    page.select_option("#type-metric", "AI+")
    page.select_option("#role-metric", "AC+")
    assert check_counts(page)
    page.select_option("#scores-of", "system 1")
    page.select_option("#language", "arabic")
    assert check_counts(page)


@in_chromium
def test_counts_tell_gold_labels_apart(open_report, convert_and_load):
    doc = DocumentBuilder(TEST, "{a|Okafor} {t|died} in {b|Ellis} on {d|Monday}.")
    [okafor], [ellis] = doc.add_entity("PER", "a"), doc.add_entity("GPE", "b")
    monday = doc.add_time("d")
    doc.add_event("Life.Die", "t", [("Victim", okafor), ("Place", ellis), ("Time-Within", monday)])
    gold = convert_and_load(doc)
    arguments = ("Agent", "Okafor"), ("Agent", "Ellis"), ("Time", "Monday")
    page = open_report(
        gold, [build_prediction(gold, "Okafor", "die", "died", *arguments)], times_and_values=True
    )
    counts = {(link["table"], link["row"][0], link["column"]) for link in check_counts(page)}
    assert counts >= {("By role", "Time-Within", "hits"), ("Confused roles", "Place", "count")}


@in_chromium
def test_counts_lead_to_labels_that_are_empty_or_not_unicode(open_report, gold):
    arguments = ("", "Okafor"), ("\ud83d", "Ellis"), ("__proto__", "\ud83d")
    predictions = [
        build_prediction(gold, "Okafor", "meet", "met", *arguments),
        *(build_prediction(gold, "sailors", label, "drown") for label in ("", "a&b=\ud83d")),
    ]
    links = open_report(gold, predictions).locator("#scores").evaluate(FOLLOW_COUNTS)
    assert {"(empty)", "\ufffd", "__proto__"} <= {link["row"][0] for link in links}
    assert [len(link["rows"]) for link in links] == [link["count"] for link in links]


@in_chromium
def test_every_count_of_the_analyses_leads_to_exactly_its_cards(open_report, gold, bad_predictions):
    links = open_report(gold, bad_predictions).locator("#counts").evaluate(FOLLOW_COUNTS)
    assert len(links) == 15
    for link in links:
        assert len(link["rows" if "arguments" in link["column"] else "cards"]) == link["count"]
        if link["row"][0] not in ("total", "nw"):
            assert all(link["row"][0] in heading for heading in link["cards"])


def test_two_systems(open_report, gold, bad_predictions, good_predictions):
    page = open_report(gold, bad_predictions, versus=good_predictions)
    compared = acegold.compare(
        gold, {"a": bad_predictions, "b": good_predictions}, language="english"
    )
    first, second = (system.scores["AC"] for system in compared.systems)
    intervals = [
        f"{estimate.f1:.2f} {estimate.low:.2f}–{estimate.high:.2f}" for estimate in (first, second)
    ]
    assert read_rows(find_figure(page, "paired test"), "")[3] == [
        "AC",
        *intervals,
        f"{second.p:.4f}",
    ]

    page.check("#alone")
    selected = Counter(
        tuple(row[1:3]) for row in page.locator(".selected").evaluate_all(READ_CELLS)
    )
    # Both miss the farmers, and give Ellis the wrong role. One opens the market once too often.
    assert not any("farmers" in gold or "Ellis" in gold for _, gold in selected)
    assert selected["Business.Start-Org opened", ""] == 1
    assert selected["Life.Injure drown", "Life.Die drown"] == 1
    assert find_card(page, "Life.Die").locator("h4").all_text_contents() == ["system 1", "system 2"]


def test_systems_differ_in_hits_where_the_other_misses(
    open_report, gold, bad_predictions, good_predictions
):
    page = open_report(gold, bad_predictions, "#alone=yes", versus=good_predictions)
    page.select_option("#outcome", "hit")
    selected = page.locator(".selected").evaluate_all(READ_CELLS)
    assert [row[1] for row in selected] == ["Victim sailors"]
    for metric in ("TI", "TC", "AI", "AC", "AI+", "AC+"):
        page.select_option("#metric", metric)
        counts = []
        for outcome in ("hit", "miss"):
            page.select_option("#outcome", outcome)
            counts.append(page.locator(".selected").count())
        assert counts[0] == counts[1], metric
    page.select_option("#metric", "")
    page.select_option("#outcome", "repeat")
    assert page.locator(".selected").count() > 0


def build_relation_document():
    doc = DocumentBuilder(
        TEST,
        "{a|Okafor} {t|met} {b|{c|his} {bh|sister}} in {d|Ellis}.\n\n"
        "{e|The {f|Tarn} {eh|bank}} hired {g|Ada} in {h|Brill}.\n\nThe market opened.",
    )
    okafor, his = doc.add_entity("PER", "a/a/NAM", "c/c/PRO")
    [sister], [bank] = doc.add_entity("PER", "b/bh"), doc.add_entity("ORG", "e/eh")
    [ellis], [tarn], [brill] = (doc.add_entity("GPE", f"{n}/{n}/NAM") for n in "dfh")
    [ada] = doc.add_entity("PER", "g/g/NAM")
    for label, extent, first, second in [
        ("PER-SOC.Family", "b", his, sister),
        ("PHYS.Located", "d", okafor, ellis),
        ("GEN-AFF.Org-Location", "e", bank, tarn),
        ("ORG-AFF.Employment", "e", ada, bank),
        ("PHYS.Located", "h", ada, brill),
    ]:
        doc.add_relation(label, extent, [("Arg-1", first), ("Arg-2", second)])
    doc.add_event("Contact.Meet", "t", [("Entity", okafor), ("Entity", sister)])
    return doc


@pytest.fixture(scope="module")
def relation_gold(tmp_path_factory):
    directory = tmp_path_factory.mktemp("relations")
    return acegold.load(convert_documents(directory, build_relation_document(), ud_heads=False))


def build_sentence_predictions(gold, *tasks, has_mention_types=False):
    """Predictions for `tasks` on the relation document, with an error of most kinds."""
    predictions = []
    for word, entities, relations in [
        (
            "Okafor",
            ["PER Okafor NAM", "PER his NOM", "PER sister NOM", "LOC Ellis NAM", "PER Okafor NAM"],
            ["PER-SOC.Family sister his", "PHYS.Located Okafor Ellis", "PHYS.Located Okafor <i>"],
        ),
        (
            "Ada",
            ["ORG bank NOM", "PER Ada NAM", "GPE Tarn NAM"],
            ["ORG-AFF.Employment bank Ada", "PART-WHOLE.Subsidiary bank Tarn"],
        ),
        ("market", ["<i>x</i> market <b>"], []),
    ]:
        event = build_prediction(gold, word, "meet", "met", ("Entity", "his"))
        fields = ("type", "text", "mention_type")[: 2 + has_mention_types]
        line = {
            "sentence_id": event.pop("sentence_id"),
            "events": [event] * (word == "Okafor"),
            "entities": [dict(zip(fields, entity.split(), strict=False)) for entity in entities],
            "relations": [
                dict(zip(("type", "arg1", "arg2"), relation.split(), strict=True))
                for relation in relations
            ],
        }
        predictions.append({key: line[key] for key in ("sentence_id", *tasks)})
    return predictions


def test_entity_and_relation_cards_show_both_sides(open_report, relation_gold):
    predictions = build_sentence_predictions(relation_gold, "entities", "relations")
    page = open_report(relation_gold, predictions)
    assert page.inner_text("#count") == "3 entity cards, and 2 relation cards"
    assert page.locator("#tables .task").all_text_contents() == ["Entities", "Relations"]
    entities, relations = (find_card(page, task).first for task in ("Entities", "Relations"))
    assert [row[1:4] for row in read_rows(entities, ".cases")] == [
        ["PER Okafor", "PER Okafor NAM flat", "hit ACE head"],
        ["PER his", "PER his PRO nested", "hit ACE head"],
        ["PER sister", "PER sister NOM nested", "hit ACE head"],
        ["LOC Ellis", "GPE Ellis", "false positive wrong type"],
        ["PER Okafor", "PER Okafor", "false positive repeat"],
        ["LOC Ellis", "GPE Ellis NAM flat", "miss wrong type"],
    ]
    assert list_marked_texts(entities, "argument") == ["Okafor", "his", "sister", "Ellis"]
    located = "PHYS Okafor PER → Ellis LOC", "PHYS Okafor PER → Ellis GPE"
    assert [tuple(row[1:]) for row in read_rows(relations, ".cases")] == [
        (
            "PER-SOC sister PER → his PER",
            "PER-SOC his PER → sister PER",
            "hit ACE head",
            "Rel Rel+",
        ),
        (*located, "false positive wrong entity type", "Rel"),
        ("PHYS Okafor PER → <i>", "", "false positive text not found", ""),
        (*located, "miss wrong entity type", ""),
    ]
    assert page.locator("i, b").count() == 0

    page.select_option("#cause", "reversed-arguments")
    assert list_card_types(page) == ["Relations"]
    page.locator(".selected").first.focus()
    assert list_marked_texts(page, "wrong") == ["bank", "Ada"]
    labels = page.locator(".role").evaluate_all("(all) => all.map((node) => node.dataset.role)")
    assert labels == ["ORG-AFF 2", "ORG-AFF 1"]
    page.click("text=Clear filters")
    page.select_option("#type", "ORG")
    assert page.inner_text("#count") == "1 case in 1 entity card"


@in_chromium
@pytest.mark.parametrize(
    ("segmentation", "preset", "has_mention_types"),
    [
        ("native", None, False),
        ("native", None, True),
        ("ace05-r", None, False),
        ("nested-ner", None, False),
        ("oneie", "textee", False),  # TextEE's own sentences need its maps.
        *((p.segmentation, n, "oneie" in n) for n, p in PRESETS.items() if n != "textee"),
    ],
)
def test_every_count_of_each_task_leads_to_exactly_its_cases(
    open_report, convert_and_load, segmentation, preset, has_mention_types
):
    gold = convert_and_load(build_relation_document(), segmentation=segmentation)
    tasks = PRESETS[preset].tasks if preset else ("entities", "relations")
    predictions = build_sentence_predictions(gold, *tasks, has_mention_types=has_mention_types)
    settings = {"preset": preset, "split": "all"}
    page, result = (
        open_report(gold, predictions, **settings),
        acegold.score(gold, predictions, **settings),
    )
    links = check_counts(page)
    assert {link["row"][0] for link in links} >= {m for m, s in result.scores.items() if s.gold}
    tables = {link["table"] for link in links}
    assert ({"By mention type", "By nesting"} <= tables) == ("entities" in tasks)


def test_two_systems_are_compared_on_the_tasks_that_they_share(open_report, relation_gold):
    first = build_sentence_predictions(relation_gold, "events", "entities", "relations")
    page = open_report(
        relation_gold, first, versus=build_sentence_predictions(relation_gold, "relations")
    )
    assert [row[0] for row in read_rows(find_figure(page, "only one"), "")] == ["Rel", "Rel+"]
    assert {"Why relations are wrong (Rel+)", "By role"} <= {c["table"] for c in check_counts(page)}
    page.select_option("#scores-of", "system 2")
    assert "Why relations are wrong (Rel)" in {link["table"] for link in check_counts(page)}
    page.click("text=Clear filters")
    page.check("#alone")
    assert set(list_card_types(page)) == {"Relations"}
    page.uncheck("#alone")
    page.set_viewport_size(PHONE)
    page.select_option("#scores-of", "system 1")
    assert page.evaluate(FIND_OVERFLOW) == page.evaluate(FIND_BROKEN_WORDS) == []


@in_chromium
def test_two_systems_that_share_no_task(open_report, relation_gold):
    first, second = (build_sentence_predictions(relation_gold, t) for t in ("events", "entities"))
    page = open_report(relation_gold, first, versus=second)
    assert "share no metric" in page.inner_text("#scores")
    assert page.inner_text("#count") == "1 of 1 event mention, and 3 entity cards"
    page.select_option("#task", "events")
    assert list_card_types(page) == ["Contact.Meet"]


@in_chromium
def test_scores_lie_between_the_extremes_of_a_repeated_text(open_report, convert_and_load):
    doc = DocumentBuilder(TEST, "One died, and then two {t|died}.")
    doc.add_event("Life.Die", "t")
    gold = convert_and_load(doc)
    page = open_report(gold, [build_prediction(gold, "One", "die", "died")])
    extremes = read_rows(find_figure(page, "more than once"), "")
    assert [row[:2] for row in extremes] == [["best", "100.00"], ["worst", "0.00"]]
    assert read_rows(find_figure(page, "Triggers and"), "")[0][3] == "0.00"
    assert "Answered: 1 of 1 documents" in page.inner_text(".signature")


def test_filters_that_exclude_each_other_are_named(open_report, gold, bad_predictions):
    page = open_report(gold, bad_predictions, "#outcome=hit&cause=wrong-role&split=test")
    assert list_card_types(page) == []
    assert page.locator("#hints > *").all_text_contents() == [
        "No card passes all these filters.",
        "Show 1 without “Predictions”",
        "Show 1 without “Cause”",
        "Clear filters",
    ]
    page.click("text=without “Cause”")
    assert list_card_types(page) == ["Contact.Meet"]
    assert (page.input_value("#outcome"), page.input_value("#split")) == ("hit", "test")


# The words that are laid out on more than one line, except in the signature and corpus text.
FIND_BROKEN_WORDS = """() => {
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const words = [];
    for (let node; (node = walker.nextNode()); ) {
        if (node.parentNode.closest("code, bdi")) continue;
        for (const { 0: word, index } of node.data.matchAll(/[A-Za-z]+/g)) {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const tops = [...range.getClientRects()].filter((r) => r.width).map((r) => r.top);
            if (new Set(tops).size > 1) words.push(word);
        }
    }
    return words;
}"""


@pytest.mark.parametrize("width", [375, 700, 1152])
def test_no_word_is_broken(open_report, gold, bad_predictions, good_predictions, tmp_path, width):
    paths = tmp_path / "roberta_large_finetuned.predictions.jsonl", tmp_path / "baseline.jsonl"
    for path, predictions in zip(paths, (bad_predictions, good_predictions), strict=True):
        path.write_text("\n".join(map(json.dumps, predictions)))
    page = open_report(gold, paths[0], "#outcome=all", versus=paths[1])
    page.set_viewport_size({**PHONE, "width": width})
    page.evaluate("document.body.style.fontFamily = 'DejaVu Sans'")
    page.click("summary")
    assert page.evaluate(FIND_BROKEN_WORDS) == []
    assert page.evaluate(FIND_OVERFLOW) == []


@pytest.mark.parametrize("width", [375, 700, 1152, 1280])
def test_nothing_overflows(open_report, gold, bad_predictions, good_predictions, width):
    page = open_report(gold, bad_predictions, "#outcome=all", versus=good_predictions)
    page.set_viewport_size({**PHONE, "width": width})
    page.evaluate("document.body.style.fontFamily = 'DejaVu Sans'")
    page.click("summary")
    assert page.evaluate(FIND_OVERFLOW) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.locator("td:not(:empty):not(:visible)").count() == 0


@in_chromium
def test_bars_and_marks_survive_print_and_forced_colours(open_report, gold):
    page = open_report(gold)

    def read_styles(name):
        marks = page.locator(".track .ours, .track .paper, .passage .trigger, .passage .argument")
        return set(marks.evaluate_all(f"(all) => all.map((n) => getComputedStyle(n).{name})"))

    page.emulate_media(media="print", forced_colors="active")
    adjusts, colours = read_styles("printColorAdjust"), read_styles("backgroundColor")
    background = page.evaluate("getComputedStyle(document.querySelector('.panel')).backgroundColor")
    page.emulate_media(media="null", forced_colors="null")
    assert adjusts == {"exact"}
    assert len(colours - {background}) == 4


@in_chromium
@pytest.mark.parametrize("preset", [None, "dygiepp"])
def test_every_outcome_on_a_dygiepp_file_is_shown_once(open_report, convert_and_load, preset):
    gold = convert_and_load(acegold.DEMO, segmentation="dygiepp")
    sentences = [row for row in gold.rows("sentences") if row["doc_id"] == TEST]
    triggers = gold.rows("event_mentions")
    events, start = [], 0
    for sentence in sentences:
        sentence_triggers = (t for t in triggers if t["sentence_id"] == sentence["sentence_id"])
        argument = [start, start, "Victim", 1.0, 1.0]
        events.append(
            [
                [[start + t["trigger_start_token"], "Life.Die", 1.0, 1.0], argument]
                for t in sentence_triggers
            ]
        )
        start += len(sentence["tokens"])
    tokens = [sentence["tokens"] for sentence in sentences]
    predictions = [{"doc_key": TEST, "sentences": tokens, "predicted_events": events}]

    page = open_report(gold, predictions, preset=preset)
    details = acegold.score(gold, predictions, preset=preset).details
    expected = Counter(row.outcome.replace("-", " ") for row in details)
    assert expected.keys() >= {"hit", "miss", "false positive"}
    assert Counter(page.locator(".cases .chip").all_text_contents()) == expected
    assert check_counts(page)


@in_chromium
def test_gold_that_a_preset_credits_twice_has_no_link(open_report, convert_and_load):
    gold = convert_and_load(build_scored_document(), segmentation="oneie")
    page = open_report(gold, 2 * [build_prediction(gold, "Okafor", "meet", "met")], preset="oneie")
    triggers = find_figure(page, "Triggers and").locator("tr", has_text="TC")
    assert triggers.locator("td").all_text_contents()[4:] == ["2", "0", "1", "2", "2"]
    assert triggers.locator("[data-heading=gold] a").count() == 0
    assert check_counts(page)


def test_command_takes_the_settings_of_score(run_cli, gold, tmp_path):
    out, predictions = tmp_path / "new/out.html", tmp_path / "predictions.jsonl"
    predictions.write_text(
        json.dumps(build_prediction(gold, "Okafor", "meet", "met")), encoding="utf-8"
    )
    result = run_cli(
        "report", gold.path, out, "--predictions", predictions, "--split", "dev", "--coref", "none"
    )
    assert (result.exit_code, result.stdout) == (0, "")
    assert "outside the split" in result.stderr
    signature = acegold.score(gold, predictions, split="dev", coref="none").signature
    assert signature in out.read_text(encoding="utf-8")

    result = run_cli("report", gold.path, out, "--split", "dev")
    assert result.exit_code == 2
    assert "no predictions" in result.stderr


def test_a_failure_leaves_files_as_they_were(run_cli, gold, tmp_path):
    out, predictions = tmp_path / "out.html", tmp_path / "predictions.jsonl"
    out.write_text("earlier")
    predictions.write_text("not JSON")
    assert run_cli("report", gold.path, out, "--predictions", predictions).exit_code == 3
    assert run_cli("report", gold.path, predictions).exit_code == 6
    assert run_cli("report", gold.path, tmp_path).exit_code == 6
    assert (out.read_text(), predictions.read_text()) == ("earlier", "not JSON")


def test_the_returned_score_has_all_its_rows(gold, bad_predictions, tmp_path):
    result = acegold.report(gold, tmp_path / "out.html", bad_predictions).score
    expected = acegold.score(gold, bad_predictions)
    assert (result.details, result.misses) == (expected.details, expected.misses)
    assert result.misses


def test_the_same_gold_gives_the_same_page(gold, tmp_path):
    first, second = (acegold.report(gold, tmp_path / name).path for name in ("a.html", "b.html"))
    assert first.read_bytes() == second.read_bytes()
    assert str(gold.path) not in first.read_text(encoding="utf-8")


def test_command_names_two_systems_by_the_ends_of_their_paths(
    run_cli, gold, good_predictions, tmp_path
):
    out, options = tmp_path / "out.html", []
    for name in ("bert", "llm"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "test.json").write_text(json.dumps(good_predictions), encoding="utf-8")
        options += "--predictions", tmp_path / name / "test.json"
    assert run_cli("report", gold.path, out, *options).exit_code == 0
    page = out.read_text(encoding="utf-8")
    assert '"name":"llm/test.json"' in page
    assert tmp_path.name not in page
    assert run_cli("report", gold.path, out, *options, *options[:2]).exit_code == 2

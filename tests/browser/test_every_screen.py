"""What must hold on every screen. A tour is slow, so one may check several things."""

from pathlib import Path

import pytest

from samedeal.web.edge.address import Address
from tests.browser.pseudo_language import MARK, bypassing, in_pseudo_language, texts_seen
from tools.tour import PARTS, settled, tour
from tools.tour.cut_off import cut_off

pytestmark = pytest.mark.tour

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

# Every rule that axe has for WCAG 2.2 AA, and its best practices. In a long list, some control is
# always halfway under a pinned panel: that does not make it a small target. What is behind a
# sheet is inert, which axe cannot tell when the sheet reaches the screen's edge.
_VIOLATIONS = """async () => {
  const pinned = (part) =>
    part && (getComputedStyle(part).position === "sticky" || pinned(part.parentElement));
  const scrollingUnder = ({ data, relatedNodes }) =>
    data?.messageKey === "partiallyObscured" && relatedNodes.every((over) => pinned(over.element));
  const front = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
  const { violations } = await axe.run(front, {
    elementRef: true,
    resultTypes: ["violations"],
    rules: { "target-size": { enabled: true } },
  });
  return violations.flatMap(({ id, nodes }) =>
    nodes.filter((node) => !node.any.some(scrollingUnder)).map((node) => `${id}: ${node.html}`));
}"""

# A page clips what is too wide for it, so this would not show as a scroll bar.
_SPILLING = """() => [...document.querySelectorAll(".page, .page .panel, .dialog-body")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1)
  .map((box) => `too wide: ${box.className}`)"""

# Controls that stick out sideways, or whose words are cut off.
_OFF_SCREEN = """() => {
  const front = document.querySelector("dialog[open]") ?? document;
  const faulty = (control) => {
    const { left, right, width } = control.getBoundingClientRect();
    const spills = control.matches(".button, .option") && control.scrollWidth > width + 2;
    return width > 1 && (left < -1 || right > innerWidth + 1 || spills);
  };
  const controls = "a, button:not(.pile-button), input, select, .option, .figures";
  return [...front.querySelectorAll(controls)]
    .filter(faulty)
    .map((control) => control.textContent || control.ariaLabel || control.outerHTML);
}"""


@pytest.fixture(params=PARTS)
def faults_on_tour(request, sites):
    """Takes a page through the screens, and gives what these checks find wrong on each."""

    async def faults_found(page, *checks, language="en"):
        # The countdown is one of the screens of a game, and must last long enough to be checked.
        countdown_s = 3 if request.param in ("games", "nights") else 0.1
        address = Address(public="https://cards.example")
        site = await sites.start(address, countdown_s=countdown_s, quick_wait_s=3)
        found = {}
        async for screen in tour(page, site.url, request.param, language=language):
            await settled(page)
            found[screen] = [fault for check in checks for fault in await check(page)]
        assert len(found) > 12
        return {screen: faults for screen, faults in found.items() if faults}

    return faults_found


async def inaccessible(page):
    return await page.evaluate(_VIOLATIONS) + await page.evaluate(_SPILLING)


async def test_on_a_small_phone_axe_reports_nothing_and_no_german_word_is_cut_off(
    visitor, faults_on_tour
):
    page = (await visitor("mouse", (320, 568), color_scheme="light", locale="de")).page
    await page.add_init_script(path=AXE)
    assert await faults_on_tour(page, inaccessible, cut_off, language="de") == {}


async def test_words_that_do_not_fit_are_noticed(visitor):
    page = (await visitor()).page
    await page.set_content(
        """<p>Whole</p>
        <p style="width: 30px; overflow: hidden; white-space: nowrap">Clipped words</p>
        <p class="button" style="width: 30px">Spilling</p>
        <p style="width: 30px; overflow-wrap: anywhere">Unbreakable</p>
        <select><option>Fitting</select>
        <select style="width: 30px"><option>Chosen</select>"""
    )
    assert await cut_off(page) == [
        "cut off: Clipped words",
        "cut off: Spilling",
        "broken: Unbreakable",
        "cut off: Chosen",
    ]


async def test_on_a_dark_desktop_axe_reports_nothing_and_all_words_are_the_catalogues(
    visitor, faults_on_tour
):
    page = await in_pseudo_language((await visitor("mouse", color_scheme="dark")).page)
    await page.add_init_script(path=AXE)
    seen = set()

    async def not_from_the_catalogue(page):
        texts = set(await texts_seen(page)) - seen
        seen.update(texts)
        return bypassing(texts)

    assert await faults_on_tour(page, inaccessible, not_from_the_catalogue) == {}
    assert sum(MARK in text for text in seen) > 200


async def test_with_text_twice_the_size_every_control_stays_on_a_phones_screen(
    visitor, faults_on_tour
):
    page = (await visitor("mouse", (360, 740))).page
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert await faults_on_tour(page, lambda page: page.evaluate(_OFF_SCREEN)) == {}
    assert await page.evaluate("getComputedStyle(document.body).fontSize") == "32px"

"""One race in Firefox and in WebKit, which Playwright cannot drive in their stock builds."""

import asyncio
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.deals import WINNABLE, dealt, hinted_line
from tests.support.site import results, room_when, start_race


@pytest.fixture
def firefox():
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver")
    assert program, "Firefox is not on PATH. ./run test installs it."
    assert driver, "geckodriver is not on PATH. ./run test installs it."
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("--headless")
    # Without a GPU, drawing animations would take a third of the time. WebKit has them.
    options.set_preference("ui.prefersReducedMotion", 1)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        browser.implicitly_wait(20)
        browser.set_window_size(1100, 900)
        yield browser


@pytest.fixture
def screen():
    """The name of an X display of the test's own."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def webkit(screen):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    environment = os.environ | {"DISPLAY": screen, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    with webdriver.WebKitGTK(options=options, service=service) as browser:
        browser.implicitly_wait(20)
        yield browser


@pytest.fixture(
    params=[
        pytest.param("firefox", marks=pytest.mark.slow),
        pytest.param("webkit", marks=pytest.mark.webkit),
    ]
)
def engine(request):
    return request.getfixturevalue(request.param)


def until(engine, condition):
    """An element can leave the page while the driver looks at it. Then it looks again."""
    gone = [StaleElementReferenceException]
    WebDriverWait(engine, 20, poll_frequency=0.02, ignored_exceptions=gone).until(condition)


def reads(engine, selector, text):
    until(engine, lambda _: find(engine, selector).text == text)


def at_rest(engine):
    busy = "return document.getAnimations().length || document.querySelector('.tap-shield')"
    until(engine, lambda _: not engine.execute_script(busy))


def click(engine, selector):
    target = find(engine, selector)
    at_rest(engine)
    target.click()


def find(engine, selector):
    return engine.find_element(By.CSS_SELECTOR, selector)


def corner(engine, selector):
    """Where a card's index is."""
    box = engine.execute_script(
        "return arguments[0].getBoundingClientRect().toJSON()", find(engine, selector)
    )
    return round(box["x"] + box["width"] / 2), round(box["y"] + box["width"] * 0.16)


def drag_to_a_win(engine, game):
    state = dealt(game)
    for move in hinted_line(game):
        card, _, pile = move.partition(">")
        if pile:
            at_rest(engine)
            mouse = webdriver.ActionChains(engine, duration=0)
            pointer = mouse.w3c_actions.pointer_action
            pointer.move_to_location(*corner(engine, f"[data-card='{card}']")).pointer_down()
            pointer.move_to_location(*corner(engine, f"[data-pile={pile}]")).pointer_up()
            mouse.perform()
        else:
            click(engine, "[data-pile=stock]" if move == "draw" else "[data-kind=finish] button")
        state = state.play(move)
        reads(engine, "[data-figure=progress]", f"{state.progress}/{state.game.goal}")


async def test_a_race_is_won_by_dragging(site, engine):
    def join():
        engine.get(f"{site.url}/r/{code}")
        click(engine, "[type=submit]")

    code, ada = await site.room("Ada", game="klondike-1", seed=WINNABLE["klondike-1"])
    await asyncio.to_thread(join)
    await room_when(ada, code, lambda room: len(room.members) == 2)
    [a] = await start_race(code, ada)
    await ada.resign(a)
    await asyncio.to_thread(drag_to_a_win, engine, "klondike-1")
    assert [row.status for row in (await results(ada, code)).standings] == ["won", "resigned"]
    await asyncio.to_thread(reads, engine, ".verdict h2", "You win!")

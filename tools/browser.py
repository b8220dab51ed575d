"""Starting the Chromium that `./run test` provides, and waiting on its pages."""

import shutil
from typing import Any

from playwright.async_api import Browser, Error, Page, Playwright

# The shell is the same engine without the windows, which cost seconds of CPU for each visitor.
_PROGRAMS = ("chromium-headless-shell", "chromium")

# A test's own clock replaces requestAnimationFrame, and may be paused.
_FOR_SOME_FRAMES = """async (arg) => {
  const look = %s;
  let frames = String(requestAnimationFrame).includes("[native code]") ? 120 : 0, found;
  while (!(found = look(arg)) && frames--) await new Promise(requestAnimationFrame);
  return found;
}"""


def chromium_path() -> str:
    for program in filter(None, map(shutil.which, _PROGRAMS)):
        return program
    raise FileNotFoundError("Chromium is not on PATH. ./run test installs it.")


async def launch(playwright: Playwright, *flags: str) -> Browser:
    """Without a GPU, drawing in software is much cheaper than emulating one."""
    args = ["--disable-gpu", *flags]
    return await playwright.chromium.launch(executable_path=chromium_path(), args=args)


async def until(page: Page, function: str, arg: object = None) -> Any:  # noqa: ANN401
    """The first true value that a JavaScript function gives, asked now and then at each frame.

    Most waits are short, and cost one message here where `wait_for_function` sends many. That
    takes over when a wait goes on, or when another document loads.
    """
    try:
        if found := await page.evaluate(_FOR_SOME_FRAMES % function, arg):
            return found
    except Error as error:
        if "context was destroyed" not in error.message:
            raise
    return await (await page.wait_for_function(function, arg=arg)).json_value()

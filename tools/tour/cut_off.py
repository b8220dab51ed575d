"""Finding words that a screen has no room for."""

from playwright.async_api import Page

# A player's name may end in an ellipsis. So may a line of details that begins with one.
_CUT_OFF = r"""() => {
  const front = document.querySelector("dialog[open]") ?? document.body;
  const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  const [faults, range] = [[], new Range()];
  const LEFT_ALONE = ".visually-hidden, .name, [translate=no], .secret, code, svg, option, " +
    "textarea, noscript, legend, .activity small";
  const outside = (box, holder, down) => {
    const { left, right, top, bottom } = holder.getBoundingClientRect();
    const middle = (box.top + box.bottom) / 2;
    return box.left < left - 1.5 || box.right > right + 1.5 || (down && middle > bottom + 1);
  };
  const isCut = (box, holder) => {
    const { overflowX, overflowY, clipPath } = getComputedStyle(holder);
    if (clipPath !== "none" || overflowX === "auto") return false;
    const frames = holder.matches(".button, .option, .panel, .deal, .figures > div, body");
    if ((frames || overflowX === "hidden") && outside(box, holder, overflowY === "hidden")) {
      return !holder.matches("body") || outside(box, holder, false);
    }
    return holder !== front && isCut(box, holder.parentElement);
  };
  while (texts.nextNode()) {
    const { currentNode: text, currentNode: { parentElement: holder } } = texts;
    const seen = holder.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!seen || holder.closest(LEFT_ALONE)) continue;
    range.selectNode(text);
    if ([...range.getClientRects()].some((box) => box.width > 1 && isCut(box, holder))) {
      faults.push(`cut off: ${text.data}`);
    }
    for (const { index, 0: word } of text.data.matchAll(/\p{Script=Latin}{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) faults.push(`broken: ${word}`);
    }
  }
  const NAME_BEGINS = "\u2068";
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  for (const select of front.querySelectorAll("select")) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(select);
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const chosen = select.selectedOptions[0];
    ruler.font = font;
    if (!chosen || !select.checkVisibility() || chosen.text.includes(NAME_BEGINS)) continue;
    if (ruler.measureText(chosen.text).width > room + 1) faults.push(`cut off: ${chosen.text}`);
  }
  return faults;
}"""


async def cut_off(page: Page) -> list[str]:
    """Each text that is clipped or spills from its box, and each word that is broken in two."""
    faults: list[str] = await page.evaluate(_CUT_OFF)
    return faults

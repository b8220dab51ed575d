"""The site in a pseudo-language, in which any text that bypasses the catalogue stands out.

Each letter of the catalogue gets a zero-width space after it. Playwright ignores those, so the
tour still finds its buttons, and a letter without one did not come from the catalogue.
"""

import json
import re

import samedeal_web

ENGLISH = json.loads((samedeal_web.ROOT / "i18n" / "en.json").read_text())
MARK = "\u200b"
# The server would strip the marks from a name, so the one on offer is in another alphabet instead.
OFFERED = {"moods": "Весёлая", "animals": "Выдра", "name": "{{animal}} {{mood}}"}


def _matching(entry):
    return "^" + ".+".join(map(re.escape, re.split(r"\{\{\w+\}\}", entry))) + "$"


_MOODS, _ANIMALS = (ENGLISH["naming"]["offered"][part] for part in ("moods", "animals"))
_NOT_OURS = re.compile(
    "|".join(
        [
            # What the server wrote into the page, and the names that it gives, in its own English.
            *(_matching(text) for text in ENGLISH["page"].values()),
            *ENGLISH["name"]["bot"].values(),
            # The tour's people and club.
            f"({_MOODS}) ({_ANIMALS})( of the Far)?".replace(", ", "|"),
            r"Guest \d+|The Thursday Club",
            # Links, room codes and the hash of a seed.
            r"https?://\S+|cards\.example|\b[A-Z]{6}\b|\b[0-9a-f]{12,}\b",
            f"[A-Za-z]{MARK}",
        ]
    )
)

# Notes every text as it appears, however briefly, and marks the words that Intl supplies.
_WATCH = """
const seen = new Set();
const ATTRIBUTES = ["aria-label", "aria-valuetext", "alt", "placeholder", "title"];
const UNTRANSLATED = "script, noscript, code, .hero h1, .avatar, .room-code, .secret, option[lang]";
const note = (node, deep) => {
  if (node instanceof Text && !node.parentElement?.closest(UNTRANSLATED)) seen.add(node.data);
  for (const name of ATTRIBUTES) seen.add(node.getAttribute?.(name) ?? "");
  if (deep) for (const child of node.childNodes) note(child, true);
};
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    note(target, false);
    for (const node of addedNodes) note(node, true);
  }
}).observe(document, {
  subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES,
});
window.textsSeen = () => {
  for (const element of document.querySelectorAll("body :not(svg, svg *)")) {
    for (const side of ["::before", "::after"]) {
      seen.add(/^"(.*)"$/.exec(getComputedStyle(element, side).content)?.[1] ?? "");
    }
  }
  return [...seen];
};
for (const { prototype } of [Intl.DateTimeFormat, Intl.ListFormat]) {
  Object.defineProperty(prototype, "format", {
    value(what) {
      const marked = ({ type, value }) =>
        type === "element" ? value : value.replace(/[a-z]/gi, "$&\\u200b");
      return this.formatToParts(what).map(marked).join("");
    },
  });
}
"""

# Playwright's routes would turn the browser's cache off, which slows a tour.
_SWAP = """(catalogue) => {
  const fetched = window.fetch;
  window.fetch = async (url, options) =>
    String(url).endsWith("/en.json") ? Response.json(catalogue) : fetched(url, options);
}"""


def pseudo(entry):
    if isinstance(entry, dict):
        return {key: OFFERED if key == "offered" else pseudo(each) for key, each in entry.items()}
    placeholder_or_letter = r"(\$t\(.*?\)|\{\{.*?\}\})|[A-Za-z]"
    return re.sub(placeholder_or_letter, lambda found: found[1] or found[0] + MARK, entry)


async def in_pseudo_language(page):
    await page.add_init_script(f"({_SWAP})({json.dumps(pseudo(ENGLISH))})")
    await page.add_init_script(_WATCH)
    return page


async def texts_seen(page):
    """All that the page has shown, labelled or spoken since it was loaded."""
    return await page.evaluate("textsSeen()")


def bypassing(texts):
    return {text for text in texts if re.search("[A-Za-z]", _NOT_OURS.sub("", text))}

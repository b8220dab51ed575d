"""Finding a control by its English name, on a page that is in another language."""

import re

from samedeal.words import CATALOGUE, ENGLISH, catalogue

_PLACEHOLDER = re.compile(r"\$t\(.*?\)|\{\{.*?\}\}")


def worded(english: str, language: str) -> str | re.Pattern[str]:
    """What the entries that read like this say there. Their parameters may be anything."""
    if language == ENGLISH:
        return english
    matching = {key: text for key, text in CATALOGUE.items() if re.match(_pattern(text), english)}
    closest = max(len(_PLACEHOLDER.sub("", text)) for text in matching.values())
    keys = [key for key, text in matching.items() if len(_PLACEHOLDER.sub("", text)) == closest]
    return re.compile("|".join(_pattern(catalogue(language)[key]) for key in keys))


def _pattern(entry: str) -> str:
    literal = (
        r"\s+".join(map(re.escape, re.split(r"\s", part))) for part in _PLACEHOLDER.split(entry)
    )
    return f"^{'.+'.join(literal)}$"

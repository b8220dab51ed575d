import re
from datetime import date

import pytest

from samedeal.chat.shapes import shaped, units
from samedeal.engine.games import GAMES
from samedeal.model.clubs import StoredClub
from samedeal.model.webhooks import Webhook
from samedeal.play.webhooks.wording import results_post
from samedeal.words import LANGUAGES
from samedeal_protocol.messages import Player
from samedeal_protocol.resources import Row

NAMES = ["@everyone", "<!channel>", "<@U123>", "```x", "*bold* :smile:", "&lt;[a](b)"]
LINK = "https://cards.example/club/1"


def post_of(names, service, games=("golf",), language="en"):
    club = StoredClub("1", names[0], "", "", ())
    hook = Webhook("", service, language, "https://cards.example", 0)
    rows = [Row(rank, Player("", name), name, time_ms=1000) for rank, name in enumerate(names, 1)]
    boards = dict.fromkeys(games, (len(rows), rows))
    return shaped(service, results_post(club, hook, date(2026, 3, 10), boards))


def test_slack_gets_names_only_as_plain_text():
    post = post_of(NAMES, "slack")
    results, link = (block["text"] for block in post["blocks"])
    assert (results["type"], results["emoji"], link["text"]) == ("plain_text", False, f"<{LINK}>")
    assert "*bold* :smile:" in results["text"]
    assert not re.search("[@<>&]", results["text"])
    assert post["text"] == "SameDeal: the daily deals of 2026-03-10"


@pytest.mark.parametrize(("service", "field"), [("discord", "content"), ("mattermost", "text")])
def test_the_others_get_them_in_a_code_block_that_no_name_can_end(service, field):
    before, results, after = post_of(NAMES, service)[field].split("```")
    assert (before, after) == ("", f"\n{LINK}")
    assert "everyone" in results
    assert not re.search("[@<>`]", results)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_club_fits_in_a_discord_message_which_may_mention_nobody(language):
    post = post_of(["😀" * 24] * 500, "discord", GAMES, language)
    assert 1000 < units(post["content"]) <= 2000
    assert post["allowed_mentions"] == {"parse": []}
    assert post["content"].count("0:01.0") >= len(GAMES)

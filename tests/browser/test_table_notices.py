"""What the table says, and that saying it covers nothing."""

from itertools import pairwise

import msgpack
import pytest

from samedeal.engine.shuffle import shuffled
from tests.support.deals import WINNABLE, hinted_line
from tools.tour import SIZES, settled

# Each notice that overlaps a card, a button, the clock, another notice or the screen's edge.
_COVERING = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .map((element) => [element.className, element.getBoundingClientRect()])
    .filter(([, box]) => box.width);
  const notices = boxes(".toasts > *, .felt-notice > *");
  const kept = [...boxes(".card, .tools .button, .status-bar > *, .track"), ...notices];
  const overlap = (a, b) => a !== b && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const outside = (box) => box.left < 0 || box.right > innerWidth || box.bottom > innerHeight;
  return notices.flatMap(([name, box]) => [
    ...kept.filter(([, other]) => overlap(box, other)).map(([other]) => `${name} on ${other}`),
    ...(outside(box) ? [`${name} off screen`] : []),
  ]);
}"""


@pytest.mark.tour
@pytest.mark.parametrize(
    ("game", "seed", "moves", "notice"),
    [
        ("tripeaks", WINNABLE["tripeaks"], 0, "one higher or lower"),
        ("tripeaks", "dead end", None, "No moves available"),
        ("klondike-1", WINNABLE["klondike-1"], -1, "Finish"),
        ("klondike-3", "21", None, "No useful move is left"),
    ],
)
async def test_no_notice_covers_a_card_a_button_or_the_clock(
    site, seated, game, seed, moves, notice
):
    far, proxy = await site.proxied()
    player = await seated(game, shuffled(seed), hinted_line(game, seed)[:moves], at=far)
    await player.sees(notice)

    async def covers_nothing():
        for width, height in [*SIZES, (568, 320), (820, 1180)]:
            await player.page.set_viewport_size({"width": width, "height": height})
            await settled(player.page)
            assert await player.page.evaluate(_COVERING) == [], (width, height)
            assert not await player.scrolls(), (width, height)

    await covers_nothing()
    proxy.down = True
    proxy.cut()
    await player.sees("Reconnecting")
    await player.page.keyboard.press("s")
    await covers_nothing()


async def test_a_hint_that_takes_the_place_of_an_offer_is_centred(seated):
    player = await seated("klondike-1", shuffled(WINNABLE["klondike-1"]), size=(844, 390))
    await player.press("Got it")
    await player.sees("Large print")
    await player.press("Hint")
    box = await player.page.locator(".toast").bounding_box()
    assert box["x"] + box["width"] / 2 == pytest.approx(844 / 2, abs=1)


async def test_hint_claims_a_dead_end_only_with_the_servers_proof(seated):
    player = await seated("klondike-3", shuffled("21"), hinted_line("klondike-3", "21"))
    await player.press("Hint")
    await player.is_told("No useful move is left. Undo")


async def test_a_hint_that_was_not_found_is_not_called_a_dead_end(site, visitor):
    player, ada = await visitor(), await site.client()

    def without_move(message, frame):
        return msgpack.packb(message | {"move": None}) if message["t"] == "ok" else frame

    await player.tamper(without_move)
    await player.sign_in(site, ada, f"/t/{(await ada.solo('klondike-1', 'any')).table}")
    await player.press("Hint")
    await player.is_told("No hint was found")


async def test_covered_waste_cards_show_their_suit_on_a_small_phone(seated):
    player = await seated("klondike-3", shuffled("any"), ["draw"], size=(320, 568))
    for card, above in pairwise((await player.client.open(player.table)).piles["waste"][1]):
        suit = await player.card(card).locator(".face-compact .ink-suit").last.bounding_box()
        assert suit["x"] + suit["width"] < (await player.card(above).bounding_box())["x"]
        assert suit["height"] >= 12

"""A player has one colour and emblem everywhere, unless a rival already looks like that."""

import typing

from hypothesis import given
from hypothesis import strategies as st

from samedeal.model.players import Appearance
from samedeal.model.rooms import Person
from samedeal.play.rooms.people import all_updated, person_among, updated
from samedeal_protocol import requests
from samedeal_protocol.messages import Look
from tests.support.daily import win_daily
from tests.support.races import member_of, race, row_of
from tests.support.site import room_when

LOOKS = st.none() | st.builds(Look, st.sampled_from([None, 0, 9]), st.sampled_from([None, "star"]))
APPEARANCES = st.builds(Appearance, st.sampled_from(["Ada", "ADA", "Ada (2)", "Al", "Bo"]), LOOKS)


def badge(shown):
    return shown.colour % 10, shown.emblem or shown.label[0].upper()


def assert_told_apart(people):
    for mark in (badge, lambda each: each.label.casefold(), lambda each: each.colour):
        assert len(set(map(mark, people))) == len(people)


@given(st.lists(st.tuples(st.integers(0, 49), APPEARANCES), min_size=40, max_size=70))
def test_rivals_can_be_told_apart_whoever_comes_and_however_they_change(steps):
    room = {}
    for number, now in steps:
        player = str(number)
        before, others = room.pop(player, None), [*room.values()]
        room[player] = (
            updated(before, others, now) if before else person_among(others, player, *now)
        )
        assert_told_apart([*room.values()])


def test_a_full_room_of_lookalikes_gives_up_the_colour_before_the_emblem():
    people = []
    for number in range(50):
        people.append(person_among(people, str(number), "Ada", Look(3, "cat")))
    assert_told_apart(people)
    assert (badge(people[0]), {each.emblem for each in people[:10]}) == ((3, "cat"), {"cat"})


def test_those_who_never_met_in_a_series_are_told_apart_and_the_first_stay_as_they_were():
    people = [Person(str(number), "Ada", "Ada", 0) for number in range(130)]
    shown = all_updated(people, {each.id: Appearance("Ada") for each in people})
    assert_told_apart(shown)
    assert shown[0] == people[0]


async def test_a_look_reaches_rooms_results_boards_and_other_devices(site, redis):
    code, ada, bo = await site.room("Ada", "Bo")
    past = await race(ada, code, {ada: 1, bo: 0})
    await ada.choose_look(4, "moon")
    room = await room_when(bo, code, lambda room: member_of(room, ada).emblem)
    later = await bo.race_results(past.race_id)
    shown = (member_of(room, ada), row_of(room, ada), row_of(later, ada))
    assert set(map(badge, shown)) == {(4, "moon")}
    assert member_of(room, bo) == member_of(past, bo)

    assert ada.look == (await site.client(token=ada.token)).look == Look(4, "moon")
    await win_daily(ada, redis)
    [entry] = (await site.board(None, "daily"))["entries"]
    for place in (entry, await site.api(ada, "GET", "/me"), await site.internal(ada, "/visit")):
        assert place["look"] == {"colour": 4, "emblem": "moon"}


async def test_a_copied_look_gives_way_to_its_first_wearer_only_in_their_room(site):
    ada, copier = await site.client("Ada"), await site.client("Ada")
    for client in (ada, copier):
        await client.choose_look(7, "fish")
    room = await copier.join((await ada.create_room("tripeaks")).room)
    assert_told_apart(room.members)
    alone = await copier.create_room("tripeaks")
    assert badge(member_of(room, ada)) == badge(member_of(alone, copier)) == (7, "fish")


async def test_only_the_listed_colours_and_emblems_can_be_chosen(site):
    wire = await site.wire()
    for look in ({"colour": -1}, {"colour": 10}, {"emblem": "<svg>"}):
        assert (await wire.ask("player.look", **look))["code"] == "bad_request"
    for emblem in typing.get_args(requests.Emblem):
        assert (await wire.ask("player.look", emblem=emblem))["look"]["emblem"] == emblem

"""The OpenAPI document is held against a running server: every operation is called."""

import jsonschema
import openapi_spec_validator

from samedeal_protocol import requests
from tests.support.daily import stock_winnable, win_daily
from tests.support.deals import hinted_line
from tests.support.site import play, settled, start_race


class Described:
    """Calls operations by what the document says of them, and checks what comes back."""

    def __init__(self, site, document):
        self.site, self.document = site, document
        self.operations = {
            operation["operationId"]: (method.upper(), path, operation)
            for path, methods in document["paths"].items()
            for method, operation in methods.items()
        }
        self.uncalled = set(self.operations)

    async def __call__(self, name, token, body=None, *, status=None, **given):
        method, path, operation = self.operations[name]
        query = {p["name"] for p in operation["parameters"] if p["in"] == "query"} & set(given)
        assert set(given) <= {parameter["name"] for parameter in operation["parameters"]}
        self.check(body, operation.get("requestBody", {}))

        async def send(headers):
            params = {each: given[each] for each in query}
            return await self.site.http(
                method, path.format(**given), headers=headers, json=body, params=params
            )

        if {} not in operation.get("security", [{}]):
            assert (await send({})).status == 401
        response = await send({"Authorization": f"Bearer {token}"} if token else {})
        reply = None if response.status == 204 else await response.json()
        assert response.status == status if status else response.ok, reply
        self.check(reply, operation["responses"]["default" if status else str(response.status)])
        self.uncalled.discard(name)
        return reply

    def check(self, value, described):
        if "content" not in described:
            assert value is None
            return
        # No field may go undescribed.
        closed = {
            name: schema | {"additionalProperties": False}
            for name, schema in self.document["components"]["schemas"].items()
        }
        schema = described["content"]["application/json"]["schema"]
        jsonschema.validate(value, schema | {"components": {"schemas": closed}})


async def test_the_document_is_valid_and_true_of_every_operation(site, redis):
    document = await site.api(None, "GET", "/openapi.json")
    openapi_spec_validator.validate(document)
    call = Described(site, document)

    await call("check_alive", None)
    await call("check_ready", None)
    ada = await site.client(token=(await call("create_player", None, {"name": "Ada"}))["token"])
    bo = await site.client("Bo")
    await stock_winnable(redis)
    code = (await ada.create_room("tripeaks")).room
    await bo.join(code)
    await ada.series(code, 2)
    hers, his = await start_race(code, ada, bo)
    await call("read_race", None, race=ada.rooms[code].race_id, status=403)
    await call("read_record", None, table=hers, status=403)
    await play(ada, hers, hinted_line("tripeaks"))
    await bo.resign(his)
    await win_daily(ada, redis)
    await settled(redis)

    await call("read_record", None, table=hers)
    await call("read_race", None, race=ada.rooms[code].race_id)
    await call("read_series", None, series=ada.rooms[code].series.id)
    challenge = (await call("create_challenge", ada.token, {"table": hers}))["id"]
    await bo.request(requests.ChallengePlay(challenge))
    await call("read_challenge", bo.token, challenge=challenge)

    club = await call("create_club", ada.token, {"name": "Us"})
    await call("change_club", ada.token, {"name": "We"}, club=club["id"])
    invite = (await call("replace_club_link", ada.token, club=club["id"]))["invite"]
    await call("read_club_link", None, invite=invite)
    await call("join_club", bo.token, invite=invite)
    await call("read_club", bo.token, club=club["id"])
    assert (await call("read_league", bo.token, club=club["id"], game="tripeaks"))["rows"]
    await call("list_clubs", bo.token)
    await call("remove_club_member", ada.token, club=club["id"], player=bo.player.id)

    boards = call.operations["read_leaderboard"][2]["parameters"][0]["schema"]["enum"]
    for token in (ada.token, None):
        day = (await call("read_today", token))["day"]
        await call("read_daily", token, game="tripeaks", day=day)
        await call("read_calendar", token, game="tripeaks", month=day[:7])
        for board in boards:
            page = await call("read_leaderboard", token, board=board, game="tripeaks", limit=5)
            assert page["entries"]

    await call("rename", ada.token, {"name": "Lady Ada"})
    await call("sign_in", None, {"code": (await call("make_link_code", ada.token))["code"]})
    await call("make_recovery_code", ada.token)
    await call("read_profile", ada.token)
    await call("export", ada.token)
    await call("sign_out_other_devices", ada.token)
    await call("erase", ada.token)
    assert call.uncalled == set()

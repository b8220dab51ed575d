import codecs
import csv
import io

import pytest

from samedeal.play.results.board_scores import KINDS
from samedeal.web.rest.sheets import Sheet
from tests.support.clubs import club_of
from tests.support.daily import stock_winnable, win_daily
from tests.support.deals import hinted_line
from tests.support.site import play, refused, results, settled, start_race


async def test_every_table_of_results_gives_the_same_rows_as_csv(site, redis):
    await stock_winnable(redis)
    code, zoe, bo = await site.room('Zoë, "山田"', "=1+1")
    club = await club_of(site, zoe, bo)
    await zoe.series(code, 2)
    tables = await start_race(code, zoe, bo)
    for client, table in zip((zoe, bo), tables, strict=True):
        await play(client, table, hinted_line("tripeaks"))
    series = (await results(zoe, code)).series.id
    for client in (zoe, bo):
        await win_daily(client, redis)
    challenge = (await site.api(zoe, "POST", "/challenges", {"table": tables[0]}))["id"]
    await site.api(bo, "GET", f"/challenges/{challenge}")
    await settled(redis)

    routes = {f"/leaderboards/{board}/tripeaks": "entries" for board in KINDS} | {
        f"/series/{series}": "totals",
        f"/clubs/{club['id']}/league/tripeaks": "rows",
        f"/challenges/{challenge}": "standings",
    }
    for path, field in routes.items():
        headers = {"Authorization": f"Bearer {zoe.token}"}
        response = await site.http("GET", f"/api/v1{path}?format=csv", headers=headers)
        assert (response.content_type, response.charset) == ("text/csv", "utf-8")
        assert response.content_disposition.filename.endswith(".csv")
        text = await response.text()
        assert text.encode().startswith(codecs.BOM_UTF8)
        sheet = list(csv.DictReader(io.StringIO(text[1:])))
        assert {row["name"] for row in sheet} == {'Zoë, "山田"', "'=1+1"}
        for row, same in zip(sheet, (await site.api(zoe, "GET", path))[field], strict=True):
            shared = row.keys() & same.keys() - {"player"}
            assert len(shared) > 1
            assert {name: row[name] for name in shared} == {
                name: str(same[name]) for name in shared
            }
            assert row["player"] == same["player"]["id"]

    with refused("bad_request", "bad_query"):
        await site.api(zoe, "GET", f"/series/{series}", format="xls")
    with refused("not_found"):
        await site.api(await site.client(), "GET", f"/clubs/{club['id']}/league/golf", format="csv")


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("+1", "'+1"),
        ("-2+3", "'-2+3"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("＝1", "'＝1"),
        ("a;=1+1", "a;'=1+1"),
        ('a; "=1', "a;' \"=1"),
        ("Anne-Marie", "Anne-Marie"),
    ],
)
def test_no_name_runs_as_a_formula(name, cell):
    text = Sheet("", ["name", "points"], [[name, -1]]).encoded().decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text)))[1] == [cell, "-1"]

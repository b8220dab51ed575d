import traceback

import pytest

from samedeal.store.redis.errors import StoreUnusable
from samedeal.store.redis.url import Node, read_url


@pytest.mark.parametrize(
    ("url", "seeds", "service", "database"),
    [
        ("redis://cache", [("cache", 6379)], None, 0),
        ("redis://", [("localhost", 6379)], None, 0),
        ("valkey://:p@ss@[::1]:7/3", [("::1", 7)], None, 3),
        ("valkeys://h/1?db=2", [("h", 6379)], None, 2),
        ("unix://u:p@/run/a%20b?db=1", [("/run/a b", None)], None, 1),
        ("rediss+cluster://u:%2F@a:1,b", [("a", 1), ("b", 6379)], None, 0),
        ("valkeys+cluster://a,b", [("a", 6379), ("b", 6379)], None, 0),
        ("redis+sentinel://:p@a,b:2/main/4", [("a", 26379), ("b", 2)], "main", 4),
        ("valkeys+sentinel://a/main", [("a", 26379)], "main", 0),
    ],
)
def test_a_url_says_where_redis_is(url, seeds, service, database):
    found = read_url(url)
    assert (found.seeds, found.service) == (tuple(Node(*seed) for seed in seeds), service)
    assert found.login.database == database
    assert (found.login.tls is not None) == url.startswith(("rediss", "valkeys"))


@pytest.mark.parametrize(
    ("url", "credentials"),
    [
        ("redis://h", []),
        ("redis://:p@s+s[1]@h", [("default", "p@s+s[1]")]),
        ("redis://u:%2F@h?password=other", [("u", "/")]),
        ("redis://h?password=a+b%26%2541&username=u", [("u", "a+b&%41")]),
        ("redis://u@h?password=p", [("u", "p")]),
        ("redis://u:@h", [("u", "")]),
        ("redis://h?username=u", [("u", "")]),
        ("redis://word@h", [("word",), ("word", "")]),
        ("unix://u:p@/run/redis", [("u", "p")]),
    ],
)
def test_a_url_says_how_to_sign_in(url, credentials):
    assert list(read_url(url).login.credentials) == credentials


@pytest.mark.parametrize(
    "url",
    [
        "hunter2",
        "http://:hunter2@host",
        "redis://:hunter2/x@host",
        "redis://user:hunter2",
        "redis://:hunter2@host:99999",
        "redis://:hunter2@host/first",
        "redis://:hunter2@a,b",
        "redis://:hunter2@a..b",
        "redis://host?hunter2",
        "redis://:hunter2\udc80@host",
        "redis://:hunter2@host?ssl_ca_certs=ca.pem",
        "rediss://:hunter2@host?ssl_ca_certs=/no/such/file",
        "rediss://host?ssl_cert_reqs=hunter2",
        "rediss://host?ssl_min_version=hunter2",
        "rediss://host?ssl_min_version=1",
        "rediss://host?ssl_ciphers=hunter2",
        "rediss://host?ssl_ca_data=hunter2",
        "rediss://host?ssl_include_verify_flags=hunter2",
        "redis://:hunter2@host?retry_on_timeout=yes",
        "redis://:hunter2@host?db=-1",
        "redis://:hunter2@host?db=",
        "redis+sentinel://:hunter2@a,b",
        "unix://:hunter2@",
    ],
)
def test_a_bad_url_gets_one_line_that_repeats_none_of_it(url):
    with pytest.raises(StoreUnusable, match=r"^[^\n]*Redis URL[^\n]*$") as caught:
        read_url(url)
    assert "hunter2" not in str(caught.value)


async def test_one_word_before_the_host_is_the_password(topologies, reach):
    node = (await topologies.single()).node
    await node.client.config_set("requirepass", "hunter+2")
    await reach(f"valkey://hunter+2@{node}")
    assert await node.client.acl_log() == []


@pytest.mark.parametrize("default", ["nopass", ">other", "off"])
async def test_one_word_may_still_name_a_user_who_has_no_password(topologies, reach, default):
    node = (await topologies.single("user games on nopass ~* &* +@all")).node
    await node.client.execute_command("ACL SETUSER default", default)
    link = await reach(f"redis://games@{node}")
    clients = await link.ask(link.owner("any"), "CLIENT", "LIST")
    assert clients.count("user=games") == 3


async def test_a_redis_that_quotes_a_password_is_not_quoted(topologies, link_to):
    node = (await topologies.single('rename-command AUTH ""')).node
    for login in ("hunter2", "games:hunter2"):
        with pytest.raises(StoreUnusable, match="password was refused") as caught:
            await link_to(f"redis://{login}@{node}").check()
        assert "hunter2" not in "".join(traceback.format_exception(caught.value, limit=0))


async def test_a_user_and_a_database_are_chosen_before_anything_is_written(topologies, link_to):
    node = (await topologies.single("user games on >secret ~samedeal:* &* +@all")).node
    await link_to(f"redis://games:secret@{node}/5").check()
    assert "user=games" in await node.ask("CLIENT", "LIST")
    for url in (f"redis://games:wrong@{node}", f"redis://{node}/99"):
        with pytest.raises(StoreUnusable, match=r"refused|database 99"):
            await link_to(url).check()
    assert list(await node.client.info("keyspace")) == ["db5"]

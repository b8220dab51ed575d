import shlex
import ssl
import subprocess
from urllib.parse import quote

import pytest
import trustme

from samedeal.store.redis.errors import StoreUnusable
from tests.support.topologies import PASSWORD

_KEY = "-newkey ec -pkeyopt ec_paramgen_curve:P-256"


@pytest.fixture
def made(tmp_path):
    """A folder with an authority and certificates, made the way most guides show."""
    for command in (
        f"req -x509 {_KEY} -nodes -subj /CN=authority -keyout ca.key -out ca.pem",
        f"req {_KEY} -nodes -subj /CN=server -keyout server.key -out server.csr",
        f"req {_KEY} -passout pass:a+b -subj /CN=client -keyout client.key -out client.csr",
        "x509 -req -CA ca.pem -CAkey ca.key -set_serial 1 -in client.csr -out client.pem",
        "x509 -req -CA ca.pem -CAkey ca.key -set_serial 2 -in server.csr -out server.pem"
        " -extfile names",
    ):
        (tmp_path / "names").write_text("subjectAltName=IP:127.0.0.1")
        subprocess.run(
            ["openssl", *shlex.split(command)], cwd=tmp_path, check=True, capture_output=True
        )
    return tmp_path


@pytest.fixture
async def node(topologies, made):
    """It takes TLS, with or without a client's certificate."""
    single = await topologies.single(
        *("port 0", "tls-port {port}", "tls-auth-clients optional"),
        *(f'tls-cert-file "{made}/server.pem"', f'tls-key-file "{made}/server.key"'),
        f'tls-ca-cert-file "{made}/ca.pem"',
        ssl=True,
        ssl_cert_reqs="none",
    )
    return single.node


@pytest.fixture
def strict_by_default(monkeypatch):
    """Makes every Python check certificates as 3.13 does."""
    usual = ssl.create_default_context

    def strict(*args, **options):
        context = usual(*args, **options)
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    monkeypatch.setattr(ssl, "create_default_context", strict)


async def test_games_are_played_over_tls_with_a_password(topologies, site_on):
    secure = await topologies.secure()
    code, ada = await (await site_on(secure.url)).room("Ada")
    assert await secure.node.client.keys(f"*:room:{code}")
    assert (await ada.tap((await ada.solo("tripeaks")).table, "draw")).seq == 1
    assert await secure.node.client.pubsub_channels()


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        (lambda url: url.replace("hunter2", "hunter22"), "password was refused"),
        (lambda url: url.partition("?")[0], "certificate verify failed"),
        (lambda url: url.replace("127.0.0.1", "localhost"), "not valid for 'localhost'"),
        (lambda url: url.replace("rediss", "redis").partition("?")[0], "Cannot use Redis"),
    ],
    ids=["password", "authority", "name", "plain"],
)
async def test_a_tls_or_password_mistake_is_named_without_the_password(
    topologies, link_to, mistake, said
):
    with pytest.raises(StoreUnusable, match=said) as caught:
        await link_to(mistake((await topologies.secure()).url)).check()
    assert PASSWORD[:7] not in str(caught.value)


@pytest.mark.usefixtures("strict_by_default")
async def test_a_plain_authority_is_trusted_unless_strict_checks_are_asked_for(made, node, reach):
    url = f"valkeys://{node}?ssl_ca_certs={made}/ca.pem"
    await reach(url)
    with pytest.raises(StoreUnusable, match="certificate verify failed"):
        await reach(f"{url}&ssl_include_verify_flags=VERIFY_X509_STRICT")


async def test_checks_can_be_left_out(made, node, reach):
    await reach(f"rediss://localhost:{node.port}?ssl_cert_reqs=none")
    await reach(f"rediss://localhost:{node.port}?ssl_ca_certs={made}/ca.pem&ssl_check_hostname=0")


async def test_a_private_authority_takes_the_place_of_the_systems(made, node, reach, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(made / "ca.pem"))
    await reach(f"rediss://{node}")
    with pytest.raises(StoreUnusable, match="certificate verify failed"):
        await reach(f"rediss://{node}?ssl_ca_data={quote(trustme.CA().cert_pem.bytes())}")


async def test_an_authority_may_be_given_as_text_or_as_a_folder(made, node, reach):
    await reach(f"rediss://{node}?ssl_ca_data={quote((made / 'ca.pem').read_text())}")
    subprocess.run(["openssl", "rehash", made], check=True, capture_output=True)
    await reach(f"rediss://{node}?ssl_ca_path={made}")


async def test_a_client_certificate_may_have_a_key_with_a_password(made, node, reach):
    await node.client.config_set("tls-auth-clients", "yes")
    url = f"rediss://{node}?ssl_ca_certs={made}/ca.pem"
    with_key = f"{url}&ssl_certfile={made}/client.pem&ssl_keyfile={made}/client.key"
    await reach(f"{with_key}&ssl_password=a+b")
    for refused in (url, with_key):
        with pytest.raises(StoreUnusable):
            await reach(refused)


async def test_the_version_and_the_ciphers_can_be_limited(node, reach):
    ours, other = "ECDHE-ECDSA-AES128-GCM-SHA256", "ECDHE-ECDSA-AES256-GCM-SHA384"
    await node.client.config_set("tls-protocols", "TLSv1.2", "tls-ciphers", ours)
    url = f"rediss://{node}?ssl_cert_reqs=none"
    await reach(f"{url}&ssl_min_version=771&ssl_ciphers={ours}")
    for limit in ("ssl_min_version=772", f"ssl_ciphers={other}"):
        with pytest.raises(StoreUnusable, match="Cannot use Redis"):
            await reach(f"{url}&{limit}")

"""Real clients log in as themselves through the bridge and the recorder."""

import getpass
import os
import re
import shutil
import socket
import ssl
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import groupby
from pathlib import Path

import pytest

from engines import spark
from engines.job import Job
from lab.compat import Compat, Service, wait_until
from lab.java import classpath, compile_java, java_command, libraries
from lab.kerberos import (
    CLIENT_SETTINGS,
    REALM,
    SERVICE,
    Realm,
    hadoop_settings,
    kerberized_hive,
    realm,
    stall_a_login,
)
from lab.releases import RELEASES
from lab.server import Hive, hadoop_xml, hive
from lab.tls import STORE_PASSWORD, Authority

# The warehouse's files are this user's, and others may only read them.
OWNER = getpass.getuser()
SECURITY = "org.apache.hadoop.hive.ql.security"
BY_STORAGE = {
    "hive.metastore.pre.event.listeners": f"{SECURITY}.authorization.AuthorizationPreEventListener",
    "hive.security.metastore.authorization.manager": (
        f"{SECURITY}.authorization.StorageBasedAuthorizationProvider"
    ),
    "hive.security.metastore.authenticator.manager": f"{SECURITY}.HadoopDefaultMetastoreAuthenticator",
}
PASSWORD = "correct horse & battery"

Settings = Mapping[str, str]


def java_client(
    version: str,
    port: int,
    actions: Sequence[str],
    settings: Settings,
    env: Settings | None = None,
    protection: str | None = None,
    jvm_flags: Sequence[str] = (),
) -> list[str]:
    """What came of each action of SecuredClient.java, or else why it could not log in."""
    source = Path(__file__).resolve().with_name("SecuredClient.java")
    classes = compile_java(RELEASES[version].java, [source], classpath(version))
    with tempfile.TemporaryDirectory() as conf:
        site = {"hive.metastore.uris": f"thrift://localhost:{port}", "hive.metastore.connect.retries": "1"}
        Path(conf, "hive-site.xml").write_text(hadoop_xml({**site, **settings}))
        Path(conf, "core-site.xml").write_text(hadoop_xml(hadoop_settings(protection) if protection else {}))
        command = [*java_command(version, [conf, classes]), *jvm_flags, "SecuredClient", *actions]
        variables = {**os.environ, **(env or {})}
        ran = subprocess.run(command, env=variables, cwd=conf, capture_output=True, text=True, timeout=300)
    return ran.stdout.splitlines() if ran.returncode == 0 else [ran.stderr[-20_000:]]


class Site:
    """A Kerberized metastore, and the settings of its clients."""

    def __init__(self, kdc: Realm, server: Hive, client: str, tls: Settings, protection: str) -> None:
        self.kdc, self.server, self.client, self.protection = kdc, server, client, protection
        self.settings = {**CLIENT_SETTINGS, **tls}

    def act(self, port: int, env: Settings, *actions: str) -> list[str]:
        flags = [self.kdc.jvm_flag]
        return java_client(self.client, port, actions, self.settings, env, self.protection, flags)

    def token_of(self, user: str, port: int, folder: Path) -> dict[str, str]:
        """The variables of a job that has a token, and no ticket."""
        assert self.act(port, self.kdc.kinit(user), f"token={folder / user}") == ["ok"]
        return {**self.kdc.env(), "HADOOP_TOKEN_FILE_LOCATION": str(folder / user)}

    def audited(self, command: str) -> list[str]:
        """The user of each line of the audit log that has this pattern."""
        return re.findall(rf"audit: ugi=([^@\s]+).*\tcmd={command}", self.server.log.read_text())


@pytest.fixture(scope="module")
def kdc(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Realm]:
    with realm(tmp_path_factory.mktemp("realm")) as created:
        yield created


@pytest.fixture(scope="module")
def authority(tmp_path_factory: pytest.TempPathFactory) -> Authority:
    return Authority(tmp_path_factory.mktemp("ca"))


def trusting(authority: Authority) -> dict[str, str]:
    return {
        "hive.metastore.use.SSL": "true",
        "hive.metastore.truststore.path": str(authority.trust_store("JKS")),
        "hive.metastore.truststore.password": STORE_PASSWORD,
        "metastore.truststore.type": "JKS",
        "metastore.trustmanagerfactory.algorithm": "SunX509",
    }


def tls_on_both_legs(authority: Authority) -> list[str | Path]:
    certificate, key = authority.issue("localhost")
    return ["--tls-ca", authority.certificate, "--listen-tls-cert", certificate, "--listen-tls-key", key]


class TestKerberos:
    """With TLS, the site asks for privacy, and has taken the way out that the bridge names."""

    @pytest.fixture(scope="class", params=["plain", "tls"])
    @classmethod
    def site(cls, request: pytest.FixtureRequest, kdc: Realm, authority: Authority) -> Iterator[Site]:
        is_tls = request.param == "tls"
        protection = "privacy" if is_tls else "authentication"
        settings = BY_STORAGE | (authority.hive_settings() if is_tls else {})
        with kerberized_hive("4.2.0", kdc, protection, settings=settings, log_level="info") as server:
            # The client of Hive 2.3 ignores use.SSL when it logs in.
            client, tls = ("3.1.3", trusting(authority)) if is_tls else ("2.3.10", {})
            yield Site(kdc, server, client, tls, protection)

    @pytest.fixture
    def bridge(self, compat: Compat, site: Site, authority: Authority) -> Iterator[Service]:
        tls = tls_on_both_legs(authority) if site.protection == "privacy" else []
        target = ("--target", f"localhost:{site.server.port}")
        with compat.service("bridge", *target, *tls, "--admin", "127.0.0.1:0") as service:
            yield service

    def test_the_server_decides_for_each_user(self, site: Site, bridge: Service, tmp_path: Path) -> None:
        assert bridge.admin("/readyz")[0] == 200
        assert site.act(bridge.port, site.kdc.kinit(OWNER), "create=orders", "get=orders") == ["ok", "ok"]
        job_of_bob = site.token_of("bob", bridge.port, tmp_path)
        # Directly, only a client from Hive 3 on gets as far as the drop.
        tries = [(site.server.port, site.kdc.kinit("bob"))] if site.client == "3.1.3" else []
        for port, login in [*tries, (bridge.port, site.kdc.kinit("bob")), (bridge.port, job_of_bob)]:
            read, dropped = site.act(port, login, "get=orders", "drop=orders")
            assert read == "ok"
            assert "Permission denied" in dropped
        assert site.act(bridge.port, site.token_of(OWNER, bridge.port, tmp_path), "drop=orders") == ["ok"]
        assert [user for user, _ in groupby(site.audited("drop_table"))] == ["bob", OWNER]
        assert set(site.audited("get_table.*orders")) == {"bob", OWNER}

    def test_the_client_of_hive_2_through_a_bridge_on_its_own_host(
        self, compat: Compat, site: Site, authority: Authority
    ) -> None:
        tls = ["--tls-ca", str(authority.certificate)] if site.protection == "privacy" else []
        with compat.service("bridge", "--target", f"localhost:{site.server.port}", *tls) as local:
            client = Site(site.kdc, site.server, "2.3.10", {}, "authentication,privacy")
            assert client.act(local.port, site.kdc.kinit(OWNER), "create=local", "get=local") == ["ok", "ok"]

    @pytest.mark.slow
    @pytest.mark.parametrize("login", ["ticket", "token"])
    def test_spark(self, site: Site, bridge: Service, tmp_path: Path, login: str) -> None:
        (tmp_path / "hive-site.xml").write_text(hadoop_xml(site.settings))
        # With Kerberos, Hadoop lists no input files unless it knows who would renew their tokens.
        core = {**hadoop_settings(site.protection), "yarn.resourcemanager.principal": SERVICE}
        (tmp_path / "core-site.xml").write_text(hadoop_xml(core))
        env = site.kdc.kinit(OWNER) if login == "ticket" else site.token_of(OWNER, bridge.port, tmp_path)
        env |= {"HADOOP_CONF_DIR": str(tmp_path), "JAVA_TOOL_OPTIONS": site.kdc.jvm_flag}
        with spark.start(spark.VERSION_3, with_hive_3=site.client == "3.1.3", env=env) as run:
            assert run(Job("tables", f"localhost:{bridge.port}", site.server.warehouse, database=login)) == []
        assert set(site.audited(f"(?:create|drop|get)_table.*{login}")) == {OWNER}


def test_a_thousand_stalled_handshakes_keep_no_client_out(compat: Compat, kdc: Realm) -> None:
    """Each would hold one of the server's threads, and no timeout comes to help."""
    threads = {"hive.metastore.server.min.threads": "10", "hive.metastore.server.max.threads": "400"}
    with ExitStack() as stack:
        server = stack.enter_context(kerberized_hive("4.2.0", kdc, "authentication", settings=threads))
        options = ("--target", server.target, "--handshake-timeout", "1h")
        bridge = stack.enter_context(compat.service("bridge", *options))
        for _ in range(1000):
            stall_a_login(stack, bridge.port)
        site = Site(kdc, server, "2.3.10", {}, "authentication")
        assert site.act(bridge.port, kdc.kinit("bob"), "create=t", "get=t") == ["ok", "ok"]


def test_wrapped_calls_are_not_passed_on(compat: Compat, kdc: Realm, tmp_path: Path) -> None:
    with (
        kerberized_hive("4.2.0", kdc, "integrity,privacy") as server,
        compat.service("bridge", "--target", server.target) as bridge,
    ):
        for protection, level in (("integrity", "auth-int"), ("privacy", "auth-conf")):
            site = Site(kdc, server, "2.3.10", {}, protection)
            for login in (kdc.kinit("bob"), site.token_of("bob", server.port, tmp_path)):
                (said,) = site.act(bridge.port, login, "create=t")
                assert f"agreed on {level}" in said
        assert "use TLS with auth instead" in bridge.log
        assert not (server.state / "warehouse" / "t").exists()


def test_a_password(compat: Compat, authority: Authority) -> None:
    login = {
        "metastore.authentication": "CONFIG",
        "metastore.authentication.config.username": "alice",
        "metastore.authentication.config.password": PASSWORD,
        "metastore.execute.setugi": "false",
    }
    client = {"metastore.client.auth.mode": "PLAIN", "metastore.client.plain.username": "alice"}
    client |= trusting(authority)
    with (
        hive("4.2.0", login | authority.hive_settings()) as server,
        compat.service(
            "bridge", "--target", f"localhost:{server.port}", *tls_on_both_legs(authority)
        ) as bridge,
    ):
        # Hadoop takes a password from the setting that is named after the user.
        assert (
            java_client("4.2.0", bridge.port, ["external=t", "drop=t"], client | {"alice": PASSWORD})
            == ["ok"] * 2
        )
        assert (
            "Error validating the login" in java_client("4.2.0", bridge.port, [], client | {"alice": "no"})[0]
        )
        assert "alice@127.0.0.1 mended" in bridge.log
        assert PASSWORD not in bridge.log


def test_http_with_a_jwt(compat: Compat, authority: Authority) -> None:
    jwt = {
        "metastore.server.thrift.transport.mode": "http",
        "metastore.authentication": "JWT",
        "metastore.authentication.jwt.jwks.url": authority.key_set().as_uri(),
    }
    client = {"metastore.client.thrift.transport.mode": "http", "metastore.client.auth.mode": "JWT"}
    client |= trusting(authority)
    nimbus = libraries(["com.nimbusds:oauth2-oidc-sdk:11.28"])
    with hive("4.2.0", jwt | authority.hive_settings(), classpath=[nimbus], log_level="info") as server:
        options = ("--target", f"https://localhost:{server.port}", "--admin", "127.0.0.1:0")
        with compat.service("bridge", *options, *tls_on_both_legs(authority)) as bridge:
            assert bridge.admin("/readyz")[0] == 200
            token, expired = authority.token("alice"), authority.token("alice", -3600)
            actions = ["external=t", "get=t", "drop=t"]
            assert java_client("4.2.0", bridge.port, actions, client, {"HMS_JWT": token}) == ["ok"] * 3
            assert "401" in java_client("4.2.0", bridge.port, ["get=t"], client, {"HMS_JWT": expired})[0]
            assert "alice@127.0.0.1 mended" in bridge.log
            assert token.split(".")[2] not in bridge.log
        assert set(re.findall(r"audit: ugi=(\S+).*_table", server.log.read_text())) == {"alice"}


@pytest.mark.slow
def test_framed_and_compact_need_no_flag(compat: Compat) -> None:
    settings = {
        f"hive.metastore.thrift.{name}.enabled": "true" for name in ("framed.transport", "compact.protocol")
    }
    with hive("4.2.0", settings) as server, compat.service("bridge", "--target", server.target) as bridge:
        assert java_client("2.3.10", bridge.port, ["create=t", "get=t", "drop=t"], settings) == ["ok"] * 3


def test_a_renewed_certificate_is_taken_up(compat: Compat, tmp_path: Path) -> None:
    (tmp_path / "new").mkdir()
    old, new = Authority(tmp_path), Authority(tmp_path / "new")
    (certificate, key), (new_certificate, new_key) = old.issue("localhost"), new.issue("localhost")

    def is_shown(authority: Authority) -> bool:
        context = ssl.create_default_context(cafile=authority.certificate)
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
        with socket.create_connection(("127.0.0.1", bridge.port)) as plain:
            try:
                context.wrap_socket(plain, server_hostname="localhost").close()
            except ssl.SSLCertVerificationError:
                return False
        return True

    files = ("--listen-tls-cert", certificate, "--listen-tls-key", key)
    with compat.listening("serve") as target, compat.service("bridge", "--target", target, *files) as bridge:
        assert (is_shown(old), is_shown(new)) == (True, False)
        shutil.copy(new_certificate, certificate)
        assert is_shown(old)
        wait_until(lambda: "keeping the old certificate" in bridge.log)
        shutil.copy(new_key, key)
        assert (is_shown(old), is_shown(new)) == (False, True)


def test_a_job_is_recorded_as_its_own_user_and_replays(compat: Compat, kdc: Realm, tmp_path: Path) -> None:
    scenarios = ("--scenarios", tmp_path / "scenarios", "--golden", tmp_path / "golden")
    with kerberized_hive("3.1.3", kdc, "authentication", log_level="info") as server:
        site = Site(kdc, server, "2.3.10", {}, "authentication")
        assert site.act(server.port, kdc.kinit("bob"), "create=read", "create=dropped") == ["ok", "ok"]
        options = ("--target", server.target, "--client", "nightly", "--out", tmp_path / "scenarios")
        before = len(site.audited("(?:get|create|drop)_"))
        with compat.service("record", *options) as recorder:
            job = site.token_of("etl", recorder.port, tmp_path)
            assert site.act(recorder.port, job, "get=read", "drop=dropped", "create=made") == ["ok"] * 3
            (spool,) = (tmp_path / "scenarios").glob("*.spool")
            assert b"delegation_token" not in spool.read_bytes()
        assert set(site.audited("(?:get|create|drop)_")[before:]) == {"etl"}
        recorded = (tmp_path / "scenarios" / "nightly" / "job.yaml").read_text()
        assert all(f"tableName: {name}" in recorded for name in ("read", "dropped", "made"))
        login = ("--target", f"localhost:{server.port}", "--service-principal", f"hive/_HOST@{REALM}")
        for step in (["--update", "--accept"], []):
            outcome = compat("run", *scenarios, *login, *step, env=kdc.kinit("etl"))
            assert outcome.code == 0, str(outcome)

"""Each transport and login against real Hive: a suite passes, and each mistake is named."""

import ssl
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import pytest

from lab.capture import capture
from lab.compat import Compat, Outcome
from lab.java import libraries, run_tool
from lab.kerberos import REALM, Realm, kerberized_hive, realm
from lab.server import Hive, SharedServers, hadoop_xml, hive
from lab.tls import STORE_PASSWORD, Authority, client_certificate_proxy

PASSWORD = "correct horse & battery"
FRAMED = {"hive.metastore.thrift.framed.transport.enabled": "true"}
COMPACT = {"hive.metastore.thrift.compact.protocol.enabled": "true"}
HTTP = {"metastore.server.thrift.transport.mode": "http"}

Env = Mapping[str, str] | None


@dataclass(frozen=True)
class Client:
    """`compat`, pointed at one server."""

    compat: Compat
    version: str
    port: int

    def __call__(self, command: str, *flags: str | Path, env: Env = None) -> Outcome:
        target = (
            [] if "--hive-site" in flags or "--target" in flags else ["--target", f"localhost:{self.port}"]
        )
        suite = ["--client", self.version[:3], "databases"] if command == "run" else []
        return self.compat(command, *suite, *target, *flags, "--format", "json", env=env)

    def passes(self, *flags: str | Path, env: Env = None) -> None:
        outcome = self("run", *flags, env=env)
        assert outcome.code == 0, str(outcome)
        assert outcome.json["clients"][0]["steps"] > 0

    def passes_captured(self, folder: Path, *flags: str | Path, env: Env = None) -> Outcome:
        """Returns the inventory of the run's packets."""
        with capture(self.port, folder / "run.pcap", interface="any"):
            self.passes(*flags, env=env)
        return self.compat("inventory", folder / "run.pcap", "--port", str(self.port), "--format", "json")

    def probes(self, *flags: str | Path, env: Env = None) -> None:
        outcome = self("probe", *flags, env=env)
        assert outcome.code == 0, str(outcome)
        assert outcome.json["release"] == self.version

    def is_told(self, words: str, *flags: str | Path, env: Env = None) -> None:
        outcome = self("run", *flags, env=env)
        said = outcome.stdout + outcome.stderr
        assert outcome.code == 3, str(outcome)
        assert words in said
        assert not any(value in said for name, value in (env or {}).items() if name.startswith("COMPAT_"))

    def site(self, folder: Path, settings: Mapping[str, str]) -> tuple[str, Path]:
        uris = {"hive.metastore.uris": f"thrift://localhost:{self.port}"}
        (folder / "hive-site.xml").write_text(hadoop_xml({**uris, **settings}))
        return "--hive-site", folder / "hive-site.xml"


def client_of(compat: Compat, server: Hive) -> Client:
    return Client(compat, server.version, server.port)


@pytest.fixture(scope="module")
def authority(tmp_path_factory: pytest.TempPathFactory) -> Authority:
    return Authority(tmp_path_factory.mktemp("ca"))


@pytest.fixture(scope="module")
def tls(authority: Authority) -> dict[str, str]:
    return authority.hive_settings()


@pytest.mark.parametrize(
    ("version", "settings", "flags"),
    [
        ("2.3.10", FRAMED | COMPACT, "--framed --compact"),
        ("4.2.0", HTTP, "--http"),
        pytest.param("3.1.3", FRAMED, "--framed", marks=pytest.mark.slow),
        pytest.param("4.2.0", COMPACT, "--compact", marks=pytest.mark.slow),
        pytest.param("4.2.0", HTTP | COMPACT, "--http --compact", marks=pytest.mark.slow),
    ],
)
def test_without_a_login(
    compat: Compat, tmp_path: Path, version: str, settings: dict[str, str], flags: str
) -> None:
    with hive(version, settings) as server:
        client = client_of(compat, server)
        client.probes(*flags.split())
        seen = client.passes_captured(tmp_path, *flags.split(), "--user", "alice")
        assert "create_database" in " ".join(seen.json["methods"])
        assert "alice" in [caller["user"] for caller in seen.json["callers"]]
        client.passes(*client.site(tmp_path, settings))
        client.is_told(f": add {flags}")


@pytest.mark.slow
@pytest.mark.parametrize("version", ["2.3.10", "3.1.3"])
def test_tls_alone(compat: Compat, authority: Authority, tls: dict[str, str], version: str) -> None:
    with hive(version, tls) as server:
        client = client_of(compat, server)
        client.passes("--tls-ca", authority.certificate)
        client.is_told("this server wants TLS: add --tls --tls-ca FILE")


class TestPasswordWithinTls:
    LOGIN = ("--sasl-plain", "--user", "alice")

    @pytest.fixture(scope="class")
    @classmethod
    def client(cls, compat: Compat, tls: dict[str, str]) -> Iterator[Client]:
        login = {
            "metastore.authentication": "CONFIG",
            "metastore.authentication.config.username": "alice",
            "metastore.authentication.config.password": PASSWORD,
            "metastore.execute.setugi": "false",
        }
        with hive("4.2.0", tls | login) as server:
            yield client_of(compat, server)

    def test_flags(self, client: Client, authority: Authority) -> None:
        client.probes(*self.LOGIN, "--tls-ca", authority.certificate, env={"COMPAT_PASSWORD": PASSWORD})
        client.passes(*self.LOGIN, "--tls-ca", authority.certificate, env={"COMPAT_PASSWORD": PASSWORD})

    def test_system_roots(self, client: Client, authority: Authority) -> None:
        env = {"COMPAT_PASSWORD": PASSWORD, "SSL_CERT_FILE": str(authority.certificate)}
        client.probes(*self.LOGIN, "--tls", env=env)

    def test_hive_site_with_a_jks_store(self, client: Client, authority: Authority, tmp_path: Path) -> None:
        settings = {
            "metastore.use.SSL": "true",
            "metastore.truststore.path": str(authority.trust_store("JKS")),
            "metastore.client.auth.mode": "PLAIN",
            "metastore.client.plain.username": "alice",
        }
        (tmp_path / "password").write_text(f"{PASSWORD}\r\n")
        client.passes(*client.site(tmp_path, settings), "--password-file", tmp_path / "password")

    def test_a_pkcs12_store_converts_as_told(
        self, client: Client, authority: Authority, tmp_path: Path
    ) -> None:
        store, env = authority.trust_store("PKCS12"), {"COMPAT_PASSWORD": PASSWORD}
        refused = client("probe", *self.LOGIN, "--tls-ca", store, env=env)
        assert refused.code == 2
        assert "keytool -list -rfc -keystore" in refused.stderr
        listed = run_tool(["keytool", "-list", "-rfc", "-keystore", store, "-storepass", STORE_PASSWORD])
        (tmp_path / "ca.pem").write_text(listed)
        client.probes(*self.LOGIN, "--tls-ca", tmp_path / "ca.pem", env=env)

    def test_no_flags(self, client: Client) -> None:
        client.is_told("this server wants TLS and a password: add --tls --tls-ca FILE --sasl-plain")

    def test_wrong_password(self, client: Client, authority: Authority) -> None:
        flags = (*self.LOGIN, "--tls-ca", authority.certificate)
        client.is_told("refused the password of alice", *flags, env={"COMPAT_PASSWORD": "wrong horse"})

    def test_untrusted_certificate(self, client: Client, tmp_path: Path) -> None:
        flags = (*self.LOGIN, "--tls-ca", Authority(tmp_path).certificate)
        client.is_told("certificate is not trusted", *flags, env={"COMPAT_PASSWORD": PASSWORD})

    def test_another_host_name(self, client: Client, authority: Authority) -> None:
        flags = (*self.LOGIN, "--tls-ca", authority.certificate, "--target", f"127.0.0.1:{client.port}")
        client.is_told("--tls-server-name", *flags, env={"COMPAT_PASSWORD": PASSWORD})
        client.probes(*flags, "--tls-server-name", "localhost", env={"COMPAT_PASSWORD": PASSWORD})


def test_https_with_a_token(compat: Compat, authority: Authority, tls: dict[str, str]) -> None:
    jwt = {
        "metastore.authentication": "JWT",
        "metastore.authentication.jwt.jwks.url": authority.key_set().as_uri(),
    }
    nimbus = libraries(["com.nimbusds:oauth2-oidc-sdk:11.28"])
    with hive("4.2.0", HTTP | tls | jwt, classpath=[nimbus]) as server:
        client, env = client_of(compat, server), {"COMPAT_TOKEN": authority.token("alice")}
        flags = ("--bearer", "--tls-ca", authority.certificate)
        client.probes(*flags, env=env)
        client.passes(*flags, "--target", f"https://localhost:{server.port}/metastore", env=env)
        client.is_told("wants TLS and HTTP with a bearer token: add --tls --tls-ca FILE --bearer")
        client.is_told("refused the token", *flags, env={"COMPAT_TOKEN": authority.token("alice", -3600)})
        client.is_told("check --http-path", *flags, "--http-path", "/elsewhere", env=env)


@pytest.mark.parametrize("version", [ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3])
def test_client_certificate(
    compat: Compat, servers: SharedServers, authority: Authority, tmp_path: Path, version: ssl.TLSVersion
) -> None:
    with client_certificate_proxy(authority, servers("4.2.0").port, version) as port:
        client, trust = Client(compat, "4.2.0", port), ("--tls-ca", authority.certificate)
        certificate, key = authority.issue("alice")
        client.passes(*trust, "--tls-cert", certificate, "--tls-key", key)
        client.is_told("wants TLS and a client certificate: add --tls --tls-ca FILE --tls-cert")
        client.is_told("wants a client certificate: add --tls-cert", *trust)
        certificate, key = Authority(tmp_path).issue("alice")
        client.is_told(
            "wants another client certificate", *trust, "--tls-cert", certificate, "--tls-key", key
        )


def test_a_plain_server_says_which_flag_to_drop(compat: Compat, servers: SharedServers) -> None:
    client = client_of(compat, servers("4.2.0"))
    for flag in ("--tls", "--compact", "--http", "--framed"):
        client.is_told(f"drop {flag}", flag, "--timeout", "5")


@pytest.fixture(scope="module")
def kdc(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Realm]:
    with realm(tmp_path_factory.mktemp("realm")) as created:
        yield created


class TestKerberos:
    @pytest.fixture(scope="class")
    @classmethod
    def client(cls, compat: Compat, kdc: Realm) -> Iterator[Client]:
        with kerberized_hive("3.1.3", kdc, "authentication,integrity,privacy") as server:
            yield client_of(compat, server)

    @pytest.mark.parametrize("protection", ["auth", "auth-int", "auth-conf"])
    def test_ticket_cache(self, client: Client, kdc: Realm, tmp_path: Path, protection: str) -> None:
        flags, env = ("--kerberos", "--protection", protection), kdc.kinit("alice")
        client.probes(*flags, env=env)
        seen = client.passes_captured(tmp_path, *flags, env=env)
        unread = {entry["encryption"]: entry["connections"] for entry in seen.json["unread"]}
        # The run logs in once with a delegation token, and makes no call on that connection.
        assert unread.pop(None) == 1
        assert list(unread) == (["Kerberos auth-conf"] if protection == "auth-conf" else [])
        assert ("create_database" in " ".join(seen.json["methods"])) == (protection != "auth-conf")

    def test_keytab_and_hive_site(self, client: Client, kdc: Realm, tmp_path: Path) -> None:
        settings = {
            "hive.metastore.sasl.enabled": "true",
            "hive.metastore.kerberos.principal": f"hive/_HOST@{REALM}",
        }
        client.passes(*client.site(tmp_path, settings), "--keytab", kdc.keytab("bob"), env=kdc.env())
        client.probes("--keytab", kdc.keytab("bob"), "--principal", "bob", env=kdc.env())
        assert not (kdc.folder / "empty.cache").exists()

    def test_an_address_that_is_not_the_name_in_the_principal(self, client: Client, kdc: Realm) -> None:
        flags = ("--service-principal", f"hive/_HOST@{REALM}", "--target", f"127.0.0.1:{client.port}")
        client.probes(*flags, env=kdc.kinit("alice"))

    def test_no_flags(self, client: Client) -> None:
        client.is_told("this server wants Kerberos: add --kerberos")

    def test_a_password_instead(self, client: Client) -> None:
        client.is_told(
            "drop --sasl-plain", "--sasl-plain", "--user", "bob", env={"COMPAT_PASSWORD": PASSWORD}
        )

    def test_no_ticket(self, client: Client, kdc: Realm) -> None:
        client.is_told("get a ticket with kinit", "--kerberos", env=kdc.env())

    def test_expired_ticket(self, client: Client, kdc: Realm) -> None:
        env = kdc.kinit("carol", lifetime="1s")
        time.sleep(7)
        client.is_told("expired; get a new ticket with kinit", "--kerberos", env=env)

    def test_wrong_service(self, client: Client, kdc: Realm) -> None:
        env = kdc.kinit("alice")
        client.is_told("not found in Kerberos database", "--service-principal", "nobody/_HOST", env=env)
        kdc.keytab("other/localhost")
        client.is_told("refused the Kerberos ticket", "--service-principal", "other/_HOST", env=env)

    def test_a_keytab_without_the_principal(self, client: Client, kdc: Realm) -> None:
        client.is_told("--keytab", "--keytab", kdc.keytab("bob"), "--principal", "alice", env=kdc.env())


@pytest.mark.slow
@pytest.mark.parametrize("version", ["2.3.10", "4.2.0"])
def test_kerberos_on_other_releases(compat: Compat, kdc: Realm, version: str) -> None:
    with kerberized_hive(version, kdc, "privacy") as server:
        client, env = client_of(compat, server), kdc.kinit("alice")
        client.probes("--kerberos", env=env)
        client.passes("--kerberos", env=env)
        client.is_told("this server wants Kerberos: add --kerberos")
        client.is_told("offers only the protection [auth-conf]", "--protection", "auth", env=env)

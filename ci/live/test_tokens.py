"""`compat run` checks that each replica takes the delegation tokens of all."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import pytest
import yaml

from lab.cache import REPOSITORY
from lab.compat import Compat, Outcome
from lab.kerberos import Realm, kerberized_hive, realm
from lab.server import Hive


@pytest.fixture(scope="module")
def kdc(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Realm]:
    with realm(tmp_path_factory.mktemp("realm")) as created:
        yield created


@contextmanager
def replicas(kdc: Realm, version: str, protection: str, settings: Mapping[str, str]) -> Iterator[list[Hive]]:
    with kerberized_hive(
        version, kdc, protection, None, settings, backend="postgres", log_level="info"
    ) as first:
        shared = {**settings, **first.backing.settings, "hive.metastore.warehouse.dir": first.warehouse}
        options = {"classpath": first.backing.drivers, "log_level": "info"}
        with kerberized_hive(version, kdc, protection, None, shared, **options) as second:
            yield [first, second]


def run(compat: Compat, kdc: Realm, *flags: str) -> Outcome:
    return compat("run", "hive-3.1/health", "--kerberos", "--format", "json", *flags, env=kdc.kinit("alice"))


def names(servers: list[Hive]) -> list[str]:
    return [f"localhost:{server.port}" for server in servers]


def audited(server: Hive, method: str) -> int:
    return len(re.findall(f"audit: ugi=alice.*cmd={method}", server.log.read_text()))


def test_replicas_refuse_each_others_tokens_by_default(compat: Compat, kdc: Realm, tmp_path: Path) -> None:
    with replicas(kdc, "3.1.3", "authentication", {}) as servers:
        one, other = names(servers)
        outcome = run(compat, kdc, "--target", f"{one},{other}")
        assert outcome.code == 1, str(outcome)
        (finding,) = outcome.json["findings"]
        assert finding["cause"] == "tokens-not-shared"
        refusals = [(seen["target"], seen["operation"].split()[-1]) for seen in finding["occurrences"]]
        assert refusals == [(one, other), (other, one)]
        assert "DBTokenStore" in str(outcome.json["plan"])

        assert run(compat, kdc, "--target", one).code == 0
        compared = run(compat, kdc, "--target", one, "--baseline", other)
        assert compared.code == 0, str(compared)
        assert f"the baseline's delegation tokens do not work on {one}" in compared.stdout

        (tmp_path / "reads.yaml").write_text("client: hive-3.1\nsteps: [{call: get_all_databases}]")
        reads = ("--scenarios", tmp_path, "--read-only", "--kerberos", "--target", one, "--baseline", other)
        assert compat("run", *reads, env=kdc.kinit("alice")).code == 0
        for server in servers:
            assert audited(server, "get_delegation_token") == audited(server, "cancel_delegation_token")
        assert [audited(server, "get_delegation_token") for server in servers] == [3, 2]

        probed = compat("probe", "--target", one, "--kerberos", env=kdc.kinit("alice"))
        assert "Kerberos protection: auth. The bridge and the recorder fit." in probed.stdout


@pytest.mark.parametrize(
    ("version", "protection", "fit"),
    [
        ("4.2.0", "privacy", "does-not-fit"),
        pytest.param("3.1.3", "integrity,authentication", "depends-on-clients", marks=pytest.mark.slow),
        pytest.param("2.3.10", "integrity", "does-not-fit", marks=pytest.mark.slow),
    ],
)
def test_the_plans_setting_mends_it(
    compat: Compat, kdc: Realm, version: str, protection: str, fit: str
) -> None:
    actions = yaml.safe_load((REPOSITORY / "rules" / "actions.yaml").read_text())
    (settings,) = (action["settings"] for action in actions if action["id"] == "shared-token-store")
    with replicas(kdc, version, protection, settings) as servers:
        one, other = names(servers)
        suite = [f"hive-{version[:3]}/health", "--kerberos", "--format", "json"]
        env = kdc.kinit("alice")
        outcome = compat("run", *suite, "--target", f"{one},{other}", env=env)
        assert outcome.code == 0, str(outcome)
        checked = [it["status"] for it in outcome.json["scenarios"] if it["id"].endswith("/token-logins")]
        assert checked == ["passed", "passed"]
        compared = compat("run", *suite, "--target", one, "--baseline", other, env=env)
        assert "the baseline's delegation tokens work on the target" in compared.stderr, str(compared)

        probed = compat("probe", "--target", one, "--kerberos", "--format", "json", env=env)
        assert probed.json["replicas"][0]["bridge"] == fit

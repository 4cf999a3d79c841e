"""Engines that fail on a stock Hive 4.2.0 work through `compat bridge`."""

import pytest

from commands.agree.setups import AS_A_FORK, Setup
from engines import spark
from engines.job import Job
from engines.registry import ENGINES
from lab.compat import Compat
from lab.server import SharedServers


# Both topics check the rows of a LIKE 'a%' filter.
@pytest.mark.parametrize(
    ("client", "topic"),
    [pytest.param("spark-3.5", "pruning", marks=pytest.mark.slow), ("pyiceberg", "commits")],
)
def test_the_bridge_mends_an_engine(compat: Compat, servers: SharedServers, client: str, topic: str) -> None:
    server = servers("4.2.0")
    with ENGINES[client].start() as run, compat.listening("bridge", "--target", server.target) as bridge:
        stock = run(Job(topic, server.target, server.warehouse, database=f"{topic}_on_stock"))
        assert "Invalid method name: 'get_table'" in stock[0]
        assert run(Job(topic, bridge, server.warehouse, database=f"{topic}_on_bridge")) == []


def test_the_suite_reports_only_what_a_restored_fork_leaves(compat: Compat, servers: SharedServers) -> None:
    everyday = [f"spark-3.5/{topic}" for topic in spark.EVERYDAY]
    with compat.listening("bridge", "--target", servers("4.2.0").target, *AS_A_FORK) as bridge:
        outcome = compat("run", *everyday, "--target", bridge, "--format", "json")
    assert outcome.code == 1, str(outcome)
    findings = [finding for finding in outcome.json["findings"] if finding["severity"] != "note"]
    causes = {seen["cause"] for finding in findings for seen in finding["occurrences"]}
    assert causes == {"managed-becomes-external", "rename-keeps-folder"}


@pytest.mark.slow
def test_spark_feels_what_a_restored_fork_leaves_and_nothing_else(
    compat: Compat, servers: SharedServers
) -> None:
    server, engine = servers("4.2.0"), ENGINES["spark-3.5"]
    with engine.start() as run, compat.listening("bridge", "--target", server.target, *AS_A_FORK) as bridge:
        faults = {topic: run(Job(topic, bridge, server.warehouse)) for topic in spark.EVERYDAY}
    assert [topic for topic in faults if faults[topic]] == ["changes"]
    assert "TRUNCATE TABLE on external tables" in faults["changes"][-1]


@pytest.mark.slow
def test_the_client_of_hive_4_notices_nothing(compat: Compat) -> None:
    with Setup("4.2.0, bridge", "4.2.0", bridge=["--hive-4-clients"]).start(compat) as (target, _):
        outcome = compat("run", "--client", "hive-4.2", "--target", target, timeout=1800)
    assert outcome.code == 0, str(outcome)

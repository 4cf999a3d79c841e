"""Other projects judge the bridge on real 4.2.0: the tests of PyIceberg, and Spark and Trino together."""

import re
from collections.abc import Iterator
from pathlib import Path

import pytest

from engines import spark, trino
from engines.job import Job
from engines.sql import Shell
from lab.cache import REPOSITORY
from lab.compat import Compat
from lab.server import Hive, hive
from witnesses import client as hms
from witnesses import pyiceberg_tests


@pytest.fixture(scope="module")
def server() -> Iterator[Hive]:
    with hive("4.2.0", backend="postgres") as running:
        yield running


@pytest.fixture(scope="module")
def bridge(compat: Compat, server: Hive) -> Iterator[str]:
    with compat.listening("bridge", "--target", server.target) as address:
        yield address


@pytest.fixture(scope="module")
def on_spark() -> Iterator[Shell]:
    with spark.start(spark.VERSION_3) as shell:
        yield shell


def test_the_catalog_tests_of_pyiceberg_pass(bridge: str, tmp_path: Path) -> None:
    pyiceberg_tests.pass_on(bridge, tmp_path)


def test_spark_and_trino_read_and_list_what_the_other_wrote(
    server: Hive, bridge: str, on_spark: Shell
) -> None:
    def job(topic: str, target: str = bridge) -> Job:
        return Job(f"unrecorded/{topic}", target, server.warehouse, database="shared")

    with trino.start() as on_trino:
        assert on_spark(job("shared-first")) == []
        assert on_trino(job("shared-second")) == []
        assert on_spark(job("shared-third")) == []
        for target in (bridge, server.target):
            assert on_trino(job("shared-last", target)) == []


def test_the_changelog_finds_and_heals_a_table_without_a_type(compat: Compat, tmp_path: Path) -> None:
    advice = r"`compat (fix --cause table-without-type)` lists them, and with `(.*?)`"
    ((find, heal),) = re.findall(advice, (REPOSITORY / "CHANGELOG.md").read_text())
    with hive("4.2.0") as server, hms.connect(server.target) as client:
        client.create_database(hms.make("Database", name="sales"))
        table = hms.new_table("sales", "orders")
        table.tableType = None
        client.create_table(table)
        with pytest.raises(hms.error_class()):
            client.get_table_meta("sales", "*", [])
        command = (*find.split(), "--target", server.target)
        listed = compat(*command)
        assert listed.code == 1 and "sales.orders" in listed.stdout, listed
        assert compat(*command, *heal.split(), cwd=tmp_path).code == 0
        assert compat(*command).code == 0
        assert hms.listed_by_every_generation(client, "sales") == ["orders"]

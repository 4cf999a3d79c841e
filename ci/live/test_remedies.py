"""Each setting that rules/causes/ offers mends what it claims to mend."""

from dataclasses import replace
from pathlib import Path

import pytest

from commands.agree.setups import NO_TRANSFORMER, RESTORED
from commands.agree.trials import keep_managed
from engines import spark, trino
from engines.job import Job
from engines.registry import ENGINES
from lab.compat import Compat
from lab.java import classpath
from lab.server import Hive, SharedServers, hive

pytestmark = pytest.mark.slow


def job(topic: str, server: Hive, database: str) -> Job:
    return Job(topic, server.target, server.warehouse, database=database)


def test_spark_finds_its_rows_when_it_prunes_partitions_itself(servers: SharedServers) -> None:
    server = servers("4.0.0")
    with spark.start(spark.VERSION_3) as run:
        assert "LIKE 'a%': gave [], not ['1']" in run(job("pruning", server, "pushed"))[0]
        assert (
            run(job("pruning", server, "kept"), {"spark.sql.hive.metastorePartitionPruning": "false"}) == []
        )


def test_spark_4_reaches_hive_4_with_a_hive_4_client(servers: SharedServers) -> None:
    client = {
        "spark.sql.hive.metastore.version": "4.0.1",
        "spark.sql.hive.metastore.jars": classpath("4.0.1"),
    }
    with spark.start(spark.VERSION_4) as run:
        assert run(job("pruning", servers("4.2.0"), "upgraded"), client) == []


def test_spark_keeps_managed_tables_without_the_transformer(servers: SharedServers) -> None:
    with spark.start(spark.VERSION_3) as run, hive("4.0.0", NO_TRANSFORMER) as mended:
        after_rename, _, truncate = run(job("changes", servers("4.0.0"), "translated"))
        assert "gave [], not ['1|Zoë|NULL']" in after_rename
        assert "TRUNCATE TABLE on external tables" in truncate
        assert run(job("changes", mended, "managed")) == []


def test_spark_moves_a_managed_table_without_the_transformer(servers: SharedServers) -> None:
    with spark.start(spark.VERSION_3) as run, hive("4.0.0", NO_TRANSFORMER) as mended:
        refused = replace(job("set-location", servers("4.0.0"), "refused"), upgrade=keep_managed)
        assert "A managed table's location should be located within" in run(refused)[0]
        assert run(job("set-location", mended, "moved")) == []


def test_spark_settings_for_the_filters_of_hive_4(compat: Compat, servers: SharedServers) -> None:
    own_pruning = {"spark.sql.hive.metastorePartitionPruning": "false"}
    fallback = {"spark.sql.hive.metastorePartitionPruningFallbackOnException": "true"}
    with spark.start(spark.VERSION_3) as run, RESTORED.start(compat) as (target, warehouse):
        reserved, padded = Job("reserved-words", target, warehouse), Job("padded-numbers", target, warehouse)
        assert "Caught Hive MetaException" in run(reserved)[0]
        assert run(reserved, own_pruning) + run(reserved, fallback) == []
        # No call fails here, so there is nothing to fall back from.
        assert "month = 6: gave [], not ['1']" in run(padded, fallback)[0]
        assert run(padded, own_pruning) == []

        empty = job("blanks", servers("4.0.0"), "empty")
        assert run(empty)[0].startswith("SELECT id FROM empty.missing WHERE p = '': failed")
        assert run(empty, own_pruning) + run(empty, fallback) == []


def test_spark_spares_the_neighbours_without_direct_sql(compat: Compat) -> None:
    mended = replace(RESTORED, settings={**NO_TRANSFORMER, "metastore.try.direct.sql": "false"})
    with spark.start(spark.VERSION_3) as run:
        with RESTORED.start(compat) as server:
            assert "dropped: gave [], not ['2|us-east']" in run(Job("neighbours", *server))[0]
        with mended.start(compat) as server:
            assert run(Job("neighbours", *server)) == []


def test_trino_settings_for_hive_4(servers: SharedServers) -> None:
    stock = servers("4.2.0")
    with trino.start() as run, hive("4.2.0", NO_TRANSFORMER) as mended:
        assert "Cannot write to non-managed Hive table" in run(job("partitions", stock, "refused"))[0]
        assert (
            run(job("partitions", stock, "allowed"), {"hive.non-managed-table-writes-enabled": "true"}) == []
        )

        assert "Processor has no capabilities" in run(job("acid", stock, "acid"))[0]
        assert run(job("unrecorded/acid-reads", mended, "acid")) + run(job("tables", mended, "managed")) == []

        first_fault = run(job("statistics", mended, "collected"))[0]
        assert first_fault.startswith("INSERT") and "Invalid column statistics data" in first_fault
        faults = run(job("statistics", mended, "plain"), {"hive.collect-column-statistics-on-write": "false"})
        assert not any(fault.startswith("INSERT") for fault in faults)


def test_settings_for_the_columns_of_hive_4(compat: Compat) -> None:
    settings = {"metastore.disallow.incompatible.col.type.changes": "false"}
    # Hive 4.0.0 still has get_table, which Iceberg needs.
    with trino.start() as run, ENGINES["pyiceberg"].start() as iceberg:
        with hive("4.0.0", NO_TRANSFORMER) as server:
            assert "have types incompatible" in run(job("dropped-columns", server, "columns"))[0]
            assert "have types incompatible" in iceberg(job("columns", server, "lake"))[0]
        with hive("4.0.0", NO_TRANSFORMER | settings) as server:
            assert run(job("dropped-columns", server, "columns")) == []
            assert iceberg(job("columns", server, "lake")) == []
            assert "type-changes-unchecked" in causes(compat, server, "trino/columns")


def test_trino_copies_a_table_without_the_column_that_it_cannot_drop(servers: SharedServers) -> None:
    with trino.start() as run:
        assert run(job("unrecorded/copy-without-column", servers("4.2.0"), "copied")) == []


def test_spark_gets_by_with_a_shorter_comment_and_a_second_alter(compat: Compat) -> None:
    with spark.start(spark.VERSION_3) as run, RESTORED.start(compat) as server:
        faults = run(Job("long-comments", *server))
        assert "maximum length of 256" in faults[0] and all("wordy" in fault for fault in faults)
        # The script describes the table after the rename, and again after another change.
        (after_rename,) = run(Job("renamed-external", *server))
        assert "Statistics|2 bytes" in after_rename


def test_iceberg_loses_a_commit_on_hive_3_unless_it_locks(servers: SharedServers) -> None:
    server = servers("3.1.3")
    with ENGINES["iceberg-java"].start() as run:
        assert "got [late], not" in run(job("stale-commit", server, "unlocked"))[0]
        assert run(job("locks", server, "locked")) == []


def causes(compat: Compat, server: Hive, *scenarios: str) -> set[str | None]:
    outcome = compat("run", *scenarios, "--target", server.target, "--format", "json")
    assert outcome.code in (0, 1), str(outcome)
    findings = [finding for finding in outcome.json["findings"] if finding["severity"] != "note"]
    return {seen["cause"] for finding in findings for seen in finding["occurrences"]}


def test_nothing_is_translated_without_the_transformer(compat: Compat, servers: SharedServers) -> None:
    scenarios = ("hive-3.1/databases", "hive-3.1/managed-tables")
    translated = {"database-location-replaced", "managed-becomes-external"}
    assert translated <= causes(compat, servers("4.2.0"), *scenarios)
    with hive("4.2.0", NO_TRANSFORMER) as mended:
        assert not translated & causes(compat, mended, *scenarios)


def test_hive_2_takes_checked_commits_on_postgresql(compat: Compat, servers: SharedServers) -> None:
    assert causes(compat, servers("2.3.10"), "trino/iceberg") == {"checked-commit-fails-on-derby"}
    with hive("2.3.10", backend="postgres") as mended:
        assert causes(compat, mended, "trino/iceberg") == set()


EMPTY_LOCATION = """
client: hive-3.1
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: a
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        partitionKeys: []
        sd: {cols: [{name: id, type: int}], location: "", serdeInfo: {}}
    expect: success
"""


def test_an_empty_location_is_taken_without_the_transformer(
    compat: Compat, servers: SharedServers, tmp_path: Path
) -> None:
    (tmp_path / "empty.yaml").write_text(EMPTY_LOCATION)
    assert causes(compat, servers("4.2.0"), "--scenarios", str(tmp_path)) == {"empty-location-refused"}
    with hive("4.2.0", NO_TRANSFORMER) as mended:
        assert causes(compat, mended, "--scenarios", str(tmp_path)) == set()

"""Each known difference between releases is found on the real server that has it."""

from dataclasses import dataclass
from typing import Any

import pytest

from lab.compat import Compat
from lab.server import SharedServers

HIVE_4 = "4.0.0 4.0.1 4.1.0 4.2.0"
REMOVED_READS = {"get_table", "get_table_objects_by_name"}


@dataclass(frozen=True)
class Difference:
    on: str
    scenario: str
    method: str
    kind: str
    # Text that the finding's path, or an occurrence's operation or actual value, must hold.
    shows: str = ""

    def is_among(self, findings: list[Any]) -> bool:
        return any(
            self.shows in f"{finding['path']} {seen['operation']} {seen['args']} {seen['actual']}"
            for finding in findings
            if (finding["method"], finding["kind"]) == (self.method, self.kind)
            for seen in finding["occurrences"]
            if seen["step"].startswith(f"{self.scenario}#")
        )


DIFFERENCES = [
    Difference("4.0.1 4.1.0 4.2.0", "hive-2.3/tables-by-name", "get_table", "unknown-method"),
    Difference(HIVE_4, "hive-2.3/filters-with-like", "get_partitions_by_filter", "value", '"a.*"'),
    Difference(HIVE_4, "hive-2.3/filters-with-like", "get_partitions_by_filter", "value", '"a%"'),
    Difference(HIVE_4, "hive-3.1/managed-tables", "get_table_req", "value", "EXTERNAL_TABLE"),
    Difference(HIVE_4, "hive-3.1/managed-tables", "get_table_req", "value", "TRANSLATED_TO_EXTERNAL"),
    Difference(HIVE_4, "hive-3.1/timestamp-statistics", "get_table_statistics_req", "unreadable"),
    Difference(
        "2.3.10",
        "hive-3.1/acid-tables",
        "create_table_with_environment_context",
        "outcome",
        "without buckets",
    ),
    Difference(
        HIVE_4, "hive-3.1/acid-tables", "create_table_with_environment_context", "outcome", "no capabilities"
    ),
    Difference("3.1.3", "hive-2.3/stale-commits", "alter_table_with_environment_context", "outcome"),
    Difference(f"3.1.3 {HIVE_4}", "hive-2.3/insert-events", "fire_listener_event", "rejected", "filesAdded"),
    Difference(f"3.1.3 {HIVE_4}", "hive-2.3/transactions", "get_open_txns", "unreadable", "open_txns"),
    Difference("2.3.10", "hive-3.1/transactions", "get_open_txns", "unreadable"),
    Difference(f"3.1.3 {HIVE_4}", "hive-2.3/indexes", "add_index", "unknown-method"),
    Difference("2.3.10", "hive-3.1/session-settings", "setMetaConf", "outcome", "hive.metastore.disallow"),
    Difference("2.3.10", "hive-3.1/empty-lists", "update_table_column_statistics", "rejected", "no column"),
    Difference("2.3.10", "hive-3.1/empty-lists", "create_table_with_constraints", "outcome", "no list"),
    Difference("2.3.10 3.1.3", "hive-4.2/partition-settings", "setMetaConf", "outcome", "order.expr"),
    Difference("2.3.10", "hive-3.1/reads", "get_database", "outcome", "#default"),
    Difference("2.3.10", "hive-3.1/reads", "get_databases", "value", '#"'),
    Difference("2.3.10 3.1.3", "hive-4.2/table-commits", "create_table_req", "unknown-method"),
    Difference("2.3.10 3.1.3", "hive-4.2/table-commits", "alter_table_req", "unknown-method"),
    Difference(HIVE_4, "hive-2.3/table-listings", "get_tables", "order"),
]


@pytest.mark.parametrize("release", ["2.3.10", "3.1.3", *HIVE_4.split()])
def test_known_differences_are_found(release: str, compat: Compat, servers: SharedServers) -> None:
    expected = [difference for difference in DIFFERENCES if release in difference.on.split()]
    scenarios = sorted({difference.scenario for difference in expected})
    outcome = compat("run", *scenarios, "--target", servers(release).target, "--format", "json", "--verbose")
    assert outcome.code == 1, str(outcome)
    assert [difference for difference in expected if not difference.is_among(outcome.json["findings"])] == []


@pytest.mark.slow
@pytest.mark.parametrize(("release", "missing"), [("4.2.0", REMOVED_READS), ("4.0.0", set())])
def test_one_run_names_the_removed_reads(
    release: str, missing: set[str], compat: Compat, servers: SharedServers
) -> None:
    outcome = compat("run", "--target", servers(release).target, "--client", "2.3", "--format", "json")
    assert outcome.code == 1, str(outcome)
    unknown = {
        finding["method"] for finding in outcome.json["findings"] if finding["kind"] == "unknown-method"
    }
    assert unknown & REMOVED_READS == missing

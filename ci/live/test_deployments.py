"""Servers with other settings and backing databases get the right cause, and its remedy works."""

import re
from pathlib import Path

import pytest

from lab.cache import REPOSITORY
from lab.compat import Compat, Outcome
from lab.database import DATABASES, upgrade
from lab.server import SharedServers, hive
from lab.waggle_dance import waggle_dance
from runbook.manual import MysqlAdvice, ScriptChecks

pytestmark = pytest.mark.slow

AUTHORIZATION = "org.apache.hadoop.hive.ql.security.authorization"
METASTORE = "org.apache.hadoop.hive.metastore"
MANUAL = REPOSITORY / "docs" / "deployments.md"
NAMES_BEYOND_LATIN_1 = """
client: spark-3.5
steps:
  - {call: get_table, args: {dbname: "${db}", tbl_name: 订单}}
  - {call: get_function, args: {dbName: "${db}", funcName: 订单}}
  - {call: get_functions, args: {dbName: "${db}", pattern: 订单}}
  - call: create_table
    args:
      tbl:
        tableName: t
        dbName: "${db}"
        sd: {cols: [{name: id, type: int}], serdeInfo: {}}
        partitionKeys: [{name: 订单, type: string}]
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: [a]}}
  - {call: get_partition_names, args: {db_name: "${db}", tbl_name: t, max_parts: -1}}
"""


def run(compat: Compat, target: str, *selection: str) -> Outcome:
    return compat("run", *selection, "--target", target, "--format", "json")


def causes(outcome: Outcome) -> set[str]:
    """A finding without a cause stands by its id."""
    assert outcome.code in (0, 1), str(outcome)
    real = (finding for finding in outcome.json["findings"] if finding["severity"] != "note")
    return {seen["cause"] or finding["id"] for finding in real for seen in finding["occurrences"]}


def change_schema(backend: str, state: Path, script: str, release: str = "3.1.3") -> None:
    with DATABASES[backend](release, state) as database:
        database.run_script(script)


@pytest.mark.parametrize(
    ("name", "value", "selection", "cause"),
    [
        ("hive.metastore.limit.partition.request", "100", "spark-3.5/sizes", "partition-limit"),
        ("hive.strict.managed.tables", "true", "spark-3.5/changes", "strict-managed-tables"),
        ("hive.metastore.try.direct.sql", "false", "spark-3.5/padded-numbers", "direct-sql-off"),
        ("hive.metastore.rawstore.impl", f"{METASTORE}.cache.CachedStore", "trino/tables", "cached-store"),
        (
            "hive.metastore.expression.proxy",
            f"{METASTORE}.DefaultPartitionExpressionProxy",
            "hive-3.1/partition-expressions",
            "no-expression-proxy",
        ),
    ],
)
def test_a_setting_is_named(compat: Compat, name: str, value: str, selection: str, cause: str) -> None:
    """The remedy of each is the default, on which test_own_release.py passes."""
    with hive("3.1.3", {name: value}) as server:
        outcome = run(compat, server.target, selection, "--disposable")
    assert (causes(outcome), outcome.json["settings"]) == ({cause}, {name: value})


def test_http_keeps_no_session(compat: Compat) -> None:
    with hive("4.2.0", {"metastore.server.thrift.transport.mode": "http"}) as server:
        assert causes(run(compat, server.target, "hive-4.2/session", "--http")) == {"session-lost-over-http"}


def test_a_second_root_brings_no_finding_without_a_cause(compat: Compat, tmp_path: Path) -> None:
    with hive("4.2.0", {"metastore.warehouse.external.dir": f"file:{tmp_path}"}) as server:
        found = causes(run(compat, server.target, "spark-3.5/changes"))
    assert found == {"get-table-removed", "managed-becomes-external", "rename-keeps-folder"}


def test_a_missing_right_leaves_unchecked_only_what_needs_it(compat: Compat) -> None:
    manager = f"{AUTHORIZATION}.MetaStoreAuthzAPIAuthorizerEmbedOnly"
    settings = {
        "hive.metastore.pre.event.listeners": f"{AUTHORIZATION}.AuthorizationPreEventListener",
        "hive.security.metastore.authorization.manager": manager,
    }
    with hive("3.1.3", settings) as server:
        selection = ("hive-3.1/roles", "hive-3.1/privileges", "hive-3.1/views", "--disposable")
        assert compat("run", *selection, "--target", server.target).code == 3
        outcome = run(compat, server.target, *selection, "--allow-unchecked")
    assert (outcome.code, causes(outcome)) == (0, set())
    assert "hive-3.1/roles" in [name for skipped in outcome.json["skipped"] for name in skipped["scenarios"]]


def test_missing_lock_tables(compat: Compat, tmp_path: Path) -> None:
    change_schema("derby", tmp_path, "DROP TABLE HIVE_LOCKS; DROP TABLE NEXT_LOCK_ID;")
    with hive("3.1.3", state=tmp_path) as server:
        assert causes(run(compat, server.target, "pyiceberg/locks")) == {"plain-lock-fails"}


def test_a_half_done_schema_upgrade_is_not_blamed_on_the_user(compat: Compat, tmp_path: Path) -> None:
    change_schema("derby", tmp_path, "ALTER TABLE NOTIFICATION_LOG DROP COLUMN MESSAGE_FORMAT;")
    with hive("3.1.3", {"hive.hmshandler.retry.interval": "10ms"}, state=tmp_path, events=True) as server:
        outcome = run(compat, server.target, "trino/tables")
    assert outcome.code == 3
    assert "schema upgrade" in outcome.json["error"] and "--user" not in outcome.json["error"]


def test_a_date_filter_on_postgres(compat: Compat, tmp_path: Path) -> None:
    with hive("3.1.3", backend="postgres") as server:
        assert causes(run(compat, server.target, "spark-3.5/key-types")) == {"date-filter-fails"}
    with DATABASES["postgres"]("3.1.3", tmp_path) as database:
        url = "javax.jdo.option.ConnectionURL"
        mended = {**database.settings, url: f"{database.settings[url]}?stringtype=unspecified"}
        with hive("3.1.3", mended, classpath=[str(driver) for driver in database.drivers]) as server:
            assert causes(run(compat, server.target, "spark-3.5/key-types")) == set()


def test_a_date_filter_that_fails_only_on_the_baseline_is_no_break(compat: Compat) -> None:
    with hive("3.1.3", backend="postgres") as old, hive("3.1.3") as new:
        outcome = run(compat, new.target, "spark-3.5/key-types", "spark-3.5/blanks", "--baseline", old.target)
    assert causes(outcome) == set()


def test_a_baseline_that_fails_integer_filters_hides_nothing(compat: Compat, servers: SharedServers) -> None:
    selection = ("spark-3.5/key-types", "spark-3.5/padded")
    with hive("3.1.3", {"hive.metastore.try.direct.sql": "false"}) as old:
        right, wrong = (
            run(compat, servers(release).target, *selection, "--baseline", old.target)
            for release in ("3.1.3", "4.2.0")
        )
    assert "judged by the goldens" in right.json["warnings"][0]
    assert causes(right) == set()
    assert "padded-number-missed" in causes(wrong)


def test_text_on_mysql_before_and_after_the_statements_of_the_manual(compat: Compat, tmp_path: Path) -> None:
    selection = ("spark-3.5/languages", "hive-3.1/partition-reads", "trino/long-comments", "trino/columns")
    with hive("3.1.3", state=tmp_path, backend="mysql") as server:
        found = causes(run(compat, server.target, *selection))
    assert found == {
        "text-stored-as-question-marks",
        "text-refused-by-character-set",
        "comment-cut-short",
        "double-statistics-rounded",
    }
    change_schema("mysql", tmp_path, MysqlAdvice().for_hive_3)
    with hive("3.1.3", state=tmp_path, backend="mysql") as server:
        outcome = run(compat, server.target, *selection, "trino/languages")
    assert causes(outcome) == {"text-stored-as-question-marks"}
    assert all(
        finding["path"].endswith("cols[].comment") for finding in outcome.json["findings"] if finding["cause"]
    )

    upgrade("4.2.0", tmp_path, "mysql")
    change_schema("mysql", tmp_path, MysqlAdvice().for_hive_4_2, "4.2.0")
    with hive("4.2.0", state=tmp_path, backend="mysql") as server:
        assert not found & causes(
            run(compat, server.target, "spark-3.5-hive-3.1/languages", "trino/languages")
        )


FORMER_ADVICE = """
ALTER TABLE COLUMNS_V2 MODIFY `COMMENT` varchar(4000) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
ALTER TABLE TAB_COL_STATS DROP INDEX TAB_COL_STATS_IDX,
  MODIFY COLUMN_NAME varchar(767) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  ADD INDEX TAB_COL_STATS_IDX (CAT_NAME, DB_NAME, TABLE_NAME, COLUMN_NAME(256));
ALTER TABLE PART_COL_STATS DROP INDEX PCS_STATS_IDX,
  MODIFY COLUMN_NAME varchar(767) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  MODIFY PARTITION_NAME varchar(767) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL,
  ADD INDEX PCS_STATS_IDX (CAT_NAME, DB_NAME, TABLE_NAME, COLUMN_NAME(256), PARTITION_NAME(256));
INSERT INTO CDS VALUES (1);
INSERT INTO COLUMNS_V2 VALUES (1, _utf8mb4 X'E8AEA2', 'a', 'int', 0), (1, 'plain', 'b', 'int', 1);
"""
DOUBLED_EVENTS = """
INSERT INTO "NOTIFICATION_LOG" ("NL_ID", "EVENT_ID", "EVENT_TIME", "EVENT_TYPE")
  VALUES (1, 7, 0, 'a'), (2, 7, 0, 'b'), (3, 8, 0, 'c');
INSERT INTO "NOTIFICATION_SEQUENCE" VALUES (5, 90009);
"""


@pytest.mark.parametrize("backend", ["postgres", "mysql"])
def test_the_checks_find_what_stops_the_scripts_and_their_cures_work(tmp_path: Path, backend: str) -> None:
    checks = ScriptChecks(backend)
    with DATABASES[backend]("3.1.3", tmp_path) as database:
        assert checks.failing(database) == []
        database.run_script(checks.in_dialect(DOUBLED_EVENTS) + (FORMER_ADVICE if backend == "mysql" else ""))
        assert checks.failing(database) == checks.queries
        database.run_script(checks.cure_of_events)
        if backend == "mysql":
            advice = MysqlAdvice()
            database.run_script(advice.any_release + advice.before_4_1 + checks.saving_comments)
        assert checks.failing(database) == []
    upgrade("4.2.0", tmp_path, backend)
    with DATABASES[backend]("4.2.0", tmp_path) as database:
        assert "90009" in str(
            database.run_script(checks.in_dialect('SELECT * FROM "NOTIFICATION_SEQUENCE";'))
        )
        if backend == "mysql":
            comments = database.run_script(
                f"{checks.restoring_comments} SELECT HEX(COMMENT) FROM COLUMNS_V2;"
            )
            assert str(comments).split()[1:] == ["E8AEA2", b"plain".hex().upper()]


def test_names_on_mysql_before_and_after_the_statements_of_the_manual(
    compat: Compat, servers: SharedServers, tmp_path: Path
) -> None:
    scenarios, state = tmp_path / "scenarios", tmp_path / "state"
    scenarios.mkdir()
    (scenarios / "names.yaml").write_text(NAMES_BEYOND_LATIN_1)
    selection = ("--scenarios", str(scenarios), "--baseline", servers("3.1.3").target)
    with hive("3.1.3", state=state, backend="mysql") as server:
        found = causes(run(compat, server.target, *selection))
    assert found == {"text-stored-as-question-marks", "text-refused-by-character-set"}
    change_schema("mysql", state, MysqlAdvice().for_hive_3)
    with hive("3.1.3", state=state, backend="mysql") as server:
        assert causes(run(compat, server.target, *selection)) == set()


def test_hive_4_on_mysql_before_and_after_the_statement_of_the_manual(compat: Compat, tmp_path: Path) -> None:
    selection = ("hive-4.2/procedures", "hive-4.2/filters-with-like", "hive-4.2/tables", "--disposable")
    with hive("4.2.0", state=tmp_path, backend="mysql") as server:
        found = causes(run(compat, server.target, *selection))
    assert found == {
        "procedure-names-ignore-case",
        "like-takes-both-patterns",
        "text-stored-as-question-marks",
    }
    (statement,) = re.findall("`(ALTER TABLE STORED_PROCS [^`]*)`", MANUAL.read_text())
    change_schema("mysql", tmp_path, statement, "4.2.0")
    with hive("4.2.0", state=tmp_path, backend="mysql") as server:
        assert causes(run(compat, server.target, "hive-4.2/procedures", "--disposable")) == set()


def test_pyiceberg_is_compatible_through_waggle_dance(compat: Compat) -> None:
    with hive("3.1.3") as server, waggle_dance(server.target) as proxy:
        outcome = run(compat, proxy, "--client", "pyiceberg")
    assert outcome.code == 0, str(outcome)

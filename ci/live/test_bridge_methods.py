"""On real Hive, the bridge mends the methods and the limits that the engines' suites do not reach."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from lab.compat import Compat
from lab.server import Hive, hive

pytestmark = pytest.mark.slow

Step = dict[str, Any]

STORAGE = {"cols": [{"name": "id", "type": "int"}], "serdeInfo": {}}
KEYS = [{"name": "region", "type": "string"}, {"name": "date", "type": "int"}]
REGIONS = ["a", "a+b", "a_", "ab", "eu/north/west", "eu/west", "us-east", "us.east", "us_east", "x(y"]
ARGS = {"db_name": "${db}", "tbl_name": "t"}
REQUEST = {"catName": "${catalog}", "dbName": "${db}", "tblName": "t"}
HIVE_4 = {"client": "hive-4.2", "connection": "new"}


def step(call: str, args: dict[str, Any], expect: object = "success") -> Step:
    return {"call": call, "args": args, "expect": expect}


def table(name: str, **fields: object) -> dict[str, Any]:
    plain = {"tableType": "MANAGED_TABLE", "parameters": {}, "partitionKeys": KEYS, "sd": STORAGE}
    return {"dbName": "${db}", "tableName": name, **plain, **fields}


def filled() -> list[Step]:
    """Each region has one partition, whose number is padded."""
    parts = [{"dbName": "${db}", "tableName": "t", "values": [r, "06"], "sd": STORAGE} for r in REGIONS]
    return [step("create_table", {"tbl": table("t")}), step("add_partitions", {"new_parts": parts})]


def rows(*regions: str) -> list[dict[str, Any]]:
    return [{"values": [region, "06"]} for region in regions]


def specs() -> list[Step]:
    steps = filled()
    for region in REGIONS:
        found, names = rows(region), [f"region={region.replace('/', '%2F')}/date=06"]
        for spec, most in (([region], -1), ([region, ""], 1)):
            args, request = {**ARGS, "part_vals": spec, "max_parts": most}, {**REQUEST, "maxParts": most}
            by_values, by_names = (
                {"req": {**request, "partVals": spec}},
                {"req": {**request, "partValues": spec}},
            )
            steps += [
                step("get_partitions_ps", args, {"returns": found}),
                step("get_partition_names_ps", args, {"returns": names}),
                step("get_partitions_ps_with_auth_req", by_values, {"returns": {"partitions": found}})
                | HIVE_4,
                step("get_partition_names_ps_req", by_names, {"returns": {"names": names}}) | HIVE_4,
            ]
    return steps


def projection(mode: str, filters: list[str], *regions: str) -> Step:
    selection = {"filterMode": mode, "filters": filters}
    request = {**REQUEST, "projectionSpec": {"fieldList": ["values"]}, "filterSpec": selection}
    groups = [{"sharedSDPartitionSpec": {"partitions": rows(*regions)}}] if regions else []
    return (
        step("get_partitions_with_specs", {"request": request}, {"returns": {"partitionSpec": groups}})
        | HIVE_4
    )


def filters() -> list[Step]:
    many = " or ".join(f"date = {number}" for number in range(100))
    unequal = "region != 'us_east' and region != 'eu/west' and region > 'b' and region < 'x'"
    others = ("eu/north/west", "us-east", "us.east")
    values = {**REQUEST, "partitionKeys": KEYS, "filter": unequal}
    return [
        *filled(),
        step("get_num_partitions_by_filter", {**ARGS, "filter": many}, {"returns": len(REGIONS)}),
        step("get_num_partitions_by_filter", {**ARGS, "filter": "(date) not in (6)"}, {"returns": 0}),
        step(
            "get_partitions_by_filter",
            {**ARGS, "filter": "6 = date", "max_parts": 2},
            # Hive sorts by the name, in which a plus comes before a slash.
            {"returns": rows("a+b", "a")},
        ),
        step(
            "get_part_specs_by_filter",
            {**ARGS, "filter": unequal},
            {"returns": [{"partitionList": {"partitions": rows(*others)}}]},
        ),
        step(
            "get_partition_values",
            {"request": values},
            {"returns": {"partitionValues": [{"row": [region, "06"]} for region in others]}},
        ),
        step(
            "get_partitions_by_filter_req",
            {"req": {**REQUEST, "filter": unequal}},
            {"returns": rows(*others)},
        )
        | HIVE_4,
        projection("BY_EXPR", ["`date` = 6", "region = 'a'"], "a"),
        projection("BY_VALUES", ["us_east", ""], "us_east"),
        projection("BY_VALUES", ["us_eas_", ""]),
    ]


def exchanges() -> list[Step]:
    tables = {"source_db": "${db}", "source_table_name": "t", "dest_db": "${db}", "dest_table_name": "u"}
    return [
        *filled(),
        step("create_table", {"tbl": table("u")}),
        step(
            "exchange_partitions",
            {"partitionSpecs": {"region": "us_east"}, **tables},
            {"throws": "MetaException"},
        ),
        step(
            "exchange_partitions",
            {"partitionSpecs": {"region": "us-east"}, **tables},
            {"returns": rows("us-east")},
        ),
    ]


def renames() -> list[Step]:
    """The database is made by Hive 4's client, so it is like one from before the bridge."""
    home = "${warehouse}/${db}_own"
    database = {"databaseName": "${db}", "locationUri": home, "catalogName": "${catalog}"}
    pinned = {"name": "${db}", "locationUri": home, "managedLocationUri": home}
    renamed = table("u", sd={**STORAGE, "location": f"{home}/t"})
    rename = {"dbname": "${db}", "tbl_name": "t", "new_tbl": renamed}
    return [
        step("create_database_req", {"createDatabaseRequest": database}) | HIVE_4,
        step("create_table", {"tbl": table("t")}),
        step("alter_table", rename, {"throws": "MetaException"}),
        step("alter_database", {"dbname": "${db}", "db": pinned}) | HIVE_4,
        step("alter_table", rename),
        step(
            "get_table", {"dbname": "${db}", "tbl_name": "u"}, {"returns": {"sd": {"location": f"{home}/u"}}}
        ),
    ]


SCENARIOS = {"specs": specs, "filters": filters, "exchanges": exchanges, "renames": renames}


@pytest.fixture(scope="module")
def server() -> Iterator[Hive]:
    # Derby cannot compile the longest filter once it is rewritten, as the bridge's manual says.
    with hive("4.2.0", backend="postgres") as running:
        yield running


@pytest.mark.parametrize("name", SCENARIOS)
def test_passes_only_through_the_bridge(compat: Compat, server: Hive, tmp_path: Path, name: str) -> None:
    (tmp_path / f"{name}.yaml").write_text(json.dumps({"client": "hive-3.1", "steps": SCENARIOS[name]()}))
    for options, code in (((), 0), (("--mend", "get-table-removed"), 1)):
        with compat.listening("bridge", "--target", server.target, *options) as bridge:
            outcome = compat("run", "--scenarios", tmp_path, "--target", bridge)
        assert outcome.code == code, str(outcome)

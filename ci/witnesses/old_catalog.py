"""A catalog as Hive 3.1 can hold it, with work for each change of `compat fix`, and a way to read it all."""

import json
from collections.abc import Iterator
from copy import deepcopy

from lab.server import Hive
from witnesses.client import EXTERNAL, PURGED, Struct, add_partition, connect, folder, make, new_table, write

PLAIN_SERDE = "org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe"
CONTRIB_SERDE = "org.apache.hadoop.hive.contrib.serde2.MultiDelimitSerDe"
ORC = "org.apache.hadoop.hive.ql.io.orc.Orc"
HOUSEKEPT = {"discover.partitions": "true", "partition.retention.period": "3650d"}
ICEBERG = {**PURGED, "table_type": "ICEBERG", "metadata_location": "file:/metadata/1.json"}
# Its 256th character is the first half of a pair.
LONG_COMMENT = 'a "b"' + "c" * 250 + "🐝 and more"


def create(client: Struct, name: str, parameters: dict[str, str], **traits: Struct) -> Struct:
    """With a file that the statistics do not count, so that it shows if Hive counts again."""
    database, name = name.split(".")
    table = new_table(database, name, parameters, key=traits.get("key"))
    table.owner = "ana"
    table.sd.inputFormat, table.sd.outputFormat = f"{ORC}InputFormat", f"{ORC}OutputFormat"
    table.sd.serdeInfo.serializationLib = traits.get("serde", PLAIN_SERDE)
    table.sd.serdeInfo.parameters = traits.get("serde_parameters", {})
    table.sd.cols[0].comment = traits.get("comment")
    table.tableType = traits.get("kind", table.tableType)
    table.viewOriginalText = table.viewExpandedText = traits.get("view_text")
    client.create_table(table)
    for value in traits.get("values", ()):
        write(folder(add_partition(client, deepcopy(table), value).sd.location))
    if not table.partitionKeys:
        write(folder(client.get_database(database).locationUri) / name)
        data = make("ColumnStatisticsData", longStats=make("LongColumnStatsData", numNulls=0, numDVs=2))
        about = make("ColumnStatisticsDesc", isTblLevel=True, dbName=database, tableName=name)
        column = make("ColumnStatisticsObj", colName="id", colType="int", statsData=data)
        client.update_table_column_statistics(make("ColumnStatistics", statsDesc=about, statsObj=[column]))
    return table


def fill(server: Hive) -> None:
    schema = json.dumps(
        {"type": "struct", "fields": [{"name": "id", "metadata": {"comment": LONG_COMMENT}}]},
        separators=(",", ":"),
        ensure_ascii=False,
    )
    in_parts = {"numParts": "2", "part.0": schema[:200], "part.1": schema[200:]}
    with connect(server.target) as client:
        for name, owner, location in [
            ("sales", "ana", None),
            ("nobodys", None, None),
            ("inside", "ana", f"{server.warehouse}/teams/inside"),
            ("outside", "ana", f"file:{server.state}/outside"),
        ]:
            client.create_database(make("Database", name=name, ownerName=owner, locationUri=location))
        create(client, "inside.managed", {})
        create(client, "sales.plain", EXTERNAL, key="day", values=["mon"])
        create(client, "sales.purged", PURGED)
        create(client, "sales.lake", ICEBERG)
        create(client, "sales.kept", {**PURGED, **HOUSEKEPT}, key="day", values=["mon"])
        create(client, "sales.acid", {"transactional": "true", **HOUSEKEPT}, key="day")
        create(client, "sales.delimited", EXTERNAL, key="day", values=["a/b", "c d"], serde=CONTRIB_SERDE)
        create(client, "sales.lists", EXTERNAL, serde_parameters={"collection.delim": ","})
        create(client, "sales.untyped", {}, kind=None)
        create(client, "sales.untyped_purged", PURGED, kind=None)
        create(client, "sales.untyped_from_go", {}, kind=None, view_text="")
        create(client, "sales.untyped_view", {"presto_view": "true"}, kind=None, view_text="select 1")
        spark = {f"spark.sql.sources.schema.{key}": value for key, value in in_parts.items()}
        create(client, "sales.wordy", {**EXTERNAL, **spark}, comment=LONG_COMMENT)
        create(client, "sales.wordy_with_key", EXTERNAL, comment=LONG_COMMENT)
        key = {"table_db": "sales", "table_name": "wordy_with_key", "column_name": "id", "key_seq": 1}
        columns = [make("SQLPrimaryKey", **key, pk_name="by_id")]
        client.add_primary_key(make("AddPrimaryKeyRequest", primaryKeyCols=columns))


def _fields(path: str, value: Struct) -> Iterator[tuple[str, object]]:
    if hasattr(value, "thrift_spec"):
        for name, inner in vars(value).items():
            yield from _fields(f"{path}.{name}".removeprefix("."), inner)
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from _fields(f"{path}[{key}]", inner)
    elif isinstance(value, list):
        for position, inner in enumerate(value):
            yield from _fields(f"{path}[{getattr(inner, 'name', position)}]", inner)
    elif value is not None:
        yield path, value


def content(server: Hive) -> dict[tuple[str, str], object]:
    """By object and field, all that the catalog and the folders hold. It needs PostgreSQL.

    What the server would make up or hide comes from its backing database.
    """
    found: dict[tuple[str, str], object] = {}

    def add(name: str, value: Struct, path: str = "") -> None:
        found.update({(name, field): inner for field, inner in _fields(path, value)})

    capabilities = make("ClientCapabilities", values=[2])
    with connect(server.target) as client:
        for database in client.get_all_databases():
            add(database, client.get_database(database))
            for name in client.get_all_tables(database):
                names = {"dbName": database, "tblName": name}
                table = client.get_table_req(
                    make("GetTableRequest", **names, capabilities=capabilities)
                ).table
                add(f"{database}.{name}", table)
                request = make("TableStatsRequest", **names, colNames=["id"])
                add(f"{database}.{name}", client.get_table_statistics_req(request), "statistics")
                request = make("PrimaryKeysRequest", db_name=database, tbl_name=name)
                add(f"{database}.{name}", client.get_primary_keys(request), "keys")
                for partition in client.get_partitions(database, name, -1):
                    add(f"{database}.{name}/{partition.values[0]}", partition)
        add("", client.show_locks(make("ShowLocksRequest", dbname="sales")))
    query = """SELECT json_agg(json_build_array("NAME", "TBL_NAME", to_json(d), to_json(t)))
        FROM "DBS" d LEFT JOIN "TBLS" t ON d."DB_ID" = t."DB_ID";"""
    rows = json.loads(
        str(server.backing.run_script(f"\\pset tuples_only\n\\pset format unaligned\n{query}")).splitlines()[
            -1
        ]
    )
    for database, name, of_database, of_table in rows:
        found[database, "ownerType"] = of_database["OWNER_TYPE"]
        found[database, "locationUri"] = of_database["DB_LOCATION_URI"]
        found[database, "managedLocationUri"] = of_database.get("DB_MANAGED_LOCATION_URI")
        for field, column in [
            ("tableType", "TBL_TYPE"),
            ("viewOriginalText", "VIEW_ORIGINAL_TEXT"),
            ("viewExpandedText", "VIEW_EXPANDED_TEXT"),
        ]:
            found[f"{database}.{name}", field] = (of_table or {}).get(column)
    for root in ("warehouse", "outside"):
        found.update({(str(path), "file"): True for path in (server.state / root).rglob("*")})
    return {key: value for key, value in found.items() if value is not None}

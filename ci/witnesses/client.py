"""A metastore client on the Thrift classes that PyIceberg ships, which are generated from Hive 4.0's IDL."""

import importlib
import site
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from engines import iceberg_python

Struct = Any
"""An instance of a generated class."""

EXTERNAL = {"EXTERNAL": "TRUE"}
PURGED = {**EXTERNAL, "external.table.purge": "true"}


@cache
def _module(name: str) -> Struct:
    site.addsitedir(str(next(iceberg_python.python().parents[1].glob("lib/*/site-packages"))))
    return importlib.import_module(name)


def make(struct: str, **fields: object) -> Struct:
    return getattr(_module("hive_metastore.ttypes"), struct)(**fields)


def error_class() -> type[Exception]:
    """What every failed call raises."""
    found: type[Exception] = _module("thrift.Thrift").TException
    return found


@contextmanager
def connect(target: str) -> Iterator[Struct]:
    host, port = target.split(":")
    socket = _module("thrift.transport.TSocket").TSocket(host, int(port))
    socket.setTimeout(300_000)
    transport = _module("thrift.transport.TTransport").TBufferedTransport(socket)
    transport.open()
    try:
        protocol = _module("thrift.protocol.TBinaryProtocol").TBinaryProtocol(transport)
        yield _module("hive_metastore.ThriftHiveMetastore").Client(protocol)
    finally:
        transport.close()


def new_table(
    database: str,
    name: str,
    parameters: Mapping[str, str] | None = None,
    *,
    location: str | None = None,
    spark_path: str | None = None,
    key: str | None = None,
) -> Struct:
    serde = make("SerDeInfo", parameters={"path": spark_path} if spark_path else {})
    columns = [make("FieldSchema", name="id", type="int")]
    return make(
        "Table",
        dbName=database,
        tableName=name,
        tableType="EXTERNAL_TABLE" if "EXTERNAL" in (parameters or {}) else "MANAGED_TABLE",
        parameters=dict(parameters or {}),
        partitionKeys=[make("FieldSchema", name=key, type="string")] if key else [],
        sd=make("StorageDescriptor", cols=columns, location=location, serdeInfo=serde),
    )


def add_partition(client: Struct, table: Struct, value: str) -> Struct:
    storage = make("StorageDescriptor", cols=table.sd.cols, serdeInfo=table.sd.serdeInfo)
    names = {"dbName": table.dbName, "tableName": table.tableName}
    return client.add_partition(make("Partition", **names, values=[value], sd=storage, parameters={}))


def get_table(client: Struct, database: str, name: str) -> Struct:
    return client.get_table_req(make("GetTableRequest", dbName=database, tblName=name)).table


def folder(location: str) -> Path:
    return Path(location.removeprefix("file:"))


def data_folder(table: Struct) -> Path:
    """Where the table's client looks for its files."""
    return folder(table.sd.serdeInfo.parameters.get("path") or table.sd.location)


def write(place: Path, name: str = "rows") -> Path:
    place.mkdir(parents=True, exist_ok=True)
    (place / name).write_text(name)
    return place / name


def listed_by_every_generation(client: Struct, database: str) -> list[str]:
    """Lists and reads a database in each way that a client has, and fails unless all agree."""
    names: list[str] = sorted(client.get_all_tables(database))
    # Clients name the catalog from Hive 3 on.
    for spelt in (database, f"@hive#{database}"):
        kinds = ("MANAGED_TABLE", "EXTERNAL_TABLE", "VIRTUAL_VIEW")
        assert sorted(n for kind in kinds for n in client.get_tables_by_type(spelt, "*", kind)) == names
        assert sorted(meta.tableName for meta in client.get_table_meta(spelt, "*", [])) == names
        assert sorted(client.get_tables(spelt, "*")) == names
        for name in names:
            if get_table(client, database, name).partitionKeys:
                partitions = client.get_partitions(spelt, name, -1)
                assert len(partitions) == len(client.get_partition_names(spelt, name, -1))
    if names:
        request = make("GetTablesRequest", dbName=database, tblNames=names)
        tables = client.get_table_objects_by_name_req(request).tables
        assert sorted(table.tableName for table in tables) == names
    return names

"""fill_catalog.py ACTION TARGET WAREHOUSE, in PyIceberg's environment, which has Hive's Thrift classes."""

import itertools
import sys
import time
from copy import deepcopy
from typing import Any

from hive_metastore import ThriftHiveMetastore, ttypes
from thrift.protocol.TBinaryProtocol import TBinaryProtocol
from thrift.transport.TSocket import TSocket
from thrift.transport.TTransport import TBufferedTransport

PLAIN_SERDE = "org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe"
CONTRIB_SERDE = "org.apache.hadoop.hive.contrib.serde2.MultiDelimitSerDe"
ORC = "org.apache.hadoop.hive.ql.io.orc.Orc"


class Catalog:
    def __init__(self, target: str, warehouse: str) -> None:
        host, port = target.split(":")
        transport = TBufferedTransport(TSocket(host, int(port)))
        transport.open()
        self.client = ThriftHiveMetastore.Client(TBinaryProtocol(transport))
        self.warehouse = warehouse

    def table(self, name: str, keys: str = "", *values: str, **traits: Any) -> None:  # noqa: ANN401
        database, name = name.split(".")
        kind = traits.get("kind", "EXTERNAL_TABLE")
        parameters = {"EXTERNAL": "TRUE"} if kind == "EXTERNAL_TABLE" else {}
        # Hive 4 hides the serde parameters of a transactional table, which is not meant as a hazard here.
        delimiters = {} if "transactional" in traits.get("parameters", {}) else {"field.delim": ","}
        storage = ttypes.StorageDescriptor(
            cols=[ttypes.FieldSchema("id", "bigint"), ttypes.FieldSchema("at", "timestamp")],
            inputFormat=f"{ORC}InputFormat",
            outputFormat=f"{ORC}OutputFormat",
            serdeInfo=ttypes.SerDeInfo(
                serializationLib=traits.get("serde", PLAIN_SERDE), parameters=delimiters
            ),
        )
        table = ttypes.Table(name, database, "ana", sd=storage, tableType=kind)
        table.partitionKeys = [ttypes.FieldSchema(*key.split()) for key in keys.split(",") if key]
        table.parameters = parameters | traits.get("parameters", {})
        table.viewOriginalText = table.viewExpandedText = "select 1" if kind == "VIRTUAL_VIEW" else None
        self.client.create_table(table)
        for value in values:
            self.client.add_partition(
                ttypes.Partition(value.split("/"), database, name, sd=deepcopy(storage))
            )

    def analyse(self, name: str, column: str, kind: str, partition: str | None = None) -> None:
        data = ttypes.ColumnStatisticsData(longStats=ttypes.LongColumnStatsData(1, 9, 0, 2))
        about = ttypes.ColumnStatisticsDesc(not partition, *name.split("."), partition)
        statistics = ttypes.ColumnStatistics(about, [ttypes.ColumnStatisticsObj(column, kind, data)])
        if partition:
            self.client.update_partition_column_statistics(statistics)
        else:
            self.client.update_table_column_statistics(statistics)

    def fill(self) -> None:
        """Each hazard of an upgrade to Hive 4, and a harmless twin of it."""
        self.client.create_database(ttypes.Database("sales", ownerName="ana"))
        self.client.create_database(ttypes.Database("legacy", locationUri=f"{self.warehouse}/teams/legacy"))
        self.table("sales.regions", "region string", "us_east", "us-east")
        self.table("sales.regions_twin", "region string", "us_east", "us-west")
        self.table("sales.shifts", "site string, shift string", "a/b_c", "a/b-c")
        # No table has text as its third value. With some query plans, Hive would cast that to a number too,
        # and fail each filter on the month: integer-filter-without-direct-sql.
        by_month = "site string, shift string, month int"
        self.table("sales.months", by_month, "a/b/06", "a/b/7")
        self.table("sales.months_twin", by_month, "a/b/6", "a/b/7")
        self.table("sales.days", "date string", "mon")
        self.table("sales.days_twin", "day string", "mon")
        for name, column, kind in [("stamped", "at", "timestamp"), ("stamped_twin", "id", "bigint")]:
            self.table(f"sales.{name}")
            self.analyse(f"sales.{name}", column, kind)
        self.table("sales.managed", kind="MANAGED_TABLE")
        self.table("legacy.managed", kind="MANAGED_TABLE")
        self.table("legacy.managed_twin")
        self.table("sales.purged", parameters={"external.table.purge": "true"})
        self.table("sales.purged_twin", parameters={"external.table.purge": "false"})
        self.table("sales.acid", kind="MANAGED_TABLE", parameters={"transactional": "true"})
        self.table("sales.delimited", "day string", "mon", serde=CONTRIB_SERDE)
        self.rename_analysed()
        self.table("sales.view_twin", kind="VIRTUAL_VIEW")
        key = ttypes.SQLPrimaryKey("sales", "days_twin", "id", 1, "by_id", False, False, True)
        self.client.add_primary_key(ttypes.AddPrimaryKeyRequest([key]))
        self.client.create_function(ttypes.Function("twin", "sales", "a.Twin", "ana", 1, 0, 1, []))

    def fill_tiers(self) -> None:
        self.client.create_database(ttypes.Database("tiers"))
        for number in range(3):
            self.table(f"tiers.plain_{number}")
            for tier in ("gold", "iron"):
                self.table(f"tiers.{tier}_{number}", parameters={"tier": tier})

    def rename_analysed(self) -> None:
        """Hive 3.1 loses the statistics of the partition, and Hive 4 finds them again."""
        self.table("sales.old_name", "day string", "mon")
        self.analyse("sales.old_name", "id", "bigint")
        self.analyse("sales.old_name", "id", "bigint", "day=mon")
        table = self.client.get_table("sales", "old_name")
        table.tableName = "renamed_twin"
        self.client.alter_table("sales", "old_name", table)

    def churn(self) -> None:
        """Creates and drops tables until it is ended."""
        for number in itertools.count():
            self.table(f"sales.passing_{number}", "day string", "mon")
            print(number, flush=True)
            time.sleep(0.05)
            self.client.drop_table("sales", f"passing_{number}", True)


if __name__ == "__main__":
    action, target, warehouse = sys.argv[1:]
    getattr(Catalog(target, warehouse), action)()

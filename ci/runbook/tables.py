"""Tables that real Spark and PyIceberg write before an upgrade, and work on before or after it."""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from engines import iceberg_python
from engines.sql import Shell
from lab.cache import REPOSITORY
from lab.java import run_tool
from lab.server import Hive

ICEBERG_JOB = REPOSITORY / "ci" / "live" / "jobs" / "iceberg_lake.py"
EXTERNAL = "STORED AS textfile LOCATION '{at}'"
MANAGED = "(id INT) USING parquet"
BY_REGION = f"(id INT) PARTITIONED BY (region STRING) {EXTERNAL}"
REGIONS = "(1, 'us_east'), (2, 'us-east'), (3, 'eu')"
EXPIRING = "'discover.partitions' = 'true', 'partition.retention.period' = '1s'"

# By name: the definition, the rows, and a statement of its own. `{at}` stands for a folder of its own.
TABLES = {
    "sales.managed": (MANAGED, "(1)", "ANALYZE TABLE {name} COMPUTE STATISTICS"),
    "inside.managed": (MANAGED, "(1)", "INSERT OVERWRITE {name} VALUES (2)"),
    "outside.managed": (MANAGED, "(1)", "INSERT OVERWRITE {name} VALUES (2)"),
    "sales.regions": (BY_REGION, REGIONS, "ALTER TABLE {name} DROP PARTITION (region = 'us_east')"),
    "sales.expiring": (
        f"{BY_REGION} TBLPROPERTIES ({EXPIRING})",
        REGIONS,
        "SELECT * FROM {name} WHERE region LIKE 'us%'",
    ),
    "sales.purged": (
        f"(id INT) {EXTERNAL} TBLPROPERTIES ('external.table.purge' = 'true')",
        "(1)",
        "ALTER TABLE {name} SET TBLPROPERTIES ('a' = 'b')",
    ),
    "sales.wordy": (f"(id INT COMMENT '{'c' * 300}') {EXTERNAL}", "(1)", "DESCRIBE {name}"),
}


@dataclass(frozen=True)
class Tables:
    """One copy of them. The names of its databases and folders start with `copy`."""

    copy: str
    server: Hive
    target: str
    spark: Shell
    has_iceberg: bool

    def sql(self, statement: str) -> object:
        answer = self.spark.ask({"sql": statement})
        return "fails" if answer.error else sorted(answer.rows)

    def iceberg(self, action: str) -> str:
        arguments = [action, self.target, self.server.warehouse, f"{self.copy}_lake"]
        return run_tool([iceberg_python.python(), ICEBERG_JOB, *arguments])

    def creation(self, name: str) -> list[str]:
        definition, rows, _ = TABLES[name]
        definition = definition.format(at=f"{self.server.warehouse}/{self.copy}_files/{name}")
        return [
            f"CREATE TABLE {self.copy}_{name} {definition}",
            f"INSERT INTO {self.copy}_{name} VALUES {rows}",
        ]

    def fill(self) -> None:
        warehouse, copy = self.server.warehouse, self.copy
        for statement in [
            f"CREATE DATABASE {copy}_sales",
            f"CREATE DATABASE {copy}_inside LOCATION '{warehouse}/{copy}_teams/inside'",
            f"CREATE DATABASE {copy}_outside LOCATION 'file:{self.server.state}/elsewhere/{copy}_home'",
            *(statement for name in TABLES for statement in self.creation(name)),
            # It lies where Hive 4 takes the other database's managed tables to be.
            f"CREATE TABLE {copy}_sales.lodger {MANAGED} LOCATION '{warehouse}/{copy}_outside.db/t'",
            f"INSERT INTO {copy}_sales.lodger VALUES (1)",
        ]:
            assert self.sql(statement) != "fails", statement
        if self.has_iceberg:
            self.iceberg("fill")

    def files(self) -> Counter[str]:
        """How many data files each folder has."""
        files = (file for root in ("warehouse", "elsewhere") for file in self._data_files(root))
        return Counter(str(file.parent).replace(f"{self.copy}_", "") for file in files)

    def _data_files(self, root: str) -> list[Path]:
        folder = self.server.state / root
        return [*folder.glob(f"{self.copy}_*/**/part-*"), *folder.glob(f"{self.copy}_*/**/0*.parquet")]

    def observed(self, statement: str) -> object:
        """Its rows or its failure, and the files that came and went."""
        before = self.files()
        answer = self.sql(statement)
        after = self.files()
        return answer, dict(after - before), dict(before - after)

    def work(self) -> dict[str, object]:
        """What was observed of each table and database."""
        done: dict[str, object] = {"files at the start": self.files()}
        if self.has_iceberg:
            lake = json.loads(self.iceberg("work"))
            done |= {f"lake.{name}".strip("."): outcomes for name, outcomes in lake.items()}
        for name, (definition, _, own) in TABLES.items():
            full = f"{self.copy}_{name}"
            renaming = [f"ALTER TABLE {full} RENAME TO {full}_2", f"SELECT * FROM {full}_2"]
            statements = [own.format(name=full), f"ALTER TABLE {full} ADD COLUMNS (note STRING)", *renaming]
            statements.append(f"DROP TABLE {full}_2")
            if definition == MANAGED:
                statements += [*self.creation(name), *renaming, f"TRUNCATE TABLE {full}_2"]
            done[name] = [self.observed(statement) for statement in statements]
        statements = [f"DROP DATABASE {self.copy}_outside CASCADE", f"SELECT * FROM {self.copy}_sales.lodger"]
        return done | {"outside": [self.observed(statement) for statement in statements]}

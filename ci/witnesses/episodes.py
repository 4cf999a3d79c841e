"""Generated work on two databases, done as an engine would: it reads, changes and sends back an object."""

import random
from collections.abc import Container
from dataclasses import dataclass, field
from pathlib import Path

from witnesses import client as hms
from witnesses.client import Struct

HOMES = ("usual", "usual", "in the warehouse", "outside")
KINDS = ("managed", "spark", "partitioned", "placed", "external", "purged", "purged partitions", "untyped")
CHANGES = (
    "rename",
    "rename",
    "rename",
    "drop",
    "drop partition",
    "relocate",
    "make external",
    "move database",
)
NAMES = ("a", "b", "c", "daily-orders")
REGIONS = ("us_east", "us-east", "a+b")


@dataclass(frozen=True)
class Step:
    action: str
    database: int
    table: str = ""
    detail: str = ""
    other_database: int = 0
    is_direct: bool = False
    """It goes past the bridge, like what was done before the upgrade or by Hive 4's own client."""


@dataclass(frozen=True)
class Outcome:
    error: str | None
    files: set[str]
    """All that exist after the step."""
    rows: set[str]
    """Each file that a client finds, with its table."""


def generate(seed: int) -> list[Step]:
    """The steps mostly name tables that should exist by then."""
    pick = random.Random(seed)
    steps = [
        Step("create database", n, "", pick.choice(HOMES), is_direct=pick.random() < 0.4) for n in (0, 1)
    ]
    steps.append(Step("create bystander", 1))
    tables: dict[tuple[int, str], bool] = {}
    for _ in range(11):
        new = (pick.randrange(2), pick.choice(NAMES))
        if len(tables) < 2 or pick.random() < 0.3:
            is_direct = tables.setdefault(new, pick.random() < 0.2)
            steps.append(Step("create table", *new, pick.choice(KINDS), is_direct=is_direct))
            continue
        old, action = pick.choice(list(tables)), pick.choice(CHANGES)
        # Hive 4 reports a table that a direct client made as external already, so nobody would ask for that.
        if action == "make external" and tables[old]:
            continue
        steps.append(Step(action, *old, new[1], new[0]))
        if action == "rename" and new not in tables:
            tables[new] = tables.pop(old)
        elif action == "drop":
            del tables[old]
    return [*steps, Step("drop database", 0)]


@dataclass
class Episode:
    """One seed's steps on one server, whose warehouse and `outside` are folders of this machine."""

    name: str
    warehouse: str
    outside: Path
    bridged: Struct
    direct: Struct
    outcomes: dict[int, Outcome] = field(default_factory=dict)

    def play(self, steps: list[Step], skipped: Container[int] = ()) -> dict[int, Outcome]:
        for number, step in enumerate(steps):
            if number not in skipped:
                error = None
                try:
                    self._take(step, number, self.direct if step.is_direct else self.bridged)
                except hms.error_class() as failure:
                    error = f"{type(failure).__name__}: {getattr(failure, 'message', '')}"
                self.outcomes[number] = Outcome(error, self._files(), self._rows())
        return self.outcomes

    def _database(self, number: int) -> str:
        return f"{self.name}_{number}"

    def _place(self, name: object) -> str:
        return f"file:{self.outside}/{self.name}_{name}"

    def _take(self, step: Step, number: int, client: Struct) -> None:
        database = self._database(step.database)
        match step.action:
            case "create database":
                homes = {
                    "outside": self._place(database),
                    "in the warehouse": f"{self.warehouse}/{database}_own",
                }
                owned = {"ownerName": "ana", "parameters": {}}
                client.create_database(
                    hms.make("Database", name=database, locationUri=homes.get(step.detail), **owned)
                )
            case "create bystander":
                location = f"{self.warehouse}/{self._database(0)}.db/bystander"
                client.create_table(hms.new_table(database, "bystander", hms.EXTERNAL, location=location))
                hms.write(hms.folder(location), "bystander")
            case "create table":
                self._create(step, number, client)
            case "move database":
                moved = client.get_database(database)
                moved.locationUri = self._place(f"moved{number}")
                client.alter_database(database, moved)
            case "drop database":
                client.drop_database(database, True, True)
            case "drop":
                client.drop_table(database, step.table, True)
            case "drop partition":
                if hms.get_table(client, database, step.table).partitionKeys:
                    spec = [REGIONS[number % len(REGIONS)]]
                    for found in client.get_partitions_ps(database, step.table, spec, -1):
                        client.drop_partition(database, step.table, found.values, True)
            case _:
                self._alter(step, number, client)

    def _create(self, step: Step, number: int, client: Struct) -> None:
        database, kind = self._database(step.database), step.detail
        parameters = hms.PURGED if "purged" in kind else hms.EXTERNAL if kind == "external" else {}
        location = self._place(number) if parameters or kind == "placed" else None
        path = f"{client.get_database(database).locationUri}/{step.table}" if kind == "spark" else None
        # Spark takes only plain names.
        path = path if step.table.isalpha() else None
        key = "region" if "partition" in kind else None
        table = hms.new_table(database, step.table, parameters, location=location, spark_path=path, key=key)
        if kind == "untyped" and not step.is_direct and client is not self.direct:
            table.tableType = None
        client.create_table(table)
        table = hms.get_table(client, database, step.table)
        for region in REGIONS if key else ():
            hms.write(hms.folder(hms.add_partition(client, table, region).sd.location), f"{number}-{region}")
        if not key:
            hms.write(hms.data_folder(table), str(number))

    def _alter(self, step: Step, number: int, client: Struct) -> None:
        database = self._database(step.database)
        table = hms.get_table(client, database, step.table)
        serde = table.sd.serdeInfo.parameters
        if step.action == "rename":
            table.dbName, table.tableName = self._database(step.other_database), step.detail
            if "path" in serde and table.tableType == "MANAGED_TABLE":
                serde["path"] = f"{client.get_database(table.dbName).locationUri}/{table.tableName}"
        elif step.action == "relocate":
            table.sd.location = self._place(f"relocated{number}")
            serde.update({"path": table.sd.location} if "path" in serde else {})
        else:
            table.tableType = "EXTERNAL_TABLE"
            table.parameters |= hms.PURGED
        client.alter_table(database, step.table, table)

    def _files(self) -> set[str]:
        tops = [
            top for root in (hms.folder(self.warehouse), self.outside) for top in root.glob(f"{self.name}_*")
        ]
        return {file.name for top in tops for file in top.rglob("*") if file.is_file()}

    def _rows(self) -> set[str]:
        rows = set()
        for meta in self.direct.get_table_meta(f"{self.name}_*", "*", []):
            table = hms.get_table(self.direct, meta.dbName, meta.tableName)
            folders = [hms.data_folder(table)]
            if table.partitionKeys:
                partitions = self.direct.get_partitions(meta.dbName, meta.tableName, -1)
                folders = [hms.folder(partition.sd.location) for partition in partitions]
            name = f"{meta.dbName.removeprefix(self.name)}.{meta.tableName}"
            rows |= {f"{name}: {file.name}" for one in folders for file in one.glob("*") if file.is_file()}
        return rows

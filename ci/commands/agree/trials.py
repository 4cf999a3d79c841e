"""Runs a real engine's workload and then its suite on one server, and keeps what each found."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

from commands.agree.setups import Setup
from engines import flink, spark, trino
from engines.job import Job, Runner
from engines.registry import ENGINES
from engines.sql import Shell
from lab.cache import LabError
from lab.compat import Compat
from witnesses.client import connect, make

SHELLS: dict[str, Callable[[], AbstractContextManager[Shell]]] = {
    "spark-3.5": partial(spark.start, spark.VERSION_3),
    "spark-4": partial(spark.start, spark.VERSION_4),
    "spark-3.5-hive-3.1": partial(spark.start, spark.VERSION_3, with_hive_3=True),
    "trino": trino.start,
    "flink": flink.start,
}

# Trino ends the folder of an Iceberg table with one.
_RANDOM_SUFFIX = re.compile(r"-[0-9a-f]{32}\b")


@dataclass(frozen=True)
class Observation:
    """How one statement ended."""

    sql: str
    rows: list[str]
    """Sorted. Of a description, which also has times and paths, only the parts that the script asks for."""
    error: str | None
    fault: str | None
    """How the answer differs from the one that the script expects."""
    files: dict[str, int]
    """The number of data files in each of the topic's folders afterwards."""


@dataclass(frozen=True)
class Trial:
    topics: dict[str, list[Observation]]
    report: dict[str, Any]
    """From `compat run --format json`."""


def trial(compat: Compat, client: str, setup: Setup, kept: Path) -> Trial:
    """From a fresh server, unless the folder `kept` already has it."""
    file = kept / f"{client} on {setup.name}.json"
    if not file.exists():
        file.write_text(json.dumps(asdict(_run(compat, client, setup)), indent=1, ensure_ascii=False))
    saved = json.loads(file.read_text())
    topics = {
        topic: [Observation(**seen) for seen in all_seen] for topic, all_seen in saved["topics"].items()
    }
    return Trial(topics, saved["report"])


def _run(compat: Compat, client: str, setup: Setup) -> Trial:
    with setup.start(compat) as (target, warehouse):
        # What one topic leaves behind must not reach the next.
        jobs = [
            Job(topic, target, warehouse, database=f"{topic.replace('-', '_')}_db", upgrade=keep_managed)
            for topic in ENGINES[client].topics
        ]
        if client in SHELLS:
            with SHELLS[client]() as shell:
                topics = {job.topic: list(_observe(shell, job, setup.client_settings)) for job in jobs}
        else:
            with ENGINES[client].start() as run:
                topics = {job.topic: [_observe_program(run, job)] for job in jobs}
        outcome = compat("run", "--client", client, "--target", target, "--format", "json")
    if outcome.code not in (0, 1):
        raise LabError(f"{client} on {setup.name} got no verdict: {outcome.stderr}")
    return Trial(topics, outcome.json)


def keep_managed(job: Job) -> None:
    """Hive 4 makes a new table external. One that has been through the upgrade is still managed."""
    with connect(job.target) as client:
        for name in client.get_all_tables(job.database):
            table = client.get_table_req(make("GetTableRequest", dbName=job.database, tblName=name)).table
            if table.parameters.pop("TRANSLATED_TO_EXTERNAL", None):
                del table.parameters["EXTERNAL"], table.parameters["external.table.purge"]
                table.tableType = "MANAGED_TABLE"
                client.alter_table(job.database, name, table)


def _observe_program(run: Runner, job: Job) -> Observation:
    """A program checks its own rows, and stops at its first fault."""
    fault = next(iter(run(job)), None)
    return Observation(job.topic, [], fault, fault, _data_files(job))


def _observe(shell: Shell, job: Job, settings: Mapping[str, str]) -> Iterator[Observation]:
    for statement, answer in shell.answers(job, settings):
        found = [text for text in statement.fragments if any(text in row for row in answer.rows)]
        yield Observation(
            statement.sql.replace(job.database, Job.database),
            sorted(found if statement.fragments else answer.rows),
            answer.error,
            statement.fault(answer),
            _data_files(job),
        )


def _data_files(job: Job) -> dict[str, int]:
    warehouse = Path(job.warehouse.removeprefix("file:"))
    paths = (
        path.relative_to(warehouse) for path in warehouse.glob(f"{job.database}*/**/*") if path.is_file()
    )
    visible = (path for path in paths if not any(part.startswith((".", "_")) for part in path.parts))
    return dict(Counter(_RANDOM_SUFFIX.sub("", str(path.parent)) for path in visible))

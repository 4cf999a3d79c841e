"""Runs a real engine's workload and then its suite on one server, and keeps what each found."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

from agreement.setups import Setup
from engines import spark, trino
from engines.job import Job
from engines.registry import ENGINES
from engines.sql import Shell
from lab.cache import LabError
from lab.compat import Compat

SHELLS: dict[str, Callable[[], AbstractContextManager[Shell]]] = {
    "spark-3.5": partial(spark.start, spark.VERSION_3),
    "spark-4": partial(spark.start, spark.VERSION_4),
    "trino": trino.start,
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
        with SHELLS[client]() as shell:
            topics = {
                topic: list(_observe(shell, topic, target, warehouse)) for topic in ENGINES[client].topics
            }
        outcome = compat("run", "--client", client, "--target", target, "--format", "json")
    if outcome.code not in (0, 1):
        raise LabError(f"{client} on {setup.name} got no verdict: {outcome.stderr}")
    return Trial(topics, outcome.json)


def _observe(shell: Shell, topic: str, target: str, warehouse: str) -> Iterator[Observation]:
    # What one topic leaves behind must not reach the next.
    database = f"{topic.replace('-', '_')}_db"
    for statement, answer in shell.answers(Job(topic, target, warehouse, database=database)):
        found = [text for text in statement.fragments if any(text in row for row in answer.rows)]
        yield Observation(
            statement.sql.replace(database, Job.database),
            sorted(found if statement.fragments else answer.rows),
            answer.error,
            statement.fault(answer),
            _data_files(Path(warehouse.removeprefix("file:")), database),
        )


def _data_files(warehouse: Path, database: str) -> dict[str, int]:
    paths = (path.relative_to(warehouse) for path in warehouse.glob(f"{database}*/**/*") if path.is_file())
    visible = (path for path in paths if not any(part.startswith((".", "_")) for part in path.parts))
    return dict(Counter(_RANDOM_SUFFIX.sub("", str(path.parent)) for path in visible))

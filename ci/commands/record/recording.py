"""Scenarios, from real clients behind `compat record`."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from engines.job import Job
from engines.registry import ENGINES
from lab.cache import REPOSITORY, LabError
from lab.compat import Compat
from lab.drivers import JAVA_CLIENTS, driver
from lab.server import Hive, hive

# Topics whose raw frames are kept, for the offline test that scenarios are lossless.
FRAMES = REPOSITORY / "tests" / "fixtures" / "frames"
TOPICS_WITH_FRAMES = {"tables", "table-formats", "table-statistics", "partition-names", "transactions"}


@dataclass(frozen=True)
class Session:
    """A client that is ready to perform topics."""

    requires: Callable[[str], str]
    # Takes the topic, the server, the recorder's address and the labels file; returns the faults.
    perform: Callable[[str, Hive, str, Path], list[str]]


@dataclass(frozen=True)
class Source:
    client: str
    by: str
    release: str
    topics: tuple[str, ...]
    start: Callable[[], AbstractContextManager[Session]]
    # Hive's own clients follow the event log; engines are recorded on default settings.
    events: bool = False


@contextmanager
def _java_session(client: str) -> Iterator[Session]:
    with driver(client) as java:
        yield Session(
            java.requires, lambda topic, server, via, labels: java.perform(topic, server.target, via, labels)
        )


@contextmanager
def _engine_session(client: str) -> Iterator[Session]:
    with ENGINES[client].start() as run:
        yield Session(
            lambda _: "",
            lambda topic, server, via, labels: run(
                Job(topic, via, server.warehouse, labels, unrecorded_target=server.target)
            ),
        )


SOURCES = [
    *(
        Source(
            name,
            f"hive-metastore {java.version}",
            java.version,
            tuple(java.topics),
            partial(_java_session, name),
            True,
        )
        for name, java in JAVA_CLIENTS.items()
    ),
    *(
        Source(e.client, e.by, e.release, e.topics, partial(_engine_session, e.client))
        for e in ENGINES.values()
    ),
]


def record(source: Source, topics: list[str]) -> None:
    compat = Compat()
    with hive(source.release, events=source.events) as server, source.start() as session:
        for topic in topics:
            print(f"recording {source.client}/{topic}", flush=True)
            _record_topic(compat, source, topic, server, session)


def _record_topic(compat: Compat, source: Source, topic: str, server: Hive, session: Session) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        labels = folder / "labels"
        labels.touch()
        options = {
            "--target": server.target,
            "--client": source.client,
            "--name": topic,
            "--out": name,
            "--by": source.by,
            "--against": f"Hive {source.release}",
            "--labels": str(labels),
            "--frames": str(folder / "frames"),
            "--requires": session.requires(topic),
        }
        with compat.listening(
            "record", *(f"{flag}={value}" for flag, value in options.items() if value)
        ) as recorder:
            faults = session.perform(topic, server, recorder, labels)
        # A recording is void if the client or the server went wrong.
        if faults:
            raise LabError("\n  ".join([f"{source.client}/{topic} went wrong:", *faults]))
        server.check_log()
        _keep(
            folder / source.client / f"{topic}.yaml",
            REPOSITORY / "scenarios" / source.client / f"{topic}.yaml",
        )
        if topic in TOPICS_WITH_FRAMES:
            _keep(folder / "frames", FRAMES / source.client / f"{topic}.bin")


def _keep(made: Path, kept: Path) -> None:
    kept.parent.mkdir(parents=True, exist_ok=True)
    kept.write_bytes(made.read_bytes())

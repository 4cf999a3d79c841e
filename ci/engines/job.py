"""What an engine is asked to do, and the form that every driver takes."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

USER = "rec_user"


@dataclass(frozen=True)
class Job:
    """One topic against one metastore, whose warehouse is a folder of this machine.

    The driver appends each user operation to `labels` before it starts it. A job creates `database`
    and drops it at the end.
    """

    topic: str
    target: str
    warehouse: str
    labels: Path = Path(os.devnull)
    database: str = "rec_db"
    unrecorded_target: str = ""
    """Where the objects that the job finds in place are made, if not at `target`."""
    upgrade: Callable[["Job"], None] = lambda _: None
    """Is called between making those and the job, to leave them as an upgrade would."""


Runner = Callable[[Job], list[str]]
"""Runs a job, and returns one line for each operation that failed or gave a wrong answer."""


@dataclass(frozen=True)
class Engine:
    client: str
    by: str
    release: str
    """The Hive release that its suite is recorded on, and that gives its goldens."""
    topics: tuple[str, ...]
    start: Callable[[], AbstractContextManager[Runner]]


def environment() -> dict[str, str]:
    """The same user, locale and time zone on every machine, so that recordings are alike."""
    return {**os.environ, "HADOOP_USER_NAME": USER, "LOGNAME": USER, "LC_ALL": "C.UTF-8", "TZ": "UTC"}

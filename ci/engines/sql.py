"""SQL scripts with expected answers, and the conversation with an engine that runs them.

A statement ends with `;` at the end of a line. It must succeed, and the lines after it say more:

    -- row: 1|abc      the rows are exactly these, in any order
    -- no rows
    -- has: text       some row contains the text
    -- error: text     it fails with a message that contains the text

`-- set: name=value` is a setting for the script's whole session. `$WAREHOUSE` is the warehouse's URI.
The statements above a line `-- the job starts` make what the job finds in place, and are not recorded.
"""

import json
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from engines.job import Job, environment
from lab.cache import LabError


@dataclass(frozen=True)
class Answer:
    rows: list[str] = field(default_factory=list)
    error: str | None = None


@dataclass
class Statement:
    sql: str
    rows: list[str] | None = None
    fragments: list[str] = field(default_factory=list)
    error: str | None = None

    def fault(self, answer: Answer) -> str | None:
        """How the answer differs from the expected one."""
        if answer.error is not None:
            return None if self.error and self.error in answer.error else f"failed: {answer.error}"
        if self.error:
            return f"succeeded, but should fail with {self.error}"
        if self.rows is not None and sorted(answer.rows) != sorted(self.rows):
            return f"gave {sorted(answer.rows)}, not {sorted(self.rows)}"
        lacking = [text for text in self.fragments if not any(text in row for row in answer.rows)]
        return f"gave {answer.rows}, which lacks {lacking}" if lacking else None


@dataclass
class Script:
    settings: dict[str, str] = field(default_factory=dict)
    in_place: list[Statement] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)


def parse(text: str) -> Script:
    script = Script()
    unfinished: list[str] = []
    for line in filter(None, map(str.strip, text.splitlines())):
        keyword, _, value = line.partition(": ")
        if not line.startswith("--"):
            unfinished.append(line)
            if line.endswith(";"):
                script.statements.append(Statement(" ".join(unfinished).removesuffix(";")))
                unfinished = []
        elif keyword == "-- set":
            name, _, setting = value.partition("=")
            script.settings[name] = setting
        elif keyword == "-- the job starts":
            script.in_place, script.statements = script.statements, []
        elif keyword == "-- row":
            script.statements[-1].rows = [*(script.statements[-1].rows or []), value]
        elif keyword == "-- no rows":
            script.statements[-1].rows = []
        elif keyword == "-- has":
            script.statements[-1].fragments.append(value)
        elif keyword == "-- error":
            script.statements[-1].error = value
    if unfinished:
        raise LabError(f"this statement lacks its `;`: {unfinished[0]}")
    return script


class Shell:
    """An engine's process. It reads one JSON request a line, and prints `rows` or an `error` for each."""

    def __init__(self, process: subprocess.Popen[str], log: Path, scripts: Path) -> None:
        self._process = process
        self._log = log
        self._scripts = scripts

    def __call__(self, job: Job, settings: Mapping[str, str] | None = None) -> list[str]:
        """Runs the job's script, and goes on after a fault."""
        return [
            f"{statement.sql}: {fault}"
            for statement, answer in self.answers(job, settings)
            if (fault := statement.fault(answer))
        ]

    def answers(
        self, job: Job, settings: Mapping[str, str] | None = None
    ) -> Iterator[tuple[Statement, Answer]]:
        """Runs the job's script in a new session, one statement for each item that is taken."""
        text = (self._scripts / f"{job.topic}.sql").read_text()
        script = parse(text.replace("rec_db", job.database))
        session = {**script.settings, **(settings or {})}
        if script.in_place:
            unrecorded = replace(job, target=job.unrecorded_target or job.target)
            yield from self._session(unrecorded, session, script.in_place)
            job.upgrade(job)
        yield from self._session(job, session, script.statements)

    def _session(
        self, job: Job, session: Mapping[str, str], statements: Sequence[Statement]
    ) -> Iterator[tuple[Statement, Answer]]:
        start = Statement("start a session")
        _label(job, start.sql)
        connected = self.ask({"connect": job.target, "warehouse": job.warehouse, "settings": session})
        if connected.error:
            yield start, connected
            return
        for statement in statements:
            _label(job, statement.sql)
            yield statement, self.ask({"sql": statement.sql.replace("$WAREHOUSE", job.warehouse)})

    def ask(self, request: Mapping[str, object]) -> Answer:
        assert self._process.stdin and self._process.stdout
        print(json.dumps(request), file=self._process.stdin, flush=True)
        reply = self._process.stdout.readline()
        if not reply:
            raise LabError(
                f"the engine stopped. Its log ends:\n{self._log.read_text(errors='replace')[-6000:]}"
            )
        return Answer(**json.loads(reply))


def _label(job: Job, operation: str) -> None:
    with job.labels.open("a") as labels:
        print(operation, file=labels)


def topics(scripts: Path) -> tuple[str, ...]:
    return tuple(sorted(script.stem for script in scripts.glob("*.sql")))


@contextmanager
def shell(command: Sequence[str | Path], scripts: Path, env: Mapping[str, str]) -> Iterator[Shell]:
    """Runs an engine until the block ends."""
    with tempfile.TemporaryDirectory(prefix="engine-") as folder, open(f"{folder}/engine.log", "w") as log:
        process = subprocess.Popen(
            command,
            cwd=folder,
            env={**environment(), **env},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        )
        try:
            yield Shell(process, Path(log.name), scripts)
        finally:
            try:
                process.communicate(timeout=60)
            finally:
                process.kill()

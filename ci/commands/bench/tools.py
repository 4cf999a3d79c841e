"""The release builds, and measuring a process from outside."""

import json
import os
import re
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from lab.cache import REPOSITORY, LabError
from lab.java import run_tool

MB = 1e6
GNU_TIME = Path("/usr/bin/time")
Command = Sequence[str | Path]


@dataclass(frozen=True)
class Row:
    what: str
    measured: str
    beside: str
    target: str
    met: bool


@dataclass(frozen=True)
class Usage:
    seconds: float
    cpu_seconds: float
    peak_bytes: int
    stdout: str


@dataclass(frozen=True)
class Tools:
    compat: Path
    measurer: Path

    @staticmethod
    def build(source: Path = REPOSITORY) -> "Tools":
        command = ["cargo", "build", "--release", "--bins", "--bench=measure", "--message-format=json"]
        if source != REPOSITORY:
            command += ["--target-dir", str(source / "target")]
        messages = map(json.loads, run_tool(command, cwd=source).splitlines())
        built = {m["target"]["name"]: Path(m["executable"]) for m in messages if m.get("executable")}
        return Tools(built["compat"], built["measure"])

    @staticmethod
    def build_commit(commit: str, folder: Path) -> "Tools":
        run_tool(["git", "archive", "--output", folder / "source.tar", commit], cwd=REPOSITORY)
        run_tool(["tar", "-xf", "source.tar"], cwd=folder)
        return Tools.build(folder)

    def measure(self, *arguments: object) -> dict[str, float]:
        figures: dict[str, float] = json.loads(run_tool([self.measurer, *map(str, arguments)]))
        return figures


def usage(command: Command, codes: Sequence[int] = (0,)) -> Usage:
    """Runs a command to its end."""
    # Linux starts a child's peak memory at its parent's, so a small parent has to measure it.
    timed: Command = [GNU_TIME, "--format", "\n%U %S %M", *command]
    started = time.perf_counter()
    ended = subprocess.run(timed, capture_output=True, text=True)
    seconds = time.perf_counter() - started
    if ended.returncode not in codes:
        raise LabError(f"{command} failed:\n{ended.stdout[-3000:]}{ended.stderr}")
    user, system, kibibytes = ended.stderr.split()[-3:]
    return Usage(seconds, float(user) + float(system), int(kibibytes) * 1024, ended.stdout)


def resident_bytes(pid: int) -> int:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


@contextmanager
def listening(command: Command) -> Iterator[tuple[str, int]]:
    """Runs a server that prints its address first; yields that and its process id without polling."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        try:
            line = process.stderr.readline() if process.stderr else ""
            if not (found := re.search(r"127\.0\.0\.1:\d+", line)):
                raise LabError(f"{command} did not start: {line}")
            yield found.group(), process.pid
        finally:
            process.kill()

"""The `compat` binary."""

import json
import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

from lab.cache import REPOSITORY, LabError


@dataclass(frozen=True)
class Outcome:
    code: int
    stdout: str
    stderr: str

    @property
    def json(self) -> Any:  # noqa: ANN401
        return json.loads(self.stdout)

    def __str__(self) -> str:
        return f"compat exited with {self.code}\n{self.stdout}\n{self.stderr}"


@dataclass(frozen=True)
class Service:
    """A command that listens."""

    address: str
    output: Path

    @property
    def port(self) -> int:
        return int(self.address.split(":")[1])

    @property
    def log(self) -> str:
        return self.output.read_text()

    def admin(self, path: str) -> tuple[int, str]:
        """The status and the text of a page of the bridge's admin port."""
        wait_until(lambda: "admin port on" in self.log)
        address = re.findall(r"admin port on ([\d.:]+)", self.log)[0]
        try:
            with build_opener(ProxyHandler({})).open(f"http://{address}{path}", timeout=60) as page:
                return page.status, page.read().decode()
        except HTTPError as error:
            return error.code, error.read().decode()


def wait_until(holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + 120
    while not holds():
        if time.monotonic() > deadline:
            raise LabError("what the test waits for has not happened")
        time.sleep(0.05)


class Compat:
    """Runs $COMPAT_BIN, by default target/debug/compat."""

    def __init__(self) -> None:
        self.path = Path(os.environ.get("COMPAT_BIN") or REPOSITORY / "target" / "debug" / "compat").resolve()
        if not self.path.is_file():
            raise LabError(f"{self.path} does not exist: run `cargo build`, or set COMPAT_BIN")

    def __call__(
        self,
        *arguments: str | Path,
        env: Mapping[str, str] | None = None,
        cwd: Path | None = None,
        timeout: float = 900,
    ) -> Outcome:
        result = subprocess.run(
            [self.path, *arguments],
            env={**os.environ, **(env or {})},
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=timeout,
        )
        return Outcome(result.returncode, result.stdout, result.stderr)

    @contextmanager
    def listening(self, command: str, *arguments: str | Path) -> Iterator[str]:
        """Runs `serve`, `record` or `bridge` on a free port until the block ends; yields HOST:PORT."""
        with self.service(command, *arguments) as service:
            yield service.address

    @contextmanager
    def service(self, command: str, *arguments: str | Path) -> Iterator[Service]:
        with tempfile.NamedTemporaryFile("r") as output, open(output.name, "a") as sink:
            line: list[str | Path] = [self.path, command, "--listen", "127.0.0.1:0", *arguments]
            process = subprocess.Popen(line, stdin=subprocess.DEVNULL, stdout=sink, stderr=sink)
            printed = Path(output.name)
            try:
                deadline = time.monotonic() + 60
                while not (found := re.search(r"listening on (127\.0\.0\.1:\d+)\D", printed.read_text())):
                    if process.poll() is not None or time.monotonic() > deadline:
                        raise LabError(f"compat {command} did not start:\n{printed.read_text()}")
                    time.sleep(0.05)
                yield Service(found.group(1), printed)
            finally:
                process.terminate()
                try:
                    process.wait(timeout=120)
                finally:
                    process.kill()
            if process.returncode not in (0, -signal.SIGTERM):
                raise LabError(f"compat {command} exited with {process.returncode}:\n{printed.read_text()}")

"""A user's shell, in which printed lines are pasted."""

import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from lab.cache import LabError
from lab.compat import Compat, Outcome
from lab.ports import free_port, is_listening

BRIDGE = "127.0.0.1:9084"


class Terminal:
    """It changes nothing in a line but the words in `substitutes`, such as the addresses of the examples."""

    def __init__(self, compat: Compat, folder: Path) -> None:
        self.folder = folder
        self.substitutes = {BRIDGE: f"127.0.0.1:{free_port()}"}
        self._variables = {**os.environ, "PATH": f"{compat.path.parent}{os.pathsep}{os.environ['PATH']}"}

    def _filled(self, line: str) -> str:
        for example, own in self.substitutes.items():
            line = line.replace(example, own)
        return line

    def run(self, line: str, *codes: int) -> Outcome:
        """Fails unless it exits with one of `codes`, or by default with 0."""
        line = self._filled(line)
        if line.startswith("export "):
            name, _, value = line.removeprefix("export ").partition("=")
            self._variables[name] = value
        done = subprocess.run(
            ["sh", "-c", line],
            cwd=self.folder,
            env=self._variables,
            capture_output=True,
            text=True,
            timeout=1800,
        )
        outcome = Outcome(done.returncode, done.stdout, done.stderr)
        if outcome.code not in (codes or (0,)):
            raise LabError(f"{line}\n{outcome}")
        return outcome

    @contextmanager
    def running(self, lines: Sequence[str]) -> Iterator[None]:
        """Runs each line, and leaves a bridge running until the block ends."""
        with ExitStack() as stack:
            for line in lines:
                if not line.startswith("compat bridge"):
                    self.run(line)
                    continue
                command = ["sh", "-c", f"exec {self._filled(line)}"]
                bridge = stack.enter_context(subprocess.Popen(command, cwd=self.folder, env=self._variables))
                stack.callback(bridge.terminate)
                while not is_listening(int(self.substitutes[BRIDGE].partition(":")[2])):
                    if bridge.poll() is not None:
                        raise LabError(f"{line} exited with {bridge.returncode}")
                    time.sleep(0.05)
            yield

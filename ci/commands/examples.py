"""Plays the examples of causes on real servers, and writes the two answers into each cause's file.

Uses $COMPAT_BIN (default target/debug/compat). `cargo test --test offline examples` then tests each cause.
"""

import argparse
import json
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from engines import iceberg_python
from lab import database
from lab.cache import REPOSITORY, LabError
from lab.command import run_command
from lab.compat import Compat
from lab.drivers import driver
from lab.java import run_tool
from lab.server import hive

CAUSES = REPOSITORY / "rules" / "causes"
FILL_CATALOG = REPOSITORY / "ci" / "live" / "jobs" / "fill_catalog.py"
SEPARATOR = "---\n"
HEADER = "# The expected and the actual answer to the last step. ci/examples writes them; do not edit.\n"
SIDES = ("expected", "actual")


@dataclass(frozen=True)
class Server:
    """rules/causes/README.md explains the fields."""

    release: str
    backend: str = "derby"
    settings: Mapping[str, str] = field(default_factory=dict)
    sql: str | None = None
    catalog: str | None = None
    bridge: bool = False
    has_sample_catalog: bool = False

    @contextmanager
    def start(self, compat: Compat, state: Path) -> Iterator[list[str]]:
        """Runs until the block ends; yields the options that reach it."""
        self._prepare(state)
        settings = {name: value.replace("${state}", f"file:{state}") for name, value in self.settings.items()}
        if self.catalog:
            settings["metastore.catalog.default"] = self.catalog
        with ExitStack() as stack:
            target = stack.enter_context(
                hive(self.release, settings, state=state, backend=self.backend)
            ).target
            if self.bridge:
                target = stack.enter_context(compat.listening("bridge", "--target", target))
            yield ["--target", target, *(["--http"] if "http" in settings.values() else [])]

    def _prepare(self, state: Path) -> None:
        if self.catalog:
            with hive(self.release, state=state, backend=self.backend) as server, driver("hive-3.1") as java:
                if problems := java.act("LakeCatalog", server.target):
                    raise LabError(f"the catalog lake was not made: {problems}")
        if self.has_sample_catalog:
            with hive("3.1.3", state=state, backend=self.backend) as old:
                run_tool([iceberg_python.python(), FILL_CATALOG, "fill", old.target, old.warehouse])
            if self.release != "3.1.3":
                database.upgrade(self.release, state, self.backend)
        if self.sql:
            with database.DATABASES[self.backend](self.release, state) as backing:
                backing.run_script(self.sql)


class Example:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.cause = file.stem.partition("-")[2]
        self._parts = file.read_text().split(SEPARATOR)[:2]
        self.written = yaml.safe_load(self._parts[1])
        self.answers: dict[str, str] = {}

    def play(self, compat: Compat, options: Sequence[str]) -> str:
        """The last step's entry in the golden that the server gives."""
        scenario = f"client: {self.written['client']}\nsteps:{self._parts[1].partition('steps:')[2]}"
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "scenarios").mkdir()
            (folder / "scenarios" / "example.yaml").write_text(scenario)
            update = ("--update", "--accept", "--disposable", "--allow-failed-setup")
            outcome = compat(
                "run", *update, "--scenarios", "scenarios", "--golden", "golden", *options, cwd=folder
            )
            goldens = list(folder.glob("golden/*/example.snap"))
            if not goldens:
                raise LabError(f"{self.cause} got no answer: {outcome}")
            steps = goldens[0].read_text().partition("# Other clients read this")[0]
            return "- " + steps.rpartition("\n- ")[2]

    def save(self) -> None:
        answers = HEADER + "".join(self.answers[side] for side in SIDES)
        self.file.write_text(SEPARATOR.join([*self._parts, answers]))


def capture(compat: Compat, examples: Sequence[Example]) -> list[str]:
    """Starts each kind of server once. Returns what went wrong."""
    by_server = defaultdict(list)
    for example in examples:
        for side in SIDES:
            by_server[json.dumps(example.written[side], sort_keys=True)].append((example, side))
    problems = []
    for server, plays in by_server.items():
        print(f"playing {len(plays)} on {server}", flush=True)
        try:
            with (
                tempfile.TemporaryDirectory() as state,
                Server(**json.loads(server)).start(compat, Path(state)) as options,
            ):
                answers = {}
                for example, side in plays:
                    try:
                        answers[example, side] = example.play(compat, options)
                    except LabError as error:
                        problems.append(str(error))
        except LabError as error:
            problems.append(str(error))
            continue
        # Only now is it known that the server's classpath was sound.
        for (example, side), answer in answers.items():
            example.answers[side] = answer
            if len(example.answers) == len(SIDES):
                example.save()
    return problems


def main() -> None:
    parser = argparse.ArgumentParser(prog="ci/examples", description=__doc__)
    parser.add_argument("causes", nargs="*", metavar="CAUSE", help="the ids of the causes (default: all)")
    wanted = parser.parse_args().causes
    files = {file.stem.partition("-")[2]: file for file in sorted(CAUSES.glob("*.yaml"))}
    files = {cause: file for cause, file in files.items() if SEPARATOR in file.read_text()}
    if unknown := [cause for cause in wanted if cause not in files]:
        raise LabError(f"{CAUSES} has no example for {', '.join(unknown)}: write one after a line of ---")
    if problems := capture(Compat(), [Example(files[cause]) for cause in wanted or files]):
        raise LabError("\n".join(problems))


if __name__ == "__main__":
    run_command(main)

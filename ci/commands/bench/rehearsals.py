"""compat rehearse: its memory on the reference, and its time on real Hive."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from commands.bench.tools import MB, Row, Tools, Usage, listening, usage
from lab import database
from lab.cache import LabError
from lab.server import hive

SHAPES = 200
PARTITIONS = 20
MOST_SECONDS = 15 * 60


def _phase(tools: Tools, target: str, option: str, folder: str) -> Usage:
    command = [tools.compat, "rehearse", "--target", target, option, f"{folder}/twins"]
    used = usage([*map(str, command), "--client", "spark-3.5", "--format", "json"], codes=[0, 1])
    catalog = json.loads(used.stdout)["catalog"]
    if catalog["shapes"] < SHAPES or catalog["unchecked"]:
        raise LabError(f"the rehearsal left shapes out: {catalog['shapes']}, {catalog['unchecked'][:3]}")
    return used


def large_catalog(tools: Tools) -> Iterator[Row]:
    serve = [str(tools.compat), "serve", "--listen", "127.0.0.1:0", "--surface", "3.1"]
    with listening(serve) as (target, _), tempfile.TemporaryDirectory() as folder:
        tools.measure("fill", target, 100_000, PARTITIONS, "--shapes", SHAPES)
        for phase, option in (("before", "--save"), ("after", "--baseline")):
            used = _phase(tools, target, option, folder)
            yield Row(
                f"Rehearsal of 100,000 tables in {SHAPES} shapes: {phase}",
                f"{used.seconds:.0f} s, {used.peak_bytes / MB:.0f} MB",
                "",
                "under 500 MB",
                used.peak_bytes < 500 * MB,
            )


def on_hive(tools: Tools) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        state = Path(folder) / "state"
        with hive("3.1.3", state=state, backend="postgres") as old:
            tools.measure("fill", old.target, 2 * SHAPES, PARTITIONS, "--shapes", SHAPES)
            before = _phase(tools, old.target, "--save", folder)
        database.upgrade("4.2.0", state, "postgres")
        with hive("4.2.0", state=state, backend="postgres") as new:
            after = _phase(tools, new.target, "--baseline", folder)
    for phase, used in (("before", before), ("after", after)):
        what = f"Rehearsal of {SHAPES} shapes for Spark on Hive: {phase}"
        yield Row(what, f"{used.seconds:.0f} s", "", "under 15 minutes", used.seconds < MOST_SECONDS)

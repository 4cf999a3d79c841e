"""compat scan: its growth on the reference, and its speed on a real Hive 3.1.3."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from commands.bench.aliases import first_table_for_all
from commands.bench.tools import MB, Row, Tools, Usage, listening, usage
from lab.server import hive

PARTITIONS = 500
# The loop of single calls takes five minutes even on these few.
TABLES_ON_HIVE = 100
# The last commit whose scan read a sample by default.
SAMPLING_RELEASE = "5ca611e"
HUGE = 1_000_000
ROUNDS = 3
FORECAST = ("--upgrade-to", "4.2.0")


def _scan(tools: Tools, target: str, *options: str) -> Usage:
    # Nothing else uses the server, so there is nothing to wait for.
    return usage([tools.compat, "scan", "--target", target, "--settle", "0", *options], codes=[0, 1])


@contextmanager
def _reference(tools: Tools, tables: int, partitions: int) -> Iterator[str]:
    with listening([tools.compat, "serve", "--listen", "127.0.0.1:0", "--surface", "3.1"]) as (target, _):
        tools.measure("fill", target, tables, partitions)
        yield target


def _each_kind(tools: Tools, target: str) -> dict[str, Usage]:
    with tempfile.TemporaryDirectory() as folder:
        return {
            "forecast": _scan(tools, target, *FORECAST),
            "snapshot": _scan(tools, target, "--save", f"{folder}/snapshot.gz"),
            "comparison": _scan(tools, target, "--baseline", f"{folder}/snapshot.gz"),
        }


def _on_reference(tools: Tools, tables: int) -> dict[str, Usage]:
    with _reference(tools, tables, PARTITIONS) as target:
        return _each_kind(tools, target)


def growth(tools: Tools) -> Iterator[Row]:
    small, large = _on_reference(tools, 10_000), _on_reference(tools, 100_000)
    for mode, used in large.items():
        times = used.seconds / small[mode].seconds
        yield Row(
            f"Scan of 100,000 tables and 5 million partitions: {mode}",
            f"{used.seconds:.1f} s ({times:.1f}x), {used.peak_bytes / MB:.0f} MB",
            f"a tenth of both: {small[mode].seconds:.1f} s, {small[mode].peak_bytes / MB:.0f} MB",
            "under 500 MB",
            used.peak_bytes < 500 * MB,
        )


def huge_tables(tools: Tools) -> Iterator[Row]:
    with _reference(tools, 8, HUGE) as target, first_table_for_all(target) as relay:
        kinds = _each_kind(tools, relay)
    for mode, used in kinds.items():
        yield Row(
            f"Scan of eight tables with a million partitions each: {mode}",
            f"{used.seconds:.1f} s, {used.peak_bytes / MB:.0f} MB",
            "",
            "under 500 MB",
            used.peak_bytes < 500 * MB,
        )


def on_hive(tools: Tools) -> Iterator[Row]:
    with hive("3.1.3", backend="postgres") as server, tempfile.TemporaryDirectory() as folder:
        partitions = tools.measure("fill", server.target, TABLES_ON_HIVE, PARTITIONS)["partitions"]
        snapshot = ("--save", f"{folder}/snapshot.gz", "--force")
        # The scans and the loop both meet a server that has seen their calls.
        _scan(tools, server.target, *snapshot)
        loop = tools.measure("one-by-one", server.target)
        cases = [
            ("forecast", FORECAST, "each table and partition", loop["objects"]),
            (
                "snapshot",
                snapshot,
                "each constraint and statistic too",
                loop["everything"],
            ),
        ]
        for mode, options, reads, seconds in cases:
            used = _scan(tools, server.target, *options)
            speed = seconds / used.seconds
            yield Row(
                f"Scan of {TABLES_ON_HIVE} tables and {partitions:,} partitions on Hive: {mode}",
                f"{used.seconds:.1f} s ({speed:.0f}x as fast)",
                f"one call for {reads}: {seconds:.0f} s",
                "5x",
                speed >= 5,
            )


def side_by_side(now: Tools, earlier: Tools, target: str) -> Iterator[Row]:
    """Takes turns, so that both meet the same load, and keeps the best time of each."""
    with tempfile.TemporaryDirectory() as folder:
        new, old = f"{folder}/new.gz", f"{folder}/old.gz"
        cases = {
            "forecast": (FORECAST, FORECAST),
            "snapshot": (("--save", new, "--force"), ("--save", old)),
            "comparison": (("--baseline", new), ("--baseline", old)),
        }
        for mode, (ours, theirs) in cases.items():
            turns = [
                (
                    _scan(now, target, *ours).seconds,
                    _scan(earlier, target, *theirs, "--all-partitions").seconds,
                )
                for _ in range(ROUNDS)
            ]
            seconds, before = map(min, zip(*turns, strict=True))
            yield Row(
                f"Scan of 2,000 tables and 100,000 partitions on Hive: {mode}",
                f"{seconds:.1f} s ({seconds / before:.2f}x)",
                f"{SAMPLING_RELEASE} with `--all-partitions`: {before:.1f} s",
                "no slower",
                seconds <= before,
            )


def beside_earlier_release(tools: Tools) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        earlier = Tools.build_commit(SAMPLING_RELEASE, Path(folder))
        with hive("3.1.3", backend="postgres", cheap=False) as server:
            tools.measure("fill", server.target, 2000, PARTITIONS)
            yield from side_by_side(tools, earlier, server.target)

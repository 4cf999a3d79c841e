"""compat scan: its growth on the reference, and its speed on a real Hive 3.1.3."""

import tempfile
from collections.abc import Iterator

from commands.bench.tools import MB, Row, Tools, Usage, listening, usage
from lab.server import hive

PARTITIONS = 500
# The loop of single calls takes five minutes even on these few.
TABLES_ON_HIVE = 100
# Enough that the start of compat, about 25 ms, is a small part of a forecast's work.
TABLES_FOR_CPU = 2000
FORECAST = ("--upgrade-to", "4.2.0")


def _scan(tools: Tools, target: str, *options: str) -> Usage:
    # Nothing else uses the server, so there is nothing to wait for.
    return usage([tools.compat, "scan", "--target", target, "--settle", "0", *options], codes=[0, 1])


def _on_reference(tools: Tools, tables: int) -> dict[str, Usage]:
    serve = [str(tools.compat), "serve", "--listen", "127.0.0.1:0", "--surface", "3.1"]
    with listening(serve) as (target, _), tempfile.TemporaryDirectory() as folder:
        tools.measure("fill", target, tables, PARTITIONS)
        return {
            "forecast": _scan(tools, target, *FORECAST),
            "snapshot": _scan(tools, target, "--save", f"{folder}/snapshot.gz"),
            "comparison": _scan(tools, target, "--baseline", f"{folder}/snapshot.gz"),
        }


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


def on_hive(tools: Tools) -> Iterator[Row]:
    with hive("3.1.3", backend="postgres") as server, tempfile.TemporaryDirectory() as folder:
        partitions = tools.measure("fill", server.target, TABLES_ON_HIVE, PARTITIONS)["partitions"]
        snapshot = ("--save", f"{folder}/snapshot.gz", "--all-partitions")
        # The scans and the loop both meet a server that has seen their calls.
        _scan(tools, server.target, *snapshot)
        loop = tools.measure("one-by-one", server.target)
        cases = [
            ("forecast", FORECAST, "each table and partition", loop["objects"]),
            (
                "snapshot of all partitions",
                snapshot,
                "also each constraint and statistic",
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


def cpu_on_hive(tools: Tools) -> Iterator[Row]:
    with hive("3.1.3", backend="postgres", cheap=False) as server, tempfile.TemporaryDirectory() as folder:
        partitions = tools.measure("fill", server.target, TABLES_FOR_CPU, PARTITIONS)["partitions"]
        snapshot = ("--save", f"{folder}/snapshot.gz")
        # A comparison reads the partitions that the snapshot before it holds.
        comparison = ("--baseline", f"{folder}/snapshot.gz")
        cases = {
            "forecast": FORECAST,
            "snapshot": snapshot,
            "comparison": comparison,
            "snapshot of all partitions": (*snapshot, "--all-partitions"),
            "comparison of all partitions": comparison,
        }
        # A cold server is slow, which would make our share look small.
        for _ in range(3):
            _scan(tools, server.target, *snapshot, "--all-partitions")
        for mode, options in cases.items():
            used = _scan(tools, server.target, *options)
            share = used.cpu_seconds / used.seconds
            yield Row(
                f"Our CPU in a scan of {TABLES_FOR_CPU:,} tables and {partitions:,} partitions: {mode}",
                f"{used.cpu_seconds:.2f} s ({share:.1%})",
                f"the scan: {used.seconds:.1f} s",
                "under 5%",
                share < 0.05,
            )

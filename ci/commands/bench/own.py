"""What needs no Java: the built-in target, the relays, and growth with size."""

import json
import statistics
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from commands.bench.tools import MB, Command, Row, Tools, Usage, listening, usage

# Tenfold, with room for a logarithm and for caches that the small case fits in.
ABOUT_TENFOLD = 14


def builtin_run(tools: Tools) -> Iterator[Row]:
    report = json.loads(usage([tools.compat, "run", "--format", "json"]).stdout)
    runs = [usage([tools.compat, "run"]) for _ in range(7)]
    seconds, peak = statistics.median(run.seconds for run in runs), max(run.peak_bytes for run in runs)
    yield Row(
        f"All suites on the built-in target ({sum(client['steps'] for client in report['clients']):,} steps)",
        f"{seconds:.2f} s, {peak / MB:.0f} MB",
        "",
        "under 2 s and 100 MB",
        seconds < 2 and peak < 100 * MB,
    )


def relays(tools: Tools) -> Iterator[Row]:
    def latency(address: str) -> float:
        return tools.measure("calls", address, 1, 2)["median_seconds"] * 1000

    anywhere = ["--listen", "127.0.0.1:0"]
    with listening([tools.compat, "serve", *anywhere]) as (target, _), tempfile.TemporaryDirectory() as out:
        for name, *flags in (["record", "--out", out], ["bridge"]):
            with listening([tools.compat, name, *anywhere, "--target", target, *flags]) as (relay, _):
                direct, relayed = latency(target), latency(relay)
            added = f"{relayed - direct:.3f} ms added"
            yield Row(
                f"`compat {name}`", added, f"direct: {direct:.3f} ms", "under 0.2 ms", relayed - direct < 0.2
            )
        yield from _mended_reads(tools, target)


def _mended_reads(tools: Tools, target: str) -> Iterator[Row]:
    with listening([tools.compat, "bridge", "--listen", "127.0.0.1:0", "--target", target]) as (bridge, _):
        direct, mended = (tools.measure("mended-read", address, 100_000) for address in (target, bridge))
    for way in ("spec", "filter"):
        ratio = mended[way] / direct[way]
        yield Row(
            f"`compat bridge`: a mended read of 100,000 partitions by a {way}",
            f"{mended[way]:.2f} s ({ratio:.2f}x)",
            f"direct: {direct[way]:.2f} s",
            "at most 1.5x",
            ratio <= 1.5,
        )


def _table(name: str) -> str:
    storage = "{cols: [{name: id, type: int}], serdeInfo: {}}"
    table = f'dbName: "${{db}}", tableName: {name}, partitionKeys: [{{name: p, type: string}}], sd: {storage}'
    return f"- {{call: create_table, args: {{tbl: {{{table}}}}}}}\n"


def _partitions(count: int) -> str:
    one = '{{dbName: "${{db}}", tableName: t, values: [v{}], sd: {{cols: [], serdeInfo: {{}}}}}}'.format
    added = "".join(f"    - {one(number)}\n" for number in range(count))
    listing = '- {call: get_partitions, args: {db_name: "${db}", tbl_name: t, max_parts: -1}}\n'
    return f"{_table('t')}- call: add_partitions\n  args:\n    new_parts:\n{added}{listing}"


def _tables(count: int) -> str:
    return (
        "".join(_table(f"t{n}") for n in range(count))
        + '- {call: get_all_tables, args: {db_name: "${db}"}}\n'
    )


def _steps(count: int) -> str:
    return _table("t") + '- {call: get_table, args: {dbname: "${db}", tbl_name: t}}\n' * count


@contextmanager
def _with_golden(tools: Tools, steps: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        scenarios = Path(folder, "scenarios")
        scenarios.mkdir()
        (scenarios / "large.yaml").write_text(f"client: hive-2.3\nsteps:\n{steps}")
        usage([tools.compat, "run", "--scenarios", scenarios, "--update", "--accept"])
        yield Path(folder)


def _run(tools: Tools, steps: str, target: str) -> Usage:
    with _with_golden(tools, steps) as folder:
        command: Command = [tools.compat, "run", "--scenarios", folder / "scenarios", "--target", target]
        return usage(command, codes=[0, 1])


def loading(tools: Tools) -> Iterator[Row]:
    for what, steps in (("partitions", _partitions), ("steps", _steps)):
        with _with_golden(tools, steps(100_000)) as folder:
            size = sum(file.stat().st_size for file in folder.rglob("large.*"))
            used = usage([tools.measurer, "load", folder])
        ratio = used.peak_bytes / size
        yield Row(
            f"Load a scenario and a golden of 100,000 {what}",
            f"{used.seconds:.2f} s, {used.peak_bytes / MB:.0f} MB ({ratio:.1f}x)",
            f"the files: {size / MB:.0f} MB",
            "under 5x",
            ratio < 5,
        )


def growth(what: str, small: tuple[float, float], large: tuple[float, float], count: int = 100_000) -> Row:
    """The seconds and the bytes for a tenth of `count`, and for all."""
    time, memory = large[0] / small[0], large[1] / small[1]
    return Row(
        f"{count:,} {what}",
        f"{large[0]:.2f} s ({time:.1f}x), {large[1] / MB:.0f} MB ({memory:.1f}x)",
        f"{count // 10:,}: {small[0]:.2f} s, {small[1] / MB:.0f} MB",
        "about 10x",
        max(time, memory) <= ABOUT_TENFOLD,
    )


def scale(tools: Tools) -> Iterator[Row]:
    cases: list[tuple[int, str, Callable[[int], str], str]] = [
        (100_000, "partitions, whole run", _partitions, "builtin"),
        # Each write is followed by a look at every folder, so many more would take hours.
        (2_000, "tables, whole run", _tables, "builtin"),
        (100_000, "steps, whole run", _steps, "builtin"),
        (100_000, "steps that all fail, whole run", _steps, "builtin:4.2"),
    ]
    for count, what, steps, target in cases:
        small, large = (_run(tools, steps(size), target) for size in (count // 10, count))
        yield growth(what, (small.seconds, small.peak_bytes), (large.seconds, large.peak_bytes), count)

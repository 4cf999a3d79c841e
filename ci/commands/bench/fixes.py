"""compat fix on a real Hive 3.1.3, beside a bare loop of the same calls."""

import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from commands.bench.tools import Row, Tools, usage
from lab.server import hive
from witnesses.client import PURGED, connect, get_table, make, new_table

TABLES = 10_000
JOBS = 4
PURGE = "external.table.purge"


def _create(target: str, names: list[str]) -> None:
    with connect(target) as client:
        for name in names:
            client.create_table(new_table("sales", name, PURGED))


def _loop(target: str, names: list[str]) -> None:
    """Reads each table, reads it again, alters it and reads it back."""
    context = make("EnvironmentContext", properties={"DO_NOT_UPDATE_STATS": "true"})
    with connect(target) as client:
        for name in names:
            get_table(client, "sales", name)
            table = get_table(client, "sales", name)
            del table.parameters[PURGE]
            client.alter_table_with_environment_context("sales", name, table, context)
            assert PURGE not in get_table(client, "sales", name).parameters


def on_hive(tools: Tools) -> Iterator[Row]:
    shares = [[f"table_{number}" for number in range(job, TABLES, JOBS)] for job in range(JOBS)]
    with (
        hive("3.1.3", backend="postgres") as server,
        tempfile.TemporaryDirectory() as folder,
        ThreadPoolExecutor(JOBS) as pool,
    ):
        with connect(server.target) as client:
            client.create_database(make("Database", name="sales", ownerName="ana"))
        list(pool.map(partial(_create, server.target), shares))
        fix = [str(tools.compat), "fix", "--target", server.target, "--jobs", str(JOBS)]
        used = usage([*fix, "--upgrade-to", "4.2.0", "--apply", "--journal", f"{folder}/journal"])
        # The loop comes second, so a server that is still warming up counts against compat.
        usage([*fix, "--undo", f"{folder}/journal"])
        started = time.perf_counter()
        list(pool.map(partial(_loop, server.target), shares))
        seconds = time.perf_counter() - started
    yield Row(
        f"`compat fix` on {TABLES:,} tables on Hive",
        f"{used.seconds:.0f} s ({used.seconds / seconds:.2f}x)",
        f"a loop of the same calls on as many connections: {seconds:.0f} s",
        "1.25x",
        used.seconds <= 1.25 * seconds,
    )

"""Beside a real Hive 4.2.0, with the JVM's usual compiler."""

import json
import socket
import statistics
import struct
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from commands.bench.tools import MB, Row, Tools, listening, resident_bytes, usage
from lab.cache import LabError
from lab.kerberos import SERVICE, kerberized_hive, realm, stall_a_login
from lab.server import hive

SECONDS = 4
WARM_UP_SECONDS = 15


def _first_answer(address: str) -> None:
    name = b"get_all_databases"
    host, port = address.split(":")
    with socket.create_connection((host, int(port)), timeout=120) as connection:
        connection.sendall(struct.pack(f">Ii{len(name)}sib", 0x80010001, len(name), name, 1, 0))
        reply = b""
        while b"default" not in reply:
            if not (more := connection.recv(4096)):
                raise LabError(f"{address} closed the connection")
            reply += more


def reference_server(tools: Tools) -> Iterator[Row]:
    # The first start also downloads Hive and builds its database.
    with hive("4.2.0"):
        pass
    started = time.perf_counter()
    with listening([tools.compat, "serve", "--listen", "127.0.0.1:0"]) as (reference, pid):
        _first_answer(reference)
        ours, our_memory = time.perf_counter() - started, resident_bytes(pid)
        started = time.perf_counter()
        with hive("4.2.0", cheap=False) as real:
            _first_answer(real.target)
            theirs, their_memory = time.perf_counter() - started, resident_bytes(real.pid)
            yield Row(
                "Reference: first answer",
                f"{ours * 1000:.0f} ms, {our_memory / MB:.0f} MB",
                f"Hive: {theirs:.1f} s ({theirs / ours:.0f}x), {their_memory / MB:.0f} MB",
                "100x, a tenth of the memory",
                theirs > 100 * ours and their_memory > 10 * our_memory,
            )
            yield from _rates(tools, reference, real.target)


def relayed_kerberos(tools: Tools) -> Iterator[Row]:
    with (
        tempfile.TemporaryDirectory() as folder,
        realm(Path(folder)) as kdc,
        kerberized_hive("4.2.0", kdc, "authentication", cheap=False) as real,
        listening([tools.compat, "bridge", "--listen", "127.0.0.1:0", "--target", real.target]) as (
            bridge,
            _,
        ),
    ):
        login = ["env", *(f"{name}={value}" for name, value in kdc.kinit("alice").items())]
        command = [*login, str(tools.measurer), "kerberos-calls", real.target, bridge, SERVICE]
        usage([*command, str(WARM_UP_SECONDS)])
        medians = json.loads(usage([*command, str(WARM_UP_SECONDS)]).stdout)
    direct = medians["direct_seconds"] * 1000
    added = medians["relayed_seconds"] * 1000 - direct
    what = "`compat bridge`, with a relayed Kerberos login"
    yield Row(what, f"{added:.3f} ms added", f"direct to Hive: {direct:.3f} ms", "under 0.2 ms", added < 0.2)


def stalled_handshakes(tools: Tools) -> Iterator[Row]:
    """Two bridges take turns, of which one holds the stalled clients."""
    with ExitStack() as stack:
        kdc = stack.enter_context(realm(Path(stack.enter_context(tempfile.TemporaryDirectory()))))
        real = stack.enter_context(kerberized_hive("4.2.0", kdc, "authentication"))
        bridge = [str(tools.compat), "bridge", "--listen", "127.0.0.1:0", "--target", real.target]
        targets = [
            stack.enter_context(listening([*bridge, "--handshake-timeout", "1h"]))[0] for _ in range(2)
        ]
        for _ in range(1000):
            stall_a_login(stack, int(targets[0].split(":")[1]))
        login = ["env", *(f"{name}={value}" for name, value in kdc.kinit("alice").items())]
        scan = [*login, str(tools.compat), "scan", "--upgrade-to", "4.2", "--client", "trino"]
        scan += ["--settle", "0", "--kerberos", "--service-principal", SERVICE, "--target"]
        turns = [[usage([*scan, target]).seconds for target in targets] for _ in range(21)]
    stalled, free = (statistics.median(times) for times in zip(*turns, strict=True))
    yield Row(
        "A short scan with Kerberos logins, through a bridge with 1,000 stalled handshakes",
        f"{stalled:.2f} s ({stalled / free:.2f}x)",
        f"without them: {free:.2f} s",
        "at most 1.1x",
        stalled <= 1.1 * free,
    )


def one_suite(tools: Tools) -> Iterator[Row]:
    with hive("4.2.0", cheap=False) as real:
        command = [str(tools.compat), "run", "--client", "spark-3.5", "--target", real.target]
        run = usage([*command, "--format", "json"], codes=[1])
    (client,) = json.loads(run.stdout)["clients"]
    what = f"Spark 3.5's suite on a fresh Hive 4.2.0 ({client['steps']:,} steps)"
    yield Row(what, f"{run.seconds:.0f} s", "", "under a minute", run.seconds < 60)


def all_suites(tools: Tools) -> Iterator[Row]:
    # Derby deadlocks under calls at once.
    with hive("4.2.0", cheap=False, backend="postgres") as real:
        yield from _suites(tools, real.target)


def _suites(tools: Tools, target: str) -> Iterator[Row]:
    command = [str(tools.compat), "run", "--target", target, "--format", "json"]
    alone, together = usage(command, codes=[1]), usage([*command, "--jobs", "4"], codes=[1])
    reports = [json.loads(run.stdout) for run in (alone, together)]
    waited = sum(scenario["seconds"] for scenario in reports[0]["scenarios"])
    share = alone.cpu_seconds / waited
    yield Row(
        "All suites on Hive: our CPU time",
        f"{alone.cpu_seconds:.2f} s ({share:.1%})",
        f"{waited:.0f} s waiting for the replies to steps",
        "under 3%",
        share < 0.03,
    )
    first, second = ({f["id"] for f in report["findings"] if f["severity"] != "note"} for report in reports)
    yield Row(
        "The same with `--jobs 4`",
        f"{together.seconds:.0f} s, {len(second)} findings",
        f"one job, and a colder server: {alone.seconds:.0f} s, {len(first)} findings",
        "the same findings",
        first == second,
    )


def _rates(tools: Tools, reference: str, real: str) -> Iterator[Row]:
    tools.measure("calls", real, 4, WARM_UP_SECONDS)
    with listening([tools.measurer, "echo"]) as (echo, _):
        for connections in (1, 64):
            ours, theirs, limit = (
                tools.measure("calls", address, connections, SECONDS)["rate"]
                for address in (reference, real, echo)
            )
            yield Row(
                f"Reference: `get_table_req` on {connections} connection{'s' * (connections > 1)}",
                f"{ours:,.0f}/s",
                f"Hive: {theirs:,.0f}/s ({ours / theirs:.0f}x); echo: {limit:,.0f}/s ({ours / limit:.0%})",
                "50x Hive, half of echo",
                ours > 50 * theirs and ours > limit / 2,
            )

"""Runs released Apache Hive metastores and clients from Maven artifacts, without Docker.

Needs Maven, and either micromamba or JAVA8_HOME, JAVA17_HOME and JAVA21_HOME. Downloads are kept in
$COMPAT_LAB_CACHE (default ~/.cache/hms-compat). Hive 2.3 and 3.1 listen on every interface.
"""

import argparse
import fcntl
import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from lab.cache import CACHE, LabError
from lab.command import run_command
from lab.database import empty_derby, upgrade
from lab.java import classpath, java_command
from lab.releases import RELEASES
from lab.server import hive


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=VALUE")
    return name, value


def _add_backends(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(backend="derby")
    for name in ("postgres", "mysql"):
        parser.add_argument(f"--{name}", dest="backend", action="store_const", const=name, help="not Derby")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="ci/hive", description=__doc__)
    actions = parser.add_subparsers(dest="action", required=True)

    def action(name: str, purpose: str) -> argparse.ArgumentParser:
        sub = actions.add_parser(name, help=purpose, description=purpose)
        sub.add_argument("release", choices=list(RELEASES))
        return sub

    for sub in (
        action("start", "start a metastore in the background, and wait until it listens"),
        action("serve", "run a metastore until Ctrl-C"),
    ):
        sub.add_argument("--port", type=int, default=9083, help="0 picks a free one (default: 9083)")
        sub.add_argument("--set", type=_setting, action="append", default=[], metavar="NAME=VALUE")
        sub.add_argument("--state", type=Path, help="keep database, warehouse and log in this folder")
        sub.add_argument("--events", action="store_true", help="write notification events (2.3, 3.1, 4.2)")
        _add_backends(sub)
        sub.add_argument("--classpath", action="append", default=[], help="an entry to put before Hive's")
        sub.add_argument("--jvm", action="append", default=[], help="a JVM flag, as in --jvm=-Xmx4g")
        sub.add_argument("--log-level", default="warn")
        sub.add_argument("--full-speed", action="store_true", help="use the optimising compiler")
    stop = action("stop", "stop a metastore that `start` or `serve` runs")
    stop.add_argument("--port", type=int, help="needed only if the release runs more than once")
    upgrading = action("upgrade", "run Hive's upgrade scripts on the state of a stopped 3.1.3")
    upgrading.add_argument("--state", type=Path, required=True)
    _add_backends(upgrading)
    action("fetch", "download and prepare everything that the release needs")
    action("classpath", "print the release's classpath")
    java = action("java", "run java with the release on the classpath")
    java.add_argument("arguments", nargs=argparse.REMAINDER)
    return parser


def _serve(options: argparse.Namespace) -> None:
    (CACHE / "running").mkdir(parents=True, exist_ok=True)
    with (
        ExitStack() as registration,
        hive(
            options.release,
            dict(options.set),
            port=options.port,
            state=options.state,
            events=options.events,
            backend=options.backend,
            classpath=[os.path.abspath(entry) for entry in options.classpath],
            jvm_flags=options.jvm,
            log_level=options.log_level,
            cheap=not options.full_speed,
        ) as server,
    ):
        # The lock lasts until the server is gone, so `stop` never signals a reused process id.
        record = registration.enter_context((CACHE / "running" / f"{server.version}-{server.port}").open("w"))
        fcntl.flock(record, fcntl.LOCK_EX)
        print(os.getpid(), file=record, flush=True)
        print(f"Hive {server.version} listens on {server.target}; its log is {server.log}", flush=True)
        raise LabError(f"Hive {server.version} exited with {server.process.wait()}")


def _start() -> None:
    child = subprocess.Popen(
        [sys.executable, "-m", "commands.hive", "serve", *sys.argv[2:]],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    )
    assert child.stdout is not None
    first = child.stdout.readline()
    if " listens on " not in first:
        sys.exit(first + child.stdout.read())
    print(first, end="")


def _is_locked(path: Path) -> bool:
    with path.open() as record:
        try:
            fcntl.flock(record, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False


def _stop(release: str, port: int | None) -> None:
    running = [path for path in (CACHE / "running").glob(f"{release}-{port or '*'}") if _is_locked(path)]
    if not running:
        raise LabError(f"Hive {release} is not running" + (f" on port {port}" if port else ""))
    if len(running) > 1:
        ports = ", ".join(sorted(path.name.rpartition("-")[2] for path in running))
        raise LabError(f"Hive {release} runs on ports {ports}: choose one with --port")
    with running[0].open() as record:
        os.kill(int(record.read()), signal.SIGTERM)
        fcntl.flock(record, fcntl.LOCK_SH)
    running[0].unlink()


def main() -> None:
    options = _parser().parse_args()
    match options.action:
        case "start":
            _start()
        case "serve":
            _serve(options)
        case "stop":
            _stop(options.release, options.port)
        case "upgrade":
            upgrade(options.release, options.state.resolve(), options.backend)
        case "fetch":
            empty_derby(options.release)
            classpath(options.release)
        case "classpath":
            print(classpath(options.release))
        case "java":
            command = java_command(options.release) + options.arguments
            os.execv(command[0], command)


if __name__ == "__main__":
    run_command(main)

"""The databases that a metastore keeps its state in. Each outlasts its server, in the folder `state`."""

import getpass
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from lab import schema
from lab.cache import LabError, cached, fingerprint
from lab.java import artifact, conda, java_command, run_tool
from lab.ports import free_port, is_listening
from lab.releases import MYSQL_DRIVER, POSTGRES_DRIVER, RELEASES

# Derby then never waits for the disk. A larger statement cache would be quicker too, but changes its plans.
FAST_DERBY = "-Dderby.system.durability=test"

# Hive tries each text that MySQL refuses ten more times, by default two seconds apart.
MYSQL_SETTINGS = {"hive.hmshandler.retry.interval": "10ms"}

_MYSQL_START_SECONDS = 120


@dataclass(frozen=True)
class Database:
    settings: dict[str, str]
    drivers: list[Path]
    run_script: Callable[[str], object]
    """Returns what it prints. On Derby, only while no metastore uses the database."""


def _connection(url: str, driver: str, user: str) -> dict[str, str]:
    return {
        "javax.jdo.option.ConnectionURL": url,
        "javax.jdo.option.ConnectionDriverName": driver,
        "javax.jdo.option.ConnectionUserName": user,
    }


def _run_on_derby(version: str, folder: Path, script: str) -> None:
    (folder / "schema.sql").write_text(f"connect 'jdbc:derby:db;create=true';\n{script}\nexit;\n")
    output = run_tool([*java_command(version), FAST_DERBY, "org.apache.derby.tools.ij", "schema.sql"], folder)
    (folder / "schema.log").write_text(output)


def empty_derby(version: str) -> Path:
    """A Derby database with the release's schema and no content, to be copied."""
    script = schema.creation(version, "derby")
    name = f"derby/{version}-{fingerprint(script)}"
    return cached(name, lambda folder: _run_on_derby(version, folder, script)) / "db"


def derby_settings(version: str, state: Path) -> dict[str, str]:
    settings = {"javax.jdo.option.ConnectionURL": f"jdbc:derby:{state}/db"}
    if RELEASES[version].schema_changes:
        # Only on Derby: DataNucleus then alters tables during a call, which can hang the other databases.
        settings["datanucleus.schema.autoCreateAll"] = "true"
    return settings


@contextmanager
def derby(version: str, state: Path) -> Iterator[Database]:
    if not (state / "db").exists():
        shutil.copytree(empty_derby(version), state / "db")
    yield Database(derby_settings(version, state), [], lambda script: _run_on_derby(version, state, script))


def _postgres_programs() -> Path:
    on_path = shutil.which("pg_ctl")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    if not found:
        raise LabError("PostgreSQL is not installed: apt-get install postgresql")
    return found[-1].resolve().parent


@contextmanager
def postgres(version: str, state: Path) -> Iterator[Database]:
    """The cluster runs on a copy of its files, since its own user may not be able to reach `state`."""
    programs = _postgres_programs()
    # PostgreSQL refuses to run as root.
    owner = "postgres" if os.geteuid() == 0 else getpass.getuser()
    as_owner = ["runuser", "-u", owner, "--"] if os.geteuid() == 0 else []
    port = free_port()
    login = ["-h", "127.0.0.1", "-p", str(port), "-U", "hive", "-d", "postgres"]
    kept = state / "postgres"
    with tempfile.TemporaryDirectory(prefix="hive-postgres-") as name:
        folder = Path(name)
        shutil.chown(folder, owner)

        def run(program: str, *arguments: str) -> str:
            return run_tool([*as_owner, programs / program, *arguments], folder)

        def run_script(script: str) -> str:
            (folder / "script.sql").write_text(script)
            return run("psql", *login, "-v", "ON_ERROR_STOP=1", "-f", "script.sql")

        is_new = not kept.exists()
        if is_new:
            run("initdb", "-D", "data", "-U", "hive", "--auth=trust", "--no-sync", "-E", "UTF8", "--locale=C")
        else:
            shutil.move(kept, folder / "data")
            run_tool(["chown", "-R", owner, folder / "data"])
        options = f"-h 127.0.0.1 -p {port} -k {folder} -F"
        run("pg_ctl", "start", "--wait", "-D", "data", "-l", "log", "-o", options)
        try:
            if is_new:
                run_script(schema.creation(version, "postgres"))
            url = f"jdbc:postgresql://127.0.0.1:{port}/postgres"
            settings = _connection(url, "org.postgresql.Driver", "hive")
            yield Database(settings, [artifact(POSTGRES_DRIVER)], run_script)
        finally:
            run("pg_ctl", "stop", "--wait", "-D", "data", "-m", "fast")
            shutil.move(folder / "data", kept)


@contextmanager
def mysql(version: str, state: Path) -> Iterator[Database]:
    programs = conda("mysql", "mysql-server=8.4", "mysql-client=8.4") / "bin"
    port = free_port()
    is_new = not (state / "mysql").exists()
    server = [str(programs / "mysqld"), "--no-defaults", f"--user={getpass.getuser()}"]
    server += [f"--datadir={state}/mysql", f"--log-error={state}/mysql.log", "--innodb-flush-method=nosync"]
    client = [str(programs / "mysql"), "--no-defaults", "-h", "127.0.0.1", "-P", str(port), "-u", "root"]

    def run_script(script: str) -> str:
        (state / "script.sql").write_text(f"CREATE DATABASE IF NOT EXISTS hive; USE hive;\n{script}")
        with (state / "script.sql").open() as source:
            return run_tool(client, stdin=source)

    if is_new:
        run_tool([*server, "--initialize-insecure"])
    # The path of a socket may have only about 100 characters, so it is relative to the data folder.
    listening = ["--bind-address=127.0.0.1", f"--port={port}", "--socket=mysql.sock", "--mysqlx=OFF"]
    quick = ["--skip-log-bin", "--innodb-flush-log-at-trx-commit=0", "--performance-schema=OFF"]
    with subprocess.Popen([*server, *listening, *quick], stdin=subprocess.DEVNULL) as process:
        try:
            deadline = time.monotonic() + _MYSQL_START_SECONDS
            while not is_listening(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise LabError(f"MySQL did not start:\n{(state / 'mysql.log').read_text()[-3000:]}")
                time.sleep(0.1)
            if is_new:
                # Hive sends its own password even if none is set.
                run_script("CREATE USER hive IDENTIFIED BY 'mine'; GRANT ALL ON hive.* TO hive;")
                run_script(schema.creation(version, "mysql"))
            url = f"jdbc:mysql://127.0.0.1:{port}/hive?sslMode=DISABLED&allowPublicKeyRetrieval=true"
            settings = _connection(url, "com.mysql.cj.jdbc.Driver", "hive") | MYSQL_SETTINGS
            yield Database(settings, [artifact(MYSQL_DRIVER)], run_script)
        finally:
            process.terminate()


DATABASES = {"derby": derby, "postgres": postgres, "mysql": mysql}


def upgrade(version: str, state: Path, database: str = "derby", old: str = "3.1.3") -> None:
    """Runs Hive's upgrade scripts on the state of a stopped `old`."""
    with DATABASES[database](version, state) as running:
        running.run_script(schema.upgrade(version, database, old))

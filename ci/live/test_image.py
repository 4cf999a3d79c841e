"""`compat run --image`, on a Docker engine that these tests start."""

import json
import signal
import subprocess
from collections.abc import Iterator

import pytest

from lab import docker
from lab.compat import Compat

HIVE = "mirror.test/apache/hive:4.2.0"
SELECTION = ("pyiceberg/locks", "hive-2.3/health", "hive-2.3/tokens")


@pytest.fixture(scope="module")
def running() -> Iterator[docker.Engine]:
    with docker.engine() as engine:
        engine.build_hive(HIVE, "4.2.0")
        engine.build_script(
            "crashing", 'for n in {1..99}; do echo "line $n"; done; sleep 1; echo $WHY >&2; exit 7'
        )
        engine.build_script("silent", "echo waiting for the database; sleep 600")
        yield engine


@pytest.fixture
def engine(running: docker.Engine) -> Iterator[docker.Engine]:
    """Fails a test that leaves a container."""
    yield running
    assert running.containers() == []


def start(compat: Compat, engine: docker.Engine, *arguments: str) -> subprocess.Popen[str]:
    line = [*engine.inside, str(compat.path), "run", *SELECTION, "--format", "json", *arguments]
    return subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_finds_the_get_table_gap(compat: Compat, engine: docker.Engine) -> None:
    process = start(compat, engine, "--image", HIVE)
    stdout, stderr = process.communicate(timeout=400)
    assert process.returncode == 1, stderr
    report = json.loads(stdout)
    assert report["targets"] == [HIVE]
    assert "pyiceberg:get_table:unknown-method" in [finding["id"] for finding in report["findings"]]
    # A container is disposable, so the server-wide calls ran too.
    assert {scenario["id"] for scenario in report["scenarios"]} == set(SELECTION)
    assert not [skipped for skipped in report["skipped"] if skipped["status"] == "left-out"]


def test_sees_the_files_in_the_container(compat: Compat, engine: docker.Engine) -> None:
    process = start(compat, engine, "trino/shared-folders", "trino/punctuation", "--image", HIVE)
    report = json.loads(process.communicate(timeout=400)[0])
    assert [finding["id"] for finding in report["findings"] if finding["path"] == "files"] == [
        "trino:drop_database:missing:files"
    ]
    assert report["warnings"] == []


def test_a_baseline_is_not_disposable(compat: Compat, engine: docker.Engine) -> None:
    line = [*engine.inside, str(compat.path), "run", *SELECTION, "--image", HIVE, "--dry-run"]
    alone = subprocess.run(line, capture_output=True, text=True, check=True).stdout
    both = subprocess.run(
        [*line, "--baseline", "baseline.invalid"], capture_output=True, text=True, check=True
    )
    assert "left out" not in alone
    assert "hive-2.3/tokens: left out" in both.stdout


@pytest.mark.parametrize(
    ("arguments", "cue", "signals"),
    [
        (["--image", "silent"], "waiting up to", 1),
        (["--image", HIVE, "--image-env", "PORT=9999", "--image-port", "9999", "--trace"], "create_table", 1),
        (["--image", "silent"], "waiting up to", 2),
    ],
    ids=["while it starts", "during the run", "twice"],
)
def test_ctrl_c_leaves_no_container(
    compat: Compat, engine: docker.Engine, arguments: list[str], cue: str, signals: int
) -> None:
    process = start(compat, engine, *arguments, "--max-rate", "5")
    assert process.stderr is not None
    assert any(cue in line for line in process.stderr)
    assert len(engine.containers()) == 1
    process.send_signal(signal.SIGINT)
    assert any("interrupted" in line for line in process.stderr)
    if signals == 2:
        process.send_signal(signal.SIGINT)
    stdout, _ = process.communicate(timeout=120)
    assert process.returncode == 3
    if signals == 1:
        assert json.loads(stdout)["error"] == "interrupted"


@pytest.mark.parametrize(
    ("arguments", "parts"),
    [
        (["--image", "crashing", "--image-env", "WHY=no schema"], ["code 7", "| line 99", "| no schema"]),
        (["--image", "silent", "--wait", "2"], ["did not answer within 2s", "| waiting for the database"]),
    ],
    ids=["crashes", "never answers"],
)
def test_an_image_that_does_not_come_up_shows_its_log(
    compat: Compat, engine: docker.Engine, arguments: list[str], parts: list[str]
) -> None:
    process = start(compat, engine, *arguments)
    stdout, stderr = process.communicate(timeout=120)
    assert process.returncode == 3, stderr
    for part in parts:
        assert part in stderr
        assert part in json.loads(stdout)["error"]
    assert "line 50" not in stderr


def test_a_container_that_dies_midway_gives_no_verdict(compat: Compat, engine: docker.Engine) -> None:
    process = start(compat, engine, "--image", HIVE, "--trace", "--max-rate", "5")
    assert process.stderr is not None
    assert any("set_ugi" in line for line in process.stderr)
    engine.docker("kill", *engine.containers())
    stdout, stderr = process.communicate(timeout=120)
    assert process.returncode == 3, stderr
    assert "exited with code 137" in json.loads(stdout)["error"]
    assert json.loads(stdout)["warnings"] == []


def test_an_image_that_cannot_run_leaves_no_container(compat: Compat, engine: docker.Engine) -> None:
    engine.build("hollow", ["/no/such/program"], {}, {"/empty": ""})
    process = start(compat, engine, "--image", "hollow")
    _, stderr = process.communicate(timeout=120)
    assert process.returncode == 3
    assert "/no/such/program" in stderr


@pytest.mark.parametrize("variable", ["DB_DRIVER=derby", "DB_DRIVER=postgres"])
def test_an_outside_database_keeps_server_wide_calls_away_and_the_port_is_on_loopback(
    compat: Compat, engine: docker.Engine, variable: str
) -> None:
    process = start(compat, engine, "--image", HIVE, "--image-env", variable, "--trace", "--max-rate", "50")
    assert process.stderr is not None
    assert any("set_ugi" in line for line in process.stderr)
    published = engine.docker("port", *engine.containers()).splitlines()
    stdout, _ = process.communicate(timeout=400)
    assert [line.partition(" -> ")[2].rpartition(":")[0] for line in published] == ["127.0.0.1"]
    status = {scenario["id"]: scenario["status"] for scenario in json.loads(stdout)["scenarios"]}
    assert (status["hive-2.3/tokens"] == "left-out") == ("postgres" in variable)

"""The bridge in an operator's hands: a replica that dies, its metrics, and the files in ci/deploy."""

import json
import shlex
import shutil
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import yaml

from lab import docker
from lab.cache import REPOSITORY, cached
from lab.compat import Compat, wait_until
from lab.java import run_tool
from lab.ports import free_port
from lab.server import hive
from witnesses import client as hms

DEPLOY = REPOSITORY / "ci" / "deploy"


def promtool() -> Path:
    """From Debian's package, which would start a server if it were installed."""

    def unpack(folder: Path) -> None:
        run_tool(["apt-get", "download", "prometheus"], cwd=folder)
        run_tool(["dpkg-deb", "--extract", next(folder.glob("*.deb")), folder])

    return cached("promtool", unpack) / "usr" / "bin" / "promtool"


def test_killing_a_replica_loses_no_acknowledged_write(compat: Compat) -> None:
    acknowledged: list[str] = []
    stop = threading.Event()

    def write(address: str, writer: int) -> None:
        names = (f"t_{writer}_{number}" for number in count())
        while not stop.is_set():
            try:
                with hms.connect(address) as client:
                    while not stop.is_set():
                        client.create_table(hms.new_table("default", name := next(names)))
                        acknowledged.append(name)
            except hms.error_class() as error:
                # It would come of a write that was sent twice.
                assert "AlreadyExists" not in repr(error)

    def writes_go_on() -> None:
        enough = len(acknowledged) + 40
        wait_until(lambda: len(acknowledged) > enough)

    hms.error_class()
    with (
        hive("4.2.0", backend="postgres") as first,
        hive(
            "4.2.0",
            {**first.backing.settings, "hive.metastore.warehouse.dir": first.warehouse},
            classpath=first.backing.drivers,
        ) as second,
    ):
        # On their first write they would both add to the schema.
        for number, server in enumerate((first, second)):
            with hms.connect(server.target) as direct:
                direct.create_table(hms.new_table("default", f"first_{number}"))
        options = ("--admin", "127.0.0.1:0", "--check-interval", "200ms")
        with (
            compat.service("bridge", "--target", f"{first.target},{second.target}", *options) as bridge,
            ThreadPoolExecutor() as pool,
        ):

            def shows(replica: str, is_up: bool) -> bool:
                return f'replica_up{{replica="{replica}"}} {is_up:d}\n' in bridge.admin("/metrics")[1]

            writers = [pool.submit(write, bridge.address, writer) for writer in range(4)]
            try:
                writes_go_on()
                assert shows(second.target, True)
                second.process.kill()
                wait_until(lambda: shows(second.target, False))
                writes_go_on()
            finally:
                stop.set()
            for writer in writers:
                writer.result()
            assert shows(first.target, True)
            assert bridge.admin("/readyz")[0] == 200
            with hms.connect(first.target) as direct:
                assert set(acknowledged) <= set(direct.get_all_tables("default"))

            first.process.kill()
            wait_until(lambda: bridge.admin("/readyz")[0] == 503)
            assert bridge.admin("/healthz")[0] == 200
            metrics = bridge.admin("/metrics")[1]
    assert 'calls_total{method="create_table",outcome="answered"}' in metrics
    checked = subprocess.run([promtool(), "check", "metrics"], input=metrics, capture_output=True, text=True)
    assert (checked.returncode, checked.stdout + checked.stderr) == (0, "")


def test_the_image_serves_as_the_sidecar_of_the_manifest(compat: Compat, tmp_path: Path) -> None:
    deployment, _ = yaml.safe_load_all((DEPLOY / "kubernetes.yaml").read_text())
    sidecar = deployment["spec"]["template"]["spec"]["containers"][1]
    ports = {port["name"]: port["containerPort"] for port in sidecar["ports"]}
    (tmp_path / "target" / "release").mkdir(parents=True)
    shutil.copy(compat.path, tmp_path / "target" / "release" / "compat")
    for name in ("Dockerfile", ".dockerignore"):
        shutil.copy(REPOSITORY / name, tmp_path)

    with docker.engine() as engine:

        def passes(probe: str) -> bool:
            get = sidecar[probe]["httpGet"]
            url = f"http://127.0.0.1:{ports[get['port']]}{get['path']}"
            return (
                subprocess.run([*engine.inside, "curl", "-fso/dev/null", "--noproxy", "*", url]).returncode
                == 0
            )

        engine.build_base("base", compat.path)
        engine.docker("build", "--build-arg", "BASE=base", "--tag", sidecar["image"], str(tmp_path))
        published = [f"--publish=127.0.0.1:{port}:{port}" for port in ports.values()]
        locked = ["--read-only", "--cap-drop=ALL", "--security-opt=no-new-privileges", "--tmpfs=/tmp"]
        engine.docker(
            "run", "--detach", "--name=bridge", *published, *locked, sidecar["image"], *sidecar["args"]
        )
        wait_until(lambda: passes("startupProbe"))
        assert (passes("livenessProbe"), passes("readinessProbe")) == (True, False)

        metastore = ["serve", "--surface", "4.2", "--listen", "127.0.0.1:9083"]
        engine.docker(
            "run", "--detach", "--name=metastore", "--network=container:bridge", "compat", *metastore
        )
        wait_until(lambda: passes("readinessProbe"))
        run = [str(compat.path), "run", "pyiceberg/locks", "--target", f"127.0.0.1:{ports['thrift']}"]
        ran = subprocess.run([*engine.inside, *run], capture_output=True, text=True)
        assert ran.returncode == 0, ran.stdout + ran.stderr

        engine.docker("stop", "--time=120", "bridge")
        assert (
            engine.docker("inspect", "--format={{.State.ExitCode}} {{.Config.User}}", "bridge")
            == "0 65532:65532\n"
        )
        log = subprocess.run(
            [*engine.inside, "docker", "logs", "bridge"], capture_output=True, text=True
        ).stderr
        assert "get-table-removed" in [json.loads(line).get("cause") for line in log.splitlines()]
        engine.docker("rm", "--force", "bridge", "metastore")


def test_the_unit_of_systemd_starts_a_bridge(compat: Compat) -> None:
    lines = (DEPLOY / "compat-bridge.service").read_text().splitlines()
    (start,) = (line.removeprefix("ExecStart=") for line in lines if line.startswith("ExecStart="))
    with compat.listening("serve", "--surface", "4.2") as target:
        listen, admin = f"127.0.0.1:{free_port()}", f"127.0.0.1:{free_port()}"
        for old, new in (("0.0.0.0:9084", listen), ("localhost:9083", target), ("127.0.0.1:9085", admin)):
            assert old in start
            start = start.replace(old, new)
        with subprocess.Popen(
            [compat.path, *shlex.split(start)[1:]], stderr=subprocess.PIPE, text=True
        ) as bridge:
            try:
                assert bridge.stderr and bridge.stderr.readline() == f"listening on {listen}\n"
                assert compat("run", "pyiceberg/locks", "--target", listen).code == 0
            finally:
                bridge.terminate()
                bridge.communicate()
    assert bridge.returncode == 0

"""A Docker engine in a network namespace of its own, and images built without a registry. Needs root."""

import io
import json
import os
import re
import secrets
import shlex
import shutil
import subprocess
import tarfile
import tempfile
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from lab import database
from lab.cache import LabError
from lab.java import java_command, run_tool
from lab.releases import RELEASES
from lab.server import hadoop_xml

# Without its native library, Hadoop runs these to work on local files and to find a user's groups.
_HADOOP_TOOLS = ("bash", "chmod", "id", "ls", "setsid", "stat")
# With these, compat looks at the markers in a container.
_MARKER_TOOLS = ("find", "mkdir", "sh")


@dataclass(frozen=True)
class Engine:
    namespace: str
    socket: Path

    @property
    def inside(self) -> list[str]:
        """Put before a command, so that it reaches this engine and the ports that it publishes."""
        return ["nsenter", f"--net=/run/netns/{self.namespace}", "env", f"DOCKER_HOST=unix://{self.socket}"]

    def docker(self, *arguments: str) -> str:
        return run_tool([*self.inside, "docker", *arguments])

    def containers(self) -> list[str]:
        return self.docker("ps", "--all", "--format", "{{.Names}}").split()

    def build(
        self, name: str, command: Sequence[str], copied: Mapping[Path, Path], written: Mapping[str, str]
    ) -> None:
        """Makes an image of the files `copied` (its path, then this machine's) and the texts `written`."""
        line = [*self.inside, "docker", "import", "--change", f"CMD {json.dumps(command)}", "-", name]
        with subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as importer:
            with tarfile.open(fileobj=importer.stdin, mode="w|", dereference=True) as archive:
                for inner, outer in copied.items():
                    archive.add(outer, str(inner), recursive=False)
                for path, text in written.items():
                    entry = tarfile.TarInfo(path.lstrip("/"))
                    entry.size = len(text.encode())
                    archive.addfile(entry, io.BytesIO(text.encode()))
            importer.communicate()
        if importer.returncode != 0:
            raise LabError(f"docker import exited with {importer.returncode}")

    def build_script(self, name: str, script: str) -> None:
        """An image that runs a line of bash."""
        self.build(name, ["/bin/bash", "-c", script], _programs(["bash", "sleep"]), {})

    def build_base(self, name: str, program: Path) -> None:
        """An image with nothing but the libraries that `program` loads."""
        self.build(name, ["none"], {library: library for library in _libraries([program])}, {})

    def build_hive(self, name: str, version: str) -> None:
        """An image of real Hive. Like `apache/hive`, it starts only with SERVICE_NAME=metastore."""
        java = java_command(version, ["/hive/conf"])
        runtime = Path(java[0]).resolve().parents[1]
        java[0] = str(runtime / "bin" / "java")
        jvm = [Path(java[0]), *_files(runtime / "lib"), *_files(runtime / "conf")]
        jvm = [file for file in jvm if file.name != "src.zip"]
        jars = [Path(entry) for entry in java[-1].split(os.pathsep)[1:]]
        logging = Path(__file__).resolve().with_name("log4j2.properties")
        needed = _libraries(file for file in jvm if file.suffix == ".so" and "awt" not in file.name)
        copied = {file: file for file in [*jvm, *needed, *jars, logging]} | _programs(
            _HADOOP_TOOLS + _MARKER_TOOLS
        )
        empty = database.empty_derby(version)
        copied |= {"/hive/db" / file.relative_to(empty): file for file in _files(empty)}
        site = {
            **database.derby_settings(version, Path("/hive")),
            "hive.metastore.warehouse.dir": "file:/hive/warehouse",
            "hive.metastore.schema.verification": "false",
            **RELEASES[version].settings,
        }
        # The launcher makes Hive listen on loopback, which a published port does not reach.
        site = {key: value for key, value in site.items() if "bind.host" not in key}
        main = [*java, "-Xmx1g", database.FAST_DERBY, "org.apache.hadoop.hive.metastore.HiveMetaStore"]
        start = f'[[ $SERVICE_NAME == metastore ]] && exec {shlex.join(main)} -p "${{PORT:-9083}}"'
        written = {
            "/hive/conf/hive-site.xml": hadoop_xml(site),
            "/hive/start": start,
            "/etc/passwd": "root:x:0:0::/hive:/bin/bash\n",
            "/etc/group": "root:x:0:\n",
            "/tmp/.keep": "",
        }
        self.build(name, ["/bin/bash", "/hive/start"], copied, written)


def _files(folder: Path) -> list[Path]:
    return [file for file in sorted(folder.rglob("*")) if file.is_file()]


def _libraries(binaries: Iterable[Path]) -> list[Path]:
    listing = subprocess.run(["ldd", *binaries], capture_output=True, text=True).stdout
    return sorted({Path(os.path.normpath(found)) for found in re.findall(r"(/\S+) \(0x", listing)})


def _programs(names: Iterable[str]) -> dict[Path, Path]:
    """Programs of this machine in /bin, with the libraries that they load."""
    programs = {Path("/bin", name): Path(shutil.which(name) or name) for name in names}
    return programs | {library: library for library in _libraries(programs.values())}


@contextmanager
def engine() -> Iterator[Engine]:
    """Runs dockerd until the block ends. Its bridge and firewall rules go with the namespace."""
    if os.geteuid() != 0 or not shutil.which("dockerd"):
        raise LabError("a Docker engine of its own needs root, and apt-get install docker.io iptables")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="docker-")))
        started = Engine(f"compat-{secrets.token_hex(4)}", folder / "socket")
        run_tool(["ip", "netns", "add", started.namespace])
        stack.callback(run_tool, ["ip", "netns", "delete", started.namespace])
        run_tool([*started.inside, "ip", "link", "set", "lo", "up"])
        (folder / "daemon.json").write_text("{}")
        places = {"config-file": "daemon.json", "data-root": "data", "exec-root": "run", "pidfile": "pid"}
        flags = [f"--{flag}={folder / name}" for flag, name in places.items()]
        # With mounts of its own, none outlives it.
        line = [*started.inside, "unshare", "--mount", "dockerd", f"--host=unix://{started.socket}", *flags]
        with (folder / "log").open("wb") as log:
            process = subprocess.Popen(line, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        stack.callback(process.wait, 120)
        stack.callback(process.terminate)
        deadline = time.monotonic() + 120
        while "API listen on" not in (text := (folder / "log").read_text(errors="replace")):
            if process.poll() is not None or time.monotonic() > deadline:
                raise LabError(f"dockerd did not start. Its log ends:\n{text[-4000:]}")
            time.sleep(0.25)
        yield started

"""JDKs, Maven artifacts, and the command line of a JVM."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import IO

from lab.cache import LabError, cached, fingerprint
from lab.releases import EXCLUSIONS, LISTENER_SUPPORT, RELEASES

# Short-lived JVMs spend most of their time in the optimising compiler and in collecting garbage.
CHEAP_JVM = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms800m", "-Xmn400m", "-XX:MetaspaceSize=256m")

_OPENED_PACKAGES = ("java.lang", "java.net", "java.nio", "java.util")


def run_tool(command: Sequence[str | Path], cwd: Path | None = None, stdin: IO[str] | None = None) -> str:
    """Runs a program to its end and returns its standard output."""
    try:
        result = subprocess.run(
            command, cwd=cwd, stdin=stdin, capture_output=True, text=True, errors="replace"
        )
    except FileNotFoundError as error:
        raise LabError(f"{command[0]} is not installed") from error
    if result.returncode != 0:
        output = (result.stdout + result.stderr)[-6000:]
        raise LabError(f"{command[0]} exited with {result.returncode}:\n{output}")
    return result.stdout


def jdk(major: int) -> Path:
    """The home of a JDK: $JAVA<major>_HOME, or conda-forge's build."""
    if given := os.environ.get(f"JAVA{major}_HOME"):
        return Path(given)

    return conda(f"jdk{major}", f"openjdk={major}", instead=f"set JAVA{major}_HOME, or ")


def conda(name: str, *packages: str, instead: str = "") -> Path:
    """A folder in which packages of conda-forge are installed."""

    def install(folder: Path) -> None:
        if shutil.which("micromamba") is None:
            raise LabError(f"{packages[0]} is needed: {instead}install micromamba")
        run_tool(["micromamba", "create", "-qy", "-p", folder / "env", "-c", "conda-forge", *packages])

    return cached(name, install) / "env"


def _maven(folder: Path, *arguments: str) -> None:
    run_tool(["mvn", "--batch-mode", "--quiet", *arguments], cwd=folder)


def _xml(coordinate: str) -> str:
    tags = ("groupId", "artifactId", "version")
    return "".join(f"<{tag}>{part}</{tag}>" for tag, part in zip(tags, coordinate.split(":"), strict=False))


def artifact(coordinate: str) -> Path:
    """One Maven artifact, without its dependencies."""

    def download(folder: Path) -> None:
        _maven(folder, "dependency:copy", f"-Dartifact={coordinate}", "-DoutputDirectory=.")

    return next(cached(f"artifacts/{coordinate.replace(':', '_')}", download).iterdir())


def libraries(coordinates: Sequence[str], bom: str | None = None, exclude: Sequence[str] = ()) -> str:
    """A classpath of Maven artifacts and their dependencies, at the versions that `bom` pins."""
    exclusions = "".join(f"<exclusion>{_xml(name)}</exclusion>" for name in exclude)
    pinned = f"<dependency>{_xml(bom)}<type>pom</type><scope>import</scope></dependency>" if bom else ""
    wanted = "".join(
        f"<dependency>{_xml(name)}<exclusions>{exclusions}</exclusions></dependency>" for name in coordinates
    )
    pom = f"""<project>
      <modelVersion>4.0.0</modelVersion>{_xml("hms-compat:libraries:0")}
      <dependencyManagement><dependencies>{pinned}</dependencies></dependencyManagement>
      <dependencies>{wanted}</dependencies>
    </project>"""

    def resolve(folder: Path) -> None:
        (folder / "pom.xml").write_text(pom)
        _maven(folder, "dependency:copy-dependencies", "-DincludeScope=runtime", "-DoutputDirectory=jars")

    return f"{cached(f'libraries/{fingerprint(pom)}', resolve)}/jars/*"


def classpath(version: str) -> str:
    """Everything that the server and the client of a Hive release load."""
    release = RELEASES[version]
    coordinates = [
        f"org.apache.hive:hive-metastore:{version}",
        f"org.apache.hadoop:hadoop-common:{release.hadoop}",
        f"org.apache.hadoop:hadoop-mapreduce-client-core:{release.hadoop}",
        f"org.apache.derby:derby:{release.derby}",
        f"org.apache.derby:derbytools:{release.derby}",
        *release.libraries,
    ]
    folder = Path(
        libraries(coordinates, bom=f"org.apache.hive:hive:{version}", exclude=list(EXCLUSIONS))
    ).parent
    # Some classes are in two jars, and a wildcard would leave the winner to the file system. Hive's own
    # scripts sort the jars. hive-exec comes last, since it bundles old copies of other libraries.
    entries = [
        *sorted(map(str, folder.iterdir())),
        str(artifact(f"org.apache.hive:hive-exec:{version}")),
    ]
    if release.has_listener:
        entries.append(str(artifact(f"org.apache.hive.hcatalog:hive-hcatalog-server-extensions:{version}")))
        entries.append(str(artifact(LISTENER_SUPPORT)))
    return os.pathsep.join(entries)


def java_command(
    version: str, first: Sequence[str | Path] = (), *, log_level: str = "warn", cheap: bool = True
) -> list[str]:
    """`java` with a Hive release on its classpath, after the entries `first`."""
    major = RELEASES[version].java
    return [
        str(jdk(major) / "bin" / "java"),
        *(CHEAP_JVM if cheap else ()),
        *(f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in _OPENED_PACKAGES if major > 8),
        "-Dfile.encoding=UTF-8",
        "-Duser.timezone=UTC",
        f"-Dlog4j.configurationFile={Path(__file__).resolve().with_name('log4j2.properties')}",
        f"-Dlog4j.configuration={Path(__file__).resolve().with_name('log4j.properties').as_uri()}",
        f"-Dlab.log.level={log_level}",
        "-cp",
        os.pathsep.join([*map(str, first), classpath(version)]),
    ]


def compile_java(major: int, sources: Sequence[Path], against: str = "") -> Path:
    """Compiles sources, with warnings as errors, and returns the folder of their classes."""

    def build(folder: Path) -> None:
        javac = [
            str(jdk(major) / "bin" / "javac"),
            *(f"-J{flag}" for flag in CHEAP_JVM),
            "-encoding",
            "UTF-8",
        ]
        # Calling deprecated entry points is the drivers' job; the other two are faults of Hive's jars.
        lint = ["-Xlint:all,-deprecation,-path,-classfile", "-Werror", "-proc:none"]
        run_tool([*javac, *lint, "-cp", against or folder, "-d", folder, *sources])

    return cached(f"classes/{fingerprint(major, against, [s.read_bytes() for s in sources])}", build)

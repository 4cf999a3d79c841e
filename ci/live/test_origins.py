"""The code that a cause names as being at fault is in the jars of a release that has the cause."""

import os
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterable

from lab import schema
from lab.compat import Compat
from lab.java import CHEAP_JVM, classpath, jdk
from lab.releases import RELEASES

# The jars hold only what is generated from these.
SOURCES = {"hive_metastore.thrift", "Filter.g", "PartitionFilter.g4", "package.jdo"}


def methods_in(version: str, classes: Iterable[str]) -> set[str]:
    """Each as `Class#method`. A class that the release lacks gives none."""
    javap = jdk(max(release.java for release in RELEASES.values())) / "bin" / "javap"
    jars = [jar for jar in classpath(version).split(os.pathsep) if os.path.basename(jar).startswith("hive-")]
    command = [str(javap), *(f"-J{flag}" for flag in CHEAP_JVM), "-p", "-cp", os.pathsep.join(jars), *classes]
    found, owner = set(), ""
    for line in subprocess.run(command, capture_output=True, text=True).stdout.splitlines():
        if declared := re.match(r"(?:\w+ )*(?:class|interface) ([\w.$]+)", line):
            owner = declared[1]
        elif method := re.search(r" (\w+)\(", line):
            found.add(f"{owner}#{method[1]}")
    return found


def test_each_place_exists_in_a_release_that_has_the_cause(compat: Compat) -> None:
    causes = compat("explain", "--format", "json").json["causes"]
    classes: dict[str, set[str]] = defaultdict(set)
    for cause in causes:
        for version in cause["releases"]:
            classes[version] |= {place.split("#")[0] for place in cause["at_fault"]["places"] if "#" in place}
    methods = {version: methods_in(version, names) for version, names in classes.items()}

    wrong = []
    for cause in causes:
        places = cause["at_fault"]["places"]
        named = {place for place in places if "#" in place}
        for script in set(places) - named - SOURCES:
            name, dialect, _ = script.rsplit(".", 2)
            assert schema.text_of(name, dialect.replace("*", "postgres"))
        missing = named.difference(*(methods[version] for version in cause["releases"]))
        wrong += [f"{cause['id']}: no release has {place}" for place in missing]
        # A fork is most likely of that one.
        if named and not named & methods[cause["releases"][-1]]:
            wrong.append(f"{cause['id']}: nothing is named in {cause['releases'][-1]}")
    assert wrong == []

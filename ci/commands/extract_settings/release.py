"""The settings and the classes of one Hive release."""

import re
from dataclasses import dataclass
from pathlib import Path

from commands.extract_settings import jars
from lab.java import compile_java, java_command, run_tool
from lab.releases import RELEASES

HIVE = "org.apache.hadoop.hive."

# The code that runs in a metastore: its own, and the authorizer that Hive ships.
_SERVER = re.compile(
    rf"{HIVE}(metastore\.|thrift\.|ql\.security\.authorization\.AuthorizationPreEventListener)"
)
_LISTENER = "org.apache.hive.hcatalog.listener.DbNotificationListener"
# It runs in the metastore too, but its queries and their settings are HiveServer2's.
_COMPACTOR = f"{HIVE}ql.txn."
_OF_COMPACTOR = re.compile("(?i)compact|txn|metastore")
# Its clients, its tools and what only declares the settings are in the same packages.
_NOT_SERVER = re.compile(
    rf"{HIVE}metastore\.(api\.|grpc\.|tools\.|client\.|conf\.MetastoreConf|\w*MetaStoreClient|HiveClientCache)"
)
# The server hands these to DataNucleus in a loop, without naming each.
_OF_DATANUCLEUS = ("datanucleus.", "javax.jdo.")

_TYPES = {"Boolean": "flag", "Integer": "integer", "Long": "integer", "Float": "number", "Double": "number"}
_UNITS = {
    "DAYS": "d",
    "HOURS": "h",
    "MINUTES": "m",
    "SECONDS": "s",
    "MILLISECONDS": "ms",
    "MICROSECONDS": "us",
    "NANOSECONDS": "ns",
}


@dataclass(frozen=True)
class Contents:
    # The settings that the metastore reads, each with the fields of `Setting` in src/hive/settings.rs.
    read: dict[str, str]
    # Each name of those.
    spellings: set[str]
    # The names that only HiveServer2, clients and tools read.
    unread: set[str]
    # Without nested ones.
    classes: set[str]


def contents(version: str) -> Contents:
    classes, used = set(), _used_by_listener(version)
    for name, jar, entry in jars.classes(version):
        if name.startswith(HIVE) and "$" not in name and "-" not in name:
            classes.add(name)
        if _SERVER.match(name) and not _NOT_SERVER.match(name):
            used |= jars.mentions(jar.read(entry))
        elif name.startswith(_COMPACTOR):
            used |= set(filter(_OF_COMPACTOR.search, jars.mentions(jar.read(entry))))

    read: dict[str, str] = {}
    declared, spellings = set(), set()
    # Where both enums have a name, MetastoreConf says what the metastore makes of it.
    for setting in reversed(_declarations(version)):
        names = _names(setting)
        declared |= set(names)
        is_used = used & {setting["constant"], *names} or names[0].startswith(_OF_DATANUCLEUS)
        if is_used and names[0] not in spellings:
            read[names[0]] = _fields(setting, names)
            spellings |= set(names)
    return Contents(read, spellings, declared - spellings, classes)


def _used_by_listener(version: str) -> set[str]:
    """Where its jar is not published, that of the next release stands in, since a real server may have it."""
    later = list(RELEASES)[list(RELEASES).index(version) :]
    classes = jars.classes(next(release for release in later if RELEASES[release].has_listener))
    files = (jar.read(entry) for name, jar, entry in classes if name.startswith(_LISTENER))
    return {mention for file in files for mention in jars.mentions(file)}


def _declarations(version: str) -> list[dict[str, str]]:
    program = compile_java(8, [Path(__file__).resolve().with_name("Declarations.java")])
    lines = run_tool([*java_command(version, [program]), "Declarations"]).splitlines()
    rows = (line.split("\t") for line in lines if line.startswith("constant="))
    return [dict(field.split("=", 1) for field in row) for row in rows]


def _names(setting: dict[str, str]) -> list[str]:
    """The one that wins comes first."""
    names = (setting.get(field) for field in ("varname", "hiveName", "altName"))
    return list(dict.fromkeys(name for name in names if name))


def _fields(setting: dict[str, str], names: list[str]) -> str:
    unit = setting.get("unit") or setting.get("timeUnit")
    time = "time" if "MetastoreConf" in setting["constant"] else "loose-time"
    choices = setting.get("choices")
    fields = {
        "or": names[1] if len(names) > 1 else None,
        "type": time if unit else _TYPES.get(setting["type"]),
        "unit": unit and _UNITS[unit],
        "least": setting.get("lower"),
        "most": setting.get("upper"),
        "choices": choices and "[" + ", ".join(f'"{choice}"' for choice in choices.split(",")) + "]",
        "default": choices and f'"{setting["default"]}"',
    }
    return "{" + ", ".join(f"{key}: {value}" for key, value in fields.items() if value) + "}"

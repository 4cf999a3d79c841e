"""Hive's own SQL scripts, which build and upgrade a backing database."""

import re
import tarfile
from collections.abc import Sequence
from pathlib import Path

from lab.cache import cached
from lab.java import artifact
from lab.releases import RELEASES, SCHEMA_ARCHIVE, UPGRADES


def creation(version: str, dialect: str) -> str:
    return _script(RELEASES[version].schema, version, dialect)


def upgrade(version: str, dialect: str, old: str = "3.1.3") -> str:
    """From the schema of `old` to that of a Hive 4."""
    return _script(UPGRADES[old], version, dialect)


def text_of(name: str, dialect: str) -> str:
    return (cached("schema-scripts", _unpack) / f"{name}.{dialect}.sql").read_text()


def _script(names: Sequence[str], version: str, dialect: str) -> str:
    parts = [text_of(name, dialect) for name in names]
    release = RELEASES[version]
    changes = [*release.schema_changes, *(() if dialect == "derby" else release.new_tables)]
    if dialect == "mysql":
        # schematool leaves out comments, and MySQL would not take one that has no blank after its dashes.
        parts = [re.sub(r"(?m)^--.*", "", part) for part in parts]
        changes = [statement.replace('"', "`") for statement in changes]
    return "\n".join([*parts, *(f"{statement};" for statement in changes)])


def _unpack(folder: Path) -> None:
    with tarfile.open(artifact(SCHEMA_ARCHIVE)) as archive:
        for member in archive:
            if member.name.endswith(".sql") and (content := archive.extractfile(member)):
                (folder / Path(member.name).name).write_bytes(content.read())

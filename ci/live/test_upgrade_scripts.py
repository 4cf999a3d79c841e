"""Each statement of Hive's upgrade scripts that changes stored data is marked by a cause, or is harmless."""

import re
from pathlib import Path

import pytest
import yaml

from lab import schema
from lab.cache import REPOSITORY
from lab.releases import UPGRADES

ACCOUNTS = yaml.safe_load((Path(__file__).parent / "upgrade_statements.yaml").read_text())

# These leave each stored value as it is. Whatever fits none of them counts as a change.
KEEPS_DATA = re.compile(
    r"(CREATE (TABLE|(UNIQUE )?INDEX|SEQUENCE)|DROP INDEX|RENAME TABLE|DEALLOCATE|PREPARE|SET) "
    r"|SELECT (?!SETVAL)"
    r"|ALTER TABLE (ONLY )?\w+ (RENAME |DROP (CONSTRAINT|KEY|INDEX|PRIMARY KEY)"
    r"|ALTER (COLUMN )?\w+ (SET|DROP) (NOT NULL|DEFAULT)|ADD (?!.* DEFAULT (?!NULL)))"
)


def changes_in(script: str) -> list[str]:
    """Each as its verb and what it changes, such as `UPDATE SDS.LOCATION`."""
    statements = re.sub(r"--.*|[\"`]", "", script).upper().split(";")
    return [
        summary(text)
        for each in statements
        if (text := " ".join(each.split())) and not KEEPS_DATA.match(text)
    ]


def summary(statement: str) -> str:
    if found := re.match(r"UPDATE (\w+) SET (?:\w+\.)?(\w+)", statement):
        return "UPDATE {}.{}".format(*found.groups())
    if found := re.match(r"ALTER TABLE (?:ONLY )?(\w+) (\w+) (?:COLUMN )?(\w+)", statement):
        table, verb, column = found.groups()
        return f"{verb if verb in ('ADD', 'DROP') else 'RETYPE'} {table}.{column}"
    return " ".join(re.findall(r"\w+", re.sub(r"\b(INTO|FROM|TABLE|IF EXISTS) ", "", statement))[:2])


def test_each_change_is_accounted_for_and_each_account_is_needed() -> None:
    found = set()
    for name in UPGRADES["1.2.2"]:
        for dialect in ("postgres", "mysql"):
            changes = changes_in(schema.text_of(name, dialect))
            # Each script ends by noting its release.
            changes.remove("UPDATE VERSION.SCHEMA_VERSION")
            release = name.rpartition("-to-")[2]
            for change in set(changes):
                times = changes.count(change)
                found.add((release, change if times == 1 else f"{change} x{times}"))
    listed = {
        (release, change)
        for account in ACCOUNTS
        for release, changes in account["statements"].items()
        for change in changes
    }
    assert sorted(found - listed) == []
    assert sorted(listed - found) == []


def test_each_account_has_a_cause_with_a_mark_or_a_reason() -> None:
    for account in ACCOUNTS:
        if "cause" in account:
            (file,) = (REPOSITORY / "rules" / "causes").glob(f"???-{account['cause']}.yaml")
            assert next(yaml.safe_load_all(file.read_text()))["marks"], file
        else:
            assert account["harmless"].strip()


@pytest.mark.parametrize(
    ("statement", "change"),
    [
        ('update "TBLS" set "OWNER" = null', "UPDATE TBLS.OWNER"),
        ("DELETE FROM `TABLE_PARAMS` WHERE 1", "DELETE TABLE_PARAMS"),
        ("TRUNCATE TABLE FUNCS", "TRUNCATE FUNCS"),
        ("ALTER TABLE TBLS DROP COLUMN OWNER", "DROP TBLS.OWNER"),
        ("ALTER TABLE TBLS ADD KIND varchar(9) DEFAULT 'x'", "ADD TBLS.KIND"),
        ("ALTER TABLE TBLS ALTER OWNER TYPE varchar(9)", "RETYPE TBLS.OWNER"),
        ("CALL rewrite()", "CALL REWRITE"),
    ],
)
def test_a_new_kind_of_change_is_seen(statement: str, change: str) -> None:
    assert changes_in(f"CREATE INDEX A ON B (C); -- a note\n{statement};") == [change]

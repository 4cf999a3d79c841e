"""The commands and statements of the manual."""

import re
from pathlib import Path

from lab.cache import REPOSITORY
from lab.database import Database, postgres, upgrade


def blocks(page: str, heading: str, language: str) -> list[str]:
    """The code blocks of the section whose heading starts so."""
    sections = (REPOSITORY / "docs" / page).read_text().split("\n## ")
    (section,) = (text for text in sections if text.startswith(heading))
    return re.findall(rf"(?s)```{language}\n(.*?)```", section)


def commands(heading: str) -> list[str]:
    """Those of one step of a whole upgrade."""
    lines = "".join(blocks("upgrading.md", heading, "sh")).splitlines()
    return [line.strip() for line in lines if line.strip()]


class MysqlAdvice:
    def __init__(self) -> None:
        self.any_release, self.before_4_1, before_4, on_4 = blocks("deployments.md", "MySQL", "sql")
        self.for_hive_3 = self.any_release + self.before_4_1 + before_4
        self.for_hive_4_2 = self.any_release + on_4


class ScriptChecks:
    """What to do in the backing database before Hive's upgrade scripts."""

    def __init__(self, backend: str) -> None:
        self._is_mysql = backend == "mysql"
        found = map(self.in_dialect, blocks("deployments.md", "Before the upgrade scripts", "sql"))
        common, self.cure_of_events, on_mysql, self.saving_comments, self.restoring_comments = found
        self.queries = re.findall(r"(?s)SELECT.*?;", common + (on_mysql if self._is_mysql else ""))

    def in_dialect(self, statements: str) -> str:
        return statements.replace('"', "") if self._is_mysql else statements

    def failing(self, database: Database) -> list[str]:
        """The queries that give rows."""
        printed = {query: str(database.run_script(query)) for query in self.queries}
        return [query for query, text in printed.items() if text.strip() and "(0 rows)" not in text]


def upgrade_from(old: str, state: Path, backend: str) -> None:
    """Runs Hive's scripts to 4.2.0, after what the manual says to do first for that release."""
    if (old, backend) == ("1.2.2", "postgres"):
        with postgres(old, state) as database:
            database.run_script("".join(blocks("deployments.md", "From Hive 1.2", "sql")))
    upgrade("4.2.0", state, backend, old)

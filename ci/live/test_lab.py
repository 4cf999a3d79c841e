"""The lab runs Hive as it ships, but for what docs/contributing.md lists."""

import re
import zipfile

import pytest

from lab.cache import REPOSITORY
from lab.database import MYSQL_SETTINGS
from lab.java import classpath
from lab.releases import RELEASES, TASKS
from lab.server import SharedServers, hive
from witnesses import client as hms


def test_the_docs_list_each_setting_that_differs_from_a_stock_server(servers: SharedServers) -> None:
    page = (REPOSITORY / "docs" / "contributing.md").read_text()
    table = page.partition("### Differences from a stock server")[2].partition("\n## ")[0]
    written = re.findall(
        r"<name>(.*?)</name>", (servers("4.2.0").state / "conf" / "hive-site.xml").read_text()
    )
    in_use = {
        *written,
        *MYSQL_SETTINGS,
        *(name for release in RELEASES.values() for name in release.settings),
    }
    assert set(re.findall(r"(?m)^\| `(.*?)`", table)) == in_use - {"javax.jdo.option.ConnectionURL"}


@pytest.mark.parametrize("version", [name for name, release in RELEASES.items() if TASKS in release.settings])
def test_every_default_task_runs_whose_class_resolves(version: str) -> None:
    classes: set[str] = set()
    defaults = b""
    for jar in classpath(version).split(":"):
        with zipfile.ZipFile(jar) as archive:
            classes |= {name.removesuffix(".class").replace("/", ".") for name in archive.namelist()}
            for name in archive.namelist():
                if name.endswith("/MetastoreConf$ConfVars.class"):
                    defaults = archive.read(name)
    default = re.findall(rb"org\.apache[\w.,]*PartitionManagementTask[\w.,]*", defaults)[0].decode()
    running = RELEASES[version].settings[TASKS].split(",")
    assert running == [task for task in default.split(",") if task in classes]


def test_calls_do_not_alter_the_schema_on_postgresql() -> None:
    """An ALTER TABLE in the middle of one call can deadlock with another call."""
    listing = "SELECT conname FROM pg_constraint UNION SELECT indexname FROM pg_indexes ORDER BY 1"
    with hive("4.2.0", backend="postgres") as server, hms.connect(server.target) as client:
        before = str(server.backing.run_script(listing))
        client.create_table(hms.new_table("default", "orders", hms.EXTERNAL))
        client.drop_table("default", "orders", True)
        assert "TBLS_pkey" in before and server.backing.run_script(listing) == before

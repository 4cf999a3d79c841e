"""The forecast for a server's hive-site.xml says what real Hive does with it, and its plan mends that."""

from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree

import pytest

from lab.cache import REPOSITORY, LabError
from lab.compat import Compat, wait_until
from lab.java import run_tool
from lab.releases import EVENTS
from lab.server import Hive, SharedServers, hadoop_xml, hive

PACKAGE = "org.apache.hadoop.hive.metastore"
CLEANER = f"{PACKAGE}.events.EventCleanerTask"
LIFETIME = "hive.metastore.event.db.listener.timetolive"


def forecast(
    compat: Compat, today: Hive, settings: Mapping[str, str], folder: Path
) -> tuple[list[str], dict[str, str]]:
    """The causes that fail it, and the settings after the step of its plan."""
    site = folder / "hive-site.xml"
    site.write_text(hadoop_xml(settings))
    options = ("--upgrade-to", "4.2.0", "--client", "trino", "--settle", "0", "--format", "json")
    report = compat("scan", "default", "--target", today.target, "--hive-site", site, *options).json
    steps = [step for step in report["plan"]["steps"] if step["action"] == "edit-hive-site"]
    edits = [ElementTree.fromstring(line) for step in steps for line in step["lines"]]
    mended = {**settings, **{edit.findtext("name", ""): edit.findtext("value", "") for edit in edits}}
    return [cause for step in steps for cause in step["causes"]], mended


def log_of(server: Hive) -> str:
    return server.log.read_text(errors="replace")


def test_a_task_that_is_gone_stops_the_housekeeping(
    compat: Compat, servers: SharedServers, tmp_path: Path
) -> None:
    tasks = f"{CLEANER},{PACKAGE}.MaterializationsCacheCleanerTask"
    # By default the cleaner is off.
    settings = {"metastore.task.threads.always": tasks, "metastore.event.clean.freq": "1h"}
    causes, mended = forecast(compat, servers("3.1.3"), settings, tmp_path)
    assert causes == ["task-class-missing"]
    assert forecast(compat, servers("3.1.3"), mended, tmp_path)[0] == []

    scheduled = f"Scheduling for {CLEANER}"
    with hive("4.2.0", settings, log_level="info") as broken:
        wait_until(lambda: "MaterializationsCacheCleanerTask class not found" in log_of(broken))
        assert compat("probe", "--target", broken.target).code == 0
        assert scheduled not in log_of(broken)
    with hive("4.2.0", mended, log_level="info") as server:
        wait_until(lambda: scheduled in log_of(server))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("datanucleus.connectionPoolingType", "BONECP", "setting-value-refused"),
        (
            "hive.metastore.event.message.factory",
            f"{PACKAGE}.messaging.json.JSONMessageFactory",
            "setting-class-missing",
        ),
    ],
)
def test_what_stops_the_server_is_mended(
    compat: Compat, servers: SharedServers, tmp_path: Path, name: str, value: str, cause: str
) -> None:
    settings = {**EVENTS, name: value, LIFETIME: "86400"}
    causes, mended = forecast(compat, servers("3.1.3"), settings, tmp_path)
    assert (causes, mended[LIFETIME]) == ([cause, "setting-read-differently"], "86400s")
    with pytest.raises(LabError, match="did not start"), hive("4.2.0", settings):
        pass
    with hive("4.2.0", mended) as server:
        report = compat("run", "hive-4.2/notifications", "--target", server.target, "--format", "json").json
    # The messages stay plain JSON, as they are today. Those of a stock 4.2 are compressed.
    assert report["clients"][0]["passed"] > 0
    assert [found["id"] for found in report["findings"] if ".message" not in found["id"]] == []


@pytest.mark.slow
def test_regenerating_changes_nothing(tmp_path: Path) -> None:
    run_tool([REPOSITORY / "ci" / "extract-settings", "--out", tmp_path / "new.yaml"])
    assert (tmp_path / "new.yaml").read_text() == (REPOSITORY / "rules" / "release-settings.yaml").read_text()

"""A replay sees what real Hive does with files, and what other clients then read."""

from pathlib import Path
from typing import Any

import pytest

from lab.cache import REPOSITORY
from lab.compat import Compat
from lab.java import run_tool
from lab.server import SharedServers, hive
from witnesses.client import PURGED, connect, make, new_table

# Its bridge stored tables without a type, and let a drop delete the folder of a database's name.
HARMFUL_RELEASE = "5ca611e"
TOPICS = ("*/shared-folders", "*/tables", "spark-3.5/set-location")


def findings(compat: Compat, *arguments: str, cwd: Path | None = None) -> list[Any]:
    outcome = compat("run", *arguments, "--format", "json", cwd=cwd)
    found = [finding for finding in outcome.json["findings"] if finding["severity"] != "note"]
    assert outcome.code == bool(found), outcome
    return found


def test_a_recording_that_purges_fails_on_hive_4_alone(
    compat: Compat, servers: SharedServers, tmp_path: Path
) -> None:
    old, new = servers("3.1.3").target, servers("4.2.0").target
    recording = ("--target", old, "--client", "hive-3.1", "--name", "purge", "--out", tmp_path / "scenarios")
    with compat.listening("record", *recording) as recorder, connect(recorder) as client:
        client.create_database(make("Database", name="purged"))
        client.create_table(new_table("purged", "t", PURGED))
        client.drop_table("purged", "t", True)
    with connect(old) as client:
        client.drop_database("purged", True, True)
    own = ("--scenarios", "scenarios")
    assert compat("run", *own, "--update", "--accept", "--target", old, cwd=tmp_path).code == 0
    assert findings(compat, *own, "--target", old, cwd=tmp_path) == []
    for yardstick in ((), ("--baseline", old)):
        (found,) = findings(compat, *own, *yardstick, "--target", new, cwd=tmp_path)
        assert (found["path"], found["effect"], found["cause"]) == (
            "files",
            "data-loss",
            "purge-deletes-external-files",
        )


def test_the_bridge_mends_what_the_suites_find_in_folders(compat: Compat, servers: SharedServers) -> None:
    selection, target = (*TOPICS, "--client", "spark-3.5,trino"), servers("4.2.0").target
    causes = {
        seen["cause"]
        for found in findings(compat, *selection, "--target", target)
        for seen in found["occurrences"]
    }
    assert causes >= {"drop-deletes-warehouse-folder", "managed-location-refused"} and None not in causes
    with compat.listening("bridge", "--target", target) as bridge:
        assert findings(compat, *selection, "--target", bridge) == []


def test_out_of_reach_a_known_loss_is_found_unless_it_is_mended(compat: Compat, tmp_path: Path) -> None:
    bucket = {
        "hive.metastore.warehouse.dir": "s3a://localhost/warehouse",
        "fs.s3a.impl": "org.apache.hadoop.fs.viewfs.ViewFileSystemOverloadScheme",
        "fs.viewfs.mounttable.localhost.linkFallback": f"file://{tmp_path}",
        "fs.viewfs.overload.scheme.target.file.impl": "org.apache.hadoop.fs.LocalFileSystem",
    }
    with hive("4.2.0", bucket) as server, compat.listening("bridge", "--target", server.target) as bridge:
        direct, bridged = (
            compat("run", "trino/shared-folders", "--target", target, "--format", "json").json
            for target in (server.target, bridge)
        )
    assert ["out of reach" in warning for warning in direct["warnings"]] == [True]
    assert "drop-deletes-warehouse-folder" in {finding["cause"] for finding in direct["findings"]}
    assert bridged["verdict"] == "compatible"


@pytest.mark.slow
def test_a_bridge_that_does_harm_fails_the_gate(
    compat: Compat, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    run_tool(["git", "archive", "--output", tmp_path / "source.tar", HARMFUL_RELEASE], cwd=REPOSITORY)
    run_tool(["tar", "-xf", "source.tar"], cwd=tmp_path)
    run_tool(["cargo", "build", "--locked"], cwd=tmp_path)
    monkeypatch.setenv("COMPAT_BIN", str(tmp_path / "target" / "debug" / "compat"))
    with hive("4.2.0") as server, Compat().listening("bridge", "--target", server.target) as bridge:
        found = findings(compat, *TOPICS, "--client", "spark-3.5,trino", "--target", bridge)
    met = {(finding["id"], seen["writer"]) for finding in found for seen in finding["occurrences"]}
    assert met >= {
        ("trino:get_table_meta:outcome", "spark-3.5"),
        ("spark-3.5:drop_database:missing:files", None),
    }

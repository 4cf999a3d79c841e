"""compat explore, between real servers."""

from collections.abc import Collection
from pathlib import Path

import pytest

from commands.agree.setups import BRIDGED
from engines.registry import ENGINES
from lab.cache import REPOSITORY
from lab.compat import Compat
from lab.server import SharedServers, hive

BY_VALUE = {"spec-matches-neighbours", "padded-number-missed", "reserved-key-name"}


def explore(
    compat: Compat, baseline: str, target: str, out: Path, *options: str, only: Collection[str] = ()
) -> dict[str, int]:
    """For each cause that hits any client, or `only` these, the steps of its longest scenario."""
    servers = ("--baseline", baseline, "--target", target)
    outcome = compat("explore", *servers, "--out", out, "--format", "json", *options, timeout=3600)
    assert outcome.code in (0, 1), outcome.stderr
    steps = {scenario["id"]: scenario["steps"] for scenario in outcome.json["scenarios"]}
    found: dict[str, int] = {}
    for finding in (finding for finding in outcome.json["findings"] if finding["severity"] != "note"):
        if only and finding["client"] not in only:
            continue
        for seen in finding["occurrences"]:
            cause = seen["cause"] or finding["id"]
            found[cause] = max(found.get(cause, 0), steps[seen["step"].partition("#")[0]])
    return found


def test_a_small_budget_finds_what_spark_meets_on_hive_4(
    compat: Compat, servers: SharedServers, tmp_path: Path
) -> None:
    old, new = servers("3.1.3").target, servers("4.2.0").target
    assert set(explore(compat, old, new, tmp_path, "--client", "spark-3.5", "--calls", "200")) >= BY_VALUE
    again = ("run", "--scenarios", tmp_path / "scenarios", "--target")
    assert (compat(*again, old).code, compat(*again, new).code) == (0, 1)


@pytest.mark.slow
def test_the_default_budget_finds_each_known_difference_in_a_few_steps(
    compat: Compat, servers: SharedServers, tmp_path: Path
) -> None:
    found = explore(compat, servers("3.1.3").target, servers("4.2.0").target, tmp_path)
    assert [cause for cause in {*BY_VALUE, "empty-location-refused"} if found.get(cause, 7) > 6] == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", ["1", "2", "3"])
def test_two_servers_of_one_release_give_no_finding(seed: str, compat: Compat, tmp_path: Path) -> None:
    with hive("3.1.3") as first, hive("3.1.3") as second:
        assert explore(compat, first.target, second.target, tmp_path, "--seed", seed) == {}


@pytest.mark.slow
def test_through_the_bridge_only_what_its_manual_lists_hits_an_engine(compat: Compat, tmp_path: Path) -> None:
    with hive("3.1.3") as old, BRIDGED.start(compat) as (bridge, _):
        found = explore(compat, old.target, bridge, tmp_path, only=ENGINES)
    left = (REPOSITORY / "docs" / "bridge.md").read_text().partition("## What it does not mend")[2]
    assert [cause for cause in found if f"`{cause}`" not in left] == []

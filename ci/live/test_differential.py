"""Random calls get from the reference what they get from real Hive.

Where 3.1.3 and 4.2.0 agree on a value, so does the reference; where they differ, it matches one.
`COMPAT_SEEDS=100-200` tries other sequences.
"""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
import yaml

from lab.compat import Compat
from lab.random_calls import Calls
from lab.server import SharedServers

FIRST, LAST = map(int, os.environ.get("COMPAT_SEEDS", "1-6").split("-"))
STEPS = 120
# The backing database picks the order of these listings.
UNORDERED = re.compile("get_(tables|table_meta|table_objects.*|partition(s|_names)_ps.*)")


def identity(item: Any) -> str:  # noqa: ANN401
    return (
        item if isinstance(item, str) else str([item.get(key) for key in ("dbName", "tableName", "values")])
    )


def leaves(value: object, sort: bool, path: str = "") -> Iterator[tuple[str, object]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from leaves(inner, sort, f"{path}.{key}")
    elif isinstance(value, list):
        yield f"{path}.length", len(value)
        for index, inner in enumerate(sorted(value, key=identity) if sort else value):
            yield from leaves(inner, False, f"{path}[{index}]")
    else:
        yield path, value


def facts(reply: dict[str, Any]) -> dict[str, object]:
    """The outcome, and each value in the result by its path. The wording of an error is no fact."""
    if "returns" in reply:
        return {
            "outcome": "returns",
            **dict(leaves(reply["returns"], bool(UNORDERED.fullmatch(reply["call"])))),
        }
    return {"outcome": reply.get("throws") or reply.get("fails") or "no answer"}


def disagreement(ours: dict[str, object], theirs: list[dict[str, object]]) -> str | None:
    alike = [real for real in theirs if real["outcome"] == ours["outcome"]] or theirs
    for path in ["outcome", *sorted(set(ours).union(*alike))]:
        if ours.get(path) not in [real.get(path) for real in alike]:
            return f"{path} is {ours.get(path)}, not {' or '.join(str(real.get(path)) for real in alike)}"
    return None


def replies(compat: Compat, scenarios: Path, target: str) -> dict[str, list[dict[str, object]]]:
    golden = scenarios.with_name(target.replace(":", "-"))
    ran = compat(
        "run",
        "--update",
        "--accept",
        "--allow-failed-setup",
        "--scenarios",
        scenarios,
        "--golden",
        golden,
        "--target",
        target,
    )
    assert ran.code == 0, ran
    documents = {
        path.stem: list(yaml.load_all(path.read_text(), yaml.BaseLoader)) for path in golden.glob("*/*")
    }
    return {name: [facts(reply) for reply in steps] for name, (_, steps) in documents.items()}


@pytest.mark.slow
@pytest.mark.parametrize(("modern", "releases"), [(False, ["3.1.3", "4.2.0"]), (True, ["4.2.0"])])
def test_the_reference_agrees_with_hive(
    compat: Compat, servers: SharedServers, tmp_path: Path, modern: bool, releases: list[str]
) -> None:
    scenarios = {
        f"seed-{seed}": Calls(seed, modern=modern).scenario(STEPS) for seed in range(FIRST, LAST + 1)
    }
    folder = tmp_path / "scenarios"
    for name, scenario in scenarios.items():
        (folder / scenario["client"]).mkdir(parents=True, exist_ok=True)
        (folder / scenario["client"] / f"{name}.yaml").write_text(yaml.safe_dump(scenario))
    real = [replies(compat, folder, servers(release).target) for release in releases]
    with compat.listening("serve") as address:
        ours = replies(compat, folder, address)

    problems = []
    for name, scenario in scenarios.items():
        for index, (step, reply) in enumerate(zip(scenario["steps"], ours[name], strict=True)):
            if problem := disagreement(reply, [hive[name][index] for hive in real]):
                # Later steps of this sequence would only show the same difference again.
                problems.append(f"{name}#{index + 1}: {problem}\n    {json.dumps(step)}")
                break
    assert not problems, "\n".join(problems)
    outcomes = [reply["outcome"] for steps in ours.values() for reply in steps]
    assert 0.3 < outcomes.count("returns") / len(outcomes) < 0.9, "the calls should both succeed and fail"

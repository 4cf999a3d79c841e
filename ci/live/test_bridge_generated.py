"""Generated calls from several connections at once, with files: through the bridge, on 4.2.0, and on 3.1.3.

`COMPAT_SEED=7` tries other calls.
"""

import os
import re
from collections.abc import Container, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from commands.agree.setups import NO_TRANSFORMER
from lab.cache import REPOSITORY
from lab.compat import Compat
from lab.server import Hive, hive
from witnesses import client as hms
from witnesses.episodes import Episode, Outcome, Step, generate
from witnesses.races import lost_in_races

EPISODES = 40
FIRST_SEED = int(os.environ.get("COMPAT_SEED", "0")) * EPISODES
NO_DIRECT_SQL = {"metastore.try.direct.sql": "false"}
SETTINGS = [
    pytest.param({}, id="default"),
    pytest.param(NO_TRANSFORMER, id="no_transformer", marks=pytest.mark.slow),
    pytest.param(NO_DIRECT_SQL, id="no_direct_sql", marks=pytest.mark.slow),
    pytest.param(NO_TRANSFORMER | NO_DIRECT_SQL, id="neither", marks=pytest.mark.slow),
]
REFUSALS = (
    (REPOSITORY / "docs" / "bridge.md").read_text().partition("## What it refuses")[2].split("\n## ")[0]
)

Outcomes = dict[int, Outcome]


@pytest.fixture(scope="module")
def old() -> Iterator[Hive]:
    # Derby deadlocks under calls at once.
    with hive("3.1.3", backend="postgres") as server:
        yield server


def play(name: str, server: Hive, target: str, steps: list[Step], skipped: Container[int] = ()) -> Outcomes:
    with hms.connect(server.target) as direct, hms.connect(target) as other:
        client = direct if target == server.target else other
        return Episode(name, server.warehouse, server.state / "outside", client, direct).play(steps, skipped)


def is_refusal(outcome: Outcome) -> bool:
    named = re.search(r"compat bridge refused \w+ \(([a-z-]+)\)", outcome.error or "")
    return named is not None and f"`{named[1]}`" in REFUSALS


def in_step(one: Outcomes, other: Outcomes) -> Iterator[int]:
    """The steps that both took, up to the first that worked on only one of them."""
    for number in sorted(one.keys() & other.keys()):
        yield number
        if (one[number].error is None) != (other[number].error is None):
            return


def losses(kept: Outcomes, got: Outcomes) -> list[str]:
    found = []
    for number in in_step(kept, got):
        if (kept[number].error is None) == (got[number].error is None):
            gone = (kept[number].files - got[number].files) | (kept[number].rows - got[number].rows)
            found += [f"step {number} lost {sorted(gone)}"] if gone else []
    return found[:1]


def failures(direct: Outcomes, bridged: Outcomes, on_old: Outcomes) -> list[str]:
    """A folder that the bridge has kept is in the way of a rename, as it is on 3.1.3."""
    found = []
    for number in in_step(direct, bridged):
        error = bridged[number].error
        if error and not direct[number].error:
            is_in_the_way = all(
                "already exists" in (one.error or "") for one in (bridged[number], on_old[number])
            )
            found += [] if is_in_the_way else [f"step {number} failed: {error}"]
    return found


@pytest.mark.parametrize("settings", SETTINGS)
def test_the_bridge_loses_no_file_and_fails_no_call(
    compat: Compat, old: Hive, settings: dict[str, str], request: pytest.FixtureRequest, tmp_path: Path
) -> None:
    label = request.node.callspec.id
    with (
        hive("4.2.0", settings, backend="postgres") as new,
        compat.listening("bridge", "--target", new.target) as bridge,
    ):

        def trial(seed: int) -> tuple[list[Step], Outcomes, Outcomes, Outcomes]:
            steps = generate(seed)
            bridged = play(f"b{seed}x", new, bridge, steps)
            # A refused call has changed nothing, so the other servers go on without it.
            refused = {number for number, outcome in bridged.items() if is_refusal(outcome)}
            direct = play(f"d{seed}x", new, new.target, steps, refused)
            return steps, bridged, direct, play(f"{label}{seed}x", old, old.target, steps, refused)

        with ThreadPoolExecutor(4) as pool:
            trials = list(pool.map(trial, range(FIRST_SEED, FIRST_SEED + EPISODES)))
        faults = [
            f"{fault}, in {dict(enumerate(steps))}"
            for steps, bridged, direct, on_old in trials
            for fault in losses(on_old, bridged) + failures(direct, bridged, on_old)
        ]
        assert not faults, "\n\n".join(faults)
        assert lost_in_races("raced", tmp_path, bridge, bridge, with_managed=True) == []

        # Neither a judge that sees nothing nor a bridge that refuses everything passes.
        lossy = sum(bool(losses(on_old, direct)) for _, _, direct, on_old in trials)
        renames = [run[1][n] for run in trials for n, step in enumerate(run[0]) if step.action == "rename"]
        passed, refused = sum(not one.error for one in renames), sum(map(is_refusal, renames))
        print(f"{lossy} episodes lose files directly; {passed} renames pass, and {refused} are refused")
        assert lossy >= EPISODES // 10 and passed > refused > 0

        with hms.connect(new.target) as client:
            assert (
                sum(len(hms.listed_by_every_generation(client, db)) for db in client.get_all_databases()) > 0
            )

"""Runs of all shipped suites, and what they say of the known causes."""

import json
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from agreement.setups import NO_TRANSFORMER
from lab.cache import LabError
from lab.compat import Compat
from lab.releases import RELEASES
from lab.server import hive

Json = Mapping[str, Any]


@dataclass(frozen=True)
class SetUp:
    """A real server to run the suites on."""

    release: str
    has_transformer: bool = True

    @property
    def name(self) -> str:
        return self.release if self.has_transformer else f"{self.release}-no-transformer"


STOCK = [SetUp(release) for release in RELEASES]
# A remedy must not lead to findings that have no cause.
SET_UPS = [*STOCK, SetUp("4.2.0", has_transformer=False)]


@dataclass(frozen=True)
class Sighting:
    """A break or drift at one step."""

    release: str
    client: str
    severity: str
    finding: str
    cause: str | None
    resembles: str | None

    @property
    def cause_once_recorded(self) -> str | None:
        """What it has once rules/evidence.yaml holds this very run."""
        return self.cause or self.resembles


def run_everywhere(compat: Compat, kept: Path) -> dict[SetUp, Json]:
    """The JSON report of each set-up, from a fresh server unless the folder `kept` already has it."""

    def run(set_up: SetUp) -> Json:
        file = kept / f"{set_up.name}.json"
        if not file.exists():
            file.write_text(report_of(set_up))
        return dict(json.loads(file.read_text()))

    def report_of(set_up: SetUp) -> str:
        with hive(set_up.release, None if set_up.has_transformer else NO_TRANSFORMER) as server:
            options = ["--target", server.target, "--disposable", "--format", "json"]
            outcome = compat("run", *options, timeout=3600)
        if outcome.code not in (0, 1):
            raise LabError(f"Hive {set_up.name} gave no verdict: {outcome.stderr}")
        return outcome.stdout

    with ThreadPoolExecutor(2) as pool:
        return dict(zip(SET_UPS, pool.map(run, SET_UPS), strict=True))


def known_causes(compat: Compat) -> list[Json]:
    return list(compat("explain", "--format", "json").json["causes"])


def sightings(reports: Mapping[SetUp, Json]) -> Iterator[Sighting]:
    for set_up, report in reports.items():
        for finding in (finding for finding in report["findings"] if finding["severity"] != "note"):
            for seen in finding["occurrences"]:
                yield Sighting(
                    set_up.release,
                    finding["client"],
                    seen["severity"],
                    finding["id"],
                    seen["cause"],
                    seen["resembles"],
                )


def disagreements(reports: Mapping[SetUp, Json], causes: list[Json]) -> list[str]:
    """Where rules/causes.yaml says something other than the runs."""
    seen = list(sightings(reports))
    lines = sorted(
        {f"no cause explains {s.finding} on {s.release}" for s in seen if not s.cause_once_recorded}
    )
    for cause in causes:
        releases = {s.release for s in seen if s.cause_once_recorded == cause["id"]}
        if not releases <= set(cause["releases"]):
            lines.append(f"{cause['id']} lists {cause['releases']}, but was seen on {sorted(releases)}")
    return lines

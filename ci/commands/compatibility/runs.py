"""Runs of all shipped suites, and what they say of the known causes."""

import json
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from commands.agree.setups import NO_TRANSFORMER
from commands.record.goldens import golden_releases
from engines.registry import ENGINES
from lab.cache import LabError
from lab.compat import Compat
from lab.releases import RELEASES
from lab.server import hive

Json = Mapping[str, Any]


@dataclass(frozen=True)
class SetUp:
    """A real server to run the suites on."""

    release: str
    backend: str
    has_transformer: bool = True

    @property
    def name(self) -> str:
        return f"{self.release}-{self.backend}{'' if self.has_transformer else '-no-transformer'}"


# Older ones are only upgraded from.
TARGETS = [release for release in RELEASES if release >= "2.3"]
ON_POSTGRES = [SetUp(release, "postgres") for release in TARGETS]
ON_OTHER_DATABASES = [
    SetUp("3.1.3", "mysql"),
    SetUp("4.2.0", "mysql"),
    *(SetUp(release, "derby") for release in TARGETS),
]
# A remedy must not lead to findings that have no cause.
SET_UPS = [*ON_POSTGRES, *ON_OTHER_DATABASES, SetUp("4.2.0", "derby", has_transformer=False)]


@dataclass(frozen=True)
class Sighting:
    """A break or drift at one step."""

    release: str
    backend: str
    client: str
    severity: str
    finding: str
    cause: str | None


def run_everywhere(compat: Compat, kept: Path) -> dict[SetUp, Json]:
    with ThreadPoolExecutor(2) as pool:
        reports = pool.map(lambda set_up: run_on(compat, set_up, list(golden_releases()), kept), SET_UPS)
        return dict(zip(SET_UPS, reports, strict=True))


def run_on(compat: Compat, set_up: SetUp, clients: Sequence[str], kept: Path) -> Json:
    """The clients and findings of each suite's report. Those that `kept` lacks come from a fresh server."""
    files = {client: kept / f"{client} on {set_up.name}.json" for client in clients}
    if lacking := [client for client, file in files.items() if not file.exists()]:
        settings = None if set_up.has_transformer else NO_TRANSFORMER
        with hive(set_up.release, settings, backend=set_up.backend) as server:
            for client in lacking:
                options = ["--client", client, "--target", server.target, "--disposable", "--format", "json"]
                outcome = compat("run", *options, timeout=3600)
                if outcome.code not in (0, 1):
                    raise LabError(f"{client} on Hive {set_up.name} got no verdict: {outcome.stderr}")
                files[client].write_text(outcome.stdout)
    reports = [json.loads(file.read_text()) for file in files.values()]
    return {part: [entry for report in reports for entry in report[part]] for part in ("clients", "findings")}


def known_causes(compat: Compat) -> list[Json]:
    return list(compat("explain", "--format", "json").json["causes"])


def sightings(reports: Mapping[SetUp, Json]) -> Iterator[Sighting]:
    for set_up, report in reports.items():
        for finding in (finding for finding in report["findings"] if finding["severity"] != "note"):
            for seen in finding["occurrences"]:
                yield Sighting(
                    set_up.release,
                    set_up.backend,
                    finding["client"],
                    seen["severity"],
                    finding["id"],
                    seen["cause"],
                )


def disagreements(reports: Mapping[SetUp, Json], causes: list[Json]) -> list[str]:
    """Where rules/causes/ says something other than the runs."""
    seen = list(sightings(reports))
    lines = sorted(
        {f"no cause explains {s.finding} on {s.release}, {s.backend}" for s in seen if not s.cause}
    )
    for cause in causes:
        releases = {s.release for s in seen if s.cause == cause["id"]}
        if not releases <= set(cause["releases"]):
            lines.append(f"{cause['id']} lists {cause['releases']}, but was seen on {sorted(releases)}")
        clients = {s.client for s in seen if s.cause == cause["id"]}
        if unlisted := (clients & set(ENGINES)) - set(cause["engines"]):
            lines.append(f"{cause['id']} also hits the engines {sorted(unlisted)}")
    return lines

"""Runs every shipped suite against every Hive release, and writes docs/compatibility.md.

Fails if a finding has no entry in rules/causes/, or if an entry lacks a release or an
engine that showed it. Uses $COMPAT_BIN (default target/debug/compat), which embeds the suites and the rules.
"""

import argparse
import tempfile
from pathlib import Path

from commands.compatibility import page
from commands.compatibility.runs import disagreements, known_causes, run_everywhere
from lab.cache import REPOSITORY, LabError
from lab.command import run_command
from lab.compat import Compat


def main() -> None:
    parser = argparse.ArgumentParser(prog="ci/compatibility", description=__doc__)
    parser.add_argument(
        "--reports",
        type=Path,
        metavar="DIR",
        help="keep the JSON reports here, and run only those that it lacks",
    )
    options = parser.parse_args()
    compat = Compat()
    with tempfile.TemporaryDirectory() as scratch:
        kept = options.reports or Path(scratch)
        kept.mkdir(parents=True, exist_ok=True)
        reports, causes = run_everywhere(compat, kept), known_causes(compat)
    (REPOSITORY / "docs" / "compatibility.md").write_text(page.render(reports, causes))
    if lines := disagreements(reports, causes):
        raise LabError("\n  ".join(["rules/causes/ disagrees with the runs:", *lines]))


run_command(main)

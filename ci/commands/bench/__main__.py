"""Builds in release mode, measures, and prints a Markdown table. Linux only; use a quiet machine."""

import argparse
import os
import sys

from commands.bench import against_hive, fixes, own, rehearsals, replies, scans
from commands.bench.tools import GNU_TIME, Tools
from lab.cache import LabError

PARTS = {
    "builtin": own.builtin_run,
    "relays": own.relays,
    "kerberos": against_hive.relayed_kerberos,
    "stalled": against_hive.stalled_handshakes,
    "reference": against_hive.reference_server,
    "suite": against_hive.one_suite,
    "hive": against_hive.all_suites,
    "reply": replies.measure,
    "load": own.loading,
    "scale": own.scale,
    "scan": scans.growth,
    "scan-huge": scans.huge_tables,
    "scan-hive": scans.on_hive,
    "scan-earlier": scans.beside_earlier_release,
    "fix": fixes.on_hive,
    "rehearse": rehearsals.large_catalog,
    "rehearse-hive": rehearsals.on_hive,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="ci/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"unknown part: {', '.join(unknown)}")
    if not GNU_TIME.exists():
        parser.error(f"{GNU_TIME} is missing; install the package `time`")
    tools = Tools.build()
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}\n")
    print("| What | Measured | Beside | Target | Met |\n|---|---|---|---|---|")
    for part in parts:
        for row in PARTS[part](tools):
            cells = (row.what, row.measured, row.beside, row.target, "yes" if row.met else "**no**")
            print(f"| {' | '.join(cells)} |", flush=True)


try:
    main()
except LabError as error:
    sys.exit(f"error: {error}")

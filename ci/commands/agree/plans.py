"""Turns the plan of a report into a set-up, by the lines that it gives to paste."""

import shlex
from collections.abc import Mapping, Sequence
from typing import Any
from xml.etree import ElementTree

from commands.agree.setups import Setup


def applied(steps: Sequence[Mapping[str, Any]], release: str) -> Setup:
    """Steps for tables are left out: they are about objects that exist, and a workload starts with none."""
    server: dict[str, str] = {}
    client: dict[str, str] = {}
    bridge = None
    for step in steps:
        for line in step["lines"] if step["place"] != "tables" else []:
            if step["file"] == "hive-site.xml":
                setting = ElementTree.fromstring(line)
                server[setting.findtext("name", "")] = setting.findtext("value", "")
            elif step["file"]:
                name, _, value = line.partition(" " if step["file"] == "spark-defaults.conf" else "=")
                client[name] = value
            else:
                program, command, listen, _, target, _, *bridge = shlex.split(line)
                assert (program, command, listen, target) == ("compat", "bridge", "--listen", "--target")
    actions = ", ".join(step["action"] for step in steps)
    return Setup(f"{release}, plan: {actions}", release, server, bridge, client)

"""The plan of a text report."""

import re
from dataclasses import dataclass
from xml.etree import ElementTree

WITH_BRIDGE = "Plan"
WITHOUT_BRIDGE = "The plan without the bridge"


@dataclass(frozen=True)
class Plan:
    server_settings: dict[str, str]
    spark_settings: dict[str, str]
    before: list[str]
    after: list[str]
    remaining: set[str]
    """The ids of causes."""


def read(report: str, heading: str) -> Plan:
    parts = {part.partition("\n")[0]: part for part in report.split("\n\n")}
    left = parts.get("What no step mends" if heading == WITH_BRIDGE else heading, "")
    plan = Plan({}, {}, [], [], set(re.findall(r"(?m)^  -  ([a-z0-9-]+), for", left)))
    steps = parts.get(heading, "").partition("It does not mend:")[0]
    for step in re.split(r"(?m)^  \d+\. ", steps)[1:]:
        words = " ".join(step.split())
        for line in re.findall(r"(?m)^ {7}(\S.*)", step):
            if "In hive-site.xml:" in words:
                setting = ElementTree.fromstring(line)
                plan.server_settings[setting.findtext("name", "")] = setting.findtext("value", "")
            elif "In spark-defaults.conf:" in words:
                plan.spark_settings.update([line.split(" ", 1)])
            else:
                (plan.before if words.startswith("Before the upgrade") else plan.after).append(line)
    return plan

"""Engines from PyPI, each in a virtual environment of its own in the cache."""

import sys
from pathlib import Path

from lab.cache import cached, fingerprint
from lab.java import run_tool


def python_with(*requirements: str) -> Path:
    """A Python interpreter that has the packages."""

    def install(folder: Path) -> None:
        run_tool([sys.executable, "-m", "venv", folder])
        run_tool(
            [folder / "bin" / "python", "-m", "pip", "install", "--quiet", "--no-compile", *requirements]
        )

    return cached(f"python/{fingerprint(*requirements, sys.version)}", install) / "bin" / "python"


def spark_jars(version: str) -> Path:
    """The folder of jars that a release of pyspark ships."""
    return next(python_with(f"pyspark=={version}").parents[1].glob("lib/*/site-packages/pyspark/jars"))

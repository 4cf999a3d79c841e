"""Spark SQL with its built-in Hive client."""

from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from engines import sql
from engines.install import python_with
from engines.job import USER, Engine
from lab.java import CHEAP_JVM, jdk

HERE = Path(__file__).resolve().parent
VERSION_3 = "3.5.5"
VERSION_4 = "4.3.0"
# The topics on tidy values, which are quick enough for every test run.
EVERYDAY = ("changes", "partitions", "pruning", "statistics", "tables", "views")


def python(version: str) -> Path:
    return python_with(f"pyspark=={version}")


def variables(version: str) -> dict[str, str]:
    """The environment in which `python(version)` starts a small Spark on loopback."""
    return {
        "JAVA_HOME": str(jdk(17)),
        "PYSPARK_PYTHON": str(python(version)),
        "SPARK_LOCAL_IP": "127.0.0.1",
        "SPARK_SUBMIT_OPTS": " ".join([*CHEAP_JVM, f"-Duser.name={USER}"]),
    }


def start(version: str) -> AbstractContextManager[sql.Shell]:
    return sql.shell([python(version), HERE / "shell.py"], HERE, variables(version))


SPARK_3 = Engine("spark-3.5", f"pyspark {VERSION_3}", "2.3.10", sql.topics(HERE), partial(start, VERSION_3))
SPARK_4 = Engine("spark-4", f"pyspark {VERSION_4}", "2.3.10", sql.topics(HERE), partial(start, VERSION_4))

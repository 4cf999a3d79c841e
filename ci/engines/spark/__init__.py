"""Spark SQL with its built-in Hive client, and with that of Hive 3."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from engines import sql
from engines.install import python_with
from engines.job import USER, Engine
from lab.java import CHEAP_JVM, artifact, classpath, jdk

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


def start(
    version: str, *, with_hive_3: bool = False, env: Mapping[str, str] | None = None
) -> AbstractContextManager[sql.Shell]:
    """`with_hive_3` puts the client of Hive 3.1.3 in the place of the built-in one."""
    command: list[str | Path] = [python(version), HERE / "shell.py"]
    if with_hive_3:
        # Hive's client loads Calcite, which its metastore does not need.
        calcite = artifact("org.apache.calcite:calcite-core:1.16.0")
        command.append("spark.sql.hive.metastore.version=3.1.3")
        command.append(f"spark.sql.hive.metastore.jars={classpath('3.1.3')}:{calcite}")
    return sql.shell(command, HERE, {**variables(version), **(env or {})})


SPARK_3 = Engine("spark-3.5", f"pyspark {VERSION_3}", "2.3.10", sql.topics(HERE), partial(start, VERSION_3))
SPARK_4 = Engine("spark-4", f"pyspark {VERSION_4}", "2.3.10", sql.topics(HERE), partial(start, VERSION_4))
SPARK_3_ON_HIVE_3 = Engine(
    "spark-3.5-hive-3.1",
    f"pyspark {VERSION_3}, Hive client 3.1.3",
    "3.1.3",
    sql.topics(HERE),
    partial(start, VERSION_3, with_hive_3=True),
)

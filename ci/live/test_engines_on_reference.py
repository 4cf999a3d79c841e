"""Real engines do their work on the reference metastore, and get the right rows."""

from pathlib import Path

import pytest

from engines.job import Job
from engines.registry import ENGINES
from lab.compat import Compat

CASES = [
    pytest.param("pyiceberg", ENGINES["pyiceberg"].topics, id="pyiceberg"),
    *(
        pytest.param(client, ENGINES[client].topics, id=client, marks=pytest.mark.slow)
        for client in ("spark-3.5", "spark-4", "iceberg-java", "trino")
    ),
]


@pytest.mark.parametrize(("client", "topics"), CASES)
def test_engine_works_on_the_reference(
    compat: Compat, tmp_path: Path, client: str, topics: tuple[str, ...]
) -> None:
    engine = ENGINES[client]
    with compat.listening("serve", "--warehouse", tmp_path) as target, engine.start() as run:
        faults = [fault for topic in topics for fault in run(Job(topic, target, f"file:{tmp_path}"))]
    assert faults == []

"""PyIceberg's own tests of its Hive catalog, from its source release."""

import re
import subprocess
import sys
import tarfile
from pathlib import Path

from engines import iceberg_python
from engines.install import python_with
from lab.cache import cached
from lab.java import run_tool


def pass_on(target: str, scratch: Path) -> None:
    """Fails unless all of them pass. They drop every database of the server."""
    release = f"pyiceberg=={iceberg_python.VERSION}"

    def download(folder: Path) -> None:
        run_tool(
            [sys.executable, "-m", "pip", "download", "--no-deps", "--no-binary=pyiceberg", release], folder
        )

    with tarfile.open(next(cached(f"sources/{release}", download).iterdir())) as archive:
        wanted = [
            one for one in archive if re.match(r"[^/]+/(tests/|pyproject\.toml)", one.name) and one.isfile()
        ]
        for member in wanted:
            file = scratch / member.name.partition("/")[2]
            file.parent.mkdir(parents=True, exist_ok=True)
            content = archive.extractfile(member)
            assert content and ".." not in file.parts
            file.write_bytes(content.read().replace(b"localhost:9083", target.encode()))
    extras = release.replace("==", "[hive,pyarrow,pyiceberg-core,sql-sqlite]==")
    python = python_with(extras, "pytest==9.1.1", "pytest-lazy-fixtures==1.4.1", "moto")
    tests = [str(python), "-m", "pytest", "-q", "tests/integration/test_catalog.py", "-k", "hive_catalog"]
    result = subprocess.run(tests, cwd=scratch, capture_output=True, text=True, timeout=900)
    assert result.returncode == 0 and "32 passed" in result.stdout, result.stdout[-8000:]

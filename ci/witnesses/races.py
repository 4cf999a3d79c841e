"""Clients that drop a table while others put one with files of its own under that name."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event

from witnesses import client as hms
from witnesses.client import Struct


def lost_in_races(
    database: str, outside: Path, dropper: str, writer: str, *, with_managed: bool, tries: int = 25
) -> list[Path]:
    """The files of external tables that are gone afterwards. `dropper` and `writer` are addresses."""
    over = Event()

    def repeat(target: str, call: Callable[[Struct], None]) -> None:
        with hms.connect(target) as client:
            while not over.is_set():
                with suppress(hms.error_class()):
                    call(client)

    def drop(client: Struct) -> None:
        client.drop_table(database, "live", True)

    def create(client: Struct) -> None:
        # Without a pause it would take the name each time.
        time.sleep(0.1)
        client.create_table(hms.new_table(database, "live"))

    rivals = [(dropper, drop), *([(dropper, drop), (writer, create)] if with_managed else [])]
    files: list[Path] = []
    with hms.connect(writer) as client, ThreadPoolExecutor() as pool:
        client.create_database(hms.make("Database", name=database))
        running = [pool.submit(repeat, *rival) for rival in rivals]
        try:
            for number in range(tries):
                name, place = f"staged{number}", outside / f"{database}{number}"
                files.append(hms.write(place))
                client.create_table(hms.new_table(database, name, hms.PURGED, location=f"file:{place}"))
                _rename_once_free(client, database, name)
        finally:
            over.set()
        for rival in running:
            rival.result()
    return [file for file in files if not file.exists()]


def _rename_once_free(client: Struct, database: str, name: str) -> None:
    table = hms.get_table(client, database, name)
    table.tableName = "live"
    for _ in range(3000):
        with suppress(hms.error_class()):
            client.alter_table(database, name, table)
            return
    raise AssertionError(f"{database}.live was never free")

"""Scenarios that reach for a neighbour's lock or files are refused, and both stay as they were."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pytest

from lab.compat import Compat
from lab.server import Hive, SharedServers
from lab.state import EMPTY_REQUEST, ask, state

TABLE = (
    "{call: create_table, args: {tbl: {dbName: $DB, tableName: t, tableType: MANAGED_TABLE,"
    " parameters: {external.table.purge: 'true'}, partitionKeys: [{name: p, type: string}],"
    " sd: {cols: [{name: id, type: int}], serdeInfo: {}}}}}"
)
DROP = "{call: drop_partition, args: {db_name: $DB, tbl_name: t, part_vals: [a], deleteData: true}}"


def shared_partition(location: str, relative: str) -> list[str]:
    return [
        "{call: add_partitions_pspec, args: {new_parts: [{dbName: $DB, tableName: t,"
        f" sharedSDPartitionSpec: {{sd: {{cols: [], location: '{location}', serdeInfo: {{}}}},"
        f" partitions: [{{values: [a], relativePath: '{relative}'}}]}}}}]}}}}",
        DROP,
    ]


# The first step of each is the one to refuse. It follows TABLE.
ATTEMPTS = {
    "transaction-zero": ["{call: abort_txns, args: {rqst: {txn_ids: [0]}}}"],
    "transaction-zero-as-a-double": [
        "{call: abort_txns, args: {rqst: {'#1': {list: {of: double, items: [0.0]}}}}}"
    ],
    "neighbours-lock": ["{call: unlock, args: {rqst: {lockid: $LOCK}}}"],
    "quote-in-a-policy": ["{call: abort_txn, args: {rqst: {txnid: -1, replPolicy: \"${db}' or ''='\"}}}"],
    "archived-partition": [
        "{call: add_partition, args: {new_part: {dbName: $DB, tableName: t, values: [a],"
        " parameters: {is_archived: 'true', original_location: 'file:$FOLDER'},"
        " sd: {cols: [], serdeInfo: {}}}}}",
        DROP,
    ],
    "whole-path-as-the-relative-one": shared_partition("", "$FOLDER"),
    "dots-that-meet-when-joined": shared_partition("${db.location}/.", "./neighbour"),
    "path-as-a-table-name": [
        "{call: alter_table, args: {dbname: $DB, tbl_name: t, new_tbl: {dbName: $DB, tableName: $FOLDER/t,"
        " tableType: MANAGED_TABLE, parameters: {}, partitionKeys: [{name: p, type: string}],"
        " sd: {location: '${db.location}/t', cols: [{name: id, type: int}], serdeInfo: {}}}}}"
    ],
}


def text(field: int, value: str) -> bytes:
    return struct.pack(">bhi", 11, field, len(value)) + value.encode()


def number(field: int, value: int) -> bytes:
    return struct.pack(">bhi", 8, field, value)


def as_request(fields: bytes) -> bytes:
    return struct.pack(">bh", 12, 1) + fields + b"\0"


@dataclass(frozen=True)
class Neighbour:
    server: Hive
    lock: int
    folder: Path


@pytest.fixture(scope="module", params=["3.1.3", "4.2.0"])
def neighbour(request: pytest.FixtureRequest, servers: SharedServers) -> Iterator[Neighbour]:
    server = servers(request.param)
    folder = Path(server.warehouse.removeprefix("file:")) / "neighbour"
    folder.mkdir(parents=True)
    (folder / "rows").write_text("1\n")
    exclusive, on_a_database, no_transaction = number(1, 3), number(2, 1), number(6, 6)
    component = exclusive + on_a_database + text(3, "neighbour") + no_transaction + b"\0"
    components = struct.pack(">bhbi", 15, 1, 12, 1) + component
    reply = ask(server, "lock", as_request(components + text(3, "ana") + text(4, "host")))
    (lock,) = struct.unpack_from(">q", reply.split(struct.pack(">bhbh", 12, 0, 10, 1))[1])
    yield Neighbour(server, lock, folder)
    ask(server, "unlock", as_request(struct.pack(">bhq", 10, 1, lock)))
    (folder / "rows").unlink()
    folder.rmdir()


@pytest.mark.parametrize("attempt", ATTEMPTS)
def test_a_neighbour_is_untouched(attempt: str, neighbour: Neighbour, compat: Compat, tmp_path: Path) -> None:
    steps = "".join(f"  - {step}\n" for step in [TABLE, *ATTEMPTS[attempt]])
    steps = steps.replace("$DB", "'${db}'").replace("$LOCK", str(neighbour.lock))
    scenarios = tmp_path / "scenarios"
    scenarios.mkdir()
    (scenarios / "attempt.yaml").write_text(
        "client: hive-3.1\nsteps:\n" + steps.replace("$FOLDER", str(neighbour.folder))
    )
    before = state(neighbour.server)
    outcome = compat("run", "--scenarios", scenarios, "--update", "--target", neighbour.server.target)
    assert b"neighbour" in ask(neighbour.server, "show_locks", EMPTY_REQUEST)
    assert state(neighbour.server) == before
    assert outcome.code == 2, str(outcome)
    assert "attempt.yaml:4: " in outcome.stderr
    assert "was not sent" in outcome.stderr

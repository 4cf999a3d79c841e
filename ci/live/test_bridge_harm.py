"""On real 4.2.0, the calls by which a bridge could lose files, or fail what works without it."""

import socket
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

import pytest

from lab.compat import Compat
from lab.ports import free_port
from lab.server import Hive, SharedServers, hive
from witnesses import client as hms
from witnesses.client import Struct
from witnesses.races import lost_in_races


@pytest.fixture(scope="module")
def server(servers: SharedServers) -> Hive:
    return servers("4.2.0")


@pytest.fixture(scope="module")
def bridge(compat: Compat, server: Hive) -> Iterator[str]:
    with compat.listening("bridge", "--target", server.target) as address:
        yield address


@pytest.fixture
def bridged(bridge: str) -> Iterator[Struct]:
    with hms.connect(bridge) as client:
        yield client


@pytest.fixture
def direct(server: Hive) -> Iterator[Struct]:
    with hms.connect(server.target) as client:
        yield client


@pytest.fixture
def db(direct: Struct, tmp_path: Path) -> Iterator[str]:
    """The name of a database that the test may create."""
    name = f"harm_{tmp_path.name.lower()}"
    yield name
    with suppress(hms.error_class()):
        direct.drop_database(name, True, True)


def create_database(client: Struct, name: str, location: str | None = None) -> None:
    client.create_database(
        hms.make("Database", name=name, locationUri=location, ownerName="ana", parameters={})
    )


def rename(client: Struct, database: str, name: str, new_name: str) -> None:
    table = hms.get_table(client, database, name)
    table.tableName = new_name
    client.alter_table(database, name, table)


def test_every_client_lists_a_managed_table(bridged: Struct, direct: Struct, db: str, tmp_path: Path) -> None:
    create_database(bridged, db)
    untyped = hms.new_table(db, "untyped")
    untyped.tableType = None
    for table in (hms.new_table(db, "managed"), untyped, hms.new_table(db, "daily-orders")):
        bridged.create_table(table)
    for client in (direct, bridged):
        assert hms.listed_by_every_generation(client, db) == ["daily-orders", "managed", "untyped"]
    table = hms.get_table(direct, db, "managed")
    table.sd.location = f"file:{tmp_path}"
    bridged.alter_table(db, "managed", table)
    table = hms.get_table(direct, db, "managed")
    assert (table.tableType, table.sd.location) == ("MANAGED_TABLE", f"file:{tmp_path}")
    assert "EXTERNAL" not in table.parameters


@pytest.mark.parametrize("cascade", [False, True])
def test_a_dropped_database_leaves_the_warehouse_folder_of_its_name(
    server: Hive, bridged: Struct, direct: Struct, db: str, tmp_path: Path, cascade: bool
) -> None:
    for client, stays in ((bridged, True), (direct, False)):
        create_database(direct, db, f"file:{tmp_path}/home")
        own, others = hms.write(tmp_path / "home"), hms.write(hms.folder(f"{server.warehouse}/{db}.db/other"))
        client.drop_database(db, True, cascade)
        assert (own.exists(), others.exists()) == (False, stays)
    # The way out without the bridge.
    create_database(direct, db, f"file:{tmp_path}/home")
    others = hms.write(others.parent)
    direct.drop_database(db, False, cascade)
    assert others.exists()


def test_only_the_user_turns_the_purge_guard_off(
    compat: Compat, server: Hive, bridge: str, direct: Struct, db: str, tmp_path: Path
) -> None:
    create_database(direct, db)
    with compat.listening("bridge", "--target", server.target, "--hive-4-clients") as for_hive_4:
        for target, stays in ((bridge, True), (for_hive_4, False)):
            with hms.connect(target) as client:
                file = hms.write(tmp_path / "t")
                client.create_table(hms.new_table(db, "t", hms.PURGED, location=f"file:{file.parent}"))
                client.get_table_req(hms.make("GetTableRequest", dbName=db, tblName="t", id=-1))
                client.drop_table(db, "t", True)
                assert file.exists() == stays


def test_a_table_that_takes_a_name_during_its_drop_keeps_its_files(compat: Compat, tmp_path: Path) -> None:
    with (
        hive("4.2.0", backend="postgres") as server,
        compat.listening("bridge", "--target", server.target) as bridge,
    ):
        assert lost_in_races("raced", tmp_path, bridge, server.target, with_managed=False) == []


@contextmanager
def hiding_settings(server: Hive) -> Iterator[str]:
    """A relay that asks for other keys, which Hive refuses to tell."""

    def pump(source: socket.socket, sink: socket.socket) -> None:
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if b"get_config_value" in data:
                    data = data.replace(b"hive.", b"HIVE.").replace(b"metastore.", b"METASTORE.")
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    class Relay(BaseRequestHandler):
        def handle(self) -> None:
            with socket.create_connection(("127.0.0.1", server.port)) as behind, ThreadPoolExecutor() as pool:
                pool.submit(pump, behind, self.request)
                pump(self.request, behind)

    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield f"127.0.0.1:{relay.server_address[1]}"
        finally:
            relay.shutdown()


def test_a_rename_that_cannot_be_checked_is_refused(
    compat: Compat, server: Hive, bridged: Struct, direct: Struct, db: str, tmp_path: Path
) -> None:
    create_database(direct, db, f"file:{tmp_path}")
    bridged.create_table(hms.new_table(db, "a"))
    with (
        hiding_settings(server) as relay,
        compat.listening("bridge", "--target", relay) as blind,
        hms.connect(blind) as client,
        pytest.raises(hms.error_class(), match="does not tell its warehouse"),
    ):
        rename(client, db, "a", "b")
    with pytest.raises(hms.error_class(), match="rename-in-own-location") as refusal:
        rename(bridged, db, "a", "b")
    assert "MANAGEDLOCATION" not in str(refusal.value) and direct.get_all_tables(db) == ["a"]


def test_a_rename_is_refused_where_only_the_scheme_differs(compat: Compat, tmp_path: Path) -> None:
    mounted = "org.apache.hadoop.fs.viewfs.ViewFileSystemOverloadScheme"
    settings = {
        "hive.metastore.warehouse.dir": "s3a://localhost/wh",
        "fs.s3a.impl": mounted,
        "fs.s3.impl": mounted,
        "fs.viewfs.mounttable.localhost.linkFallback": f"file://{tmp_path}",
        "fs.viewfs.overload.scheme.target.file.impl": "org.apache.hadoop.fs.LocalFileSystem",
    }
    with (
        hive("4.2.0", settings) as server,
        compat.listening("bridge", "--target", server.target) as bridge,
        hms.connect(server.target) as direct,
        hms.connect(bridge) as bridged,
    ):
        for scheme in ("s3", "s3a"):
            create_database(direct, scheme, f"{scheme}://localhost/wh/{scheme}.db")
            bridged.create_table(hms.new_table(scheme, "a"))
        with pytest.raises(hms.error_class(), match="rename-in-own-location"):
            rename(bridged, "s3", "a", "b")
        rename(bridged, "s3a", "a", "b")
        rename(direct, "s3", "a", "b")
    assert sorted(str(path.relative_to(tmp_path)) for path in tmp_path.glob("wh/*/*")) == [
        "wh/s3.db/a",
        "wh/s3a.db/b",
    ]


def test_a_translated_spark_table_is_not_renamed(server: Hive, bridged: Struct, db: str) -> None:
    create_database(bridged, db)
    table = hms.new_table(db, "a", spark_path=f"{server.warehouse}/{db}.db/a")
    bridged.create_table_req(hms.make("CreateTableRequest", table=table))
    table = hms.get_table(bridged, db, "a")
    file = hms.write(hms.data_folder(table))
    table.tableName = "b"
    with pytest.raises(hms.error_class(), match="rename-keeps-folder"):
        bridged.alter_table_req(hms.make("AlterTableRequest", dbName=db, tableName="a", table=table))
    assert file.exists() and hms.data_folder(hms.get_table(bridged, db, "a")) == file.parent


def test_a_cascade_that_fails_has_dropped_nothing(bridged: Struct, db: str, tmp_path: Path) -> None:
    create_database(bridged, db)
    for database, error in (("default", "Can not drop default"), (db, "Drop that table first")):
        file = hms.write(tmp_path / database)
        bridged.create_table(hms.new_table(database, "purged", hms.PURGED, location=f"file:{file.parent}"))
        with pytest.raises(hms.error_class(), match=error):
            bridged.drop_database(database, True, True)
        bridged.drop_table(database, "purged", True)
        assert file.exists()
    bridged.drop_database(db, True, True)


def test_it_stops_serving_when_hive_3_comes_back(compat: Compat) -> None:
    port = free_port()
    starting = compat.listening("bridge", "--target", f"127.0.0.1:{port}")
    with ExitStack() as stack:
        with hive("4.2.0", port=port):
            bridge = stack.enter_context(starting)
            early = stack.enter_context(hms.connect(bridge))
            assert early.get_all_databases() == ["default"]
        with hive("3.1.3", port=port), hms.connect(bridge) as late:
            for client in (early, late):
                with pytest.raises(hms.error_class(), match="TSocket read 0 bytes"):
                    client.get_all_databases()

"""What a real server holds, asked without `compat`."""

import socket
import struct
from pathlib import Path

from lab.server import Hive

EMPTY_REQUEST = struct.pack(">bhb", 12, 1, 0)
STATE_IS_OPEN = struct.pack(">bhi", 8, 2, 3)


def ask(server: Hive, method: str, arguments: bytes = b"") -> bytes:
    """The raw reply, so that this check shares no code with what it checks."""
    with socket.create_connection(("127.0.0.1", server.port), timeout=120) as connection:
        header = struct.pack(f">Ii{len(method)}si", 0x80010001, len(method), method.encode(), 1)
        connection.sendall(header + arguments + b"\0")
        connection.shutdown(socket.SHUT_WR)
        return connection.makefile("rb").read()


def state(server: Hive) -> dict[str, object]:
    warehouse = Path(server.warehouse.removeprefix("file:"))
    return {
        **{method: ask(server, method) for method in ("get_all_databases", "get_catalogs", "get_role_names")},
        # Hive 4 takes locks of its own, to elect its leader.
        "locks": ask(server, "show_locks", EMPTY_REQUEST).count(b"compat_"),
        "open transactions": ask(server, "get_open_txns_info").count(STATE_IS_OPEN),
        "files": sorted(warehouse.rglob("*")),
    }

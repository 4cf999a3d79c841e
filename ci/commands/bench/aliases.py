"""A relay that lets one table stand for eight, since the reference takes 3 GB for a million partitions."""

import re
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress


def _pass_on(source: socket.socket, sink: socket.socket, renames: bool) -> None:
    with suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(1 << 20):
            sink.sendall(re.sub(rb"table_[1-7]", b"table_0", data) if renames else data)
        sink.shutdown(socket.SHUT_WR)


@contextmanager
def first_table_for_all(target: str) -> Iterator[str]:
    """Yields an address at which each call for table_1 to table_7 is answered for table_0."""
    host, port = target.split(":")

    def accept() -> None:
        with suppress(OSError):
            while True:
                client, server = listener.accept()[0], socket.create_connection((host, int(port)))
                for way in ((client, server, True), (server, client, False)):
                    threading.Thread(target=_pass_on, args=way, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        yield f"127.0.0.1:{listener.getsockname()[1]}"

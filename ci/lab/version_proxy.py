"""A proxy that changes nothing but the answer to getVersion, as a vendor's build does."""

import select
import socket
import socketserver
import struct
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_NAME = struct.pack(">i", 10) + b"getVersion"
_CALL = b"\x80\x01\x00\x01" + _NAME


def _answer(call: bytes, version: str) -> bytes:
    number = call[len(_CALL) : len(_CALL) + 4]
    result = struct.pack(">bhi", 11, 0, len(version)) + version.encode() + b"\0"
    return b"\x80\x01\x00\x02" + _NAME + number + result


@contextmanager
def calling_itself(version: str, port: int) -> Iterator[str]:
    """Stands in front of the server on that `port` of loopback until the block ends; yields HOST:PORT."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self) -> None:
            client: socket.socket = self.request
            with socket.create_connection(("127.0.0.1", port)) as server, suppress(ConnectionError):
                for end in (client, server):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                while True:
                    source = select.select([client, server], [], [])[0][0]
                    if not (data := source.recv(1 << 16)):
                        return
                    # The call is so short that it comes in one piece.
                    if source is client and data.startswith(_CALL):
                        client.sendall(_answer(data, version))
                    else:
                        (server if source is client else client).sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"127.0.0.1:{proxy.server_address[1]}"
        finally:
            proxy.shutdown()

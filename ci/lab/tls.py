"""Certificates, signed tokens, and a TLS proxy that asks for a client certificate."""

import asyncio
import base64
import json
import ssl
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lab.java import run_tool

STORE_PASSWORD = "store-password"


class Authority:
    """A private CA, which also signs tokens. Each name has NAME.pem and NAME.key in `folder`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.certificate = self._create("ca")

    def _create(self, name: str, *options: str) -> Path:
        files = ["-keyout", f"{name}.key", "-out", f"{name}.pem"]
        request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2", "-subj", f"/CN={name}"]
        run_tool(["openssl", *request, *files, *options], cwd=self.folder)
        return self.folder / f"{name}.pem"

    def issue(self, name: str) -> tuple[Path, Path]:
        """A certificate for the host or user `name`, and its key."""
        extensions = ["-addext", "basicConstraints=CA:FALSE", "-addext", f"subjectAltName=DNS:{name}"]
        certificate = self._create(name, "-CA", "ca.pem", "-CAkey", "ca.key", *extensions)
        return certificate, certificate.with_suffix(".key")

    def key_store(self, name: str) -> Path:
        """A JKS file with a new certificate for `name`, and its key."""
        certificate, key = self.issue(name)
        bundle = ["-in", str(certificate), "-inkey", str(key), "-out", f"{name}.p12"]
        run_tool(["openssl", "pkcs12", "-export", *bundle, "-passout", f"pass:{STORE_PASSWORD}"], self.folder)
        source = ["-srckeystore", f"{name}.p12", "-srcstorepass", STORE_PASSWORD]
        store = ["-destkeystore", f"{name}.jks", "-deststoretype", "JKS", "-deststorepass", STORE_PASSWORD]
        run_tool(["keytool", "-importkeystore", "-noprompt", *source, *store], self.folder)
        return self.folder / f"{name}.jks"

    def hive_settings(self) -> dict[str, str]:
        """What makes a metastore speak TLS as localhost."""
        return {
            "hive.metastore.use.SSL": "true",
            "hive.metastore.keystore.path": str(self.key_store("localhost")),
            "hive.metastore.keystore.password": STORE_PASSWORD,
            "metastore.keystore.type": "JKS",
            "metastore.keymanagerfactory.algorithm": "SunX509",
        }

    def trust_store(self, kind: str) -> Path:
        """A JKS or PKCS12 file that trusts this CA."""
        file = self.folder / f"trust.{kind.lower()}"
        if not file.exists():
            store = ["-keystore", str(file), "-storetype", kind, "-storepass", STORE_PASSWORD]
            run_tool(["keytool", "-importcert", "-noprompt", "-file", self.certificate, *store])
        return file

    def key_set(self) -> Path:
        """A JWKS file that verifies `token`."""
        modulus = run_tool(["openssl", "rsa", "-in", "ca.key", "-noout", "-modulus"], self.folder)
        number = _base64(bytes.fromhex(modulus.strip().removeprefix("Modulus=")))
        key = {"kty": "RSA", "kid": "ca", "alg": "RS256", "use": "sig", "e": "AQAB", "n": number}
        (self.folder / "jwks.json").write_text(json.dumps({"keys": [key]}))
        return self.folder / "jwks.json"

    def token(self, user: str, seconds: int = 3600) -> str:
        """A JWT that expires that long from now."""
        parts = [
            {"alg": "RS256", "typ": "JWT", "kid": "ca"},
            {"sub": user, "exp": int(time.time()) + seconds},
        ]
        signed = ".".join(_base64(json.dumps(part).encode()) for part in parts)
        (self.folder / "claims").write_text(signed)
        run_tool(
            ["openssl", "dgst", "-sha256", "-sign", "ca.key", "-out", "signature", "claims"], self.folder
        )
        return f"{signed}.{_base64((self.folder / 'signature').read_bytes())}"


def _base64(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


@contextmanager
def client_certificate_proxy(authority: Authority, upstream: int, version: ssl.TLSVersion) -> Iterator[int]:
    """Passes clients with a certificate from `authority` on to the port `upstream`; yields its own port."""
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=authority.certificate)
    context.load_cert_chain(*authority.issue("localhost"))
    context.verify_mode, context.maximum_version = ssl.CERT_REQUIRED, version

    async def copy(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while data := await source.read(1 << 16):
                sink.write(data)
        sink.close()

    async def forward(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        upstream_reader, upstream_writer = await asyncio.open_connection("127.0.0.1", upstream)
        await asyncio.gather(copy(reader, upstream_writer), copy(upstream_reader, writer))

    with asyncio.Runner() as runner:
        server = runner.run(asyncio.start_server(forward, "127.0.0.1", 0, ssl=context))
        loop = runner.get_loop()
        thread = threading.Thread(target=loop.run_forever)
        thread.start()
        try:
            yield server.sockets[0].getsockname()[1]
        finally:
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            server.close()

"""A Kerberos realm of the test's own, served by MIT's KDC on loopback."""

import os
import socket
import struct
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lab.cache import LabError
from lab.ports import free_port, is_listening
from lab.server import Hive, hadoop_xml, hive

REALM = "COMPAT.TEST"
SERVICE = f"hive/localhost@{REALM}"


@dataclass(frozen=True)
class Realm:
    folder: Path

    @property
    def jvm_flag(self) -> str:
        return f"-Djava.security.krb5.conf={self.folder / 'krb5.conf'}"

    def env(self, cache: str = "empty") -> dict[str, str]:
        """Variables that make a program use this realm, and the ticket cache of that name."""
        return {
            "KRB5_CONFIG": str(self.folder / "krb5.conf"),
            "KRB5_KDC_PROFILE": str(self.folder / "krb5.conf"),
            "KRB5CCNAME": f"FILE:{self.folder / cache}.cache",
            "PATH": f"{os.environ['PATH']}{os.pathsep}/usr/sbin",
        }

    def run(self, *command: str | Path, cache: str = "empty") -> None:
        result = subprocess.run(command, env=self.env(cache), capture_output=True, text=True)
        if result.returncode != 0:
            raise LabError(f"{command[0]} failed:\n{result.stdout}{result.stderr}")

    def keytab(self, principal: str) -> Path:
        """Creates the principal on first use."""
        file = self.folder / f"{principal.replace('/', '_')}.keytab"
        if not file.exists():
            self.run("kadmin.local", "addprinc", "-randkey", principal)
            self.run("kadmin.local", "ktadd", "-k", file, principal)
        return file

    def kinit(self, user: str, lifetime: str = "1h") -> dict[str, str]:
        """Gets a ticket, and returns the variables that use it."""
        self.run("kinit", "-l", lifetime, "-k", "-t", self.keytab(user), user, cache=user)
        return self.env(user)


@contextmanager
def realm(folder: Path) -> Iterator[Realm]:
    port = free_port()
    (folder / "krb5.conf").write_text(f"""
[libdefaults]
default_realm = {REALM}
dns_lookup_kdc = false
dns_lookup_realm = false
dns_canonicalize_hostname = false
qualify_shortname = ""
udp_preference_limit = 1
# By default a ticket is good for five minutes past its end.
clockskew = 5
[realms]
{REALM} = {{
  kdc = 127.0.0.1:{port}
  kdc_listen = 127.0.0.1:{port}
  kdc_tcp_listen = 127.0.0.1:{port}
  database_name = {folder}/principals
  key_stash_file = {folder}/stash
}}
[logging]
kdc = FILE:{folder}/kdc.log
""")
    created = Realm(folder)
    created.run("kdb5_util", "create", "-s", "-r", REALM, "-P", os.urandom(12).hex())
    with subprocess.Popen(["krb5kdc", "-n"], env=created.env(), stderr=subprocess.DEVNULL) as kdc:
        try:
            while not is_listening(port):
                if kdc.poll() is not None:
                    raise LabError(f"the KDC did not start:\n{(folder / 'kdc.log').read_text()}")
                time.sleep(0.05)
            yield created
        finally:
            kdc.terminate()


def hadoop_settings(protection: str) -> dict[str, str]:
    """The core-site.xml of a server or a client."""
    return {"hadoop.security.authentication": "kerberos", "hadoop.rpc.protection": protection}


CLIENT_SETTINGS = {"hive.metastore.sasl.enabled": "true", "hive.metastore.kerberos.principal": SERVICE}


@contextmanager
def kerberized_hive(
    version: str,
    within: Realm,
    protection: str,
    state: Path | None = None,
    settings: Mapping[str, str] | None = None,
    **options: Any,  # noqa: ANN401
) -> Iterator[Hive]:
    """A metastore that is SERVICE, with `protection` as its hadoop.rpc.protection; `options` are `hive`'s."""
    conf = within.folder / f"conf-{protection}"
    conf.mkdir(exist_ok=True)
    (conf / "core-site.xml").write_text(hadoop_xml(hadoop_settings(protection)))
    keytab = {"hive.metastore.kerberos.keytab.file": str(within.keytab(SERVICE))}
    site = {**CLIENT_SETTINGS, **keytab, **(settings or {})}
    classpath = [conf, *options.pop("classpath", ())]
    with hive(
        version, site, state=state, classpath=classpath, jvm_flags=[within.jvm_flag], **options
    ) as server:
        yield server


def stall_a_login(stack: ExitStack, port: int) -> None:
    """Begins a login by token on loopback, and then says nothing for as long as `stack` lasts."""
    connection = stack.enter_context(socket.create_connection(("127.0.0.1", port)))
    connection.sendall(struct.pack(">BI10sBI", 1, 10, b"DIGEST-MD5", 2, 0))

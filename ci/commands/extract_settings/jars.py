"""What the class files of a Hive release hold."""

import os
import struct
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from lab.java import classpath

_TEXT, _CLASS, _STRING, _FIELD = 1, 7, 8, 9
_LONG, _DOUBLE = 5, 6
# The bytes of each other kind of constant are four.
_SIZES = {_LONG: 8, _DOUBLE: 8, _CLASS: 2, _STRING: 2, 15: 3, 16: 2, 19: 2, 20: 2}


def classes(version: str) -> Iterator[tuple[str, ZipFile, str]]:
    """The name of each class in Hive's own jars, with its jar and its entry there."""
    for path in map(Path, classpath(version).split(os.pathsep)):
        if path.name.startswith("hive-"):
            with ZipFile(path) as jar:
                for entry in jar.namelist():
                    if entry.endswith(".class"):
                        yield entry.removesuffix(".class").replace("/", "."), jar, entry


def mentions(class_file: bytes) -> set[str]:
    """The string literals of a class, and the fields that it uses, each as CLASS.FIELD."""
    (count,) = struct.unpack_from(">H", class_file, 8)
    pool: list[tuple[int, bytes]] = [(0, b"")]
    at = 10
    while len(pool) < count:
        tag, at = class_file[at], at + 1
        size = _SIZES.get(tag, 4)
        if tag == _TEXT:
            size, at = int.from_bytes(class_file[at : at + 2]), at + 2
        pool += [(tag, class_file[at : at + size]), *([(0, b"")] if tag in (_LONG, _DOUBLE) else [])]
        at += size

    def text(index: bytes) -> str:
        tag, content = pool[int.from_bytes(index)]
        return content.decode(errors="replace") if tag == _TEXT else text(content[:2])

    literals = {text(content) for tag, content in pool if tag == _STRING}
    fields = (content for tag, content in pool if tag == _FIELD)
    return literals | {f"{text(field[:2]).replace('/', '.')}.{text(field[2:])}" for field in fields}

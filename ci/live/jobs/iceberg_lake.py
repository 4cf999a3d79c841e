"""iceberg_lake.py ACTION TARGET WAREHOUSE NAMESPACE, in PyIceberg's environment.

`work` prints how each operation went, as JSON, by the name of its table; that of the namespace is empty.
"""

import json
import sys
from collections.abc import Callable
from functools import partial

import pyarrow
from pyiceberg.catalog.hive import HiveCatalog
from pyiceberg.schema import Schema
from pyiceberg.types import LongType, NestedField, StringType

COMMENTS = {"plain": "a key", "wordy": "c" * 300}
ROW = pyarrow.Table.from_pylist([{"id": 1}])


class Lake:
    def __init__(self, target: str, warehouse: str, namespace: str) -> None:
        self.catalog = HiveCatalog("lake", uri=f"thrift://{target}", warehouse=warehouse)
        self.namespace = namespace

    def fill(self) -> None:
        self.catalog.create_namespace(self.namespace)
        for name, comment in COMMENTS.items():
            schema = Schema(NestedField(1, "id", LongType(), doc=comment))
            self.catalog.create_table((self.namespace, name), schema).append(ROW)

    def append(self) -> None:
        self.catalog.load_table((self.namespace, "plain")).append(ROW)

    def work(self) -> None:
        set_property = partial(self.catalog.update_namespace_properties, self.namespace, updates={"a": "b"})
        outcomes = {name: self.work_on((self.namespace, name)) for name in COMMENTS}
        print(json.dumps({"": [outcome(set_property)], **outcomes}))

    def work_on(self, name: tuple[str, str]) -> list[object]:
        load = partial(self.catalog.load_table, name)
        return [
            outcome(lambda: load().append(ROW)),
            outcome(lambda: load().update_schema().add_column("note", StringType()).commit()),
            load().scan().to_arrow().to_pylist(),
            outcome(lambda: self.catalog.rename_table(name, (self.namespace, f"{name[1]}_renamed"))),
        ]


def outcome(operation: Callable[[], object]) -> str:
    try:
        operation()
    except Exception:
        return "fails"
    return "works"


if __name__ == "__main__":
    getattr(Lake(*sys.argv[2:]), sys.argv[1])()

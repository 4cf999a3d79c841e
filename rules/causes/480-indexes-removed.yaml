title: Indexes are gone from Hive 3 on
explanation: The six index methods were removed, and the indexes with them.
at_fault: interface
effect: fails
releases: ">=3"
proofs:
  - missing: [add_index, alter_index, drop_index_by_name, get_index_by_name, get_index_names, get_indexes]
marks:
  - {of: table, clients: [hive-2.3], method: get_indexes, check: indexed, says: the index can no longer be read or dropped}
remedies:
  - Drop the indexes before the upgrade, and take the index statements out of your jobs.
  - Restore the methods in the server.
---
client: hive-2.3
expected: {release: 2.3.10}
actual: {release: 3.1.3}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: get_index_names, args: {db_name: "${db}", tbl_name: t, max_indexes: -1}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_index_names
  returns: []
- call: get_index_names
  fails: UNKNOWN_METHOD
  message: "Invalid method name: 'get_index_names'"

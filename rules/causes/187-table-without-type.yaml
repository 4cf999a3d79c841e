title: Hive 4 cannot list a database that has a table without a type
explanation: >-
  A client that sends no tableType leaves none in the backing database, and a read of the table makes one up.
  get_table_meta, with which Trino lists tables, then fails for the whole database, and get_tables_by_type leaves
  the table out. A view that was stored so also comes back without its text.
at_fault: [ObjectStore#getTableMeta, ObjectStore#convertToMTable]
effect: fails
releases: ">=4"
engines: [trino]
proofs:
  - methods: [get_table_meta]
    after: [{methods: ["create_table*"], args: {tableType: "!*"}, on_any_table: true}]
    expected: success
    actual: {throws: "*", says: "*NullPointerException*"}
hints:
  - {methods: [get_table_meta], expected: success, actual: {throws: "*", says: "*NullPointerException*"}}
marks:
  - of: table
    clients: [trino, "hive-*"]
    method: get_table_meta
    check: without-type
    says: its database cannot be listed
change: {of: [table], rule: table-type}
remedies:
  - do: [fix]
  - Have the client that creates such tables send a tableType.
---
client: trino
expected: {release: 4.2.0, bridge: true}
actual: {release: 4.2.0}
steps:
  - call: create_table
    args: {tbl: {dbName: "${db}", tableName: t, parameters: {}, sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}}}
  - {call: get_table_meta, args: {db_patterns: "${db}", tbl_patterns: "*", tbl_types: []}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_table_meta
  returns: [{dbName: "${db}", tableName: t, tableType: MANAGED_TABLE, catName: "${catalog}", ownerType: USER}]
- call: get_table_meta
  throws: MetaException
  message: "java.lang.NullPointerException: Cannot invoke \"Object.toString()\" because \"table[<*>]\" is null"

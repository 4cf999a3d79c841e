title: Hive 2.3 cannot create a table with only one list of keys
explanation: >-
  create_table_with_constraints throws a NullPointerException if just one of the lists of primary and foreign keys
  is unset. Later releases take an unset list for an empty one.
at_fault: [ObjectStore#createTableWithConstraints]
effect: fails
releases: "<3"
proofs:
  - methods: [create_table_with_constraints]
    args: {"primaryKeys.column_name": "!*"}
    expected: success
    actual: {throws: MetaException, says: "*NullPointerException*"}
  - methods: [create_table_with_constraints]
    args: {"foreignKeys.fkcolumn_name": "!*"}
    expected: success
    actual: {throws: MetaException, says: "*NullPointerException*"}
remedies:
  - Upgrade the server before its clients.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 2.3.10}
steps:
  - call: create_table_with_constraints
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
      primaryKeys: []
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: create_table_with_constraints
  returns: void
  files: {marked: ["${db}.db/t", "${db}.db/t.bystander"]}
- call: create_table_with_constraints
  throws: MetaException
  message: java.lang.NullPointerException

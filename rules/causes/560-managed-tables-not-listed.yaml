title: Hive 4 does not list a table as managed once it has made it external
explanation: get_tables_by_type finds such a table only as an EXTERNAL_TABLE.
at_fault: [MetastoreDefaultTransformer#transformCreateTable]
effect: wrong-answer
releases: ">=4"
proofs:
  - methods: [get_tables_by_type]
    path: ""
    args: {tableType: MANAGED_TABLE}
    after: [{methods: ["create_table*"], args: {tableType: MANAGED_TABLE, "parameters[transactional]": "!true*"}}]
    expected: {sent: tableName}
    actual: fewer-rows
remedies:
  - do: [bridge]
  - do: [no-transformer]
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 4.2.0}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: MANAGED_TABLE
        parameters: {}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: get_tables_by_type, args: {db_name: "${db}", pattern: "*", tableType: MANAGED_TABLE}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_tables_by_type
  returns: [t]
- call: get_tables_by_type
  returns: []

title: Hive 2.3 lists no tables by type for a client that names the catalog
explanation: It takes "@hive#db" for the name of a database, and answers with an empty list and no error.
at_fault: [HiveMetaStore$HMSHandler#get_tables_by_type]
effect: wrong-answer
releases: "<3"
proofs:
  - {methods: [get_tables_by_type], args: {db_name: "@*#*", tableType: MANAGED_TABLE}, expected: rows, actual: no-rows}
remedies:
  - Upgrade the server before its clients.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 2.3.10}
also: [no-catalogs]
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: MANAGED_TABLE
        parameters: {}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: get_tables_by_type, args: {db_name: "@${catalog}#${db}", pattern: "*", tableType: MANAGED_TABLE}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_tables_by_type
  returns: [t]
- call: get_tables_by_type
  returns: []

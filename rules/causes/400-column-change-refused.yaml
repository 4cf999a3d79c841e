title: Hive 2.3 refuses some changes of a column's type that Hive 3.1 allows
explanation: >-
  Hive compares columns by their position. When Trino drops a column, the next one takes its place, and Hive
  2.3 refuses that for some nested types.
at_fault: [MetaStoreUtils#areColTypesCompatible]
effect: fails
releases: "<3"
engines: [trino]
proofs:
  - methods: ["alter_table*"]
    after: [{methods: ["create_table*", "alter_table*"], args: {cols.type: "*<*"}}]
    expected: success
    actual: {throws: InvalidOperationException, says: "*have types incompatible with the existing*"}
remedies:
  - Move to Hive 3.1, or make such a change by creating a new table.
---
client: hive-2.3
expected: {release: 3.1.3}
actual: {release: 2.3.10}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        sd: {cols: [{name: c, type: "array<int>"}], serdeInfo: {parameters: {}}}
  - call: alter_table
    args:
      dbname: "${db}"
      tbl_name: t
      new_tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        partitionKeys: []
        sd: {cols: [{name: c, type: "array<string>"}], serdeInfo: {parameters: {}}, location: "${warehouse}/${db}.db/t"}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: alter_table
  returns: void
- call: alter_table
  throws: InvalidOperationException
  message: "The following columns have types incompatible with the existing columns in their respective positions :"

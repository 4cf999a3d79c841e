title: Hive 2.3 cannot alter a table that has a column type which it cannot parse
explanation: >-
  It creates a table with a type such as struct<`a b`:int> or timestamp with local time zone. It then refuses
  even a rename of that table.
at_fault: [MetaStoreUtils#areColTypesCompatible]
effect: fails
releases: "<3"
is_plain_fault: true
proofs:
  - methods: ["alter_table*"]
    expected: success
    actual: {throws: MetaException, says: "*IllegalArgumentException: Error: * expected at the position*"}
    check: columns-kept
remedies:
  - Move to Hive 3.1 or later.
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
        sd: {cols: [{name: c, type: "struct<`a b`:int>"}], serdeInfo: {parameters: {}}}
  - call: alter_table
    args:
      dbname: "${db}"
      tbl_name: t
      new_tbl:
        dbName: "${db}"
        tableName: u
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        partitionKeys: []
        sd: {cols: [{name: c, type: "struct<`a b`:int>"}], serdeInfo: {parameters: {}}, location: "${warehouse}/${db}.db/t"}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: alter_table
  returns: void
- call: alter_table
  throws: MetaException
  message: "java.lang.IllegalArgumentException: Error: name expected at the position <*> of 'struct<`a b`:int>' but '`' is found."

title: Hive 4 gives the declared columns of a table whose serde supplies them
explanation: For a CSV table, get_fields gives the serde's string columns on Hive 2.3, and fails on 3.1.
at_fault: [HMSHandler#get_fields_with_environment_context_core]
effect: wrong-answer
releases: ">=4"
proofs:
  - methods: ["get_fields*", "get_schema*"]
    expected: {throws: MetaException, says: "*Storage schema reading not supported*"}
    actual: success
  - methods: ["get_fields*", "get_schema*"]
    path: "*[].type"
    after: [{methods: ["create_table*"], args: {serializationLib: "*.OpenCSVSerde"}}]
    expected: {is: string}
    actual: {sent: cols.type}
  - methods: ["get_fields*", "get_schema*"]
    path: "*[].comment"
    after: [{methods: ["create_table*"], args: {serializationLib: "*.OpenCSVSerde"}}]
    expected: {is: from deserializer}
    actual: [unset, {sent: cols.comment}]
remedies:
  - Read the declared columns from the table's storage descriptor.
---
client: hive-2.3
expected: {release: 2.3.10}
actual: {release: 4.2.0}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {serializationLib: org.apache.hadoop.hive.serde2.OpenCSVSerde, parameters: {}}}
  - {call: get_fields, args: {db_name: "${db}", table_name: t}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_fields
  returns: [{name: id, type: string, comment: from deserializer}]
- call: get_fields
  returns: [{name: id, type: int}]

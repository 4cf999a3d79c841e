title: Hive 3.1 cannot give the columns of a table whose serde supplies them
explanation: For a CSV table, get_fields fails with "Storage schema reading not supported".
at_fault: [DefaultStorageSchemaReader#readSchema]
effect: fails
releases: ">=3, <4"
proofs:
  - {expected: success, actual: {throws: MetaException, says: "*Storage schema reading not supported*"}}
remedies:
  - Read the declared columns from the table's storage descriptor.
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
        sd: {cols: [{name: id, type: int}], serdeInfo: {serializationLib: org.apache.hadoop.hive.serde2.OpenCSVSerde, parameters: {}}}
  - {call: get_fields, args: {db_name: "${db}", table_name: t}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_fields
  returns: [{name: id, type: string, comment: from deserializer}]
- call: get_fields
  throws: MetaException
  message: "java.lang.UnsupportedOperationException: Storage schema reading not supported"

title: Hive 4 refuses a table whose location is an empty text
explanation: >-
  Go clients send that for a location that their caller did not set. Earlier releases put such a table at
  its default location.
at_fault: [MetastoreDefaultTransformer#validateTablePaths]
effect: fails
releases: ">=4"
proofs:
  - methods: ["create_table*"]
    args: {sd.location: ""}
    expected: success
    actual: {throws: MetaException, says: "*Can not create a Path from an empty string*"}
remedies:
  - do: [bridge]
  - do: [no-transformer]
  - Give each table a location.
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
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}, location: ""}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: create_table
  returns: void
- call: create_table
  throws: MetaException
  message: "java.lang.IllegalArgumentException: Can not create a Path from an empty string"

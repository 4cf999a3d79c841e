title: Hive 4 creates transactional tables only for clients that declare capabilities
explanation: >-
  The older create_table calls have no place for them, so creating an ACID or insert-only table fails
  with "Processor has no capabilities".
at_fault: [MetastoreDefaultTransformer#transformCreateTable]
effect: fails
releases: ">=4"
engines: [trino]
proofs:
  - methods: ["create_table*"]
    args: {"parameters[transactional]": "true*"}
    expected: success
    actual: {throws: MetaException, says: "Processor has no capabilities*"}
hints:
  - {actual: {throws: MetaException, says: "Processor has no capabilities*"}}
marks:
  - of: table
    clients: [trino, hive-2.3, hive-3.1]
    method: create_table_with_environment_context
    calls: {methods: ["create_table*"], args: {"parameters[transactional]": "true"}}
    has: {"$.parameters[transactional]": "true"}
    says: the client cannot create it anew, nor another like it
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
        parameters: {transactional: "true"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}, inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat, outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: create_table
  returns: void
- call: create_table
  throws: MetaException
  message: "Processor has no capabilities, cannot create an ACID table."

title: Hive 2.3 refuses a transactional table without buckets
explanation: Hive 3 dropped that condition, so its clients and Trino create such tables.
at_fault: [TransactionalValidationListener#conformToAcid]
effect: fails
releases: "<3"
engines: [trino]
proofs:
  - {expected: success, actual: {throws: MetaException, says: "The table must be bucketed*"}}
remedies:
  - Write transactional tables with a client of the server's generation.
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
        tableType: MANAGED_TABLE
        parameters: {transactional: "true"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}, inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat, outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: create_table
  returns: void
- call: create_table
  throws: MetaException
  message: The table must be bucketed and stored using an ACID compliant format (such as ORC)

title: Hive 4 answers a compaction that is already queued with "refused"
explanation: Earlier releases give the id and the state of the one in the queue.
at_fault: [txn.jdbc.functions.CompactFunction#execute]
effect: unknown
releases: ">=4"
proofs:
  - methods: [compact2]
    path: id
    after: [{methods: [compact, compact2]}]
    expected: {is: "<id *"}
    actual: {is: "-1"}
  - methods: [compact2]
    path: state
    after: [{methods: [compact, compact2]}]
    expected: [{is: initiated}, {is: working}]
    actual: {is: refused}
remedies:
  - Write transactional tables with a client of the server's generation.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 4.2.0, settings: {metastore.metadata.transformer.class: " "}}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: MANAGED_TABLE
        parameters: {transactional: "true"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}, inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat, outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat}
  - {call: compact2, args: {rqst: {dbname: "${db}", tablename: t, type: MAJOR}}}
  - {call: compact2, args: {rqst: {dbname: "${db}", tablename: t, type: MAJOR}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: compact2
  returns: {id: <id compaction 1>, state: initiated, accepted: false}
- call: compact2
  returns: {id: -1, state: refused, accepted: false}

title: add_dynamic_partitions needs a write id from Hive 3 on
explanation: >-
  The request got a required writeid as field 2, which moved its other fields. A Hive 2.3 client cannot
  write the partitions of a transactional table.
at_fault: interface
effect: fails
releases: ">=3"
proofs:
  - methods: [add_dynamic_partitions]
    expected: success
    actual: {throws: PROTOCOL_ERROR, says: "Required field 'writeid'*"}
    check: other-generation
marks:
  - of: table
    clients: [hive-2.3]
    method: add_dynamic_partitions
    has: {"$.parameters[transactional]": "true", $.partitionKeys.name: "*"}
    says: the client cannot write its partitions
remedies:
  - Write transactional tables with a client of the server's generation.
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
        tableType: MANAGED_TABLE
        parameters: {transactional: "true"}
        partitionKeys: [{name: p, type: string}]
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}, inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat, outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat, numBuckets: 2, bucketCols: [id]}
  - {call: open_txns, args: {rqst: {num_txns: 1, user: "${user}", hostname: h}}, keep: {txn: "txn_ids[0]"}}
  - call: add_dynamic_partitions
    args: {rqst: {txnid: "${txn}", dbname: "${db}", tablename: t, partitionnames: [p=a], operationType: INSERT}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: add_dynamic_partitions
  returns: void
- call: add_dynamic_partitions
  fails: PROTOCOL_ERROR
  message: "Required field 'writeid' is unset! Struct:AddDynamicPartitions(txnid:<*>, writeid:<*>, dbname:t, tablename:null, partitionnames:null, operationType:UNSET)"

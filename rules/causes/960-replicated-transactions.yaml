title: Replicated transactions work only within one generation of Hive
explanation: A transaction that Hive 3.1's replication opens under a policy is not found again by other releases.
at_fault: [txn.jdbc.functions.OpenTxnsFunction#execute, txn.jdbc.functions.CommitTxnFunction#execute]
effect: unknown
releases: "<3 or >=4"
proofs:
  - methods: [open_txns]
    path: txn_ids
    args: {replPolicy: "*"}
    after: [{methods: [open_txns], args: {replPolicy: "*"}}]
    expected: rows
    actual: rows
  - methods: [allocate_table_write_ids]
    args: {replPolicy: "*"}
    after: [{methods: [open_txns], args: {replPolicy: "*"}}]
    expected: rows
    actual: no-rows
  - methods: [commit_txn]
    args: {replPolicy: "*"}
    after: [{methods: [open_txns], args: {replPolicy: "*"}}]
    expected: success
    actual: {throws: NoSuchTxnException}
  - methods: [heartbeat]
    after: [{methods: [commit_txn], args: {replPolicy: "*"}}]
    expected: {throws: NoSuchTxnException}
    actual: success
remedies:
  - Upgrade HiveServer2 together with the metastore.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 4.2.0}
steps:
  - call: open_txns
    args: {rqst: {num_txns: 1, user: "${user}", hostname: h, replPolicy: "${db}.*", replSrcTxnIds: [-5]}}
    keep: {txn: "txn_ids[0]"}
  - {call: commit_txn, args: {rqst: {txnid: -5, replPolicy: "${db}.*"}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: commit_txn
  returns: void
- call: commit_txn
  throws: NoSuchTxnException
  message: "No such transaction txnid:-<*>"

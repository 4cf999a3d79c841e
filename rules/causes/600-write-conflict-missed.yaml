title: Hive 4 commits both of two updates that only their locks declare
explanation: >-
  Two transactions take an UPDATE lock on one partition and commit in turn. Hive 2.3 and 3.1 abort the
  second for a write conflict. Hive 4 commits it, and so loses an update, unless commit_txn sets
  exclWriteEnabled to false, which older clients cannot do.
at_fault: [txn.jdbc.functions.CommitTxnFunction#execute]
effect: data-loss
releases: ">=4"
includes: [write-conflict-from-locks]
proofs:
  - methods: [commit_txn]
    after: [{methods: [lock], args: {type: SHARED_WRITE}}]
    expected: {throws: TxnAbortedException, says: "*write conflict*"}
    actual: success
remedies:
  - do: [bridge]
  - Write transactional tables with a client of the server's generation.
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
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: open_txns, args: {rqst: {num_txns: 1, user: "${user}", hostname: h}}, keep: {first: "txn_ids[0]"}}
  - {call: open_txns, args: {rqst: {num_txns: 1, user: "${user}", hostname: h}}, keep: {second: "txn_ids[0]"}}
  - call: lock
    args: {rqst: {user: "${user}", hostname: h, txnid: "${first}",
      component: [{type: SHARED_WRITE, level: TABLE, dbname: "${db}", tablename: t, operationType: UPDATE, isAcid: true}]}}
  - {call: commit_txn, args: {rqst: {txnid: "${first}"}}}
  - call: lock
    args: {rqst: {user: "${user}", hostname: h, txnid: "${second}",
      component: [{type: SHARED_WRITE, level: TABLE, dbname: "${db}", tablename: t, operationType: UPDATE, isAcid: true}]}}
  - {call: commit_txn, args: {rqst: {txnid: "${second}"}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: commit_txn
  throws: TxnAbortedException
  message: "Aborting [txnid:<*>,<*>] due to a write conflict on ${db}/t committed by [txnid:<*>,<*>] u/u"
- call: commit_txn
  returns: void

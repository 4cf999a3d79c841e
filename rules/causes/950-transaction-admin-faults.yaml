title: Hive 4.0 and 4.1 trip on some calls that manage transactions
explanation: >-
  A seed_txn_id that is too low, and on 4.0.0 the heartbeat of a rebuild lock, end in an internal error.
at_fault: [txn.TxnHandler#seedTxnId, txn.TxnHandler#heartbeatLockMaterializationRebuild]
effect: unknown
releases: ">=4, <4.2"
proofs:
  - {methods: [heartbeat_lock_materialization_rebuild], expected: success, actual: {throws: INTERNAL_ERROR}}
  - methods: [seed_txn_id]
    expected: {throws: MetaException, says: "Invalid txnId seed*"}
    actual: {throws: INTERNAL_ERROR}
remedies:
  - Use compat inventory to see whether anything of yours makes this call, and waive it if not.
---
client: hive-4.2
expected: {release: 4.2.0}
actual: {release: 4.0.0}
steps:
  - {call: open_txns, args: {rqst: {num_txns: 1, user: "${user}", hostname: h}}, keep: {txn: "txn_ids[0]"}}
  - {call: seed_txn_id, args: {rqst: {seedTxnId: "${txn}"}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: seed_txn_id
  throws: MetaException
  message: "Invalid txnId seed <*>, the highWaterMark is <*>"
- call: seed_txn_id
  fails: INTERNAL_ERROR
  message: Internal error processing seed_txn_id

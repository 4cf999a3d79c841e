title: Hive 4 grants two SHARED_WRITE locks at once
explanation: >-
  Earlier releases make the second writer wait. A Hive 4 client that wants that asks for EXCL_WRITE, which
  older clients do not have.
at_fault: [txn.jdbc.functions.CheckLockFunction#execute]
effect: wrong-answer
releases: ">=4"
proofs:
  - methods: [lock]
    path: state
    args: {type: SHARED_WRITE}
    expected: {is: WAITING}
    actual: {is: ACQUIRED}
    check: behind-shared-write
remedies:
  - Write transactional tables with a client of the server's generation.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 4.2.0}
steps:
  - call: lock
    args: {rqst: {user: "${user}", hostname: h,
      component: [{type: SHARED_WRITE, level: TABLE, dbname: "${db}", tablename: t, operationType: NO_TXN}]}}
  - call: lock
    args: {rqst: {user: "${user}", hostname: h,
      component: [{type: SHARED_WRITE, level: TABLE, dbname: "${db}", tablename: t, operationType: NO_TXN}]}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: lock
  returns: {lockid: <id lock 2>, state: WAITING}
- call: lock
  returns: {lockid: <id lock 2>, state: ACQUIRED}

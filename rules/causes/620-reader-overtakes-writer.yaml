title: Hive 2.3 lets a reader overtake a writer that waits for a lock
explanation: Later releases make the reader wait its turn.
at_fault: [txn.TxnHandler#checkLock]
effect: wrong-answer
releases: "<3"
proofs:
  - methods: [lock]
    path: state
    args: {type: SHARED_READ}
    expected: {is: WAITING}
    actual: {is: ACQUIRED}
    check: behind-waiting-writer
remedies:
  - Write transactional tables with a client of the server's generation.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 2.3.10}
steps:
  - call: lock
    args: {rqst: {user: "${user}", hostname: h,
      component: [{type: SHARED_READ, level: TABLE, dbname: "${db}", tablename: t, operationType: NO_TXN}]}}
  - call: lock
    args: {rqst: {user: "${user}", hostname: h,
      component: [{type: EXCLUSIVE, level: TABLE, dbname: "${db}", tablename: t, operationType: NO_TXN}]}}
  - call: lock
    args: {rqst: {user: "${user}", hostname: h,
      component: [{type: SHARED_READ, level: TABLE, dbname: "${db}", tablename: t, operationType: NO_TXN}]}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: lock
  returns: {lockid: <id lock 3>, state: WAITING}
- call: lock
  returns: {lockid: <id lock 3>, state: ACQUIRED}

title: Hive 2.3 and 3.1 do not have the lock type EXCL_WRITE
explanation: They refuse the request as one whose type is unset.
at_fault: interface
effect: fails
releases: "<4"
proofs:
  - methods: [lock]
    args: {type: EXCL_WRITE}
    expected: success
    actual: {throws: PROTOCOL_ERROR, says: "Required field 'type' is unset*"}
remedies:
  - Write transactional tables with a client of the server's generation.
---
client: hive-4.2
expected: {release: 4.2.0}
actual: {release: 3.1.3}
steps:
  - call: lock
    args: {rqst: {user: "${user}", hostname: h,
      component: [{type: EXCL_WRITE, level: TABLE, dbname: "${db}", tablename: t, operationType: NO_TXN}]}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: lock
  returns: {lockid: <id lock 1>, state: ACQUIRED}
- call: lock
  fails: PROTOCOL_ERROR
  message: "Required field 'type' is unset! Struct:LockComponent(type:null, level:TABLE, dbname:${db}, tablename:t, operationType:NO_TXN)"

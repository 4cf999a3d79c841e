title: The server fails on a plain lock
explanation: >-
  Iceberg takes such a lock for each commit. The usual reason is that the backing database lacks Hive's lock
  tables, such as HIVE_LOCKS and NEXT_LOCK_ID. A schema that DataNucleus created by itself has none of them.
at_fault: backing-database
effect: fails
releases: "*"
engines: [iceberg-java, pyiceberg]
by_chance: true
proofs:
  # Outside any transaction. Older clients know EXCL_WRITE only as 4.
  - methods: [lock]
    args: {txnid: "!*", type: "!EXCL_WRITE", component.type: "!4"}
    expected: success
    actual: {throws: INTERNAL_ERROR, says: Internal error processing lock}
  - methods: [lock]
    args: {txnid: "0", type: "!EXCL_WRITE", component.type: "!4"}
    expected: success
    actual: {throws: INTERNAL_ERROR, says: Internal error processing lock}
remedies:
  - Look in the server's log for a missing table. If there is one, create the schema with Hive's schematool.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 3.1.3, sql: "DROP TABLE HIVE_LOCKS; DROP TABLE NEXT_LOCK_ID;"}
steps:
  - call: lock
    args: {rqst: {user: "${user}", hostname: h,
      component: [{type: EXCLUSIVE, level: TABLE, dbname: "${db}", tablename: t, operationType: NO_TXN}]}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: lock
  returns: {lockid: <id lock 1>, state: ACQUIRED}
- call: lock
  fails: INTERNAL_ERROR
  message: Internal error processing lock

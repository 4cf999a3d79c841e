title: Hive 4 cannot alter a database that has no owner
explanation: >-
  Earlier releases store a database as it is sent, and PyIceberg sends no owner. Hive 4 compares the old owner with
  the new one in each alter_database, and fails with an internal error where there is none.
at_fault: [events.AlterDatabaseEvent#shouldSkipCapturing]
effect: fails
releases: ">=4"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1, pyiceberg]
proofs:
  - methods: ["alter_database*"]
    expected: success
    actual: {throws: INTERNAL_ERROR, says: "Internal error processing alter_database*"}
    after: [{methods: ["create_database*", "alter_database*"], args: {ownerName: "!*"}}]
marks:
  - of: database
    clients: ["spark*", "*iceberg*", flink, paimon, "hive-*"]
    method: alter_database
    calls: {methods: ["alter_database*"]}
    has: {$.ownerName: "!*"}
    says: it has no owner, and so cannot be altered
change: {of: [database], rule: owner}
remedies:
  - do: [fix]
  - Have the client that creates such databases name an owner.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 4.2.0}
steps:
  # Hive 4 gives a new database an owner, which an alter can take away.
  - call: alter_database
    args: {dbname: "${db}", db: {name: "${db}", locationUri: "${db.location}", parameters: {}}}
  - call: alter_database
    args: {dbname: "${db}", db: {name: "${db}", locationUri: "${db.location}", ownerType: USER, parameters: {a: b}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: alter_database
  returns: void
- call: alter_database
  fails: INTERNAL_ERROR
  message: Internal error processing alter_database

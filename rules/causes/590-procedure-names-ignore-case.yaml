title: On MySQL, the names of stored procedures ignore letter case
explanation: A request for the procedure load finds Load, where other backing databases find none.
at_fault: backing-database
effect: wrong-answer
releases: ">=4"
proofs:
  - {methods: [get_stored_procedure], expected: {throws: NoSuchObjectException}, check: procedure-in-other-case}
remedies:
  - Give STORED_PROCS.NAME in MySQL a binary collation. docs/deployments.md has the statement.
---
client: hive-4.2
expected: {release: 4.2.0}
actual: {release: 4.2.0, backend: mysql}
steps:
  - call: create_stored_procedure
    args: {proc: {catName: "${catalog}", dbName: "${db}", name: Load, ownerName: a, source: BEGIN END}}
  - {call: get_stored_procedure, args: {request: {catName: "${catalog}", dbName: "${db}", procName: load}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_stored_procedure
  throws: NoSuchObjectException
  message: "HPL/SQL StoredProcedure ${db}.load does not exist"
- call: get_stored_procedure
  returns: {name: Load, dbName: "${db}", catName: "${catalog}", ownerName: a, source: BEGIN END}

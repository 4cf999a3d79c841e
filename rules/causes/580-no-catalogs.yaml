title: Hive 2.3 takes "@hive#db" for the name of a database
explanation: >-
  Clients from Hive 3 on put the catalog in front of most database names. Hive 2.3 knows no catalogs, so
  lookups fail, listings come back empty with no error, and no reply names a catalog.
at_fault: interface
effect: wrong-answer
releases: "<3"
engines: [spark-3.5-hive-3.1]
proofs:
  - {path: "*cat*Name", expected: set, actual: unset}
  - {expected: {not: {throws: "*", says: "*@${catalog}#*"}}, actual: {throws: "*", says: "*@${catalog}#*"}}
  - path: ""
    args: {"*": "@*#*"}
    expected: [success, rows]
    actual: [no-rows, fewer-rows, {throws: "*"}, {unreadable: "*"}]
  - path: ""
    args: {"*": "@*#*"}
    expected: {throws: "*Exception"}
    actual: [success, {throws: INTERNAL_ERROR}, {throws: MetaException, says: "*NullPointerException*"}]
hints:
  - {path: "", args: {"*": "@*#*"}}
remedies:
  - Upgrade the server before its clients.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 2.3.10}
steps:
  - {call: get_database, args: {name: "@${catalog}#${db}"}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_database
  returns:
    name: "${db}"
    locationUri: "${warehouse}/${db}.db"
    parameters: {}
    ownerType: USER
    catalogName: "${catalog}"
- call: get_database
  throws: NoSuchObjectException
  message: "@${catalog}#${db}"

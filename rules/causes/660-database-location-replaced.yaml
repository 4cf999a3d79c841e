title: Hive 4 reports another location for a database than the one it was given
explanation: >-
  A location beneath the warehouse, given to create_database or alter_database, comes back as the
  database's default location, and new tables go there.
at_fault: [MetastoreDefaultTransformer#transformDatabase]
effect: wrong-answer
releases: ">=4"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1, trino]
includes: [table-outside-own-location]
proofs:
  - {path: locationUri, check: database-at-default-location}
  - {methods: ["get_database*"], path: locationUri, check: stored-location-replaced}
hints:
  - {methods: ["get_database*"], path: locationUri, actual: {is: "${warehouse}/${db*.db"}}
marks:
  - of: database
    clients: ["*"]
    method: get_database
    calls: {methods: [get_database, get_database_req]}
    check: own-location-in-warehouse
    says: its default location is reported
remedies:
  - do: [bridge]
  - do: [no-transformer]
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 4.2.0}
steps:
  - {call: create_database, args: {database: {name: "${db}", locationUri: "${warehouse}/${db}_home"}}}
  - {call: get_database, args: {name: "${db}"}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_database
  returns:
    name: "${db}"
    locationUri: "${warehouse}/${db}_home"
    parameters: {}
    ownerType: USER
    catalogName: "${catalog}"
- call: get_database
  returns:
    name: "${db}"
    locationUri: "${warehouse}/${db}.db"
    parameters: {}
    ownerName: "${user}"
    ownerType: USER
    catalogName: "${catalog}"

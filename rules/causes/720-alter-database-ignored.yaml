title: Hive 2.3 ignores most of alter_database
explanation: >-
  It changes only the parameters and the owner, and reports success for a database that does not exist.
at_fault: [ObjectStore#alterDatabase]
effect: wrong-answer
releases: "<3"
includes: [alter-database-applied]
proofs:
  - methods: [get_database]
    path: description
    actual: [unset, {sent: $.database.description}]
    expected: {sent: $.db.description}
  - methods: [get_database]
    path: locationUri
    actual: [{is: "${warehouse}/${db*.db"}, {sent: $.database.locationUri}]
    expected: {sent: $.db.locationUri}
  - {methods: [alter_database], expected: {throws: NoSuchObjectException}, actual: success}
remedies:
  - Upgrade the server before its clients.
---
client: hive-2.3
expected: {release: 3.1.3}
actual: {release: 2.3.10}
also: [no-catalogs]
steps:
  - {call: create_database, args: {database: {name: "${db}", description: old}}}
  - call: alter_database
    args: {dbname: "${db}", db: {name: "${db}", description: new, locationUri: "${db.location}"}}
  - {call: get_database, args: {name: "${db}"}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_database
  returns:
    name: "${db}"
    description: new
    locationUri: "${warehouse}/${db}.db"
    parameters: {}
    ownerType: USER
    catalogName: "${catalog}"
- call: get_database
  returns: {name: "${db}", description: old, locationUri: "${warehouse}/${db}.db", parameters: {}, ownerType: USER}

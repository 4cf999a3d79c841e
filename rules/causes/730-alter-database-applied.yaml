title: alter_database changes the description and the location from Hive 3 on
explanation: >-
  Hive 2.3 changes only the parameters and the owner, and reports success for a database that does not exist.
  Later releases apply the rest too, and refuse a missing database.
at_fault: [ObjectStore#alterDatabase]
effect: unknown
releases: ">=3"
proofs:
  - methods: [get_database]
    path: description
    expected: [unset, {sent: $.database.description}]
    actual: {sent: $.db.description}
  - methods: [get_database]
    path: locationUri
    expected: [{is: "${warehouse}/${db*.db"}, {sent: $.database.locationUri}]
    actual: {sent: $.db.locationUri}
  - {methods: [alter_database], expected: success, actual: {throws: NoSuchObjectException}}
remedies:
  - Check that no job sends a changed description or location while it counts on its being ignored.
---
client: hive-2.3
expected: {release: 2.3.10}
actual: {release: 3.1.3}
steps:
  - {call: create_database, args: {database: {name: "${db}", description: old}}}
  - call: alter_database
    args: {dbname: "${db}", db: {name: "${db}", description: new, locationUri: "${db.location}"}}
  - {call: get_database, args: {name: "${db}"}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_database
  returns: {name: "${db}", description: old, locationUri: "${warehouse}/${db}.db", parameters: {}, ownerType: USER}
- call: get_database
  returns:
    name: "${db}"
    description: new
    locationUri: "${warehouse}/${db}.db"
    parameters: {}
    ownerType: USER
    catalogName: "${catalog}"

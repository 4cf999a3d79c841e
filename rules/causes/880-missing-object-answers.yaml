title: The server answers a call about a missing object in another way than the client's own release
explanation: >-
  Dropping a missing database or catalog, or reading from a missing database, table or token, ends in another
  exception, an internal error or a success, depending on the release.
at_fault:
  - HMSHandler#drop_catalog
  - HMSHandler#get_table_names_by_filter
  - HMSHandler#get_partitions_by_names
  - HMSHandler#get_token
  - HiveMetaStore$HMSHandler#drop_database_core
  - HiveMetaStore$HMSHandler#get_table_objects_by_name
effect: unknown
releases: "*"
proofs:
  - methods: [drop_database]
    expected: {throws: MetaException, says: "*NullPointerException*"}
    actual: {throws: NoSuchObjectException}
  - {methods: [get_table_objects_by_name], expected: {throws: UnknownDBException}, actual: {throws: INTERNAL_ERROR}}
  - {methods: [get_table_names_by_filter], expected: {throws: UnknownDBException}, actual: no-rows}
  - {methods: [get_partitions_by_names], expected: {throws: NoSuchObjectException}, actual: {unreadable: "no result*"}}
  - {methods: [drop_catalog, create_ischema], expected: {throws: NoSuchObjectException}, actual: success}
  - {methods: [drop_catalog], args: {ifExists: "true"}, expected: success, actual: {throws: NoSuchObjectException}}
  - {methods: [get_token], expected: success, actual: {unreadable: "no result*"}}
remedies:
  - Waive it, unless a job relies on the old answer.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 4.2.0}
steps:
  - {call: get_partitions_by_names, args: {db_name: "${db}", tbl_name: t, names: [p=a]}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partitions_by_names
  throws: NoSuchObjectException
  message: "${catalog}.${db}.t table not found"
- call: get_partitions_by_names
  unreadable: "no result, and no exception that the client knows"

title: Each Hive 4 release added methods that its own client depends on
explanation: >-
  The client of Hive 4.2 creates databases and drops tables with methods that 4.0.0 lacks, so it does
  not work even with an earlier server of its own major version.
at_fault: interface
effect: fails
releases: "<4.2"
proofs:
  - missing: [alter_database_req, alter_dataconnector_req, append_partition_req, create_database_req,
      create_dataconnector_req, delete_column_statistics_req, drop_dataconnector_req, drop_partition_req,
      drop_table_req, fetch_partition_names_req, get_databases_req, get_functions_req, get_replayed_txns_for_policy]
remedies:
  - Upgrade the server before its clients.
---
client: hive-4.2
expected: {release: 4.2.0}
actual: {release: 4.0.0}
steps:
  - {call: get_functions_req, args: {request: {dbName: "${db}", pattern: "*"}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_functions_req
  returns: {function_names: []}
- call: get_functions_req
  fails: UNKNOWN_METHOD
  message: "Invalid method name: 'get_functions_req'"

title: Servers before Hive 2.3 lack methods that its client calls
explanation: >-
  They cover reading a table by request, listing tables by type, keys, and altering partitions with a context.
  Hive 2.1 has some of them, and 1.2 has none.
effect: fails
at_fault: interface
releases: "<2.3"
engines: [spark-3.5, spark-4, trino]
proofs:
  - missing: [abort_txns, add_foreign_key, add_master_key, add_primary_key, add_token,
      alter_partitions_with_environment_context, cache_file_metadata, clear_file_metadata, compact2,
      create_table_with_constraints, drop_constraint, exchange_partitions, flushCache, get_all_functions,
      get_all_token_identifiers, get_file_metadata, get_file_metadata_by_expr, get_foreign_keys, get_master_keys,
      get_num_partitions_by_filter, get_partition_values, get_primary_keys, get_table_meta,
      get_table_objects_by_name_req, get_table_req, get_tables_by_type, get_token, put_file_metadata,
      remove_master_key, remove_token, update_master_key]
remedies:
  - Upgrade the server before its clients.
---
client: hive-2.3
expected: {release: 2.3.10}
actual: {release: 1.2.2}
steps:
  - {call: get_tables_by_type, args: {db_name: "${db}", pattern: "*", tableType: VIRTUAL_VIEW}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_tables_by_type
  returns: []
- call: get_tables_by_type
  fails: UNKNOWN_METHOD
  message: "Invalid method name: 'get_tables_by_type'"

title: Hive 2.3 and 3.1 lack the methods that came with Hive 4.0.0
explanation: >-
  Hive 4's client uses create_table_req, alter_table_req and other request forms for everyday work,
  and does not fall back on the older calls.
at_fault: interface
effect: fails
releases: "<4"
proofs:
  - missing: [abort_Compactions, add_package, add_replication_metrics, add_write_ids_to_min_history,
      add_write_notification_log, add_write_notification_log_in_batch, alter_dataconnector, alter_partitions_req,
      alter_table_req, create_dataconnector, create_stored_procedure, create_table_req, drop_database_req,
      drop_dataconnector, drop_package, drop_stored_procedure, find_columns_with_stats, find_next_compact,
      find_next_compact2, find_package, get_all_materialized_view_objects_for_rewriting, get_all_packages,
      get_all_stored_procedures, get_all_table_constraints, get_all_write_event_info, get_database_req,
      get_dataconnector_req, get_dataconnectors, get_fields_req, get_latest_committed_compaction_info,
      get_latest_txnid_in_conflict, get_max_allocated_table_write_id, get_open_txns_req, get_partition_names_ps_req,
      get_partition_names_req, get_partition_req, get_partitions_by_filter_req, get_partitions_by_names_req,
      get_partitions_ps_with_auth_req, get_partitions_req, get_partitions_spec_by_expr, get_partitions_with_specs,
      get_properties, get_replication_metrics, get_scheduled_query, get_schema_req, get_stored_procedure,
      get_tables_ext, mark_cleaned, mark_compacted, mark_failed, mark_refused, remove_compaction_metrics_data,
      rename_partition_req, scheduled_query_maintenance, scheduled_query_poll, scheduled_query_progress,
      seed_txn_id, seed_write_id, set_hadoop_jobid, set_properties, submit_for_cleanup, translate_table_dryrun,
      truncate_table_req, update_compaction_metrics_data, update_compactor_state,
      update_partition_column_statistics_req, update_table_column_statistics_req, update_transaction_statistics]
remedies:
  - Upgrade the server before its clients.
---
client: hive-4.2
expected: {release: 4.2.0}
actual: {release: 3.1.3}
steps:
  - {call: get_dataconnectors}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_dataconnectors
  returns: []
- call: get_dataconnectors
  fails: UNKNOWN_METHOD
  message: "Invalid method name: 'get_dataconnectors'"

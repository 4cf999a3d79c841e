# What each method may touch. Every method of idl/restored.thrift is in exactly one group.
#
#   read         changes nothing, not even the session
#   scratch      can be confined to the run's own objects, and runs by default
#   server-wide  cannot be confined, and runs only with --disposable
#
# A scratch group says where its arguments name what they change. A selector is a suffix of a path
# of field names; `$.` anchors it at the arguments, and `parameters[key]` is an entry of a map.
#
#   names    each value starts with the run's prefix
#   qualified  a value with a dot in it, which Hive reads as database.table, starts with that prefix
#   pasted   Hive 2 and 3 paste the value into SQL unescaped, so it has no quote and no last backslash
#   ids      each value was issued to the run, or is negative; one that is unset counts as 0
#   zero_is_none  the ids that may be 0, because Hive then skips them. Elsewhere 0 is a real id: every
#            lock outside a transaction is stored under transaction 0
#   paths    each value lies beneath a location of the run's databases; arguments.yaml covers the
#            paths that may turn up in other arguments
#   roots    each value is the location of a database or catalog of the run
#   objects  a value here is a serialized Java object, which a server of another release can misread badly
#            enough to crash its JVM; a call that has one is server-wide, in a read group too
#   unnamed  the call may select no name and no id
#   issues   where the reply holds new ids
#   undo     the call that removes what dropping the run's databases would leave behind;
#            `also` names other methods that end it

- family: session
  class: read
  why: They report settings and the server's health.
  methods: [aliveSince, getCounter, getCounters, getMetaConf, getName, getOption, getOptions,
    getStatus, getStatusDetails, getVersion, get_config_value, get_metastore_db_uuid]

- family: session
  class: scratch
  why: They change only the connection that sends them.
  methods: [flushCache, setMetaConf, set_ugi]
  unnamed: true

- family: session
  class: server-wide
  why: They set, profile, restart or stop the whole process.
  methods: [getCpuProfile, reinitialize, setOption, shutdown]

- family: catalogs
  class: read
  why: They look catalogs up.
  methods: [get_catalog, get_catalogs]

- family: catalogs
  class: scratch
  why: They change the one catalog that they name, and its folder.
  methods: [alter_catalog, create_catalog, drop_catalog]
  names: [name]
  roots: [locationUri]

- family: databases
  class: read
  why: They look databases up.
  methods: [get_all_databases, get_database, get_database_req, get_databases, get_databases_req]

- family: databases
  class: scratch
  why: They change the one database that they name; a remote one also reaches through its connector.
  methods: [alter_database, alter_database_req, create_database, create_database_req,
    drop_database, drop_database_req]
  names: [name, dbname, databaseName, oldDbName, connector_name, dataConnectorName]
  ids: {txn: [txnId]}
  zero_is_none: [txnId]
  roots: [locationUri, managedLocationUri]

- family: tables
  class: read
  why: They look tables up, or show what creating one would do.
  methods: [get_all_materialized_view_objects_for_rewriting, get_all_tables, get_fields,
    get_fields_req, get_fields_with_environment_context, get_materialization_invalidation_info,
    get_materialized_views_for_rewriting, get_schema, get_schema_req,
    get_schema_with_environment_context, get_table, get_table_meta, get_table_names_by_filter,
    get_table_objects_by_name, get_table_objects_by_name_req, get_table_req, get_tables,
    get_tables_by_type, get_tables_ext, translate_table_dryrun]

- family: tables
  class: scratch
  why: They change tables in the databases that they name, and the files at those tables' locations.
  methods: [alter_table, alter_table_req, alter_table_with_cascade,
    alter_table_with_environment_context, create_table, create_table_req,
    create_table_with_constraints, create_table_with_environment_context, drop_table,
    drop_table_req, drop_table_with_environment_context, truncate_table, truncate_table_req,
    update_creation_metadata]
  names: &databases [dbName, dbname, db_name, table_db, fktable_db, pktable_db, source_db, dest_db]
  qualified: [tablesUsed]
  ids: {txn: [txnId]}
  zero_is_none: [txnId]
  # Dropping an archived partition deletes its original_location. A partition can inherit it from its table.
  paths: &locations [location, rootPath, skewedColValueLocationMaps, "serdeInfo.parameters[*path]",
    "parameters[*original_location]"]

- family: partitions
  class: read
  why: They look partitions up, or only parse a name.
  methods: [fetch_partition_names_req, get_num_partitions_by_filter, get_part_specs_by_filter,
    get_partition, get_partition_by_name, get_partition_names, get_partition_names_ps,
    get_partition_names_ps_req, get_partition_names_req, get_partition_req, get_partition_values,
    get_partition_with_auth, get_partitions, get_partitions_by_expr, get_partitions_by_filter,
    get_partitions_by_filter_req, get_partitions_by_names, get_partitions_by_names_req,
    get_partitions_ps, get_partitions_ps_with_auth, get_partitions_ps_with_auth_req,
    get_partitions_pspec, get_partitions_req, get_partitions_spec_by_expr, get_partitions_with_auth,
    get_partitions_with_specs, isPartitionMarkedForEvent, partition_name_has_valid_characters,
    partition_name_to_spec, partition_name_to_vals]
  objects: [expr]

- family: partitions
  class: scratch
  why: They change partitions in the databases that they name, and the files at their locations.
  methods: [add_partition, add_partition_with_environment_context, add_partitions,
    add_partitions_pspec, add_partitions_req, alter_partition,
    alter_partition_with_environment_context, alter_partitions, alter_partitions_req,
    alter_partitions_with_environment_context, append_partition, append_partition_by_name,
    append_partition_by_name_with_environment_context, append_partition_req,
    append_partition_with_environment_context, drop_partition, drop_partition_by_name,
    drop_partition_by_name_with_environment_context, drop_partition_req,
    drop_partition_with_environment_context, drop_partitions_req, exchange_partition,
    exchange_partitions, markPartitionForEvent, rename_partition, rename_partition_req]
  objects: [expr]
  names: *databases
  ids: {txn: [txnId]}
  zero_is_none: [txnId]
  paths: *locations

- family: statistics
  class: read
  why: They look column statistics up.
  methods: [get_aggr_stats_for, get_partition_column_statistics, get_partitions_statistics_req,
    get_table_column_statistics, get_table_statistics_req]

- family: statistics
  class: scratch
  why: They change the statistics of tables in the databases that they name.
  methods: [delete_column_statistics_req, delete_partition_column_statistics,
    delete_table_column_statistics, set_aggr_stats_for, update_partition_column_statistics,
    update_partition_column_statistics_req, update_table_column_statistics,
    update_table_column_statistics_req]
  names: *databases

- family: statistics
  class: server-wide
  why: It names its table by a number, which could be anyone's.
  methods: [update_transaction_statistics]

- family: functions
  class: read
  why: They look functions up.
  methods: [get_all_functions, get_function, get_functions, get_functions_req]

- family: functions
  class: scratch
  why: They change functions in the databases that they name.
  methods: [alter_function, create_function, drop_function]
  names: *databases

- family: constraints
  class: read
  why: They look constraints up.
  methods: [get_all_table_constraints, get_check_constraints, get_default_constraints,
    get_foreign_keys, get_not_null_constraints, get_primary_keys, get_unique_constraints]

- family: constraints
  class: scratch
  why: They change constraints of the tables that they name, at both ends of a foreign key.
  methods: [add_check_constraint, add_default_constraint, add_foreign_key, add_not_null_constraint,
    add_primary_key, add_unique_constraint, drop_constraint]
  names: *databases

- family: indexes
  class: read
  why: They look indexes up.
  methods: [get_index_by_name, get_index_names, get_indexes]

- family: indexes
  class: scratch
  why: They change an index and its table in the databases that they name.
  methods: [add_index, alter_index, drop_index_by_name]
  qualified: [indexTableName, origTableName, tablesUsed]
  names: *databases
  ids: {txn: [txnId]}
  zero_is_none: [txnId]
  paths: *locations

- family: locks
  class: read
  why: It lists locks.
  methods: [show_locks]

- family: locks
  class: scratch
  why: It locks objects in the databases that it names, and the lock outlives them.
  methods: [lock]
  names: *databases
  pasted: &pasted [dbname, dbName, tablename, tableName, partitionname, partitionnames, replPolicy, user,
    hostname, agentInfo]
  ids: {txn: [txnid]}
  zero_is_none: [txnid]
  issues: {lock: [lockid]}
  undo: {call: unlock, args: {rqst: {lockid: "${id}"}}}

- family: locks
  class: scratch
  why: They acquire, refresh or release whichever lock has the id, no matter whose it is.
  methods: [check_lock, heartbeat, unlock]
  ids: {lock: [lockid], txn: [txnid]}
  zero_is_none: [txnid, $.ids.lockid]

- family: locks
  class: scratch
  why: They take or refresh the rebuild lock of the one view that they name.
  methods: [get_lock_materialization_rebuild, heartbeat_lock_materialization_rebuild]
  names: *databases
  pasted: *pasted
  ids: {txn: [txnId]}

- family: transactions
  class: read
  why: They report transactions and write ids.
  methods: [get_all_write_event_info, get_latest_txnid_in_conflict,
    get_max_allocated_table_write_id, get_open_txns, get_open_txns_info, get_open_txns_req,
    get_replayed_txns_for_policy, get_valid_write_ids]

- family: transactions
  class: scratch
  why: It opens new transactions, which stay open until someone ends them.
  methods: [open_txns]
  names: [replPolicy]
  pasted: *pasted
  unnamed: true
  issues: {txn: [txn_ids]}
  undo: {call: abort_txn, args: {rqst: {txnid: "${id}"}}, also: [abort_txns, commit_txn]}

- family: transactions
  class: scratch
  why: They end or extend whichever transaction has the id, and a commit can also write parameters.
  methods: [abort_txn, abort_txns, add_dynamic_partitions, allocate_table_write_ids, commit_txn]
  names: [dbName, dbname, database, replPolicy]
  pasted: *pasted
  ids: {txn: [txnid, txn_ids, txnIds], table: [tableId]}

- family: transactions
  class: server-wide
  why: They move id counters, or reach transactions and tables that no single argument names.
  methods: [add_write_ids_to_min_history, heartbeat_txn_range, repl_tbl_writeid_state, seed_txn_id,
    seed_write_id]

- family: compactions
  class: read
  why: They report the compaction queue and its history.
  methods: [find_columns_with_stats, get_latest_committed_compaction_info, show_compact]

- family: compactions
  class: server-wide
  why: There is one queue, real workers act on it, and finding the next entry takes it from them.
  methods: [abort_Compactions, compact, compact2, find_next_compact, find_next_compact2,
    mark_cleaned, mark_compacted, mark_failed, mark_refused, remove_compaction_metrics_data,
    set_hadoop_jobid, submit_for_cleanup, update_compaction_metrics_data, update_compactor_state]

- family: notifications
  class: read
  why: They read the event log, which keeps no position for a reader.
  methods: [get_current_notificationEventId, get_next_notification, get_notification_events_count]

- family: notifications
  class: scratch
  why: They log an event about the table that they name, and listeners may act on its files.
  methods: [add_write_notification_log, add_write_notification_log_in_batch, fire_listener_event]
  names: [dbName, db]
  ids: {txn: [txnId]}
  paths: [filesAdded]

- family: privileges
  class: read
  why: They look roles and grants up.
  methods: [get_principals_in_role, get_privilege_set, get_role_grants_for_principal,
    get_role_names, list_privileges, list_roles]

- family: privileges
  class: scratch
  why: It creates a role, which belongs to no database.
  methods: [create_role]
  names: [roleName]
  undo: {call: drop_role, args: {role_name: "${name}"}}

- family: privileges
  class: scratch
  why: They change the one role that they name, whose members go with it.
  methods: [drop_role, grant_revoke_role, grant_role, revoke_role]
  names: [roleName, role_name]

- family: privileges
  class: scratch
  why: A global grant ignores the database that it names, so the grantee must be the run's too.
  methods: [grant_privileges, grant_revoke_privileges, revoke_privileges]
  names: [dbName, principalName]

- family: privileges
  class: server-wide
  why: It revokes the grants of every principal that the request leaves out.
  methods: [refresh_privileges]

- family: tokens
  class: server-wide
  why: They change what the server signs logins with, or would copy those secrets into a report.
  methods: [add_master_key, add_token, cancel_delegation_token, get_all_token_identifiers,
    get_delegation_token, get_master_keys, get_token, remove_master_key, remove_token,
    renew_delegation_token, update_master_key]

- family: workloads
  class: read
  why: They look resource plans up, or check one.
  methods: [get_active_resource_plan, get_all_resource_plans, get_resource_plan,
    get_triggers_for_resourceplan, validate_resource_plan]

- family: workloads
  class: server-wide
  why: Resource plans govern every query of a cluster, and activating one deactivates another.
  methods: [alter_resource_plan, alter_wm_pool, alter_wm_trigger,
    create_or_drop_wm_trigger_to_pool_mapping, create_or_update_wm_mapping, create_resource_plan,
    create_wm_pool, create_wm_trigger, drop_resource_plan, drop_wm_mapping, drop_wm_pool,
    drop_wm_trigger]

- family: schemas
  class: read
  why: They look the schema registry up.
  methods: [get_ischema, get_schema_all_versions, get_schema_latest_version, get_schema_version,
    get_schemas_by_cols, get_serde]

- family: schemas
  class: server-wide
  why: Nothing removes a serde, and a schema that is left behind keeps its database from being dropped.
  methods: [add_schema_version, add_serde, alter_ischema, create_ischema, drop_ischema,
    drop_schema_version, map_schema_version_to_serde, set_schema_version_state]

- family: types
  class: read
  why: They look named types up.
  methods: [get_type, get_type_all]

- family: types
  class: scratch
  why: It creates a type, which belongs to no database.
  methods: [create_type]
  names: [$.type.name]
  undo: {call: drop_type, args: {type: "${name}"}}

- family: types
  class: scratch
  why: It drops the one type that it names.
  methods: [drop_type]
  names: [$.type]

- family: procedures
  class: read
  why: They look stored procedures and packages up.
  methods: [find_package, get_all_packages, get_all_stored_procedures, get_stored_procedure]

- family: procedures
  class: scratch
  why: They change stored procedures and packages in the databases that they name.
  methods: [add_package, create_stored_procedure, drop_package, drop_stored_procedure]
  names: *databases

- family: connectors
  class: read
  why: They look data connectors up.
  methods: [get_dataconnector_req, get_dataconnectors]

- family: connectors
  class: scratch
  why: It creates a connector, which belongs to no database.
  methods: [create_dataconnector]
  names: [name]
  undo: {call: drop_dataconnector, args: {name: "${name}", ifNotExists: true, checkReferences: false}}

- family: connectors
  class: scratch
  why: It creates a connector, which belongs to no database.
  methods: [create_dataconnector_req]
  names: [name]
  undo: {call: drop_dataconnector_req, args: {dropDcReq: {connectorName: "${name}", ifNotExists: true}}}

- family: connectors
  class: scratch
  why: They change the one connector that they name.
  methods: [alter_dataconnector, alter_dataconnector_req, drop_dataconnector, drop_dataconnector_req]
  names: [name, connectorName]

- family: schedules
  class: read
  why: They look scheduled queries and their replication metrics up.
  methods: [get_replication_metrics, get_scheduled_query]

- family: schedules
  class: server-wide
  why: A cluster runs whatever is scheduled, and a poll takes the next execution away from it.
  methods: [add_replication_metrics, scheduled_query_maintenance, scheduled_query_poll,
    scheduled_query_progress]

- family: properties
  class: read
  why: They look server properties and runtime statistics up.
  methods: [get_properties, get_runtime_stats]

- family: properties
  class: server-wide
  why: What they store belongs to no database, and no call removes it.
  methods: [add_runtime_stats, set_properties]

- family: files
  class: read
  why: They look cached file footers up.
  methods: [get_file_metadata, get_file_metadata_by_expr]
  objects: [expr]

- family: files
  class: scratch
  why: It caches the footers of the one table that it names.
  methods: [cache_file_metadata]
  names: [dbName]

- family: files
  class: scratch
  why: It moves away the files at the path that it is given.
  methods: [cm_recycle]
  unnamed: true
  paths: [dataPath]

- family: files
  class: server-wide
  why: They name files by a number, which could be anyone's.
  methods: [clear_file_metadata, put_file_metadata]

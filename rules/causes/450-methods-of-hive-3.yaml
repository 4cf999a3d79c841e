title: Hive 2.3 lacks the methods that came with Hive 3
explanation: >-
  They cover catalogs, write ids, most constraints, truncation, workload management and the schema
  registry. Trino needs the write id calls for transactional tables only.
at_fault: interface
effect: fails
releases: "<3"
engines: [trino]
proofs:
  - missing: [add_check_constraint, add_default_constraint, add_not_null_constraint, add_runtime_stats,
      add_schema_version, add_serde, add_unique_constraint, allocate_table_write_ids, alter_catalog, alter_ischema,
      alter_resource_plan, alter_wm_pool, alter_wm_trigger, cm_recycle, create_catalog, create_ischema,
      create_or_drop_wm_trigger_to_pool_mapping, create_or_update_wm_mapping, create_resource_plan, create_wm_pool,
      create_wm_trigger, drop_catalog, drop_ischema, drop_resource_plan, drop_schema_version, drop_wm_mapping,
      drop_wm_pool, drop_wm_trigger, get_active_resource_plan, get_all_resource_plans, get_catalog, get_catalogs,
      get_check_constraints, get_default_constraints, get_ischema, get_lock_materialization_rebuild,
      get_materialization_invalidation_info, get_materialized_views_for_rewriting, get_metastore_db_uuid,
      get_not_null_constraints, get_notification_events_count, get_resource_plan, get_runtime_stats,
      get_schema_all_versions, get_schema_latest_version, get_schema_version, get_schemas_by_cols, get_serde,
      get_triggers_for_resourceplan, get_unique_constraints, get_valid_write_ids,
      heartbeat_lock_materialization_rebuild, map_schema_version_to_serde, refresh_privileges,
      repl_tbl_writeid_state, set_schema_version_state, truncate_table, update_creation_metadata,
      validate_resource_plan]
remedies:
  - Upgrade the server before its clients.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 2.3.10}
steps:
  - {call: get_catalogs}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_catalogs
  returns: {names: ["${catalog}"]}
- call: get_catalogs
  fails: UNKNOWN_METHOD
  message: "Invalid method name: 'get_catalogs'"

# How compat explore turns an action into a call. It takes a call of the method from the client's own
# suite, and puts the action's values into it, so a client is never given a call that it does not send.

# The methods for each verb.
methods:
  create-database: [create_database, create_database_req]
  alter-database: [alter_database, alter_database_req]
  drop-database: [drop_database, drop_database_req]
  read-database: [get_database, get_database_req]
  create-table: [create_table_with_environment_context, create_table_req, create_table]
  alter-table: [alter_table_with_environment_context, alter_table_req, alter_table, alter_table_with_cascade]
  drop-table: [drop_table_with_environment_context, drop_table_req, drop_table]
  read-table: [get_table, get_table_req, get_table_objects_by_name, get_table_objects_by_name_req]
  read-columns: [get_fields, get_fields_req, get_schema, get_schema_req]
  list-tables: [get_tables, get_table_meta, get_all_tables]
  create-function: [create_function]
  read-function: [get_function]
  list-functions: [get_functions, get_functions_req]
  add-partitions: [add_partitions_req, add_partitions, add_partition_with_environment_context, add_partition]
  alter-partition: [alter_partitions_with_environment_context, alter_partitions_req, alter_partition,
    alter_partition_with_environment_context]
  rename-partition: [rename_partition, rename_partition_req]
  drop-partition: [drop_partition_with_environment_context, drop_partition_req, drop_partition, drop_partition_by_name]
  list-partition-names: [get_partition_names, fetch_partition_names_req]
  list-partitions: [get_partitions, get_partitions_req, get_partitions_with_auth]
  read-partition: [get_partition_with_auth, get_partition, get_partition_req, get_partition_by_name]
  read-named-partitions: [get_partitions_by_names, get_partitions_by_names_req]
  match-spec: [get_partitions_ps_with_auth, get_partitions_ps_with_auth_req, get_partitions_ps, get_partition_names_ps,
    get_partition_names_ps_req]
  filter-partitions: [get_partitions_by_filter, get_partitions_by_filter_req, get_num_partitions_by_filter]
  write-table-statistics: [update_table_column_statistics, update_table_column_statistics_req]
  read-table-statistics: [get_table_statistics_req, get_table_column_statistics]
  write-partition-statistics: [update_partition_column_statistics, update_partition_column_statistics_req]
  read-partition-statistics: [get_partitions_statistics_req, get_partition_column_statistics]

# The fields that take each value of an action, among the arguments or in a request.
slots:
  database: [dbname, db_name, dbName, oldDbName, db_patterns]
  table: [tbl_name, tblName, tableName, table_name]
  tables: [tbl_names, tblNames]
  function: [funcName]
  # What `name` holds depends on the method.
  name: [name]
  pattern: [pattern, tbl_patterns]
  types: [tbl_types]
  values: [part_vals, partVals, partValues]
  partition: [part_name, partName]
  partitions: [names, partNames]
  filter: [filter]
  limit: [max_parts, maxParts]
  column: [col_name]
  columns: [colNames]
  delete-data: [deleteData]

# The structs that an action's objects are laid over.
objects: [Table, Partition, Database, CreateDatabaseRequest, Function, ColumnStatistics]

# What those structs must not keep of the recorded call.
forgotten: [location, locationUri, managedLocationUri, description, viewOriginalText, viewExpandedText, id, partName,
  resourceUris, creationMetadata, skewedInfo, privileges]

# A recorded call with one of these in it does something special, and is not taken as the usual shape.
special: ["*expected_parameter*", "*transactional*", "*${db}_*"]

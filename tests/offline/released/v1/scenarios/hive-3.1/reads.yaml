version: 1
client: hive-3.1
recorded: {by: hive-metastore 3.1.3, against: Hive 3.1.3}
steps:
  - call: set_ugi
    operation: connect
    args: {user_name: "${user}", group_names: []}
  - call: get_database
    operation: USE default
    args: {name: "@${catalog}#default"}
  - call: get_databases
    operation: SHOW DATABASES
    args: {pattern: "@${catalog}#"}
  - call: get_databases
    operation: "SHOW DATABASES LIKE 'default'"
    args: {pattern: "@${catalog}#default"}
  - call: get_databases
    operation: SHOW DATABASES LIKE a missing name
    args: {pattern: "@${catalog}#compat_no_such_db"}
  - call: get_database
    operation: USE a missing database
    args: {name: "@${catalog}#compat_no_such_db"}
  - call: get_tables
    operation: SHOW TABLES LIKE a missing name
    args: {db_name: "@${catalog}#default", pattern: compat_no_such_table}
  - call: get_tables_by_type
    operation: SHOW VIEWS LIKE a missing name
    args: {db_name: "@${catalog}#default", pattern: compat_no_such_table, tableType: VIRTUAL_VIEW}
  - call: get_all_tables
    operation: SHOW TABLES IN a missing database
    args: {db_name: "@${catalog}#compat_no_such_db"}
  - call: get_table_meta
    operation: list tables over JDBC
    args: {db_patterns: "@${catalog}#default", tbl_patterns: compat_no_such_table, tbl_types: []}
  - call: get_table_req
    operation: DESCRIBE a missing table
    args:
      req:
        dbName: default
        tblName: compat_no_such_table
        capabilities: {values: [INSERT_ONLY_TABLES]}
        catName: "${catalog}"
  - call: get_table_objects_by_name_req
    operation: load missing tables
    args:
      req:
        dbName: default
        tblNames: [compat_no_such_table]
        capabilities: {values: [INSERT_ONLY_TABLES]}
        catName: "${catalog}"
  - call: get_fields
    operation: SHOW COLUMNS of a missing table
    args: {db_name: "@${catalog}#default", table_name: compat_no_such_table}
  - call: get_schema_with_environment_context
    operation: read the schema of a missing table
    args: {db_name: "@${catalog}#default", table_name: compat_no_such_table}
  - call: get_partitions
    operation: SELECT from a missing table
    args: {db_name: "@${catalog}#default", tbl_name: compat_no_such_table, max_parts: -1}
  - call: get_partitions_by_filter
    operation: "SELECT from a missing table WHERE p = 'a'"
    args: {db_name: "@${catalog}#default", tbl_name: compat_no_such_table, filter: "p = \"a\"", max_parts: -1}
  - call: get_partition
    operation: DESCRIBE a partition of a missing table
    args: {db_name: "@${catalog}#default", tbl_name: compat_no_such_table, part_vals: [a]}
  - call: get_functions
    operation: SHOW FUNCTIONS LIKE a missing name
    args: {dbName: "@${catalog}#default", pattern: compat_no_such_table}
  - call: get_function
    operation: DESCRIBE a missing function
    args: {dbName: "@${catalog}#default", funcName: compat_no_such_table}
  - call: get_primary_keys
    operation: read the keys of a missing table
    args: {request: {db_name: default, tbl_name: compat_no_such_table, catName: "${catalog}"}}
  - call: partition_name_to_vals
    operation: parse a partition name
    args: {part_name: "p=a/q=b%2Fc"}
  - call: get_config_value
    operation: read an unset setting
    args: {name: hive.no.such.key, defaultValue: fallback}
  - call: set_ugi
    operation: "DESCRIBE a missing table, by request"
    connection: c2
    args: {user_name: "${user}", group_names: [analysts, etl]}
  - call: get_table_req
    operation: "DESCRIBE a missing table, by request"
    connection: c2
    args: {req: {dbName: default, tblName: compat_no_such_table}}
  - call: get_table
    operation: DESCRIBE by name
    connection: c2
    args: {dbname: default, tbl_name: compat_no_such_table}
  - call: get_table_objects_by_name
    operation: load by name
    connection: c2
    args: {dbname: default, tbl_names: [compat_no_such_table]}

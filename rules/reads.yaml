# The calls with which clients read a catalog. compat scan sends them, and compat run does after a scenario's writes.
#
#   id       snapshots and goldens store it, so it never changes
#   topic    what it reads; src/commands/scan/questioner.rs decides what to ask of each object
#   args     with ${catalog}, ${database}, ${name}, and what the topic adds: ${columns}, ${partitions}, ${filter},
#            ${spec}, ${most}. ${qualified} is the database, with the catalog before it under --catalog.
#   clients  * is any text
#   connection  keeps it apart from the other reads, since a proxy may treat a whole connection as one client
#
# The first read of a topic is the one that a forecast uses.

- id: database
  topic: database
  method: get_database
  args: {name: "${qualified}"}
  clients: ["spark*", trino, "*iceberg*", flink, paimon, hudi, hive-2.3, hive-3.1]

- id: database-of-hive-4
  topic: database
  method: get_database_req
  args: {request: {name: "${database}", catalogName: "${catalog}"}}
  clients: [hive-4.2]
  connection: hive-4

- {id: all-tables, topic: listing, method: get_all_tables, args: {db_name: "${qualified}"},
  clients: ["spark*", pyiceberg, flink, paimon, hudi, "hive-*"]}

- {id: tables-by-pattern, topic: listing, method: get_tables, args: {db_name: "${qualified}", pattern: "*"},
  clients: ["spark*", "hive-*"]}

- id: views
  topic: listing
  method: get_tables_by_type
  args: {db_name: "${qualified}", pattern: "*", tableType: VIRTUAL_VIEW}
  clients: ["spark*", iceberg-java, "hive-*"]

- id: table-meta
  topic: listing
  method: get_table_meta
  args: {db_patterns: "${qualified}", tbl_patterns: "*", tbl_types: []}
  clients: [trino, "hive-*"]

- id: function
  topic: function
  method: get_function
  args: {dbName: "${qualified}", funcName: "${name}"}
  clients: ["spark*", flink, "hive-*"]

- id: table
  topic: table
  method: get_table_req
  args:
    req: {dbName: "${database}", tblName: "${name}", catName: "${catalog}", capabilities: {values: [INSERT_ONLY_TABLES]}}
  clients: [spark-3.5-hive-3.1, trino, hive-3.1]

- id: table-of-hive-2
  topic: table
  method: get_table
  args: {dbname: "${qualified}", tbl_name: "${name}"}
  clients: [spark-3.5, spark-4, "*iceberg*", flink, paimon, hudi, hive-2.3]

- id: table-of-hive-4
  topic: table
  method: get_table_req
  args:
    req:
      dbName: "${database}"
      tblName: "${name}"
      catName: "${catalog}"
      capabilities: {values: [INSERT_ONLY_TABLES]}
      processorCapabilities: [EXTWRITE, EXTREAD, HIVEBUCKET2, HIVEFULLACIDREAD, HIVEFULLACIDWRITE, HIVECACHEINVALIDATE,
        HIVEMANAGESTATS, HIVEMANAGEDINSERTWRITE, HIVEMANAGEDINSERTREAD, HIVESQL, HIVEMQT, HIVEONLYMQTWRITE]
      processorIdentifier: compat
  clients: [hive-4.2]
  connection: hive-4

- id: indexes
  topic: indexes
  method: get_indexes
  args: {db_name: "${qualified}", tbl_name: "${name}", max_indexes: -1}
  clients: [hive-2.3]

- id: primary-keys
  topic: constraints
  method: get_primary_keys
  args: &constraints {request: {db_name: "${database}", tbl_name: "${name}", catName: "${catalog}"}}
  clients: ["hive-*"]

- id: foreign-keys
  topic: constraints
  method: get_foreign_keys
  args: {request: {foreign_db_name: "${database}", foreign_tbl_name: "${name}", catName: "${catalog}"}}
  clients: ["hive-*"]

- {id: unique, topic: constraints, method: get_unique_constraints, args: *constraints, clients: &since_3 [hive-3.1, hive-4.2]}
- {id: not-null, topic: constraints, method: get_not_null_constraints, args: *constraints, clients: *since_3}
- {id: defaults, topic: constraints, method: get_default_constraints, args: *constraints, clients: *since_3}
- {id: checks, topic: constraints, method: get_check_constraints, args: *constraints, clients: *since_3}

- id: table-statistics
  topic: table-statistics
  method: get_table_statistics_req
  args: {request: {dbName: "${database}", tblName: "${name}", colNames: "${columns}", catName: "${catalog}"}}
  clients: &with_statistics [trino, flink, "hive-*"]

- id: partition-names
  topic: partition-names
  method: get_partition_names
  args: {db_name: "${qualified}", tbl_name: "${name}", max_parts: -1}
  clients: ["spark*", trino, flink, hudi, "hive-*"]

# Spark mostly asks for all partitions at once, which a scan must not do. The rows are the same.
- id: partitions
  topic: partitions
  method: get_partitions_by_names
  args: {db_name: "${qualified}", tbl_name: "${name}", names: "${partitions}"}
  clients: &with_partitions ["spark*", trino, flink, "hive-*"]

- id: partition-statistics
  topic: partition-statistics
  method: get_partitions_statistics_req
  args:
    request: {dbName: "${database}", tblName: "${name}", colNames: "${columns}", partNames: "${partitions}", catName: "${catalog}"}
  clients: *with_statistics

- id: filter
  topic: filter
  method: get_partitions_by_filter
  args: &filter {db_name: "${qualified}", tbl_name: "${name}", filter: "${filter}", max_parts: "${most}"}
  clients: ["spark*", hudi, "hive-*"]

- {id: like, topic: like, method: get_partitions_by_filter, args: *filter, clients: ["spark*", hive-2.3, hive-3.1]}

- id: spec
  topic: spec
  method: get_partitions_ps_with_auth
  args: &spec {db_name: "${qualified}", tbl_name: "${name}", part_vals: "${spec}", max_parts: "${most}"}
  clients: ["spark*", "hive-*"]

- {id: names-by-spec, topic: spec, method: get_partition_names_ps, args: *spec, clients: *with_partitions}

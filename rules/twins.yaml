# What compat rehearse knows about the parameters of tables, partitions and serdes. Patterns take `*` for any text.

data:
  why: They are counts, times, ids, schemas and names of columns. Only the kind of their text is part of a shape.
  keys: [numFiles, numFilesErasureCoded, totalSize, numRows, rawDataSize, COLUMN_STATS_ACCURATE, transient_lastDdlTime,
    "last_modified_*", "spark.sql.statistics.*", "spark.sql.sources.schema*", "view.*", "*query_id", avro.schema.literal,
    uuid, "current-*", snapshot-count, "default-partition-spec", "default-sort-order", "last_commit_*",
    "impala_intermediate_stats_*", "flink.schema.*"]

files:
  why: Hive counts a table's files again at some alters, and a twin has none.
  keys: [numFiles, numFilesErasureCoded, totalSize]

estimates:
  why: >-
    Hive keeps these itself, and each release does so at other writes. That is the same for any table, so such a
    finding names none. What the upgrade itself has changed in them is named like any other difference.
  keys: [numFiles, totalSize, COLUMN_STATS_ACCURATE]

rows:
  why: They hold values from the table's rows, which the readers of the scratch area may have no right to see.
  keys: ["spark.sql.statistics.colStats.*.min", "spark.sql.statistics.colStats.*.max",
    "spark.sql.statistics.colStats.*.histogram*", "impala_intermediate_stats_*"]

addresses:
  why: They name a service, or something in one, which a storage handler or an engine would read, write or drop.
  keys: ["*server*", "*host*", "*quorum*", "*address*", "*nodes", "*endpoint*", "*topic*", "*datasource",
    "*.resource", "*table*name", "*table_identifier", "*.table", "*dbtable", "*query", "*.uri", "*url"]

elsewhere:
  why: >-
    With one of these, the rows lie in another system, and any parameter may say where. So the twin keeps only its
    switches, its numbers and the parameters that say what kind of table it is.
  keys: [storage_handler, connector, flink.connector, "connector.*"]
  providers_of_files: [hive, parquet, orc, json, csv, text, avro, delta, hudi, iceberg, paimon]
  kept: [storage_handler, connector, flink.connector, table_type, spark.sql.sources.provider, comment]

own_tables:
  why: These clients write only to tables of their own format, which this parameter tells.
  clients:
    - {client: "*iceberg*", key: table_type, value: "*iceberg*"}
    - {client: paimon, key: storage_handler, value: "*paimon*"}
    - {client: hudi, key: spark.sql.sources.provider, value: "*hudi*"}

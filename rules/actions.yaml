# What a team can do about a cause. A remedy in causes/ names actions under `do`, and the plan at the end
# of a report takes the fewest actions that mend all that can be mended.
#
#   place     server, clients or tables, which is the order of a plan. Within a place, the order is this file's.
#   clients   those that it helps, with * for any text; by default all
#   harms     clients that it breaks, so that a plan for one of them does without it
#   releases  the servers on which it can be done, as a range such as ">=4"; by default all
#   command   to run, with ${target} for the server
#   file, settings  to paste

- id: bridge
  place: server
  text: Put compat bridge in front of Hive 4, and point the clients at it.
  releases: ">=4"
  command: compat bridge --listen 127.0.0.1:9084 --target ${target}

- id: no-transformer
  place: server
  text: >-
    Set metastore.metadata.transformer.class to one space on the server. That turns off all of Hive 4's
    table translation, for every client.
  harms: [hive-4.2]
  file: hive-site.xml
  # Hive reads an empty value as unset, and then uses the default transformer.
  settings: {metastore.metadata.transformer.class: " "}

- id: no-direct-sql
  place: server
  text: >-
    Set metastore.try.direct.sql=false on the server. Reads of partitions get slower, and filters on keys
    that are not strings may then fail.
  harms: ["hive-*"]
  file: hive-site.xml
  settings: {metastore.try.direct.sql: "false"}

- id: any-column-change
  place: server
  text: >-
    Set metastore.disallow.incompatible.col.type.changes=false on the server. It then checks no change of type,
    for any table.
  harms: ["hive-*"]
  file: hive-site.xml
  settings: {metastore.disallow.incompatible.col.type.changes: "false"}

- id: shared-token-store
  place: server
  text: >-
    Have every replica keep its delegation tokens in the backing database, and restart it. Tokens from before the
    restart stop working.
  file: hive-site.xml
  # Hive 2 has the class under this name, and later releases translate it.
  settings: {hive.cluster.delegation.token.store.class: org.apache.hadoop.hive.thrift.DBTokenStore}

- id: spark-4-with-hive-4
  place: clients
  clients: [spark-4]
  text: Give Spark 4 a Hive 4 client, from a folder that holds the jars of Hive 4.0.1 and of its Hadoop.
  file: spark-defaults.conf
  settings:
    spark.sql.hive.metastore.version: 4.0.1
    spark.sql.hive.metastore.jars: /opt/hive-4.0.1/lib/*

- id: spark-prunes
  place: clients
  clients: ["spark*"]
  text: Set spark.sql.hive.metastorePartitionPruning=false. Spark then fetches all partitions and prunes them itself.
  file: spark-defaults.conf
  settings: {spark.sql.hive.metastorePartitionPruning: "false"}

- id: spark-falls-back
  place: clients
  clients: ["spark*"]
  text: >-
    Set spark.sql.hive.metastorePartitionPruningFallbackOnException=true. Spark then prunes the partitions
    itself when the server refuses a filter.
  file: spark-defaults.conf
  settings: {spark.sql.hive.metastorePartitionPruningFallbackOnException: "true"}

- id: trino-collects-no-statistics
  place: clients
  clients: [trino]
  text: Set hive.collect-column-statistics-on-write=false in Trino, and do not ANALYZE tables with timestamp columns.
  file: etc/catalog/hive.properties
  settings: {hive.collect-column-statistics-on-write: "false"}

- id: copy-instead-of-rename
  place: tables
  text: >-
    In a database that has a location of its own, the bridge may refuse to rename a managed table. Copy the rows
    into a new table instead.

- id: remove-purge
  place: tables
  text: Before the upgrade, remove external.table.purge from each table whose files must outlive it.

- id: respell-partitions
  place: tables
  text: Before the upgrade, rename each partition with a padded number, as from month=06 to month=6.

- id: old-serde
  place: tables
  text: >-
    After the upgrade, give each table and partition with MultiDelimitSerDe the old class again, with
    ALTER TABLE ... SET SERDE 'org.apache.hadoop.hive.contrib.serde2.MultiDelimitSerDe'.

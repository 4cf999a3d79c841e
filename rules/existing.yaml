# What the recorder knows about the objects that a job finds in place, and about making them anew.
# Patterns take `*` for any text.

# The fields beside or beneath a table's name that say which part of the table is meant.
parts:
  why: Only calls about partitions and statistics have them. Elsewhere `values` and `names` mean other things.
  families: [partitions, statistics]
  values: [values, part_vals, partVals, partValues]
  values_by_key: [partitionSpecs]
  names: [part_name, partName, partNames, part_names, names, name]
  columns: [colName, colNames, col_name, col_names]

not_stored:
  why: The reply shows a table that does not exist.
  methods: [translate_table_dryrun]

left_out:
  - fields: [id, writeId, txnId, isStatsCompliant, materializationTime, validTxnList, sourceTables]
    why: They are ids, times and snapshots of the recorded server, and mean nothing to another.
  - fields: [accessType, requiredReadCapabilities, requiredWriteCapabilities, privileges, colStats, fileMetadata, dictionary]
    why: A server adds them to a reply for the caller who asked.
  - fields: [type, connector_name, remote_dbname]
    why: A remote database would reach through its connector into a real one.
  - parameters: ["repl.*"]
    why: Hive refuses to drop a source of replication, so the scratch database would stay behind.

capabilities:
  why: Hive 4 creates a transactional table only for a caller that says it can write one.
  declared: [HIVEFULLACIDREAD, HIVEFULLACIDWRITE, HIVEMANAGEDINSERTREAD, HIVEMANAGEDINSERTWRITE]

# Differences that no client can feel. They are reported as notes; any other difference is drift.
#
#   at        selectors, as in volatile.yaml
#   change    only added, lost or changed; a field or map key that the golden lacks is `added`
#   methods   only in the replies of these
#   naming    only for calls that have one of these as an argument
#   clients   only for these
#   expected  only from this value of the golden; `*` is any text
#   actual    only to this value
#   only_in_replays  not for the real objects that compat scan reads

- at: [catName, catalogName]
  change: added
  actual: "${catalog}"
  why: Releases before 3.0 have one catalog and leave it unsaid.

- at: [rewriteEnabled]
  change: added
  actual: "false"
  why: Releases before 2.2 have no such field, and Java reads an unset one as false too.

- at: [$.description, $.ownerName, $.ownerType, "$.parameters[*]", $.managedLocationUri]
  methods: [get_database, get_database_req]
  naming: [default, "@${catalog}#default"]
  only_in_replays: true
  why: The default database is the site's, which may have set these. They are compared on the run's own databases.

- at: [catalog.description, catalog.createTime, catalog.locationUri, catalog.parameters, "catalog.parameters[*]"]
  methods: [get_catalog]
  naming: ["${catalog}"]
  why: The default catalog is the site's, which may have set these. They are compared on the run's own catalogs.

- at: [$]
  change: changed
  methods: [getName, getStatusDetails]
  why: They describe the server to people, and no client acts on them.

- at: [$]
  change: changed
  methods: [set_ugi]
  actual: '*"${user}"]'
  why: With a login, over HTTP or without execute.setugi, Hive adds the user to the groups that it echoes. Clients
    discard the list.

- at: [compacts.hightestTxnId]
  change: added
  actual: "0"
  why: Java reads an unset number as 0 too.

- at: [$.min_open_txn]
  change: added
  why: &any_open_txn It is set whenever anyone at all has a transaction open.

- at: [$.min_open_txn]
  change: lost
  why: *any_open_txn

- at: [$.eventIds]
  change: added
  methods: [fire_listener_event]
  why: A server with a notification listener says which events it logged; one without has none to name.

- at: [$.ownerName]
  change: added
  methods: [get_function, get_database]
  only_in_replays: true
  actual: "${user}"
  why: The client named no owner, and newer releases put in the caller. No engine acts on an owner that it did not set.

- at: ["parameters[numFilesErasureCoded]"]
  change: added
  actual: "0"
  why: Hive 4 counts it beside numFiles. Older clients do not know the key, and only pass it back.

- at: [$.createTime, $.type]
  change: added
  methods: [get_database]
  clients: [trino]
  why: &not_in_trino Trino has Hive 4's methods but Hive 3's structs, so it skips this field.

- at: [table.id, $.ownerName, $.ownerType]
  change: added
  methods: [get_table_req, get_table_meta]
  clients: [trino]
  why: *not_in_trino

- at: [$.id]
  change: added
  methods: [get_table_req]
  clients: [trino]
  why: It is table.id in the reply to Trino's fallback, which is the bare table.

- at: [$.writeId]
  change: changed
  methods: [get_table_req]
  clients: [trino]
  expected: "-1"
  why: It is table.writeId in the reply to Trino's fallback, which is the bare table.

- at: [table.writeId]
  change: changed
  clients: [trino]
  expected: "-1"
  why: Hive 4 notes the last write to a table, or 0 for none, where Hive 3 says -1. Trino only passes the number back.

- at: [catName, catalogName]
  change: lost
  clients: [trino]
  expected: "${catalog}"
  why: Trino takes the catalog from its own settings, and never from a reply.

- at: ["parameters[numFiles]", "parameters[totalSize]"]
  change: changed
  methods: [add_partitions_req, get_partitions_ps_with_auth, get_partitions_by_filter, get_partitions_by_names]
  only_in_replays: true
  clients: [spark-3.5, spark-3.5-hive-3.1, spark-4]
  actual: "0"
  why: >-
    MSCK REPAIR sends the files that Spark counted. Hive 4 counts them again, which gives the same figures
    in real use and 0 in a replay, since that writes no files.

- at: ["parameters[numFiles]", "parameters[totalSize]"]
  change: changed
  methods: [get_partitions_by_names]
  only_in_replays: true
  clients: [trino]
  actual: "0"
  why: >-
    Trino sends the files that it wrote when it overwrites a partition. Hive 4 counts them again, which gives the
    same figures in real use and 0 in a replay, since that writes no files.

- at: &sizes ["$.parameters[numFiles]", "$.parameters[totalSize]", "$.table.parameters[numFiles]", "$.table.parameters[totalSize]"]
  change: lost
  methods: [get_table, get_table_req]
  clients: [spark-3.5, spark-3.5-hive-3.1, spark-4]
  expected: "0"
  why: &no_size Releases differ in whether a rename counts a table's files. Spark reads a size of 0 as no size.

- at: *sizes
  change: added
  methods: [get_table, get_table_req]
  clients: [spark-3.5, spark-3.5-hive-3.1, spark-4]
  actual: "0"
  why: *no_size

- at: ["parameters[COLUMN_STATS_ACCURATE]"]
  change: lost
  methods: [get_partitions_by_names]
  only_in_replays: true
  clients: [spark-3.5, spark-3.5-hive-3.1, spark-4, trino, flink]
  expected: '{"BASIC_STATS":"true"}'
  why: Hive 4 removes the mark when it counts the files of a renamed partition. Only Hive's own planner reads it.

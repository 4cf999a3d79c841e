# Values that differ from run to run, or from site to site, on a server that is sound. Each gets a
# matcher in the golden, so what can be checked of it still is.
#
#   at       selectors: the end of a path, such as sd.location or parameters[key]; `$` is the root,
#            and the message of an error stands at `$.error`
#   methods  only in the replies of these; `*` is any text
#   when     only for text that fits one of these patterns, which is quicker to tell than `pattern`
#   is       time       a plausible time, in the same unit
#            id         a number from the counter `space`, which must be the same one later
#            opaque     present and not empty
#            present    present, even if empty
#            pattern    text in which what the regular expression `pattern` matches may vary
#            secret     a credential, or with `pattern` text that holds one; hidden in recordings too.
#                       secrets.yaml has those that are known by their form, wherever they stand
#            user       the run's user, where it is
#            catalog    the default catalog, where it is
#            shared     a list that also holds other people's objects; only those of the run, and
#                       the names in `keep`, are compared
#            log        a shared list whose order matters
#            unordered  a list in no promised order

- at: [createTime, "parameters[transient_lastDdlTime]", lastAnalyzed, grantTime, eventTime, startedTime,
    lastHeartbeatTime, lastheartbeat, acquiredat, materializationTime]
  is: time
  why: The server's clock sets them.

- at: [txnid, txnId, txnIds, txn_ids, open_txns, $.open_txns.id]
  is: id
  space: txn
  why: One counter serves all users' transactions.

- at: [lockid, blockedByExtId]
  is: id
  space: lock
  why: One counter serves all users' locks.

- at: [$.id, table.id, tables.id]
  methods: ["get_table*", get_all_materialized_view_objects_for_rewriting]
  is: id
  space: table
  why: It is the table's row id in the backing database.

- at: [eventId]
  is: id
  space: event
  why: One counter serves all users' events.

- at: [txn_high_water_mark, min_open_txn]
  is: opaque
  why: They follow other users' transactions.

- at: [$.abortedBits]
  methods: ["get_open_txns*"]
  is: present
  why: It has one bit for each place in a list that also holds other users' transactions.

- at: [$.events.message]
  methods: [get_next_notification]
  is: pattern
  pattern: '(?s)^\{.*?"db"\s*:\s*|,.*$|\}$|^H4sI[A-Za-z0-9+/=]+$'
  why: >-
    It is a JSON object, gzipped from Hive 4 on, with the server's address and clock, and with whole objects as
    nested text in no fixed order. What stays is its encoding and, in plain JSON, the database that it names.

- at: [$]
  methods: [get_metastore_db_uuid, getVersion, aliveSince]
  is: opaque
  why: They identify one installation or process, and getVersion says 3.0 on both 2.3 and 3.1.

- at: [owner, ownerName, user, grantor, grantorName, principalName, userName, user_name]
  is: user
  why: The run writes as --user.

- at: [$]
  methods: [set_ugi]
  is: user
  why: A server with a login adds the run's user to the groups that it echoes.

- at: [catName, catalogName, cat_name, catalog]
  is: catalog
  why: A site can give its default catalog another name.

- at: [$.names, $.catalog.name]
  methods: [get_catalogs, get_catalog]
  is: catalog
  why: A site can give its default catalog another name.

- at: [$]
  methods: [get_all_databases, get_databases, get_table_meta, get_role_names]
  is: shared
  keep: [default]
  why: They list everyone's objects.

- at: [$]
  methods: [get_all_materialized_view_objects_for_rewriting]
  is: shared
  why: It lists the views of all databases.

- at: [$.names, $.databases]
  methods: [get_catalogs, get_databases_req]
  is: shared
  keep: ["${catalog}", default]
  why: They list everyone's objects.

- at: [$.functions, $.locks, $.open_txns, $.compacts]
  methods: [get_all_functions, show_locks, "get_open_txns*", show_compact]
  is: shared
  why: They list everyone's objects.

- at: [$]
  methods: [get_tables, get_all_tables, get_tables_by_type, get_table_names_by_filter, get_table_objects_by_name,
    get_functions, get_index_names, get_indexes, get_tables_ext, list_privileges, list_roles]
  is: unordered
  why: The backing database picks the order, and Hive 4 lists tables as created where earlier releases sorted them.

- at: [$, $.names]
  methods: ["get_partition_names_ps*", exchange_partitions]
  is: unordered
  why: Hive's query for a partial spec has no ORDER BY, so the backing database picks the order.

- at: [$.tables, $.functions, $.tableStats, "$.partStats[*]", $.colStats, principalGrants]
  is: unordered
  why: The backing database picks the order, and callers look these up by name.

- at: [enqueueTime, start, endTime, commitTime, cleanerStart, nextExecution]
  methods: [show_compact, get_scheduled_query]
  is: time
  why: The server's clock sets them.

- at: [$.id, compacts.id, ci.id, compactions.id, compactionId, abortedcompacts]
  methods: ["*compact*"]
  is: id
  space: compaction
  why: One counter serves all tables' compactions.

- at: [$.errormessage]
  methods: [compact2]
  is: pattern
  pattern: '[0-9]+$'
  why: It ends in the id of the compaction that is in the way.

- at: [nextTxnId, "replTxnMapEntry[*]", $.aborted, $.nosuch]
  is: id
  space: txn
  why: One counter serves all users' transactions.

- at: [$]
  methods: [get_latest_txnid_in_conflict]
  is: id
  space: txn
  why: One counter serves all users' transactions.

- at: [$.errorMessage]
  methods: [lock]
  is: opaque
  why: It describes the lock that is in the way, by its id.

- at: [executionId, scheduledExecutionId]
  is: id
  space: execution
  why: One counter serves all scheduled queries.

- at: [$]
  methods: [getCounters]
  is: opaque
  why: They count every call since the server started.

- at: [$]
  methods: [get_dataconnectors, get_all_token_identifiers, get_master_keys, getOptions]
  is: shared
  why: They list everyone's objects.

- at: [$.resourcePlans, $.schemaVersions]
  is: shared
  why: They list everyone's objects.

- at: [$]
  methods: [get_all_packages, get_all_stored_procedures]
  is: unordered
  why: The backing database picks the order.

- at: [pools, mappings, triggers, poolTriggers]
  is: unordered
  why: Hive holds the parts of a resource plan in hash sets.

- at: [$.error]
  is: pattern
  pattern: '@[0-9a-f]{5,8}\b|\b[0-9]+\b'
  why: Messages quote ids, times, line numbers and Java object hashes.

- at: ["[*password*]", "[*passwd*]", "[*secret*]", "[*credential*]", "[*access*key]", "[*private*key]", "[*api*key]",
    "[*account.key*]", "[*token]", "[*jaas.config]", token_str_form, delegation_token]
  is: secret
  why: Tables for JDBC, Kafka and object stores keep their logins in parameters.

- at: [$.events]
  methods: [get_next_notification]
  is: log
  why: It has everyone's events, and a reader applies them in turn.

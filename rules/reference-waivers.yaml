# Where generations contradict each other, the reference metastore cannot satisfy all of them: the
# same bytes have to get two answers. These waivers apply to the reference on any port, and have the
# format of any waiver file. Entries with one cause share its reason.
version: 1
waivers:
  - finding: hive-2.3:create_table_with_environment_context:outcome
    scenario: hive-2.3/acid-tables
    reason: &acid Hive 2 refuses an ACID table without buckets, and fills in no transactional_properties.
      Hive 3 does the opposite, and Trino, which names no catalog either, relies on that.
  - finding: hive-2.3:get_table:value:parameters[transactional_properties]
    scenario: hive-2.3/acid-*
    reason: *acid
  - finding: hive-2.3:get_table:value:parameters[transactional_properties]
    scenario: hive-2.3/compactions
    reason: *acid

  - finding: hive-2.3:get_database:value:description
    scenario: hive-2.3/databases
    reason: &alter Hive 2 ignores a database's new description and location. Later releases change them.
  - finding: hive-2.3:get_database:value:locationUri
    scenario: hive-2.3/databases
    reason: *alter

  - finding: hive-2.3:get_partition:value:parameters[numFiles]
    scenario: hive-2.3/partition-alters
    reason: &counted Renaming a partition of an external table counts its files from Hive 3 on, and not in Hive 2.
  - finding: hive-2.3:get_partition:value:parameters[totalSize]
    scenario: hive-2.3/partition-alters
    reason: *counted

  - finding: "*:value:*Time*"
    scenario: "*/partition-specs"
    reason: A partition that is added with a shared storage descriptor gets its times in Hive 4, and none before.

  - finding: "*:get_num_partitions_by_filter:value"
    scenario: "*/filters-with-like"
    reason: Clients of Hive 3 and 4 send this call alike, but one has the wildcard .* and the other %.
      The reference takes both as wildcards.

  - finding: hive-3.1:get_fields:outcome
    scenario: hive-3.1/table-formats
    reason: Clients of Hive 3 and 4 send this call alike. For a CSV table Hive 3 refuses it, and Hive 4 gives the
      stored columns.

  - finding: hive-4.2:get_next_notification:value:events[].message*
    scenario: hive-4.2/notifications
    reason: &events Hive 4 gzips its messages and logs one ALTER_PARTITIONS event for a batch, and older consumers
      read neither. The reference keeps the one log in the older form, which Hive 4's classes read too.
  - finding: hive-4.2:get_next_notification:value:events[].eventType
    scenario: hive-4.2/notifications
    reason: *events

  - finding: hive-4.2:get_partitions_by_names:value:*serialization.format]
    scenario: hive-4.2/acid-*
    reason: Hive 4 leaves the serde's parameters out of most reads of a transactional table's partitions, and Hive 3 out
      of none. The reference leaves them out for good when Hive 4's client adds a partition, so also of this read.

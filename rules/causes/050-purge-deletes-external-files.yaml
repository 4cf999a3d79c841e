title: Hive 4 deletes the files of an external table that has external.table.purge=true
explanation: >-
  Earlier releases ignore that parameter, and keep the files when the table or a partition is dropped.
at_fault: [HMSHandler#checkTableDataShouldBeDeleted]
effect: data-loss
releases: ">=4"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1, trino]
proofs:
  - {methods: ["drop_*"], path: files, check: purged-folder-deleted}
  - expected: {throws: InvalidOperationException, says: "New location for this table*already exists*"}
    actual: success
    after:
      - {args: {"parameters[external.table.purge]": "true"}, on_any_table: true}
      - {methods: ["drop_*"], on_any_table: true}
unseen: drop-with-purge
marks:
  - of: table
    clients: ["spark*", trino, flink, paimon, hudi, "hive-*"]
    method: drop_table_with_environment_context
    calls: {methods: ["drop_table*", "drop_partition*"], args: {deleteData: "true"}}
    has: {$.tableType: EXTERNAL_TABLE, "$.parameters[external.table.purge]": "true",
      "$.parameters[TRANSLATED_TO_EXTERNAL]": "!true"}
    says: dropping it, or a partition, deletes the files
change:
  of: [table]
  has: {$.tableType: "!MANAGED_TABLE", "$.parameters[EXTERNAL]": "true", "$.parameters[external.table.purge]": "true",
    "$.parameters[TRANSLATED_TO_EXTERNAL]": "!true"}
  remove: ["parameters[external.table.purge]"]
remedies:
  - do: [fix]
  - do: [bridge]
  - Set external.table.purge only on tables whose files are to go with them.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 4.2.0}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: MANAGED_TABLE
        parameters: {}
        partitionKeys: [{name: p, type: string}]
        sd: {cols: &id [{name: id, type: int}], serdeInfo: &serde {parameters: {}}}
  - call: add_partition
    args:
      new_part:
        dbName: "${db}"
        tableName: t
        values: [spare]
        sd: &spare {cols: *id, serdeInfo: *serde, location: "${db.location}/t/p=spare"}
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: u
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE", external.table.purge: "true"}
        sd: {cols: *id, serdeInfo: *serde, location: "${db.location}/t/p=taken"}
  - {call: drop_table, args: {dbname: "${db}", name: u, deleteData: true}}
  - call: rename_partition
    args:
      db_name: "${db}"
      tbl_name: t
      part_vals: [spare]
      new_part: {dbName: "${db}", tableName: t, values: [taken], sd: *spare, parameters: {}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: rename_partition
  throws: InvalidOperationException
  message: "New location for this table ${db}.t already exists : ${warehouse}/${db}.db/t/p=taken"
- call: rename_partition
  returns: void

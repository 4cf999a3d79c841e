title: Hive 4 deletes the warehouse's folder of a database's name, although the database lies elsewhere
explanation: >-
  Dropping the database sales with its data also deletes WAREHOUSE/sales.db, with the files that tables of other
  databases have there.
at_fault: [HMSHandler#drop_database_core]
effect: data-loss
releases: ">=4"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1, trino]
proofs:
  - {methods: ["drop_database*"], path: files, check: usual-folder-deleted}
  - expected: {throws: InvalidOperationException, says: "New location for this table*already exists*"}
    actual: success
    after:
      - {methods: ["create_database*", "alter_database*"], args: {locationUri: "*"}}
      - {methods: ["drop_database*"], args: {deleteData: "true"}}
unseen: drop-of-database-elsewhere
marks:
  - of: database
    clients: ["spark*", trino, "hive-*"]
    method: drop_database
    calls: {methods: ["drop_database*"], args: {deleteData: "true"}}
    check: own-location
    says: dropping it also deletes the warehouse's folder of its name
change: {of: [database], rule: managed-location, only_after: true, harms: [hive-4.2]}
remedies:
  - do: [fix]
  - do: [bridge]
  - Drop such a database with deleteData off, and delete its own folder yourself.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 4.2.0}
steps:
  - {call: create_database, args: {database: {name: "${db}"}}}
  - {call: create_database, args: {database: {name: "${db2}", locationUri: "${warehouse}/${db2}_home"}}}
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: MANAGED_TABLE
        parameters: {}
        partitionKeys: [{name: p, type: string}]
        sd: {cols: &id [{name: id, type: int}], serdeInfo: &serde {parameters: {}}, location: "${db2.location}/t"}
  - call: add_partition
    args:
      new_part:
        dbName: "${db}"
        tableName: t
        values: [spare]
        sd: &spare {cols: *id, serdeInfo: *serde, location: "${db.location}/spare"}
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: bystander
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        sd: {cols: *id, serdeInfo: *serde, location: "${db2.location}/t/p=taken"}
  - {call: drop_database, args: {name: "${db2}", deleteData: true, cascade: false}}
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
  message: "New location for this table ${db}.t already exists : ${warehouse}/${db2}.db/t/p=taken"
- call: rename_partition
  returns: void

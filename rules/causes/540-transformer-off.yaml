title: With its transformer off, Hive 4 does not do what its own client expects of it
explanation: >-
  It tells no accessType, leaves managed tables managed and databases where they were put, and takes a
  transactional table from a client that declares no capabilities.
at_fault: setting
effect: unknown
releases: ">=4"
setting: {metastore.metadata.transformer.class: ""}
proofs:
  - {path: "*accessType", expected: [{is: "2"}, {is: "8"}], actual: [unset, {is: "0"}]}
  - {path: "*tableType", expected: {is: EXTERNAL_TABLE}, actual: {is: MANAGED_TABLE}}
  - {path: "*parameters[*EXTERNAL*]", expected: {is: "TRUE"}, actual: unset}
  - methods: [get_database_req]
    path: locationUri
    expected: {is: "${warehouse}/${db*.db"}
    actual: {sent: locationUri}
  - {methods: [translate_table_dryrun], path: sd.location, expected: set, actual: unset}
  - methods: [get_tables_by_type]
    path: ""
    args: {tableType: MANAGED_TABLE}
    after: [{methods: ["create_table*"], args: {tableType: MANAGED_TABLE, "parameters[transactional]": "!true*"}}]
    expected: fewer-rows
    actual: {sent: tableName}
  - {expected: {throws: MetaException, says: "Processor has no capabilities*"}, actual: success}
remedies:
  - Leave the transformer on where HiveServer2 4 uses the metastore, or waive this if it does not.
---
client: hive-4.2
expected: {release: 4.2.0}
actual: {release: 4.2.0, settings: {metastore.metadata.transformer.class: " "}}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: MANAGED_TABLE
        parameters: {}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: get_table_req, args: {req: {dbName: "${db}", tblName: t}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_table_req
  returns:
    table:
      tableName: t
      dbName: "${db}"
      createTime: <time>
      lastAccessTime: 0
      retention: 0
      sd:
        cols: [{name: id, type: int}]
        location: "${warehouse}/${db}.db/t"
        compressed: false
        numBuckets: 0
        serdeInfo: {parameters: {}}
        bucketCols: []
        sortCols: []
        parameters: {}
        skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
        storedAsSubDirectories: false
      partitionKeys: []
      parameters:
        EXTERNAL: "TRUE"
        TRANSLATED_TO_EXTERNAL: "TRUE"
        external.table.purge: "TRUE"
        transient_lastDdlTime: <time>
      tableType: EXTERNAL_TABLE
      rewriteEnabled: false
      catName: "${catalog}"
      ownerType: USER
      writeId: 0
      id: <id table 1>
- call: get_table_req
  returns:
    table:
      tableName: t
      dbName: "${db}"
      createTime: <time>
      lastAccessTime: 0
      retention: 0
      sd:
        cols: [{name: id, type: int}]
        location: "${warehouse}/${db}.db/t"
        compressed: false
        numBuckets: 0
        serdeInfo: {parameters: {}}
        bucketCols: []
        sortCols: []
        parameters: {}
        skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
        storedAsSubDirectories: false
      partitionKeys: []
      parameters: {transient_lastDdlTime: <time>}
      tableType: MANAGED_TABLE
      rewriteEnabled: false
      catName: "${catalog}"
      ownerType: USER
      writeId: 0
      id: <id table 1>

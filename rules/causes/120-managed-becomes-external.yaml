title: Hive 4 turns a managed table that is not transactional into an external one
explanation: >-
  The table comes back as EXTERNAL_TABLE, with TRANSLATED_TO_EXTERNAL and external.table.purge. Spark refuses
  TRUNCATE on it, and Trino refuses INSERT and DELETE with "non-managed Hive table".
at_fault: [MetastoreDefaultTransformer#transformCreateTable]
effect: fails
releases: ">=4"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1, trino, flink, paimon]
includes: [rename-keeps-folder, managed-tables-not-listed]
proofs:
  - {path: "*tableType", expected: {is: MANAGED_TABLE}, actual: {is: EXTERNAL_TABLE}}
  # With two roots, the table has moved to the external one. The recorded client still calls it managed.
  - methods: ["alter_table*"]
    args: {tableType: MANAGED_TABLE}
    expected: success
    actual: {throws: MetaException, says: "*should be located within managed warehouse root*is not valid:${warehouse}/*"}
  - {path: "*parameters[TRANSLATED_TO_EXTERNAL]", expected: unset, actual: {is: "TRUE"}}
  - {path: "*parameters[EXTERNAL]", expected: unset, actual: {is: "TRUE"}, check: marked-as-translated}
  - {path: "*parameters[external.table.purge]", expected: unset, actual: {is: "TRUE"}, check: marked-as-translated}
marks:
  - of: table
    clients: ["spark*", trino, flink, paimon, hive-2.3, hive-3.1]
    method: create_table_with_environment_context
    calls: {methods: ["create_table*"], args: {tableType: MANAGED_TABLE}}
    has: {$.tableType: MANAGED_TABLE, "$.parameters[transactional]": "!true"}
    says: it stays managed until a job drops it and creates it anew, and is external from then on
remedies:
  - do: [bridge]
  - do: [no-transformer]
  - clients: [trino]
    text: For Trino's INSERT alone, set hive.non-managed-table-writes-enabled=true. A whole-table DELETE still fails.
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
      parameters: {transient_lastDdlTime: <time>}
      tableType: MANAGED_TABLE
      rewriteEnabled: false
      catName: "${catalog}"
      ownerType: USER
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

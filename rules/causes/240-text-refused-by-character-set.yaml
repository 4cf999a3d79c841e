title: MySQL refuses to look up a name outside the character set of its column
explanation: >-
  Hive's schema for MySQL declares PARTITIONS.PART_NAME as latin1. A partition such as 東京 can then be
  neither added nor read, and the server's log says "Illegal mix of collations". The same goes for such a
  key of a parameter, and for asking whether a table or a function of such a name exists.
at_fault: backing-database
effect: fails
releases: "*"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1, trino, paimon, hudi]
proofs:
  - expected: [success, {throws: NoSuchObjectException}]
    actual: {throws: MetaException, says: "*when executing query*`PART_NAME`*"}
    check: beyond-latin1
  - expected: [success, {throws: NoSuchObjectException}]
    actual: {throws: MetaException, says: "Get request failed*`PARAM_KEY` = ?*"}
    check: beyond-latin1
  - methods: [get_table, get_table_req, get_tables]
    expected: [success, {throws: NoSuchObjectException}]
    actual: {throws: MetaException, says: "*when executing query*WHERE*`TBL_NAME`*"}
    check: beyond-latin1
  - methods: [get_function, get_functions]
    expected: [success, {throws: NoSuchObjectException}]
    actual: {throws: MetaException, says: "*when executing query*WHERE*`FUNC_NAME`*"}
    check: beyond-latin1
remedies:
  - >-
    Convert the metastore's tables in MySQL to the character set utf8mb4. docs/deployments.md has the
    statements.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 3.1.3, backend: mysql}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        partitionKeys: [{name: p, type: string}]
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["東京"]}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: append_partition
  returns:
    values: ["東京"]
    dbName: "${db}"
    tableName: t
    createTime: <time>
    lastAccessTime: 0
    sd:
      cols: [{name: id, type: int}]
      location: "${warehouse}/${db}.db/t/p=東京"
      compressed: false
      numBuckets: 0
      serdeInfo: {parameters: {}}
      bucketCols: []
      sortCols: []
      parameters: {}
      skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
      storedAsSubDirectories: false
    parameters: {transient_lastDdlTime: <time>}
    catName: "${catalog}"
- call: append_partition
  throws: MetaException
  message: "Exception thrown when executing query : SELECT DISTINCT 'org.apache.hadoop.hive.metastore.model.MPartition' AS `NUCLEUS_TYPE`,`A0`.`CREATE_TIME`,`A0`.`LAST_ACCESS_TIME`,`A0`.`PART_NAME`,`A0`.`PART_ID` FROM `PARTITIONS` `A0` LEFT OUTER JOIN `TBLS` `B0` ON `A0`.`TBL_ID` = `B0`.`TBL_ID` LEFT OUTER JOIN `DBS` `C0` ON `B0`.`DB_ID` = `C0`.`DB_ID` WHERE `B0`.`TBL_NAME` = ? AND `C0`.`NAME` = ? AND `A0`.`P"

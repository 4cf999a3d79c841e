title: MySQL cuts a column's comment to 256 characters
explanation: >-
  Before Hive 4, the schema for MySQL gives COLUMNS_V2.COMMENT 256 characters, where those for PostgreSQL and Derby have
  4,000. The rest of a longer comment is lost, and no call fails.
at_fault: backing-database
effect: data-loss
releases: "<4"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1, trino]
proofs:
  - {path: "*].comment", check: cut-to-a-comment}
remedies:
  - Widen COLUMNS_V2.COMMENT in MySQL to 4,000 characters. docs/deployments.md has the statement.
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
        sd: {cols: [{name: id, type: int, comment: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx}], serdeInfo: {parameters: {}}}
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
        cols:
          - name: id
            type: int
            comment: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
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
      parameters: {EXTERNAL: "TRUE", transient_lastDdlTime: <time>}
      tableType: EXTERNAL_TABLE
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
        cols:
          - name: id
            type: int
            comment: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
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
      parameters: {EXTERNAL: "TRUE", transient_lastDdlTime: <time>}
      tableType: EXTERNAL_TABLE
      rewriteEnabled: false
      catName: "${catalog}"
      ownerType: USER

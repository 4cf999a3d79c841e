title: Hive 4 gives back view text only for views
explanation: >-
  A table that is no view comes back with viewOriginalText and viewExpandedText unset, whatever it was given.
  Go clients send an empty text for both.
at_fault: [ObjectStore#convertToTable]
effect: unknown
releases: ">=4"
proofs:
  - path: "*viewOriginalText"
    after: [{methods: ["create_table*", "alter_table*"], args: {tableType: "*_TABLE"}}]
    expected: {sent: viewOriginalText}
    actual: unset
  - path: "*viewExpandedText"
    after: [{methods: ["create_table*", "alter_table*"], args: {tableType: "*_TABLE"}}]
    expected: {sent: viewExpandedText}
    actual: unset
remedies:
  - Waive it, unless a job keeps text in these fields of a table.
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
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        viewOriginalText: select 1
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
      parameters: {EXTERNAL: "TRUE", transient_lastDdlTime: <time>}
      viewOriginalText: select 1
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
      parameters: {EXTERNAL: "TRUE", transient_lastDdlTime: <time>}
      tableType: EXTERNAL_TABLE
      rewriteEnabled: false
      catName: "${catalog}"
      ownerType: USER

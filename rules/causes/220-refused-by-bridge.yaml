title: compat bridge refuses a call that would lose data on Hive 4
explanation: >-
  It cannot mend the call, and the server would carry it out with no error. The message of the refusal names
  the cause, and what to do.
at_fault: bridge
effect: fails
releases: ">=4"
proofs:
  - {expected: success, actual: {throws: MetaException, says: "compat bridge refused *"}}
remedies:
  - Do what the message says. For a rename, that is to run compat fix, or else to copy the rows into a new table.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 4.2.0, bridge: true}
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
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: u
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        partitionKeys: [{name: p, type: string}]
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["us_east"]}}
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["us-east"]}}
  - call: exchange_partitions
    args: {partitionSpecs: {p: us_east}, source_db: "${db}", source_table_name: t, dest_db: "${db}", dest_table_name: u}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: exchange_partitions
  returns:
    - values: [us_east]
      dbName: "${db}"
      tableName: u
      createTime: <time>
      lastAccessTime: 0
      sd:
        cols: [{name: id, type: int}]
        location: "${warehouse}/${db}.db/u/p=us_east"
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
- call: exchange_partitions
  throws: MetaException
  message: "compat bridge refused exchange_partitions (spec-matches-neighbours): Hive would also take the partition (us-east) out of ${db}.t, without its files. Copy the rows and drop the partition instead, or start the bridge with --allow-data-loss."

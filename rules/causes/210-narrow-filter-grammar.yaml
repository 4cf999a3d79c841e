title: Hive 2.3 and 3.1 cannot parse a filter on a key that starts with _, or on some days of 1582
explanation: >-
  WHERE _day = 'mon' fails with a MetaException. So does a date from 5 to 14 October 1582, which the
  calendar of these releases does not have.
at_fault: [Filter.g, parser.FilterLexer#mIdentifier, parser.FilterLexer#ExtractDate]
effect: fails
releases: "<4"
engines: [spark-3.5, spark-4]
is_plain_fault: true
proofs:
  - {expected: success, actual: {throws: MetaException, says: "Error parsing partition filter*"}, check: beyond-old-grammar}
remedies:
  - do: [spark-falls-back]
  - do: [spark-prunes]
---
client: hive-3.1
expected: {release: 4.2.0}
actual: {release: 3.1.3}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        partitionKeys: [{name: _day, type: string}]
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["mon"]}}
  - {call: get_partitions_by_filter, args: {db_name: "${db}", tbl_name: t, filter: '_day = "mon"', max_parts: -1}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partitions_by_filter
  returns:
    - values: [mon]
      dbName: "${db}"
      tableName: t
      createTime: <time>
      lastAccessTime: 0
      sd:
        cols: [{name: id, type: int}]
        location: "${warehouse}/${db}.db/t/_day=mon"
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
- call: get_partitions_by_filter
  throws: MetaException
  message: "Error parsing partition filter : line <*>:<*> no viable alternative at character '_'"

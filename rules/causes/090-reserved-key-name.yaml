title: Hive 4 cannot filter on a partition key that is called date or timestamp
explanation: >-
  Its filter grammar reserves these words, and true too, so WHERE date = '2024-01-01' fails with a MetaException.
at_fault: [PartitionFilter.g4, parser.PartitionFilterParser#identifier]
tickets: [HIVE-27665]
effect: fails
releases: ">=4"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1]
proofs:
  - {expected: success, actual: {throws: MetaException, says: "Error parsing partition filter*"}, check: keyword-as-key}
marks:
  - of: table
    clients: ["spark*", "hive-*"]
    method: get_partitions_by_filter
    calls: {methods: ["get_partitions_by_filter*"]}
    check: reserved-key
    says: a filter on it fails
remedies:
  - do: [bridge]
  - do: [spark-falls-back]
  - do: [spark-prunes]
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
        partitionKeys: [{name: date, type: string}]
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: get_partitions_by_filter, args: {db_name: "${db}", tbl_name: t, filter: 'date = "a"', max_parts: -1}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partitions_by_filter
  returns: []
- call: get_partitions_by_filter
  throws: MetaException
  message: "Error parsing partition filter: lexer error: extraneous input '=' expecting STRING"

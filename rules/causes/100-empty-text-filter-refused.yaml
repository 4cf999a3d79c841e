title: Hive 4.0.0 refuses a filter that compares a key with an empty text
explanation: WHERE p = '' fails with "Partition spec is incorrect", where other releases answer it.
at_fault: [MetaStoreDirectSql$PartitionFilterGenerator#visit]
effect: fails
releases: ">=4, <4.0.1"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1]
is_plain_fault: true
proofs:
  - methods: ["get_part*_by_filter*", get_num_partitions_by_filter]
    args: {filter: '*""*'}
    expected: success
    actual: {throws: MetaException, says: "Partition spec is incorrect*"}
    check: rows-fit-filter
remedies:
  - do: [bridge]
  - do: [spark-falls-back]
  - do: [spark-prunes]
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 4.0.0}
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
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["a"]}}
  - {call: get_partitions_by_filter, args: {db_name: "${db}", tbl_name: t, filter: 'p = ""', max_parts: -1}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partitions_by_filter
  returns: []
- call: get_partitions_by_filter
  throws: MetaException
  message: "Partition spec is incorrect. {p=}"

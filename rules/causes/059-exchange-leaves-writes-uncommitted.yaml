title: After a refused exchange of partitions, Hive 3 and 4 do not commit the later writes of that connection
explanation: >-
  The refusal leaves a transaction of the backing database open. Later writes on the same connection succeed, and that
  connection reads them back. No other client sees them, and they are gone once it closes.
at_fault: [HMSHandler#exchange_partitions, HiveMetaStore$HMSHandler#exchange_partitions]
effect: data-loss
releases: ">=3"
is_plain_fault: true
proofs:
  - methods: [get_all_tables, get_tables, get_table_meta]
    actual: fewer-rows
    check: created-after-exchange
  - methods: [get_table, get_table_req]
    expected: success
    actual: {throws: NoSuchObjectException}
    check: created-after-exchange
remedies:
  - Have the job open a new connection after an exchange of partitions has failed.
---
client: hive-2.3
expected: {release: 2.3.10}
actual: {release: 4.2.0}
steps:
  - call: create_table
    args:
      tbl: &table
        dbName: "${db}"
        tableName: a
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        partitionKeys: [{name: p, type: string}]
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: create_table, args: {tbl: {<<: *table, tableName: b}}}
  - call: exchange_partitions
    args: {partitionSpecs: {p: none}, source_db: "${db}", source_table_name: a, dest_db: "${db}", dest_table_name: b}
  - {call: create_table, args: {tbl: {<<: *table, tableName: c}}}
  - {call: get_all_tables, connection: other, args: {db_name: "${db}"}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_all_tables
  returns: [a, b, c]
- call: get_all_tables
  returns: [a, b]

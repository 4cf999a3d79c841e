title: Hive 2.3 and 3.1 do not follow what a Hive 4 client asks in the calls that they share
explanation: >-
  They refuse the filter with which it lists tables, and a request for write ids without a list of
  transactions. They do not allocate a write id anew, and have no stored procedures to hold on to a database.
at_fault:
  - hive_metastore.thrift
  - parser.ExpressionTree$LeafNode#generateJDOFilterOverTables
  - txn.TxnHandler#allocateTableWriteIds
effect: unknown
releases: "<4"
proofs:
  - methods: [allocate_table_write_ids]
    path: "txnToWriteIds[].writeId"
    args: {reallocate: "true"}
    expected: set
    actual: set
  - methods: [drop_database]
    expected: {throws: InvalidOperationException, says: "*One or more stored procedures*"}
    actual: success
  - methods: [get_table_names_by_filter]
    args: {filter: "*hive_filter_field_tableName__*"}
    expected: [success, {throws: UnknownDBException}]
    actual: {throws: MetaException, says: "Invalid key name in filter*"}
  - methods: [get_valid_write_ids]
    expected: success
    actual: {throws: PROTOCOL_ERROR, says: "Required field 'validTxnList'*"}
remedies:
  - Upgrade the server before its clients.
---
client: hive-4.2
expected: {release: 4.2.0}
actual: {release: 3.1.3}
steps:
  - call: get_table_names_by_filter
    args: {dbname: "${db}", filter: 'hive_filter_field_tableName__ like "t"', max_tables: -1}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_table_names_by_filter
  returns: []
- call: get_table_names_by_filter
  throws: MetaException
  message: Invalid key name in filter.  Use constants from org.apache.hadoop.hive.metastore.api

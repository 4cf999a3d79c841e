title: On Derby, some releases fail a commit that has a current expected_parameter_value
explanation: >-
  The SQL statement that compares and swaps the parameter fails. Trino sends that value with every
  Iceberg commit, and Iceberg's Java library does so when Hive locks are off.
at_fault: [MetaStoreDirectSql#updateTableParam]
tickets: [HIVE-28121]
effect: fails
releases: "<3 or >=4.0.1, <4.1"
engines: [trino, iceberg-java]
is_plain_fault: true
proofs:
  - {expected: success, actual: {throws: MetaException, says: '*Error executing SQL query "UPDATE "TABLE_PARAMS"*'}}
remedies:
  - Run the metastore on PostgreSQL.
---
client: hive-3.1
expected: {release: 4.2.0}
actual: {release: 4.0.1}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE", v: "1"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - call: alter_table_with_environment_context
    args:
      dbname: "${db}"
      tbl_name: t
      new_tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE", v: "2"}
        partitionKeys: []
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}, location: "${warehouse}/${db}.db/t"}
      environment_context: {properties: {expected_parameter_key: v, expected_parameter_value: "1"}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: alter_table_with_environment_context
  returns: void
- call: alter_table_with_environment_context
  throws: MetaException
  message: "JDODataStoreException: Error executing SQL query \"update \"TABLE_PARAMS\" set \"PARAM_VALUE\"=? where \"TBL_ID\"=? and \"PARAM_KEY\"=? and \"PARAM_VALUE\"=?\"."

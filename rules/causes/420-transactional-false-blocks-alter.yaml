title: Hive 2.3 cannot alter a table that has the parameter transactional=false
explanation: It takes the change for an attempt to turn transactions off, although the table never had them.
at_fault: [TransactionalValidationListener#handleAlterTableTransactionalProp]
effect: fails
releases: "<3"
is_plain_fault: true
proofs:
  - methods: ["alter_table*"]
    expected: success
    actual: {throws: MetaException, says: "*'transactional'='true' cannot be unset*"}
    args: {"parameters[transactional]": "false"}
    after: [{methods: ["create_table*"], args: {"parameters[transactional]": "false"}}]
remedies:
  - Move to Hive 3.1 or later.
---
client: hive-2.3
expected: {release: 3.1.3}
actual: {release: 2.3.10}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE", transactional: "false"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - call: alter_table
    args:
      dbname: "${db}"
      tbl_name: t
      new_tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE", transactional: "false"}
        partitionKeys: []
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}, location: "${warehouse}/${db}.db/t"}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: alter_table
  returns: void
- call: alter_table
  throws: MetaException
  message: "TBLPROPERTIES with 'transactional'='true' cannot be unset"

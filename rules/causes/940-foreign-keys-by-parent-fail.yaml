title: Hive 2.3 cannot find foreign keys by their parent table alone
explanation: It answers with a NullPointerException.
at_fault: [ObjectStore#getForeignKeysInternal]
effect: fails
releases: "<3"
proofs:
  - methods: [get_foreign_keys]
    args: {foreign_tbl_name: "!*"}
    expected: success
    actual: {throws: MetaException, says: "*NullPointerException*"}
remedies:
  - Use compat inventory to see whether anything of yours makes this call, and waive it if not.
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
        parameters: {EXTERNAL: "TRUE"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: get_foreign_keys, args: {request: {parent_db_name: "${db}", parent_tbl_name: t}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_foreign_keys
  returns: {foreignKeys: []}
- call: get_foreign_keys
  throws: MetaException
  message: java.lang.NullPointerException

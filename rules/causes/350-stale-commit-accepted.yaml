title: Hive 3.1 ignores expected_parameter_value
explanation: >-
  Iceberg without Hive locks asks the server to alter a table only if its metadata_location is still
  the one that the writer saw. Hive 3.1.3 alters it regardless, so the later of two racing commits
  erases the earlier one, and both writers are told that they succeeded. PyIceberg always locks.
at_fault: [HiveAlterHandler#alterTable]
tickets: [HIVE-26882]
effect: data-loss
releases: ">=3, <4"
engines: [iceberg-java]
proofs:
  - {expected: {throws: MetaException, says: "*The table has been modified*"}, actual: success}
marks:
  - of: table
    clients: [iceberg-java]
    method: alter_table_with_environment_context
    calls: {methods: ["alter_table*"], args: {"properties[expected_parameter_key]": "*"}}
    has: {"$.parameters[engine.hive.lock-enabled]": "false"}
    says: of two commits at once, one is lost
remedies:
  - clients: ["iceberg*"]
    text: >-
      Keep Hive locks on, which is Iceberg's default. Set neither iceberg.engine.hive.lock-enabled nor
      the table property engine.hive.lock-enabled to false.
  - Move to a release that has the check, which 2.3.10 and Hive 4 do.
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
        parameters: {EXTERNAL: "TRUE", v: "2"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - call: alter_table_with_environment_context
    args:
      dbname: "${db}"
      tbl_name: t
      new_tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE", v: "3"}
        partitionKeys: []
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}, location: "${warehouse}/${db}.db/t"}
      environment_context: {properties: {expected_parameter_key: v, expected_parameter_value: "1"}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: alter_table_with_environment_context
  throws: MetaException
  message: "The table has been modified. The parameter value for key 'v' is '<*>'. The expected was value was '<*>'"
- call: alter_table_with_environment_context
  returns: void

title: Hive 4 refuses to change the type of a table that is transactional or replicated
explanation: >-
  It does not make a transactional table external. In a database with the parameter repl.source.for, it refuses
  every change of a table's type, and Hive's SET LOCATION of a managed table.
at_fault:
  - TransactionalValidationListener#handleAlterTableTransactionalProp
  - HiveAlterHandler#validateTableChangesOnReplSource
effect: fails
releases: ">=4"
hints:
  - {actual: {throws: "*", says: "*cannot be converted to external table as it is transactional*"}}
  - {actual: {throws: "*", says: "*as it is enabled for replication*"}}
marks:
  - of: database
    clients: ["hive-*"]
    method: alter_table_with_environment_context
    calls: {methods: ["alter_table*"]}
    has: {"$.parameters[repl.source.for]": "*"}
    says: the type of its tables cannot be changed
  - of: table
    clients: ["hive-*"]
    method: alter_table_with_environment_context
    calls: {methods: ["alter_table*"]}
    has: {$.tableType: MANAGED_TABLE, "$.parameters[transactional]": "true"}
    says: it cannot be made external
remedies:
  - Make such changes before the upgrade, or copy the rows into a new table.

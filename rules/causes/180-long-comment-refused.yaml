title: Hive 4.1 and later refuse a column's comment of more than 256 characters
explanation: >-
  The limit is in the server's own mapping of its backing database, and holds even where that has room for
  4,000 characters. The statement fails after 20 seconds of retries. A table that has such a comment from before
  the upgrade takes no change of its columns. A job that overwrites it by dropping it and creating it anew, as
  Spark's saveAsTable does, drops it with its files and then fails.
at_fault: [package.jdo]
effect: fails
releases: ">=4.1"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1, trino]
proofs:
  - {expected: success, actual: {throws: "*", says: "*Attempt to store value*"}, check: long-comment}
marks:
  - of: table
    clients: ["spark*", trino, "*iceberg*", flink, paimon, hudi, "hive-*"]
    method: alter_table_with_environment_context
    calls: {methods: ["alter_table*"]}
    check: long-comment
    says: its columns cannot be changed, and an overwrite that drops it cannot create it anew
change: {of: [table], rule: short-comments, gives_up: the end of the comment}
remedies:
  - Shorten the comments of columns to 256 characters. compat fix can cut those that are stored.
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
        sd: {cols: [{name: id, type: int, comment: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx}], serdeInfo: {parameters: {}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: create_table
  returns: void
- call: create_table
  throws: MetaException
  message: "JDOFatalUserException: Attempt to store value \"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\" in column \"COMMENT\" that has maximum length of <*>. Please correct your data!"

title: add_partitions_pspec fails on a list of partitions, from Hive 3.1 to 4.1
explanation: Hive 3.1 closes the connection, and 4.0 and 4.1 answer with a NullPointerException.
at_fault: [HMSHandler#add_partitions_pspec, HiveMetaStore$HMSHandler#add_partitions_pspec_core]
effect: fails
releases: ">=3, <4.2"
proofs:
  - methods: [add_partitions_pspec]
    args: {partitionList.partitions.values: "*"}
    expected: success
    actual: [closed, {throws: MetaException, says: "*NullPointerException*"}]
remedies:
  - Use compat inventory to see whether anything of yours makes this call, and waive it if not.
---
client: hive-2.3
expected: {release: 2.3.10}
actual: {release: 3.1.3}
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
  - call: add_partitions_pspec
    args: {new_parts: [{dbName: "${db}", tableName: t, rootPath: "${db.location}/t",
      partitionList: {partitions: [{dbName: "${db}", tableName: t, values: [a],
      sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}, location: "${warehouse}/${db}.db/t/p=a"}}]}}]}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: add_partitions_pspec
  returns: 1
- call: add_partitions_pspec
  closed: true

title: The server has no class that reads partition expressions
explanation: >-
  Its hive.metastore.expression.proxy is DefaultPartitionExpressionProxy, which refuses every expression.
  HiveServer2 sends them to prune and to drop partitions.
at_fault: setting
effect: fails
releases: ">=3"
setting: {hive.metastore.expression.proxy: "*.DefaultPartitionExpressionProxy"}
proofs:
  - {methods: ["*_by_expr", drop_partitions_req, get_partition_names_req], expected: success, actual: closed}
  - {methods: ["*_by_expr", drop_partitions_req, get_partition_names_req], expected: success, actual: {throws: MetaException, says: "*UnsupportedOperationException*"}}
remedies:
  - Remove hive.metastore.expression.proxy from the server's settings, and put hive-exec on its classpath.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 3.1.3, settings: {hive.metastore.expression.proxy: "org.apache.hadoop.hive.metastore.DefaultPartitionExpressionProxy"}}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        partitionKeys: [{name: day, type: string}]
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - {call: append_partition, args: {db_name: "${db}", tbl_name: t, part_vals: ["mon"]}}
  - call: get_partitions_by_expr
    args: {req: {dbName: "${db}", tblName: t, defaultPartitionName: none,
      expr: {base64: "AQEAamF2YS51dGlsLkFycmF5TGlz9AECAQFvcmcuYXBhY2hlLmhhZG9vcC5oaXZlLnFsLnBsYW4uRXhwck5vZGVDb2x1bW5EZXPjAQFkYfkBAAFldmVudPMBAm9yZy5hcGFjaGUuaGFkb29wLmhpdmUuc2VyZGUyLnR5cGVpbmZvLlByaW1pdGl2ZVR5cGVJbmbvAQFzdHJpbucBA29yZy5hcGFjaGUuaGFkb29wLmhpdmUucWwucGxhbi5FeHByTm9kZUNvbnN0YW50RGVz4wEBAgcDAW1v7gEEb3JnLmFwYWNoZS5oYWRvb3AuaGl2ZS5xbC51ZGYuZ2VuZXJpYy5HZW5lcmljVURGT1BFcXVh7AEAAAGCPQFFUVVBzAEFb3JnLmFwYWNoZS5oYWRvb3AuaW8uQm9vbGVhbldyaXRhYmzlAQAAAQIBAWJvb2xlYe4="}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partitions_by_expr
  returns:
    partitions:
      - values: [mon]
        dbName: "${db}"
        tableName: t
        createTime: <time>
        lastAccessTime: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/t/day=mon"
          compressed: false
          numBuckets: 0
          serdeInfo: {parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        parameters: {transient_lastDdlTime: <time>}
        catName: "${catalog}"
    hasUnknownPartitions: false
- call: get_partitions_by_expr
  throws: MetaException
  message: java.lang.UnsupportedOperationException

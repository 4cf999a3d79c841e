title: Hive 4 cannot read the partition expressions of older clients
explanation: >-
  Hive's own query engine sends filters as Java objects serialised with Kryo. Their form changes between
  releases. Hive 4 misreads an older one: it closes the connection, and at times its JVM crashes.
at_fault: [org.apache.hadoop.hive.ql.optimizer.ppr.PartitionExpressionForMetastore#deserializeExpr]
effect: fails
releases: ">=4"
# compat sends these expressions to no server that says it is Hive 4, so there is no proof and no example.
hints:
  - {methods: [get_partitions_by_expr, get_partitions_spec_by_expr], expected: success}
  - {methods: [drop_partitions_req], expected: success, actual: closed}
remedies:
  - Upgrade HiveServer2 together with the metastore.

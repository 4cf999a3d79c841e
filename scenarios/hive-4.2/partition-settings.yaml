version: 1
client: hive-4.2
recorded: {by: hive-metastore 4.2.0, against: Hive 4.2.0}
steps:
  - call: set_ugi
    operation: connect
    args: {user_name: "${user}", group_names: []}
  - call: setMetaConf
    operation: "SET metaconf:metastore.partition.order.expr=\"PART_NAME\" asc"
    args: {key: metastore.partition.order.expr, value: "\"PART_NAME\" asc"}
  - call: getMetaConf
    operation: "SET metaconf:metastore.partition.order.expr"
    args: {key: metastore.partition.order.expr}
  - call: setMetaConf
    operation: "SET metaconf:metastore.expression.proxy=org.apache.hadoop.hive.ql.optimizer.ppr.PartitionExpressionForMetastore"
    args:
      key: metastore.expression.proxy
      value: org.apache.hadoop.hive.ql.optimizer.ppr.PartitionExpressionForMetastore
  - call: getMetaConf
    operation: "SET metaconf:metastore.expression.proxy"
    args: {key: metastore.expression.proxy}

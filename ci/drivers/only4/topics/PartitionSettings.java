package drivers;

/** The settings of a session that came with Hive 4. Each is set to its default, which harms no server. */
final class PartitionSettings extends Topic {
  @Override
  void perform() throws Exception {
    SessionSettings.set(this, "metastore.partition.order.expr", "\"PART_NAME\" asc");
    SessionSettings.set(this, "metastore.expression.proxy",
        "org.apache.hadoop.hive.ql.optimizer.ppr.PartitionExpressionForMetastore");
  }
}

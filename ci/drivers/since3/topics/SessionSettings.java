package drivers;

import org.apache.hadoop.hive.metastore.api.*;

/** The settings of a session that came with Hive 3, and the names without `hive.` that it gave to all of them. */
final class SessionSettings extends Topic {
  @Override
  void perform() throws Exception {
    set(this, "hive.metastore.disallow.incompatible.col.type.changes", "false");
    set(this, "metastore.disallow.incompatible.col.type.changes", "false");
    set(this, "metastore.try.direct.sql", "false");
    set(this, "metastore.try.direct.sql.ddl", "false");
    set(this, "metastore.client.capability.check", "false");
    set(this, "metastore.partition.name.whitelist.pattern", "[a-z]*");
    set(this, "metastore.client.socket.timeout", "300s");
    refuse("SET a timeout to a word", MetaException.class,
        () -> client.setMetaConf("metastore.client.socket.timeout", "soon"));
    expect("read an unset setting by its short name", "fallback",
        () -> client.getConfigValue("metastore.no.such.key", "fallback"));
  }

  static void set(Topic topic, String key, String value) throws Exception {
    topic.run("SET metaconf:" + key + "=" + value, () -> topic.client.setMetaConf(key, value));
    topic.expect("SET metaconf:" + key, value, () -> topic.client.getMetaConf(key));
  }
}

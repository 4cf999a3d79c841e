# Settings of a server that change what clients meet. A run asks for each with get_config_value, shows those that
# are unusual in the report's header, and gives a cause with a `setting` only to a server that has it.
#
#   name   one that every release with the setting tells; Hive 2.3 tells only those that start with hive.
#   usual  Hive's default, with * for any text
#   releases  those that have the setting; by default all

- name: hive.metastore.try.direct.sql
  usual: "true"
  why: Without it, only filters on string keys work.
- name: hive.metastore.limit.partition.request
  usual: "-1"
  why: A read of more partitions fails.
- name: hive.metastore.disallow.incompatible.col.type.changes
  usual: "true"
  releases: ">=3"
  why: It decides which changes of a column's type are refused.
- name: hive.metastore.expression.proxy
  usual: "*.PartitionExpressionForMetastore"
  why: The class reads the partition expressions of Hive's query engine.
- name: hive.metastore.rawstore.impl
  usual: "*.ObjectStore"
  why: A cache answers some reads from old data.
- name: hive.strict.managed.tables
  usual: "false"
  releases: ">=3"
  why: It refuses managed tables that are not transactional.
- name: hive.metastore.warehouse.external.dir
  usual: ""
  why: It moves databases and external tables to a second root.
- name: hive.metastore.pre.event.listeners
  usual: ""
  why: They can refuse any call, and most check rights.
- name: metastore.metadata.transformer.class
  usual: "*.MetastoreDefaultTransformer"
  releases: ">=4"
  why: It changes the kind and the location of tables.
- name: hive.metastore.server.thrift.transport.mode
  usual: binary
  releases: ">=4"
  why: Over HTTP, a connection keeps no state.

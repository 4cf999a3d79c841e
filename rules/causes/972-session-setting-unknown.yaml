title: An older server refuses the session settings that a newer client knows
explanation: >-
  Hive 2.3 refuses setMetaConf and getMetaConf of hive.metastore.disallow.incompatible.col.type.changes, and of every
  name that starts with "metastore." in place of "hive.metastore.". get_config_value refuses those names too.
  Hive 3.1 still lacks metastore.partition.order.expr and metastore.expression.proxy.
at_fault: [HiveMetaStore$HMSHandler#setMetaConf, HiveMetaStore$HMSHandler#get_config_value]
effect: fails
releases: "<4"
proofs:
  - methods: [setMetaConf, getMetaConf]
    args: {key: "*metastore.*"}
    expected: success
    actual: {throws: MetaException, says: "Invalid configuration key*"}
  - methods: [get_config_value]
    args: {name: "metastore.*"}
    expected: success
    actual: {throws: ConfigValSecurityException}
remedies:
  - Upgrade the server before its clients.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 2.3.10}
steps:
  - {call: setMetaConf, args: {key: hive.metastore.disallow.incompatible.col.type.changes, value: "false"}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: setMetaConf
  returns: void
- call: setMetaConf
  throws: MetaException
  message: Invalid configuration key hive.metastore.disallow.incompatible.col.type.changes

title: Hive 2.3 does not tell the setting metastore.txn.timeout
explanation: >-
  It tells only settings whose names start with hive. Trino asks for this one to time the heartbeats of a
  transaction.
at_fault: [HiveMetaStore$HMSHandler#get_config_value]
effect: unknown
releases: "<3"
engines: [trino]
proofs:
  - {expected: success, actual: {throws: ConfigValSecurityException, says: "*the config key metastore.txn.timeout*"}}
remedies:
  - Write transactional tables with a client of the server's generation.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 2.3.10}
also: [session-setting-unknown]
steps:
  - {call: get_config_value, args: {name: metastore.txn.timeout, defaultValue: "300"}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_config_value
  returns: "300s"
- call: get_config_value
  throws: ConfigValSecurityException
  message: "For security reasons, the config key metastore.txn.timeout cannot be accessed"

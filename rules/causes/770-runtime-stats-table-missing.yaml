title: Hive 3.1 on PostgreSQL cannot store runtime statistics
explanation: Its schema has no table under the name "RUNTIME_STATS", which the server looks for.
at_fault: [hive-schema-3.1.0.postgres.sql]
effect: fails
releases: ">=3, <4"
proofs:
  - {expected: success, actual: {throws: MetaException, says: "Required table missing*RUNTIME_STATS*"}}
remedies:
  - Keep hive.query.reexecution.stats.persist.scope at query or hiveserver, or move to Hive 4.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 3.1.3, backend: postgres}
steps:
  - {call: add_runtime_stats, args: {stat: {weight: 5, payload: plan}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: add_runtime_stats
  returns: void
- call: add_runtime_stats
  throws: MetaException
  message: "Required table missing : \"\"RUNTIME_STATS\"\" in Catalog \"\" Schema \"\". DataNucleus requires this table to perform its persistence operations. Either your MetaData is incorrect, or you need to enable \"datanucleus.schema.autoCreateTables\""

title: Hive 4 lists no partitions for a table that does not exist
explanation: >-
  get_partitions and get_partition_names return an empty list where earlier releases throw
  NoSuchObjectException, so a dropped or misspelt table looks empty.
at_fault: [HMSHandler#fireReadTablePreEvent]
effect: wrong-answer
releases: ">=4"
proofs:
  - {methods: [get_partitions, get_partition_names], expected: {throws: NoSuchObjectException}, actual: no-rows}
remedies:
  - Look the table up before listing its partitions.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 4.2.0}
steps:
  - {call: get_partitions, args: {db_name: "${db}", tbl_name: t, max_parts: -1}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_partitions
  throws: NoSuchObjectException
  message: "${catalog}.${db}.t table not found"
- call: get_partitions
  returns: []

title: get_open_txns returns a set in Hive 2.3 and a list later
explanation: >-
  A generated reader skips a field of the wrong type and then finds the required open_txns unset, so
  no snapshot can be taken across the two generations, and no transactional table read.
at_fault: interface
effect: fails
releases: "*"
engines: [trino]
proofs:
  - {methods: [get_open_txns], expected: success, actual: {unreadable: "*'open_txns' is unset*"}, check: other-generation}
remedies:
  - do: [bridge]
  - Have the server send field 2 twice, as a set and as a list, as compat serve does. Each client reads its own.
---
client: hive-2.3
expected: {release: 2.3.10}
actual: {release: 3.1.3}
steps:
  - {call: get_open_txns}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_open_txns
  returns: {txn_high_water_mark: <any>, open_txns: []}
- call: get_open_txns
  unreadable: "Required field 'open_txns' is unset in GetOpenTxnsResponse"
  at: open_txns

title: clear_file_metadata fails on every release, and not in the same way
explanation: Hive 3.1 closes the connection, and the others answer with an internal error.
at_fault: [HMSHandler#clear_file_metadata, ObjectStore#putFileMetadata]
effect: unknown
releases: "*"
proofs:
  - {methods: [clear_file_metadata], expected: closed, actual: {throws: INTERNAL_ERROR}}
  - {methods: [clear_file_metadata], expected: {throws: INTERNAL_ERROR}, actual: closed}
remedies:
  - Waive it, unless a job relies on the old answer.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 4.2.0}
steps:
  - {call: clear_file_metadata, args: {req: {fileIds: [1]}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: clear_file_metadata
  closed: true
- call: clear_file_metadata
  fails: INTERNAL_ERROR
  message: Internal error processing clear_file_metadata

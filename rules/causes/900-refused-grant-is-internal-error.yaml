title: Hive 2.3 answers a role or grant that it refuses with an internal error
explanation: Later releases throw a MetaException that says why.
at_fault:
  - HiveMetaStore$HMSHandler#create_role
  - HiveMetaStore$HMSHandler#grant_role
  - HiveMetaStore$HMSHandler#grant_privileges
effect: unknown
releases: "<3"
proofs:
  - methods: [create_role, grant_revoke_role, grant_revoke_privileges]
    expected: {throws: MetaException}
    actual: {throws: INTERNAL_ERROR}
remedies:
  - Waive it, unless a job relies on the old answer.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 2.3.10}
steps:
  - {call: create_role, args: {role: {roleName: "${db}_r", ownerName: a}}}
  - {call: create_role, args: {role: {roleName: "${db}_r", ownerName: a}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: create_role
  throws: MetaException
  message: "Got exception: org.apache.hadoop.hive.metastore.api.InvalidObjectException Role ${db}_r already exists."
- call: create_role
  fails: INTERNAL_ERROR
  message: Internal error processing create_role

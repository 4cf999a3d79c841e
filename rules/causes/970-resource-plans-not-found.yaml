title: Hive 4 does not find a resource plan that a Hive 3.1 client has created
explanation: It looks in a namespace, which the older client does not give.
at_fault: [ObjectStore#createResourcePlan]
effect: fails
releases: ">=4"
proofs:
  - after: [{methods: [create_resource_plan], args: {ns: "!*"}}]
    expected: success
    actual: {throws: NoSuchObjectException, says: "There is no resource plan named*"}
  - methods: [get_all_resource_plans]
    after: [{methods: [create_resource_plan], args: {ns: "!*"}}]
    expected: rows
    actual: no-rows
remedies:
  - Upgrade HiveServer2 together with the metastore.
---
client: hive-3.1
expected: {release: 3.1.3}
actual: {release: 4.2.0}
steps:
  - {call: create_resource_plan, args: {request: {resourcePlan: {name: "${db}_day"}}}}
  - {call: get_resource_plan, args: {request: {resourcePlanName: "${db}_day"}}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_resource_plan
  returns:
    resourcePlan:
      plan: {name: "${db}_day", status: DISABLED, defaultPoolPath: default}
      pools: [{resourcePlanName: "${db}_day", poolPath: default, allocFraction: 1.0, queryParallelism: 4}]
- call: get_resource_plan
  throws: NoSuchObjectException
  message: "There is no resource plan named: ${db}_day in default"

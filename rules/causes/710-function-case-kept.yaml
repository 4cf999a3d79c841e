title: Hive 2.3 and 3.1 cannot find a function that was created with capitals in its name
explanation: >-
  They store the name as it was sent, and look it up in lower case. Hive 4 stores it in lower case, and
  Spark sends it so.
at_fault: [ObjectStore#convertToMFunction]
effect: fails
releases: "<4"
is_plain_fault: true
proofs:
  - {methods: [get_function], actual: {throws: NoSuchObjectException}, check: function-name-not-folded}
  - {methods: [get_functions], path: "", actual: rows, check: function-name-not-folded}
remedies:
  - Create functions with names in lower case.
---
client: hive-3.1
expected: {release: 4.2.0}
actual: {release: 3.1.3}
steps:
  - call: create_function
    args: {func: {dbName: "${db}", functionName: Mask, className: a.B, ownerName: a, ownerType: USER, functionType: JAVA}}
  - {call: get_function, args: {dbName: "${db}", funcName: mask}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: get_function
  returns:
    functionName: mask
    dbName: "${db}"
    className: a.B
    ownerName: a
    ownerType: USER
    createTime: <time>
    functionType: JAVA
    resourceUris: []
    catName: "${catalog}"
- call: get_function
  throws: NoSuchObjectException
  message: "Function ${db}.mask does not exist"

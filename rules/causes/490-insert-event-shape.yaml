title: The fields of an insert event moved between Hive 2.3 and 3.1
explanation: >-
  InsertEventRequestData has filesAdded as field 1 in Hive 2.3 and as field 2 later, and it is required
  in both, so fire_listener_event fails across the two generations. If a 2.3 client also sends checksums,
  which are its field 2, the call succeeds and a later server takes them for the files.
at_fault: interface
effect: fails
releases: "*"
proofs:
  - methods: [fire_listener_event]
    expected: success
    actual: {throws: PROTOCOL_ERROR, says: "Required field 'filesAdded'*"}
    check: other-generation
remedies:
  - do: [bridge]
  - Have the server tell the two shapes apart by the type of field 1, as compat serve does.
---
client: hive-2.3
expected: {release: 2.3.10}
actual: {release: 3.1.3}
steps:
  - call: create_table
    args:
      tbl:
        dbName: "${db}"
        tableName: t
        tableType: EXTERNAL_TABLE
        parameters: {EXTERNAL: "TRUE"}
        sd: {cols: [{name: id, type: int}], serdeInfo: {parameters: {}}}
  - call: fire_listener_event
    args: {rqst: {successful: true, data: {insertData: {filesAdded: []}}, dbName: "${db}", tableName: t}}
---
# The expected and the actual answer to the last step. ci/examples writes them; do not edit.
- call: fire_listener_event
  returns: {}
- call: fire_listener_event
  fails: PROTOCOL_ERROR
  message: "Required field 'filesAdded' is unset! Struct:InsertEventRequestData(filesAdded:null)"

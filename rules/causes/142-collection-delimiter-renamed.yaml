title: The upgrade to Hive 3 renames the serde parameter colelction.delim, the only spelling that older serdes know
explanation: >-
  Hive's upgrade script corrects it to collection.delim, in every table and partition. Spark reads text files with
  the serde of Hive 2.3, whatever its metastore client is. It then no longer splits arrays, maps and structs at
  the table's delimiter, and reads ['a,b,c'] for ['a', 'b', 'c'] with no error.
at_fault: [upgrade-2.3.0-to-3.0.0.*.sql]
tickets: [HIVE-16922]
effect: wrong-answer
releases: ">=3"
engines: [spark-3.5, spark-4]
hints:
  - {path: "*serdeInfo.parameters[colelction.delim]", expected: set, actual: unset}
  - {path: "*serdeInfo.parameters[collection.delim]", expected: unset, actual: set}
marks:
  - of: table
    clients: ["spark*", hive-2.3]
    method: get_table
    calls: {methods: [get_table, get_table_req]}
    has: {"serdeInfo.parameters[colelction.delim]": "*"}
    says: its arrays, maps and structs are no longer split
  - of: partition
    clients: ["spark*", hive-2.3]
    method: get_table
    calls: {methods: [get_table, get_table_req]}
    has: {"serdeInfo.parameters[colelction.delim]": "*"}
    says: the arrays, maps and structs of a partition are no longer split
# The script would fail on a table that has both spellings.
change:
  of: [table, partition]
  has: {"serdeInfo.parameters[collection.delim]": "*", "serdeInfo.parameters[colelction.delim]": "!*"}
  copy: {"sd.serdeInfo.parameters[colelction.delim]": "sd.serdeInfo.parameters[collection.delim]"}
  only_after: true
  caution: files that Spark wrote while the table lacked this spelling have another delimiter; waive such a table
remedies:
  - do: [fix]

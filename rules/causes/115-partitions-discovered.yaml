title: Hive 4 adds and drops the partitions of a table with discover.partitions=true, with no client's call
explanation: >-
  Every six hours, a task of the server registers each folder of such a table that is named like a partition, and
  drops each partition whose folder is missing. Queries then read rows that a job had not published yet, or had
  withdrawn. Earlier releases ignore the parameter. The bridge cannot stop it.
at_fault: [PartitionManagementTask#run, Msck#repair]
effect: wrong-answer
releases: ">=4"
marks:
  - of: table
    clients: ["*"]
    method: get_partition_names
    # The task needs no call, so it hits whoever uses the table.
    calls: {methods: [get_table, get_table_req]}
    has: {"$.parameters[discover.partitions]": "true", $.partitionKeys.name: "*"}
    says: the server adds and drops its partitions by itself
change:
  of: [table]
  has: {"$.parameters[discover.partitions]": "true", $.partitionKeys.name: "*"}
  remove: ["parameters[discover.partitions]"]
remedies:
  - do: [fix]

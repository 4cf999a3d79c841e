title: Hive 4 drops the old partitions of a table that has a retention period, with no client's call
explanation: >-
  Every six hours, a task of the server looks at each table with discover.partitions=true, and drops the partitions
  that are older than its partition.retention.period. It deletes their files if the table is managed or has
  external.table.purge=true. Earlier releases ignore both parameters. The bridge cannot stop it.
at_fault: [PartitionManagementTask#run, Msck#repair]
effect: data-loss
releases: ">=4"
marks:
  - of: table
    clients: ["*"]
    method: get_partition_names
    # The task needs no call, so it hits whoever uses the table.
    calls: {methods: [get_table, get_table_req]}
    has: {"$.parameters[discover.partitions]": "true", $.partitionKeys.name: "*"}
    check: retention-period
    says: the server drops its older partitions by itself
change:
  of: [table]
  has: {"$.parameters[discover.partitions]": "true", $.partitionKeys.name: "*"}
  remove: ["parameters[partition.retention.period]"]
remedies:
  - do: [fix]

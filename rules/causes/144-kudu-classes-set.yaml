title: The upgrade to Hive 4 gives Kudu's formats and serde to each table that mentions KuduStorageHandler
explanation: >-
  Hive's upgrade script looks for that word in the value of every parameter, also in a comment. It then sets the
  table's input format, output format and serde to classes of org.apache.hadoop.hive.kudu, which older clients lack.
at_fault: [upgrade-4.0.0-alpha-2-to-4.0.0-beta-1.*.sql]
tickets: [HIVE-27457]
effect: fails
releases: ">=4"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1, trino]
hints:
  - {actual: {is: "org.apache.hadoop.hive.kudu.Kudu*"}}
marks:
  - of: table
    clients: ["spark*", trino, hive-2.3, hive-3.1]
    method: get_table
    calls: {methods: [get_table, get_table_req]}
    has: {"$.parameters[*]": "*KuduStorageHandler*",
      serdeInfo.serializationLib: "!org.apache.hadoop.hive.kudu.KuduSerDe"}
    says: it gets the formats and the serde of Kudu
remedies:
  - Before the upgrade, take the word KuduStorageHandler out of the parameters of each table that is not in Kudu.

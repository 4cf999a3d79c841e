title: The upgrade to Hive 3 changes each s3n location into s3a
explanation: >-
  Hive's upgrade script does that for databases, tables, partitions and the resources of functions. A client that
  is set up only for s3n can no longer reach the files. Parameters keep the old spelling, such as Spark's path.
at_fault: [upgrade-2.3.0-to-3.0.0.*.sql]
tickets: [HIVE-18489]
effect: fails
releases: ">=3"
hints:
  - {expected: {is: "s3n://*"}, actual: {is: "s3a://*"}}
marks:
  - {of: database, clients: ["*"], method: get_database, calls: {methods: ["get_database*"]},
    has: {$.locationUri: "s3n://*"}, says: its location becomes s3a}
  - {of: table, clients: ["*"], method: get_table, calls: {methods: ["get_table*"]},
    has: {sd.location: "s3n://*"}, says: its location becomes s3a}
  - {of: table, clients: ["*"], method: get_table, calls: {methods: ["get_table*"]},
    has: {"skewedColValueLocationMaps[*]": "s3n://*"}, says: the location of a skewed value becomes s3a}
  - {of: partition, clients: ["*"], method: get_table, calls: {methods: ["get_table*"]},
    has: {sd.location: "s3n://*"}, says: the location of a partition becomes s3a}
  - {of: function, clients: [spark-3.5, spark-4, "hive-*"], method: get_function,
    has: {resourceUris.uri: "s3n://*"}, says: its resource becomes s3a}
remedies:
  - Before the upgrade, set up the s3a file system and its credentials on the metastore and on every client.

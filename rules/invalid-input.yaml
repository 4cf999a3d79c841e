# Input that the yardstick refused as invalid, and that the target takes. That is a note, whatever the releases are.
# Each entry is a sign, as causes/README.md explains them.
#
# A refusal on which a client relies has no place here: that of a stale commit, a write conflict, an object that exists
# or is missing, a folder that is in the way, a database that is not empty, a change of a column's type, or a right.

# Names of catalogs, databases, tables, columns and functions.
- expected:
    - {throws: "*Exception", says: "*is not a valid * name*"}
    - {throws: "*Exception", says: "*Invalid column name*"}
    - {throws: "*Exception", says: "*Invalid partition column name*"}
  methods: ["create_*", "alter_*"]
  actual: success

# Types of columns.
- methods: ["create_table*", "alter_table*"]
  expected: [{throws: "*Exception", says: "*Invalid column type*"}, {throws: "*Exception", says: "*Invalid partition column type*"}]
  actual: success

# Hive 2.3 wants buckets for a transactional table.
- {methods: ["create_table*", "alter_table*"], expected: {throws: MetaException, says: "The table must be bucketed*"}, actual: success}

# A client whose filter or spec is refused fails, or lists all partitions. So the rows that it now gets must be right.
- expected:
    - {throws: MetaException, says: "*Error parsing partition filter*"}
    - {throws: MetaException, says: "*Filtering is supported only on partition keys of type string*"}
    - {throws: MetaException, says: "*Partition spec is incorrect*"}
    - {throws: MetaException, says: "*Invalid partition key & values*"}
  methods: ["get_*"]
  actual: success
  check: has-the-right-rows

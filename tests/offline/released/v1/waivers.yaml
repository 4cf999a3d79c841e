version: 1
waivers:
  - {cause: get-table-removed, reason: These jobs stay on the old metastore., expires: 2999-12-31}
  - {finding: "hive-2.3:*index*:unknown-method", scenario: hive-2.3/indexes, reason: We have no indexes.}

# Ids that are no causes any more. A stored waiver that names one covers the causes that are listed here.
acid-of-hive-3: [acid-needs-buckets, transaction-timeout-hidden, dynamic-partitions-shape, acid-without-buckets,
  no-transactional-properties]
no-managed-tables-listed: [managed-tables-not-listed, managed-tables-in-no-catalog]
lock-rules: [reader-overtakes-writer, shared-writes-coexist, exclusive-write-lock-unknown]
serde-columns: [serde-columns-refused, serde-columns-declared]
derived-parameters: [file-counts-differ, accurate-statistics-marks, partition-times-filled-in]
edge-case-answers: [missing-object-answers, deleting-statistics-twice, refused-grant-is-internal-error,
  file-metadata-unsupported]
server-faults: [partition-list-spec-fails, statistics-merge-fails, foreign-keys-by-parent-fail, transaction-admin-faults]
hive-internals: [replicated-transactions, resource-plans-not-found, requests-of-hive-4]

# These are notes now. A waiver for one has nothing left to cover, and is no error.
wider-table-names: []
wider-partition-filters: []

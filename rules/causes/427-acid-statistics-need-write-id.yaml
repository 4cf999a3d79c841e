title: Hive 4 changes the statistics of a transactional table only for a client that names its write
explanation: >-
  It refuses a call that marks them as accurate and has no write id, which the calls of Hive 3.1 have no place for.
  So truncate_table fails on such a table.
at_fault: [ObjectStore#verifyStatsChangeCtx]
effect: fails
releases: ">=4"
hints:
  - {expected: success, actual: {throws: "*", says: "*Cannot change stats state for a transactional table*"}}
marks:
  - of: table
    clients: [hive-3.1]
    method: truncate_table
    has: {"$.parameters[transactional]": "true"}
    says: the client cannot truncate it
remedies:
  - Write transactional tables with a client of the server's generation.

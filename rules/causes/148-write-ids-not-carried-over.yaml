title: The upgrade to Hive 3 passes over a transactional table whose parameter is not spelt true
explanation: >-
  Hive 3 counts the writes of each transactional table. Its upgrade script starts that count after the writes so
  far, but only where the parameter transactional is true in lower case. Hive 2.3 keeps TRUE as an alter sent it.
  The count of such a table starts anew, so its earlier writes are not among the valid ones.
at_fault: [upgrade-2.3.0-to-3.0.0.*.sql]
tickets: [HIVE-18193]
effect: wrong-answer
releases: ">=3"
marks:
  - of: table
    clients: [trino, "hive-*"]
    method: get_table
    calls: {methods: [get_table, get_table_req]}
    check: transactional-in-upper-case
    says: its earlier writes no longer count as valid
remedies:
  - Before the upgrade, set transactional=true, in lower case, on each such table.

title: Hive 4 cannot list a database that has a table without a type
explanation: >-
  A client that sends no tableType leaves none in the backing database, and a read of the table makes one up.
  get_table_meta, with which Trino lists tables, then fails for the whole database, and get_tables_by_type leaves
  the table out. A view that was stored so also comes back without its text.
at_fault: [ObjectStore#getTableMeta, ObjectStore#convertToMTable]
effect: fails
releases: ">=4"
engines: [trino]
hints:
  - {methods: [get_table_meta], expected: success, actual: {throws: "*", says: "*NullPointerException*"}}
marks:
  - of: table
    clients: [trino, "hive-*"]
    method: get_table_meta
    check: without-type
    says: its database cannot be listed
change: {of: [table], rule: table-type}
remedies:
  - do: [fix]
  - Have the client that creates such tables send a tableType.

title: Some settings in hive-site.xml have no effect on the new metastore
explanation: >-
  The release has dropped them, or its metastore does not read them or load their classes. The server starts and runs
  with them, so this is a note.
at_fault: setting
effect: unknown
releases: "*"
remedies:
  - Remove them from the new server's file, unless HiveServer2 or an older client reads that file too.

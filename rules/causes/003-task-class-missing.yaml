title: The server's hive-site.xml names a background task that the new release lacks
explanation: >-
  With one unknown class in a list of metastore.task.threads, no task of that list runs. Hive 4 listens all the same,
  so old events pile up, or transactions and locks that have timed out are never released. A list in the file replaces
  the default one, so also look at which tasks the new release has added to that. Only compat scan --upgrade-to with
  --hive-site can show this.
at_fault: setting
effect: fails
releases: "*"
remedies:
  - do: [edit-hive-site]

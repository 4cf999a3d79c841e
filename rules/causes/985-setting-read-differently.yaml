title: The new release reads a setting of the server's hive-site.xml in another way
explanation: >-
  A number without a unit stands for another time, or the setting has a new name, or the file also has it under a name
  that wins from now on, as metastore.X does over hive.metastore.X from Hive 3 on.
  Only compat scan --upgrade-to with --hive-site can show this.
at_fault: setting
effect: unknown
releases: "*"
remedies:
  - do: [edit-hive-site]

title: The server's hive-site.xml names a class that the new release lacks
explanation: >-
  The server loads that class when it starts, or at the first call that needs it, and then fails. Only compat scan
  --upgrade-to with --hive-site can show this. If a jar of your own brings the class, waive the finding.
at_fault: setting
effect: fails
releases: "*"
remedies:
  - do: [edit-hive-site]

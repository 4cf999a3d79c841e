title: The server's hive-site.xml has a value that the new release does not take
explanation: >-
  The value is not of the setting's type, or is a choice that Hive has withdrawn, such as the connection pool BoneCP.
  The server fails where it reads the setting, which for most is at its start. Only compat scan --upgrade-to with
  --hive-site can show this.
at_fault: setting
effect: fails
releases: "*"
remedies:
  - do: [edit-hive-site]

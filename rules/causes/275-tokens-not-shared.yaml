title: One replica refuses the delegation tokens of another
explanation: >-
  By default each replica keeps the tokens that it gives out in its own memory. A job that logs in with a token
  fails when it reaches another replica, or after its own has restarted.
at_fault: setting
effect: fails
releases: "*"
engines: [spark-3.5, spark-4, spark-3.5-hive-3.1, trino, iceberg-java, flink, paimon, hudi]
remedies:
  - do: [shared-token-store]

version: 2
client: spark-4
recorded: {by: pyspark 4.3.0, against: Hive 2.3.10}
steps:
  - call: create_database
    operation: "set up rec_db, which the job found in place"
    connection: setup
    recorded: succeeded
    args: {database: {name: "${db}", description: "", parameters: {}, ownerName: "${user}", ownerType: USER}}
  - call: create_table
    operation: "set up rec_db.events, which the job found in place"
    connection: setup
    recorded: succeeded
    args:
      tbl:
        tableName: events
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798676608
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/events"
          inputFormat: org.apache.hadoop.mapred.TextInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
          compressed: false
          numBuckets: -1
          serdeInfo:
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {serialization.format: "1"}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          spark.sql.create.version: "4.3.0"
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}}]}"
          transient_lastDdlTime: "1798676608"
        tableType: MANAGED_TABLE
        rewriteEnabled: false
  - call: alter_table_with_environment_context
    operation: "set up rec_db.events, which the job found in place"
    connection: setup
    recorded: succeeded
    args:
      dbname: "${db}"
      tbl_name: events
      new_tbl:
        tableName: events
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798676608
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/events"
          inputFormat: org.apache.hadoop.mapred.TextInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
          compressed: false
          numBuckets: -1
          serdeInfo:
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {serialization.format: "1"}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          spark.sql.create.version: "4.3.0"
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}}]}"
          transient_lastDdlTime: "1798676608"
        tableType: MANAGED_TABLE
        rewriteEnabled: false
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: set_ugi
    operation: "ALTER TABLE rec_db.events SET LOCATION '$WAREHOUSE/../rec_db_outside'"
    recorded: succeeded
    args: {user_name: "${user}", group_names: []}
  - call: get_database
    operation: "ALTER TABLE rec_db.events SET LOCATION '$WAREHOUSE/../rec_db_outside'"
    recorded: succeeded
    args: {name: default}
  - call: get_table
    operation: "ALTER TABLE rec_db.events SET LOCATION '$WAREHOUSE/../rec_db_outside'"
    recorded: succeeded
    times: 5
    args: {dbname: "${db}", tbl_name: events}
  - call: get_database
    operation: "ALTER TABLE rec_db.events SET LOCATION '$WAREHOUSE/../rec_db_outside'"
    recorded: succeeded
    seq: 5
    args: {name: "${db}"}
  - call: set_ugi
    operation: "ALTER TABLE rec_db.events SET LOCATION '$WAREHOUSE/../rec_db_outside'"
    connection: c2
    recorded: succeeded
    args: {user_name: "${user}", group_names: []}
  - call: set_ugi
    operation: "ALTER TABLE rec_db.events SET LOCATION '$WAREHOUSE/../rec_db_outside'"
    connection: c3
    recorded: succeeded
    args: {user_name: "${user}", group_names: []}
  - call: alter_table_with_environment_context
    operation: "ALTER TABLE rec_db.events SET LOCATION '$WAREHOUSE/../rec_db_outside'"
    connection: c3
    recorded: succeeded
    args:
      dbname: "${db}"
      tbl_name: events
      new_tbl:
        tableName: events
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798676608
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${path1}"
          inputFormat: org.apache.hadoop.mapred.TextInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
          compressed: false
          numBuckets: -1
          serdeInfo:
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {serialization.format: "1"}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
        partitionKeys: []
        parameters:
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}}]}"
          spark.sql.partitionProvider: catalog
          spark.sql.create.version: "4.3.0"
        tableType: MANAGED_TABLE
      environment_context: {}
  - call: get_table
    operation: "ALTER TABLE rec_db.events SET LOCATION '$WAREHOUSE/../rec_db_outside'"
    connection: c3
    recorded: succeeded
    args: {dbname: "${db}", tbl_name: events}
  - call: get_table
    operation: DESCRIBE TABLE EXTENDED rec_db.events
    connection: c3
    recorded: succeeded
    args: {dbname: "${db}", tbl_name: events}
  - call: get_database
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    recorded: succeeded
    times: 7
    args: {name: "${db}"}
  - call: get_tables
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    recorded: succeeded
    seq: 11
    args: {db_name: "${db}", pattern: "*"}
  - call: get_all_tables
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    recorded: succeeded
    seq: 13
    args: {db_name: "${db}"}
  - call: get_table
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    recorded: succeeded
    args: {dbname: "${db}", tbl_name: events}
  - call: drop_table_with_environment_context
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    recorded: succeeded
    args: {dbname: "${db}", name: events, deleteData: true}
  - call: drop_database
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    recorded: succeeded
    args: {name: "${db}", deleteData: true, cascade: true}

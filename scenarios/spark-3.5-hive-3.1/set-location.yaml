version: 2
client: spark-3.5-hive-3.1
recorded: {by: "pyspark 3.5.5, Hive client 3.1.3", against: Hive 3.1.3}
steps:
  - call: create_database
    operation: "set up rec_db, which the job found in place"
    connection: setup
    recorded: succeeded
    args:
      database:
        name: "${db}"
        description: ""
        parameters: {}
        ownerName: "${user}"
        ownerType: USER
        catalogName: "${catalog}"
  - call: create_table
    operation: "set up rec_db.events, which the job found in place"
    connection: setup
    recorded: succeeded
    args:
      tbl:
        tableName: events
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798676368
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
          bucketing_version: "2"
          spark.sql.create.version: "3.5.5"
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}}]}"
          transient_lastDdlTime: "1798676368"
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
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
        createTime: 1798676368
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
          bucketing_version: "2"
          spark.sql.create.version: "3.5.5"
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}}]}"
          transient_lastDdlTime: "1798676368"
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: set_ugi
    operation: "ALTER TABLE rec_db.events SET LOCATION '$WAREHOUSE/../rec_db_outside'"
    recorded: succeeded
    args: {user_name: "${user}", group_names: []}
  - call: get_database
    operation: "ALTER TABLE rec_db.events SET LOCATION '$WAREHOUSE/../rec_db_outside'"
    recorded: succeeded
    args: {name: "@${catalog}#default"}
  - call: get_database
    operation: "ALTER TABLE rec_db.events SET LOCATION '$WAREHOUSE/../rec_db_outside'"
    recorded: failed
    args: {name: "@${catalog}#global_temp"}
  - call: get_database
    operation: "ALTER TABLE rec_db.events SET LOCATION '$WAREHOUSE/../rec_db_outside'"
    recorded: succeeded
    times: 3
    args: {name: "@${catalog}#${db}"}
  - call: get_table_req
    operation: "ALTER TABLE rec_db.events SET LOCATION '$WAREHOUSE/../rec_db_outside'"
    recorded: succeeded
    times: 7
    args: {req: {dbName: "${db}", tblName: events, capabilities: {values: [INSERT_ONLY_TABLES]}, catName: "${catalog}"}}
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
      dbname: "@${catalog}#${db}"
      tbl_name: events
      new_tbl:
        tableName: events
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798676368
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
          bucketing_version: "2"
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}}]}"
          spark.sql.partitionProvider: catalog
          spark.sql.create.version: "3.5.5"
        tableType: MANAGED_TABLE
        ownerType: USER
      environment_context: {}
  - call: get_database
    operation: "ALTER TABLE rec_db.events SET LOCATION '$WAREHOUSE/../rec_db_outside'"
    connection: c3
    recorded: succeeded
    args: {name: "@${catalog}#${db}"}
  - call: get_table_req
    operation: "ALTER TABLE rec_db.events SET LOCATION '$WAREHOUSE/../rec_db_outside'"
    connection: c3
    recorded: succeeded
    times: 2
    args: {req: {dbName: "${db}", tblName: events, capabilities: {values: [INSERT_ONLY_TABLES]}, catName: "${catalog}"}}
  - call: get_database
    operation: DESCRIBE TABLE EXTENDED rec_db.events
    connection: c3
    recorded: succeeded
    times: 2
    seq: 6
    args: {name: "@${catalog}#${db}"}
  - call: get_table_req
    operation: DESCRIBE TABLE EXTENDED rec_db.events
    connection: c3
    recorded: succeeded
    times: 4
    args: {req: {dbName: "${db}", tblName: events, capabilities: {values: [INSERT_ONLY_TABLES]}, catName: "${catalog}"}}
  - call: get_database
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    recorded: succeeded
    times: 7
    seq: 12
    args: {name: "@${catalog}#${db}"}
  - call: get_tables
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    recorded: succeeded
    seq: 18
    args: {db_name: "@${catalog}#${db}", pattern: "*"}
  - call: get_tables_by_type
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    recorded: succeeded
    seq: 20
    args: {db_name: "@${catalog}#${db}", pattern: ".*", tableType: MATERIALIZED_VIEW}
  - call: get_all_tables
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    recorded: succeeded
    args: {db_name: "@${catalog}#${db}"}
  - call: get_table_req
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    recorded: succeeded
    args: {req: {dbName: "${db}", tblName: events, capabilities: {values: [INSERT_ONLY_TABLES]}, catName: "${catalog}"}}
  - call: drop_table_with_environment_context
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    recorded: succeeded
    args: {dbname: "@${catalog}#${db}", name: events, deleteData: true}
  - call: drop_database
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    recorded: succeeded
    args: {name: "@${catalog}#${db}", deleteData: true, cascade: true}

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
  - call: create_database
    operation: "set up rec_db_moved, which the job found in place"
    connection: setup
    recorded: succeeded
    args:
      database:
        name: "${db2}"
        description: ""
        parameters: {}
        ownerName: "${user}"
        ownerType: USER
        catalogName: "${catalog}"
        locationUri: "${warehouse}/${db2}_own"
  - call: set_ugi
    operation: "CREATE EXTERNAL TABLE rec_db.guest (id INT) STORED AS textfile LOCATION '$WAREHOUSE/rec_db_moved.db/guest'"
    recorded: succeeded
    args: {user_name: "${user}", group_names: []}
  - call: get_database
    operation: "CREATE EXTERNAL TABLE rec_db.guest (id INT) STORED AS textfile LOCATION '$WAREHOUSE/rec_db_moved.db/guest'"
    recorded: succeeded
    args: {name: "@${catalog}#default"}
  - call: get_database
    operation: "CREATE EXTERNAL TABLE rec_db.guest (id INT) STORED AS textfile LOCATION '$WAREHOUSE/rec_db_moved.db/guest'"
    recorded: succeeded
    times: 2
    args: {name: "@${catalog}#${db}"}
  - call: get_table_req
    operation: "CREATE EXTERNAL TABLE rec_db.guest (id INT) STORED AS textfile LOCATION '$WAREHOUSE/rec_db_moved.db/guest'"
    recorded: failed
    times: 2
    args: {req: {dbName: "${db}", tblName: guest, capabilities: {values: [INSERT_ONLY_TABLES]}, catName: "${catalog}"}}
  - call: set_ugi
    operation: "CREATE EXTERNAL TABLE rec_db.guest (id INT) STORED AS textfile LOCATION '$WAREHOUSE/rec_db_moved.db/guest'"
    connection: c2
    recorded: succeeded
    args: {user_name: "${user}", group_names: []}
  - call: set_ugi
    operation: "CREATE EXTERNAL TABLE rec_db.guest (id INT) STORED AS textfile LOCATION '$WAREHOUSE/rec_db_moved.db/guest'"
    connection: c3
    recorded: succeeded
    args: {user_name: "${user}", group_names: []}
  - call: create_table_with_environment_context
    operation: "CREATE EXTERNAL TABLE rec_db.guest (id INT) STORED AS textfile LOCATION '$WAREHOUSE/rec_db_moved.db/guest'"
    connection: c3
    recorded: succeeded
    args:
      tbl:
        tableName: guest
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798682307
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db2}.db/guest"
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
          EXTERNAL: "TRUE"
          bucketing_version: "2"
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}}]}"
          spark.sql.create.version: "3.5.5"
        tableType: EXTERNAL_TABLE
        privileges:
          userPrivileges:
            rec_user:
              - {privilege: INSERT, createTime: -1, grantor: "${user}", grantorType: USER, grantOption: true}
              - {privilege: SELECT, createTime: -1, grantor: "${user}", grantorType: USER, grantOption: true}
              - {privilege: UPDATE, createTime: -1, grantor: "${user}", grantorType: USER, grantOption: true}
              - {privilege: DELETE, createTime: -1, grantor: "${user}", grantorType: USER, grantOption: true}
        catName: "${catalog}"
        ownerType: USER
  - call: get_database
    operation: INSERT INTO rec_db.guest VALUES (1)
    connection: c3
    recorded: failed
    args: {name: "@${catalog}#global_temp"}
  - call: get_database
    operation: INSERT INTO rec_db.guest VALUES (1)
    connection: c3
    recorded: succeeded
    args: {name: "@${catalog}#${db}"}
  - call: get_table_req
    operation: INSERT INTO rec_db.guest VALUES (1)
    connection: c3
    recorded: succeeded
    times: 4
    args: {req: {dbName: "${db}", tblName: guest, capabilities: {values: [INSERT_ONLY_TABLES]}, catName: "${catalog}"}}
  - call: alter_table_with_environment_context
    operation: INSERT INTO rec_db.guest VALUES (1)
    connection: c3
    recorded: succeeded
    seq: 9
    args:
      dbname: "@${catalog}#${db}"
      tbl_name: guest
      new_tbl:
        tableName: guest
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798682309
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db2}.db/guest"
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
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}}]}"
          EXTERNAL: "TRUE"
          spark.sql.create.version: "3.5.5"
          COLUMN_STATS_ACCURATE: "{}"
        tableType: EXTERNAL_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {}
  - call: get_database
    operation: INSERT INTO rec_db.guest VALUES (1)
    connection: c3
    recorded: succeeded
    args: {name: "@${catalog}#${db}"}
  - call: get_table_req
    operation: INSERT INTO rec_db.guest VALUES (1)
    connection: c3
    recorded: succeeded
    times: 2
    args: {req: {dbName: "${db}", tblName: guest, capabilities: {values: [INSERT_ONLY_TABLES]}, catName: "${catalog}"}}
  - call: get_database
    operation: DROP DATABASE rec_db_moved
    connection: c3
    recorded: succeeded
    times: 4
    seq: 13
    args: {name: "@${catalog}#${db2}"}
  - call: drop_database
    operation: DROP DATABASE rec_db_moved
    connection: c3
    recorded: succeeded
    seq: 17
    args: {name: "@${catalog}#${db2}", deleteData: true, cascade: false}
  - call: get_database
    operation: "SELECT * FROM rec_db.guest"
    connection: c3
    recorded: succeeded
    args: {name: "@${catalog}#${db}"}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.guest"
    connection: c3
    recorded: succeeded
    times: 2
    args: {req: {dbName: "${db}", tblName: guest, capabilities: {values: [INSERT_ONLY_TABLES]}, catName: "${catalog}"}}
  - call: get_database
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    recorded: succeeded
    times: 7
    seq: 21
    args: {name: "@${catalog}#${db}"}
  - call: get_tables
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    recorded: succeeded
    seq: 27
    args: {db_name: "@${catalog}#${db}", pattern: "*"}
  - call: get_tables_by_type
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    recorded: succeeded
    seq: 29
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
    args: {req: {dbName: "${db}", tblName: guest, capabilities: {values: [INSERT_ONLY_TABLES]}, catName: "${catalog}"}}
  - call: drop_table_with_environment_context
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    recorded: succeeded
    args: {dbname: "@${catalog}#${db}", name: guest, deleteData: true}
  - call: drop_database
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    recorded: succeeded
    args: {name: "@${catalog}#${db}", deleteData: true, cascade: true}

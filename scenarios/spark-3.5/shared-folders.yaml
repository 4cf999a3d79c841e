version: 1
client: spark-3.5
recorded: {by: pyspark 3.5.5, against: Hive 2.3.10}
steps:
  - call: set_ugi
    operation: CREATE DATABASE rec_db
    args: {user_name: "${user}", group_names: []}
  - call: get_database
    operation: CREATE DATABASE rec_db
    args: {name: default}
  - call: get_database
    operation: CREATE DATABASE rec_db
    times: 2
    args: {name: "${db}"}
  - call: get_database
    operation: CREATE DATABASE rec_db
    seq: 5
    args: {name: global_temp}
  - call: create_database
    operation: CREATE DATABASE rec_db
    args:
      database:
        name: "${db}"
        description: ""
        locationUri: "${warehouse}/${db}.db"
        parameters: {}
        ownerName: "${user}"
  - call: get_database
    operation: "CREATE DATABASE rec_db_moved LOCATION '$WAREHOUSE/rec_db_moved_home'"
    times: 2
    args: {name: "${db}_moved"}
  - call: create_database
    operation: "CREATE DATABASE rec_db_moved LOCATION '$WAREHOUSE/rec_db_moved_home'"
    seq: 9
    args:
      database:
        name: "${db}_moved"
        description: ""
        locationUri: "${warehouse}/${db}_moved_home"
        parameters: {}
        ownerName: "${user}"
  - call: get_database
    operation: "CREATE EXTERNAL TABLE rec_db.guest (id INT) STORED AS textfile LOCATION '$WAREHOUSE/rec_db_moved.db/guest'"
    times: 2
    args: {name: "${db}"}
  - call: get_table
    operation: "CREATE EXTERNAL TABLE rec_db.guest (id INT) STORED AS textfile LOCATION '$WAREHOUSE/rec_db_moved.db/guest'"
    times: 2
    args: {dbname: "${db}", tbl_name: guest}
  - call: set_ugi
    operation: "CREATE EXTERNAL TABLE rec_db.guest (id INT) STORED AS textfile LOCATION '$WAREHOUSE/rec_db_moved.db/guest'"
    connection: c2
    args: {user_name: "${user}", group_names: []}
  - call: set_ugi
    operation: "CREATE EXTERNAL TABLE rec_db.guest (id INT) STORED AS textfile LOCATION '$WAREHOUSE/rec_db_moved.db/guest'"
    connection: c3
    args: {user_name: "${user}", group_names: []}
  - call: create_table_with_environment_context
    operation: "CREATE EXTERNAL TABLE rec_db.guest (id INT) STORED AS textfile LOCATION '$WAREHOUSE/rec_db_moved.db/guest'"
    connection: c3
    args:
      tbl:
        tableName: guest
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798675288
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_moved.db/guest"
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
  - call: get_database
    operation: INSERT INTO rec_db.guest VALUES (1)
    connection: c3
    args: {name: "${db}"}
  - call: get_table
    operation: INSERT INTO rec_db.guest VALUES (1)
    connection: c3
    times: 4
    args: {dbname: "${db}", tbl_name: guest}
  - call: alter_table_with_environment_context
    operation: INSERT INTO rec_db.guest VALUES (1)
    connection: c3
    seq: 8
    args:
      dbname: "${db}"
      tbl_name: guest
      new_tbl:
        tableName: guest
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798675292
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_moved.db/guest"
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
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}}]}"
          EXTERNAL: "TRUE"
          spark.sql.create.version: "3.5.5"
          COLUMN_STATS_ACCURATE: "{}"
        tableType: EXTERNAL_TABLE
        rewriteEnabled: false
      environment_context: {}
  - call: get_database
    operation: INSERT INTO rec_db.guest VALUES (1)
    connection: c3
    args: {name: "${db}"}
  - call: get_table
    operation: INSERT INTO rec_db.guest VALUES (1)
    connection: c3
    times: 2
    args: {dbname: "${db}", tbl_name: guest}
  - call: get_database
    operation: DROP DATABASE rec_db_moved
    connection: c3
    times: 4
    seq: 12
    args: {name: "${db}_moved"}
  - call: drop_database
    operation: DROP DATABASE rec_db_moved
    connection: c3
    seq: 16
    args: {name: "${db}_moved", deleteData: true, cascade: false}
  - call: get_database
    operation: "SELECT * FROM rec_db.guest"
    connection: c3
    args: {name: "${db}"}
  - call: get_table
    operation: "SELECT * FROM rec_db.guest"
    connection: c3
    times: 2
    args: {dbname: "${db}", tbl_name: guest}
  - call: get_database
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    times: 7
    seq: 20
    args: {name: "${db}"}
  - call: get_tables
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    seq: 26
    args: {db_name: "${db}", pattern: "*"}
  - call: get_all_tables
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    seq: 28
    args: {db_name: "${db}"}
  - call: get_table
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", tbl_name: guest}
  - call: drop_table_with_environment_context
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", name: guest, deleteData: true}
  - call: drop_database
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {name: "${db}", deleteData: true, cascade: true}

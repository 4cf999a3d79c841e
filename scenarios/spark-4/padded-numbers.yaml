version: 1
client: spark-4
recorded: {by: pyspark 4.3.0, against: Hive 2.3.10}
steps:
  - call: set_ugi
    operation: CREATE DATABASE rec_db
    args: {user_name: "${user}", group_names: []}
  - call: get_database
    operation: CREATE DATABASE rec_db
    args: {name: default}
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
    operation: "CREATE TABLE rec_db.written (id INT, month STRING) USING parquet PARTITIONED BY (month)"
    times: 11
    args: {name: "${db}"}
  - call: get_table
    operation: "CREATE TABLE rec_db.written (id INT, month STRING) USING parquet PARTITIONED BY (month)"
    times: 3
    seq: 10
    args: {dbname: "${db}", tbl_name: written}
  - call: set_ugi
    operation: "CREATE TABLE rec_db.written (id INT, month STRING) USING parquet PARTITIONED BY (month)"
    connection: c2
    args: {user_name: "${user}", group_names: []}
  - call: set_ugi
    operation: "CREATE TABLE rec_db.written (id INT, month STRING) USING parquet PARTITIONED BY (month)"
    connection: c3
    args: {user_name: "${user}", group_names: []}
  - call: create_table_with_environment_context
    operation: "CREATE TABLE rec_db.written (id INT, month STRING) USING parquet PARTITIONED BY (month)"
    connection: c3
    args:
      tbl:
        tableName: written
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798228357
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          inputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat
          compressed: false
          numBuckets: -1
          serdeInfo:
            serializationLib: org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe
            parameters: {path: "${warehouse}/${db}.db/written", serialization.format: "1"}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
        partitionKeys: [{name: month, type: string}]
        parameters:
          spark.sql.sources.schema.numPartCols: "1"
          spark.sql.sources.schema.partCol.0: month
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}},{\"name\":\"month\",\"type\":\"string\",\"nullable\":true,\"metadata\":{}}]}"
          spark.sql.partitionProvider: catalog
          spark.sql.sources.provider: parquet
          spark.sql.create.version: "4.3.0"
        tableType: MANAGED_TABLE
        privileges:
          userPrivileges:
            rec_user:
              - {privilege: INSERT, createTime: -1, grantor: "${user}", grantorType: USER, grantOption: true}
              - {privilege: SELECT, createTime: -1, grantor: "${user}", grantorType: USER, grantOption: true}
              - {privilege: UPDATE, createTime: -1, grantor: "${user}", grantorType: USER, grantOption: true}
              - {privilege: DELETE, createTime: -1, grantor: "${user}", grantorType: USER, grantOption: true}
  - call: get_table
    operation: "INSERT INTO rec_db.written VALUES (1, '06'), (2, '07'), (3, '7'), (4, '10')"
    connection: c3
    times: 11
    args: {dbname: "${db}", tbl_name: written}
  - call: get_database
    operation: "INSERT INTO rec_db.written VALUES (1, '06'), (2, '07'), (3, '7'), (4, '10')"
    connection: c3
    times: 2
    args: {name: "${db}"}
  - call: get_partitions_ps_with_auth
    operation: "INSERT INTO rec_db.written VALUES (1, '06'), (2, '07'), (3, '7'), (4, '10')"
    connection: c3
    seq: 9
    args: {db_name: "${db}", tbl_name: written, part_vals: [""], max_parts: -1, user_name: "${user}", group_names: []}
  - call: add_partitions_req
    operation: "INSERT INTO rec_db.written VALUES (1, '06'), (2, '07'), (3, '7'), (4, '10')"
    connection: c3
    seq: 17
    args:
      request:
        dbName: "${db}"
        tblName: written
        parts:
          - values: ["10"]
            dbName: "${db}"
            tableName: written
            createTime: 0
            lastAccessTime: 0
            sd:
              cols: [{name: id, type: int}]
              location: "${warehouse}/${db}.db/written/month=10"
              inputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat
              outputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat
              compressed: false
              numBuckets: -1
              serdeInfo:
                serializationLib: org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe
                parameters: {serialization.format: "1", path: "${warehouse}/${db}.db/written"}
              bucketCols: []
              sortCols: []
              parameters: {}
              skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
              storedAsSubDirectories: false
          - values: ["06"]
            dbName: "${db}"
            tableName: written
            createTime: 0
            lastAccessTime: 0
            sd:
              cols: [{name: id, type: int}]
              location: "${warehouse}/${db}.db/written/month=06"
              inputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat
              outputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat
              compressed: false
              numBuckets: -1
              serdeInfo:
                serializationLib: org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe
                parameters: {serialization.format: "1", path: "${warehouse}/${db}.db/written"}
              bucketCols: []
              sortCols: []
              parameters: {}
              skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
              storedAsSubDirectories: false
          - values: ["07"]
            dbName: "${db}"
            tableName: written
            createTime: 0
            lastAccessTime: 0
            sd:
              cols: [{name: id, type: int}]
              location: "${warehouse}/${db}.db/written/month=07"
              inputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat
              outputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat
              compressed: false
              numBuckets: -1
              serdeInfo:
                serializationLib: org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe
                parameters: {serialization.format: "1", path: "${warehouse}/${db}.db/written"}
              bucketCols: []
              sortCols: []
              parameters: {}
              skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
              storedAsSubDirectories: false
          - values: ["7"]
            dbName: "${db}"
            tableName: written
            createTime: 0
            lastAccessTime: 0
            sd:
              cols: [{name: id, type: int}]
              location: "${warehouse}/${db}.db/written/month=7"
              inputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat
              outputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat
              compressed: false
              numBuckets: -1
              serdeInfo:
                serializationLib: org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe
                parameters: {serialization.format: "1", path: "${warehouse}/${db}.db/written"}
              bucketCols: []
              sortCols: []
              parameters: {}
              skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
              storedAsSubDirectories: false
        ifNotExists: true
        needResult: true
  - call: get_table
    operation: "INSERT INTO rec_db.written VALUES (1, '06'), (2, '07'), (3, '7'), (4, '10')"
    connection: c3
    args: {dbname: "${db}", tbl_name: written}
  - call: get_table
    operation: "SELECT id FROM rec_db.written WHERE month = '07'"
    connection: c3
    times: 3
    args: {dbname: "${db}", tbl_name: written}
  - call: get_database
    operation: "SELECT id FROM rec_db.written WHERE month = '07'"
    connection: c3
    args: {name: "${db}"}
  - call: get_partitions_by_filter
    operation: "SELECT id FROM rec_db.written WHERE month = '07'"
    connection: c3
    seq: 23
    args: {db_name: "${db}", tbl_name: written, filter: "month = \"07\"", max_parts: -1}
  - call: get_table
    operation: "SELECT id FROM rec_db.written WHERE month > '07'"
    connection: c3
    times: 3
    args: {dbname: "${db}", tbl_name: written}
  - call: get_database
    operation: "SELECT id FROM rec_db.written WHERE month > '07'"
    connection: c3
    args: {name: "${db}"}
  - call: get_partitions_by_filter
    operation: "SELECT id FROM rec_db.written WHERE month > '07'"
    connection: c3
    seq: 28
    args: {db_name: "${db}", tbl_name: written, filter: "month > \"07\"", max_parts: -1}
  - call: get_database
    operation: "CREATE EXTERNAL TABLE rec_db.months (id INT) PARTITIONED BY (month INT) STORED AS parquet LOCATION '$WAREHOUSE/rec_db.db/written'"
    connection: c3
    times: 8
    args: {name: "${db}"}
  - call: get_table
    operation: "CREATE EXTERNAL TABLE rec_db.months (id INT) PARTITIONED BY (month INT) STORED AS parquet LOCATION '$WAREHOUSE/rec_db.db/written'"
    connection: c3
    times: 2
    seq: 36
    args: {dbname: "${db}", tbl_name: months}
  - call: create_table_with_environment_context
    operation: "CREATE EXTERNAL TABLE rec_db.months (id INT) PARTITIONED BY (month INT) STORED AS parquet LOCATION '$WAREHOUSE/rec_db.db/written'"
    connection: c3
    seq: 39
    args:
      tbl:
        tableName: months
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798228358
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/written"
          inputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat
          compressed: false
          numBuckets: -1
          serdeInfo:
            serializationLib: org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe
            parameters: {serialization.format: "1"}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
        partitionKeys: [{name: month, type: int}]
        parameters:
          EXTERNAL: "TRUE"
          spark.sql.sources.schema.numPartCols: "1"
          spark.sql.sources.schema.partCol.0: month
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}},{\"name\":\"month\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}}]}"
          spark.sql.create.version: "4.3.0"
        tableType: EXTERNAL_TABLE
        privileges:
          userPrivileges:
            rec_user:
              - {privilege: INSERT, createTime: -1, grantor: "${user}", grantorType: USER, grantOption: true}
              - {privilege: SELECT, createTime: -1, grantor: "${user}", grantorType: USER, grantOption: true}
              - {privilege: UPDATE, createTime: -1, grantor: "${user}", grantorType: USER, grantOption: true}
              - {privilege: DELETE, createTime: -1, grantor: "${user}", grantorType: USER, grantOption: true}
  - call: get_table
    operation: MSCK REPAIR TABLE rec_db.months
    connection: c3
    times: 7
    args: {dbname: "${db}", tbl_name: months}
  - call: get_database
    operation: MSCK REPAIR TABLE rec_db.months
    connection: c3
    seq: 42
    args: {name: "${db}"}
  - call: add_partitions_req
    operation: MSCK REPAIR TABLE rec_db.months
    connection: c3
    seq: 48
    args:
      request:
        dbName: "${db}"
        tblName: months
        parts:
          - values: ["7"]
            dbName: "${db}"
            tableName: months
            createTime: 0
            lastAccessTime: 0
            sd:
              cols: [{name: id, type: int}]
              location: "${warehouse}/${db}.db/written/month=7"
              inputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat
              outputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat
              compressed: false
              numBuckets: -1
              serdeInfo:
                serializationLib: org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe
                parameters: {serialization.format: "1"}
              bucketCols: []
              sortCols: []
              parameters: {}
              skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
              storedAsSubDirectories: false
            parameters: {transient_lastDdlTime: "1798228358", numFiles: "1", totalSize: "447"}
          - values: ["06"]
            dbName: "${db}"
            tableName: months
            createTime: 0
            lastAccessTime: 0
            sd:
              cols: [{name: id, type: int}]
              location: "${warehouse}/${db}.db/written/month=06"
              inputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat
              outputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat
              compressed: false
              numBuckets: -1
              serdeInfo:
                serializationLib: org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe
                parameters: {serialization.format: "1"}
              bucketCols: []
              sortCols: []
              parameters: {}
              skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
              storedAsSubDirectories: false
            parameters: {transient_lastDdlTime: "1798228358", numFiles: "1", totalSize: "448"}
          - values: ["07"]
            dbName: "${db}"
            tableName: months
            createTime: 0
            lastAccessTime: 0
            sd:
              cols: [{name: id, type: int}]
              location: "${warehouse}/${db}.db/written/month=07"
              inputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat
              outputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat
              compressed: false
              numBuckets: -1
              serdeInfo:
                serializationLib: org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe
                parameters: {serialization.format: "1"}
              bucketCols: []
              sortCols: []
              parameters: {}
              skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
              storedAsSubDirectories: false
            parameters: {transient_lastDdlTime: "1798228358", numFiles: "1", totalSize: "448"}
          - values: ["10"]
            dbName: "${db}"
            tableName: months
            createTime: 0
            lastAccessTime: 0
            sd:
              cols: [{name: id, type: int}]
              location: "${warehouse}/${db}.db/written/month=10"
              inputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat
              outputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat
              compressed: false
              numBuckets: -1
              serdeInfo:
                serializationLib: org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe
                parameters: {serialization.format: "1"}
              bucketCols: []
              sortCols: []
              parameters: {}
              skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
              storedAsSubDirectories: false
            parameters: {transient_lastDdlTime: "1798228358", numFiles: "1", totalSize: "448"}
        ifNotExists: true
        needResult: true
  - call: get_database
    operation: MSCK REPAIR TABLE rec_db.months
    connection: c3
    args: {name: "${db}"}
  - call: get_table
    operation: MSCK REPAIR TABLE rec_db.months
    connection: c3
    times: 3
    args: {dbname: "${db}", tbl_name: months}
  - call: alter_table_with_environment_context
    operation: MSCK REPAIR TABLE rec_db.months
    connection: c3
    seq: 53
    args:
      dbname: "${db}"
      tbl_name: months
      new_tbl:
        tableName: months
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798228358
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/written"
          inputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat
          compressed: false
          numBuckets: -1
          serdeInfo:
            serializationLib: org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe
            parameters: {serialization.format: "1"}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
        partitionKeys: [{name: month, type: int}]
        parameters:
          EXTERNAL: "TRUE"
          spark.sql.sources.schema.numPartCols: "1"
          spark.sql.sources.schema.partCol.0: month
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}},{\"name\":\"month\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}}]}"
          spark.sql.partitionProvider: catalog
          spark.sql.create.version: "4.3.0"
        tableType: EXTERNAL_TABLE
      environment_context: {}
  - call: get_table
    operation: MSCK REPAIR TABLE rec_db.months
    connection: c3
    args: {dbname: "${db}", tbl_name: months}
  - call: get_table
    operation: SHOW PARTITIONS rec_db.months
    connection: c3
    times: 4
    args: {dbname: "${db}", tbl_name: months}
  - call: get_database
    operation: SHOW PARTITIONS rec_db.months
    connection: c3
    seq: 57
    args: {name: "${db}"}
  - call: get_partition_names
    operation: SHOW PARTITIONS rec_db.months
    connection: c3
    seq: 60
    args: {db_name: "${db}", tbl_name: months, max_parts: -1}
  - call: get_table
    operation: SELECT id FROM rec_db.months WHERE month = 6
    connection: c3
    times: 3
    args: {dbname: "${db}", tbl_name: months}
  - call: get_database
    operation: SELECT id FROM rec_db.months WHERE month = 6
    connection: c3
    args: {name: "${db}"}
  - call: get_partitions_by_filter
    operation: SELECT id FROM rec_db.months WHERE month = 6
    connection: c3
    seq: 65
    args: {db_name: "${db}", tbl_name: months, filter: month = 6, max_parts: -1}
  - call: get_table
    operation: "SELECT id FROM rec_db.months WHERE month IN (7, 10)"
    connection: c3
    times: 3
    args: {dbname: "${db}", tbl_name: months}
  - call: get_database
    operation: "SELECT id FROM rec_db.months WHERE month IN (7, 10)"
    connection: c3
    args: {name: "${db}"}
  - call: get_partitions_by_filter
    operation: "SELECT id FROM rec_db.months WHERE month IN (7, 10)"
    connection: c3
    seq: 70
    args: {db_name: "${db}", tbl_name: months, filter: "(month) in (7, 10)", max_parts: -1}
  - call: get_table
    operation: "SELECT id FROM rec_db.months WHERE month != 6"
    connection: c3
    times: 3
    args: {dbname: "${db}", tbl_name: months}
  - call: get_database
    operation: "SELECT id FROM rec_db.months WHERE month != 6"
    connection: c3
    args: {name: "${db}"}
  - call: get_partitions_by_filter
    operation: "SELECT id FROM rec_db.months WHERE month != 6"
    connection: c3
    seq: 75
    args: {db_name: "${db}", tbl_name: months, filter: "month != 6", max_parts: -1}
  - call: get_table
    operation: SELECT id FROM rec_db.months WHERE month >= 6 AND month <= 6
    connection: c3
    times: 3
    args: {dbname: "${db}", tbl_name: months}
  - call: get_database
    operation: SELECT id FROM rec_db.months WHERE month >= 6 AND month <= 6
    connection: c3
    args: {name: "${db}"}
  - call: get_partitions_by_filter
    operation: SELECT id FROM rec_db.months WHERE month >= 6 AND month <= 6
    connection: c3
    seq: 80
    args: {db_name: "${db}", tbl_name: months, filter: month >= 6 and month <= 6, max_parts: -1}
  - call: get_database
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    times: 7
    args: {name: "${db}"}
  - call: get_tables
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    seq: 87
    args: {db_name: "${db}", pattern: "*"}
  - call: get_all_tables
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    seq: 89
    args: {db_name: "${db}"}
  - call: get_table
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", tbl_name: months}
  - call: drop_table_with_environment_context
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", name: months, deleteData: true}
  - call: get_table
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", tbl_name: written}
  - call: drop_table_with_environment_context
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", name: written, deleteData: true}
  - call: drop_database
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {name: "${db}", deleteData: true, cascade: true}

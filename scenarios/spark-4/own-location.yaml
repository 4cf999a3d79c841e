version: 1
client: spark-4
recorded: {by: pyspark 4.3.0, against: Hive 2.3.10}
steps:
  - call: set_ugi
    operation: "CREATE DATABASE rec_db LOCATION '$WAREHOUSE/rec_db_home'"
    args: {user_name: "${user}", group_names: []}
  - call: get_database
    operation: "CREATE DATABASE rec_db LOCATION '$WAREHOUSE/rec_db_home'"
    args: {name: default}
  - call: create_database
    operation: "CREATE DATABASE rec_db LOCATION '$WAREHOUSE/rec_db_home'"
    args:
      database:
        name: "${db}"
        description: ""
        locationUri: "${warehouse}/${db}_home"
        parameters: {}
        ownerName: "${user}"
  - call: get_database
    operation: DESCRIBE DATABASE rec_db
    times: 2
    args: {name: "${db}"}
  - call: get_database
    operation: CREATE TABLE rec_db.draft USING parquet AS SELECT 1 AS id
    times: 12
    seq: 6
    args: {name: "${db}"}
  - call: get_table
    operation: CREATE TABLE rec_db.draft USING parquet AS SELECT 1 AS id
    times: 3
    seq: 12
    args: {dbname: "${db}", tbl_name: draft}
  - call: set_ugi
    operation: CREATE TABLE rec_db.draft USING parquet AS SELECT 1 AS id
    connection: c2
    args: {user_name: "${user}", group_names: []}
  - call: set_ugi
    operation: CREATE TABLE rec_db.draft USING parquet AS SELECT 1 AS id
    connection: c3
    args: {user_name: "${user}", group_names: []}
  - call: create_table_with_environment_context
    operation: CREATE TABLE rec_db.draft USING parquet AS SELECT 1 AS id
    connection: c3
    args:
      tbl:
        tableName: draft
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798229853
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
            parameters: {path: "${warehouse}/${db}_home/draft", serialization.format: "1"}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
        partitionKeys: []
        parameters:
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}}]}"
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
    operation: ALTER TABLE rec_db.draft RENAME TO rec_db.final
    connection: c3
    times: 6
    args: {dbname: "${db}", tbl_name: draft}
  - call: get_database
    operation: ALTER TABLE rec_db.draft RENAME TO rec_db.final
    connection: c3
    times: 3
    seq: 6
    args: {name: "${db}"}
  - call: get_table
    operation: ALTER TABLE rec_db.draft RENAME TO rec_db.final
    connection: c3
    seq: 8
    args: {dbname: "${db}", tbl_name: final}
  - call: alter_table_with_environment_context
    operation: ALTER TABLE rec_db.draft RENAME TO rec_db.final
    connection: c3
    seq: 13
    args:
      dbname: "${db}"
      tbl_name: draft
      new_tbl:
        tableName: final
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798229853
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_home/draft"
          inputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat
          compressed: false
          numBuckets: -1
          serdeInfo:
            serializationLib: org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe
            parameters: {path: "${warehouse}/${db}_home/final", serialization.format: "1"}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
        partitionKeys: []
        parameters:
          totalSize: "448"
          numFiles: "1"
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}}]}"
          spark.sql.sources.provider: parquet
          spark.sql.create.version: "4.3.0"
        tableType: MANAGED_TABLE
      environment_context: {}
  - call: get_table
    operation: "SELECT * FROM rec_db.final"
    connection: c3
    args: {dbname: "${db}", tbl_name: final}
  - call: get_database
    operation: CREATE TABLE rec_db.staging (id INT) PARTITIONED BY (p STRING) STORED AS textfile
    connection: c3
    times: 11
    args: {name: "${db}"}
  - call: get_table
    operation: CREATE TABLE rec_db.staging (id INT) PARTITIONED BY (p STRING) STORED AS textfile
    connection: c3
    times: 2
    seq: 22
    args: {dbname: "${db}", tbl_name: staging}
  - call: create_table_with_environment_context
    operation: CREATE TABLE rec_db.staging (id INT) PARTITIONED BY (p STRING) STORED AS textfile
    connection: c3
    seq: 28
    args:
      tbl:
        tableName: staging
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798229854
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_home/staging"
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
        partitionKeys: [{name: p, type: string}]
        parameters:
          spark.sql.sources.schema.numPartCols: "1"
          spark.sql.sources.schema.partCol.0: p
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}},{\"name\":\"p\",\"type\":\"string\",\"nullable\":true,\"metadata\":{}}]}"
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
    operation: "INSERT INTO rec_db.staging PARTITION (p = 'a') VALUES (1)"
    connection: c3
    times: 6
    args: {dbname: "${db}", tbl_name: staging}
  - call: get_partition_with_auth
    operation: "INSERT INTO rec_db.staging PARTITION (p = 'a') VALUES (1)"
    connection: c3
    times: 2
    seq: 31
    args: {db_name: "${db}", tbl_name: staging, part_vals: [a], user_name: "${user}", group_names: []}
  - call: add_partition_with_environment_context
    operation: "INSERT INTO rec_db.staging PARTITION (p = 'a') VALUES (1)"
    connection: c3
    seq: 37
    args:
      new_part:
        values: [a]
        dbName: "${db}"
        tableName: staging
        createTime: 0
        lastAccessTime: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_home/staging/p=a"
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
        parameters:
          totalSize: "2"
          numRows: "0"
          rawDataSize: "0"
          COLUMN_STATS_ACCURATE: "{\"BASIC_STATS\":\"true\"}"
          numFiles: "1"
  - call: get_table
    operation: ALTER TABLE rec_db.staging RENAME TO rec_db.live
    connection: c3
    times: 6
    args: {dbname: "${db}", tbl_name: staging}
  - call: get_database
    operation: ALTER TABLE rec_db.staging RENAME TO rec_db.live
    connection: c3
    times: 2
    seq: 41
    args: {name: "${db}"}
  - call: get_table
    operation: ALTER TABLE rec_db.staging RENAME TO rec_db.live
    connection: c3
    seq: 43
    args: {dbname: "${db}", tbl_name: live}
  - call: alter_table_with_environment_context
    operation: ALTER TABLE rec_db.staging RENAME TO rec_db.live
    connection: c3
    seq: 47
    args:
      dbname: "${db}"
      tbl_name: staging
      new_tbl:
        tableName: live
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798229854
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_home/staging"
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
        partitionKeys: [{name: p, type: string}]
        parameters:
          spark.sql.sources.schema.numPartCols: "1"
          spark.sql.sources.schema.partCol.0: p
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}},{\"name\":\"p\",\"type\":\"string\",\"nullable\":true,\"metadata\":{}}]}"
          spark.sql.create.version: "4.3.0"
        tableType: MANAGED_TABLE
      environment_context: {}
  - call: get_database
    operation: CREATE TABLE rec_db.staging (id INT) PARTITIONED BY (p STRING) STORED AS textfile
    connection: c3
    times: 11
    args: {name: "${db}"}
  - call: get_table
    operation: CREATE TABLE rec_db.staging (id INT) PARTITIONED BY (p STRING) STORED AS textfile
    connection: c3
    times: 2
    seq: 55
    args: {dbname: "${db}", tbl_name: staging}
  - call: create_table_with_environment_context
    operation: CREATE TABLE rec_db.staging (id INT) PARTITIONED BY (p STRING) STORED AS textfile
    connection: c3
    seq: 61
    args:
      tbl:
        tableName: staging
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798229855
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_home/staging"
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
        partitionKeys: [{name: p, type: string}]
        parameters:
          spark.sql.sources.schema.numPartCols: "1"
          spark.sql.sources.schema.partCol.0: p
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}},{\"name\":\"p\",\"type\":\"string\",\"nullable\":true,\"metadata\":{}}]}"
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
    operation: "INSERT OVERWRITE TABLE rec_db.staging PARTITION (p = 'a') VALUES (2)"
    connection: c3
    times: 6
    args: {dbname: "${db}", tbl_name: staging}
  - call: get_partition_with_auth
    operation: "INSERT OVERWRITE TABLE rec_db.staging PARTITION (p = 'a') VALUES (2)"
    connection: c3
    times: 2
    seq: 64
    args: {db_name: "${db}", tbl_name: staging, part_vals: [a], user_name: "${user}", group_names: []}
  - call: add_partition_with_environment_context
    operation: "INSERT OVERWRITE TABLE rec_db.staging PARTITION (p = 'a') VALUES (2)"
    connection: c3
    seq: 70
    args:
      new_part:
        values: [a]
        dbName: "${db}"
        tableName: staging
        createTime: 0
        lastAccessTime: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_home/staging/p=a"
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
        parameters:
          totalSize: "2"
          numRows: "0"
          rawDataSize: "0"
          COLUMN_STATS_ACCURATE: "{\"BASIC_STATS\":\"true\"}"
          numFiles: "1"
  - call: get_table
    operation: "SELECT * FROM rec_db.live"
    connection: c3
    times: 4
    args: {dbname: "${db}", tbl_name: live}
  - call: get_database
    operation: "SELECT * FROM rec_db.live"
    connection: c3
    args: {name: "${db}"}
  - call: get_partitions_ps_with_auth
    operation: "SELECT * FROM rec_db.live"
    connection: c3
    seq: 76
    args: {db_name: "${db}", tbl_name: live, part_vals: [""], max_parts: -1, user_name: "${user}", group_names: []}
  - call: get_database
    operation: CREATE TABLE rec_db.rebuilt USING parquet AS SELECT 1 AS id
    connection: c3
    times: 12
    args: {name: "${db}"}
  - call: get_table
    operation: CREATE TABLE rec_db.rebuilt USING parquet AS SELECT 1 AS id
    connection: c3
    times: 3
    seq: 83
    args: {dbname: "${db}", tbl_name: rebuilt}
  - call: create_table_with_environment_context
    operation: CREATE TABLE rec_db.rebuilt USING parquet AS SELECT 1 AS id
    connection: c3
    seq: 92
    args:
      tbl:
        tableName: rebuilt
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798229856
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
            parameters: {path: "${warehouse}/${db}_home/rebuilt", serialization.format: "1"}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
        partitionKeys: []
        parameters:
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}}]}"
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
    operation: DROP TABLE rec_db.rebuilt
    connection: c3
    times: 3
    args: {dbname: "${db}", tbl_name: rebuilt}
  - call: drop_table_with_environment_context
    operation: DROP TABLE rec_db.rebuilt
    connection: c3
    seq: 96
    args: {dbname: "${db}", name: rebuilt, deleteData: true}
  - call: get_database
    operation: CREATE TABLE rec_db.rebuilt USING parquet AS SELECT 2 AS id
    connection: c3
    times: 12
    args: {name: "${db}"}
  - call: get_table
    operation: CREATE TABLE rec_db.rebuilt USING parquet AS SELECT 2 AS id
    connection: c3
    times: 3
    seq: 103
    args: {dbname: "${db}", tbl_name: rebuilt}
  - call: create_table_with_environment_context
    operation: CREATE TABLE rec_db.rebuilt USING parquet AS SELECT 2 AS id
    connection: c3
    seq: 112
    args:
      tbl:
        tableName: rebuilt
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798229856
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
            parameters: {path: "${warehouse}/${db}_home/rebuilt", serialization.format: "1"}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
        partitionKeys: []
        parameters:
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}}]}"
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
    operation: "SELECT * FROM rec_db.rebuilt"
    connection: c3
    args: {dbname: "${db}", tbl_name: rebuilt}
  - call: get_database
    operation: "CREATE TABLE rec_db.logs (id INT, p STRING) USING parquet PARTITIONED BY (p)"
    connection: c3
    times: 11
    args: {name: "${db}"}
  - call: get_table
    operation: "CREATE TABLE rec_db.logs (id INT, p STRING) USING parquet PARTITIONED BY (p)"
    connection: c3
    times: 3
    seq: 120
    args: {dbname: "${db}", tbl_name: logs}
  - call: create_table_with_environment_context
    operation: "CREATE TABLE rec_db.logs (id INT, p STRING) USING parquet PARTITIONED BY (p)"
    connection: c3
    seq: 128
    args:
      tbl:
        tableName: logs
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798229857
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
            parameters: {path: "${warehouse}/${db}_home/logs", serialization.format: "1"}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
        partitionKeys: [{name: p, type: string}]
        parameters:
          spark.sql.sources.schema.numPartCols: "1"
          spark.sql.sources.schema.partCol.0: p
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}},{\"name\":\"p\",\"type\":\"string\",\"nullable\":true,\"metadata\":{}}]}"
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
    operation: "INSERT INTO rec_db.logs VALUES (1, 'old')"
    connection: c3
    times: 11
    args: {dbname: "${db}", tbl_name: logs}
  - call: get_database
    operation: "INSERT INTO rec_db.logs VALUES (1, 'old')"
    connection: c3
    times: 2
    args: {name: "${db}"}
  - call: get_partitions_ps_with_auth
    operation: "INSERT INTO rec_db.logs VALUES (1, 'old')"
    connection: c3
    seq: 135
    args: {db_name: "${db}", tbl_name: logs, part_vals: [""], max_parts: -1, user_name: "${user}", group_names: []}
  - call: add_partitions_req
    operation: "INSERT INTO rec_db.logs VALUES (1, 'old')"
    connection: c3
    seq: 143
    args:
      request:
        dbName: "${db}"
        tblName: logs
        parts:
          - values: [old]
            dbName: "${db}"
            tableName: logs
            createTime: 0
            lastAccessTime: 0
            sd:
              cols: [{name: id, type: int}]
              location: "${warehouse}/${db}_home/logs/p=old"
              inputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat
              outputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat
              compressed: false
              numBuckets: -1
              serdeInfo:
                serializationLib: org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe
                parameters: {serialization.format: "1", path: "${warehouse}/${db}_home/logs"}
              bucketCols: []
              sortCols: []
              parameters: {}
              skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
              storedAsSubDirectories: false
        ifNotExists: true
        needResult: true
  - call: get_table
    operation: "INSERT INTO rec_db.logs VALUES (1, 'old')"
    connection: c3
    args: {dbname: "${db}", tbl_name: logs}
  - call: get_table
    operation: "ALTER TABLE rec_db.logs PARTITION (p = 'old') RENAME TO PARTITION (p = 'new')"
    connection: c3
    times: 5
    args: {dbname: "${db}", tbl_name: logs}
  - call: get_database
    operation: "ALTER TABLE rec_db.logs PARTITION (p = 'old') RENAME TO PARTITION (p = 'new')"
    connection: c3
    seq: 148
    args: {name: "${db}"}
  - call: get_partition_with_auth
    operation: "ALTER TABLE rec_db.logs PARTITION (p = 'old') RENAME TO PARTITION (p = 'new')"
    connection: c3
    seq: 151
    args: {db_name: "${db}", tbl_name: logs, part_vals: [new], user_name: "${user}", group_names: []}
  - call: get_partition_with_auth
    operation: "ALTER TABLE rec_db.logs PARTITION (p = 'old') RENAME TO PARTITION (p = 'new')"
    connection: c3
    args: {db_name: "${db}", tbl_name: logs, part_vals: [old], user_name: "${user}", group_names: []}
  - call: rename_partition
    operation: "ALTER TABLE rec_db.logs PARTITION (p = 'old') RENAME TO PARTITION (p = 'new')"
    connection: c3
    args:
      db_name: "${db}"
      tbl_name: logs
      part_vals: [old]
      new_part:
        values: [new]
        dbName: "${db}"
        tableName: logs
        createTime: 1798229858
        lastAccessTime: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_home/logs/p=old"
          inputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            serializationLib: org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe
            parameters: {serialization.format: "1", path: "${warehouse}/${db}_home/logs"}
        parameters: {transient_lastDdlTime: "1798229858", totalSize: "448", numFiles: "1"}
  - call: get_table
    operation: "ALTER TABLE rec_db.logs PARTITION (p = 'old') RENAME TO PARTITION (p = 'new')"
    connection: c3
    times: 2
    args: {dbname: "${db}", tbl_name: logs}
  - call: get_table
    operation: "SELECT * FROM rec_db.logs"
    connection: c3
    times: 3
    seq: 156
    args: {dbname: "${db}", tbl_name: logs}
  - call: get_database
    operation: "SELECT * FROM rec_db.logs"
    connection: c3
    args: {name: "${db}"}
  - call: get_partitions
    operation: "SELECT * FROM rec_db.logs"
    connection: c3
    seq: 160
    args: {db_name: "${db}", tbl_name: logs, max_parts: -1}
  - call: get_database
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    times: 7
    args: {name: "${db}"}
  - call: get_tables
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    seq: 167
    args: {db_name: "${db}", pattern: "*"}
  - call: get_all_tables
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    seq: 169
    args: {db_name: "${db}"}
  - call: get_table
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", tbl_name: final}
  - call: drop_table_with_environment_context
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", name: final, deleteData: true}
  - call: get_table
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", tbl_name: live}
  - call: drop_table_with_environment_context
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", name: live, deleteData: true}
  - call: get_table
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", tbl_name: logs}
  - call: drop_table_with_environment_context
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", name: logs, deleteData: true}
  - call: get_table
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", tbl_name: rebuilt}
  - call: drop_table_with_environment_context
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", name: rebuilt, deleteData: true}
  - call: get_table
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", tbl_name: staging}
  - call: drop_table_with_environment_context
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", name: staging, deleteData: true}
  - call: drop_database
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {name: "${db}", deleteData: true, cascade: true}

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
    operation: CREATE TABLE rec_db.after_table (id INT) PARTITIONED BY (p STRING) STORED AS textfile
    times: 11
    args: {name: "${db}"}
  - call: get_table
    operation: CREATE TABLE rec_db.after_table (id INT) PARTITIONED BY (p STRING) STORED AS textfile
    times: 2
    seq: 11
    args: {dbname: "${db}", tbl_name: after_table}
  - call: set_ugi
    operation: CREATE TABLE rec_db.after_table (id INT) PARTITIONED BY (p STRING) STORED AS textfile
    connection: c2
    args: {user_name: "${user}", group_names: []}
  - call: set_ugi
    operation: CREATE TABLE rec_db.after_table (id INT) PARTITIONED BY (p STRING) STORED AS textfile
    connection: c3
    args: {user_name: "${user}", group_names: []}
  - call: create_table_with_environment_context
    operation: CREATE TABLE rec_db.after_table (id INT) PARTITIONED BY (p STRING) STORED AS textfile
    connection: c3
    args:
      tbl:
        tableName: after_table
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798228394
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/after_table"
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
    operation: "ALTER TABLE rec_db.after_table ADD PARTITION (p = 'spare')"
    connection: c3
    times: 7
    args: {dbname: "${db}", tbl_name: after_table}
  - call: get_database
    operation: "ALTER TABLE rec_db.after_table ADD PARTITION (p = 'spare')"
    connection: c3
    seq: 5
    args: {name: "${db}"}
  - call: add_partitions_req
    operation: "ALTER TABLE rec_db.after_table ADD PARTITION (p = 'spare')"
    connection: c3
    seq: 11
    args:
      request:
        dbName: "${db}"
        tblName: after_table
        parts:
          - values: [spare]
            dbName: "${db}"
            tableName: after_table
            createTime: 0
            lastAccessTime: 0
            sd:
              cols: [{name: id, type: int}]
              location: "${warehouse}/${db}.db/after_table/p=spare"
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
        ifNotExists: false
        needResult: true
  - call: get_table
    operation: "ALTER TABLE rec_db.after_table ADD PARTITION (p = 'spare')"
    connection: c3
    args: {dbname: "${db}", tbl_name: after_table}
  - call: get_database
    operation: "CREATE EXTERNAL TABLE rec_db.purged (id INT) STORED AS textfile LOCATION '$WAREHOUSE/rec_db.db/after_table/p=taken' TBLPROPERTIES ('external.table.purge' = 'true')"
    connection: c3
    times: 8
    args: {name: "${db}"}
  - call: get_table
    operation: "CREATE EXTERNAL TABLE rec_db.purged (id INT) STORED AS textfile LOCATION '$WAREHOUSE/rec_db.db/after_table/p=taken' TBLPROPERTIES ('external.table.purge' = 'true')"
    connection: c3
    times: 2
    seq: 20
    args: {dbname: "${db}", tbl_name: purged}
  - call: create_table_with_environment_context
    operation: "CREATE EXTERNAL TABLE rec_db.purged (id INT) STORED AS textfile LOCATION '$WAREHOUSE/rec_db.db/after_table/p=taken' TBLPROPERTIES ('external.table.purge' = 'true')"
    connection: c3
    seq: 23
    args:
      tbl:
        tableName: purged
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798228395
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/after_table/p=taken"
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
          external.table.purge: "true"
          EXTERNAL: "TRUE"
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}}]}"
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
    operation: INSERT INTO rec_db.purged VALUES (1)
    connection: c3
    times: 3
    args: {dbname: "${db}", tbl_name: purged}
  - call: alter_table_with_environment_context
    operation: INSERT INTO rec_db.purged VALUES (1)
    connection: c3
    seq: 27
    args:
      dbname: "${db}"
      tbl_name: purged
      new_tbl:
        tableName: purged
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798228395
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/after_table/p=taken"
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
          external.table.purge: "true"
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}}]}"
          EXTERNAL: "TRUE"
          spark.sql.create.version: "4.3.0"
          COLUMN_STATS_ACCURATE: "{}"
        tableType: EXTERNAL_TABLE
        rewriteEnabled: false
      environment_context: {}
  - call: get_table
    operation: DROP TABLE rec_db.purged
    connection: c3
    times: 3
    args: {dbname: "${db}", tbl_name: purged}
  - call: drop_table_with_environment_context
    operation: DROP TABLE rec_db.purged
    connection: c3
    seq: 31
    args: {dbname: "${db}", name: purged, deleteData: true}
  - call: get_table
    operation: "SELECT * FROM text.`$WAREHOUSE/rec_db.db/after_table/p=taken`"
    connection: c3
    args: {dbname: text, tbl_name: "${warehouse}/${db}.db/after_table/p=taken"}
  - call: get_database
    operation: "SELECT * FROM text.`$WAREHOUSE/rec_db.db/after_table/p=taken`"
    connection: c3
    args: {name: text}
  - call: get_table
    operation: "ALTER TABLE rec_db.after_table PARTITION (p = 'spare') RENAME TO PARTITION (p = 'taken')"
    connection: c3
    times: 5
    args: {dbname: "${db}", tbl_name: after_table}
  - call: get_database
    operation: "ALTER TABLE rec_db.after_table PARTITION (p = 'spare') RENAME TO PARTITION (p = 'taken')"
    connection: c3
    seq: 37
    args: {name: "${db}"}
  - call: get_partition_with_auth
    operation: "ALTER TABLE rec_db.after_table PARTITION (p = 'spare') RENAME TO PARTITION (p = 'taken')"
    connection: c3
    seq: 40
    args: {db_name: "${db}", tbl_name: after_table, part_vals: [taken], user_name: "${user}", group_names: []}
  - call: get_partition_with_auth
    operation: "ALTER TABLE rec_db.after_table PARTITION (p = 'spare') RENAME TO PARTITION (p = 'taken')"
    connection: c3
    args: {db_name: "${db}", tbl_name: after_table, part_vals: [spare], user_name: "${user}", group_names: []}
  - call: rename_partition
    operation: "ALTER TABLE rec_db.after_table PARTITION (p = 'spare') RENAME TO PARTITION (p = 'taken')"
    connection: c3
    args:
      db_name: "${db}"
      tbl_name: after_table
      part_vals: [spare]
      new_part:
        values: [taken]
        dbName: "${db}"
        tableName: after_table
        createTime: 1798228395
        lastAccessTime: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/after_table/p=spare"
          inputFormat: org.apache.hadoop.mapred.TextInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {serialization.format: "1"}
        parameters: {transient_lastDdlTime: "1798228395"}
  - call: get_database
    operation: CREATE TABLE rec_db.after_partition (id INT) PARTITIONED BY (p STRING) STORED AS textfile
    connection: c3
    times: 11
    args: {name: "${db}"}
  - call: get_table
    operation: CREATE TABLE rec_db.after_partition (id INT) PARTITIONED BY (p STRING) STORED AS textfile
    connection: c3
    times: 2
    seq: 50
    args: {dbname: "${db}", tbl_name: after_partition}
  - call: create_table_with_environment_context
    operation: CREATE TABLE rec_db.after_partition (id INT) PARTITIONED BY (p STRING) STORED AS textfile
    connection: c3
    seq: 56
    args:
      tbl:
        tableName: after_partition
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798228396
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/after_partition"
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
    operation: "ALTER TABLE rec_db.after_partition ADD PARTITION (p = 'spare')"
    connection: c3
    times: 7
    args: {dbname: "${db}", tbl_name: after_partition}
  - call: get_database
    operation: "ALTER TABLE rec_db.after_partition ADD PARTITION (p = 'spare')"
    connection: c3
    seq: 59
    args: {name: "${db}"}
  - call: add_partitions_req
    operation: "ALTER TABLE rec_db.after_partition ADD PARTITION (p = 'spare')"
    connection: c3
    seq: 65
    args:
      request:
        dbName: "${db}"
        tblName: after_partition
        parts:
          - values: [spare]
            dbName: "${db}"
            tableName: after_partition
            createTime: 0
            lastAccessTime: 0
            sd:
              cols: [{name: id, type: int}]
              location: "${warehouse}/${db}.db/after_partition/p=spare"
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
        ifNotExists: false
        needResult: true
  - call: get_table
    operation: "ALTER TABLE rec_db.after_partition ADD PARTITION (p = 'spare')"
    connection: c3
    args: {dbname: "${db}", tbl_name: after_partition}
  - call: get_database
    operation: "CREATE EXTERNAL TABLE rec_db.trimmed (id INT) PARTITIONED BY (p STRING) STORED AS textfile LOCATION '$WAREHOUSE/rec_db.db/after_partition' TBLPROPERTIES ('external.table.purge' = 'true')"
    connection: c3
    times: 8
    args: {name: "${db}"}
  - call: get_table
    operation: "CREATE EXTERNAL TABLE rec_db.trimmed (id INT) PARTITIONED BY (p STRING) STORED AS textfile LOCATION '$WAREHOUSE/rec_db.db/after_partition' TBLPROPERTIES ('external.table.purge' = 'true')"
    connection: c3
    times: 2
    seq: 74
    args: {dbname: "${db}", tbl_name: trimmed}
  - call: create_table_with_environment_context
    operation: "CREATE EXTERNAL TABLE rec_db.trimmed (id INT) PARTITIONED BY (p STRING) STORED AS textfile LOCATION '$WAREHOUSE/rec_db.db/after_partition' TBLPROPERTIES ('external.table.purge' = 'true')"
    connection: c3
    seq: 77
    args:
      tbl:
        tableName: trimmed
        dbName: "${db}"
        owner: "${user}"
        createTime: 1798228396
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/after_partition"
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
          external.table.purge: "true"
          EXTERNAL: "TRUE"
          spark.sql.sources.schema.numPartCols: "1"
          spark.sql.sources.schema.partCol.0: p
          spark.sql.sources.schema: "{\"type\":\"struct\",\"fields\":[{\"name\":\"id\",\"type\":\"integer\",\"nullable\":true,\"metadata\":{}},{\"name\":\"p\",\"type\":\"string\",\"nullable\":true,\"metadata\":{}}]}"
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
    operation: "INSERT INTO rec_db.trimmed PARTITION (p = 'taken') VALUES (2)"
    connection: c3
    times: 6
    args: {dbname: "${db}", tbl_name: trimmed}
  - call: get_partition_with_auth
    operation: "INSERT INTO rec_db.trimmed PARTITION (p = 'taken') VALUES (2)"
    connection: c3
    times: 2
    seq: 80
    args: {db_name: "${db}", tbl_name: trimmed, part_vals: [taken], user_name: "${user}", group_names: []}
  - call: add_partition_with_environment_context
    operation: "INSERT INTO rec_db.trimmed PARTITION (p = 'taken') VALUES (2)"
    connection: c3
    seq: 86
    args:
      new_part:
        values: [taken]
        dbName: "${db}"
        tableName: trimmed
        createTime: 0
        lastAccessTime: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/after_partition/p=taken"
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
    operation: "ALTER TABLE rec_db.trimmed DROP PARTITION (p = 'taken')"
    connection: c3
    times: 6
    args: {dbname: "${db}", tbl_name: trimmed}
  - call: get_database
    operation: "ALTER TABLE rec_db.trimmed DROP PARTITION (p = 'taken')"
    connection: c3
    seq: 89
    args: {name: "${db}"}
  - call: get_partitions_ps_with_auth
    operation: "ALTER TABLE rec_db.trimmed DROP PARTITION (p = 'taken')"
    connection: c3
    seq: 94
    args:
      db_name: "${db}"
      tbl_name: trimmed
      part_vals: [taken]
      max_parts: -1
      user_name: "${user}"
      group_names: []
  - call: drop_partition_with_environment_context
    operation: "ALTER TABLE rec_db.trimmed DROP PARTITION (p = 'taken')"
    connection: c3
    args: {db_name: "${db}", tbl_name: trimmed, part_vals: [taken], deleteData: true}
  - call: get_table
    operation: "ALTER TABLE rec_db.trimmed DROP PARTITION (p = 'taken')"
    connection: c3
    args: {dbname: "${db}", tbl_name: trimmed}
  - call: get_table
    operation: "SELECT * FROM text.`$WAREHOUSE/rec_db.db/after_partition/p=taken`"
    connection: c3
    args: {dbname: text, tbl_name: "${warehouse}/${db}.db/after_partition/p=taken"}
  - call: get_database
    operation: "SELECT * FROM text.`$WAREHOUSE/rec_db.db/after_partition/p=taken`"
    connection: c3
    args: {name: text}
  - call: get_table
    operation: "ALTER TABLE rec_db.after_partition PARTITION (p = 'spare') RENAME TO PARTITION (p = 'taken')"
    connection: c3
    times: 5
    args: {dbname: "${db}", tbl_name: after_partition}
  - call: get_database
    operation: "ALTER TABLE rec_db.after_partition PARTITION (p = 'spare') RENAME TO PARTITION (p = 'taken')"
    connection: c3
    seq: 102
    args: {name: "${db}"}
  - call: get_partition_with_auth
    operation: "ALTER TABLE rec_db.after_partition PARTITION (p = 'spare') RENAME TO PARTITION (p = 'taken')"
    connection: c3
    seq: 105
    args: {db_name: "${db}", tbl_name: after_partition, part_vals: [taken], user_name: "${user}", group_names: []}
  - call: get_partition_with_auth
    operation: "ALTER TABLE rec_db.after_partition PARTITION (p = 'spare') RENAME TO PARTITION (p = 'taken')"
    connection: c3
    args: {db_name: "${db}", tbl_name: after_partition, part_vals: [spare], user_name: "${user}", group_names: []}
  - call: rename_partition
    operation: "ALTER TABLE rec_db.after_partition PARTITION (p = 'spare') RENAME TO PARTITION (p = 'taken')"
    connection: c3
    args:
      db_name: "${db}"
      tbl_name: after_partition
      part_vals: [spare]
      new_part:
        values: [taken]
        dbName: "${db}"
        tableName: after_partition
        createTime: 1798228396
        lastAccessTime: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/after_partition/p=spare"
          inputFormat: org.apache.hadoop.mapred.TextInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {serialization.format: "1"}
        parameters: {transient_lastDdlTime: "1798228396"}
  - call: get_database
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    times: 7
    args: {name: "${db}"}
  - call: get_tables
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    seq: 114
    args: {db_name: "${db}", pattern: "*"}
  - call: get_all_tables
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    seq: 116
    args: {db_name: "${db}"}
  - call: get_table
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", tbl_name: after_partition}
  - call: drop_table_with_environment_context
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", name: after_partition, deleteData: true}
  - call: get_table
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", tbl_name: after_table}
  - call: drop_table_with_environment_context
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", name: after_table, deleteData: true}
  - call: get_table
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", tbl_name: trimmed}
  - call: drop_table_with_environment_context
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {dbname: "${db}", name: trimmed, deleteData: true}
  - call: drop_database
    operation: DROP DATABASE rec_db CASCADE
    connection: c3
    args: {name: "${db}", deleteData: true, cascade: true}

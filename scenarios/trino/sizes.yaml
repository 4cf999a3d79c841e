version: 1
client: trino
recorded: {by: Trino 476, against: Hive 3.1.3}
steps:
  - call: get_database
    operation: CREATE SCHEMA rec_db
    args: {name: "${db}"}
  - call: create_database
    operation: CREATE SCHEMA rec_db
    connection: c2
    args:
      database:
        name: "${db}"
        parameters: {trino_query_id: "20261225_195122_00042_4x6yc"}
        ownerName: rec_user
        ownerType: USER
  - call: get_table_req
    operation: "CREATE TABLE rec_db.many WITH (partitioned_by = ARRAY['n']) AS SELECT n AS id, n FROM UNNEST(sequence(1, 120)) t (n)"
    connection: c3
    args: {req: {dbName: "${db}", tblName: many, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.many WITH (partitioned_by = ARRAY['n']) AS SELECT n AS id, n FROM UNNEST(sequence(1, 120)) t (n)"
    connection: c4
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.many WITH (partitioned_by = ARRAY['n']) AS SELECT n AS id, n FROM UNNEST(sequence(1, 120)) t (n)"
    connection: c5
    args:
      tbl:
        tableName: many
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: bigint}]
          location: "${warehouse}/${db}.db/many"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: "n", type: bigint}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195122_00043_4x6yc"
          transactional: "false"
          auto.purge: "false"
          numFiles: "-1"
          totalSize: "-1"
        tableType: MANAGED_TABLE
        privileges:
          userPrivileges:
            rec_user:
              - {privilege: select, createTime: 0, grantor: rec_user, grantorType: USER, grantOption: true}
              - {privilege: insert, createTime: 0, grantor: rec_user, grantorType: USER, grantOption: true}
              - {privilege: update, createTime: 0, grantor: rec_user, grantorType: USER, grantOption: true}
              - {privilege: delete, createTime: 0, grantor: rec_user, grantorType: USER, grantOption: true}
          groupPrivileges: {}
          rolePrivileges: {}
        ownerType: USER
  - call: get_table_req
    operation: "CREATE TABLE rec_db.many WITH (partitioned_by = ARRAY['n']) AS SELECT n AS id, n FROM UNNEST(sequence(1, 120)) t (n)"
    connection: c6
    args: {req: {dbName: "${db}", tblName: many, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.many WITH (partitioned_by = ARRAY['n']) AS SELECT n AS id, n FROM UNNEST(sequence(1, 120)) t (n)"
    connection: c7
    args: {request: {dbName: "${db}", tblName: many, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.many WITH (partitioned_by = ARRAY['n']) AS SELECT n AS id, n FROM UNNEST(sequence(1, 120)) t (n)"
    connection: c8
    args:
      dbname: "${db}"
      tbl_name: many
      new_tbl:
        tableName: many
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228283
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: bigint}]
          location: "${warehouse}/${db}.db/many"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: "n", type: bigint}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228283"
          trino_query_id: "20261225_195122_00043_4x6yc"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: add_partitions
    operation: "CREATE TABLE rec_db.many WITH (partitioned_by = ARRAY['n']) AS SELECT n AS id, n FROM UNNEST(sequence(1, 120)) t (n)"
    connection: c9
    args:
      new_parts:
        - values: ["78"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=78"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["79"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=79"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["100"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=100"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["101"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=101"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["102"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=102"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["103"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=103"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["104"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=104"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["105"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=105"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["106"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=106"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["80"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=80"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["107"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=107"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["81"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=81"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["108"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=108"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["82"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=82"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["109"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=109"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["83"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=83"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["84"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=84"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["85"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=85"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["86"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=86"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["87"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=87"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
  - call: add_partitions
    operation: "CREATE TABLE rec_db.many WITH (partitioned_by = ARRAY['n']) AS SELECT n AS id, n FROM UNNEST(sequence(1, 120)) t (n)"
    connection: c10
    args:
      new_parts:
        - values: ["88"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=88"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["89"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=89"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["110"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=110"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["111"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=111"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["112"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=112"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["113"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=113"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["114"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=114"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["115"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=115"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["116"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=116"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["90"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=90"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["117"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=117"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["91"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=91"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["118"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=118"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["92"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=92"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["119"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=119"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["93"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=93"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["94"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=94"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["95"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=95"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["96"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=96"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["97"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=97"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
  - call: add_partitions
    operation: "CREATE TABLE rec_db.many WITH (partitioned_by = ARRAY['n']) AS SELECT n AS id, n FROM UNNEST(sequence(1, 120)) t (n)"
    connection: c11
    args:
      new_parts:
        - values: ["10"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=10"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["98"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=98"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["11"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=11"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "252"
        - values: ["99"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=99"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["12"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=12"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["13"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=13"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["14"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=14"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["15"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=15"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["16"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=16"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["17"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=17"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["18"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=18"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["19"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=19"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["120"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=120"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["1"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=1"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["2"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=2"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["3"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=3"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["4"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=4"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["5"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=5"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["6"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=6"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["7"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=7"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
  - call: add_partitions
    operation: "CREATE TABLE rec_db.many WITH (partitioned_by = ARRAY['n']) AS SELECT n AS id, n FROM UNNEST(sequence(1, 120)) t (n)"
    connection: c12
    args:
      new_parts:
        - values: ["8"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=8"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["9"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=9"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["20"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=20"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["21"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=21"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["22"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=22"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["23"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=23"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["24"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=24"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["25"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=25"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["26"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=26"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["27"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=27"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["28"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=28"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["29"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=29"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["30"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=30"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["31"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=31"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["32"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=32"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["33"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=33"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["34"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=34"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["35"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=35"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["36"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=36"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["37"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=37"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
  - call: add_partitions
    operation: "CREATE TABLE rec_db.many WITH (partitioned_by = ARRAY['n']) AS SELECT n AS id, n FROM UNNEST(sequence(1, 120)) t (n)"
    connection: c13
    args:
      new_parts:
        - values: ["38"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=38"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["39"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=39"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["40"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=40"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["41"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=41"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["42"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=42"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["43"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=43"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["44"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=44"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["45"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=45"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["46"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=46"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["47"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=47"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["48"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=48"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["49"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=49"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["50"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=50"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["51"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=51"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["52"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=52"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["53"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=53"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["54"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=54"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["55"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=55"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["56"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=56"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["57"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=57"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
  - call: add_partitions
    operation: "CREATE TABLE rec_db.many WITH (partitioned_by = ARRAY['n']) AS SELECT n AS id, n FROM UNNEST(sequence(1, 120)) t (n)"
    connection: c14
    args:
      new_parts:
        - values: ["58"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=58"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["59"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=59"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["60"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=60"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["61"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=61"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["62"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=62"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["63"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=63"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "253"
        - values: ["64"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=64"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "262"
        - values: ["65"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=65"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "262"
        - values: ["66"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=66"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "262"
        - values: ["67"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=67"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "262"
        - values: ["68"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=68"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "262"
        - values: ["69"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=69"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "262"
        - values: ["70"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=70"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "262"
        - values: ["71"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=71"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "262"
        - values: ["72"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=72"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["73"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=73"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["74"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=74"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["75"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=75"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["76"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=76"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
        - values: ["77"]
          dbName: "${db}"
          tableName: many
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: bigint}]
            location: "${warehouse}/${db}.db/many/n=77"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: many, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195122_00043_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "9"
            totalSize: "263"
  - call: get_table_req
    operation: "SELECT count(*), sum(id) FROM rec_db.many"
    connection: c15
    args: {req: {dbName: "${db}", tblName: many, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names
    operation: "SELECT count(*), sum(id) FROM rec_db.many"
    connection: c16
    args: {db_name: "${db}", tbl_name: many, max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT count(*), sum(id) FROM rec_db.many"
    connection: c17
    args: {db_name: "${db}", tbl_name: many, names: [n=1, n=10, n=100, n=101, n=102, n=103, n=104, n=105, n=106, n=107]}
  - call: get_partitions_by_names
    operation: "SELECT count(*), sum(id) FROM rec_db.many"
    connection: c18
    args:
      db_name: "${db}"
      tbl_name: many
      names:
        - n=108
        - n=109
        - n=11
        - n=110
        - n=111
        - n=112
        - n=113
        - n=114
        - n=115
        - n=116
        - n=117
        - n=118
        - n=119
        - n=12
        - n=120
        - n=13
        - n=14
        - n=15
        - n=16
        - n=17
  - call: get_partitions_by_names
    operation: "SELECT count(*), sum(id) FROM rec_db.many"
    connection: c19
    args:
      db_name: "${db}"
      tbl_name: many
      names:
        - n=18
        - n=19
        - n=2
        - n=20
        - n=21
        - n=22
        - n=23
        - n=24
        - n=25
        - n=26
        - n=27
        - n=28
        - n=29
        - n=3
        - n=30
        - n=31
        - n=32
        - n=33
        - n=34
        - n=35
        - n=36
        - n=37
        - n=38
        - n=39
        - n=4
        - n=40
        - n=41
        - n=42
        - n=43
        - n=44
        - n=45
        - n=46
        - n=47
        - n=48
        - n=49
        - n=5
        - n=50
        - n=51
        - n=52
        - n=53
  - call: get_partitions_by_names
    operation: "SELECT count(*), sum(id) FROM rec_db.many"
    connection: c20
    args:
      db_name: "${db}"
      tbl_name: many
      names:
        - n=54
        - n=55
        - n=56
        - n=57
        - n=58
        - n=59
        - n=6
        - n=60
        - n=61
        - n=62
        - n=63
        - n=64
        - n=65
        - n=66
        - n=67
        - n=68
        - n=69
        - n=7
        - n=70
        - n=71
        - n=72
        - n=73
        - n=74
        - n=75
        - n=76
        - n=77
        - n=78
        - n=79
        - n=8
        - n=80
        - n=81
        - n=82
        - n=83
        - n=84
        - n=85
        - n=86
        - n=87
        - n=88
        - n=89
        - n=9
        - n=90
        - n=91
        - n=92
        - n=93
        - n=94
        - n=95
        - n=96
        - n=97
        - n=98
        - n=99
  - call: get_table_req
    operation: "SELECT count(*) FROM rec_db.many WHERE n >= 115"
    connection: c21
    args: {req: {dbName: "${db}", tblName: many, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT count(*) FROM rec_db.many WHERE n >= 115"
    connection: c22
    args: {db_name: "${db}", tbl_name: many, part_vals: [""], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT count(*) FROM rec_db.many WHERE n >= 115"
    connection: c23
    args: {db_name: "${db}", tbl_name: many, names: [n=115, n=116, n=117, n=118, n=119, n=120]}
  - call: get_table_req
    operation: DROP TABLE rec_db.many
    connection: c24
    times: 2
    args: {req: {dbName: "${db}", tblName: many, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP TABLE rec_db.many
    connection: c25
    seq: 2
    args: {dbname: "${db}", name: many, deleteData: true}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.long_values WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, lpad('a', 240, 'x')), (2, lpad('b', 240, 'x'))) t (id, p)"
    connection: c26
    args: {req: {dbName: "${db}", tblName: long_values, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.long_values WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, lpad('a', 240, 'x')), (2, lpad('b', 240, 'x'))) t (id, p)"
    connection: c27
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.long_values WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, lpad('a', 240, 'x')), (2, lpad('b', 240, 'x'))) t (id, p)"
    connection: c28
    args:
      tbl:
        tableName: long_values
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/long_values"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: long_values, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: p, type: string}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195127_00047_4x6yc"
          transactional: "false"
          auto.purge: "false"
          numFiles: "-1"
          totalSize: "-1"
        tableType: MANAGED_TABLE
        privileges:
          userPrivileges:
            rec_user:
              - {privilege: select, createTime: 0, grantor: rec_user, grantorType: USER, grantOption: true}
              - {privilege: insert, createTime: 0, grantor: rec_user, grantorType: USER, grantOption: true}
              - {privilege: update, createTime: 0, grantor: rec_user, grantorType: USER, grantOption: true}
              - {privilege: delete, createTime: 0, grantor: rec_user, grantorType: USER, grantOption: true}
          groupPrivileges: {}
          rolePrivileges: {}
        ownerType: USER
  - call: get_table_req
    operation: "CREATE TABLE rec_db.long_values WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, lpad('a', 240, 'x')), (2, lpad('b', 240, 'x'))) t (id, p)"
    connection: c29
    args: {req: {dbName: "${db}", tblName: long_values, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.long_values WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, lpad('a', 240, 'x')), (2, lpad('b', 240, 'x'))) t (id, p)"
    connection: c30
    args: {request: {dbName: "${db}", tblName: long_values, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.long_values WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, lpad('a', 240, 'x')), (2, lpad('b', 240, 'x'))) t (id, p)"
    connection: c31
    args:
      dbname: "${db}"
      tbl_name: long_values
      new_tbl:
        tableName: long_values
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228287
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/long_values"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: long_values, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: p, type: string}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228287"
          trino_query_id: "20261225_195127_00047_4x6yc"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: add_partitions
    operation: "CREATE TABLE rec_db.long_values WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, lpad('a', 240, 'x')), (2, lpad('b', 240, 'x'))) t (id, p)"
    connection: c32
    args:
      new_parts:
        - values:
            - xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxa
          dbName: "${db}"
          tableName: long_values
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/long_values/p=xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxa"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: long_values, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195127_00047_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values:
            - xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxb
          dbName: "${db}"
          tableName: long_values
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/long_values/p=xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxb"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: long_values, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195127_00047_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
  - call: get_table_req
    operation: "SELECT id, length(p) FROM rec_db.long_values WHERE p = lpad('b', 240, 'x')"
    connection: c33
    args: {req: {dbName: "${db}", tblName: long_values, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id, length(p) FROM rec_db.long_values WHERE p = lpad('b', 240, 'x')"
    connection: c34
    args:
      db_name: "${db}"
      tbl_name: long_values
      part_vals:
        - xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxb
      max_parts: -1
  - call: get_partitions_by_names
    operation: "SELECT id, length(p) FROM rec_db.long_values WHERE p = lpad('b', 240, 'x')"
    connection: c35
    args:
      db_name: "${db}"
      tbl_name: long_values
      names:
        - p=xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxb
  - call: get_table_req
    operation: "CREATE TABLE rec_db.long_property (id integer) WITH (extra_properties = MAP(ARRAY['lineage'], ARRAY[lpad('end', 5000, 'step, ')]))"
    connection: c36
    args: {req: {dbName: "${db}", tblName: long_property, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.long_property (id integer) WITH (extra_properties = MAP(ARRAY['lineage'], ARRAY[lpad('end', 5000, 'step, ')]))"
    connection: c37
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.long_property (id integer) WITH (extra_properties = MAP(ARRAY['lineage'], ARRAY[lpad('end', 5000, 'step, ')]))"
    connection: c38
    args:
      tbl:
        tableName: long_property
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/long_property"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: long_property, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195128_00049_4x6yc"
          transactional: "false"
          auto.purge: "false"
          numFiles: "-1"
          totalSize: "-1"
          lineage: "step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step,end"
        tableType: MANAGED_TABLE
        privileges:
          userPrivileges:
            rec_user:
              - {privilege: select, createTime: 0, grantor: rec_user, grantorType: USER, grantOption: true}
              - {privilege: insert, createTime: 0, grantor: rec_user, grantorType: USER, grantOption: true}
              - {privilege: update, createTime: 0, grantor: rec_user, grantorType: USER, grantOption: true}
              - {privilege: delete, createTime: 0, grantor: rec_user, grantorType: USER, grantOption: true}
          groupPrivileges: {}
          rolePrivileges: {}
        ownerType: USER
  - call: get_table_req
    operation: "CREATE TABLE rec_db.long_property (id integer) WITH (extra_properties = MAP(ARRAY['lineage'], ARRAY[lpad('end', 5000, 'step, ')]))"
    connection: c39
    args: {req: {dbName: "${db}", tblName: long_property, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.long_property (id integer) WITH (extra_properties = MAP(ARRAY['lineage'], ARRAY[lpad('end', 5000, 'step, ')]))"
    connection: c40
    args: {request: {dbName: "${db}", tblName: long_property, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.long_property (id integer) WITH (extra_properties = MAP(ARRAY['lineage'], ARRAY[lpad('end', 5000, 'step, ')]))"
    connection: c41
    args:
      dbname: "${db}"
      tbl_name: long_property
      new_tbl:
        tableName: long_property
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228288
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/long_property"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: long_property, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          lineage: "step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step, step,end"
          transient_lastDdlTime: "1798228288"
          trino_query_id: "20261225_195128_00049_4x6yc"
          trino_version: testversion
          numFiles: "0"
          numRows: "0"
          rawDataSize: "0"
          totalSize: "0"
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "SELECT length(lineage) FROM rec_db.\"long_property$properties\""
    connection: c42
    args: {req: {dbName: "${db}", tblName: long_property, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c43
    args: {name: "${db}"}
  - call: get_table_meta
    operation: DROP SCHEMA rec_db CASCADE
    connection: c44
    args: {db_patterns: "${db}", tbl_patterns: "*", tbl_types: []}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c45
    times: 2
    args: {req: {dbName: "${db}", tblName: long_values, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c46
    times: 2
    args: {req: {dbName: "${db}", tblName: long_property, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c47
    seq: 2
    args: {dbname: "${db}", name: long_property, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c48
    seq: 2
    args: {dbname: "${db}", name: long_values, deleteData: true}
  - call: drop_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c49
    args: {name: "${db}", deleteData: true, cascade: false}

version: 1
client: trino
recorded: {by: Trino 476, against: Hive 3.1.3}
steps:
  - call: get_database
    operation: "CREATE SCHEMA rec_db WITH (location = '$WAREHOUSE/rec_db_home')"
    args: {name: "${db}"}
  - call: create_database
    operation: "CREATE SCHEMA rec_db WITH (location = '$WAREHOUSE/rec_db_home')"
    connection: c2
    args:
      database:
        name: "${db}"
        locationUri: "${warehouse}/${db}_home"
        parameters: {trino_query_id: "20261225_201808_00000_qazxs"}
        ownerName: rec_user
        ownerType: USER
  - call: get_database
    operation: SHOW CREATE SCHEMA rec_db
    connection: c3
    args: {name: "${db}"}
  - call: get_table_req
    operation: CREATE TABLE rec_db.draft AS SELECT 1 AS id
    connection: c4
    args: {req: {dbName: "${db}", tblName: draft, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: CREATE TABLE rec_db.draft AS SELECT 1 AS id
    connection: c5
    args: {name: "${db}"}
  - call: create_table
    operation: CREATE TABLE rec_db.draft AS SELECT 1 AS id
    connection: c6
    args:
      tbl:
        tableName: draft
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_home/draft"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: draft, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_201810_00002_qazxs"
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
    operation: CREATE TABLE rec_db.draft AS SELECT 1 AS id
    connection: c7
    args: {req: {dbName: "${db}", tblName: draft, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: CREATE TABLE rec_db.draft AS SELECT 1 AS id
    connection: c8
    args: {request: {dbName: "${db}", tblName: draft, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: CREATE TABLE rec_db.draft AS SELECT 1 AS id
    connection: c9
    args:
      dbname: "${db}"
      tbl_name: draft
      new_tbl:
        tableName: draft
        dbName: "${db}"
        owner: rec_user
        createTime: 1798229892
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_home/draft"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: draft, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798229892"
          trino_query_id: "20261225_201810_00002_qazxs"
          trino_version: testversion
          numFiles: "1"
          numRows: "1"
          rawDataSize: "5"
          totalSize: "253"
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: update_table_column_statistics
    operation: CREATE TABLE rec_db.draft AS SELECT 1 AS id
    connection: c10
    args:
      stats_obj:
        statsDesc: {isTblLevel: true, dbName: "${db}", tableName: draft}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: ALTER TABLE rec_db.draft RENAME TO rec_db.final
    connection: c11
    times: 2
    args: {req: {dbName: "${db}", tblName: draft, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: ALTER TABLE rec_db.draft RENAME TO rec_db.final
    connection: c12
    args: {req: {dbName: "${db}", tblName: final, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: ALTER TABLE rec_db.draft RENAME TO rec_db.final
    connection: c13
    args:
      dbname: "${db}"
      tbl_name: draft
      new_tbl:
        tableName: final
        dbName: "${db}"
        owner: rec_user
        createTime: 1798229892
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_home/draft"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: draft, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          COLUMN_STATS_ACCURATE: "{\"COLUMN_STATS\":{\"id\":\"true\"}}"
          auto.purge: "false"
          numFiles: "1"
          numRows: "1"
          rawDataSize: "5"
          totalSize: "253"
          transient_lastDdlTime: "1798229892"
          trino_query_id: "20261225_201810_00002_qazxs"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.final"
    connection: c14
    args: {req: {dbName: "${db}", tblName: final, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.staging WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS id, VARCHAR 'a' AS p"
    connection: c15
    args: {req: {dbName: "${db}", tblName: staging, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.staging WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS id, VARCHAR 'a' AS p"
    connection: c16
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.staging WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS id, VARCHAR 'a' AS p"
    connection: c17
    args:
      tbl:
        tableName: staging
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_home/staging"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: staging, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: p, type: string}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_201815_00005_qazxs"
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
    operation: "CREATE TABLE rec_db.staging WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS id, VARCHAR 'a' AS p"
    connection: c18
    args: {req: {dbName: "${db}", tblName: staging, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.staging WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS id, VARCHAR 'a' AS p"
    connection: c19
    args: {request: {dbName: "${db}", tblName: staging, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.staging WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS id, VARCHAR 'a' AS p"
    connection: c20
    args:
      dbname: "${db}"
      tbl_name: staging
      new_tbl:
        tableName: staging
        dbName: "${db}"
        owner: rec_user
        createTime: 1798229896
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_home/staging"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: staging, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: p, type: string}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798229896"
          trino_query_id: "20261225_201815_00005_qazxs"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: add_partitions
    operation: "CREATE TABLE rec_db.staging WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS id, VARCHAR 'a' AS p"
    connection: c21
    args:
      new_parts:
        - values: [a]
          dbName: "${db}"
          tableName: staging
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}_home/staging/p=a"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: staging, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_201815_00005_qazxs"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "253"
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.staging WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS id, VARCHAR 'a' AS p"
    connection: c22
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: staging, partName: p=a}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: ALTER TABLE rec_db.staging RENAME TO rec_db.live
    connection: c23
    times: 2
    args: {req: {dbName: "${db}", tblName: staging, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: ALTER TABLE rec_db.staging RENAME TO rec_db.live
    connection: c24
    args: {req: {dbName: "${db}", tblName: live, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: ALTER TABLE rec_db.staging RENAME TO rec_db.live
    connection: c25
    args:
      dbname: "${db}"
      tbl_name: staging
      new_tbl:
        tableName: live
        dbName: "${db}"
        owner: rec_user
        createTime: 1798229896
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_home/staging"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: staging, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: p, type: string}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798229896"
          trino_query_id: "20261225_201815_00005_qazxs"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.staging WITH (partitioned_by = ARRAY['p']) AS SELECT 2 AS id, VARCHAR 'a' AS p"
    connection: c26
    args: {req: {dbName: "${db}", tblName: staging, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.staging WITH (partitioned_by = ARRAY['p']) AS SELECT 2 AS id, VARCHAR 'a' AS p"
    connection: c27
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.staging WITH (partitioned_by = ARRAY['p']) AS SELECT 2 AS id, VARCHAR 'a' AS p"
    connection: c28
    args:
      tbl:
        tableName: staging
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_home/staging"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: staging, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: p, type: string}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_201818_00007_qazxs"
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
    operation: "CREATE TABLE rec_db.staging WITH (partitioned_by = ARRAY['p']) AS SELECT 2 AS id, VARCHAR 'a' AS p"
    connection: c29
    args: {req: {dbName: "${db}", tblName: staging, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.staging WITH (partitioned_by = ARRAY['p']) AS SELECT 2 AS id, VARCHAR 'a' AS p"
    connection: c30
    args: {request: {dbName: "${db}", tblName: staging, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.staging WITH (partitioned_by = ARRAY['p']) AS SELECT 2 AS id, VARCHAR 'a' AS p"
    connection: c31
    args:
      dbname: "${db}"
      tbl_name: staging
      new_tbl:
        tableName: staging
        dbName: "${db}"
        owner: rec_user
        createTime: 1798229898
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_home/staging"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: staging, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: p, type: string}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798229898"
          trino_query_id: "20261225_201818_00007_qazxs"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: add_partitions
    operation: "CREATE TABLE rec_db.staging WITH (partitioned_by = ARRAY['p']) AS SELECT 2 AS id, VARCHAR 'a' AS p"
    connection: c32
    args:
      new_parts:
        - values: [a]
          dbName: "${db}"
          tableName: staging
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}_home/staging/p=a"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: staging, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_201818_00007_qazxs"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "253"
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.staging WITH (partitioned_by = ARRAY['p']) AS SELECT 2 AS id, VARCHAR 'a' AS p"
    connection: c33
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: staging, partName: p=a}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 2, highValue: 2, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.live"
    connection: c34
    args: {req: {dbName: "${db}", tblName: live, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names
    operation: "SELECT * FROM rec_db.live"
    connection: c35
    args: {db_name: "${db}", tbl_name: live, max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT * FROM rec_db.live"
    connection: c36
    args: {db_name: "${db}", tbl_name: live, names: [p=a]}
  - call: get_database
    operation: CREATE SCHEMA rec_db_other
    connection: c37
    args: {name: "${db}_other"}
  - call: create_database
    operation: CREATE SCHEMA rec_db_other
    connection: c38
    args:
      database:
        name: "${db}_other"
        parameters: {trino_query_id: "20261225_201819_00009_qazxs"}
        ownerName: rec_user
        ownerType: USER
  - call: get_table_req
    operation: CREATE TABLE rec_db.mover AS SELECT 3 AS id
    connection: c39
    args: {req: {dbName: "${db}", tblName: mover, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: CREATE TABLE rec_db.mover AS SELECT 3 AS id
    connection: c40
    args: {name: "${db}"}
  - call: create_table
    operation: CREATE TABLE rec_db.mover AS SELECT 3 AS id
    connection: c41
    args:
      tbl:
        tableName: mover
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_home/mover"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: mover, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_201819_00010_qazxs"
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
    operation: CREATE TABLE rec_db.mover AS SELECT 3 AS id
    connection: c42
    args: {req: {dbName: "${db}", tblName: mover, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: CREATE TABLE rec_db.mover AS SELECT 3 AS id
    connection: c43
    args: {request: {dbName: "${db}", tblName: mover, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: CREATE TABLE rec_db.mover AS SELECT 3 AS id
    connection: c44
    args:
      dbname: "${db}"
      tbl_name: mover
      new_tbl:
        tableName: mover
        dbName: "${db}"
        owner: rec_user
        createTime: 1798229900
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_home/mover"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: mover, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798229900"
          trino_query_id: "20261225_201819_00010_qazxs"
          trino_version: testversion
          numFiles: "1"
          numRows: "1"
          rawDataSize: "5"
          totalSize: "255"
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: update_table_column_statistics
    operation: CREATE TABLE rec_db.mover AS SELECT 3 AS id
    connection: c45
    args:
      stats_obj:
        statsDesc: {isTblLevel: true, dbName: "${db}", tableName: mover}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 3, highValue: 3, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: ALTER TABLE rec_db.mover RENAME TO rec_db_other.mover
    connection: c46
    times: 2
    args: {req: {dbName: "${db}", tblName: mover, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: ALTER TABLE rec_db.mover RENAME TO rec_db_other.mover
    connection: c47
    args: {req: {dbName: "${db}_other", tblName: mover, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: ALTER TABLE rec_db.mover RENAME TO rec_db_other.mover
    connection: c48
    args:
      dbname: "${db}"
      tbl_name: mover
      new_tbl:
        tableName: mover
        dbName: "${db}_other"
        owner: rec_user
        createTime: 1798229900
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_home/mover"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: mover, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          COLUMN_STATS_ACCURATE: "{\"COLUMN_STATS\":{\"id\":\"true\"}}"
          auto.purge: "false"
          numFiles: "1"
          numRows: "1"
          rawDataSize: "5"
          totalSize: "255"
          transient_lastDdlTime: "1798229900"
          trino_query_id: "20261225_201819_00010_qazxs"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c49
    args: {name: "${db}"}
  - call: get_table_meta
    operation: DROP SCHEMA rec_db CASCADE
    connection: c50
    args: {db_patterns: "${db}", tbl_patterns: "*", tbl_types: []}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c51
    times: 2
    args: {req: {dbName: "${db}", tblName: final, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c52
    times: 2
    args: {req: {dbName: "${db}", tblName: live, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c53
    times: 2
    args: {req: {dbName: "${db}", tblName: staging, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c54
    seq: 2
    args: {dbname: "${db}", name: final, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c55
    seq: 2
    args: {dbname: "${db}", name: staging, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c56
    seq: 2
    args: {dbname: "${db}", name: live, deleteData: true}
  - call: drop_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c57
    args: {name: "${db}", deleteData: true, cascade: false}
  - call: get_table_req
    operation: "SELECT * FROM rec_db_other.mover"
    connection: c58
    args: {req: {dbName: "${db}_other", tblName: mover, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: DROP SCHEMA rec_db_other CASCADE
    connection: c59
    args: {name: "${db}_other"}
  - call: get_table_meta
    operation: DROP SCHEMA rec_db_other CASCADE
    connection: c60
    args: {db_patterns: "${db}_other", tbl_patterns: "*", tbl_types: []}
  - call: get_table_req
    operation: DROP SCHEMA rec_db_other CASCADE
    connection: c61
    times: 2
    args: {req: {dbName: "${db}_other", tblName: mover, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP SCHEMA rec_db_other CASCADE
    connection: c62
    seq: 2
    args: {dbname: "${db}_other", name: mover, deleteData: true}
  - call: drop_database
    operation: DROP SCHEMA rec_db_other CASCADE
    connection: c63
    args: {name: "${db}_other", deleteData: true, cascade: false}

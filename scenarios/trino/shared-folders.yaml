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
        parameters: {trino_query_id: "20261231_022332_00000_9agb3"}
        ownerName: rec_user
        ownerType: USER
  - call: get_database
    operation: "CREATE SCHEMA rec_db_moved WITH (location = '$WAREHOUSE-outside/rec_db_moved')"
    connection: c3
    args: {name: "${db}_moved"}
  - call: create_database
    operation: "CREATE SCHEMA rec_db_moved WITH (location = '$WAREHOUSE-outside/rec_db_moved')"
    connection: c4
    args:
      database:
        name: "${db}_moved"
        locationUri: "${path1}"
        parameters: {trino_query_id: "20261231_022333_00001_9agb3"}
        ownerName: rec_user
        ownerType: USER
  - call: get_table_req
    operation: "CREATE TABLE rec_db.guest WITH (external_location = '$WAREHOUSE/rec_db_moved.db/guest') AS SELECT 1 AS id"
    connection: c5
    args: {req: {dbName: "${db}", tblName: guest, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: create_table
    operation: "CREATE TABLE rec_db.guest WITH (external_location = '$WAREHOUSE/rec_db_moved.db/guest') AS SELECT 1 AS id"
    connection: c6
    args:
      tbl:
        tableName: guest
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_moved.db/guest"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: guest, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          trino_version: testversion
          trino_query_id: "20261231_022333_00002_9agb3"
          transactional: "false"
          auto.purge: "false"
          numFiles: "-1"
          totalSize: "-1"
          EXTERNAL: "TRUE"
        tableType: EXTERNAL_TABLE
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
    operation: "CREATE TABLE rec_db.guest WITH (external_location = '$WAREHOUSE/rec_db_moved.db/guest') AS SELECT 1 AS id"
    connection: c7
    args: {req: {dbName: "${db}", tblName: guest, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.guest WITH (external_location = '$WAREHOUSE/rec_db_moved.db/guest') AS SELECT 1 AS id"
    connection: c8
    args: {request: {dbName: "${db}", tblName: guest, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.guest WITH (external_location = '$WAREHOUSE/rec_db_moved.db/guest') AS SELECT 1 AS id"
    connection: c9
    args:
      dbname: "${db}"
      tbl_name: guest
      new_tbl:
        tableName: guest
        dbName: "${db}"
        owner: rec_user
        createTime: 1798683815
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}_moved.db/guest"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: guest, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          EXTERNAL: "TRUE"
          auto.purge: "false"
          transient_lastDdlTime: "1798683815"
          trino_query_id: "20261231_022333_00002_9agb3"
          trino_version: testversion
          numFiles: "1"
          numRows: "1"
          rawDataSize: "5"
          totalSize: "253"
        tableType: EXTERNAL_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: update_table_column_statistics
    operation: "CREATE TABLE rec_db.guest WITH (external_location = '$WAREHOUSE/rec_db_moved.db/guest') AS SELECT 1 AS id"
    connection: c10
    args:
      stats_obj:
        statsDesc: {isTblLevel: true, dbName: "${db}", tableName: guest}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: get_database
    operation: DROP SCHEMA rec_db_moved
    connection: c11
    args: {name: "${db}_moved"}
  - call: get_table_meta
    operation: DROP SCHEMA rec_db_moved
    connection: c12
    args: {db_patterns: "${db}_moved", tbl_patterns: "*", tbl_types: []}
  - call: drop_database
    operation: DROP SCHEMA rec_db_moved
    connection: c13
    args: {name: "${db}_moved", deleteData: true, cascade: false}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.guest"
    connection: c14
    args: {req: {dbName: "${db}", tblName: guest, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c15
    args: {name: "${db}"}
  - call: get_table_meta
    operation: DROP SCHEMA rec_db CASCADE
    connection: c16
    args: {db_patterns: "${db}", tbl_patterns: "*", tbl_types: []}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c17
    times: 2
    args: {req: {dbName: "${db}", tblName: guest, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c18
    seq: 2
    args: {dbname: "${db}", name: guest, deleteData: true}
  - call: drop_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c19
    args: {name: "${db}", deleteData: true, cascade: false}

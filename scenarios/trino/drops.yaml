version: 1
client: trino
recorded: {by: Trino 476, against: Hive 3.1.3}
steps:
  - call: get_database
    operation: CREATE SCHEMA rec_db_drops
    args: {name: "${db}"}
  - call: create_database
    operation: CREATE SCHEMA rec_db_drops
    connection: c2
    args:
      database:
        name: "${db}"
        parameters: {trino_query_id: "20261225_195017_00164_d287z"}
        ownerName: rec_user
        ownerType: USER
  - call: get_table_req
    operation: CREATE TABLE rec_db_drops.old AS SELECT 1 AS id
    connection: c3
    args: {req: {dbName: "${db}", tblName: old, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: CREATE TABLE rec_db_drops.old AS SELECT 1 AS id
    connection: c4
    args: {name: "${db}"}
  - call: create_table
    operation: CREATE TABLE rec_db_drops.old AS SELECT 1 AS id
    connection: c5
    args:
      tbl:
        tableName: old
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/old"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: old, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195018_00165_d287z"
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
    operation: CREATE TABLE rec_db_drops.old AS SELECT 1 AS id
    connection: c6
    args: {req: {dbName: "${db}", tblName: old, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: CREATE TABLE rec_db_drops.old AS SELECT 1 AS id
    connection: c7
    args: {request: {dbName: "${db}", tblName: old, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: CREATE TABLE rec_db_drops.old AS SELECT 1 AS id
    connection: c8
    args:
      dbname: "${db}"
      tbl_name: old
      new_tbl:
        tableName: old
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228218
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/old"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: old, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228218"
          trino_query_id: "20261225_195018_00165_d287z"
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
    operation: CREATE TABLE rec_db_drops.old AS SELECT 1 AS id
    connection: c9
    args:
      stats_obj:
        statsDesc: {isTblLevel: true, dbName: "${db}", tableName: old}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: CREATE TABLE rec_db_drops.new AS SELECT 2 AS id
    connection: c10
    args: {req: {dbName: "${db}", tblName: new, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: CREATE TABLE rec_db_drops.new AS SELECT 2 AS id
    connection: c11
    args: {name: "${db}"}
  - call: create_table
    operation: CREATE TABLE rec_db_drops.new AS SELECT 2 AS id
    connection: c12
    args:
      tbl:
        tableName: new
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/new"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: new, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195018_00166_d287z"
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
    operation: CREATE TABLE rec_db_drops.new AS SELECT 2 AS id
    connection: c13
    args: {req: {dbName: "${db}", tblName: new, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: CREATE TABLE rec_db_drops.new AS SELECT 2 AS id
    connection: c14
    args: {request: {dbName: "${db}", tblName: new, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: CREATE TABLE rec_db_drops.new AS SELECT 2 AS id
    connection: c15
    args:
      dbname: "${db}"
      tbl_name: new
      new_tbl:
        tableName: new
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228218
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/new"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: new, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228218"
          trino_query_id: "20261225_195018_00166_d287z"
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
    operation: CREATE TABLE rec_db_drops.new AS SELECT 2 AS id
    connection: c16
    args:
      stats_obj:
        statsDesc: {isTblLevel: true, dbName: "${db}", tableName: new}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 2, highValue: 2, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: DROP TABLE rec_db_drops.old
    connection: c17
    times: 2
    args: {req: {dbName: "${db}", tblName: old, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP TABLE rec_db_drops.old
    connection: c18
    seq: 2
    args: {dbname: "${db}", name: old, deleteData: true}
  - call: get_table_req
    operation: ALTER TABLE rec_db_drops.new RENAME TO rec_db_drops.old
    connection: c19
    times: 2
    args: {req: {dbName: "${db}", tblName: new, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: ALTER TABLE rec_db_drops.new RENAME TO rec_db_drops.old
    connection: c20
    args: {req: {dbName: "${db}", tblName: old, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: ALTER TABLE rec_db_drops.new RENAME TO rec_db_drops.old
    connection: c21
    args:
      dbname: "${db}"
      tbl_name: new
      new_tbl:
        tableName: old
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228218
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/new"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: new, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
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
          transient_lastDdlTime: "1798228218"
          trino_query_id: "20261225_195018_00166_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "SELECT * FROM rec_db_drops.old"
    connection: c22
    args: {req: {dbName: "${db}", tblName: old, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: "CREATE TABLE rec_db_drops.guest WITH (external_location = '$WAREHOUSE/rec_db_drops.db/of_guest') AS SELECT 3 AS id"
    connection: c23
    args: {req: {dbName: "${db}", tblName: guest, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: create_table
    operation: "CREATE TABLE rec_db_drops.guest WITH (external_location = '$WAREHOUSE/rec_db_drops.db/of_guest') AS SELECT 3 AS id"
    connection: c24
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
          location: "${warehouse}/${db}.db/of_guest"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: guest, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195018_00170_d287z"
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
    operation: "CREATE TABLE rec_db_drops.guest WITH (external_location = '$WAREHOUSE/rec_db_drops.db/of_guest') AS SELECT 3 AS id"
    connection: c25
    args: {req: {dbName: "${db}", tblName: guest, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db_drops.guest WITH (external_location = '$WAREHOUSE/rec_db_drops.db/of_guest') AS SELECT 3 AS id"
    connection: c26
    args: {request: {dbName: "${db}", tblName: guest, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db_drops.guest WITH (external_location = '$WAREHOUSE/rec_db_drops.db/of_guest') AS SELECT 3 AS id"
    connection: c27
    args:
      dbname: "${db}"
      tbl_name: guest
      new_tbl:
        tableName: guest
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228219
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/of_guest"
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
          transient_lastDdlTime: "1798228219"
          trino_query_id: "20261225_195018_00170_d287z"
          trino_version: testversion
          numFiles: "1"
          numRows: "1"
          rawDataSize: "5"
          totalSize: "255"
        tableType: EXTERNAL_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: update_table_column_statistics
    operation: "CREATE TABLE rec_db_drops.guest WITH (external_location = '$WAREHOUSE/rec_db_drops.db/of_guest') AS SELECT 3 AS id"
    connection: c28
    args:
      stats_obj:
        statsDesc: {isTblLevel: true, dbName: "${db}", tableName: guest}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 3, highValue: 3, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: DROP TABLE rec_db_drops.guest
    connection: c29
    times: 2
    args: {req: {dbName: "${db}", tblName: guest, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP TABLE rec_db_drops.guest
    connection: c30
    seq: 2
    args: {dbname: "${db}", name: guest, deleteData: true}
  - call: get_table_req
    operation: ALTER TABLE rec_db_drops.old RENAME TO rec_db_drops.of_guest
    connection: c31
    times: 2
    args: {req: {dbName: "${db}", tblName: old, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: ALTER TABLE rec_db_drops.old RENAME TO rec_db_drops.of_guest
    connection: c32
    args: {req: {dbName: "${db}", tblName: of_guest, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: ALTER TABLE rec_db_drops.old RENAME TO rec_db_drops.of_guest
    connection: c33
    args:
      dbname: "${db}"
      tbl_name: old
      new_tbl:
        tableName: of_guest
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228218
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/old"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: new, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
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
          transient_lastDdlTime: "1798228218"
          trino_query_id: "20261225_195018_00166_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "CREATE TABLE rec_db_drops.purged WITH (external_location = '$WAREHOUSE/rec_db_drops.db/of_purged', extra_properties = MAP(ARRAY['external.table.purge'], ARRAY['true'])) AS SELECT 4 AS id"
    connection: c34
    args: {req: {dbName: "${db}", tblName: purged, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: create_table
    operation: "CREATE TABLE rec_db_drops.purged WITH (external_location = '$WAREHOUSE/rec_db_drops.db/of_purged', extra_properties = MAP(ARRAY['external.table.purge'], ARRAY['true'])) AS SELECT 4 AS id"
    connection: c35
    args:
      tbl:
        tableName: purged
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/of_purged"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: purged, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195019_00173_d287z"
          transactional: "false"
          auto.purge: "false"
          numFiles: "-1"
          totalSize: "-1"
          external.table.purge: "true"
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
    operation: "CREATE TABLE rec_db_drops.purged WITH (external_location = '$WAREHOUSE/rec_db_drops.db/of_purged', extra_properties = MAP(ARRAY['external.table.purge'], ARRAY['true'])) AS SELECT 4 AS id"
    connection: c36
    args: {req: {dbName: "${db}", tblName: purged, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db_drops.purged WITH (external_location = '$WAREHOUSE/rec_db_drops.db/of_purged', extra_properties = MAP(ARRAY['external.table.purge'], ARRAY['true'])) AS SELECT 4 AS id"
    connection: c37
    args: {request: {dbName: "${db}", tblName: purged, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db_drops.purged WITH (external_location = '$WAREHOUSE/rec_db_drops.db/of_purged', extra_properties = MAP(ARRAY['external.table.purge'], ARRAY['true'])) AS SELECT 4 AS id"
    connection: c38
    args:
      dbname: "${db}"
      tbl_name: purged
      new_tbl:
        tableName: purged
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228219
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/of_purged"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: purged, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          EXTERNAL: "TRUE"
          auto.purge: "false"
          external.table.purge: "true"
          transient_lastDdlTime: "1798228219"
          trino_query_id: "20261225_195019_00173_d287z"
          trino_version: testversion
          numFiles: "1"
          numRows: "1"
          rawDataSize: "5"
          totalSize: "255"
        tableType: EXTERNAL_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: update_table_column_statistics
    operation: "CREATE TABLE rec_db_drops.purged WITH (external_location = '$WAREHOUSE/rec_db_drops.db/of_purged', extra_properties = MAP(ARRAY['external.table.purge'], ARRAY['true'])) AS SELECT 4 AS id"
    connection: c39
    args:
      stats_obj:
        statsDesc: {isTblLevel: true, dbName: "${db}", tableName: purged}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 4, highValue: 4, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: DROP TABLE rec_db_drops.purged
    connection: c40
    times: 2
    args: {req: {dbName: "${db}", tblName: purged, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP TABLE rec_db_drops.purged
    connection: c41
    seq: 2
    args: {dbname: "${db}", name: purged, deleteData: true}
  - call: get_table_req
    operation: CREATE TABLE rec_db_drops.after_table (id integer)
    connection: c42
    args: {req: {dbName: "${db}", tblName: after_table, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: CREATE TABLE rec_db_drops.after_table (id integer)
    connection: c43
    args: {name: "${db}"}
  - call: create_table
    operation: CREATE TABLE rec_db_drops.after_table (id integer)
    connection: c44
    args:
      tbl:
        tableName: after_table
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/after_table"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: after_table, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195019_00175_d287z"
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
    operation: CREATE TABLE rec_db_drops.after_table (id integer)
    connection: c45
    args: {req: {dbName: "${db}", tblName: after_table, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: CREATE TABLE rec_db_drops.after_table (id integer)
    connection: c46
    args: {request: {dbName: "${db}", tblName: after_table, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: CREATE TABLE rec_db_drops.after_table (id integer)
    connection: c47
    args:
      dbname: "${db}"
      tbl_name: after_table
      new_tbl:
        tableName: after_table
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228219
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/after_table"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: after_table, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228219"
          trino_query_id: "20261225_195019_00175_d287z"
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
    operation: ALTER TABLE rec_db_drops.after_table RENAME TO rec_db_drops.of_purged
    connection: c48
    times: 2
    args: {req: {dbName: "${db}", tblName: after_table, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: ALTER TABLE rec_db_drops.after_table RENAME TO rec_db_drops.of_purged
    connection: c49
    args: {req: {dbName: "${db}", tblName: of_purged, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: ALTER TABLE rec_db_drops.after_table RENAME TO rec_db_drops.of_purged
    connection: c50
    args:
      dbname: "${db}"
      tbl_name: after_table
      new_tbl:
        tableName: of_purged
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228219
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/after_table"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: after_table, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          numFiles: "0"
          numRows: "0"
          rawDataSize: "0"
          totalSize: "0"
          transient_lastDdlTime: "1798228219"
          trino_query_id: "20261225_195019_00175_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "CREATE TABLE rec_db_drops.trimmed (id integer, p varchar) WITH (partitioned_by = ARRAY['p'], external_location = '$WAREHOUSE/rec_db_drops.db/trimmed', extra_properties = MAP(ARRAY['external.table.purge'], ARRAY['true']))"
    connection: c51
    args: {req: {dbName: "${db}", tblName: trimmed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: create_table
    operation: "CREATE TABLE rec_db_drops.trimmed (id integer, p varchar) WITH (partitioned_by = ARRAY['p'], external_location = '$WAREHOUSE/rec_db_drops.db/trimmed', extra_properties = MAP(ARRAY['external.table.purge'], ARRAY['true']))"
    connection: c52
    args:
      tbl:
        tableName: trimmed
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/trimmed"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: trimmed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: p, type: string}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195019_00177_d287z"
          transactional: "false"
          auto.purge: "false"
          numFiles: "-1"
          totalSize: "-1"
          external.table.purge: "true"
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
    operation: "CREATE TABLE rec_db_drops.trimmed (id integer, p varchar) WITH (partitioned_by = ARRAY['p'], external_location = '$WAREHOUSE/rec_db_drops.db/trimmed', extra_properties = MAP(ARRAY['external.table.purge'], ARRAY['true']))"
    connection: c53
    args: {req: {dbName: "${db}", tblName: trimmed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db_drops.trimmed (id integer, p varchar) WITH (partitioned_by = ARRAY['p'], external_location = '$WAREHOUSE/rec_db_drops.db/trimmed', extra_properties = MAP(ARRAY['external.table.purge'], ARRAY['true']))"
    connection: c54
    args: {request: {dbName: "${db}", tblName: trimmed, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db_drops.trimmed (id integer, p varchar) WITH (partitioned_by = ARRAY['p'], external_location = '$WAREHOUSE/rec_db_drops.db/trimmed', extra_properties = MAP(ARRAY['external.table.purge'], ARRAY['true']))"
    connection: c55
    args:
      dbname: "${db}"
      tbl_name: trimmed
      new_tbl:
        tableName: trimmed
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228219
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/trimmed"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: trimmed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: p, type: string}]
        parameters:
          EXTERNAL: "TRUE"
          auto.purge: "false"
          external.table.purge: "true"
          transient_lastDdlTime: "1798228219"
          trino_query_id: "20261225_195019_00177_d287z"
          trino_version: testversion
        tableType: EXTERNAL_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "CALL system.register_partition('rec_db_drops', 'trimmed', ARRAY['p'], ARRAY['a'], '$WAREHOUSE/rec_db_drops.db/of_guest')"
    connection: c56
    args: {req: {dbName: "${db}", tblName: trimmed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition
    operation: "CALL system.register_partition('rec_db_drops', 'trimmed', ARRAY['p'], ARRAY['a'], '$WAREHOUSE/rec_db_drops.db/of_guest')"
    connection: c57
    args: {db_name: "${db}", tbl_name: trimmed, part_vals: [a]}
  - call: add_partitions
    operation: "CALL system.register_partition('rec_db_drops', 'trimmed', ARRAY['p'], ARRAY['a'], '$WAREHOUSE/rec_db_drops.db/of_guest')"
    connection: c58
    args:
      new_parts:
        - values: [a]
          dbName: "${db}"
          tableName: trimmed
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/of_guest"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: trimmed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters: {trino_query_id: "20261225_195019_00178_d287z"}
  - call: get_table_req
    operation: "SELECT * FROM rec_db_drops.trimmed"
    connection: c59
    args: {req: {dbName: "${db}", tblName: trimmed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names
    operation: "SELECT * FROM rec_db_drops.trimmed"
    connection: c60
    args: {db_name: "${db}", tbl_name: trimmed, max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT * FROM rec_db_drops.trimmed"
    connection: c61
    args: {db_name: "${db}", tbl_name: trimmed, names: [p=a]}
  - call: get_table_req
    operation: "DELETE FROM rec_db_drops.trimmed WHERE p = 'a'"
    connection: c62
    args: {req: {dbName: "${db}", tblName: trimmed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "DELETE FROM rec_db_drops.trimmed WHERE p = 'a'"
    connection: c63
    args: {db_name: "${db}", tbl_name: trimmed, part_vals: [a], max_parts: -1}
  - call: get_partition
    operation: "DELETE FROM rec_db_drops.trimmed WHERE p = 'a'"
    connection: c64
    times: 2
    args: {db_name: "${db}", tbl_name: trimmed, part_vals: [a]}
  - call: drop_partition
    operation: "DELETE FROM rec_db_drops.trimmed WHERE p = 'a'"
    connection: c65
    seq: 2
    args: {db_name: "${db}", tbl_name: trimmed, part_vals: [a], deleteData: true}
  - call: get_table_req
    operation: CREATE TABLE rec_db_drops.after_partition (id integer)
    connection: c66
    args: {req: {dbName: "${db}", tblName: after_partition, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: CREATE TABLE rec_db_drops.after_partition (id integer)
    connection: c67
    args: {name: "${db}"}
  - call: create_table
    operation: CREATE TABLE rec_db_drops.after_partition (id integer)
    connection: c68
    args:
      tbl:
        tableName: after_partition
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/after_partition"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            name: after_partition
            serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde
            parameters: {}
          parameters: {}
        partitionKeys: []
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195020_00181_d287z"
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
    operation: CREATE TABLE rec_db_drops.after_partition (id integer)
    connection: c69
    args: {req: {dbName: "${db}", tblName: after_partition, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: CREATE TABLE rec_db_drops.after_partition (id integer)
    connection: c70
    args: {request: {dbName: "${db}", tblName: after_partition, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: CREATE TABLE rec_db_drops.after_partition (id integer)
    connection: c71
    args:
      dbname: "${db}"
      tbl_name: after_partition
      new_tbl:
        tableName: after_partition
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228220
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/after_partition"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            name: after_partition
            serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde
            parameters: {}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228220"
          trino_query_id: "20261225_195020_00181_d287z"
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
    operation: ALTER TABLE rec_db_drops.after_partition RENAME TO rec_db_drops.of_guest
    connection: c72
    times: 2
    args: {req: {dbName: "${db}", tblName: after_partition, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: ALTER TABLE rec_db_drops.after_partition RENAME TO rec_db_drops.of_guest
    connection: c73
    args: {req: {dbName: "${db}", tblName: of_guest, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: ALTER TABLE rec_db_drops.after_partition RENAME TO rec_db_drops.of_guest
    connection: c74
    args:
      dbname: "${db}"
      tbl_name: after_partition
      new_tbl:
        tableName: of_guest
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228220
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/after_partition"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            name: after_partition
            serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde
            parameters: {}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          numFiles: "0"
          numRows: "0"
          rawDataSize: "0"
          totalSize: "0"
          transient_lastDdlTime: "1798228220"
          trino_query_id: "20261225_195020_00181_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_database
    operation: DROP SCHEMA rec_db_drops CASCADE
    connection: c75
    args: {name: "${db}"}
  - call: get_table_meta
    operation: DROP SCHEMA rec_db_drops CASCADE
    connection: c76
    args: {db_patterns: "${db}", tbl_patterns: "*", tbl_types: []}
  - call: get_table_req
    operation: DROP SCHEMA rec_db_drops CASCADE
    connection: c77
    times: 2
    args: {req: {dbName: "${db}", tblName: old, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db_drops CASCADE
    connection: c78
    times: 2
    args: {req: {dbName: "${db}", tblName: after_table, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db_drops CASCADE
    connection: c79
    times: 2
    args: {req: {dbName: "${db}", tblName: trimmed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db_drops CASCADE
    connection: c80
    times: 2
    args: {req: {dbName: "${db}", tblName: after_partition, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP SCHEMA rec_db_drops CASCADE
    connection: c81
    seq: 2
    args: {dbname: "${db}", name: after_partition, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db_drops CASCADE
    connection: c82
    seq: 2
    args: {dbname: "${db}", name: old, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db_drops CASCADE
    connection: c83
    seq: 2
    args: {dbname: "${db}", name: trimmed, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db_drops CASCADE
    connection: c84
    seq: 2
    args: {dbname: "${db}", name: after_table, deleteData: true}
  - call: drop_database
    operation: DROP SCHEMA rec_db_drops CASCADE
    connection: c85
    args: {name: "${db}", deleteData: false, cascade: false}

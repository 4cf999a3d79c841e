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
        parameters: {trino_query_id: "20261225_194951_00081_d287z"}
        ownerName: rec_user
        ownerType: USER
  - call: get_table_req
    operation: "CREATE TABLE rec_db.written WITH (partitioned_by = ARRAY['month']) AS SELECT * FROM (VALUES (1, VARCHAR '06'), (2, '07'), (3, '10')) t (id, month)"
    connection: c3
    args: {req: {dbName: "${db}", tblName: written, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.written WITH (partitioned_by = ARRAY['month']) AS SELECT * FROM (VALUES (1, VARCHAR '06'), (2, '07'), (3, '10')) t (id, month)"
    connection: c4
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.written WITH (partitioned_by = ARRAY['month']) AS SELECT * FROM (VALUES (1, VARCHAR '06'), (2, '07'), (3, '10')) t (id, month)"
    connection: c5
    args:
      tbl:
        tableName: written
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/written"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: written, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: month, type: string}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_194951_00082_d287z"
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
    operation: "CREATE TABLE rec_db.written WITH (partitioned_by = ARRAY['month']) AS SELECT * FROM (VALUES (1, VARCHAR '06'), (2, '07'), (3, '10')) t (id, month)"
    connection: c6
    args: {req: {dbName: "${db}", tblName: written, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.written WITH (partitioned_by = ARRAY['month']) AS SELECT * FROM (VALUES (1, VARCHAR '06'), (2, '07'), (3, '10')) t (id, month)"
    connection: c7
    args: {request: {dbName: "${db}", tblName: written, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.written WITH (partitioned_by = ARRAY['month']) AS SELECT * FROM (VALUES (1, VARCHAR '06'), (2, '07'), (3, '10')) t (id, month)"
    connection: c8
    args:
      dbname: "${db}"
      tbl_name: written
      new_tbl:
        tableName: written
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228191
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/written"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: written, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: month, type: string}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228191"
          trino_query_id: "20261225_194951_00082_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: add_partitions
    operation: "CREATE TABLE rec_db.written WITH (partitioned_by = ARRAY['month']) AS SELECT * FROM (VALUES (1, VARCHAR '06'), (2, '07'), (3, '10')) t (id, month)"
    connection: c9
    args:
      new_parts:
        - values: ["06"]
          dbName: "${db}"
          tableName: written
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/written/month=06"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: written, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194951_00082_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: ["07"]
          dbName: "${db}"
          tableName: written
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/written/month=07"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: written, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194951_00082_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: ["10"]
          dbName: "${db}"
          tableName: written
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/written/month=10"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: written, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194951_00082_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.written WITH (partitioned_by = ARRAY['month']) AS SELECT * FROM (VALUES (1, VARCHAR '06'), (2, '07'), (3, '10')) t (id, month)"
    connection: c10
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: written, partName: month=06}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.written WITH (partitioned_by = ARRAY['month']) AS SELECT * FROM (VALUES (1, VARCHAR '06'), (2, '07'), (3, '10')) t (id, month)"
    connection: c11
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: written, partName: month=07}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 2, highValue: 2, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.written WITH (partitioned_by = ARRAY['month']) AS SELECT * FROM (VALUES (1, VARCHAR '06'), (2, '07'), (3, '10')) t (id, month)"
    connection: c12
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: written, partName: month=10}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 3, highValue: 3, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.written WHERE month = '07'"
    connection: c13
    args: {req: {dbName: "${db}", tblName: written, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.written WHERE month = '07'"
    connection: c14
    args: {db_name: "${db}", tbl_name: written, part_vals: ["07"], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.written WHERE month = '07'"
    connection: c15
    args: {db_name: "${db}", tbl_name: written, names: [month=07]}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.written WHERE month = '7'"
    connection: c16
    args: {req: {dbName: "${db}", tblName: written, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.written WHERE month = '7'"
    connection: c17
    args: {db_name: "${db}", tbl_name: written, part_vals: ["7"], max_parts: -1}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.months (id integer, month integer) WITH (partitioned_by = ARRAY['month'], external_location = '$WAREHOUSE/rec_db.db/written')"
    connection: c18
    args: {req: {dbName: "${db}", tblName: months, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: create_table
    operation: "CREATE TABLE rec_db.months (id integer, month integer) WITH (partitioned_by = ARRAY['month'], external_location = '$WAREHOUSE/rec_db.db/written')"
    connection: c19
    args:
      tbl:
        tableName: months
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/written"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: months, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: month, type: int}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_194952_00085_d287z"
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
    operation: "CREATE TABLE rec_db.months (id integer, month integer) WITH (partitioned_by = ARRAY['month'], external_location = '$WAREHOUSE/rec_db.db/written')"
    connection: c20
    args: {req: {dbName: "${db}", tblName: months, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.months (id integer, month integer) WITH (partitioned_by = ARRAY['month'], external_location = '$WAREHOUSE/rec_db.db/written')"
    connection: c21
    args: {request: {dbName: "${db}", tblName: months, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.months (id integer, month integer) WITH (partitioned_by = ARRAY['month'], external_location = '$WAREHOUSE/rec_db.db/written')"
    connection: c22
    args:
      dbname: "${db}"
      tbl_name: months
      new_tbl:
        tableName: months
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228192
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/written"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: months, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: month, type: int}]
        parameters:
          EXTERNAL: "TRUE"
          auto.purge: "false"
          transient_lastDdlTime: "1798228192"
          trino_query_id: "20261225_194952_00085_d287z"
          trino_version: testversion
        tableType: EXTERNAL_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "CALL system.sync_partition_metadata('rec_db', 'months', 'FULL')"
    connection: c23
    args: {req: {dbName: "${db}", tblName: months, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names
    operation: "CALL system.sync_partition_metadata('rec_db', 'months', 'FULL')"
    connection: c24
    args: {db_name: "${db}", tbl_name: months, max_parts: -1}
  - call: add_partitions
    operation: "CALL system.sync_partition_metadata('rec_db', 'months', 'FULL')"
    connection: c25
    args:
      new_parts:
        - values: ["06"]
          dbName: "${db}"
          tableName: months
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/written/month=06"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: months, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters: {trino_query_id: "20261225_194952_00086_d287z"}
        - values: ["07"]
          dbName: "${db}"
          tableName: months
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/written/month=07"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: months, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters: {trino_query_id: "20261225_194952_00086_d287z"}
        - values: ["10"]
          dbName: "${db}"
          tableName: months
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/written/month=10"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: months, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters: {trino_query_id: "20261225_194952_00086_d287z"}
  - call: get_table_req
    operation: SELECT id FROM rec_db.months WHERE month = 6
    connection: c26
    args: {req: {dbName: "${db}", tblName: months, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: SELECT id FROM rec_db.months WHERE month = 6
    connection: c27
    args: {db_name: "${db}", tbl_name: months, part_vals: [""], max_parts: -1}
  - call: get_partitions_by_names
    operation: SELECT id FROM rec_db.months WHERE month = 6
    connection: c28
    args: {db_name: "${db}", tbl_name: months, names: [month=06]}
  - call: get_table_req
    operation: SELECT id FROM rec_db.months WHERE month > 6
    connection: c29
    args: {req: {dbName: "${db}", tblName: months, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: SELECT id FROM rec_db.months WHERE month > 6
    connection: c30
    args: {db_name: "${db}", tbl_name: months, part_vals: [""], max_parts: -1}
  - call: get_partitions_by_names
    operation: SELECT id FROM rec_db.months WHERE month > 6
    connection: c31
    args: {db_name: "${db}", tbl_name: months, names: [month=07, month=10]}
  - call: get_table_req
    operation: "CALL system.unregister_partition('rec_db', 'months', ARRAY['month'], ARRAY['06'])"
    connection: c32
    args: {req: {dbName: "${db}", tblName: months, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition
    operation: "CALL system.unregister_partition('rec_db', 'months', ARRAY['month'], ARRAY['06'])"
    connection: c33
    times: 2
    args: {db_name: "${db}", tbl_name: months, part_vals: ["06"]}
  - call: drop_partition
    operation: "CALL system.unregister_partition('rec_db', 'months', ARRAY['month'], ARRAY['06'])"
    connection: c34
    seq: 2
    args: {db_name: "${db}", tbl_name: months, part_vals: ["06"], deleteData: false}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.\"months$partitions\""
    connection: c35
    args: {req: {dbName: "${db}", tblName: months, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names
    operation: "SELECT * FROM rec_db.\"months$partitions\""
    connection: c36
    args: {db_name: "${db}", tbl_name: months, max_parts: -1}
  - call: get_table_req
    operation: "SELECT count(*) FROM rec_db.written"
    connection: c37
    args: {req: {dbName: "${db}", tblName: written, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names
    operation: "SELECT count(*) FROM rec_db.written"
    connection: c38
    args: {db_name: "${db}", tbl_name: written, max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT count(*) FROM rec_db.written"
    connection: c39
    args: {db_name: "${db}", tbl_name: written, names: [month=06, month=07, month=10]}
  - call: get_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c40
    args: {name: "${db}"}
  - call: get_table_meta
    operation: DROP SCHEMA rec_db CASCADE
    connection: c41
    args: {db_patterns: "${db}", tbl_patterns: "*", tbl_types: []}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c42
    times: 2
    args: {req: {dbName: "${db}", tblName: written, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c43
    times: 2
    args: {req: {dbName: "${db}", tblName: months, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c44
    seq: 2
    args: {dbname: "${db}", name: months, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c45
    seq: 2
    args: {dbname: "${db}", name: written, deleteData: true}
  - call: drop_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c46
    args: {name: "${db}", deleteData: true, cascade: false}

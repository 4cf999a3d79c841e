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
        parameters: {trino_query_id: "20261225_194945_00052_d287z"}
        ownerName: rec_user
        ownerType: USER
  - call: get_table_req
    operation: "CREATE TABLE rec_db.missing WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, CAST(NULL AS varchar), 1), (2, '', 2), (3, 'null', NULL), (4, 'x', 0)) t (id, p, n)"
    connection: c3
    args: {req: {dbName: "${db}", tblName: missing, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.missing WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, CAST(NULL AS varchar), 1), (2, '', 2), (3, 'null', NULL), (4, 'x', 0)) t (id, p, n)"
    connection: c4
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.missing WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, CAST(NULL AS varchar), 1), (2, '', 2), (3, 'null', NULL), (4, 'x', 0)) t (id, p, n)"
    connection: c5
    args:
      tbl:
        tableName: missing
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/missing"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: missing, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: p, type: string}, {name: "n", type: int}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_194945_00053_d287z"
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
    operation: "CREATE TABLE rec_db.missing WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, CAST(NULL AS varchar), 1), (2, '', 2), (3, 'null', NULL), (4, 'x', 0)) t (id, p, n)"
    connection: c6
    args: {req: {dbName: "${db}", tblName: missing, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.missing WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, CAST(NULL AS varchar), 1), (2, '', 2), (3, 'null', NULL), (4, 'x', 0)) t (id, p, n)"
    connection: c7
    args: {request: {dbName: "${db}", tblName: missing, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.missing WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, CAST(NULL AS varchar), 1), (2, '', 2), (3, 'null', NULL), (4, 'x', 0)) t (id, p, n)"
    connection: c8
    args:
      dbname: "${db}"
      tbl_name: missing
      new_tbl:
        tableName: missing
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228185
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/missing"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: missing, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: p, type: string}, {name: "n", type: int}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228185"
          trino_query_id: "20261225_194945_00053_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: add_partitions
    operation: "CREATE TABLE rec_db.missing WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, CAST(NULL AS varchar), 1), (2, '', 2), (3, 'null', NULL), (4, 'x', 0)) t (id, p, n)"
    connection: c9
    args:
      new_parts:
        - values: [__HIVE_DEFAULT_PARTITION__, "1"]
          dbName: "${db}"
          tableName: missing
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/missing/p=__HIVE_DEFAULT_PARTITION__/n=1"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: missing, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194945_00053_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: ["null", __HIVE_DEFAULT_PARTITION__]
          dbName: "${db}"
          tableName: missing
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/missing/p=null/n=__HIVE_DEFAULT_PARTITION__"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: missing, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194945_00053_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: [__HIVE_DEFAULT_PARTITION__, "2"]
          dbName: "${db}"
          tableName: missing
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/missing/p=__HIVE_DEFAULT_PARTITION__/n=2"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: missing, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194945_00053_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: [x, "0"]
          dbName: "${db}"
          tableName: missing
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/missing/p=x/n=0"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: missing, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194945_00053_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.missing WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, CAST(NULL AS varchar), 1), (2, '', 2), (3, 'null', NULL), (4, 'x', 0)) t (id, p, n)"
    connection: c10
    args:
      stats_obj:
        statsDesc:
          isTblLevel: false
          dbName: "${db}"
          tableName: missing
          partName: p=null/n=__HIVE_DEFAULT_PARTITION__
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 3, highValue: 3, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.missing WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, CAST(NULL AS varchar), 1), (2, '', 2), (3, 'null', NULL), (4, 'x', 0)) t (id, p, n)"
    connection: c11
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: missing, partName: p=x/n=0}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 4, highValue: 4, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.missing WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, CAST(NULL AS varchar), 1), (2, '', 2), (3, 'null', NULL), (4, 'x', 0)) t (id, p, n)"
    connection: c12
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: missing, partName: p=__HIVE_DEFAULT_PARTITION__/n=1}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.\"missing$partitions\""
    connection: c13
    args: {req: {dbName: "${db}", tblName: missing, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names
    operation: "SELECT * FROM rec_db.\"missing$partitions\""
    connection: c14
    args: {db_name: "${db}", tbl_name: missing, max_parts: -1}
  - call: get_table_req
    operation: SELECT id FROM rec_db.missing WHERE p IS NULL
    connection: c15
    args: {req: {dbName: "${db}", tblName: missing, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: SELECT id FROM rec_db.missing WHERE p IS NULL
    connection: c16
    args: {db_name: "${db}", tbl_name: missing, part_vals: ["", ""], max_parts: -1}
  - call: get_partitions_by_names
    operation: SELECT id FROM rec_db.missing WHERE p IS NULL
    connection: c17
    args:
      db_name: "${db}"
      tbl_name: missing
      names: [p=__HIVE_DEFAULT_PARTITION__/n=1, p=__HIVE_DEFAULT_PARTITION__/n=2]
  - call: get_table_req
    operation: "SELECT id FROM rec_db.missing WHERE p = ''"
    connection: c18
    args: {req: {dbName: "${db}", tblName: missing, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.missing WHERE p = ''"
    connection: c19
    args: {db_name: "${db}", tbl_name: missing, part_vals: ["", ""], max_parts: -1}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.missing WHERE p = 'null' AND n IS NULL"
    connection: c20
    args: {req: {dbName: "${db}", tblName: missing, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.missing WHERE p = 'null' AND n IS NULL"
    connection: c21
    args: {db_name: "${db}", tbl_name: missing, part_vals: ["null", ""], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.missing WHERE p = 'null' AND n IS NULL"
    connection: c22
    args: {db_name: "${db}", tbl_name: missing, names: [p=null/n=__HIVE_DEFAULT_PARTITION__]}
  - call: get_table_req
    operation: DELETE FROM rec_db.missing WHERE p IS NULL
    connection: c23
    args: {req: {dbName: "${db}", tblName: missing, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: DELETE FROM rec_db.missing WHERE p IS NULL
    connection: c24
    args: {db_name: "${db}", tbl_name: missing, part_vals: ["", ""], max_parts: -1}
  - call: get_partition
    operation: DELETE FROM rec_db.missing WHERE p IS NULL
    connection: c25
    times: 2
    args: {db_name: "${db}", tbl_name: missing, part_vals: [__HIVE_DEFAULT_PARTITION__, "1"]}
  - call: get_partition
    operation: DELETE FROM rec_db.missing WHERE p IS NULL
    connection: c26
    times: 2
    args: {db_name: "${db}", tbl_name: missing, part_vals: [__HIVE_DEFAULT_PARTITION__, "2"]}
  - call: drop_partition
    operation: DELETE FROM rec_db.missing WHERE p IS NULL
    connection: c27
    seq: 2
    args: {db_name: "${db}", tbl_name: missing, part_vals: [__HIVE_DEFAULT_PARTITION__, "2"], deleteData: true}
  - call: drop_partition
    operation: DELETE FROM rec_db.missing WHERE p IS NULL
    connection: c28
    seq: 2
    args: {db_name: "${db}", tbl_name: missing, part_vals: [__HIVE_DEFAULT_PARTITION__, "1"], deleteData: true}
  - call: get_table_req
    operation: SELECT id FROM rec_db.missing
    connection: c29
    args: {req: {dbName: "${db}", tblName: missing, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names
    operation: SELECT id FROM rec_db.missing
    connection: c30
    args: {db_name: "${db}", tbl_name: missing, max_parts: -1}
  - call: get_partitions_by_names
    operation: SELECT id FROM rec_db.missing
    connection: c31
    args: {db_name: "${db}", tbl_name: missing, names: [p=null/n=__HIVE_DEFAULT_PARTITION__, p=x/n=0]}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.spaced COMMENT '' WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR ' '), (2, ' eu'), (3, 'eu'), (4, 'us ')) t (id, p)"
    connection: c32
    args: {req: {dbName: "${db}", tblName: spaced, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.spaced COMMENT '' WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR ' '), (2, ' eu'), (3, 'eu'), (4, 'us ')) t (id, p)"
    connection: c33
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.spaced COMMENT '' WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR ' '), (2, ' eu'), (3, 'eu'), (4, 'us ')) t (id, p)"
    connection: c34
    args:
      tbl:
        tableName: spaced
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/spaced"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: spaced, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: p, type: string}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_194946_00060_d287z"
          transactional: "false"
          auto.purge: "false"
          numFiles: "-1"
          totalSize: "-1"
          comment: ""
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
    operation: "CREATE TABLE rec_db.spaced COMMENT '' WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR ' '), (2, ' eu'), (3, 'eu'), (4, 'us ')) t (id, p)"
    connection: c35
    args: {req: {dbName: "${db}", tblName: spaced, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.spaced COMMENT '' WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR ' '), (2, ' eu'), (3, 'eu'), (4, 'us ')) t (id, p)"
    connection: c36
    args: {request: {dbName: "${db}", tblName: spaced, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.spaced COMMENT '' WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR ' '), (2, ' eu'), (3, 'eu'), (4, 'us ')) t (id, p)"
    connection: c37
    args:
      dbname: "${db}"
      tbl_name: spaced
      new_tbl:
        tableName: spaced
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228187
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/spaced"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: spaced, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: p, type: string}]
        parameters:
          auto.purge: "false"
          comment: ""
          transient_lastDdlTime: "1798228187"
          trino_query_id: "20261225_194946_00060_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: add_partitions
    operation: "CREATE TABLE rec_db.spaced COMMENT '' WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR ' '), (2, ' eu'), (3, 'eu'), (4, 'us ')) t (id, p)"
    connection: c38
    args:
      new_parts:
        - values: ["us "]
          dbName: "${db}"
          tableName: spaced
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/spaced/p=us "
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: spaced, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194946_00060_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: [eu]
          dbName: "${db}"
          tableName: spaced
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/spaced/p=eu"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: spaced, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194946_00060_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: [" "]
          dbName: "${db}"
          tableName: spaced
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/spaced/p= "
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: spaced, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194946_00060_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: [" eu"]
          dbName: "${db}"
          tableName: spaced
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/spaced/p= eu"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: spaced, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194946_00060_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.spaced COMMENT '' WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR ' '), (2, ' eu'), (3, 'eu'), (4, 'us ')) t (id, p)"
    connection: c39
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: spaced, partName: p=eu}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 3, highValue: 3, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.spaced COMMENT '' WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR ' '), (2, ' eu'), (3, 'eu'), (4, 'us ')) t (id, p)"
    connection: c40
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: spaced, partName: "p=us "}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 4, highValue: 4, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.spaced COMMENT '' WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR ' '), (2, ' eu'), (3, 'eu'), (4, 'us ')) t (id, p)"
    connection: c41
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: spaced, partName: p= eu}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 2, highValue: 2, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.spaced COMMENT '' WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR ' '), (2, ' eu'), (3, 'eu'), (4, 'us ')) t (id, p)"
    connection: c42
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: spaced, partName: "p= "}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.spaced WHERE p = ' eu'"
    connection: c43
    args: {req: {dbName: "${db}", tblName: spaced, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.spaced WHERE p = ' eu'"
    connection: c44
    args: {db_name: "${db}", tbl_name: spaced, part_vals: [" eu"], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.spaced WHERE p = ' eu'"
    connection: c45
    args: {db_name: "${db}", tbl_name: spaced, names: [p= eu]}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.spaced WHERE p = 'us '"
    connection: c46
    args: {req: {dbName: "${db}", tblName: spaced, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.spaced WHERE p = 'us '"
    connection: c47
    args: {db_name: "${db}", tbl_name: spaced, part_vals: ["us "], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.spaced WHERE p = 'us '"
    connection: c48
    args: {db_name: "${db}", tbl_name: spaced, names: ["p=us "]}
  - call: get_table_req
    operation: "DELETE FROM rec_db.spaced WHERE p = ' '"
    connection: c49
    args: {req: {dbName: "${db}", tblName: spaced, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "DELETE FROM rec_db.spaced WHERE p = ' '"
    connection: c50
    args: {db_name: "${db}", tbl_name: spaced, part_vals: [" "], max_parts: -1}
  - call: get_partition
    operation: "DELETE FROM rec_db.spaced WHERE p = ' '"
    connection: c51
    times: 2
    args: {db_name: "${db}", tbl_name: spaced, part_vals: [" "]}
  - call: drop_partition
    operation: "DELETE FROM rec_db.spaced WHERE p = ' '"
    connection: c52
    seq: 2
    args: {db_name: "${db}", tbl_name: spaced, part_vals: [" "], deleteData: true}
  - call: get_table_req
    operation: "SELECT id, length(p) FROM rec_db.spaced"
    connection: c53
    args: {req: {dbName: "${db}", tblName: spaced, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names
    operation: "SELECT id, length(p) FROM rec_db.spaced"
    connection: c54
    args: {db_name: "${db}", tbl_name: spaced, max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id, length(p) FROM rec_db.spaced"
    connection: c55
    args: {db_name: "${db}", tbl_name: spaced, names: [p= eu, p=eu, "p=us "]}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.tabbed (a varchar, b varchar, n integer) WITH (format = 'TEXTFILE', textfile_field_separator = U&'\\0009', null_format = '')"
    connection: c56
    args: {req: {dbName: "${db}", tblName: tabbed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.tabbed (a varchar, b varchar, n integer) WITH (format = 'TEXTFILE', textfile_field_separator = U&'\\0009', null_format = '')"
    connection: c57
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.tabbed (a varchar, b varchar, n integer) WITH (format = 'TEXTFILE', textfile_field_separator = U&'\\0009', null_format = '')"
    connection: c58
    args:
      tbl:
        tableName: tabbed
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: a, type: string}, {name: b, type: string}, {name: "n", type: int}]
          location: "${warehouse}/${db}.db/tabbed"
          inputFormat: org.apache.hadoop.mapred.TextInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            name: tabbed
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {}
          parameters: {}
        partitionKeys: []
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_194947_00065_d287z"
          transactional: "false"
          auto.purge: "false"
          serialization.null.format: ""
          field.delim: "\t"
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
    operation: "CREATE TABLE rec_db.tabbed (a varchar, b varchar, n integer) WITH (format = 'TEXTFILE', textfile_field_separator = U&'\\0009', null_format = '')"
    connection: c59
    args: {req: {dbName: "${db}", tblName: tabbed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.tabbed (a varchar, b varchar, n integer) WITH (format = 'TEXTFILE', textfile_field_separator = U&'\\0009', null_format = '')"
    connection: c60
    args: {request: {dbName: "${db}", tblName: tabbed, colNames: [a, b, "n"]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.tabbed (a varchar, b varchar, n integer) WITH (format = 'TEXTFILE', textfile_field_separator = U&'\\0009', null_format = '')"
    connection: c61
    args:
      dbname: "${db}"
      tbl_name: tabbed
      new_tbl:
        tableName: tabbed
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228187
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: a, type: string}, {name: b, type: string}, {name: "n", type: int}]
          location: "${warehouse}/${db}.db/tabbed"
          inputFormat: org.apache.hadoop.mapred.TextInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            name: tabbed
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          field.delim: "\t"
          serialization.null.format: ""
          transient_lastDdlTime: "1798228187"
          trino_query_id: "20261225_194947_00065_d287z"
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
    operation: "INSERT INTO rec_db.tabbed VALUES ('a b', '', NULL)"
    connection: c62
    times: 2
    args: {req: {dbName: "${db}", tblName: tabbed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "INSERT INTO rec_db.tabbed VALUES ('a b', '', NULL)"
    connection: c63
    times: 2
    args: {request: {dbName: "${db}", tblName: tabbed, colNames: [a, b, "n"]}}
  - call: alter_table_with_environment_context
    operation: "INSERT INTO rec_db.tabbed VALUES ('a b', '', NULL)"
    connection: c64
    args:
      dbname: "${db}"
      tbl_name: tabbed
      new_tbl:
        tableName: tabbed
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228187
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: a, type: string}, {name: b, type: string}, {name: "n", type: int}]
          location: "${warehouse}/${db}.db/tabbed"
          inputFormat: org.apache.hadoop.mapred.TextInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            name: tabbed
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          field.delim: "\t"
          serialization.null.format: ""
          transient_lastDdlTime: "1798228187"
          trino_query_id: "20261225_194947_00065_d287z"
          trino_version: testversion
          numFiles: "1"
          numRows: "1"
          rawDataSize: "18"
          totalSize: "26"
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: update_table_column_statistics
    operation: "INSERT INTO rec_db.tabbed VALUES ('a b', '', NULL)"
    connection: c65
    args:
      stats_obj:
        statsDesc: {isTblLevel: true, dbName: "${db}", tableName: tabbed}
        statsObj:
          - colName: a
            colType: string
            statsData: {stringStats: {maxColLen: 3, avgColLen: 3.0, numNulls: 0, numDVs: 1}}
          - colName: b
            colType: string
            statsData: {stringStats: {maxColLen: 0, avgColLen: 0.0, numNulls: 0, numDVs: 1}}
          - {colName: "n", colType: int, statsData: {longStats: {numNulls: 1, numDVs: 1}}}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.tabbed"
    connection: c66
    args: {req: {dbName: "${db}", tblName: tabbed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: SHOW STATS FOR rec_db.tabbed
    connection: c67
    args: {req: {dbName: "${db}", tblName: tabbed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: SHOW STATS FOR rec_db.tabbed
    connection: c68
    args: {request: {dbName: "${db}", tblName: tabbed, colNames: [a, b, "n"]}}
  - call: get_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c69
    args: {name: "${db}"}
  - call: get_table_meta
    operation: DROP SCHEMA rec_db CASCADE
    connection: c70
    args: {db_patterns: "${db}", tbl_patterns: "*", tbl_types: []}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c71
    times: 2
    args: {req: {dbName: "${db}", tblName: missing, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c72
    times: 2
    args: {req: {dbName: "${db}", tblName: spaced, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c73
    times: 2
    args: {req: {dbName: "${db}", tblName: tabbed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c74
    seq: 2
    args: {dbname: "${db}", name: tabbed, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c75
    seq: 2
    args: {dbname: "${db}", name: missing, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c76
    seq: 2
    args: {dbname: "${db}", name: spaced, deleteData: true}
  - call: drop_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c77
    args: {name: "${db}", deleteData: true, cascade: false}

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
        parameters: {trino_query_id: "20261225_194938_00018_d287z"}
        ownerName: rec_user
        ownerType: USER
  - call: get_table_req
    operation: "CREATE TABLE rec_db.paths WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'a/b'), (2, 'a%2Fb'), (3, 'k=v'), (4, 'a b'), (5, 'a+b'), (6, '#1'), (7, '08:30')) t (id, p)"
    connection: c3
    args: {req: {dbName: "${db}", tblName: paths, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.paths WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'a/b'), (2, 'a%2Fb'), (3, 'k=v'), (4, 'a b'), (5, 'a+b'), (6, '#1'), (7, '08:30')) t (id, p)"
    connection: c4
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.paths WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'a/b'), (2, 'a%2Fb'), (3, 'k=v'), (4, 'a b'), (5, 'a+b'), (6, '#1'), (7, '08:30')) t (id, p)"
    connection: c5
    args:
      tbl:
        tableName: paths
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/paths"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: paths, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: p, type: string}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_194938_00019_d287z"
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
    operation: "CREATE TABLE rec_db.paths WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'a/b'), (2, 'a%2Fb'), (3, 'k=v'), (4, 'a b'), (5, 'a+b'), (6, '#1'), (7, '08:30')) t (id, p)"
    connection: c6
    args: {req: {dbName: "${db}", tblName: paths, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.paths WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'a/b'), (2, 'a%2Fb'), (3, 'k=v'), (4, 'a b'), (5, 'a+b'), (6, '#1'), (7, '08:30')) t (id, p)"
    connection: c7
    args: {request: {dbName: "${db}", tblName: paths, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.paths WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'a/b'), (2, 'a%2Fb'), (3, 'k=v'), (4, 'a b'), (5, 'a+b'), (6, '#1'), (7, '08:30')) t (id, p)"
    connection: c8
    args:
      dbname: "${db}"
      tbl_name: paths
      new_tbl:
        tableName: paths
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228179
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/paths"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: paths, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: p, type: string}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228179"
          trino_query_id: "20261225_194938_00019_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: add_partitions
    operation: "CREATE TABLE rec_db.paths WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'a/b'), (2, 'a%2Fb'), (3, 'k=v'), (4, 'a b'), (5, 'a+b'), (6, '#1'), (7, '08:30')) t (id, p)"
    connection: c9
    args:
      new_parts:
        - values: ["08:30"]
          dbName: "${db}"
          tableName: paths
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/paths/p=08%3A30"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: paths, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194938_00019_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: ["a%2Fb"]
          dbName: "${db}"
          tableName: paths
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/paths/p=a%252Fb"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: paths, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194938_00019_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: [k=v]
          dbName: "${db}"
          tableName: paths
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/paths/p=k%3Dv"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: paths, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194938_00019_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: [a/b]
          dbName: "${db}"
          tableName: paths
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/paths/p=a%2Fb"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: paths, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194938_00019_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: [a b]
          dbName: "${db}"
          tableName: paths
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/paths/p=a b"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: paths, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194938_00019_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: ["a+b"]
          dbName: "${db}"
          tableName: paths
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/paths/p=a+b"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: paths, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194938_00019_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: ["#1"]
          dbName: "${db}"
          tableName: paths
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/paths/p=%231"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: paths, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194938_00019_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.paths WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'a/b'), (2, 'a%2Fb'), (3, 'k=v'), (4, 'a b'), (5, 'a+b'), (6, '#1'), (7, '08:30')) t (id, p)"
    connection: c10
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: paths, partName: "p=k%3Dv"}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 3, highValue: 3, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.paths WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'a/b'), (2, 'a%2Fb'), (3, 'k=v'), (4, 'a b'), (5, 'a+b'), (6, '#1'), (7, '08:30')) t (id, p)"
    connection: c11
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: paths, partName: "p=%231"}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 6, highValue: 6, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.paths WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'a/b'), (2, 'a%2Fb'), (3, 'k=v'), (4, 'a b'), (5, 'a+b'), (6, '#1'), (7, '08:30')) t (id, p)"
    connection: c12
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: paths, partName: p=a b}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 4, highValue: 4, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.paths WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'a/b'), (2, 'a%2Fb'), (3, 'k=v'), (4, 'a b'), (5, 'a+b'), (6, '#1'), (7, '08:30')) t (id, p)"
    connection: c13
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: paths, partName: "p=a%2Fb"}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.paths WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'a/b'), (2, 'a%2Fb'), (3, 'k=v'), (4, 'a b'), (5, 'a+b'), (6, '#1'), (7, '08:30')) t (id, p)"
    connection: c14
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: paths, partName: "p=08%3A30"}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 7, highValue: 7, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.paths WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'a/b'), (2, 'a%2Fb'), (3, 'k=v'), (4, 'a b'), (5, 'a+b'), (6, '#1'), (7, '08:30')) t (id, p)"
    connection: c15
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: paths, partName: "p=a%252Fb"}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 2, highValue: 2, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.paths WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'a/b'), (2, 'a%2Fb'), (3, 'k=v'), (4, 'a b'), (5, 'a+b'), (6, '#1'), (7, '08:30')) t (id, p)"
    connection: c16
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: paths, partName: "p=a+b"}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 5, highValue: 5, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.\"paths$partitions\""
    connection: c17
    args: {req: {dbName: "${db}", tblName: paths, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names
    operation: "SELECT * FROM rec_db.\"paths$partitions\""
    connection: c18
    args: {db_name: "${db}", tbl_name: paths, max_parts: -1}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.paths WHERE p = 'a/b'"
    connection: c19
    args: {req: {dbName: "${db}", tblName: paths, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.paths WHERE p = 'a/b'"
    connection: c20
    args: {db_name: "${db}", tbl_name: paths, part_vals: [a/b], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.paths WHERE p = 'a/b'"
    connection: c21
    args: {db_name: "${db}", tbl_name: paths, names: ["p=a%2Fb"]}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.paths WHERE p = 'a%2Fb'"
    connection: c22
    args: {req: {dbName: "${db}", tblName: paths, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.paths WHERE p = 'a%2Fb'"
    connection: c23
    args: {db_name: "${db}", tbl_name: paths, part_vals: ["a%2Fb"], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.paths WHERE p = 'a%2Fb'"
    connection: c24
    args: {db_name: "${db}", tbl_name: paths, names: ["p=a%252Fb"]}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.paths WHERE p = 'a+b'"
    connection: c25
    args: {req: {dbName: "${db}", tblName: paths, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.paths WHERE p = 'a+b'"
    connection: c26
    args: {db_name: "${db}", tbl_name: paths, part_vals: ["a+b"], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.paths WHERE p = 'a+b'"
    connection: c27
    args: {db_name: "${db}", tbl_name: paths, names: ["p=a+b"]}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.paths WHERE p IN ('a b', '#1', '08:30')"
    connection: c28
    args: {req: {dbName: "${db}", tblName: paths, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.paths WHERE p IN ('a b', '#1', '08:30')"
    connection: c29
    args: {db_name: "${db}", tbl_name: paths, part_vals: [""], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.paths WHERE p IN ('a b', '#1', '08:30')"
    connection: c30
    args: {db_name: "${db}", tbl_name: paths, names: ["p=08%3A30", p=a b, "p=%231"]}
  - call: get_table_req
    operation: "DELETE FROM rec_db.paths WHERE p = 'k=v'"
    connection: c31
    args: {req: {dbName: "${db}", tblName: paths, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "DELETE FROM rec_db.paths WHERE p = 'k=v'"
    connection: c32
    args: {db_name: "${db}", tbl_name: paths, part_vals: [k=v], max_parts: -1}
  - call: get_partition
    operation: "DELETE FROM rec_db.paths WHERE p = 'k=v'"
    connection: c33
    times: 2
    args: {db_name: "${db}", tbl_name: paths, part_vals: [k=v]}
  - call: drop_partition
    operation: "DELETE FROM rec_db.paths WHERE p = 'k=v'"
    connection: c34
    seq: 2
    args: {db_name: "${db}", tbl_name: paths, part_vals: [k=v], deleteData: true}
  - call: get_table_req
    operation: "SELECT count(*) FROM rec_db.paths"
    connection: c35
    args: {req: {dbName: "${db}", tblName: paths, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names
    operation: "SELECT count(*) FROM rec_db.paths"
    connection: c36
    args: {db_name: "${db}", tbl_name: paths, max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT count(*) FROM rec_db.paths"
    connection: c37
    args: {db_name: "${db}", tbl_name: paths, names: ["p=%231", "p=08%3A30", p=a b, "p=a%252Fb", "p=a%2Fb", "p=a+b"]}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.quotes WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'O''Hare'), (2, '12\" vinyl'), (3, '(none)'), (4, 'CORP\\ann')) t (id, p)"
    connection: c38
    args: {req: {dbName: "${db}", tblName: quotes, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.quotes WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'O''Hare'), (2, '12\" vinyl'), (3, '(none)'), (4, 'CORP\\ann')) t (id, p)"
    connection: c39
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.quotes WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'O''Hare'), (2, '12\" vinyl'), (3, '(none)'), (4, 'CORP\\ann')) t (id, p)"
    connection: c40
    args:
      tbl:
        tableName: quotes
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/quotes"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: quotes, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: p, type: string}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_194940_00027_d287z"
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
    operation: "CREATE TABLE rec_db.quotes WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'O''Hare'), (2, '12\" vinyl'), (3, '(none)'), (4, 'CORP\\ann')) t (id, p)"
    connection: c41
    args: {req: {dbName: "${db}", tblName: quotes, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.quotes WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'O''Hare'), (2, '12\" vinyl'), (3, '(none)'), (4, 'CORP\\ann')) t (id, p)"
    connection: c42
    args: {request: {dbName: "${db}", tblName: quotes, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.quotes WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'O''Hare'), (2, '12\" vinyl'), (3, '(none)'), (4, 'CORP\\ann')) t (id, p)"
    connection: c43
    args:
      dbname: "${db}"
      tbl_name: quotes
      new_tbl:
        tableName: quotes
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228181
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/quotes"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: quotes, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: p, type: string}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228181"
          trino_query_id: "20261225_194940_00027_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: add_partitions
    operation: "CREATE TABLE rec_db.quotes WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'O''Hare'), (2, '12\" vinyl'), (3, '(none)'), (4, 'CORP\\ann')) t (id, p)"
    connection: c44
    args:
      new_parts:
        - values: ["O'Hare"]
          dbName: "${db}"
          tableName: quotes
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/quotes/p=O%27Hare"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: quotes, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194940_00027_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: ["CORP\\ann"]
          dbName: "${db}"
          tableName: quotes
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/quotes/p=CORP%5Cann"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: quotes, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194940_00027_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: ["(none)"]
          dbName: "${db}"
          tableName: quotes
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/quotes/p=(none)"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: quotes, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194940_00027_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: ["12\" vinyl"]
          dbName: "${db}"
          tableName: quotes
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/quotes/p=12%22 vinyl"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: quotes, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194940_00027_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.quotes WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'O''Hare'), (2, '12\" vinyl'), (3, '(none)'), (4, 'CORP\\ann')) t (id, p)"
    connection: c45
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: quotes, partName: "p=12%22 vinyl"}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 2, highValue: 2, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.quotes WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'O''Hare'), (2, '12\" vinyl'), (3, '(none)'), (4, 'CORP\\ann')) t (id, p)"
    connection: c46
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: quotes, partName: "p=O%27Hare"}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.quotes WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'O''Hare'), (2, '12\" vinyl'), (3, '(none)'), (4, 'CORP\\ann')) t (id, p)"
    connection: c47
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: quotes, partName: p=(none)}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 3, highValue: 3, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.quotes WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'O''Hare'), (2, '12\" vinyl'), (3, '(none)'), (4, 'CORP\\ann')) t (id, p)"
    connection: c48
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: quotes, partName: "p=CORP%5Cann"}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 4, highValue: 4, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.quotes WHERE p = 'O''Hare'"
    connection: c49
    args: {req: {dbName: "${db}", tblName: quotes, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.quotes WHERE p = 'O''Hare'"
    connection: c50
    args: {db_name: "${db}", tbl_name: quotes, part_vals: ["O'Hare"], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.quotes WHERE p = 'O''Hare'"
    connection: c51
    args: {db_name: "${db}", tbl_name: quotes, names: ["p=O%27Hare"]}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.quotes WHERE p = '12\" vinyl'"
    connection: c52
    args: {req: {dbName: "${db}", tblName: quotes, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.quotes WHERE p = '12\" vinyl'"
    connection: c53
    args: {db_name: "${db}", tbl_name: quotes, part_vals: ["12\" vinyl"], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.quotes WHERE p = '12\" vinyl'"
    connection: c54
    args: {db_name: "${db}", tbl_name: quotes, names: ["p=12%22 vinyl"]}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.quotes WHERE p = '(none)'"
    connection: c55
    args: {req: {dbName: "${db}", tblName: quotes, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.quotes WHERE p = '(none)'"
    connection: c56
    args: {db_name: "${db}", tbl_name: quotes, part_vals: ["(none)"], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.quotes WHERE p = '(none)'"
    connection: c57
    args: {db_name: "${db}", tbl_name: quotes, names: [p=(none)]}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.quotes WHERE p = 'CORP\\ann'"
    connection: c58
    args: {req: {dbName: "${db}", tblName: quotes, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.quotes WHERE p = 'CORP\\ann'"
    connection: c59
    args: {db_name: "${db}", tbl_name: quotes, part_vals: ["CORP\\ann"], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.quotes WHERE p = 'CORP\\ann'"
    connection: c60
    args: {db_name: "${db}", tbl_name: quotes, names: ["p=CORP%5Cann"]}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.twins WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'emea'), (2, 'EMEA'), (3, 'Emea')) t (id, p)"
    connection: c61
    args: {req: {dbName: "${db}", tblName: twins, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.twins WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'emea'), (2, 'EMEA'), (3, 'Emea')) t (id, p)"
    connection: c62
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.twins WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'emea'), (2, 'EMEA'), (3, 'Emea')) t (id, p)"
    connection: c63
    args:
      tbl:
        tableName: twins
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/twins"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: twins, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: p, type: string}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_194941_00032_d287z"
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
    operation: "CREATE TABLE rec_db.twins WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'emea'), (2, 'EMEA'), (3, 'Emea')) t (id, p)"
    connection: c64
    args: {req: {dbName: "${db}", tblName: twins, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.twins WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'emea'), (2, 'EMEA'), (3, 'Emea')) t (id, p)"
    connection: c65
    args: {request: {dbName: "${db}", tblName: twins, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.twins WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'emea'), (2, 'EMEA'), (3, 'Emea')) t (id, p)"
    connection: c66
    args:
      dbname: "${db}"
      tbl_name: twins
      new_tbl:
        tableName: twins
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228182
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/twins"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: twins, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: p, type: string}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228182"
          trino_query_id: "20261225_194941_00032_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: add_partitions
    operation: "CREATE TABLE rec_db.twins WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'emea'), (2, 'EMEA'), (3, 'Emea')) t (id, p)"
    connection: c67
    args:
      new_parts:
        - values: [Emea]
          dbName: "${db}"
          tableName: twins
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/twins/p=Emea"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: twins, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194941_00032_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: [EMEA]
          dbName: "${db}"
          tableName: twins
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/twins/p=EMEA"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: twins, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194941_00032_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: [emea]
          dbName: "${db}"
          tableName: twins
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/twins/p=emea"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: twins, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194941_00032_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.twins WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'emea'), (2, 'EMEA'), (3, 'Emea')) t (id, p)"
    connection: c68
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: twins, partName: p=Emea}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 3, highValue: 3, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.twins WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'emea'), (2, 'EMEA'), (3, 'Emea')) t (id, p)"
    connection: c69
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: twins, partName: p=EMEA}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 2, highValue: 2, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.twins WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES (1, VARCHAR 'emea'), (2, 'EMEA'), (3, 'Emea')) t (id, p)"
    connection: c70
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: twins, partName: p=emea}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.twins WHERE p = 'EMEA'"
    connection: c71
    args: {req: {dbName: "${db}", tblName: twins, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.twins WHERE p = 'EMEA'"
    connection: c72
    args: {db_name: "${db}", tbl_name: twins, part_vals: [EMEA], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.twins WHERE p = 'EMEA'"
    connection: c73
    args: {db_name: "${db}", tbl_name: twins, names: [p=EMEA]}
  - call: get_table_req
    operation: "DELETE FROM rec_db.twins WHERE p = 'Emea'"
    connection: c74
    args: {req: {dbName: "${db}", tblName: twins, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "DELETE FROM rec_db.twins WHERE p = 'Emea'"
    connection: c75
    args: {db_name: "${db}", tbl_name: twins, part_vals: [Emea], max_parts: -1}
  - call: get_partition
    operation: "DELETE FROM rec_db.twins WHERE p = 'Emea'"
    connection: c76
    times: 2
    args: {db_name: "${db}", tbl_name: twins, part_vals: [Emea]}
  - call: drop_partition
    operation: "DELETE FROM rec_db.twins WHERE p = 'Emea'"
    connection: c77
    seq: 2
    args: {db_name: "${db}", tbl_name: twins, part_vals: [Emea], deleteData: true}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.twins"
    connection: c78
    args: {req: {dbName: "${db}", tblName: twins, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names
    operation: "SELECT * FROM rec_db.twins"
    connection: c79
    args: {db_name: "${db}", tbl_name: twins, max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT * FROM rec_db.twins"
    connection: c80
    args: {db_name: "${db}", tbl_name: twins, names: [p=EMEA, p=emea]}
  - call: get_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c81
    args: {name: "${db}"}
  - call: get_table_meta
    operation: DROP SCHEMA rec_db CASCADE
    connection: c82
    args: {db_patterns: "${db}", tbl_patterns: "*", tbl_types: []}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c83
    times: 2
    args: {req: {dbName: "${db}", tblName: paths, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c84
    times: 2
    args: {req: {dbName: "${db}", tblName: quotes, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c85
    times: 2
    args: {req: {dbName: "${db}", tblName: twins, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c86
    seq: 2
    args: {dbname: "${db}", name: twins, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c87
    seq: 2
    args: {dbname: "${db}", name: paths, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c88
    seq: 2
    args: {dbname: "${db}", name: quotes, deleteData: true}
  - call: drop_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c89
    args: {name: "${db}", deleteData: true, cascade: false}

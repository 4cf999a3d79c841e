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
        parameters: {trino_query_id: "20261225_194924_00000_d287z"}
        ownerName: rec_user
        ownerType: USER
  - call: get_table_req
    operation: "CREATE TABLE rec_db.deleted WITH (partitioned_by = ARRAY['region']) AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region)"
    connection: c3
    args: {req: {dbName: "${db}", tblName: deleted, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.deleted WITH (partitioned_by = ARRAY['region']) AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region)"
    connection: c4
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.deleted WITH (partitioned_by = ARRAY['region']) AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region)"
    connection: c5
    args:
      tbl:
        tableName: deleted
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/deleted"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: deleted, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: region, type: string}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_194925_00001_d287z"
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
    operation: "CREATE TABLE rec_db.deleted WITH (partitioned_by = ARRAY['region']) AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region)"
    connection: c6
    args: {req: {dbName: "${db}", tblName: deleted, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.deleted WITH (partitioned_by = ARRAY['region']) AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region)"
    connection: c7
    args: {request: {dbName: "${db}", tblName: deleted, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.deleted WITH (partitioned_by = ARRAY['region']) AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region)"
    connection: c8
    args:
      dbname: "${db}"
      tbl_name: deleted
      new_tbl:
        tableName: deleted
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228169
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/deleted"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: deleted, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: region, type: string}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228169"
          trino_query_id: "20261225_194925_00001_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: add_partitions
    operation: "CREATE TABLE rec_db.deleted WITH (partitioned_by = ARRAY['region']) AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region)"
    connection: c9
    args:
      new_parts:
        - values: [us-east]
          dbName: "${db}"
          tableName: deleted
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/deleted/region=us-east"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: deleted, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194925_00001_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "252"
        - values: [us_east]
          dbName: "${db}"
          tableName: deleted
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/deleted/region=us_east"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: deleted, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194925_00001_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "252"
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.deleted WITH (partitioned_by = ARRAY['region']) AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region)"
    connection: c10
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: deleted, partName: region=us-east}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 2, highValue: 2, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.deleted WITH (partitioned_by = ARRAY['region']) AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region)"
    connection: c11
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: deleted, partName: region=us_east}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: "DELETE FROM rec_db.deleted WHERE region = 'us_east'"
    connection: c12
    args: {req: {dbName: "${db}", tblName: deleted, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "DELETE FROM rec_db.deleted WHERE region = 'us_east'"
    connection: c13
    args: {db_name: "${db}", tbl_name: deleted, part_vals: [us_east], max_parts: -1}
  - call: get_partition
    operation: "DELETE FROM rec_db.deleted WHERE region = 'us_east'"
    connection: c14
    times: 2
    args: {db_name: "${db}", tbl_name: deleted, part_vals: [us_east]}
  - call: drop_partition
    operation: "DELETE FROM rec_db.deleted WHERE region = 'us_east'"
    connection: c15
    seq: 2
    args: {db_name: "${db}", tbl_name: deleted, part_vals: [us_east], deleteData: true}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.deleted"
    connection: c16
    args: {req: {dbName: "${db}", tblName: deleted, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names
    operation: "SELECT * FROM rec_db.deleted"
    connection: c17
    args: {db_name: "${db}", tbl_name: deleted, max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT * FROM rec_db.deleted"
    connection: c18
    args: {db_name: "${db}", tbl_name: deleted, names: [region=us-east]}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.overwritten WITH (partitioned_by = ARRAY['region']) AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region)"
    connection: c19
    args: {req: {dbName: "${db}", tblName: overwritten, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.overwritten WITH (partitioned_by = ARRAY['region']) AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region)"
    connection: c20
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.overwritten WITH (partitioned_by = ARRAY['region']) AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region)"
    connection: c21
    args:
      tbl:
        tableName: overwritten
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/overwritten"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: overwritten, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: region, type: string}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_194932_00004_d287z"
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
    operation: "CREATE TABLE rec_db.overwritten WITH (partitioned_by = ARRAY['region']) AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region)"
    connection: c22
    args: {req: {dbName: "${db}", tblName: overwritten, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.overwritten WITH (partitioned_by = ARRAY['region']) AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region)"
    connection: c23
    args: {request: {dbName: "${db}", tblName: overwritten, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.overwritten WITH (partitioned_by = ARRAY['region']) AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region)"
    connection: c24
    args:
      dbname: "${db}"
      tbl_name: overwritten
      new_tbl:
        tableName: overwritten
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228173
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/overwritten"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: overwritten, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: region, type: string}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228173"
          trino_query_id: "20261225_194932_00004_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: add_partitions
    operation: "CREATE TABLE rec_db.overwritten WITH (partitioned_by = ARRAY['region']) AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region)"
    connection: c25
    args:
      new_parts:
        - values: [us-east]
          dbName: "${db}"
          tableName: overwritten
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/overwritten/region=us-east"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: overwritten, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194932_00004_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "253"
        - values: [us_east]
          dbName: "${db}"
          tableName: overwritten
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/overwritten/region=us_east"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: overwritten, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194932_00004_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "253"
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.overwritten WITH (partitioned_by = ARRAY['region']) AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region)"
    connection: c26
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: overwritten, partName: region=us_east}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.overwritten WITH (partitioned_by = ARRAY['region']) AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region)"
    connection: c27
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: overwritten, partName: region=us-east}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 2, highValue: 2, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: "INSERT INTO rec_db.overwritten VALUES (3, 'us_east')"
    connection: c28
    args: {req: {dbName: "${db}", tblName: overwritten, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition
    operation: "INSERT INTO rec_db.overwritten VALUES (3, 'us_east')"
    connection: c29
    times: 2
    args: {db_name: "${db}", tbl_name: overwritten, part_vals: [us_east]}
  - call: get_partitions_statistics_req
    operation: "INSERT INTO rec_db.overwritten VALUES (3, 'us_east')"
    connection: c30
    args: {request: {dbName: "${db}", tblName: overwritten, colNames: [id], partNames: [region=us_east]}}
  - call: alter_partition
    operation: "INSERT INTO rec_db.overwritten VALUES (3, 'us_east')"
    connection: c31
    args:
      db_name: "${db}"
      tbl_name: overwritten
      new_part:
        values: [us_east]
        dbName: "${db}"
        tableName: overwritten
        createTime: 0
        lastAccessTime: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/overwritten/region=us_east"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: overwritten, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_194933_00005_d287z"
          numFiles: "1"
          numRows: "1"
          rawDataSize: "5"
          totalSize: "253"
  - call: update_partition_column_statistics
    operation: "INSERT INTO rec_db.overwritten VALUES (3, 'us_east')"
    connection: c32
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: overwritten, partName: region=us_east}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 3, highValue: 3, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.overwritten"
    connection: c33
    args: {req: {dbName: "${db}", tblName: overwritten, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names
    operation: "SELECT * FROM rec_db.overwritten"
    connection: c34
    args: {db_name: "${db}", tbl_name: overwritten, max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT * FROM rec_db.overwritten"
    connection: c35
    args: {db_name: "${db}", tbl_name: overwritten, names: [region=us-east, region=us_east]}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.listed WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, VARCHAR 'a_b', 1), (2, 'axb', 1), (3, 'a%b', 1), (4, 'eu/west', 1), (5, 'eu/north/west', 1)) t (id, p, n)"
    connection: c36
    args: {req: {dbName: "${db}", tblName: listed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.listed WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, VARCHAR 'a_b', 1), (2, 'axb', 1), (3, 'a%b', 1), (4, 'eu/west', 1), (5, 'eu/north/west', 1)) t (id, p, n)"
    connection: c37
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.listed WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, VARCHAR 'a_b', 1), (2, 'axb', 1), (3, 'a%b', 1), (4, 'eu/west', 1), (5, 'eu/north/west', 1)) t (id, p, n)"
    connection: c38
    args:
      tbl:
        tableName: listed
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/listed"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: listed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: p, type: string}, {name: "n", type: int}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_194934_00007_d287z"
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
    operation: "CREATE TABLE rec_db.listed WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, VARCHAR 'a_b', 1), (2, 'axb', 1), (3, 'a%b', 1), (4, 'eu/west', 1), (5, 'eu/north/west', 1)) t (id, p, n)"
    connection: c39
    args: {req: {dbName: "${db}", tblName: listed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.listed WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, VARCHAR 'a_b', 1), (2, 'axb', 1), (3, 'a%b', 1), (4, 'eu/west', 1), (5, 'eu/north/west', 1)) t (id, p, n)"
    connection: c40
    args: {request: {dbName: "${db}", tblName: listed, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.listed WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, VARCHAR 'a_b', 1), (2, 'axb', 1), (3, 'a%b', 1), (4, 'eu/west', 1), (5, 'eu/north/west', 1)) t (id, p, n)"
    connection: c41
    args:
      dbname: "${db}"
      tbl_name: listed
      new_tbl:
        tableName: listed
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228175
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/listed"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: listed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: p, type: string}, {name: "n", type: int}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228175"
          trino_query_id: "20261225_194934_00007_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: add_partitions
    operation: "CREATE TABLE rec_db.listed WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, VARCHAR 'a_b', 1), (2, 'axb', 1), (3, 'a%b', 1), (4, 'eu/west', 1), (5, 'eu/north/west', 1)) t (id, p, n)"
    connection: c42
    args:
      new_parts:
        - values: [a_b, "1"]
          dbName: "${db}"
          tableName: listed
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/listed/p=a_b/n=1"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: listed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194934_00007_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "253"
        - values: [eu/west, "1"]
          dbName: "${db}"
          tableName: listed
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/listed/p=eu%2Fwest/n=1"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: listed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194934_00007_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "253"
        - values: ["a%b", "1"]
          dbName: "${db}"
          tableName: listed
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/listed/p=a%25b/n=1"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: listed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194934_00007_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "253"
        - values: [axb, "1"]
          dbName: "${db}"
          tableName: listed
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/listed/p=axb/n=1"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: listed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194934_00007_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "253"
        - values: [eu/north/west, "1"]
          dbName: "${db}"
          tableName: listed
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/listed/p=eu%2Fnorth%2Fwest/n=1"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: listed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194934_00007_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "253"
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.listed WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, VARCHAR 'a_b', 1), (2, 'axb', 1), (3, 'a%b', 1), (4, 'eu/west', 1), (5, 'eu/north/west', 1)) t (id, p, n)"
    connection: c43
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: listed, partName: "p=a%25b/n=1"}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 3, highValue: 3, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.listed WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, VARCHAR 'a_b', 1), (2, 'axb', 1), (3, 'a%b', 1), (4, 'eu/west', 1), (5, 'eu/north/west', 1)) t (id, p, n)"
    connection: c44
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: listed, partName: "p=eu%2Fnorth%2Fwest/n=1"}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 5, highValue: 5, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.listed WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, VARCHAR 'a_b', 1), (2, 'axb', 1), (3, 'a%b', 1), (4, 'eu/west', 1), (5, 'eu/north/west', 1)) t (id, p, n)"
    connection: c45
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: listed, partName: p=a_b/n=1}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.listed WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, VARCHAR 'a_b', 1), (2, 'axb', 1), (3, 'a%b', 1), (4, 'eu/west', 1), (5, 'eu/north/west', 1)) t (id, p, n)"
    connection: c46
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: listed, partName: "p=eu%2Fwest/n=1"}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 4, highValue: 4, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.listed WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES (1, VARCHAR 'a_b', 1), (2, 'axb', 1), (3, 'a%b', 1), (4, 'eu/west', 1), (5, 'eu/north/west', 1)) t (id, p, n)"
    connection: c47
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: listed, partName: p=axb/n=1}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 2, highValue: 2, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.listed WHERE p = 'a_b'"
    connection: c48
    args: {req: {dbName: "${db}", tblName: listed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.listed WHERE p = 'a_b'"
    connection: c49
    args: {db_name: "${db}", tbl_name: listed, part_vals: [a_b, ""], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.listed WHERE p = 'a_b'"
    connection: c50
    args: {db_name: "${db}", tbl_name: listed, names: [p=a_b/n=1]}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.listed WHERE p = 'a%b' AND n = 1"
    connection: c51
    args: {req: {dbName: "${db}", tblName: listed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.listed WHERE p = 'a%b' AND n = 1"
    connection: c52
    args: {db_name: "${db}", tbl_name: listed, part_vals: ["a%b", ""], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.listed WHERE p = 'a%b' AND n = 1"
    connection: c53
    args: {db_name: "${db}", tbl_name: listed, names: ["p=a%25b/n=1"]}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.\"listed$partitions\" WHERE p = 'eu/west'"
    connection: c54
    args: {req: {dbName: "${db}", tblName: listed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT * FROM rec_db.\"listed$partitions\" WHERE p = 'eu/west'"
    connection: c55
    args: {db_name: "${db}", tbl_name: listed, part_vals: [eu/west, ""], max_parts: -1}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.listed WHERE p LIKE 'a\\_%' ESCAPE '\\'"
    connection: c56
    args: {req: {dbName: "${db}", tblName: listed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.listed WHERE p LIKE 'a\\_%' ESCAPE '\\'"
    connection: c57
    args: {db_name: "${db}", tbl_name: listed, part_vals: ["", ""], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.listed WHERE p LIKE 'a\\_%' ESCAPE '\\'"
    connection: c58
    args: {db_name: "${db}", tbl_name: listed, names: [p=a_b/n=1]}
  - call: get_table_req
    operation: CREATE VIEW rec_db.day_1 AS SELECT 1 AS id
    connection: c59
    args: {req: {dbName: "${db}", tblName: day_1, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: create_table
    operation: CREATE VIEW rec_db.day_1 AS SELECT 1 AS id
    connection: c60
    args:
      tbl:
        tableName: day_1
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: dummy, type: string}]
          compressed: false
          numBuckets: 0
          serdeInfo: {name: day_1, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          comment: Presto View
          presto_view: "true"
          trino_created_by: Trino Hive connector
          trino_version: testversion
          trino_query_id: "20261225_194936_00012_d287z"
        viewOriginalText: "/* Presto View: eyJvcmlnaW5hbFNxbCI6IlNFTEVDVCAxIGlkXG5cbiIsImNhdGFsb2ciOiJsYWtlMSIsInNjaGVtYSI6ImRlZmF1bHQiLCJjb2x1bW5zIjpbeyJuYW1lIjoiaWQiLCJ0eXBlIjoiaW50ZWdlciJ9XSwib3duZXIiOiJyZWNfdXNlciIsInJ1bkFzSW52b2tlciI6ZmFsc2UsInBhdGgiOltdfQ== */"
        viewExpandedText: "/* Presto View */"
        tableType: VIRTUAL_VIEW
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
    operation: CREATE VIEW rec_db.day11 AS SELECT 11 AS id
    connection: c61
    args: {req: {dbName: "${db}", tblName: day11, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: create_table
    operation: CREATE VIEW rec_db.day11 AS SELECT 11 AS id
    connection: c62
    args:
      tbl:
        tableName: day11
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: dummy, type: string}]
          compressed: false
          numBuckets: 0
          serdeInfo: {name: day11, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          comment: Presto View
          presto_view: "true"
          trino_created_by: Trino Hive connector
          trino_version: testversion
          trino_query_id: "20261225_194936_00013_d287z"
        viewOriginalText: "/* Presto View: eyJvcmlnaW5hbFNxbCI6IlNFTEVDVCAxMSBpZFxuXG4iLCJjYXRhbG9nIjoibGFrZTEiLCJzY2hlbWEiOiJkZWZhdWx0IiwiY29sdW1ucyI6W3sibmFtZSI6ImlkIiwidHlwZSI6ImludGVnZXIifV0sIm93bmVyIjoicmVjX3VzZXIiLCJydW5Bc0ludm9rZXIiOmZhbHNlLCJwYXRoIjpbXX0= */"
        viewExpandedText: "/* Presto View */"
        tableType: VIRTUAL_VIEW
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
    operation: "SELECT table_name FROM information_schema.views WHERE table_schema = 'rec_db' AND table_name = 'day_1'"
    connection: c63
    args: {req: {dbName: "${db}", tblName: day_1, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP VIEW rec_db.day_1
    connection: c64
    times: 2
    args: {req: {dbName: "${db}", tblName: day_1, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP VIEW rec_db.day_1
    connection: c65
    seq: 2
    args: {dbname: "${db}", name: day_1, deleteData: true}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.day11"
    connection: c66
    args: {req: {dbName: "${db}", tblName: day11, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c67
    args: {name: "${db}"}
  - call: get_table_meta
    operation: DROP SCHEMA rec_db CASCADE
    connection: c68
    args: {db_patterns: "${db}", tbl_patterns: "*", tbl_types: []}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c69
    times: 2
    args: {req: {dbName: "${db}", tblName: day11, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c70
    times: 2
    args: {req: {dbName: "${db}", tblName: deleted, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c71
    times: 2
    args: {req: {dbName: "${db}", tblName: overwritten, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c72
    times: 2
    args: {req: {dbName: "${db}", tblName: listed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c73
    seq: 2
    args: {dbname: "${db}", name: day11, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c74
    seq: 2
    args: {dbname: "${db}", name: overwritten, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c75
    seq: 2
    args: {dbname: "${db}", name: deleted, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c76
    seq: 2
    args: {dbname: "${db}", name: listed, deleteData: true}
  - call: drop_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c77
    args: {name: "${db}", deleteData: true, cascade: false}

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
        parameters: {trino_query_id: "20261225_194949_00070_d287z"}
        ownerName: rec_user
        ownerType: USER
  - call: get_table_req
    operation: "CREATE TABLE rec_db.by_date WITH (partitioned_by = ARRAY['date', 'timestamp']) AS SELECT * FROM (VALUES (1, VARCHAR '2024-01-01', 1), (2, '2024-01-02', 2)) t (id, date, timestamp)"
    connection: c3
    args: {req: {dbName: "${db}", tblName: by_date, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.by_date WITH (partitioned_by = ARRAY['date', 'timestamp']) AS SELECT * FROM (VALUES (1, VARCHAR '2024-01-01', 1), (2, '2024-01-02', 2)) t (id, date, timestamp)"
    connection: c4
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.by_date WITH (partitioned_by = ARRAY['date', 'timestamp']) AS SELECT * FROM (VALUES (1, VARCHAR '2024-01-01', 1), (2, '2024-01-02', 2)) t (id, date, timestamp)"
    connection: c5
    args:
      tbl:
        tableName: by_date
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/by_date"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: by_date, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: date, type: string}, {name: timestamp, type: int}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_194949_00071_d287z"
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
    operation: "CREATE TABLE rec_db.by_date WITH (partitioned_by = ARRAY['date', 'timestamp']) AS SELECT * FROM (VALUES (1, VARCHAR '2024-01-01', 1), (2, '2024-01-02', 2)) t (id, date, timestamp)"
    connection: c6
    args: {req: {dbName: "${db}", tblName: by_date, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.by_date WITH (partitioned_by = ARRAY['date', 'timestamp']) AS SELECT * FROM (VALUES (1, VARCHAR '2024-01-01', 1), (2, '2024-01-02', 2)) t (id, date, timestamp)"
    connection: c7
    args: {request: {dbName: "${db}", tblName: by_date, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.by_date WITH (partitioned_by = ARRAY['date', 'timestamp']) AS SELECT * FROM (VALUES (1, VARCHAR '2024-01-01', 1), (2, '2024-01-02', 2)) t (id, date, timestamp)"
    connection: c8
    args:
      dbname: "${db}"
      tbl_name: by_date
      new_tbl:
        tableName: by_date
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228189
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/by_date"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: by_date, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: date, type: string}, {name: timestamp, type: int}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228189"
          trino_query_id: "20261225_194949_00071_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: add_partitions
    operation: "CREATE TABLE rec_db.by_date WITH (partitioned_by = ARRAY['date', 'timestamp']) AS SELECT * FROM (VALUES (1, VARCHAR '2024-01-01', 1), (2, '2024-01-02', 2)) t (id, date, timestamp)"
    connection: c9
    args:
      new_parts:
        - values: ["2024-01-01", "1"]
          dbName: "${db}"
          tableName: by_date
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/by_date/date=2024-01-01/timestamp=1"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: by_date, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194949_00071_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "253"
        - values: ["2024-01-02", "2"]
          dbName: "${db}"
          tableName: by_date
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/by_date/date=2024-01-02/timestamp=2"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: by_date, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194949_00071_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "253"
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.by_date WITH (partitioned_by = ARRAY['date', 'timestamp']) AS SELECT * FROM (VALUES (1, VARCHAR '2024-01-01', 1), (2, '2024-01-02', 2)) t (id, date, timestamp)"
    connection: c10
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: by_date, partName: date=2024-01-01/timestamp=1}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.by_date WITH (partitioned_by = ARRAY['date', 'timestamp']) AS SELECT * FROM (VALUES (1, VARCHAR '2024-01-01', 1), (2, '2024-01-02', 2)) t (id, date, timestamp)"
    connection: c11
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: by_date, partName: date=2024-01-02/timestamp=2}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 2, highValue: 2, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.by_date WHERE date = '2024-01-01'"
    connection: c12
    args: {req: {dbName: "${db}", tblName: by_date, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.by_date WHERE date = '2024-01-01'"
    connection: c13
    args: {db_name: "${db}", tbl_name: by_date, part_vals: ["2024-01-01", ""], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.by_date WHERE date = '2024-01-01'"
    connection: c14
    args: {db_name: "${db}", tbl_name: by_date, names: [date=2024-01-01/timestamp=1]}
  - call: get_table_req
    operation: DELETE FROM rec_db.by_date WHERE timestamp > 1
    connection: c15
    args: {req: {dbName: "${db}", tblName: by_date, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: DELETE FROM rec_db.by_date WHERE timestamp > 1
    connection: c16
    args: {db_name: "${db}", tbl_name: by_date, part_vals: ["", ""], max_parts: -1}
  - call: get_partition
    operation: DELETE FROM rec_db.by_date WHERE timestamp > 1
    connection: c17
    times: 2
    args: {db_name: "${db}", tbl_name: by_date, part_vals: ["2024-01-02", "2"]}
  - call: drop_partition
    operation: DELETE FROM rec_db.by_date WHERE timestamp > 1
    connection: c18
    seq: 2
    args: {db_name: "${db}", tbl_name: by_date, part_vals: ["2024-01-02", "2"], deleteData: true}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.\"by_date$partitions\""
    connection: c19
    args: {req: {dbName: "${db}", tblName: by_date, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names
    operation: "SELECT * FROM rec_db.\"by_date$partitions\""
    connection: c20
    args: {db_name: "${db}", tbl_name: by_date, max_parts: -1}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.\"select\" (\"from\" varchar, \"Order\" integer, \"unit price\" integer, \"table\" varchar) WITH (partitioned_by = ARRAY['table'])"
    connection: c21
    args: {req: {dbName: "${db}", tblName: select, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.\"select\" (\"from\" varchar, \"Order\" integer, \"unit price\" integer, \"table\" varchar) WITH (partitioned_by = ARRAY['table'])"
    connection: c22
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.\"select\" (\"from\" varchar, \"Order\" integer, \"unit price\" integer, \"table\" varchar) WITH (partitioned_by = ARRAY['table'])"
    connection: c23
    args:
      tbl:
        tableName: select
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: from, type: string}, {name: order, type: int}, {name: unit price, type: int}]
          location: "${warehouse}/${db}.db/select"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: select, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: table, type: string}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_194950_00075_d287z"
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
    operation: "CREATE TABLE rec_db.\"select\" (\"from\" varchar, \"Order\" integer, \"unit price\" integer, \"table\" varchar) WITH (partitioned_by = ARRAY['table'])"
    connection: c24
    args: {req: {dbName: "${db}", tblName: select, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.\"select\" (\"from\" varchar, \"Order\" integer, \"unit price\" integer, \"table\" varchar) WITH (partitioned_by = ARRAY['table'])"
    connection: c25
    args: {request: {dbName: "${db}", tblName: select, colNames: [from, order, unit price]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.\"select\" (\"from\" varchar, \"Order\" integer, \"unit price\" integer, \"table\" varchar) WITH (partitioned_by = ARRAY['table'])"
    connection: c26
    args:
      dbname: "${db}"
      tbl_name: select
      new_tbl:
        tableName: select
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228190
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: from, type: string}, {name: order, type: int}, {name: unit price, type: int}]
          location: "${warehouse}/${db}.db/select"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: select, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: table, type: string}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228190"
          trino_query_id: "20261225_194950_00075_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "INSERT INTO rec_db.\"select\" VALUES ('a', 1, 2, 'and')"
    connection: c27
    args: {req: {dbName: "${db}", tblName: select, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition
    operation: "INSERT INTO rec_db.\"select\" VALUES ('a', 1, 2, 'and')"
    connection: c28
    args: {db_name: "${db}", tbl_name: select, part_vals: [and]}
  - call: add_partitions
    operation: "INSERT INTO rec_db.\"select\" VALUES ('a', 1, 2, 'and')"
    connection: c29
    args:
      new_parts:
        - values: [and]
          dbName: "${db}"
          tableName: select
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: from, type: string}, {name: order, type: int}, {name: unit price, type: int}]
            location: "${warehouse}/${db}.db/select/table=and"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: select, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194950_00076_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "16"
            totalSize: "399"
  - call: update_partition_column_statistics
    operation: "INSERT INTO rec_db.\"select\" VALUES ('a', 1, 2, 'and')"
    connection: c30
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: select, partName: table=and}
        statsObj:
          - colName: from
            colType: string
            statsData: {stringStats: {maxColLen: 1, avgColLen: 1.0, numNulls: 0, numDVs: 1}}
          - colName: unit price
            colType: int
            statsData: {longStats: {lowValue: 2, highValue: 2, numNulls: 0, numDVs: 1}}
          - {colName: order, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: "ALTER TABLE rec_db.\"select\" RENAME COLUMN \"from\" TO \"where\""
    connection: c31
    times: 2
    args: {req: {dbName: "${db}", tblName: select, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: "ALTER TABLE rec_db.\"select\" RENAME COLUMN \"from\" TO \"where\""
    connection: c32
    args:
      dbname: "${db}"
      tbl_name: select
      new_tbl:
        tableName: select
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228190
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: where, type: string}, {name: order, type: int}, {name: unit price, type: int}]
          location: "${warehouse}/${db}.db/select"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: select, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: table, type: string}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228190"
          trino_query_id: "20261225_194950_00075_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "ALTER TABLE rec_db.\"select\" RENAME TO rec_db.\"default\""
    connection: c33
    times: 2
    args: {req: {dbName: "${db}", tblName: select, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: "ALTER TABLE rec_db.\"select\" RENAME TO rec_db.\"default\""
    connection: c34
    args: {req: {dbName: "${db}", tblName: default, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: "ALTER TABLE rec_db.\"select\" RENAME TO rec_db.\"default\""
    connection: c35
    args:
      dbname: "${db}"
      tbl_name: select
      new_tbl:
        tableName: default
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228190
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: where, type: string}, {name: order, type: int}, {name: unit price, type: int}]
          location: "${warehouse}/${db}.db/select"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: select, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: table, type: string}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228190"
          trino_query_id: "20261225_194950_00075_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "SELECT \"order\", \"unit price\" FROM rec_db.\"default\" WHERE \"table\" = 'and'"
    connection: c36
    args: {req: {dbName: "${db}", tblName: default, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT \"order\", \"unit price\" FROM rec_db.\"default\" WHERE \"table\" = 'and'"
    connection: c37
    args: {db_name: "${db}", tbl_name: default, part_vals: [and], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT \"order\", \"unit price\" FROM rec_db.\"default\" WHERE \"table\" = 'and'"
    connection: c38
    args: {db_name: "${db}", tbl_name: default, names: [table=and]}
  - call: get_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c39
    args: {name: "${db}"}
  - call: get_table_meta
    operation: DROP SCHEMA rec_db CASCADE
    connection: c40
    args: {db_patterns: "${db}", tbl_patterns: "*", tbl_types: []}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c41
    times: 2
    args: {req: {dbName: "${db}", tblName: by_date, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c42
    times: 2
    args: {req: {dbName: "${db}", tblName: default, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c43
    seq: 2
    args: {dbname: "${db}", name: default, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c44
    seq: 2
    args: {dbname: "${db}", name: by_date, deleteData: true}
  - call: drop_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c45
    args: {name: "${db}", deleteData: true, cascade: false}

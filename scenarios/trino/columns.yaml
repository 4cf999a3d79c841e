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
        parameters: {trino_query_id: "20261225_195114_00018_4x6yc"}
        ownerName: rec_user
        ownerType: USER
  - call: get_table_req
    operation: "CREATE TABLE rec_db.kinds (b bigint, d double, n decimal(38, 18), day date, flag boolean, c char(255), v varchar(65535), raw varbinary, m map(varchar, array(row(x integer, y boolean))))"
    connection: c3
    args: {req: {dbName: "${db}", tblName: kinds, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.kinds (b bigint, d double, n decimal(38, 18), day date, flag boolean, c char(255), v varchar(65535), raw varbinary, m map(varchar, array(row(x integer, y boolean))))"
    connection: c4
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.kinds (b bigint, d double, n decimal(38, 18), day date, flag boolean, c char(255), v varchar(65535), raw varbinary, m map(varchar, array(row(x integer, y boolean))))"
    connection: c5
    args:
      tbl:
        tableName: kinds
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols:
            - {name: b, type: bigint}
            - {name: d, type: double}
            - {name: "n", type: "decimal(38,18)"}
            - {name: day, type: date}
            - {name: flag, type: boolean}
            - {name: c, type: char(255)}
            - {name: v, type: varchar(65535)}
            - {name: raw, type: binary}
            - {name: m, type: "map<string,array<struct<x:int,y:boolean>>>"}
          location: "${warehouse}/${db}.db/kinds"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: kinds, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195114_00019_4x6yc"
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
    operation: "CREATE TABLE rec_db.kinds (b bigint, d double, n decimal(38, 18), day date, flag boolean, c char(255), v varchar(65535), raw varbinary, m map(varchar, array(row(x integer, y boolean))))"
    connection: c6
    args: {req: {dbName: "${db}", tblName: kinds, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.kinds (b bigint, d double, n decimal(38, 18), day date, flag boolean, c char(255), v varchar(65535), raw varbinary, m map(varchar, array(row(x integer, y boolean))))"
    connection: c7
    args: {request: {dbName: "${db}", tblName: kinds, colNames: [b, d, "n", day, flag, c, v, raw, m]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.kinds (b bigint, d double, n decimal(38, 18), day date, flag boolean, c char(255), v varchar(65535), raw varbinary, m map(varchar, array(row(x integer, y boolean))))"
    connection: c8
    args:
      dbname: "${db}"
      tbl_name: kinds
      new_tbl:
        tableName: kinds
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228274
        lastAccessTime: 0
        retention: 0
        sd:
          cols:
            - {name: b, type: bigint}
            - {name: d, type: double}
            - {name: "n", type: "decimal(38,18)"}
            - {name: day, type: date}
            - {name: flag, type: boolean}
            - {name: c, type: char(255)}
            - {name: v, type: varchar(65535)}
            - {name: raw, type: binary}
            - {name: m, type: "map<string,array<struct<x:int,y:boolean>>>"}
          location: "${warehouse}/${db}.db/kinds"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: kinds, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228274"
          trino_query_id: "20261225_195114_00019_4x6yc"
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
    operation: "INSERT INTO rec_db.kinds (b, d, n, day, flag, v, raw) VALUES (-9223372036854775808, -1E308, -0.000000000000000001, DATE '1900-01-01', true, '東京', X'00ff')"
    connection: c9
    times: 2
    args: {req: {dbName: "${db}", tblName: kinds, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "INSERT INTO rec_db.kinds (b, d, n, day, flag, v, raw) VALUES (-9223372036854775808, -1E308, -0.000000000000000001, DATE '1900-01-01', true, '東京', X'00ff')"
    connection: c10
    times: 2
    args: {request: {dbName: "${db}", tblName: kinds, colNames: [b, d, "n", day, flag, c, v, raw, m]}}
  - call: alter_table_with_environment_context
    operation: "INSERT INTO rec_db.kinds (b, d, n, day, flag, v, raw) VALUES (-9223372036854775808, -1E308, -0.000000000000000001, DATE '1900-01-01', true, '東京', X'00ff')"
    connection: c11
    args:
      dbname: "${db}"
      tbl_name: kinds
      new_tbl:
        tableName: kinds
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228274
        lastAccessTime: 0
        retention: 0
        sd:
          cols:
            - {name: b, type: bigint}
            - {name: d, type: double}
            - {name: "n", type: "decimal(38,18)"}
            - {name: day, type: date}
            - {name: flag, type: boolean}
            - {name: c, type: char(255)}
            - {name: v, type: varchar(65535)}
            - {name: raw, type: binary}
            - {name: m, type: "map<string,array<struct<x:int,y:boolean>>>"}
          location: "${warehouse}/${db}.db/kinds"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: kinds, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228274"
          trino_query_id: "20261225_195114_00019_4x6yc"
          trino_version: testversion
          numFiles: "1"
          numRows: "1"
          rawDataSize: "70"
          totalSize: "991"
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: update_table_column_statistics
    operation: "INSERT INTO rec_db.kinds (b, d, n, day, flag, v, raw) VALUES (-9223372036854775808, -1E308, -0.000000000000000001, DATE '1900-01-01', true, '東京', X'00ff')"
    connection: c12
    args:
      stats_obj:
        statsDesc: {isTblLevel: true, dbName: "${db}", tableName: kinds}
        statsObj:
          - colName: b
            colType: bigint
            statsData:
              longStats: {lowValue: -9223372036854775808, highValue: -9223372036854775808, numNulls: 0, numDVs: 1}
          - {colName: flag, colType: boolean, statsData: {booleanStats: {numTrues: 1, numFalses: 0, numNulls: 0}}}
          - colName: c
            colType: char(255)
            statsData: {stringStats: {maxColLen: 0, avgColLen: 0.0, numNulls: 1, numDVs: 1}}
          - colName: d
            colType: double
            statsData: {doubleStats: {lowValue: -1e308, highValue: -1e308, numNulls: 0, numDVs: 1}}
          - colName: v
            colType: varchar(65535)
            statsData: {stringStats: {maxColLen: 6, avgColLen: 6.0, numNulls: 0, numDVs: 1}}
          - {colName: raw, colType: binary, statsData: {binaryStats: {maxColLen: 2, avgColLen: 2.0, numNulls: 0}}}
          - colName: "n"
            colType: "decimal(38,18)"
            statsData:
              decimalStats:
                lowValue: {unscaled: {base64: "/w=="}, scale: 18}
                highValue: {unscaled: {base64: "/w=="}, scale: 18}
                numNulls: 0
                numDVs: 1
  - call: update_table_column_statistics
    operation: "INSERT INTO rec_db.kinds (b, d, n, day, flag, v, raw) VALUES (-9223372036854775808, -1E308, -0.000000000000000001, DATE '1900-01-01', true, '東京', X'00ff')"
    connection: c12
    args:
      stats_obj:
        statsDesc: {isTblLevel: true, dbName: "${db}", tableName: kinds}
        statsObj:
          - colName: day
            colType: date
            statsData:
              dateStats:
                lowValue: {daysSinceEpoch: -25567}
                highValue: {daysSinceEpoch: -25567}
                numNulls: 0
                numDVs: 1
  - call: get_table_req
    operation: "INSERT INTO rec_db.kinds (b, d, n, day, flag, c) VALUES (9223372036854775807, 1E-300, 99999999999999999999.5, DATE '9999-12-31', false, 'x')"
    connection: c13
    times: 2
    args: {req: {dbName: "${db}", tblName: kinds, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "INSERT INTO rec_db.kinds (b, d, n, day, flag, c) VALUES (9223372036854775807, 1E-300, 99999999999999999999.5, DATE '9999-12-31', false, 'x')"
    connection: c14
    times: 2
    args: {request: {dbName: "${db}", tblName: kinds, colNames: [b, d, "n", day, flag, c, v, raw, m]}}
  - call: alter_table_with_environment_context
    operation: "INSERT INTO rec_db.kinds (b, d, n, day, flag, c) VALUES (9223372036854775807, 1E-300, 99999999999999999999.5, DATE '9999-12-31', false, 'x')"
    connection: c15
    args:
      dbname: "${db}"
      tbl_name: kinds
      new_tbl:
        tableName: kinds
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228274
        lastAccessTime: 0
        retention: 0
        sd:
          cols:
            - {name: b, type: bigint}
            - {name: d, type: double}
            - {name: "n", type: "decimal(38,18)"}
            - {name: day, type: date}
            - {name: flag, type: boolean}
            - {name: c, type: char(255)}
            - {name: v, type: varchar(65535)}
            - {name: raw, type: binary}
            - {name: m, type: "map<string,array<struct<x:int,y:boolean>>>"}
          location: "${warehouse}/${db}.db/kinds"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: kinds, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          COLUMN_STATS_ACCURATE: "{\"COLUMN_STATS\":{\"b\":\"true\",\"c\":\"true\",\"d\":\"true\",\"day\":\"true\",\"flag\":\"true\",\"n\":\"true\",\"raw\":\"true\",\"v\":\"true\"}}"
          auto.purge: "false"
          transient_lastDdlTime: "1798228274"
          trino_query_id: "20261225_195114_00019_4x6yc"
          trino_version: testversion
          numFiles: "2"
          numRows: "2"
          rawDataSize: "133"
          totalSize: "1963"
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: update_table_column_statistics
    operation: "INSERT INTO rec_db.kinds (b, d, n, day, flag, c) VALUES (9223372036854775807, 1E-300, 99999999999999999999.5, DATE '9999-12-31', false, 'x')"
    connection: c16
    args:
      stats_obj:
        statsDesc: {isTblLevel: true, dbName: "${db}", tableName: kinds}
        statsObj:
          - colName: b
            colType: bigint
            statsData:
              longStats: {lowValue: -9223372036854775808, highValue: 9223372036854775807, numNulls: 0, numDVs: 1}
          - colName: c
            colType: char(255)
            statsData: {stringStats: {maxColLen: 1, avgColLen: 1.0, numNulls: 1, numDVs: 2}}
          - {colName: flag, colType: boolean, statsData: {booleanStats: {numTrues: 1, numFalses: 1, numNulls: 0}}}
          - colName: d
            colType: double
            statsData: {doubleStats: {lowValue: -1e308, highValue: 1e-300, numNulls: 0, numDVs: 1}}
          - colName: v
            colType: varchar(65535)
            statsData: {stringStats: {maxColLen: 6, avgColLen: 6.0, numNulls: 1, numDVs: 2}}
          - {colName: raw, colType: binary, statsData: {binaryStats: {maxColLen: 2, avgColLen: 2.0, numNulls: 1}}}
          - colName: day
            colType: date
            statsData:
              dateStats:
                lowValue: {daysSinceEpoch: -25567}
                highValue: {daysSinceEpoch: 2932896}
                numNulls: 0
                numDVs: 1
          - colName: "n"
            colType: "decimal(38,18)"
            statsData:
              decimalStats:
                lowValue: {unscaled: {base64: "/w=="}, scale: 18}
                highValue: {unscaled: {base64: SztMqFqGxHoCmcbmLE4AAA==}, scale: 18}
                numNulls: 0
                numDVs: 1
  - call: get_table_req
    operation: SHOW STATS FOR rec_db.kinds
    connection: c17
    args: {req: {dbName: "${db}", tblName: kinds, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: SHOW STATS FOR rec_db.kinds
    connection: c18
    args: {request: {dbName: "${db}", tblName: kinds, colNames: [b, d, "n", day, flag, c, v, raw]}}
  - call: get_table_req
    operation: "CALL system.drop_stats('rec_db', 'kinds')"
    connection: c19
    times: 2
    args: {req: {dbName: "${db}", tblName: kinds, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CALL system.drop_stats('rec_db', 'kinds')"
    connection: c20
    args: {request: {dbName: "${db}", tblName: kinds, colNames: [b, d, "n", day, flag, c, v, raw, m]}}
  - call: alter_table_with_environment_context
    operation: "CALL system.drop_stats('rec_db', 'kinds')"
    connection: c21
    args:
      dbname: "${db}"
      tbl_name: kinds
      new_tbl:
        tableName: kinds
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228274
        lastAccessTime: 0
        retention: 0
        sd:
          cols:
            - {name: b, type: bigint}
            - {name: d, type: double}
            - {name: "n", type: "decimal(38,18)"}
            - {name: day, type: date}
            - {name: flag, type: boolean}
            - {name: c, type: char(255)}
            - {name: v, type: varchar(65535)}
            - {name: raw, type: binary}
            - {name: m, type: "map<string,array<struct<x:int,y:boolean>>>"}
          location: "${warehouse}/${db}.db/kinds"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: kinds, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          COLUMN_STATS_ACCURATE: "{\"COLUMN_STATS\":{\"b\":\"true\",\"c\":\"true\",\"d\":\"true\",\"day\":\"true\",\"flag\":\"true\",\"n\":\"true\",\"raw\":\"true\",\"v\":\"true\"}}"
          auto.purge: "false"
          transient_lastDdlTime: "1798228274"
          trino_query_id: "20261225_195114_00019_4x6yc"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: delete_table_column_statistics
    operation: "CALL system.drop_stats('rec_db', 'kinds')"
    connection: c22
    args: {db_name: "${db}", tbl_name: kinds, col_name: b}
  - call: delete_table_column_statistics
    operation: "CALL system.drop_stats('rec_db', 'kinds')"
    connection: c23
    args: {db_name: "${db}", tbl_name: kinds, col_name: c}
  - call: delete_table_column_statistics
    operation: "CALL system.drop_stats('rec_db', 'kinds')"
    connection: c24
    args: {db_name: "${db}", tbl_name: kinds, col_name: flag}
  - call: delete_table_column_statistics
    operation: "CALL system.drop_stats('rec_db', 'kinds')"
    connection: c25
    args: {db_name: "${db}", tbl_name: kinds, col_name: d}
  - call: delete_table_column_statistics
    operation: "CALL system.drop_stats('rec_db', 'kinds')"
    connection: c26
    args: {db_name: "${db}", tbl_name: kinds, col_name: v}
  - call: delete_table_column_statistics
    operation: "CALL system.drop_stats('rec_db', 'kinds')"
    connection: c27
    args: {db_name: "${db}", tbl_name: kinds, col_name: raw}
  - call: delete_table_column_statistics
    operation: "CALL system.drop_stats('rec_db', 'kinds')"
    connection: c28
    args: {db_name: "${db}", tbl_name: kinds, col_name: day}
  - call: delete_table_column_statistics
    operation: "CALL system.drop_stats('rec_db', 'kinds')"
    connection: c29
    args: {db_name: "${db}", tbl_name: kinds, col_name: "n"}
  - call: get_table_req
    operation: SHOW STATS FOR rec_db.kinds
    connection: c30
    args: {req: {dbName: "${db}", tblName: kinds, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: SHOW STATS FOR rec_db.kinds
    connection: c31
    args: {request: {dbName: "${db}", tblName: kinds, colNames: [b, d, "n", day, flag, c, v, raw]}}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.widened (a integer, b bigint, c double, d varchar)"
    connection: c32
    args: {req: {dbName: "${db}", tblName: widened, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.widened (a integer, b bigint, c double, d varchar)"
    connection: c33
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.widened (a integer, b bigint, c double, d varchar)"
    connection: c34
    args:
      tbl:
        tableName: widened
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: a, type: int}, {name: b, type: bigint}, {name: c, type: double}, {name: d, type: string}]
          location: "${warehouse}/${db}.db/widened"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: widened, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195117_00025_4x6yc"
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
    operation: "CREATE TABLE rec_db.widened (a integer, b bigint, c double, d varchar)"
    connection: c35
    args: {req: {dbName: "${db}", tblName: widened, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.widened (a integer, b bigint, c double, d varchar)"
    connection: c36
    args: {request: {dbName: "${db}", tblName: widened, colNames: [a, b, c, d]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.widened (a integer, b bigint, c double, d varchar)"
    connection: c37
    args:
      dbname: "${db}"
      tbl_name: widened
      new_tbl:
        tableName: widened
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228277
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: a, type: int}, {name: b, type: bigint}, {name: c, type: double}, {name: d, type: string}]
          location: "${warehouse}/${db}.db/widened"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: widened, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228277"
          trino_query_id: "20261225_195117_00025_4x6yc"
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
    operation: ALTER TABLE rec_db.widened DROP COLUMN a
    connection: c38
    times: 3
    args: {req: {dbName: "${db}", tblName: widened, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: ALTER TABLE rec_db.widened DROP COLUMN a
    connection: c39
    args:
      dbname: "${db}"
      tbl_name: widened
      new_tbl:
        tableName: widened
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228277
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: b, type: bigint}, {name: c, type: double}, {name: d, type: string}]
          location: "${warehouse}/${db}.db/widened"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: widened, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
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
          transient_lastDdlTime: "1798228277"
          trino_query_id: "20261225_195117_00025_4x6yc"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_database
    operation: DESCRIBE rec_db.widened
    connection: c40
    args: {name: "${db}"}
  - call: get_table_req
    operation: DESCRIBE rec_db.widened
    connection: c41
    args: {req: {dbName: "${db}", tblName: widened, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.narrowed (a bigint, b integer)"
    connection: c42
    args: {req: {dbName: "${db}", tblName: narrowed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.narrowed (a bigint, b integer)"
    connection: c43
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.narrowed (a bigint, b integer)"
    connection: c44
    args:
      tbl:
        tableName: narrowed
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: a, type: bigint}, {name: b, type: int}]
          location: "${warehouse}/${db}.db/narrowed"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: narrowed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195118_00028_4x6yc"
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
    operation: "CREATE TABLE rec_db.narrowed (a bigint, b integer)"
    connection: c45
    args: {req: {dbName: "${db}", tblName: narrowed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.narrowed (a bigint, b integer)"
    connection: c46
    args: {request: {dbName: "${db}", tblName: narrowed, colNames: [a, b]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.narrowed (a bigint, b integer)"
    connection: c47
    args:
      dbname: "${db}"
      tbl_name: narrowed
      new_tbl:
        tableName: narrowed
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228278
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: a, type: bigint}, {name: b, type: int}]
          location: "${warehouse}/${db}.db/narrowed"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: narrowed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228278"
          trino_query_id: "20261225_195118_00028_4x6yc"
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
    operation: ALTER TABLE rec_db.narrowed DROP COLUMN a
    connection: c48
    times: 3
    args: {req: {dbName: "${db}", tblName: narrowed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: ALTER TABLE rec_db.narrowed DROP COLUMN a
    connection: c49
    args:
      dbname: "${db}"
      tbl_name: narrowed
      new_tbl:
        tableName: narrowed
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228278
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: b, type: int}]
          location: "${warehouse}/${db}.db/narrowed"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: narrowed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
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
          transient_lastDdlTime: "1798228278"
          trino_query_id: "20261225_195118_00028_4x6yc"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.parsed (a varchar, b integer)"
    connection: c50
    args: {req: {dbName: "${db}", tblName: parsed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.parsed (a varchar, b integer)"
    connection: c51
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.parsed (a varchar, b integer)"
    connection: c52
    args:
      tbl:
        tableName: parsed
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: a, type: string}, {name: b, type: int}]
          location: "${warehouse}/${db}.db/parsed"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: parsed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195118_00030_4x6yc"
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
    operation: "CREATE TABLE rec_db.parsed (a varchar, b integer)"
    connection: c53
    args: {req: {dbName: "${db}", tblName: parsed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.parsed (a varchar, b integer)"
    connection: c54
    args: {request: {dbName: "${db}", tblName: parsed, colNames: [a, b]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.parsed (a varchar, b integer)"
    connection: c55
    args:
      dbname: "${db}"
      tbl_name: parsed
      new_tbl:
        tableName: parsed
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228278
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: a, type: string}, {name: b, type: int}]
          location: "${warehouse}/${db}.db/parsed"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: parsed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228278"
          trino_query_id: "20261225_195118_00030_4x6yc"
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
    operation: ALTER TABLE rec_db.parsed DROP COLUMN a
    connection: c56
    times: 3
    args: {req: {dbName: "${db}", tblName: parsed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: ALTER TABLE rec_db.parsed DROP COLUMN a
    connection: c57
    args:
      dbname: "${db}"
      tbl_name: parsed
      new_tbl:
        tableName: parsed
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228278
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: b, type: int}]
          location: "${warehouse}/${db}.db/parsed"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: parsed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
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
          transient_lastDdlTime: "1798228278"
          trino_query_id: "20261225_195118_00030_4x6yc"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.nested (a array(integer), b array(bigint))"
    connection: c58
    args: {req: {dbName: "${db}", tblName: nested, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.nested (a array(integer), b array(bigint))"
    connection: c59
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.nested (a array(integer), b array(bigint))"
    connection: c60
    args:
      tbl:
        tableName: nested
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: a, type: array<int>}, {name: b, type: array<bigint>}]
          location: "${warehouse}/${db}.db/nested"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: nested, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195118_00032_4x6yc"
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
    operation: "CREATE TABLE rec_db.nested (a array(integer), b array(bigint))"
    connection: c61
    args: {req: {dbName: "${db}", tblName: nested, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.nested (a array(integer), b array(bigint))"
    connection: c62
    args: {request: {dbName: "${db}", tblName: nested, colNames: [a, b]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.nested (a array(integer), b array(bigint))"
    connection: c63
    args:
      dbname: "${db}"
      tbl_name: nested
      new_tbl:
        tableName: nested
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228278
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: a, type: array<int>}, {name: b, type: array<bigint>}]
          location: "${warehouse}/${db}.db/nested"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: nested, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228278"
          trino_query_id: "20261225_195118_00032_4x6yc"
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
    operation: ALTER TABLE rec_db.nested DROP COLUMN a
    connection: c64
    times: 3
    args: {req: {dbName: "${db}", tblName: nested, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: ALTER TABLE rec_db.nested DROP COLUMN a
    connection: c65
    args:
      dbname: "${db}"
      tbl_name: nested
      new_tbl:
        tableName: nested
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228278
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: b, type: array<bigint>}]
          location: "${warehouse}/${db}.db/nested"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: nested, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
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
          transient_lastDdlTime: "1798228278"
          trino_query_id: "20261225_195118_00032_4x6yc"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.timed (a date, b timestamp(3))"
    connection: c66
    args: {req: {dbName: "${db}", tblName: timed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.timed (a date, b timestamp(3))"
    connection: c67
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.timed (a date, b timestamp(3))"
    connection: c68
    args:
      tbl:
        tableName: timed
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: a, type: date}, {name: b, type: timestamp}]
          location: "${warehouse}/${db}.db/timed"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: timed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195119_00034_4x6yc"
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
    operation: "CREATE TABLE rec_db.timed (a date, b timestamp(3))"
    connection: c69
    args: {req: {dbName: "${db}", tblName: timed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.timed (a date, b timestamp(3))"
    connection: c70
    args: {request: {dbName: "${db}", tblName: timed, colNames: [a, b]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.timed (a date, b timestamp(3))"
    connection: c71
    args:
      dbname: "${db}"
      tbl_name: timed
      new_tbl:
        tableName: timed
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228279
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: a, type: date}, {name: b, type: timestamp}]
          location: "${warehouse}/${db}.db/timed"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: timed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228279"
          trino_query_id: "20261225_195119_00034_4x6yc"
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
    operation: ALTER TABLE rec_db.timed DROP COLUMN a
    connection: c72
    times: 3
    args: {req: {dbName: "${db}", tblName: timed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: ALTER TABLE rec_db.timed DROP COLUMN a
    connection: c73
    args:
      dbname: "${db}"
      tbl_name: timed
      new_tbl:
        tableName: timed
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228279
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: b, type: timestamp}]
          location: "${warehouse}/${db}.db/timed"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: timed, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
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
          transient_lastDdlTime: "1798228279"
          trino_query_id: "20261225_195119_00034_4x6yc"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.grown WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS id, VARCHAR 'old' AS p"
    connection: c74
    args: {req: {dbName: "${db}", tblName: grown, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.grown WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS id, VARCHAR 'old' AS p"
    connection: c75
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.grown WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS id, VARCHAR 'old' AS p"
    connection: c76
    args:
      tbl:
        tableName: grown
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/grown"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: grown, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: p, type: string}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195119_00036_4x6yc"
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
    operation: "CREATE TABLE rec_db.grown WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS id, VARCHAR 'old' AS p"
    connection: c77
    args: {req: {dbName: "${db}", tblName: grown, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.grown WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS id, VARCHAR 'old' AS p"
    connection: c78
    args: {request: {dbName: "${db}", tblName: grown, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.grown WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS id, VARCHAR 'old' AS p"
    connection: c79
    args:
      dbname: "${db}"
      tbl_name: grown
      new_tbl:
        tableName: grown
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228279
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/grown"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: grown, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: p, type: string}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228279"
          trino_query_id: "20261225_195119_00036_4x6yc"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: add_partitions
    operation: "CREATE TABLE rec_db.grown WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS id, VARCHAR 'old' AS p"
    connection: c80
    args:
      new_parts:
        - values: [old]
          dbName: "${db}"
          tableName: grown
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/grown/p=old"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: grown, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195119_00036_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
  - call: update_partition_column_statistics
    operation: "CREATE TABLE rec_db.grown WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS id, VARCHAR 'old' AS p"
    connection: c81
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: grown, partName: p=old}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: "ALTER TABLE rec_db.grown ADD COLUMN amount decimal(10, 2)"
    connection: c82
    times: 2
    args: {req: {dbName: "${db}", tblName: grown, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: "ALTER TABLE rec_db.grown ADD COLUMN amount decimal(10, 2)"
    connection: c83
    args:
      dbname: "${db}"
      tbl_name: grown
      new_tbl:
        tableName: grown
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228279
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}, {name: amount, type: "decimal(10,2)"}]
          location: "${warehouse}/${db}.db/grown"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: grown, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: p, type: string}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228279"
          trino_query_id: "20261225_195119_00036_4x6yc"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "INSERT INTO rec_db.grown VALUES (2, 9.5, 'new')"
    connection: c84
    args: {req: {dbName: "${db}", tblName: grown, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition
    operation: "INSERT INTO rec_db.grown VALUES (2, 9.5, 'new')"
    connection: c85
    args: {db_name: "${db}", tbl_name: grown, part_vals: [new]}
  - call: add_partitions
    operation: "INSERT INTO rec_db.grown VALUES (2, 9.5, 'new')"
    connection: c86
    args:
      new_parts:
        - values: [new]
          dbName: "${db}"
          tableName: grown
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}, {name: amount, type: "decimal(10,2)"}]
            location: "${warehouse}/${db}.db/grown/p=new"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: grown, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195120_00038_4x6yc"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "14"
            totalSize: "351"
  - call: update_partition_column_statistics
    operation: "INSERT INTO rec_db.grown VALUES (2, 9.5, 'new')"
    connection: c87
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: grown, partName: p=new}
        statsObj:
          - colName: amount
            colType: "decimal(10,2)"
            statsData:
              decimalStats:
                lowValue: {unscaled: {base64: A7Y=}, scale: 2}
                highValue: {unscaled: {base64: A7Y=}, scale: 2}
                numNulls: 0
                numDVs: 1
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 2, highValue: 2, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: ALTER TABLE rec_db.grown RENAME COLUMN amount TO total
    connection: c88
    times: 2
    args: {req: {dbName: "${db}", tblName: grown, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: ALTER TABLE rec_db.grown RENAME COLUMN amount TO total
    connection: c89
    args:
      dbname: "${db}"
      tbl_name: grown
      new_tbl:
        tableName: grown
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228279
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}, {name: total, type: "decimal(10,2)"}]
          location: "${warehouse}/${db}.db/grown"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: grown, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: p, type: string}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228279"
          trino_query_id: "20261225_195119_00036_4x6yc"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "SELECT id, p FROM rec_db.grown"
    connection: c90
    args: {req: {dbName: "${db}", tblName: grown, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names
    operation: "SELECT id, p FROM rec_db.grown"
    connection: c91
    args: {db_name: "${db}", tbl_name: grown, max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id, p FROM rec_db.grown"
    connection: c92
    args: {db_name: "${db}", tbl_name: grown, names: [p=new, p=old]}
  - call: get_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c93
    args: {name: "${db}"}
  - call: get_table_meta
    operation: DROP SCHEMA rec_db CASCADE
    connection: c94
    args: {db_patterns: "${db}", tbl_patterns: "*", tbl_types: []}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c95
    times: 2
    args: {req: {dbName: "${db}", tblName: kinds, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c96
    times: 2
    args: {req: {dbName: "${db}", tblName: widened, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c97
    times: 2
    args: {req: {dbName: "${db}", tblName: narrowed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c98
    times: 2
    args: {req: {dbName: "${db}", tblName: nested, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c99
    times: 2
    args: {req: {dbName: "${db}", tblName: parsed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c100
    times: 2
    args: {req: {dbName: "${db}", tblName: grown, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c101
    times: 2
    args: {req: {dbName: "${db}", tblName: timed, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c102
    seq: 2
    args: {dbname: "${db}", name: kinds, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c103
    seq: 2
    args: {dbname: "${db}", name: timed, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c104
    seq: 2
    args: {dbname: "${db}", name: narrowed, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c105
    seq: 2
    args: {dbname: "${db}", name: nested, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c106
    seq: 2
    args: {dbname: "${db}", name: parsed, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c107
    seq: 2
    args: {dbname: "${db}", name: widened, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c108
    seq: 2
    args: {dbname: "${db}", name: grown, deleteData: true}
  - call: drop_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c109
    args: {name: "${db}", deleteData: true, cascade: false}

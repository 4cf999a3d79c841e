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
        parameters: {trino_query_id: "20261225_194954_00093_d287z"}
        ownerName: rec_user
        ownerType: USER
  - call: get_table_req
    operation: "CREATE TABLE rec_db.integers (id integer, t tinyint, s smallint, i integer, b bigint) WITH (partitioned_by = ARRAY['t', 's', 'i', 'b'])"
    connection: c3
    args: {req: {dbName: "${db}", tblName: integers, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.integers (id integer, t tinyint, s smallint, i integer, b bigint) WITH (partitioned_by = ARRAY['t', 's', 'i', 'b'])"
    connection: c4
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.integers (id integer, t tinyint, s smallint, i integer, b bigint) WITH (partitioned_by = ARRAY['t', 's', 'i', 'b'])"
    connection: c5
    args:
      tbl:
        tableName: integers
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/integers"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: integers, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys:
          - {name: t, type: tinyint}
          - {name: s, type: smallint}
          - {name: i, type: int}
          - {name: b, type: bigint}
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_194954_00094_d287z"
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
    operation: "CREATE TABLE rec_db.integers (id integer, t tinyint, s smallint, i integer, b bigint) WITH (partitioned_by = ARRAY['t', 's', 'i', 'b'])"
    connection: c6
    args: {req: {dbName: "${db}", tblName: integers, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.integers (id integer, t tinyint, s smallint, i integer, b bigint) WITH (partitioned_by = ARRAY['t', 's', 'i', 'b'])"
    connection: c7
    args: {request: {dbName: "${db}", tblName: integers, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.integers (id integer, t tinyint, s smallint, i integer, b bigint) WITH (partitioned_by = ARRAY['t', 's', 'i', 'b'])"
    connection: c8
    args:
      dbname: "${db}"
      tbl_name: integers
      new_tbl:
        tableName: integers
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228194
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/integers"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: integers, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys:
          - {name: t, type: tinyint}
          - {name: s, type: smallint}
          - {name: i, type: int}
          - {name: b, type: bigint}
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228194"
          trino_query_id: "20261225_194954_00094_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "INSERT INTO rec_db.integers VALUES (1, -128, -32768, -2147483648, -9223372036854775808), (2, 127, 32767, 2147483647, 9223372036854775807)"
    connection: c9
    args: {req: {dbName: "${db}", tblName: integers, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition
    operation: "INSERT INTO rec_db.integers VALUES (1, -128, -32768, -2147483648, -9223372036854775808), (2, 127, 32767, 2147483647, 9223372036854775807)"
    connection: c10
    args: {db_name: "${db}", tbl_name: integers, part_vals: ["127", "32767", "2147483647", "9223372036854775807"]}
  - call: get_partition
    operation: "INSERT INTO rec_db.integers VALUES (1, -128, -32768, -2147483648, -9223372036854775808), (2, 127, 32767, 2147483647, 9223372036854775807)"
    connection: c11
    args: {db_name: "${db}", tbl_name: integers, part_vals: ["-128", "-32768", "-2147483648", "-9223372036854775808"]}
  - call: add_partitions
    operation: "INSERT INTO rec_db.integers VALUES (1, -128, -32768, -2147483648, -9223372036854775808), (2, 127, 32767, 2147483647, 9223372036854775807)"
    connection: c12
    args:
      new_parts:
        - values: ["127", "32767", "2147483647", "9223372036854775807"]
          dbName: "${db}"
          tableName: integers
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/integers/t=127/s=32767/i=2147483647/b=9223372036854775807"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: integers, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194954_00095_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: ["-128", "-32768", "-2147483648", "-9223372036854775808"]
          dbName: "${db}"
          tableName: integers
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/integers/t=-128/s=-32768/i=-2147483648/b=-9223372036854775808"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: integers, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194954_00095_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
  - call: update_partition_column_statistics
    operation: "INSERT INTO rec_db.integers VALUES (1, -128, -32768, -2147483648, -9223372036854775808), (2, 127, 32767, 2147483647, 9223372036854775807)"
    connection: c13
    args:
      stats_obj:
        statsDesc:
          isTblLevel: false
          dbName: "${db}"
          tableName: integers
          partName: t=127/s=32767/i=2147483647/b=9223372036854775807
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 2, highValue: 2, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "INSERT INTO rec_db.integers VALUES (1, -128, -32768, -2147483648, -9223372036854775808), (2, 127, 32767, 2147483647, 9223372036854775807)"
    connection: c14
    args:
      stats_obj:
        statsDesc:
          isTblLevel: false
          dbName: "${db}"
          tableName: integers
          partName: t=-128/s=-32768/i=-2147483648/b=-9223372036854775808
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: SELECT id FROM rec_db.integers WHERE t < 0 AND s = -32768
    connection: c15
    args: {req: {dbName: "${db}", tblName: integers, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: SELECT id FROM rec_db.integers WHERE t < 0 AND s = -32768
    connection: c16
    args: {db_name: "${db}", tbl_name: integers, part_vals: ["", "", "", ""], max_parts: -1}
  - call: get_partitions_by_names
    operation: SELECT id FROM rec_db.integers WHERE t < 0 AND s = -32768
    connection: c17
    args: {db_name: "${db}", tbl_name: integers, names: [t=-128/s=-32768/i=-2147483648/b=-9223372036854775808]}
  - call: get_table_req
    operation: SELECT id FROM rec_db.integers WHERE i = 2147483647 AND b > 9223372036854775806
    connection: c18
    args: {req: {dbName: "${db}", tblName: integers, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: SELECT id FROM rec_db.integers WHERE i = 2147483647 AND b > 9223372036854775806
    connection: c19
    args: {db_name: "${db}", tbl_name: integers, part_vals: ["", "", "", ""], max_parts: -1}
  - call: get_partitions_by_names
    operation: SELECT id FROM rec_db.integers WHERE i = 2147483647 AND b > 9223372036854775806
    connection: c20
    args: {db_name: "${db}", tbl_name: integers, names: [t=127/s=32767/i=2147483647/b=9223372036854775807]}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.times (id integer, day date, at timestamp(3)) WITH (partitioned_by = ARRAY['day', 'at'])"
    connection: c21
    args: {req: {dbName: "${db}", tblName: times, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.times (id integer, day date, at timestamp(3)) WITH (partitioned_by = ARRAY['day', 'at'])"
    connection: c22
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.times (id integer, day date, at timestamp(3)) WITH (partitioned_by = ARRAY['day', 'at'])"
    connection: c23
    args:
      tbl:
        tableName: times
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/times"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: times, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: day, type: date}, {name: at, type: timestamp}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_194955_00098_d287z"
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
    operation: "CREATE TABLE rec_db.times (id integer, day date, at timestamp(3)) WITH (partitioned_by = ARRAY['day', 'at'])"
    connection: c24
    args: {req: {dbName: "${db}", tblName: times, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.times (id integer, day date, at timestamp(3)) WITH (partitioned_by = ARRAY['day', 'at'])"
    connection: c25
    args: {request: {dbName: "${db}", tblName: times, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.times (id integer, day date, at timestamp(3)) WITH (partitioned_by = ARRAY['day', 'at'])"
    connection: c26
    args:
      dbname: "${db}"
      tbl_name: times
      new_tbl:
        tableName: times
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228195
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/times"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: times, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: day, type: date}, {name: at, type: timestamp}]
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228195"
          trino_query_id: "20261225_194955_00098_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "INSERT INTO rec_db.times VALUES (1, DATE '0001-01-01', TIMESTAMP '1969-12-31 23:59:59'), (2, DATE '9999-12-31', TIMESTAMP '2038-01-19 03:14:08.5')"
    connection: c27
    args: {req: {dbName: "${db}", tblName: times, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition
    operation: "INSERT INTO rec_db.times VALUES (1, DATE '0001-01-01', TIMESTAMP '1969-12-31 23:59:59'), (2, DATE '9999-12-31', TIMESTAMP '2038-01-19 03:14:08.5')"
    connection: c28
    args: {db_name: "${db}", tbl_name: times, part_vals: ["0001-01-01", "1969-12-31 23:59:59"]}
  - call: get_partition
    operation: "INSERT INTO rec_db.times VALUES (1, DATE '0001-01-01', TIMESTAMP '1969-12-31 23:59:59'), (2, DATE '9999-12-31', TIMESTAMP '2038-01-19 03:14:08.5')"
    connection: c29
    args: {db_name: "${db}", tbl_name: times, part_vals: ["9999-12-31", "2038-01-19 03:14:08.5"]}
  - call: add_partitions
    operation: "INSERT INTO rec_db.times VALUES (1, DATE '0001-01-01', TIMESTAMP '1969-12-31 23:59:59'), (2, DATE '9999-12-31', TIMESTAMP '2038-01-19 03:14:08.5')"
    connection: c30
    args:
      new_parts:
        - values: ["9999-12-31", "2038-01-19 03:14:08.5"]
          dbName: "${db}"
          tableName: times
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/times/day=9999-12-31/at=2038-01-19 03%3A14%3A08.5"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: times, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194955_00099_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: ["0001-01-01", "1969-12-31 23:59:59"]
          dbName: "${db}"
          tableName: times
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/times/day=0001-01-01/at=1969-12-31 23%3A59%3A59"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: times, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194955_00099_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
  - call: update_partition_column_statistics
    operation: "INSERT INTO rec_db.times VALUES (1, DATE '0001-01-01', TIMESTAMP '1969-12-31 23:59:59'), (2, DATE '9999-12-31', TIMESTAMP '2038-01-19 03:14:08.5')"
    connection: c31
    args:
      stats_obj:
        statsDesc:
          isTblLevel: false
          dbName: "${db}"
          tableName: times
          partName: "day=9999-12-31/at=2038-01-19 03%3A14%3A08.5"
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 2, highValue: 2, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "INSERT INTO rec_db.times VALUES (1, DATE '0001-01-01', TIMESTAMP '1969-12-31 23:59:59'), (2, DATE '9999-12-31', TIMESTAMP '2038-01-19 03:14:08.5')"
    connection: c32
    args:
      stats_obj:
        statsDesc:
          isTblLevel: false
          dbName: "${db}"
          tableName: times
          partName: "day=0001-01-01/at=1969-12-31 23%3A59%3A59"
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.times WHERE day = DATE '0001-01-01'"
    connection: c33
    args: {req: {dbName: "${db}", tblName: times, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.times WHERE day = DATE '0001-01-01'"
    connection: c34
    args: {db_name: "${db}", tbl_name: times, part_vals: ["", ""], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.times WHERE day = DATE '0001-01-01'"
    connection: c35
    args: {db_name: "${db}", tbl_name: times, names: ["day=0001-01-01/at=1969-12-31 23%3A59%3A59"]}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.times WHERE at > TIMESTAMP '2038-01-19 03:14:08'"
    connection: c36
    args: {req: {dbName: "${db}", tblName: times, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.times WHERE at > TIMESTAMP '2038-01-19 03:14:08'"
    connection: c37
    args: {db_name: "${db}", tbl_name: times, part_vals: ["", ""], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.times WHERE at > TIMESTAMP '2038-01-19 03:14:08'"
    connection: c38
    args: {db_name: "${db}", tbl_name: times, names: ["day=9999-12-31/at=2038-01-19 03%3A14%3A08.5"]}
  - call: get_table_req
    operation: "DELETE FROM rec_db.times WHERE day = DATE '9999-12-31'"
    connection: c39
    args: {req: {dbName: "${db}", tblName: times, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "DELETE FROM rec_db.times WHERE day = DATE '9999-12-31'"
    connection: c40
    args: {db_name: "${db}", tbl_name: times, part_vals: ["", ""], max_parts: -1}
  - call: get_partition
    operation: "DELETE FROM rec_db.times WHERE day = DATE '9999-12-31'"
    connection: c41
    times: 2
    args: {db_name: "${db}", tbl_name: times, part_vals: ["9999-12-31", "2038-01-19 03:14:08.5"]}
  - call: drop_partition
    operation: "DELETE FROM rec_db.times WHERE day = DATE '9999-12-31'"
    connection: c42
    seq: 2
    args: {db_name: "${db}", tbl_name: times, part_vals: ["9999-12-31", "2038-01-19 03:14:08.5"], deleteData: true}
  - call: get_table_req
    operation: SELECT id FROM rec_db.times
    connection: c43
    args: {req: {dbName: "${db}", tblName: times, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names
    operation: SELECT id FROM rec_db.times
    connection: c44
    args: {db_name: "${db}", tbl_name: times, max_parts: -1}
  - call: get_partitions_by_names
    operation: SELECT id FROM rec_db.times
    connection: c45
    args: {db_name: "${db}", tbl_name: times, names: ["day=0001-01-01/at=1969-12-31 23%3A59%3A59"]}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.others (id integer, flag boolean, price decimal(10, 2), f real, d double, c char(4), v varchar(4)) WITH (partitioned_by = ARRAY['flag', 'price', 'f', 'd', 'c', 'v'])"
    connection: c46
    args: {req: {dbName: "${db}", tblName: others, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.others (id integer, flag boolean, price decimal(10, 2), f real, d double, c char(4), v varchar(4)) WITH (partitioned_by = ARRAY['flag', 'price', 'f', 'd', 'c', 'v'])"
    connection: c47
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.others (id integer, flag boolean, price decimal(10, 2), f real, d double, c char(4), v varchar(4)) WITH (partitioned_by = ARRAY['flag', 'price', 'f', 'd', 'c', 'v'])"
    connection: c48
    args:
      tbl:
        tableName: others
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/others"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: others, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys:
          - {name: flag, type: boolean}
          - {name: price, type: "decimal(10,2)"}
          - {name: f, type: float}
          - {name: d, type: double}
          - {name: c, type: char(4)}
          - {name: v, type: varchar(4)}
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_194956_00104_d287z"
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
    operation: "CREATE TABLE rec_db.others (id integer, flag boolean, price decimal(10, 2), f real, d double, c char(4), v varchar(4)) WITH (partitioned_by = ARRAY['flag', 'price', 'f', 'd', 'c', 'v'])"
    connection: c49
    args: {req: {dbName: "${db}", tblName: others, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.others (id integer, flag boolean, price decimal(10, 2), f real, d double, c char(4), v varchar(4)) WITH (partitioned_by = ARRAY['flag', 'price', 'f', 'd', 'c', 'v'])"
    connection: c50
    args: {request: {dbName: "${db}", tblName: others, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.others (id integer, flag boolean, price decimal(10, 2), f real, d double, c char(4), v varchar(4)) WITH (partitioned_by = ARRAY['flag', 'price', 'f', 'd', 'c', 'v'])"
    connection: c51
    args:
      dbname: "${db}"
      tbl_name: others
      new_tbl:
        tableName: others
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228196
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/others"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: others, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys:
          - {name: flag, type: boolean}
          - {name: price, type: "decimal(10,2)"}
          - {name: f, type: float}
          - {name: d, type: double}
          - {name: c, type: char(4)}
          - {name: v, type: varchar(4)}
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228196"
          trino_query_id: "20261225_194956_00104_d287z"
          trino_version: testversion
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: "INSERT INTO rec_db.others VALUES (1, true, -0.5, 1.5, 1E10, 'ab', 'ab'), (2, false, 99999999.99, -0.25, 1E-5, 'abcd', 'abcd')"
    connection: c52
    args: {req: {dbName: "${db}", tblName: others, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition
    operation: "INSERT INTO rec_db.others VALUES (1, true, -0.5, 1.5, 1E10, 'ab', 'ab'), (2, false, 99999999.99, -0.25, 1E-5, 'abcd', 'abcd')"
    connection: c53
    args: {db_name: "${db}", tbl_name: others, part_vals: ["true", "-0.5", "1.5", "1.0E10", "ab  ", ab]}
  - call: get_partition
    operation: "INSERT INTO rec_db.others VALUES (1, true, -0.5, 1.5, 1E10, 'ab', 'ab'), (2, false, 99999999.99, -0.25, 1E-5, 'abcd', 'abcd')"
    connection: c54
    args: {db_name: "${db}", tbl_name: others, part_vals: ["false", "99999999.99", "-0.25", "1.0E-5", abcd, abcd]}
  - call: add_partitions
    operation: "INSERT INTO rec_db.others VALUES (1, true, -0.5, 1.5, 1E10, 'ab', 'ab'), (2, false, 99999999.99, -0.25, 1E-5, 'abcd', 'abcd')"
    connection: c55
    args:
      new_parts:
        - values: ["false", "99999999.99", "-0.25", "1.0E-5", abcd, abcd]
          dbName: "${db}"
          tableName: others
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/others/flag=false/price=99999999.99/f=-0.25/d=1.0E-5/c=abcd/v=abcd"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: others, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194956_00105_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
        - values: ["true", "-0.5", "1.5", "1.0E10", "ab  ", ab]
          dbName: "${db}"
          tableName: others
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int}]
            location: "${warehouse}/${db}.db/others/flag=true/price=-0.5/f=1.5/d=1.0E10/c=ab  /v=ab"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: others, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_194956_00105_d287z"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "255"
  - call: update_partition_column_statistics
    operation: "INSERT INTO rec_db.others VALUES (1, true, -0.5, 1.5, 1E10, 'ab', 'ab'), (2, false, 99999999.99, -0.25, 1E-5, 'abcd', 'abcd')"
    connection: c56
    args:
      stats_obj:
        statsDesc:
          isTblLevel: false
          dbName: "${db}"
          tableName: others
          partName: flag=false/price=99999999.99/f=-0.25/d=1.0E-5/c=abcd/v=abcd
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 2, highValue: 2, numNulls: 0, numDVs: 1}}}
  - call: update_partition_column_statistics
    operation: "INSERT INTO rec_db.others VALUES (1, true, -0.5, 1.5, 1E10, 'ab', 'ab'), (2, false, 99999999.99, -0.25, 1E-5, 'abcd', 'abcd')"
    connection: c57
    args:
      stats_obj:
        statsDesc:
          isTblLevel: false
          dbName: "${db}"
          tableName: others
          partName: flag=true/price=-0.5/f=1.5/d=1.0E10/c=ab  /v=ab
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: SELECT id FROM rec_db.others WHERE flag AND price < 0 AND f > 1 AND d > 1
    connection: c58
    args: {req: {dbName: "${db}", tblName: others, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: SELECT id FROM rec_db.others WHERE flag AND price < 0 AND f > 1 AND d > 1
    connection: c59
    args: {db_name: "${db}", tbl_name: others, part_vals: ["", "", "", "", "", ""], max_parts: -1}
  - call: get_partitions_by_names
    operation: SELECT id FROM rec_db.others WHERE flag AND price < 0 AND f > 1 AND d > 1
    connection: c60
    args: {db_name: "${db}", tbl_name: others, names: [flag=true/price=-0.5/f=1.5/d=1.0E10/c=ab  /v=ab]}
  - call: get_table_req
    operation: "SELECT id FROM rec_db.others WHERE c = 'ab' AND v = 'ab'"
    connection: c61
    args: {req: {dbName: "${db}", tblName: others, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT id FROM rec_db.others WHERE c = 'ab' AND v = 'ab'"
    connection: c62
    args: {db_name: "${db}", tbl_name: others, part_vals: ["", "", "", "", "ab  ", ab], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT id FROM rec_db.others WHERE c = 'ab' AND v = 'ab'"
    connection: c63
    args: {db_name: "${db}", tbl_name: others, names: [flag=true/price=-0.5/f=1.5/d=1.0E10/c=ab  /v=ab]}
  - call: get_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c64
    args: {name: "${db}"}
  - call: get_table_meta
    operation: DROP SCHEMA rec_db CASCADE
    connection: c65
    args: {db_patterns: "${db}", tbl_patterns: "*", tbl_types: []}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c66
    times: 2
    args: {req: {dbName: "${db}", tblName: integers, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c67
    times: 2
    args: {req: {dbName: "${db}", tblName: times, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c68
    times: 2
    args: {req: {dbName: "${db}", tblName: others, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c69
    seq: 2
    args: {dbname: "${db}", name: times, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c70
    seq: 2
    args: {dbname: "${db}", name: integers, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c71
    seq: 2
    args: {dbname: "${db}", name: others, deleteData: true}
  - call: drop_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c72
    args: {name: "${db}", deleteData: true, cascade: false}

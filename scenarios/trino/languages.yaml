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
        parameters: {trino_query_id: "20261225_195512_00000_wpvw9"}
        ownerName: rec_user
        ownerType: USER
  - call: get_table_req
    operation: "CREATE TABLE rec_db.cities (id integer COMMENT '번호', city varchar COMMENT 'πόλη') COMMENT '订单 📦' WITH (partitioned_by = ARRAY['city'], extra_properties = MAP(ARRAY['équipe'], ARRAY['مبيعات']))"
    connection: c3
    args: {req: {dbName: "${db}", tblName: cities, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.cities (id integer COMMENT '번호', city varchar COMMENT 'πόλη') COMMENT '订单 📦' WITH (partitioned_by = ARRAY['city'], extra_properties = MAP(ARRAY['équipe'], ARRAY['مبيعات']))"
    connection: c4
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.cities (id integer COMMENT '번호', city varchar COMMENT 'πόλη') COMMENT '订单 📦' WITH (partitioned_by = ARRAY['city'], extra_properties = MAP(ARRAY['équipe'], ARRAY['مبيعات']))"
    connection: c5
    args:
      tbl:
        tableName: cities
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int, comment: "번호"}]
          location: "${warehouse}/${db}.db/cities"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: cities, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: [{name: city, type: string, comment: "πόλη"}]
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195512_00001_wpvw9"
          transactional: "false"
          auto.purge: "false"
          numFiles: "-1"
          totalSize: "-1"
          comment: "订单 📦"
          "équipe": "مبيعات"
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
    operation: "CREATE TABLE rec_db.cities (id integer COMMENT '번호', city varchar COMMENT 'πόλη') COMMENT '订单 📦' WITH (partitioned_by = ARRAY['city'], extra_properties = MAP(ARRAY['équipe'], ARRAY['مبيعات']))"
    connection: c6
    args: {req: {dbName: "${db}", tblName: cities, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: "CREATE TABLE rec_db.cities (id integer COMMENT '번호', city varchar COMMENT 'πόλη') COMMENT '订单 📦' WITH (partitioned_by = ARRAY['city'], extra_properties = MAP(ARRAY['équipe'], ARRAY['مبيعات']))"
    connection: c7
    args: {request: {dbName: "${db}", tblName: cities, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: "CREATE TABLE rec_db.cities (id integer COMMENT '번호', city varchar COMMENT 'πόλη') COMMENT '订单 📦' WITH (partitioned_by = ARRAY['city'], extra_properties = MAP(ARRAY['équipe'], ARRAY['مبيعات']))"
    connection: c8
    args:
      dbname: "${db}"
      tbl_name: cities
      new_tbl:
        tableName: cities
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228513
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int, comment: "번호"}]
          location: "${warehouse}/${db}.db/cities"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: cities, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: city, type: string, comment: "πόλη"}]
        parameters:
          auto.purge: "false"
          comment: "订单 📦"
          transient_lastDdlTime: "1798228513"
          trino_query_id: "20261225_195512_00001_wpvw9"
          trino_version: testversion
          "équipe": "مبيعات"
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_table_req
    operation: SHOW CREATE TABLE rec_db.cities
    connection: c9
    args: {req: {dbName: "${db}", tblName: cities, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: "SELECT \"équipe\" FROM rec_db.\"cities$properties\""
    connection: c10
    args: {req: {dbName: "${db}", tblName: cities, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: "INSERT INTO rec_db.cities VALUES (1, 'Zurich')"
    connection: c11
    args: {req: {dbName: "${db}", tblName: cities, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition
    operation: "INSERT INTO rec_db.cities VALUES (1, 'Zurich')"
    connection: c12
    args: {db_name: "${db}", tbl_name: cities, part_vals: [Zurich]}
  - call: add_partitions
    operation: "INSERT INTO rec_db.cities VALUES (1, 'Zurich')"
    connection: c13
    args:
      new_parts:
        - values: [Zurich]
          dbName: "${db}"
          tableName: cities
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int, comment: "번호"}]
            location: "${warehouse}/${db}.db/cities/city=Zurich"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: cities, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters:
            trino_version: testversion
            trino_query_id: "20261225_195515_00004_wpvw9"
            numFiles: "1"
            numRows: "1"
            rawDataSize: "5"
            totalSize: "253"
  - call: update_partition_column_statistics
    operation: "INSERT INTO rec_db.cities VALUES (1, 'Zurich')"
    connection: c14
    args:
      stats_obj:
        statsDesc: {isTblLevel: false, dbName: "${db}", tableName: cities, partName: city=Zurich}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 1, highValue: 1, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: CREATE TABLE rec_db.loaded AS SELECT 2 AS id
    connection: c15
    args: {req: {dbName: "${db}", tblName: loaded, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: CREATE TABLE rec_db.loaded AS SELECT 2 AS id
    connection: c16
    args: {name: "${db}"}
  - call: create_table
    operation: CREATE TABLE rec_db.loaded AS SELECT 2 AS id
    connection: c17
    args:
      tbl:
        tableName: loaded
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/loaded"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: loaded, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          trino_version: testversion
          trino_query_id: "20261225_195516_00005_wpvw9"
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
    operation: CREATE TABLE rec_db.loaded AS SELECT 2 AS id
    connection: c18
    args: {req: {dbName: "${db}", tblName: loaded, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_statistics_req
    operation: CREATE TABLE rec_db.loaded AS SELECT 2 AS id
    connection: c19
    args: {request: {dbName: "${db}", tblName: loaded, colNames: [id]}}
  - call: alter_table_with_environment_context
    operation: CREATE TABLE rec_db.loaded AS SELECT 2 AS id
    connection: c20
    args:
      dbname: "${db}"
      tbl_name: loaded
      new_tbl:
        tableName: loaded
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228517
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int}]
          location: "${warehouse}/${db}.db/loaded"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: loaded, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: []
        parameters:
          auto.purge: "false"
          transient_lastDdlTime: "1798228517"
          trino_query_id: "20261225_195516_00005_wpvw9"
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
    operation: CREATE TABLE rec_db.loaded AS SELECT 2 AS id
    connection: c21
    args:
      stats_obj:
        statsDesc: {isTblLevel: true, dbName: "${db}", tableName: loaded}
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: 2, highValue: 2, numNulls: 0, numDVs: 1}}}
  - call: get_table_req
    operation: "CALL system.register_partition('rec_db', 'cities', ARRAY['city'], ARRAY['東京'], '$WAREHOUSE/rec_db.db/loaded')"
    connection: c22
    args: {req: {dbName: "${db}", tblName: cities, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition
    operation: "CALL system.register_partition('rec_db', 'cities', ARRAY['city'], ARRAY['東京'], '$WAREHOUSE/rec_db.db/loaded')"
    connection: c23
    args: {db_name: "${db}", tbl_name: cities, part_vals: ["東京"]}
  - call: add_partitions
    operation: "CALL system.register_partition('rec_db', 'cities', ARRAY['city'], ARRAY['東京'], '$WAREHOUSE/rec_db.db/loaded')"
    connection: c24
    args:
      new_parts:
        - values: ["東京"]
          dbName: "${db}"
          tableName: cities
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int, comment: "번호"}]
            location: "${warehouse}/${db}.db/loaded"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: cities, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters: {trino_query_id: "20261225_195517_00006_wpvw9"}
  - call: get_table_req
    operation: "CALL system.register_partition('rec_db', 'cities', ARRAY['city'], ARRAY['Zürich'], '$WAREHOUSE/rec_db.db/loaded')"
    connection: c25
    args: {req: {dbName: "${db}", tblName: cities, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition
    operation: "CALL system.register_partition('rec_db', 'cities', ARRAY['city'], ARRAY['Zürich'], '$WAREHOUSE/rec_db.db/loaded')"
    connection: c26
    args: {db_name: "${db}", tbl_name: cities, part_vals: ["Zürich"]}
  - call: add_partitions
    operation: "CALL system.register_partition('rec_db', 'cities', ARRAY['city'], ARRAY['Zürich'], '$WAREHOUSE/rec_db.db/loaded')"
    connection: c27
    args:
      new_parts:
        - values: ["Zürich"]
          dbName: "${db}"
          tableName: cities
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int, comment: "번호"}]
            location: "${warehouse}/${db}.db/loaded"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: cities, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters: {trino_query_id: "20261225_195517_00007_wpvw9"}
  - call: get_table_req
    operation: "CALL system.register_partition('rec_db', 'cities', ARRAY['city'], ARRAY['🗽'], '$WAREHOUSE/rec_db.db/loaded')"
    connection: c28
    args: {req: {dbName: "${db}", tblName: cities, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition
    operation: "CALL system.register_partition('rec_db', 'cities', ARRAY['city'], ARRAY['🗽'], '$WAREHOUSE/rec_db.db/loaded')"
    connection: c29
    args: {db_name: "${db}", tbl_name: cities, part_vals: ["🗽"]}
  - call: add_partitions
    operation: "CALL system.register_partition('rec_db', 'cities', ARRAY['city'], ARRAY['🗽'], '$WAREHOUSE/rec_db.db/loaded')"
    connection: c30
    args:
      new_parts:
        - values: ["🗽"]
          dbName: "${db}"
          tableName: cities
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int, comment: "번호"}]
            location: "${warehouse}/${db}.db/loaded"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: cities, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters: {trino_query_id: "20261225_195517_00008_wpvw9"}
  - call: get_table_req
    operation: "CALL system.register_partition('rec_db', 'cities', ARRAY['city'], ARRAY['🗼'], '$WAREHOUSE/rec_db.db/loaded')"
    connection: c31
    args: {req: {dbName: "${db}", tblName: cities, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition
    operation: "CALL system.register_partition('rec_db', 'cities', ARRAY['city'], ARRAY['🗼'], '$WAREHOUSE/rec_db.db/loaded')"
    connection: c32
    args: {db_name: "${db}", tbl_name: cities, part_vals: ["🗼"]}
  - call: add_partitions
    operation: "CALL system.register_partition('rec_db', 'cities', ARRAY['city'], ARRAY['🗼'], '$WAREHOUSE/rec_db.db/loaded')"
    connection: c33
    args:
      new_parts:
        - values: ["🗼"]
          dbName: "${db}"
          tableName: cities
          createTime: 0
          lastAccessTime: 0
          sd:
            cols: [{name: id, type: int, comment: "번호"}]
            location: "${warehouse}/${db}.db/loaded"
            inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
            outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
            compressed: false
            numBuckets: 0
            serdeInfo: {name: cities, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
            parameters: {}
          parameters: {trino_query_id: "20261225_195517_00009_wpvw9"}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.cities WHERE city = '東京'"
    connection: c34
    args: {req: {dbName: "${db}", tblName: cities, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT * FROM rec_db.cities WHERE city = '東京'"
    connection: c35
    args: {db_name: "${db}", tbl_name: cities, part_vals: ["東京"], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT * FROM rec_db.cities WHERE city = '東京'"
    connection: c36
    args: {db_name: "${db}", tbl_name: cities, names: ["city=東京"]}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.cities WHERE city = 'Zurich'"
    connection: c37
    args: {req: {dbName: "${db}", tblName: cities, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names_ps
    operation: "SELECT * FROM rec_db.cities WHERE city = 'Zurich'"
    connection: c38
    args: {db_name: "${db}", tbl_name: cities, part_vals: [Zurich], max_parts: -1}
  - call: get_partitions_by_names
    operation: "SELECT * FROM rec_db.cities WHERE city = 'Zurich'"
    connection: c39
    args: {db_name: "${db}", tbl_name: cities, names: [city=Zurich]}
  - call: get_table_req
    operation: "CALL system.unregister_partition('rec_db', 'cities', ARRAY['city'], ARRAY['🗼'])"
    connection: c40
    args: {req: {dbName: "${db}", tblName: cities, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition
    operation: "CALL system.unregister_partition('rec_db', 'cities', ARRAY['city'], ARRAY['🗼'])"
    connection: c41
    times: 2
    args: {db_name: "${db}", tbl_name: cities, part_vals: ["🗼"]}
  - call: drop_partition
    operation: "CALL system.unregister_partition('rec_db', 'cities', ARRAY['city'], ARRAY['🗼'])"
    connection: c42
    seq: 2
    args: {db_name: "${db}", tbl_name: cities, part_vals: ["🗼"], deleteData: false}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.\"cities$partitions\""
    connection: c43
    args: {req: {dbName: "${db}", tblName: cities, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_partition_names
    operation: "SELECT * FROM rec_db.\"cities$partitions\""
    connection: c44
    args: {db_name: "${db}", tbl_name: cities, max_parts: -1}
  - call: get_table_req
    operation: "COMMENT ON COLUMN rec_db.cities.id IS 'Номер'"
    connection: c45
    times: 2
    args: {req: {dbName: "${db}", tblName: cities, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: "COMMENT ON COLUMN rec_db.cities.id IS 'Номер'"
    connection: c46
    args:
      dbname: "${db}"
      tbl_name: cities
      new_tbl:
        tableName: cities
        dbName: "${db}"
        owner: rec_user
        createTime: 1798228513
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: id, type: int, comment: "Номер"}]
          location: "${warehouse}/${db}.db/cities"
          inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo: {name: cities, serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde, parameters: {}}
          bucketCols: []
          sortCols: []
          parameters: {}
          skewedInfo: {skewedColNames: [], skewedColValues: [], skewedColValueLocationMaps: {}}
          storedAsSubDirectories: false
        partitionKeys: [{name: city, type: string, comment: "πόλη"}]
        parameters:
          auto.purge: "false"
          comment: "订单 📦"
          transient_lastDdlTime: "1798228513"
          trino_query_id: "20261225_195512_00001_wpvw9"
          trino_version: testversion
          "équipe": "مبيعات"
        tableType: MANAGED_TABLE
        rewriteEnabled: false
        catName: "${catalog}"
        ownerType: USER
      environment_context: {properties: {DO_NOT_UPDATE_STATS: "true"}}
  - call: get_database
    operation: DESCRIBE rec_db.cities
    connection: c47
    args: {name: "${db}"}
  - call: get_table_req
    operation: DESCRIBE rec_db.cities
    connection: c48
    args: {req: {dbName: "${db}", tblName: cities, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: "CREATE VIEW rec_db.capital COMMENT 'Столица' AS SELECT '東京' AS \"名前\""
    connection: c49
    args: {req: {dbName: "${db}", tblName: capital, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: create_table
    operation: "CREATE VIEW rec_db.capital COMMENT 'Столица' AS SELECT '東京' AS \"名前\""
    connection: c50
    args:
      tbl:
        tableName: capital
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: dummy, type: string}]
          compressed: false
          numBuckets: 0
          serdeInfo: {name: capital, parameters: {}}
          parameters: {}
        partitionKeys: []
        parameters:
          comment: Presto View
          presto_view: "true"
          trino_created_by: Trino Hive connector
          trino_version: testversion
          trino_query_id: "20261225_195519_00016_wpvw9"
        viewOriginalText: "/* Presto View: eyJvcmlnaW5hbFNxbCI6IlNFTEVDVCAn5p2x5LqsJyBcIuWQjeWJjVwiXG5cbiIsImNhdGFsb2ciOiJsYWtlMSIsInNjaGVtYSI6ImRlZmF1bHQiLCJjb2x1bW5zIjpbeyJuYW1lIjoi5ZCN5YmNIiwidHlwZSI6InZhcmNoYXIoMikifV0sImNvbW1lbnQiOiLQodGC0L7Qu9C40YbQsCIsIm93bmVyIjoicmVjX3VzZXIiLCJydW5Bc0ludm9rZXIiOmZhbHNlLCJwYXRoIjpbXX0= */"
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
    operation: "SELECT \"名前\" FROM rec_db.capital"
    connection: c51
    args: {req: {dbName: "${db}", tblName: capital, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c52
    args: {name: "${db}"}
  - call: get_table_meta
    operation: DROP SCHEMA rec_db CASCADE
    connection: c53
    args: {db_patterns: "${db}", tbl_patterns: "*", tbl_types: []}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c54
    times: 2
    args: {req: {dbName: "${db}", tblName: capital, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c55
    times: 2
    args: {req: {dbName: "${db}", tblName: cities, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c56
    times: 2
    args: {req: {dbName: "${db}", tblName: loaded, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c57
    seq: 2
    args: {dbname: "${db}", name: capital, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c58
    seq: 2
    args: {dbname: "${db}", name: loaded, deleteData: true}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c59
    seq: 2
    args: {dbname: "${db}", name: cities, deleteData: true}
  - call: drop_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c60
    args: {name: "${db}", deleteData: true, cascade: false}

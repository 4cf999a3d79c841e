version: 1
client: hive-3.1
recorded: {by: hive-metastore 3.1.3, against: Hive 3.1.3}
steps:
  - call: set_ugi
    operation: connect
    args: {user_name: "${user}", group_names: []}
  - call: create_database
    operation: CREATE DATABASE
    args:
      database:
        name: "${db}"
        description: Sales data
        parameters: {tier: gold, team: sales}
        ownerName: "${user}"
        ownerType: USER
        catalogName: "${catalog}"
  - call: get_database
    operation: CREATE DATABASE
    args: {name: "@${catalog}#${db}"}
  - call: create_table_with_environment_context
    operation: CREATE TABLE updated
    args:
      tbl:
        tableName: updated
        dbName: "${db}"
        owner: "${user}"
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols:
            - {name: id, type: int}
            - {name: name, type: string, comment: Who ordered}
            - {name: amount, type: "decimal(10,2)"}
          inputFormat: org.apache.hadoop.mapred.TextInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
          compressed: false
          numBuckets: -1
          serdeInfo:
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {serialization.format: "1"}
          bucketCols: []
          sortCols: []
          parameters: {}
        partitionKeys: []
        parameters: {EXTERNAL: "TRUE"}
        tableType: EXTERNAL_TABLE
        catName: "${catalog}"
        ownerType: USER
  - call: update_table_column_statistics
    operation: ANALYZE no column
    args:
      stats_obj:
        statsDesc:
          isTblLevel: true
          dbName: "${db}"
          tableName: updated
          lastAnalyzed: 1700000000
          catName: "${catalog}"
        statsObj: []
  - call: get_table_statistics_req
    operation: read its statistics
    args: {request: {dbName: "${db}", tblName: updated, colNames: [id], catName: "${catalog}"}}
  - call: create_table_with_environment_context
    operation: CREATE TABLE replaced
    args:
      tbl:
        tableName: replaced
        dbName: "${db}"
        owner: "${user}"
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols:
            - {name: id, type: int}
            - {name: name, type: string, comment: Who ordered}
            - {name: amount, type: "decimal(10,2)"}
          inputFormat: org.apache.hadoop.mapred.TextInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
          compressed: false
          numBuckets: -1
          serdeInfo:
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {serialization.format: "1"}
          bucketCols: []
          sortCols: []
          parameters: {}
        partitionKeys: []
        parameters: {EXTERNAL: "TRUE"}
        tableType: EXTERNAL_TABLE
        catName: "${catalog}"
        ownerType: USER
  - call: update_table_column_statistics
    operation: ANALYZE TABLE replaced
    args:
      stats_obj:
        statsDesc:
          isTblLevel: true
          dbName: "${db}"
          tableName: replaced
          lastAnalyzed: 1700000000
          catName: "${catalog}"
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: -3, highValue: 40, numNulls: 1, numDVs: 15}}}
  - call: set_aggr_stats_for
    operation: ANALYZE no column of replaced
    args:
      request:
        colStats:
          - statsDesc:
              isTblLevel: true
              dbName: "${db}"
              tableName: replaced
              lastAnalyzed: 1700000000
              catName: "${catalog}"
            statsObj: []
        needMerge: false
  - call: get_table_statistics_req
    operation: read what it had
    args: {request: {dbName: "${db}", tblName: replaced, colNames: [id], catName: "${catalog}"}}
  - call: create_table_with_environment_context
    operation: CREATE TABLE merged
    args:
      tbl:
        tableName: merged
        dbName: "${db}"
        owner: "${user}"
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols:
            - {name: id, type: int}
            - {name: name, type: string, comment: Who ordered}
            - {name: amount, type: "decimal(10,2)"}
          inputFormat: org.apache.hadoop.mapred.TextInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
          compressed: false
          numBuckets: -1
          serdeInfo:
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {serialization.format: "1"}
          bucketCols: []
          sortCols: []
          parameters: {}
        partitionKeys: []
        parameters: {EXTERNAL: "TRUE"}
        tableType: EXTERNAL_TABLE
        catName: "${catalog}"
        ownerType: USER
  - call: update_table_column_statistics
    operation: ANALYZE TABLE merged
    args:
      stats_obj:
        statsDesc:
          isTblLevel: true
          dbName: "${db}"
          tableName: merged
          lastAnalyzed: 1700000000
          catName: "${catalog}"
        statsObj:
          - {colName: id, colType: int, statsData: {longStats: {lowValue: -3, highValue: 40, numNulls: 1, numDVs: 15}}}
  - call: set_aggr_stats_for
    operation: ANALYZE no column of merged
    args:
      request:
        colStats:
          - statsDesc:
              isTblLevel: true
              dbName: "${db}"
              tableName: merged
              lastAnalyzed: 1700000000
              catName: "${catalog}"
            statsObj: []
        needMerge: true
  - call: get_table_statistics_req
    operation: read what it had
    args: {request: {dbName: "${db}", tblName: merged, colNames: [id], catName: "${catalog}"}}
  - call: create_table_with_constraints
    operation: CREATE TABLE with a primary key and no list of foreign keys
    args:
      tbl:
        tableName: keyed
        dbName: "${db}"
        owner: "${user}"
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols:
            - {name: id, type: int}
            - {name: name, type: string, comment: Who ordered}
            - {name: amount, type: "decimal(10,2)"}
          inputFormat: org.apache.hadoop.mapred.TextInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
          compressed: false
          numBuckets: -1
          serdeInfo:
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {serialization.format: "1"}
          bucketCols: []
          sortCols: []
          parameters: {}
        partitionKeys: []
        parameters: {EXTERNAL: "TRUE"}
        tableType: EXTERNAL_TABLE
        catName: "${catalog}"
        ownerType: USER
      primaryKeys:
        - table_db: "${db}"
          table_name: keyed
          column_name: id
          key_seq: 1
          pk_name: "${db}_keyed_pk"
          enable_cstr: false
          validate_cstr: false
          rely_cstr: true
          catName: "${catalog}"
  - call: create_table_with_constraints
    operation: CREATE TABLE with no list of primary keys
    args:
      tbl:
        tableName: plain
        dbName: "${db}"
        owner: "${user}"
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols:
            - {name: id, type: int}
            - {name: name, type: string, comment: Who ordered}
            - {name: amount, type: "decimal(10,2)"}
          inputFormat: org.apache.hadoop.mapred.TextInputFormat
          outputFormat: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
          compressed: false
          numBuckets: -1
          serdeInfo:
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {serialization.format: "1"}
          bucketCols: []
          sortCols: []
          parameters: {}
        partitionKeys: []
        parameters: {EXTERNAL: "TRUE"}
        tableType: EXTERNAL_TABLE
        catName: "${catalog}"
        ownerType: USER
      foreignKeys: []
  - call: get_table_req
    operation: DESCRIBE FORMATTED keyed
    args: {req: {dbName: "${db}", tblName: keyed, capabilities: {values: [INSERT_ONLY_TABLES]}, catName: "${catalog}"}}
  - call: get_table_req
    operation: DESCRIBE FORMATTED plain
    args: {req: {dbName: "${db}", tblName: plain, capabilities: {values: [INSERT_ONLY_TABLES]}, catName: "${catalog}"}}

version: 1
client: hive-2.3
recorded: {by: hive-metastore 2.3.10, against: Hive 2.3.10}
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
  - call: get_database
    operation: CREATE DATABASE
    args: {name: "${db}"}
  - call: create_table_with_environment_context
    operation: CREATE TABLE orders
    args:
      tbl:
        tableName: orders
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
  - call: get_indexes
    operation: SHOW INDEXES
    args: {db_name: "${db}", tbl_name: orders, max_indexes: -1}
  - call: add_index
    operation: CREATE INDEX by_name
    args:
      new_index:
        indexName: by_name
        indexHandlerClass: org.apache.hadoop.hive.ql.index.compact.CompactIndexHandler
        dbName: "${db}"
        origTableName: orders
        createTime: 1700000000
        lastAccessTime: 1700000000
        indexTableName: orders_by_name
        sd:
          cols: [{name: name, type: string}]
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
        parameters: {comment: By customer}
        deferredRebuild: true
      index_table:
        tableName: orders_by_name
        dbName: "${db}"
        owner: "${user}"
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: name, type: string}, {name: _bucketname, type: string}, {name: _offsets, type: array<bigint>}]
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
        parameters: {}
        tableType: INDEX_TABLE
  - call: add_index
    operation: CREATE INDEX by_name_too
    args:
      new_index:
        indexName: by_name_too
        indexHandlerClass: org.apache.hadoop.hive.ql.index.compact.CompactIndexHandler
        dbName: "${db}"
        origTableName: orders
        createTime: 1700000000
        lastAccessTime: 1700000000
        indexTableName: orders_by_name_too
        sd:
          cols: [{name: name, type: string}]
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
        parameters: {comment: By customer}
        deferredRebuild: true
      index_table:
        tableName: orders_by_name_too
        dbName: "${db}"
        owner: "${user}"
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: name, type: string}, {name: _bucketname, type: string}, {name: _offsets, type: array<bigint>}]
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
        parameters: {}
        tableType: INDEX_TABLE
  - call: add_index
    operation: CREATE INDEX that exists
    args:
      new_index:
        indexName: by_name
        indexHandlerClass: org.apache.hadoop.hive.ql.index.compact.CompactIndexHandler
        dbName: "${db}"
        origTableName: orders
        createTime: 1700000000
        lastAccessTime: 1700000000
        indexTableName: orders_by_name
        sd:
          cols: [{name: name, type: string}]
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
        parameters: {comment: By customer}
        deferredRebuild: true
      index_table:
        tableName: orders_by_name
        dbName: "${db}"
        owner: "${user}"
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: name, type: string}, {name: _bucketname, type: string}, {name: _offsets, type: array<bigint>}]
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
        parameters: {}
        tableType: INDEX_TABLE
  - call: add_index
    operation: CREATE INDEX on a missing table
    args:
      new_index:
        indexName: lost
        indexHandlerClass: org.apache.hadoop.hive.ql.index.compact.CompactIndexHandler
        dbName: "${db}"
        origTableName: missing
        createTime: 1700000000
        lastAccessTime: 1700000000
        indexTableName: missing_lost
        sd:
          cols: [{name: name, type: string}]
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
        parameters: {comment: By customer}
        deferredRebuild: true
      index_table:
        tableName: missing_lost
        dbName: "${db}"
        owner: "${user}"
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: name, type: string}, {name: _bucketname, type: string}, {name: _offsets, type: array<bigint>}]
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
        parameters: {}
        tableType: INDEX_TABLE
  - call: get_indexes
    operation: SHOW INDEXES
    args: {db_name: "${db}", tbl_name: orders, max_indexes: -1}
  - call: get_index_names
    operation: list the names
    args: {db_name: "${db}", tbl_name: orders, max_indexes: -1}
  - call: get_table
    operation: DESCRIBE FORMATTED orders_by_name
    args: {dbname: "${db}", tbl_name: orders_by_name}
  - call: alter_index
    operation: ALTER INDEX by_name SET IDXPROPERTIES
    args:
      dbname: "${db}"
      base_tbl_name: orders
      idx_name: by_name
      new_idx:
        indexName: by_name
        indexHandlerClass: org.apache.hadoop.hive.ql.index.compact.CompactIndexHandler
        dbName: "${db}"
        origTableName: orders
        createTime: 1700000000
        lastAccessTime: 1700000000
        indexTableName: orders_by_name
        sd:
          cols: [{name: name, type: string}]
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
        parameters: {comment: Rebuilt}
        deferredRebuild: true
  - call: get_index_by_name
    operation: read the index
    args: {db_name: "${db}", tbl_name: orders, index_name: by_name}
  - call: get_index_by_name
    operation: read a missing index
    args: {db_name: "${db}", tbl_name: orders, index_name: missing}
  - call: drop_index_by_name
    operation: DROP INDEX by_name
    args: {db_name: "${db}", tbl_name: orders, index_name: by_name, deleteData: true}
  - call: drop_index_by_name
    operation: DROP a missing index
    args: {db_name: "${db}", tbl_name: orders, index_name: by_name, deleteData: true}
  - call: get_index_names
    operation: list the names
    args: {db_name: "${db}", tbl_name: orders, max_indexes: -1}
  - call: drop_index_by_name
    operation: DROP INDEX by_name_too
    args: {db_name: "${db}", tbl_name: orders, index_name: by_name_too, deleteData: true}
  - call: get_all_tables
    operation: SHOW TABLES
    args: {db_name: "${db}"}

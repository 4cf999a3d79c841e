version: 1
client: hive-4.2
recorded: {by: hive-metastore 4.2.0, against: Hive 4.2.0}
steps:
  - call: set_ugi
    operation: connect
    args: {user_name: "${user}", group_names: []}
  - call: create_database_req
    operation: CREATE DATABASE
    args:
      createDatabaseRequest:
        databaseName: "${db}"
        description: Sales data
        parameters: {tier: gold, team: sales}
        ownerName: "${user}"
        ownerType: USER
        catalogName: "${catalog}"
  - call: get_database_req
    operation: CREATE DATABASE
    args: {request: {name: "${db}", catalogName: "${catalog}"}}
  - call: create_table_req
    operation: CREATE TABLE single
    args:
      request:
        table:
          tableName: single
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
          partitionKeys: [{name: day, type: string}, {name: hour, type: int}]
          parameters: {EXTERNAL: "TRUE"}
          tableType: EXTERNAL_TABLE
          catName: "${catalog}"
          ownerType: USER
  - call: add_partitions_req
    operation: ADD PARTITION
    args:
      request:
        dbName: "${db}"
        tblName: single
        parts:
          - values: [mon, "1"]
            dbName: "${db}"
            tableName: single
            createTime: 0
            lastAccessTime: 0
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
            parameters: {numRows: "12", source: kafka}
            catName: "${catalog}"
        ifNotExists: false
        catName: "${catalog}"
  - call: get_partition_req
    operation: DESCRIBE FORMATTED single PARTITION
    args: {req: {catName: "${catalog}", dbName: "${db}", tblName: single, partVals: [mon, "1"]}}
  - call: add_partitions_req
    operation: ADD PARTITION with a LOCATION and its own format
    args:
      request:
        dbName: "${db}"
        tblName: single
        parts:
          - values: [mon, "2"]
            dbName: "${db}"
            tableName: single
            createTime: 0
            lastAccessTime: 0
            sd:
              cols:
                - {name: id, type: int}
                - {name: name, type: string, comment: Who ordered}
                - {name: amount, type: "decimal(10,2)"}
              location: "${warehouse}/${db}.db/landing/two"
              inputFormat: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
              outputFormat: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
              compressed: false
              numBuckets: -1
              serdeInfo:
                serializationLib: org.apache.hadoop.hive.ql.io.orc.OrcSerde
                parameters: {serialization.format: "1"}
              bucketCols: []
              sortCols: []
              parameters: {}
            parameters: {}
            catName: "${catalog}"
        ifNotExists: false
        catName: "${catalog}"
  - call: get_partition_req
    operation: DESCRIBE FORMATTED single PARTITION
    args: {req: {catName: "${catalog}", dbName: "${db}", tblName: single, partVals: [mon, "2"]}}
  - call: add_partitions_req
    operation: ADD PARTITION that exists
    args:
      request:
        dbName: "${db}"
        tblName: single
        parts:
          - values: [mon, "1"]
            dbName: "${db}"
            tableName: single
            createTime: 0
            lastAccessTime: 0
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
            parameters: {}
            catName: "${catalog}"
        ifNotExists: false
        catName: "${catalog}"
  - call: add_partitions_req
    operation: ADD PARTITION with too few values
    args:
      request:
        dbName: "${db}"
        tblName: single
        parts:
          - values: [mon]
            dbName: "${db}"
            tableName: single
            createTime: 0
            lastAccessTime: 0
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
            parameters: {}
            catName: "${catalog}"
        ifNotExists: false
        catName: "${catalog}"
  - call: add_partitions_req
    operation: ADD PARTITION to a missing table
    args:
      request:
        dbName: "${db}"
        tblName: missing
        parts:
          - values: [mon]
            dbName: "${db}"
            tableName: missing
            createTime: 0
            lastAccessTime: 0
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
            parameters: {}
            catName: "${catalog}"
        ifNotExists: false
        catName: "${catalog}"
  - call: create_table_req
    operation: CREATE TABLE flat
    args:
      request:
        table:
          tableName: flat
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
  - call: add_partitions_req
    operation: ADD PARTITION to a table without keys
    args:
      request:
        dbName: "${db}"
        tblName: flat
        parts:
          - values: [mon]
            dbName: "${db}"
            tableName: flat
            createTime: 0
            lastAccessTime: 0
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
            parameters: {}
            catName: "${catalog}"
        ifNotExists: false
        catName: "${catalog}"
  - call: fetch_partition_names_req
    operation: SHOW PARTITIONS single
    args: {partitionReq: {catName: "${catalog}", dbName: "${db}", tblName: single, maxParts: -1}}
  - call: create_table_req
    operation: CREATE TABLE batch
    args:
      request:
        table:
          tableName: batch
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
          partitionKeys: [{name: day, type: string}]
          parameters: {EXTERNAL: "TRUE"}
          tableType: EXTERNAL_TABLE
          catName: "${catalog}"
          ownerType: USER
  - call: add_partitions_req
    operation: ALTER TABLE batch ADD PARTITION
    args:
      request:
        dbName: "${db}"
        tblName: batch
        parts:
          - values: [mon]
            dbName: "${db}"
            tableName: batch
            createTime: 0
            lastAccessTime: 0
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
            parameters: {}
            catName: "${catalog}"
          - values: [tue]
            dbName: "${db}"
            tableName: batch
            createTime: 0
            lastAccessTime: 0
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
            parameters: {}
            catName: "${catalog}"
        ifNotExists: false
        needResult: true
        catName: "${catalog}"
        skipColumnSchemaForPartition: false
  - call: add_partitions_req
    operation: "ADD PARTITION, one of which exists"
    args:
      request:
        dbName: "${db}"
        tblName: batch
        parts:
          - values: [sat]
            dbName: "${db}"
            tableName: batch
            createTime: 0
            lastAccessTime: 0
            sd:
              cols:
                - {name: id, type: int}
                - {name: name, type: string, comment: Who ordered}
                - {name: amount, type: "decimal(10,2)"}
              location: "${warehouse}/${db}.db/landing/two"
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
            parameters: {}
            catName: "${catalog}"
          - values: [mon]
            dbName: "${db}"
            tableName: batch
            createTime: 0
            lastAccessTime: 0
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
            parameters: {}
            catName: "${catalog}"
        ifNotExists: false
        needResult: true
        catName: "${catalog}"
        skipColumnSchemaForPartition: false
  - call: fetch_partition_names_req
    operation: SHOW PARTITIONS batch
    args: {partitionReq: {catName: "${catalog}", dbName: "${db}", tblName: batch, maxParts: -1}}
  - call: add_partitions_req
    operation: ADD IF NOT EXISTS PARTITION
    args:
      request:
        dbName: "${db}"
        tblName: batch
        parts:
          - values: [tue]
            dbName: "${db}"
            tableName: batch
            createTime: 0
            lastAccessTime: 0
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
            parameters: {}
            catName: "${catalog}"
          - values: [wed]
            dbName: "${db}"
            tableName: batch
            createTime: 0
            lastAccessTime: 0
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
            parameters: {}
            catName: "${catalog}"
        ifNotExists: true
        needResult: true
        catName: "${catalog}"
        skipColumnSchemaForPartition: false
  - call: add_partitions_req
    operation: ADD PARTITION without asking for the result
    args:
      request:
        dbName: "${db}"
        tblName: batch
        parts:
          - values: [thu]
            dbName: "${db}"
            tableName: batch
            createTime: 0
            lastAccessTime: 0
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
            parameters: {}
            catName: "${catalog}"
        ifNotExists: false
        needResult: false
        catName: "${catalog}"
        skipColumnSchemaForPartition: false
  - call: add_partitions_req
    operation: ADD the same PARTITION twice
    args:
      request:
        dbName: "${db}"
        tblName: batch
        parts:
          - values: [sat]
            dbName: "${db}"
            tableName: batch
            createTime: 0
            lastAccessTime: 0
            sd:
              cols:
                - {name: id, type: int}
                - {name: name, type: string, comment: Who ordered}
                - {name: amount, type: "decimal(10,2)"}
              location: "${warehouse}/${db}.db/landing/two"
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
            parameters: {}
            catName: "${catalog}"
          - values: [sat]
            dbName: "${db}"
            tableName: batch
            createTime: 0
            lastAccessTime: 0
            sd:
              cols:
                - {name: id, type: int}
                - {name: name, type: string, comment: Who ordered}
                - {name: amount, type: "decimal(10,2)"}
              location: "${warehouse}/${db}.db/landing/two"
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
            parameters: {}
            catName: "${catalog}"
        ifNotExists: false
        needResult: true
        catName: "${catalog}"
        skipColumnSchemaForPartition: false
  - call: set_ugi
    operation: ADD no partitions
    connection: c2
    args: {user_name: "${user}", group_names: [analysts, etl]}
  - call: add_partitions_req
    operation: ADD no partitions
    connection: c2
    args: {request: {dbName: "${db}", tblName: batch, parts: [], ifNotExists: false}}
  - call: fetch_partition_names_req
    operation: SHOW PARTITIONS batch
    args: {partitionReq: {catName: "${catalog}", dbName: "${db}", tblName: batch, maxParts: -1}}
  - call: create_table_req
    operation: CREATE TABLE appended
    args:
      request:
        table:
          tableName: appended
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
          partitionKeys: [{name: day, type: string}, {name: hour, type: int}]
          parameters: {EXTERNAL: "TRUE"}
          tableType: EXTERNAL_TABLE
          catName: "${catalog}"
          ownerType: USER
  - call: append_partition_req
    operation: append by values
    args: {appendPartitionsReq: {catalogName: "${catalog}", dbName: "${db}", tableName: appended, partVals: [mon, "1"]}}
  - call: append_partition_req
    operation: append by name
    args: {appendPartitionsReq: {catalogName: "${catalog}", dbName: "${db}", tableName: appended, name: day=mon/hour=2}}
  - call: append_partition_req
    operation: append one that exists
    args: {appendPartitionsReq: {catalogName: "${catalog}", dbName: "${db}", tableName: appended, partVals: [mon, "1"]}}
  - call: append_partition_req
    operation: append by an incomplete name
    args: {appendPartitionsReq: {catalogName: "${catalog}", dbName: "${db}", tableName: appended, name: day=mon}}
  - call: append_partition_req
    operation: append to a missing table
    args: {appendPartitionsReq: {catalogName: "${catalog}", dbName: "${db}", tableName: missing, partVals: [mon]}}
  - call: fetch_partition_names_req
    operation: SHOW PARTITIONS appended
    args: {partitionReq: {catName: "${catalog}", dbName: "${db}", tblName: appended, maxParts: -1}}

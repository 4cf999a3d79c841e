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
    operation: CREATE TABLE single
    args:
      tbl:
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
  - call: add_partition_with_environment_context
    operation: ADD PARTITION
    args:
      new_part:
        values: [mon, "1"]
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
  - call: get_partition
    operation: DESCRIBE FORMATTED single PARTITION
    args: {db_name: "${db}", tbl_name: single, part_vals: [mon, "1"]}
  - call: add_partition_with_environment_context
    operation: ADD PARTITION with a LOCATION and its own format
    args:
      new_part:
        values: [mon, "2"]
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
  - call: get_partition
    operation: DESCRIBE FORMATTED single PARTITION
    args: {db_name: "${db}", tbl_name: single, part_vals: [mon, "2"]}
  - call: add_partition_with_environment_context
    operation: ADD PARTITION that exists
    args:
      new_part:
        values: [mon, "1"]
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
  - call: add_partition_with_environment_context
    operation: ADD PARTITION with too few values
    args:
      new_part:
        values: [mon]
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
  - call: add_partition_with_environment_context
    operation: ADD PARTITION to a missing table
    args:
      new_part:
        values: [mon]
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
  - call: create_table_with_environment_context
    operation: CREATE TABLE flat
    args:
      tbl:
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
  - call: add_partition_with_environment_context
    operation: ADD PARTITION to a table without keys
    args:
      new_part:
        values: [mon]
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
  - call: get_partition_names
    operation: SHOW PARTITIONS single
    args: {db_name: "${db}", tbl_name: single, max_parts: -1}
  - call: create_table_with_environment_context
    operation: CREATE TABLE batch
    args:
      tbl:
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
  - call: add_partitions
    operation: ALTER TABLE batch ADD PARTITION
    args:
      new_parts:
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
  - call: add_partitions
    operation: "ADD PARTITION, one of which exists"
    args:
      new_parts:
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
  - call: get_partition_names
    operation: SHOW PARTITIONS batch
    args: {db_name: "${db}", tbl_name: batch, max_parts: -1}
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
        ifNotExists: true
        needResult: true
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
        ifNotExists: false
        needResult: false
  - call: add_partitions
    operation: ADD the same PARTITION twice
    args:
      new_parts:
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
  - call: set_ugi
    operation: ADD no partitions
    connection: c2
    args: {user_name: "${user}", group_names: [analysts, etl]}
  - call: add_partitions_req
    operation: ADD no partitions
    connection: c2
    args: {request: {dbName: "${db}", tblName: batch, parts: [], ifNotExists: false}}
  - call: get_partition_names
    operation: SHOW PARTITIONS batch
    args: {db_name: "${db}", tbl_name: batch, max_parts: -1}
  - call: create_table_with_environment_context
    operation: CREATE TABLE appended
    args:
      tbl:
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
  - call: append_partition_with_environment_context
    operation: append by values
    args: {db_name: "${db}", tbl_name: appended, part_vals: [mon, "1"]}
  - call: append_partition_by_name_with_environment_context
    operation: append by name
    args: {db_name: "${db}", tbl_name: appended, part_name: day=mon/hour=2}
  - call: append_partition_with_environment_context
    operation: append one that exists
    args: {db_name: "${db}", tbl_name: appended, part_vals: [mon, "1"]}
  - call: append_partition_by_name_with_environment_context
    operation: append by an incomplete name
    args: {db_name: "${db}", tbl_name: appended, part_name: day=mon}
  - call: append_partition_with_environment_context
    operation: append to a missing table
    args: {db_name: "${db}", tbl_name: missing, part_vals: [mon]}
  - call: get_partition_names
    operation: SHOW PARTITIONS appended
    args: {db_name: "${db}", tbl_name: appended, max_parts: -1}

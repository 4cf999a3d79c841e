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
    args: {database: {name: "${db}", parameters: {}, ownerName: rec_user, ownerType: USER}}
  - call: get_table_req
    operation: "CREATE TABLE rec_db.promoted (i integer, r real, n decimal(10, 2), \"名前\" varchar COMMENT 'имя')"
    connection: c3
    args: {req: {dbName: "${db}", tblName: promoted, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE TABLE rec_db.promoted (i integer, r real, n decimal(10, 2), \"名前\" varchar COMMENT 'имя')"
    connection: c4
    args: {name: "${db}"}
  - call: create_table
    operation: "CREATE TABLE rec_db.promoted (i integer, r real, n decimal(10, 2), \"名前\" varchar COMMENT 'имя')"
    connection: c5
    args:
      tbl:
        tableName: promoted
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols:
            - {name: i, type: int}
            - {name: r, type: float}
            - {name: "n", type: "decimal(10,2)"}
            - {name: "名前", type: string}
          location: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31"
          inputFormat: org.apache.hadoop.mapred.FileInputFormat
          outputFormat: org.apache.hadoop.mapred.FileOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            name: promoted
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {}
          parameters: {}
        partitionKeys: []
        parameters:
          EXTERNAL: "TRUE"
          table_type: ICEBERG
          metadata_location: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31/metadata/00000-dd653b58-f86d-45e7-8cb5-2583d2af04f8.metadata.json"
          current-snapshot-id: "52127644757679749"
          current-snapshot-timestamp-ms: "1798228204916"
        tableType: EXTERNAL_TABLE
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
    operation: "INSERT INTO rec_db.promoted VALUES (2147483647, 1.5, 9.5, '東京')"
    connection: c6
    times: 3
    args: {req: {dbName: "${db}", tblName: promoted, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: lock
    operation: "INSERT INTO rec_db.promoted VALUES (2147483647, 1.5, 9.5, '東京')"
    connection: c7
    args:
      rqst:
        component: [{type: EXCLUSIVE, level: TABLE, dbname: "${db}", tablename: promoted, operationType: UNSET}]
        user: rec_user
        hostname: vm
        agentInfo: "20261225_195005_00135_d287z"
    keep: {lock1: lockid}
  - call: get_table_req
    operation: "INSERT INTO rec_db.promoted VALUES (2147483647, 1.5, 9.5, '東京')"
    connection: c8
    args: {req: {dbName: "${db}", tblName: promoted, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: "INSERT INTO rec_db.promoted VALUES (2147483647, 1.5, 9.5, '東京')"
    connection: c9
    args:
      dbname: "${db}"
      tbl_name: promoted
      new_tbl:
        tableName: promoted
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols:
            - {name: i, type: int}
            - {name: r, type: float}
            - {name: "n", type: "decimal(10,2)"}
            - {name: "名前", type: string}
          location: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31"
          inputFormat: org.apache.hadoop.mapred.FileInputFormat
          outputFormat: org.apache.hadoop.mapred.FileOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            name: promoted
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {}
          parameters: {}
        partitionKeys: []
        parameters:
          EXTERNAL: "TRUE"
          current-snapshot-id: "814337815427924372"
          current-snapshot-timestamp-ms: "1798228206299"
          metadata_location: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31/metadata/00001-9dfea2c8-3927-4c80-a251-b6d054330b69.metadata.json"
          numFiles: "2"
          table_type: ICEBERG
          totalSize: "6126"
          transient_lastDdlTime: "1798228204"
          previous_metadata_location: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31/metadata/00000-dd653b58-f86d-45e7-8cb5-2583d2af04f8.metadata.json"
        tableType: EXTERNAL_TABLE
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
      environment_context:
        properties:
          DO_NOT_UPDATE_STATS: "true"
          expected_parameter_key: metadata_location
          expected_parameter_value: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31/metadata/00000-dd653b58-f86d-45e7-8cb5-2583d2af04f8.metadata.json"
  - call: unlock
    operation: "INSERT INTO rec_db.promoted VALUES (2147483647, 1.5, 9.5, '東京')"
    connection: c10
    args: {rqst: {lockid: "${lock1}"}}
  - call: get_table_req
    operation: "INSERT INTO rec_db.promoted VALUES (2147483647, 1.5, 9.5, '東京')"
    connection: c11
    times: 3
    args: {req: {dbName: "${db}", tblName: promoted, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: lock
    operation: "INSERT INTO rec_db.promoted VALUES (2147483647, 1.5, 9.5, '東京')"
    connection: c12
    args:
      rqst:
        component: [{type: EXCLUSIVE, level: TABLE, dbname: "${db}", tablename: promoted, operationType: UNSET}]
        user: rec_user
        hostname: vm
        agentInfo: "20261225_195005_00135_d287z"
    keep: {lock2: lockid}
  - call: get_table_req
    operation: "INSERT INTO rec_db.promoted VALUES (2147483647, 1.5, 9.5, '東京')"
    connection: c13
    args: {req: {dbName: "${db}", tblName: promoted, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: "INSERT INTO rec_db.promoted VALUES (2147483647, 1.5, 9.5, '東京')"
    connection: c14
    args:
      dbname: "${db}"
      tbl_name: promoted
      new_tbl:
        tableName: promoted
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols:
            - {name: i, type: int}
            - {name: r, type: float}
            - {name: "n", type: "decimal(10,2)"}
            - {name: "名前", type: string}
          location: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31"
          inputFormat: org.apache.hadoop.mapred.FileInputFormat
          outputFormat: org.apache.hadoop.mapred.FileOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            name: promoted
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {}
          parameters: {}
        partitionKeys: []
        parameters:
          EXTERNAL: "TRUE"
          current-snapshot-id: "814337815427924372"
          current-snapshot-timestamp-ms: "1798228206299"
          metadata_location: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31/metadata/00002-55a00fb8-43b8-424b-a479-22690d8e9a50.metadata.json"
          numFiles: "2"
          previous_metadata_location: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31/metadata/00001-9dfea2c8-3927-4c80-a251-b6d054330b69.metadata.json"
          table_type: ICEBERG
          totalSize: "6126"
          transient_lastDdlTime: "1798228204"
        tableType: EXTERNAL_TABLE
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
      environment_context:
        properties:
          DO_NOT_UPDATE_STATS: "true"
          expected_parameter_key: metadata_location
          expected_parameter_value: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31/metadata/00001-9dfea2c8-3927-4c80-a251-b6d054330b69.metadata.json"
  - call: unlock
    operation: "INSERT INTO rec_db.promoted VALUES (2147483647, 1.5, 9.5, '東京')"
    connection: c15
    args: {rqst: {lockid: "${lock2}"}}
  - call: get_table_req
    operation: ALTER TABLE rec_db.promoted ALTER COLUMN i SET DATA TYPE bigint
    connection: c16
    args: {req: {dbName: "${db}", tblName: promoted, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: lock
    operation: ALTER TABLE rec_db.promoted ALTER COLUMN i SET DATA TYPE bigint
    connection: c17
    args:
      rqst:
        component: [{type: EXCLUSIVE, level: TABLE, dbname: "${db}", tablename: promoted, operationType: UNSET}]
        user: rec_user
        hostname: vm
        agentInfo: "20261225_195006_00136_d287z"
    keep: {lock3: lockid}
  - call: get_table_req
    operation: ALTER TABLE rec_db.promoted ALTER COLUMN i SET DATA TYPE bigint
    connection: c18
    args: {req: {dbName: "${db}", tblName: promoted, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: ALTER TABLE rec_db.promoted ALTER COLUMN i SET DATA TYPE bigint
    connection: c19
    args:
      dbname: "${db}"
      tbl_name: promoted
      new_tbl:
        tableName: promoted
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols:
            - {name: i, type: bigint}
            - {name: r, type: float}
            - {name: "n", type: "decimal(10,2)"}
            - {name: "名前", type: string}
          location: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31"
          inputFormat: org.apache.hadoop.mapred.FileInputFormat
          outputFormat: org.apache.hadoop.mapred.FileOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            name: promoted
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {}
          parameters: {}
        partitionKeys: []
        parameters:
          EXTERNAL: "TRUE"
          current-snapshot-id: "814337815427924372"
          current-snapshot-timestamp-ms: "1798228206299"
          metadata_location: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31/metadata/00003-652dd747-2008-47df-a2d0-2940cba9ff5c.metadata.json"
          numFiles: "2"
          previous_metadata_location: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31/metadata/00002-55a00fb8-43b8-424b-a479-22690d8e9a50.metadata.json"
          table_type: ICEBERG
          totalSize: "6126"
          transient_lastDdlTime: "1798228204"
        tableType: EXTERNAL_TABLE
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
      environment_context:
        properties:
          DO_NOT_UPDATE_STATS: "true"
          expected_parameter_key: metadata_location
          expected_parameter_value: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31/metadata/00002-55a00fb8-43b8-424b-a479-22690d8e9a50.metadata.json"
  - call: unlock
    operation: ALTER TABLE rec_db.promoted ALTER COLUMN i SET DATA TYPE bigint
    connection: c20
    args: {rqst: {lockid: "${lock3}"}}
  - call: get_table_req
    operation: ALTER TABLE rec_db.promoted ALTER COLUMN r SET DATA TYPE double
    connection: c21
    args: {req: {dbName: "${db}", tblName: promoted, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: lock
    operation: ALTER TABLE rec_db.promoted ALTER COLUMN r SET DATA TYPE double
    connection: c22
    args:
      rqst:
        component: [{type: EXCLUSIVE, level: TABLE, dbname: "${db}", tablename: promoted, operationType: UNSET}]
        user: rec_user
        hostname: vm
        agentInfo: "20261225_195006_00137_d287z"
    keep: {lock4: lockid}
  - call: get_table_req
    operation: ALTER TABLE rec_db.promoted ALTER COLUMN r SET DATA TYPE double
    connection: c23
    args: {req: {dbName: "${db}", tblName: promoted, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: ALTER TABLE rec_db.promoted ALTER COLUMN r SET DATA TYPE double
    connection: c24
    args:
      dbname: "${db}"
      tbl_name: promoted
      new_tbl:
        tableName: promoted
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols:
            - {name: i, type: bigint}
            - {name: r, type: double}
            - {name: "n", type: "decimal(10,2)"}
            - {name: "名前", type: string}
          location: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31"
          inputFormat: org.apache.hadoop.mapred.FileInputFormat
          outputFormat: org.apache.hadoop.mapred.FileOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            name: promoted
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {}
          parameters: {}
        partitionKeys: []
        parameters:
          EXTERNAL: "TRUE"
          current-snapshot-id: "814337815427924372"
          current-snapshot-timestamp-ms: "1798228206299"
          metadata_location: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31/metadata/00004-38897497-3fb8-4f99-b528-72565625b9c9.metadata.json"
          numFiles: "2"
          previous_metadata_location: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31/metadata/00003-652dd747-2008-47df-a2d0-2940cba9ff5c.metadata.json"
          table_type: ICEBERG
          totalSize: "6126"
          transient_lastDdlTime: "1798228204"
        tableType: EXTERNAL_TABLE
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
      environment_context:
        properties:
          DO_NOT_UPDATE_STATS: "true"
          expected_parameter_key: metadata_location
          expected_parameter_value: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31/metadata/00003-652dd747-2008-47df-a2d0-2940cba9ff5c.metadata.json"
  - call: unlock
    operation: ALTER TABLE rec_db.promoted ALTER COLUMN r SET DATA TYPE double
    connection: c25
    args: {rqst: {lockid: "${lock4}"}}
  - call: get_table_req
    operation: "ALTER TABLE rec_db.promoted ALTER COLUMN n SET DATA TYPE decimal(20, 2)"
    connection: c26
    args: {req: {dbName: "${db}", tblName: promoted, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: lock
    operation: "ALTER TABLE rec_db.promoted ALTER COLUMN n SET DATA TYPE decimal(20, 2)"
    connection: c27
    args:
      rqst:
        component: [{type: EXCLUSIVE, level: TABLE, dbname: "${db}", tablename: promoted, operationType: UNSET}]
        user: rec_user
        hostname: vm
        agentInfo: "20261225_195006_00138_d287z"
    keep: {lock5: lockid}
  - call: get_table_req
    operation: "ALTER TABLE rec_db.promoted ALTER COLUMN n SET DATA TYPE decimal(20, 2)"
    connection: c28
    args: {req: {dbName: "${db}", tblName: promoted, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: "ALTER TABLE rec_db.promoted ALTER COLUMN n SET DATA TYPE decimal(20, 2)"
    connection: c29
    args:
      dbname: "${db}"
      tbl_name: promoted
      new_tbl:
        tableName: promoted
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols:
            - {name: i, type: bigint}
            - {name: r, type: double}
            - {name: "n", type: "decimal(20,2)"}
            - {name: "名前", type: string}
          location: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31"
          inputFormat: org.apache.hadoop.mapred.FileInputFormat
          outputFormat: org.apache.hadoop.mapred.FileOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            name: promoted
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {}
          parameters: {}
        partitionKeys: []
        parameters:
          EXTERNAL: "TRUE"
          current-snapshot-id: "814337815427924372"
          current-snapshot-timestamp-ms: "1798228206299"
          metadata_location: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31/metadata/00005-c8027f41-65b4-44f9-801c-acaae230df00.metadata.json"
          numFiles: "2"
          previous_metadata_location: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31/metadata/00004-38897497-3fb8-4f99-b528-72565625b9c9.metadata.json"
          table_type: ICEBERG
          totalSize: "6126"
          transient_lastDdlTime: "1798228204"
        tableType: EXTERNAL_TABLE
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
      environment_context:
        properties:
          DO_NOT_UPDATE_STATS: "true"
          expected_parameter_key: metadata_location
          expected_parameter_value: "${warehouse}/${db}.db/promoted-78b96297dba84d7798b2987ffac53c31/metadata/00004-38897497-3fb8-4f99-b528-72565625b9c9.metadata.json"
  - call: unlock
    operation: "ALTER TABLE rec_db.promoted ALTER COLUMN n SET DATA TYPE decimal(20, 2)"
    connection: c30
    args: {rqst: {lockid: "${lock5}"}}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.promoted"
    connection: c31
    args: {req: {dbName: "${db}", tblName: promoted, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_table_req
    operation: CREATE TABLE rec_db.replaced AS SELECT 1 AS a
    connection: c32
    args: {req: {dbName: "${db}", tblName: replaced, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: CREATE TABLE rec_db.replaced AS SELECT 1 AS a
    connection: c33
    args: {name: "${db}"}
  - call: create_table
    operation: CREATE TABLE rec_db.replaced AS SELECT 1 AS a
    connection: c34
    args:
      tbl:
        tableName: replaced
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: a, type: int}]
          location: "${warehouse}/${db}.db/replaced-9721c3757f954168a29c09a9d662cf15"
          inputFormat: org.apache.hadoop.mapred.FileInputFormat
          outputFormat: org.apache.hadoop.mapred.FileOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            name: replaced
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {}
          parameters: {}
        partitionKeys: []
        parameters:
          EXTERNAL: "TRUE"
          table_type: ICEBERG
          metadata_location: "${warehouse}/${db}.db/replaced-9721c3757f954168a29c09a9d662cf15/metadata/00000-bc5556f4-f4fd-4f49-8f8b-35c2a400648b.metadata.json"
          current-snapshot-id: "7706178764862135821"
          current-snapshot-timestamp-ms: "1798228207815"
        tableType: EXTERNAL_TABLE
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
    operation: CREATE TABLE rec_db.replaced AS SELECT 1 AS a
    connection: c35
    times: 3
    args: {req: {dbName: "${db}", tblName: replaced, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: lock
    operation: CREATE TABLE rec_db.replaced AS SELECT 1 AS a
    connection: c36
    args:
      rqst:
        component: [{type: EXCLUSIVE, level: TABLE, dbname: "${db}", tablename: replaced, operationType: UNSET}]
        user: rec_user
        hostname: vm
        agentInfo: "20261225_195007_00140_d287z"
    keep: {lock6: lockid}
  - call: get_table_req
    operation: CREATE TABLE rec_db.replaced AS SELECT 1 AS a
    connection: c37
    args: {req: {dbName: "${db}", tblName: replaced, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: CREATE TABLE rec_db.replaced AS SELECT 1 AS a
    connection: c38
    args:
      dbname: "${db}"
      tbl_name: replaced
      new_tbl:
        tableName: replaced
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: a, type: int}]
          location: "${warehouse}/${db}.db/replaced-9721c3757f954168a29c09a9d662cf15"
          inputFormat: org.apache.hadoop.mapred.FileInputFormat
          outputFormat: org.apache.hadoop.mapred.FileOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            name: replaced
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {}
          parameters: {}
        partitionKeys: []
        parameters:
          EXTERNAL: "TRUE"
          current-snapshot-id: "7706178764862135821"
          current-snapshot-timestamp-ms: "1798228207815"
          metadata_location: "${warehouse}/${db}.db/replaced-9721c3757f954168a29c09a9d662cf15/metadata/00001-79817d55-76d8-4691-b6b0-6d6a5f0c462f.metadata.json"
          numFiles: "4"
          table_type: ICEBERG
          totalSize: "13414"
          transient_lastDdlTime: "1798228207"
          previous_metadata_location: "${warehouse}/${db}.db/replaced-9721c3757f954168a29c09a9d662cf15/metadata/00000-bc5556f4-f4fd-4f49-8f8b-35c2a400648b.metadata.json"
        tableType: EXTERNAL_TABLE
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
      environment_context:
        properties:
          DO_NOT_UPDATE_STATS: "true"
          expected_parameter_key: metadata_location
          expected_parameter_value: "${warehouse}/${db}.db/replaced-9721c3757f954168a29c09a9d662cf15/metadata/00000-bc5556f4-f4fd-4f49-8f8b-35c2a400648b.metadata.json"
  - call: unlock
    operation: CREATE TABLE rec_db.replaced AS SELECT 1 AS a
    connection: c39
    args: {rqst: {lockid: "${lock6}"}}
  - call: get_table_req
    operation: "CREATE OR REPLACE TABLE rec_db.replaced AS SELECT VARCHAR 'one' AS a, DATE '2024-01-01' AS date"
    connection: c40
    args: {req: {dbName: "${db}", tblName: replaced, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: get_database
    operation: "CREATE OR REPLACE TABLE rec_db.replaced AS SELECT VARCHAR 'one' AS a, DATE '2024-01-01' AS date"
    connection: c41
    args: {name: "${db}"}
  - call: lock
    operation: "CREATE OR REPLACE TABLE rec_db.replaced AS SELECT VARCHAR 'one' AS a, DATE '2024-01-01' AS date"
    connection: c42
    args:
      rqst:
        component: [{type: EXCLUSIVE, level: TABLE, dbname: "${db}", tablename: replaced, operationType: UNSET}]
        user: rec_user
        hostname: vm
        agentInfo: "20261225_195008_00141_d287z"
    keep: {lock7: lockid}
  - call: get_table_req
    operation: "CREATE OR REPLACE TABLE rec_db.replaced AS SELECT VARCHAR 'one' AS a, DATE '2024-01-01' AS date"
    connection: c43
    args: {req: {dbName: "${db}", tblName: replaced, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: "CREATE OR REPLACE TABLE rec_db.replaced AS SELECT VARCHAR 'one' AS a, DATE '2024-01-01' AS date"
    connection: c44
    args:
      dbname: "${db}"
      tbl_name: replaced
      new_tbl:
        tableName: replaced
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: a, type: string}, {name: date, type: date}]
          location: "${warehouse}/${db}.db/replaced-9721c3757f954168a29c09a9d662cf15"
          inputFormat: org.apache.hadoop.mapred.FileInputFormat
          outputFormat: org.apache.hadoop.mapred.FileOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            name: replaced
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {}
          parameters: {}
        partitionKeys: []
        parameters:
          EXTERNAL: "TRUE"
          current-snapshot-id: "523700382776863618"
          current-snapshot-timestamp-ms: "1798228208447"
          metadata_location: "${warehouse}/${db}.db/replaced-9721c3757f954168a29c09a9d662cf15/metadata/00002-d27404d2-e662-4204-8d3c-e932161c4615.metadata.json"
          numFiles: "4"
          previous_metadata_location: "${warehouse}/${db}.db/replaced-9721c3757f954168a29c09a9d662cf15/metadata/00001-79817d55-76d8-4691-b6b0-6d6a5f0c462f.metadata.json"
          table_type: ICEBERG
          totalSize: "13414"
          transient_lastDdlTime: "1798228207"
        tableType: EXTERNAL_TABLE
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
      environment_context:
        properties:
          DO_NOT_UPDATE_STATS: "true"
          expected_parameter_key: metadata_location
          expected_parameter_value: "${warehouse}/${db}.db/replaced-9721c3757f954168a29c09a9d662cf15/metadata/00001-79817d55-76d8-4691-b6b0-6d6a5f0c462f.metadata.json"
  - call: unlock
    operation: "CREATE OR REPLACE TABLE rec_db.replaced AS SELECT VARCHAR 'one' AS a, DATE '2024-01-01' AS date"
    connection: c45
    args: {rqst: {lockid: "${lock7}"}}
  - call: get_table_req
    operation: "CREATE OR REPLACE TABLE rec_db.replaced AS SELECT VARCHAR 'one' AS a, DATE '2024-01-01' AS date"
    connection: c46
    times: 2
    args: {req: {dbName: "${db}", tblName: replaced, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: lock
    operation: "CREATE OR REPLACE TABLE rec_db.replaced AS SELECT VARCHAR 'one' AS a, DATE '2024-01-01' AS date"
    connection: c47
    args:
      rqst:
        component: [{type: EXCLUSIVE, level: TABLE, dbname: "${db}", tablename: replaced, operationType: UNSET}]
        user: rec_user
        hostname: vm
        agentInfo: "20261225_195008_00141_d287z"
    keep: {lock8: lockid}
  - call: get_table_req
    operation: "CREATE OR REPLACE TABLE rec_db.replaced AS SELECT VARCHAR 'one' AS a, DATE '2024-01-01' AS date"
    connection: c48
    args: {req: {dbName: "${db}", tblName: replaced, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: alter_table_with_environment_context
    operation: "CREATE OR REPLACE TABLE rec_db.replaced AS SELECT VARCHAR 'one' AS a, DATE '2024-01-01' AS date"
    connection: c49
    args:
      dbname: "${db}"
      tbl_name: replaced
      new_tbl:
        tableName: replaced
        dbName: "${db}"
        owner: rec_user
        createTime: 0
        lastAccessTime: 0
        retention: 0
        sd:
          cols: [{name: a, type: string}, {name: date, type: date}]
          location: "${warehouse}/${db}.db/replaced-9721c3757f954168a29c09a9d662cf15"
          inputFormat: org.apache.hadoop.mapred.FileInputFormat
          outputFormat: org.apache.hadoop.mapred.FileOutputFormat
          compressed: false
          numBuckets: 0
          serdeInfo:
            name: replaced
            serializationLib: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            parameters: {}
          parameters: {}
        partitionKeys: []
        parameters:
          EXTERNAL: "TRUE"
          current-snapshot-id: "523700382776863618"
          current-snapshot-timestamp-ms: "1798228208447"
          metadata_location: "${warehouse}/${db}.db/replaced-9721c3757f954168a29c09a9d662cf15/metadata/00003-ad214622-3150-42f9-8c5d-154ff8a72dfd.metadata.json"
          numFiles: "4"
          previous_metadata_location: "${warehouse}/${db}.db/replaced-9721c3757f954168a29c09a9d662cf15/metadata/00002-d27404d2-e662-4204-8d3c-e932161c4615.metadata.json"
          table_type: ICEBERG
          totalSize: "13414"
          transient_lastDdlTime: "1798228207"
        tableType: EXTERNAL_TABLE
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
      environment_context:
        properties:
          DO_NOT_UPDATE_STATS: "true"
          expected_parameter_key: metadata_location
          expected_parameter_value: "${warehouse}/${db}.db/replaced-9721c3757f954168a29c09a9d662cf15/metadata/00002-d27404d2-e662-4204-8d3c-e932161c4615.metadata.json"
  - call: unlock
    operation: "CREATE OR REPLACE TABLE rec_db.replaced AS SELECT VARCHAR 'one' AS a, DATE '2024-01-01' AS date"
    connection: c50
    args: {rqst: {lockid: "${lock8}"}}
  - call: get_table_req
    operation: "SELECT * FROM rec_db.replaced"
    connection: c51
    args: {req: {dbName: "${db}", tblName: replaced, capabilities: {values: [INSERT_ONLY_TABLES]}}}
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
    args: {req: {dbName: "${db}", tblName: promoted, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c55
    seq: 2
    args: {dbname: "${db}", name: promoted, deleteData: false}
  - call: get_table_req
    operation: DROP SCHEMA rec_db CASCADE
    connection: c56
    times: 2
    args: {req: {dbName: "${db}", tblName: replaced, capabilities: {values: [INSERT_ONLY_TABLES]}}}
  - call: drop_table
    operation: DROP SCHEMA rec_db CASCADE
    connection: c57
    seq: 2
    args: {dbname: "${db}", name: replaced, deleteData: false}
  - call: get_table_meta
    operation: DROP SCHEMA rec_db CASCADE
    connection: c58
    args: {db_patterns: "${db}", tbl_patterns: "*", tbl_types: []}
  - call: drop_database
    operation: DROP SCHEMA rec_db CASCADE
    connection: c59
    args: {name: "${db}", deleteData: true, cascade: false}

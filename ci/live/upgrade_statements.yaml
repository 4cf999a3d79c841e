# The statements of Hive's upgrade scripts for PostgreSQL and MySQL that change stored data, by the release that their
# script leads to. Each has the cause whose marks name the objects that it hits, or the reason why it harms none.
# test_upgrade_scripts.py holds this list to the scripts. RETYPE is any new definition of a column.

- cause: collection-delimiter-renamed
  statements: {3.0.0: [UPDATE SERDE_PARAMS.PARAM_KEY]}

- cause: s3n-becomes-s3a
  statements:
    3.0.0: [UPDATE DBS.DB_LOCATION_URI, UPDATE SDS.LOCATION, UPDATE SKEWED_COL_VALUE_LOC_MAP.LOCATION,
      UPDATE FUNC_RU.RESOURCE_URI]

- cause: write-ids-not-carried-over
  statements: {3.0.0: [INSERT NEXT_WRITE_ID, INSERT TXN_TO_WRITE_ID]}

- cause: serde-renamed
  statements: {4.0.0-alpha-1: [UPDATE SERDES.SLIB]}

- cause: kudu-classes-set
  statements: {4.0.0-beta-1: [UPDATE SDS.INPUT_FORMAT, UPDATE SERDES.SLIB]}

- cause: indexes-removed
  statements: {4.0.0: [DROP IDXS, DROP INDEX_PARAMS]}

- harmless: They put everything in the catalog hive, which a client gets if it names none. Hive sets its location at the first start.
  statements:
    3.0.0: [INSERT CTLGS, UPDATE DBS.CTLG_NAME, RETYPE DBS.CTLG_NAME, UPDATE TAB_COL_STATS.CAT_NAME,
      RETYPE TAB_COL_STATS.CAT_NAME, UPDATE PART_COL_STATS.CAT_NAME, RETYPE PART_COL_STATS.CAT_NAME,
      UPDATE PARTITION_EVENTS.CAT_NAME, UPDATE NOTIFICATION_LOG.CAT_NAME]

- harmless: They give statistics the engine hive, which a client gets if it names none.
  statements: {4.0.0-alpha-1: [UPDATE TAB_COL_STATS.ENGINE, UPDATE PART_COL_STATS.ENGINE]}

- harmless: They fill a new column with the value that stands for none, or for the only kind that there was.
  statements:
    2.2.0: [UPDATE TBLS.IS_REWRITE_ENABLED, RETYPE TBLS.IS_REWRITE_ENABLED]
    3.0.0: [UPDATE COMPLETED_TXN_COMPONENTS.CTC_TIMESTAMP, RETYPE COMPLETED_TXN_COMPONENTS.CTC_TIMESTAMP]
    3.1.0: [UPDATE COMPLETED_TXN_COMPONENTS.CTC_UPDATE_DELETE, RETYPE COMPLETED_TXN_COMPONENTS.CTC_UPDATE_DELETE,
      UPDATE MV_CREATION_METADATA.MATERIALIZATION_TIME, RETYPE MV_CREATION_METADATA.MATERIALIZATION_TIME]
    4.0.0-alpha-1: [ADD DBS.TYPE, UPDATE DBS.TYPE, ADD TBLS.WRITE_ID, ADD PARTITIONS.WRITE_ID,
      UPDATE WM_RESOURCEPLAN.NS, ADD COMPACTION_QUEUE.CQ_RETRY_RETENTION, ADD REPLICATION_METRICS.MESSAGE_FORMAT,
      ADD MV_TABLES_USED.INSERTED_COUNT, ADD MV_TABLES_USED.UPDATED_COUNT, ADD MV_TABLES_USED.DELETED_COUNT]

- harmless: They give each write the id of its transaction, which is what the folders of Hive 2.3 are named by.
  statements: {3.0.0: [UPDATE TXN_COMPONENTS.TC_WRITEID, UPDATE COMPLETED_TXN_COMPONENTS.CTC_WRITEID]}

- harmless: They start a counter that is new, or that has no row yet.
  statements: {3.0.0: [INSERT NOTIFICATION_SEQUENCE, INSERT SEQUENCE_TABLE], 3.2.0: [INSERT SEQUENCE_TABLE]}

- harmless: They have the backing database count transactions, from the last one that wrote. Stored ids stay as they are.
  statements:
    4.0.0-alpha-1: [INSERT TXNS, SELECT SETVAL, UPDATE TXNS.TXN_ID_TMP, RETYPE TXNS.TXN_ID, UPDATE TXNS.TXN_ID,
      DROP TXNS.TXN_ID_TMP, EXECUTE STMT, RETYPE TXN_LOCK_TBL.NTXN_NEXT]

- harmless: They rename a column, widen it, or change whether it may be null.
  statements:
    2.0.0: [RETYPE COLUMNS_V2.COLUMN_NAME, RETYPE PART_COL_PRIVS.COLUMN_NAME, RETYPE TBL_COL_PRIVS.COLUMN_NAME,
      RETYPE SORT_COLS.COLUMN_NAME, RETYPE TAB_COL_STATS.COLUMN_NAME, RETYPE PART_COL_STATS.COLUMN_NAME]
    2.1.0: [RETYPE TXN_COMPONENTS.TC_TXNID, RETYPE COMPLETED_TXN_COMPONENTS.CTC_TXNID]
    2.2.0: [RETYPE SERDE_PARAMS.PARAM_VALUE, RETYPE TABLE_PARAMS.PARAM_VALUE, RETYPE SD_PARAMS.PARAM_VALUE,
      RETYPE COLUMNS_V2.TYPE_NAME, RETYPE TBLS.TBL_NAME, RETYPE NOTIFICATION_LOG.TBL_NAME,
      RETYPE NOTIFICATION_LOG.MESSAGE, RETYPE PARTITION_EVENTS.TBL_NAME, RETYPE TAB_COL_STATS.TABLE_NAME,
      RETYPE PART_COL_STATS.TABLE_NAME, RETYPE COMPLETED_TXN_COMPONENTS.CTC_TABLE]
    3.0.0: [RETYPE COMPACTION_QUEUE.CQ_HIGHEST_TXN_ID, RETYPE COMPLETED_COMPACTIONS.CC_HIGHEST_TXN_ID,
      RETYPE HIVE_LOCKS.HL_TXNID, RETYPE KEY_CONSTRAINTS.PARENT_CD_ID, RETYPE TXN_COMPONENTS.TC_TABLE]
    3.2.0: [RETYPE PARTITION_PARAMS.PARAM_VALUE]
    4.0.0-alpha-1: [RETYPE COMPACTION_METRICS_CACHE.CMC_TABLE, RETYPE COMPACTION_QUEUE.CQ_TABLE,
      RETYPE COMPLETED_COMPACTIONS.CC_TABLE, RETYPE HIVE_LOCKS.HL_TABLE, RETYPE TXN_COMPONENTS.TC_TABLE,
      RETYPE TXN_WRITE_NOTIFICATION_LOG.WNL_TABLE, RETYPE WRITE_SET.WS_TABLE]

- harmless: They give names of columns room for 767 characters. Only PostgreSQL had more, and it stops at a longer name.
  statements:
    2.2.0: [RETYPE COLUMNS_V2.COLUMN_NAME, RETYPE PART_COL_PRIVS.COLUMN_NAME, RETYPE TBL_COL_PRIVS.COLUMN_NAME,
      RETYPE SORT_COLS.COLUMN_NAME, RETYPE TAB_COL_STATS.COLUMN_NAME, RETYPE PART_COL_STATS.COLUMN_NAME]

- harmless: They drop a column, and its key, that was meant for links between tables. No call reads or writes it.
  statements: {2.0.0: [DROP TBLS.FOREIGN, DROP TBLS.LINK_TARGET_ID, DROP PARTITIONS.FOREIGN, DROP PARTITIONS.LINK_TARGET_ID]}

- harmless: The same script makes this table, so it is empty.
  statements: {4.0.0-alpha-1: [RETYPE REPLICATION_METRICS.RM_PROGRESS x2]}

- harmless: >-
    It widens a column that MySQL's stock schema already has in Latin-1. Where a site has changed that character set,
    other characters are lost. No client can see the schema, but a rehearsal shows the loss.
  statements: {4.0.0-alpha-1: [RETYPE COLUMNS_V2.COMMENT]}

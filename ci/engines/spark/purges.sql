-- Whether a drop deletes files. No reply says so, but Hive refuses to rename a partition onto a folder
-- that exists. So each external table lies where a partition of a managed table would.
CREATE DATABASE rec_db;

CREATE TABLE rec_db.after_table (id INT) PARTITIONED BY (p STRING) STORED AS textfile;
ALTER TABLE rec_db.after_table ADD PARTITION (p = 'spare');
CREATE EXTERNAL TABLE rec_db.purged (id INT) STORED AS textfile
  LOCATION '$WAREHOUSE/rec_db.db/after_table/p=taken' TBLPROPERTIES ('external.table.purge' = 'true');
INSERT INTO rec_db.purged VALUES (1);
DROP TABLE rec_db.purged;
SELECT * FROM text.`$WAREHOUSE/rec_db.db/after_table/p=taken`;
-- row: 1
ALTER TABLE rec_db.after_table PARTITION (p = 'spare') RENAME TO PARTITION (p = 'taken');
-- error: already exists

CREATE TABLE rec_db.after_partition (id INT) PARTITIONED BY (p STRING) STORED AS textfile;
ALTER TABLE rec_db.after_partition ADD PARTITION (p = 'spare');
CREATE EXTERNAL TABLE rec_db.trimmed (id INT) PARTITIONED BY (p STRING) STORED AS textfile
  LOCATION '$WAREHOUSE/rec_db.db/after_partition' TBLPROPERTIES ('external.table.purge' = 'true');
INSERT INTO rec_db.trimmed PARTITION (p = 'taken') VALUES (2);
ALTER TABLE rec_db.trimmed DROP PARTITION (p = 'taken');
SELECT * FROM text.`$WAREHOUSE/rec_db.db/after_partition/p=taken`;
-- row: 2
ALTER TABLE rec_db.after_partition PARTITION (p = 'spare') RENAME TO PARTITION (p = 'taken');
-- error: already exists

DROP DATABASE rec_db CASCADE;

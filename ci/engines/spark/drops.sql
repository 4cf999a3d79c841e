-- Which folders a drop or an overwrite leaves. Hive refuses to rename a partition onto one that is left.
-- set: spark.sql.sources.partitionOverwriteMode=dynamic
CREATE DATABASE rec_db;

-- A managed partition's folder goes.
CREATE TABLE rec_db.managed (id INT, p STRING) USING parquet PARTITIONED BY (p);
INSERT INTO rec_db.managed VALUES (1, 'old'), (2, 'new'), (3, 'other');
ALTER TABLE rec_db.managed DROP PARTITION (p = 'old') PURGE;
ALTER TABLE rec_db.managed PARTITION (p = 'new') RENAME TO PARTITION (p = 'old');
INSERT OVERWRITE TABLE rec_db.managed VALUES (4, 'other');
SELECT * FROM rec_db.managed;
-- row: 2|old
-- row: 4|other

-- An external table's stays, even with PURGE.
CREATE EXTERNAL TABLE rec_db.guest (id INT) STORED AS textfile LOCATION '$WAREHOUSE/rec_db.db/managed/p=guest';
ALTER TABLE rec_db.guest RENAME TO rec_db.visitor;
INSERT INTO rec_db.visitor VALUES (5);
DROP TABLE rec_db.visitor PURGE;
ALTER TABLE rec_db.managed PARTITION (p = 'old') RENAME TO PARTITION (p = 'guest');
-- error: already exists

-- A managed table's goes with all that is in it.
DROP TABLE rec_db.managed;
CREATE TABLE rec_db.managed (id INT, p STRING) USING parquet PARTITIONED BY (p);
INSERT INTO rec_db.managed VALUES (6, 'new');
ALTER TABLE rec_db.managed PARTITION (p = 'new') RENAME TO PARTITION (p = 'guest');
SELECT * FROM rec_db.managed;
-- row: 6|guest

DROP DATABASE rec_db CASCADE;

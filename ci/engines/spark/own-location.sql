-- A database that is not at its usual place. A renamed table has to take its folder along.
CREATE DATABASE rec_db LOCATION '$WAREHOUSE/rec_db_home';
DESCRIBE DATABASE rec_db;
-- has: /rec_db_home

CREATE TABLE rec_db.draft USING parquet AS SELECT 1 AS id;
ALTER TABLE rec_db.draft RENAME TO rec_db.final;
SELECT * FROM rec_db.final;
-- row: 1

-- The old name is free again, and so is its folder.
CREATE TABLE rec_db.staging (id INT) PARTITIONED BY (p STRING) STORED AS textfile;
INSERT INTO rec_db.staging PARTITION (p = 'a') VALUES (1);
ALTER TABLE rec_db.staging RENAME TO rec_db.live;
CREATE TABLE rec_db.staging (id INT) PARTITIONED BY (p STRING) STORED AS textfile;
INSERT OVERWRITE TABLE rec_db.staging PARTITION (p = 'a') VALUES (2);
SELECT * FROM rec_db.live;
-- row: 1|a

-- So is the folder of a dropped table.
CREATE TABLE rec_db.rebuilt USING parquet AS SELECT 1 AS id;
DROP TABLE rec_db.rebuilt;
CREATE TABLE rec_db.rebuilt USING parquet AS SELECT 2 AS id;
SELECT * FROM rec_db.rebuilt;
-- row: 2

CREATE TABLE rec_db.logs (id INT, p STRING) USING parquet PARTITIONED BY (p);
INSERT INTO rec_db.logs VALUES (1, 'old');
ALTER TABLE rec_db.logs PARTITION (p = 'old') RENAME TO PARTITION (p = 'new');
SELECT * FROM rec_db.logs;
-- row: 1|new

DROP DATABASE rec_db CASCADE;

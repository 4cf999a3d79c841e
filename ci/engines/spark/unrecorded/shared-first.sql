-- Spark and Trino take turns on one database: shared-first, -second, -third and -last.
CREATE DATABASE rec_db;
CREATE TABLE rec_db.draft USING parquet AS SELECT 1 AS id;
ALTER TABLE rec_db.draft RENAME TO rec_db.by_spark;
CREATE TABLE rec_db.regions (id INT) PARTITIONED BY (region STRING) STORED AS orc;
INSERT INTO rec_db.regions PARTITION (region = 'us_east') VALUES (1);
INSERT INTO rec_db.regions PARTITION (region = 'us-east') VALUES (2);

-- A database in a folder that exists is like one from before the upgrade. The refusal's way out works.
CREATE DATABASE rec_db_old LOCATION '$WAREHOUSE';
CREATE TABLE rec_db_old.draft USING parquet AS SELECT 1 AS id;
ALTER TABLE rec_db_old.draft RENAME TO rec_db_old.final;
-- error: copy the rows into a new table
CREATE TABLE rec_db_old.final USING parquet AS SELECT * FROM rec_db_old.draft;
DROP TABLE rec_db_old.draft;
SELECT * FROM rec_db_old.final;
-- row: 1

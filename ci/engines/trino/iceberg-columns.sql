-- Iceberg tables change a column's type, and copy their schema to the metastore with each commit.
-- set: connector.name=iceberg
-- set: fs.native-local.enabled=true
-- set: local.location=/
CREATE SCHEMA rec_db;

CREATE TABLE rec_db.promoted (i integer, r real, n decimal(10, 2), "名前" varchar COMMENT 'имя');
INSERT INTO rec_db.promoted VALUES (2147483647, 1.5, 9.5, '東京');
ALTER TABLE rec_db.promoted ALTER COLUMN i SET DATA TYPE bigint;
ALTER TABLE rec_db.promoted ALTER COLUMN r SET DATA TYPE double;
ALTER TABLE rec_db.promoted ALTER COLUMN n SET DATA TYPE decimal(20, 2);
SELECT * FROM rec_db.promoted;
-- row: 2147483647|1.5|9.50|東京

CREATE TABLE rec_db.replaced AS SELECT 1 AS a;
CREATE OR REPLACE TABLE rec_db.replaced AS SELECT VARCHAR 'one' AS a, DATE '2024-01-01' AS date;
SELECT * FROM rec_db.replaced;
-- row: one|2024-01-01

DROP SCHEMA rec_db CASCADE;

-- Columns of every type, their statistics, and the changes that Spark can make to them.
CREATE DATABASE rec_db;

CREATE TABLE rec_db.kinds (b BIGINT, d DOUBLE, n DECIMAL(38, 18), day DATE, c CHAR(255), v VARCHAR(65535),
  raw BINARY, m MAP<STRING, ARRAY<STRUCT<x: INT, Y: BOOLEAN>>>) STORED AS parquet;
INSERT INTO rec_db.kinds VALUES
  (-9223372036854775808, -1E308, -0.000000000000000001, DATE '1900-01-01', 'c', 'v', X'00ff', NULL),
  (9223372036854775807, 1E-300, 99999999999999999999.5, DATE '9999-12-31', NULL, NULL, NULL, NULL);
ANALYZE TABLE rec_db.kinds COMPUTE STATISTICS FOR COLUMNS b, d, n, day;
DESCRIBE TABLE EXTENDED rec_db.kinds b;
-- has: min|-9223372036854775808
-- has: max|9223372036854775807
ALTER TABLE rec_db.kinds ALTER COLUMN v COMMENT 'it\'s "long"; 100%';
ALTER TABLE rec_db.kinds ALTER COLUMN b TYPE STRING;
-- error: NOT_SUPPORTED_CHANGE_COLUMN

-- Partitions keep the columns that they were written with.
CREATE TABLE rec_db.grown (id INT) PARTITIONED BY (p STRING) STORED AS orc;
INSERT INTO rec_db.grown PARTITION (p = 'old') VALUES (1);
ALTER TABLE rec_db.grown ADD COLUMNS (amount DECIMAL(10, 2), tags ARRAY<STRING>);
INSERT INTO rec_db.grown PARTITION (p = 'new') VALUES (2, 9.5, array('a'));
SELECT id, amount, p FROM rec_db.grown;
-- row: 1|NULL|old
-- row: 2|9.50|new

-- Only in a view can Spark change a column's type.
CREATE VIEW rec_db.shifting AS SELECT 'one' AS a, 2 AS b;
ALTER VIEW rec_db.shifting AS SELECT 1 AS a, array(2) AS b;
DESCRIBE TABLE rec_db.shifting;
-- row: a|int|NULL
-- row: b|array<int>|NULL

DROP DATABASE rec_db CASCADE;

-- Numbers with leading zeros. Spark writes 6 for an int key, so the folders come from a table with text keys.
CREATE DATABASE rec_db;

CREATE TABLE rec_db.written (id INT, month STRING) USING parquet PARTITIONED BY (month);
INSERT INTO rec_db.written VALUES (1, '06'), (2, '07'), (3, '7'), (4, '10');
SELECT id FROM rec_db.written WHERE month = '07';
-- row: 2
SELECT id FROM rec_db.written WHERE month > '07';
-- row: 3
-- row: 4

CREATE EXTERNAL TABLE rec_db.months (id INT) PARTITIONED BY (month INT) STORED AS parquet
  LOCATION '$WAREHOUSE/rec_db.db/written';
MSCK REPAIR TABLE rec_db.months;
SHOW PARTITIONS rec_db.months;
-- row: month=06
-- row: month=07
-- row: month=7
-- row: month=10
SELECT id FROM rec_db.months WHERE month = 6;
-- row: 1
SELECT id FROM rec_db.months WHERE month IN (7, 10);
-- row: 2
-- row: 3
-- row: 4
SELECT id FROM rec_db.months WHERE month != 6;
-- row: 2
-- row: 3
-- row: 4
SELECT id FROM rec_db.months WHERE month >= 6 AND month <= 6;
-- row: 1

DROP DATABASE rec_db CASCADE;

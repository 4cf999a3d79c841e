-- Values that are null, empty, blank or padded with blanks.
CREATE DATABASE rec_db;

-- The name of the null partition is no number and no date, which a comparison has to survive.
CREATE TABLE rec_db.unknown (id INT, n INT, day DATE) USING parquet PARTITIONED BY (n, day);
INSERT INTO rec_db.unknown VALUES (1, NULL, DATE '2024-01-01'), (2, 0, NULL), (3, 5, DATE '2024-06-01');
SELECT id FROM rec_db.unknown WHERE n >= 0;
-- row: 2
-- row: 3
SELECT id FROM rec_db.unknown WHERE n != 5;
-- row: 2
SELECT id FROM rec_db.unknown WHERE day > DATE '2024-03-01';
-- row: 3

CREATE TABLE rec_db.missing (id INT, p STRING) USING parquet PARTITIONED BY (p);
INSERT INTO rec_db.missing VALUES (1, NULL), (2, ''), (3, 'null'), (4, 'x');
SHOW PARTITIONS rec_db.missing;
-- row: p=__HIVE_DEFAULT_PARTITION__
-- row: p=null
-- row: p=x
SELECT id FROM rec_db.missing WHERE p IS NULL;
-- row: 1
-- row: 2
SELECT id FROM rec_db.missing WHERE p != 'x';
-- row: 3
SELECT id FROM rec_db.missing WHERE p = '';
-- no rows
ALTER TABLE rec_db.missing DROP PARTITION (p = NULL);
SELECT id FROM rec_db.missing;
-- row: 3
-- row: 4

CREATE TABLE rec_db.spaced (id INT COMMENT '', p STRING) USING parquet PARTITIONED BY (p)
  TBLPROPERTIES (empty = '', indent = '  ');
INSERT INTO rec_db.spaced VALUES (1, ' '), (2, ' eu'), (3, 'eu'), (4, 'us ');
SELECT id, length(p) FROM rec_db.spaced;
-- row: 1|1
-- row: 2|3
-- row: 3|2
-- row: 4|3
SELECT id FROM rec_db.spaced WHERE p = ' eu';
-- row: 2
SELECT id FROM rec_db.spaced WHERE p = 'us ';
-- row: 4
ALTER TABLE rec_db.spaced DROP PARTITION (p = ' eu');
SELECT id FROM rec_db.spaced WHERE p < 'f';
-- row: 1
-- row: 3

-- A delimiter is a blank that matters.
CREATE TABLE rec_db.tabbed (a STRING, b STRING) ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' STORED AS textfile;
INSERT INTO rec_db.tabbed VALUES ('a b', 'c');
SELECT * FROM rec_db.tabbed;
-- row: a b|c

DROP DATABASE rec_db CASCADE;

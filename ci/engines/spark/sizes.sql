-- More partitions than Spark adds in one call (100) or Hive drops in one batch (300), and long text.
CREATE DATABASE rec_db;

CREATE TABLE rec_db.many (id INT, n INT) USING parquet PARTITIONED BY (n);
INSERT INTO rec_db.many SELECT id, id FROM range(310);
SHOW PARTITIONS rec_db.many;
-- has: n=0
-- has: n=309
SELECT count(*) FROM rec_db.many WHERE n >= 190;
-- row: 120
SELECT sum(id) FROM rec_db.many WHERE n IN (1, 10, 99, 100, 101, 199, 200, 201, 299, 300, 301, 309, 310);
-- row: 2120
DROP TABLE rec_db.many;

-- The values differ only in their last character.
CREATE TABLE rec_db.long_values (id INT, p STRING) USING parquet PARTITIONED BY (p);
INSERT INTO rec_db.long_values VALUES (1, repeat('x', 239) || 'a'), (2, repeat('x', 239) || 'b');
SELECT id, length(p) FROM rec_db.long_values WHERE p = repeat('x', 239) || 'b';
-- row: 2|240

-- A struct of 300 fields has a type of over 4,000 characters, and a schema that Spark splits among parameters.
CREATE TABLE rec_db.long_type USING parquet AS SELECT
  from_json('{"field_300": 7}', 'field_' || array_join(CAST(sequence(1, 300) AS ARRAY<STRING>), ' INT, field_') || ' INT') AS s;
SELECT s.field_300 FROM rec_db.long_type;
-- row: 7

DROP DATABASE rec_db CASCADE;

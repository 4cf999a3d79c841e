-- Partition values with characters that mean something in paths, SQL or the filter grammar.
CREATE DATABASE rec_db;

CREATE TABLE rec_db.paths (id INT, p STRING) USING parquet PARTITIONED BY (p);
INSERT INTO rec_db.paths VALUES
  (1, 'a/b'), (2, 'a%2Fb'), (3, 'k=v'), (4, 'a b'), (5, 'a+b'), (6, '#1'), (7, '08:30'), (8, 'why?');
SHOW PARTITIONS rec_db.paths;
-- row: p=a%2Fb
-- row: p=a%252Fb
-- row: p=k%3Dv
-- row: p=a b
-- row: p=a+b
-- row: p=%231
-- row: p=08%3A30
-- row: p=why%3F
SELECT id FROM rec_db.paths WHERE p = 'a/b';
-- row: 1
SELECT id FROM rec_db.paths WHERE p = 'a%2Fb';
-- row: 2
SELECT id FROM rec_db.paths WHERE p IN ('k=v', 'a b', '#1', '08:30', 'why?');
-- row: 3
-- row: 4
-- row: 6
-- row: 7
-- row: 8
ALTER TABLE rec_db.paths PARTITION (p = 'k=v') RENAME TO PARTITION (p = 'k=v/w');
SELECT id FROM rec_db.paths WHERE p > 'b' AND p < 'l';
-- row: 3

CREATE TABLE rec_db.quotes (id INT, p STRING) USING parquet PARTITIONED BY (p);
INSERT INTO rec_db.quotes VALUES (1, "O'Hare"), (2, '12" vinyl'), (3, 'this or that'), (4, '(none)'), (5, 'CORP\\ann');
SELECT id FROM rec_db.quotes WHERE p = "O'Hare";
-- row: 1
SELECT id FROM rec_db.quotes WHERE p = '12" vinyl';
-- row: 2
SELECT id FROM rec_db.quotes WHERE p IN ('this or that', '(none)');
-- row: 3
-- row: 4
SELECT id FROM rec_db.quotes WHERE p = 'CORP\\ann';
-- row: 5
ALTER TABLE rec_db.quotes DROP PARTITION (p = "O'Hare");
SELECT count(*) FROM rec_db.quotes;
-- row: 4

CREATE TABLE rec_db.twins (id INT, p STRING) USING parquet PARTITIONED BY (p);
INSERT INTO rec_db.twins VALUES (1, 'emea'), (2, 'EMEA'), (3, 'Emea');
SELECT id FROM rec_db.twins WHERE p = 'EMEA';
-- row: 2
SELECT id FROM rec_db.twins WHERE p < 'a';
-- row: 2
-- row: 3
ALTER TABLE rec_db.twins DROP PARTITION (p = 'Emea');
SELECT * FROM rec_db.twins;
-- row: 1|emea
-- row: 2|EMEA

DROP DATABASE rec_db CASCADE;

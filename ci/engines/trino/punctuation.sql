-- Partition values with characters that mean something in paths or in SQL.
CREATE SCHEMA rec_db;

CREATE TABLE rec_db.paths WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES
  (1, VARCHAR 'a/b'), (2, 'a%2Fb'), (3, 'k=v'), (4, 'a b'), (5, 'a+b'), (6, '#1'), (7, '08:30')) t (id, p);
SELECT * FROM rec_db."paths$partitions";
-- row: a/b
-- row: a%2Fb
-- row: k=v
-- row: a b
-- row: a+b
-- row: #1
-- row: 08:30
SELECT id FROM rec_db.paths WHERE p = 'a/b';
-- row: 1
SELECT id FROM rec_db.paths WHERE p = 'a%2Fb';
-- row: 2
SELECT id FROM rec_db.paths WHERE p = 'a+b';
-- row: 5
SELECT id FROM rec_db.paths WHERE p IN ('a b', '#1', '08:30');
-- row: 4
-- row: 6
-- row: 7
DELETE FROM rec_db.paths WHERE p = 'k=v';
SELECT count(*) FROM rec_db.paths;
-- row: 6

CREATE TABLE rec_db.quotes WITH (partitioned_by = ARRAY['p']) AS SELECT * FROM (VALUES
  (1, VARCHAR 'O''Hare'), (2, '12" vinyl'), (3, '(none)'), (4, 'CORP\ann')) t (id, p);
SELECT id FROM rec_db.quotes WHERE p = 'O''Hare';
-- row: 1
SELECT id FROM rec_db.quotes WHERE p = '12" vinyl';
-- row: 2
SELECT id FROM rec_db.quotes WHERE p = '(none)';
-- row: 3
SELECT id FROM rec_db.quotes WHERE p = 'CORP\ann';
-- row: 4

CREATE TABLE rec_db.twins WITH (partitioned_by = ARRAY['p'])
  AS SELECT * FROM (VALUES (1, VARCHAR 'emea'), (2, 'EMEA'), (3, 'Emea')) t (id, p);
SELECT id FROM rec_db.twins WHERE p = 'EMEA';
-- row: 2
DELETE FROM rec_db.twins WHERE p = 'Emea';
SELECT * FROM rec_db.twins;
-- row: 1|emea
-- row: 2|EMEA

DROP SCHEMA rec_db CASCADE;

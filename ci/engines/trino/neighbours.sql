-- A partition's name, read as a SQL pattern, also matches its neighbour. Each write has a table of its own.
-- set: hive.insert-existing-partitions-behavior=OVERWRITE
CREATE SCHEMA rec_db;

CREATE TABLE rec_db.deleted WITH (partitioned_by = ARRAY['region'])
  AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region);
DELETE FROM rec_db.deleted WHERE region = 'us_east';
SELECT * FROM rec_db.deleted;
-- row: 2|us-east

CREATE TABLE rec_db.overwritten WITH (partitioned_by = ARRAY['region'])
  AS SELECT * FROM (VALUES (1, VARCHAR 'us_east'), (2, 'us-east')) t (id, region);
INSERT INTO rec_db.overwritten VALUES (3, 'us_east');
SELECT * FROM rec_db.overwritten;
-- row: 2|us-east
-- row: 3|us_east

-- A slash is %2F in a partition's name, so a value needs no wildcard of its own.
CREATE TABLE rec_db.listed WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES
  (1, VARCHAR 'a_b', 1), (2, 'axb', 1), (3, 'a%b', 1), (4, 'eu/west', 1), (5, 'eu/north/west', 1)) t (id, p, n);
SELECT id FROM rec_db.listed WHERE p = 'a_b';
-- row: 1
SELECT id FROM rec_db.listed WHERE p = 'a%b' AND n = 1;
-- row: 3
SELECT * FROM rec_db."listed$partitions" WHERE p = 'eu/west';
-- row: eu/west|1
SELECT id FROM rec_db.listed WHERE p LIKE 'a\_%' ESCAPE '\';
-- row: 1

-- The same for the names of tables.
CREATE VIEW rec_db.day_1 AS SELECT 1 AS id;
CREATE VIEW rec_db.day11 AS SELECT 11 AS id;
SELECT table_name FROM information_schema.views WHERE table_schema = 'rec_db' AND table_name = 'day_1';
-- row: day_1
DROP VIEW rec_db.day_1;
SELECT * FROM rec_db.day11;
-- row: 11

DROP SCHEMA rec_db CASCADE;

-- Values that are null, empty, blank or padded with blanks.
CREATE SCHEMA rec_db;

CREATE TABLE rec_db.missing WITH (partitioned_by = ARRAY['p', 'n']) AS SELECT * FROM (VALUES
  (1, CAST(NULL AS varchar), 1), (2, '', 2), (3, 'null', NULL), (4, 'x', 0)) t (id, p, n);
SELECT * FROM rec_db."missing$partitions";
-- row: NULL|1
-- row: NULL|2
-- row: null|NULL
-- row: x|0
SELECT id FROM rec_db.missing WHERE p IS NULL;
-- row: 1
-- row: 2
SELECT id FROM rec_db.missing WHERE p = '';
-- no rows
SELECT id FROM rec_db.missing WHERE p = 'null' AND n IS NULL;
-- row: 3
DELETE FROM rec_db.missing WHERE p IS NULL;
SELECT id FROM rec_db.missing;
-- row: 3
-- row: 4

CREATE TABLE rec_db.spaced COMMENT '' WITH (partitioned_by = ARRAY['p'])
  AS SELECT * FROM (VALUES (1, VARCHAR ' '), (2, ' eu'), (3, 'eu'), (4, 'us ')) t (id, p);
SELECT id FROM rec_db.spaced WHERE p = ' eu';
-- row: 2
SELECT id FROM rec_db.spaced WHERE p = 'us ';
-- row: 4
DELETE FROM rec_db.spaced WHERE p = ' ';
SELECT id, length(p) FROM rec_db.spaced;
-- row: 2|3
-- row: 3|2
-- row: 4|3

-- A delimiter is a blank that matters, and a column of nulls has statistics without bounds.
CREATE TABLE rec_db.tabbed (a varchar, b varchar, n integer)
  WITH (format = 'TEXTFILE', textfile_field_separator = U&'\0009', null_format = '');
INSERT INTO rec_db.tabbed VALUES ('a b', '', NULL);
SELECT * FROM rec_db.tabbed;
-- row: a b|NULL|NULL
SHOW STATS FOR rec_db.tabbed;
-- has: n|0.0|0.0|1.0|NULL|NULL|NULL

DROP SCHEMA rec_db CASCADE;

-- Numbers with leading zeros. Trino writes 6 for an integer key, so the folders come from a table with text keys.
CREATE SCHEMA rec_db;

CREATE TABLE rec_db.written WITH (partitioned_by = ARRAY['month'])
  AS SELECT * FROM (VALUES (1, VARCHAR '06'), (2, '07'), (3, '10')) t (id, month);
SELECT id FROM rec_db.written WHERE month = '07';
-- row: 2
SELECT id FROM rec_db.written WHERE month = '7';
-- no rows

CREATE TABLE rec_db.months (id integer, month integer)
  WITH (partitioned_by = ARRAY['month'], external_location = '$WAREHOUSE/rec_db.db/written');
CALL system.sync_partition_metadata('rec_db', 'months', 'FULL');
SELECT id FROM rec_db.months WHERE month = 6;
-- row: 1
SELECT id FROM rec_db.months WHERE month > 6;
-- row: 2
-- row: 3
CALL system.unregister_partition('rec_db', 'months', ARRAY['month'], ARRAY['06']);
SELECT * FROM rec_db."months$partitions";
-- row: 7
-- row: 10
SELECT count(*) FROM rec_db.written;
-- row: 3

DROP SCHEMA rec_db CASCADE;

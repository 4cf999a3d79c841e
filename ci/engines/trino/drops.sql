-- Which folders a drop deletes. No reply says so, but Hive refuses to rename a table onto a folder that exists.
-- Trino leaves the folder of a schema that still has files, so this one has a name that no other topic uses.
-- set: hive.non-managed-table-writes-enabled=true
-- set: hive.allow-register-partition-procedure=true
CREATE SCHEMA rec_db_drops;

-- A managed table's folder goes.
CREATE TABLE rec_db_drops.old AS SELECT 1 AS id;
CREATE TABLE rec_db_drops.new AS SELECT 2 AS id;
DROP TABLE rec_db_drops.old;
ALTER TABLE rec_db_drops.new RENAME TO rec_db_drops.old;
SELECT * FROM rec_db_drops.old;
-- row: 2

-- An external table's stays.
CREATE TABLE rec_db_drops.guest WITH (external_location = '$WAREHOUSE/rec_db_drops.db/of_guest') AS SELECT 3 AS id;
DROP TABLE rec_db_drops.guest;
ALTER TABLE rec_db_drops.old RENAME TO rec_db_drops.of_guest;
-- error: already exists

-- Also with a property that only Hive 4 knows.
CREATE TABLE rec_db_drops.purged WITH (external_location = '$WAREHOUSE/rec_db_drops.db/of_purged',
  extra_properties = MAP(ARRAY['external.table.purge'], ARRAY['true'])) AS SELECT 4 AS id;
DROP TABLE rec_db_drops.purged;
CREATE TABLE rec_db_drops.after_table (id integer);
ALTER TABLE rec_db_drops.after_table RENAME TO rec_db_drops.of_purged;
-- error: already exists

CREATE TABLE rec_db_drops.trimmed (id integer, p varchar) WITH (partitioned_by = ARRAY['p'],
  external_location = '$WAREHOUSE/rec_db_drops.db/trimmed',
  extra_properties = MAP(ARRAY['external.table.purge'], ARRAY['true']));
CALL system.register_partition('rec_db_drops', 'trimmed', ARRAY['p'], ARRAY['a'], '$WAREHOUSE/rec_db_drops.db/of_guest');
SELECT * FROM rec_db_drops.trimmed;
-- row: 3|a
DELETE FROM rec_db_drops.trimmed WHERE p = 'a';
CREATE TABLE rec_db_drops.after_partition (id integer);
ALTER TABLE rec_db_drops.after_partition RENAME TO rec_db_drops.of_guest;
-- error: already exists

DROP SCHEMA rec_db_drops CASCADE;

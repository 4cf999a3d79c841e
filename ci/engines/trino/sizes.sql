-- More partitions than Trino adds in one call (8) or asks for in one (100), and long text.
-- set: hive.max-partitions-per-writers=120
-- set: hive.collect-column-statistics-on-write=false
CREATE SCHEMA rec_db;

CREATE TABLE rec_db.many WITH (partitioned_by = ARRAY['n']) AS SELECT n AS id, n FROM UNNEST(sequence(1, 120)) t (n);
SELECT count(*), sum(id) FROM rec_db.many;
-- row: 120|7260
SELECT count(*) FROM rec_db.many WHERE n >= 115;
-- row: 6
DROP TABLE rec_db.many;

-- The values differ only in their last character.
CREATE TABLE rec_db.long_values WITH (partitioned_by = ARRAY['p'])
  AS SELECT * FROM (VALUES (1, lpad('a', 240, 'x')), (2, lpad('b', 240, 'x'))) t (id, p);
SELECT id, length(p) FROM rec_db.long_values WHERE p = lpad('b', 240, 'x');
-- row: 2|240

CREATE TABLE rec_db.long_property (id integer)
  WITH (extra_properties = MAP(ARRAY['lineage'], ARRAY[lpad('end', 5000, 'step, ')]));
SELECT length(lineage) FROM rec_db."long_property$properties";
-- row: 5000

DROP SCHEMA rec_db CASCADE;

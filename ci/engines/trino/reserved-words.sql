-- Names that are words of SQL or of the filter grammar.
CREATE SCHEMA rec_db;

CREATE TABLE rec_db.by_date WITH (partitioned_by = ARRAY['date', 'timestamp'])
  AS SELECT * FROM (VALUES (1, VARCHAR '2024-01-01', 1), (2, '2024-01-02', 2)) t (id, date, timestamp);
SELECT id FROM rec_db.by_date WHERE date = '2024-01-01';
-- row: 1
DELETE FROM rec_db.by_date WHERE timestamp > 1;
SELECT * FROM rec_db."by_date$partitions";
-- row: 2024-01-01|1

CREATE TABLE rec_db."select" ("from" varchar, "Order" integer, "unit price" integer, "table" varchar)
  WITH (partitioned_by = ARRAY['table']);
INSERT INTO rec_db."select" VALUES ('a', 1, 2, 'and');
ALTER TABLE rec_db."select" RENAME COLUMN "from" TO "where";
ALTER TABLE rec_db."select" RENAME TO rec_db."default";
SELECT "order", "unit price" FROM rec_db."default" WHERE "table" = 'and';
-- row: 1|2

DROP SCHEMA rec_db CASCADE;

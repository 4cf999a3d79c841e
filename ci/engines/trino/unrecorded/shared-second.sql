-- After Spark's shared-first.
SHOW TABLES FROM rec_db;
-- row: by_spark
-- row: regions
SELECT * FROM rec_db.by_spark;
-- row: 1
INSERT INTO rec_db.by_spark VALUES (2);
INSERT INTO rec_db.regions VALUES (3, 'eu');
CREATE TABLE rec_db.draft WITH (format = 'PARQUET') AS SELECT 7 AS id;
ALTER TABLE rec_db.draft RENAME TO rec_db.by_trino;

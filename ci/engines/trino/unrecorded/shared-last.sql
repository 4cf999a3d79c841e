-- After Spark's shared-third. It only reads, so it runs with the bridge and without it.
SHOW TABLES FROM rec_db;
-- row: by_spark
-- row: by_trino
-- row: regions
SELECT * FROM rec_db.by_trino;
-- row: 8
SELECT * FROM rec_db.regions;
-- row: 2|us-east
-- row: 3|eu

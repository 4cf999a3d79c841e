-- After Trino's shared-second.
SHOW TABLES IN rec_db;
-- row: rec_db|by_spark|False
-- row: rec_db|by_trino|False
-- row: rec_db|regions|False
SELECT * FROM rec_db.by_spark;
-- row: 1
-- row: 2
SELECT * FROM rec_db.by_trino;
-- row: 7
TRUNCATE TABLE rec_db.by_trino;
INSERT INTO rec_db.by_trino VALUES (8);
ALTER TABLE rec_db.regions DROP PARTITION (region = 'us_east');
SELECT * FROM rec_db.regions;
-- row: 2|us-east
-- row: 3|eu

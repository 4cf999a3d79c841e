-- A partition's name, read as a SQL pattern, also matches its neighbour. Each write has a table of its own.
CREATE DATABASE rec_db;

CREATE TABLE rec_db.dropped (id INT, region STRING) USING parquet PARTITIONED BY (region);
INSERT INTO rec_db.dropped VALUES (1, 'us_east'), (2, 'us-east');
ALTER TABLE rec_db.dropped DROP PARTITION (region = 'us_east');
SELECT * FROM rec_db.dropped;
-- row: 2|us-east

CREATE TABLE rec_db.truncated (id INT, region STRING) USING parquet PARTITIONED BY (region);
INSERT INTO rec_db.truncated VALUES (1, 'us_east'), (2, 'us-east');
TRUNCATE TABLE rec_db.truncated PARTITION (region = 'us_east');
SELECT * FROM rec_db.truncated;
-- row: 2|us-east

CREATE TABLE rec_db.overwritten (id INT, region STRING) USING parquet PARTITIONED BY (region);
INSERT INTO rec_db.overwritten VALUES (1, 'us_east'), (2, 'us-east');
INSERT OVERWRITE TABLE rec_db.overwritten PARTITION (region = 'us_east') VALUES (3);
SELECT * FROM rec_db.overwritten;
-- row: 2|us-east
-- row: 3|us_east

-- A slash is %2F in a partition's name, so a value needs no wildcard of its own.
CREATE TABLE rec_db.escaped (id INT, zone STRING) USING parquet PARTITIONED BY (zone);
INSERT INTO rec_db.escaped VALUES (1, 'eu/west'), (2, 'eu/north/west');
ALTER TABLE rec_db.escaped DROP PARTITION (zone = 'eu/west');
SELECT * FROM rec_db.escaped;
-- row: 2|eu/north/west

CREATE TABLE rec_db.listed (id INT, p STRING, n INT) USING parquet PARTITIONED BY (p, n);
INSERT INTO rec_db.listed VALUES (1, 'a_b', 1), (2, 'axb', 1), (3, 'a%b', 1), (4, 'a_b', 10), (5, 'a_bc', 1);
SHOW PARTITIONS rec_db.listed PARTITION (p = 'a_b');
-- row: p=a_b/n=1
-- row: p=a_b/n=10
SHOW PARTITIONS rec_db.listed PARTITION (p = 'a%b', n = 1);
-- row: p=a%25b/n=1
SHOW PARTITIONS rec_db.listed PARTITION (n = 10);
-- row: p=a_b/n=10
SELECT id FROM rec_db.listed WHERE p = 'a_b';
-- row: 1
-- row: 4
SELECT id FROM rec_db.listed WHERE p = 'a%b';
-- row: 3
SELECT id FROM rec_db.listed WHERE p <> 'a_b';
-- row: 2
-- row: 3
-- row: 5
SELECT id FROM rec_db.listed WHERE startswith(p, 'a_');
-- row: 1
-- row: 4
-- row: 5

-- The same for the names of tables.
CREATE VIEW rec_db.day_1 AS SELECT 1 AS id;
CREATE VIEW rec_db.day11 AS SELECT 11 AS id;
SHOW VIEWS IN rec_db LIKE 'day_*';
-- row: rec_db|day_1|False

DROP DATABASE rec_db CASCADE;

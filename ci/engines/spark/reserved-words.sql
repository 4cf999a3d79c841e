-- Names that are words of SQL or of the filter grammar.
CREATE DATABASE rec_db;

CREATE TABLE rec_db.by_timestamp (id INT, timestamp BIGINT) USING parquet PARTITIONED BY (timestamp);
INSERT INTO rec_db.by_timestamp VALUES (1, 1704067200), (2, 1704153600);
SELECT id FROM rec_db.by_timestamp WHERE timestamp > 1704067200;
-- row: 2

CREATE TABLE rec_db.by_others (id INT, `order` INT, `table` STRING, `user` STRING) USING parquet
  PARTITIONED BY (`order`, `table`, `user`);
INSERT INTO rec_db.by_others VALUES (1, 1, 'and', 'null'), (2, 2, 'like', 'date');
SELECT id FROM rec_db.by_others WHERE `order` = 1 AND `table` = 'and';
-- row: 1
SELECT id FROM rec_db.by_others WHERE by_others.`user` = 'date';
-- row: 2

CREATE TABLE rec_db.by_date (id INT, date STRING) USING parquet PARTITIONED BY (date);
INSERT INTO rec_db.by_date VALUES (1, '2024-01-01'), (2, '2024-01-02');
SELECT id FROM rec_db.by_date WHERE date = '2024-01-01';
-- row: 1
SHOW PARTITIONS rec_db.by_date PARTITION (date = '2024-01-02');
-- row: date=2024-01-02

CREATE TABLE rec_db.`select` (`from` STRING, date DATE, `Timestamp` TIMESTAMP, `unit price` INT) USING parquet;
ALTER TABLE rec_db.`select` RENAME TO rec_db.`default`;
DESCRIBE TABLE rec_db.`default`;
-- row: from|string|NULL
-- row: date|date|NULL
-- row: Timestamp|timestamp|NULL
-- row: unit price|int|NULL

DROP DATABASE rec_db CASCADE;

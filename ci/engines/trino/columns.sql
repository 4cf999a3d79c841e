-- Columns of every type, their statistics at the bounds, and changes to them.
CREATE SCHEMA rec_db;

CREATE TABLE rec_db.kinds (b bigint, d double, n decimal(38, 18), day date, flag boolean, c char(255),
  v varchar(65535), raw varbinary, m map(varchar, array(row(x integer, y boolean))));
INSERT INTO rec_db.kinds (b, d, n, day, flag, v, raw)
  VALUES (-9223372036854775808, -1E308, -0.000000000000000001, DATE '1900-01-01', true, '東京', X'00ff');
INSERT INTO rec_db.kinds (b, d, n, day, flag, c)
  VALUES (9223372036854775807, 1E-300, 99999999999999999999.5, DATE '9999-12-31', false, 'x');
SHOW STATS FOR rec_db.kinds;
-- has: 1900-01-01|9999-12-31
-- has: -1.0E308|1.0E-300
CALL system.drop_stats('rec_db', 'kinds');
SHOW STATS FOR rec_db.kinds;
-- has: day|NULL|NULL|NULL|NULL|NULL|NULL

-- Hive compares columns by position, so dropping one changes the type of each that follows it.
CREATE TABLE rec_db.widened (a integer, b bigint, c double, d varchar);
ALTER TABLE rec_db.widened DROP COLUMN a;
DESCRIBE rec_db.widened;
-- row: b|bigint||
-- row: c|double||
-- row: d|varchar||
CREATE TABLE rec_db.narrowed (a bigint, b integer);
ALTER TABLE rec_db.narrowed DROP COLUMN a;
-- error: incompatible
CREATE TABLE rec_db.parsed (a varchar, b integer);
ALTER TABLE rec_db.parsed DROP COLUMN a;
-- error: incompatible
CREATE TABLE rec_db.nested (a array(integer), b array(bigint));
ALTER TABLE rec_db.nested DROP COLUMN a;
CREATE TABLE rec_db.timed (a date, b timestamp(3));
ALTER TABLE rec_db.timed DROP COLUMN a;
-- error: incompatible

-- Partitions keep the columns that they were written with.
CREATE TABLE rec_db.grown WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS id, VARCHAR 'old' AS p;
ALTER TABLE rec_db.grown ADD COLUMN amount decimal(10, 2);
INSERT INTO rec_db.grown VALUES (2, 9.5, 'new');
ALTER TABLE rec_db.grown RENAME COLUMN amount TO total;
SELECT id, p FROM rec_db.grown;
-- row: 1|old
-- row: 2|new

DROP SCHEMA rec_db CASCADE;

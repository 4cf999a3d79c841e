-- Partition keys of every type, at their bounds.
CREATE SCHEMA rec_db;

CREATE TABLE rec_db.integers (id integer, t tinyint, s smallint, i integer, b bigint)
  WITH (partitioned_by = ARRAY['t', 's', 'i', 'b']);
INSERT INTO rec_db.integers VALUES
  (1, -128, -32768, -2147483648, -9223372036854775808), (2, 127, 32767, 2147483647, 9223372036854775807);
SELECT id FROM rec_db.integers WHERE t < 0 AND s = -32768;
-- row: 1
SELECT id FROM rec_db.integers WHERE i = 2147483647 AND b > 9223372036854775806;
-- row: 2

CREATE TABLE rec_db.times (id integer, day date, at timestamp(3)) WITH (partitioned_by = ARRAY['day', 'at']);
INSERT INTO rec_db.times VALUES (1, DATE '0001-01-01', TIMESTAMP '1969-12-31 23:59:59'),
  (2, DATE '9999-12-31', TIMESTAMP '2038-01-19 03:14:08.5');
SELECT id FROM rec_db.times WHERE day = DATE '0001-01-01';
-- row: 1
SELECT id FROM rec_db.times WHERE at > TIMESTAMP '2038-01-19 03:14:08';
-- row: 2
DELETE FROM rec_db.times WHERE day = DATE '9999-12-31';
SELECT id FROM rec_db.times;
-- row: 1

CREATE TABLE rec_db.others (id integer, flag boolean, price decimal(10, 2), f real, d double, c char(4), v varchar(4))
  WITH (partitioned_by = ARRAY['flag', 'price', 'f', 'd', 'c', 'v']);
INSERT INTO rec_db.others VALUES (1, true, -0.5, 1.5, 1E10, 'ab', 'ab'), (2, false, 99999999.99, -0.25, 1E-5, 'abcd', 'abcd');
SELECT id FROM rec_db.others WHERE flag AND price < 0 AND f > 1 AND d > 1;
-- row: 1
SELECT id FROM rec_db.others WHERE c = 'ab' AND v = 'ab';
-- row: 1

DROP SCHEMA rec_db CASCADE;

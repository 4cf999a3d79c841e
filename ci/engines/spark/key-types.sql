-- Partition keys of every type, at their bounds.
-- On Derby, a filter on a number or a date fails now and then while another table has values of another kind.
CREATE DATABASE rec_db;

CREATE TABLE rec_db.integers (id INT, t TINYINT, s SMALLINT, i INT, b BIGINT) USING parquet
  PARTITIONED BY (t, s, i, b);
INSERT INTO rec_db.integers VALUES (1, -128, -32768, -2147483648, -9223372036854775808), (2, -1, -1, -1, -1),
  (3, 0, 0, 0, 9223372036854775806), (4, 127, 32767, 2147483647, 9223372036854775807);
SELECT id FROM rec_db.integers WHERE t < 0 AND s >= -1;
-- row: 2
SELECT id FROM rec_db.integers WHERE i = -2147483648 OR i = 2147483647;
-- row: 1
-- row: 4
SELECT id FROM rec_db.integers WHERE b > 9223372036854775806;
-- row: 4
SELECT id FROM rec_db.integers WHERE b <= -9223372036854775808;
-- row: 1
DROP TABLE rec_db.integers;

CREATE TABLE rec_db.dates (id INT, day DATE) USING parquet PARTITIONED BY (day);
INSERT INTO rec_db.dates VALUES
  (1, DATE '0001-01-01'), (2, DATE '1969-12-31'), (3, DATE '2024-02-29'), (4, DATE '9999-12-31');
SELECT id FROM rec_db.dates WHERE day = DATE '9999-12-31';
-- row: 4
SELECT id FROM rec_db.dates WHERE day = DATE '0001-01-01';
-- row: 1
SELECT id FROM rec_db.dates WHERE day BETWEEN DATE '1900-01-01' AND DATE '2024-02-29';
-- row: 2
-- row: 3

-- Text that looks like a date or a time has to stay text.
CREATE TABLE rec_db.stamps (id INT, p STRING) USING parquet PARTITIONED BY (p);
INSERT INTO rec_db.stamps VALUES (1, '2024-02-30'), (2, '2024-1-5'), (3, '2024-01-05 08:00:00'), (4, '2024-01-05');
SELECT id FROM rec_db.stamps WHERE p IN ('2024-02-30', '2024-1-5');
-- row: 1
-- row: 2
SELECT id FROM rec_db.stamps WHERE p = '2024-01-05 08:00:00';
-- row: 3

-- Spark prunes by these itself.
CREATE TABLE rec_db.others (id INT, flag BOOLEAN, price DECIMAL(10, 2), f FLOAT, d DOUBLE, at TIMESTAMP)
  USING parquet PARTITIONED BY (flag, price, f, d, at);
INSERT INTO rec_db.others VALUES (1, true, -0.5, 1.5, 1E10, TIMESTAMP '1970-01-01 00:00:00'),
  (2, false, 99999999.99, -0.25, 1E-5, TIMESTAMP '2038-01-19 03:14:08.5');
SELECT id FROM rec_db.others WHERE flag AND price < 0 AND f > 1 AND d > 1;
-- row: 1
SELECT id FROM rec_db.others WHERE at > TIMESTAMP '2038-01-19 03:14:08';
-- row: 2

CREATE TABLE rec_db.codes (id INT, c CHAR(4), v VARCHAR(4), raw BINARY) USING parquet PARTITIONED BY (c, v, raw);
INSERT INTO rec_db.codes VALUES (1, 'ab', 'ab', X'6162'), (2, 'abcd', 'abcd', X'6364');
SELECT id FROM rec_db.codes WHERE c = 'ab' AND v = 'ab';
-- row: 1

DROP DATABASE rec_db CASCADE;

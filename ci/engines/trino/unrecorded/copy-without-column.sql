-- The way around a DROP COLUMN that Hive 4 refuses.
CREATE SCHEMA rec_db;

CREATE TABLE rec_db.prices AS SELECT VARCHAR 'tea' AS note, DOUBLE '2.5' AS price;
ALTER TABLE rec_db.prices DROP COLUMN note;
-- error: have types incompatible
CREATE TABLE rec_db.bare_prices AS SELECT price FROM rec_db.prices;
DROP TABLE rec_db.prices;
SELECT * FROM rec_db.bare_prices;
-- row: 2.5

DROP SCHEMA rec_db CASCADE;

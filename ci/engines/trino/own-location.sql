-- A schema that is not at its usual place. A renamed table has to take its folder along.
CREATE SCHEMA rec_db WITH (location = '$WAREHOUSE/rec_db_home');
SHOW CREATE SCHEMA rec_db;
-- has: /rec_db_home

CREATE TABLE rec_db.draft AS SELECT 1 AS id;
ALTER TABLE rec_db.draft RENAME TO rec_db.final;
SELECT * FROM rec_db.final;
-- row: 1

-- The old name is free again, and so is its folder.
CREATE TABLE rec_db.staging WITH (partitioned_by = ARRAY['p']) AS SELECT 1 AS id, VARCHAR 'a' AS p;
ALTER TABLE rec_db.staging RENAME TO rec_db.live;
CREATE TABLE rec_db.staging WITH (partitioned_by = ARRAY['p']) AS SELECT 2 AS id, VARCHAR 'a' AS p;
SELECT * FROM rec_db.live;
-- row: 1|a

-- A table that moves to another schema outlives the one that it came from.
CREATE SCHEMA rec_db_other;
CREATE TABLE rec_db.mover AS SELECT 3 AS id;
ALTER TABLE rec_db.mover RENAME TO rec_db_other.mover;
DROP SCHEMA rec_db CASCADE;
SELECT * FROM rec_db_other.mover;
-- row: 3
DROP SCHEMA rec_db_other CASCADE;

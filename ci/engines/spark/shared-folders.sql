-- A table has its files in the folder that another database would have, if that did not lie elsewhere.
CREATE DATABASE rec_db;
CREATE DATABASE rec_db_moved LOCATION '$WAREHOUSE/rec_db_moved_home';

-- the job starts
CREATE EXTERNAL TABLE rec_db.guest (id INT) STORED AS textfile LOCATION '$WAREHOUSE/rec_db_moved.db/guest';
INSERT INTO rec_db.guest VALUES (1);
DROP DATABASE rec_db_moved;
SELECT * FROM rec_db.guest;
-- row: 1

DROP DATABASE rec_db CASCADE;

-- A managed table from before the upgrade is pointed at a folder outside the warehouse.
CREATE DATABASE rec_db;
CREATE TABLE rec_db.events (id INT) STORED AS textfile;

-- the job starts
ALTER TABLE rec_db.events SET LOCATION '$WAREHOUSE/../rec_db_outside';
DESCRIBE TABLE EXTENDED rec_db.events;
-- has: /rec_db_outside

DROP DATABASE rec_db CASCADE;

-- A table has its files in the folder that another schema would have, if that did not lie outside the
-- warehouse. For one inside, Hive 4 reports that folder as the location, and Trino then keeps it since it has files.
-- set: hive.non-managed-table-writes-enabled=true
CREATE SCHEMA rec_db;
CREATE SCHEMA rec_db_moved WITH (location = '$WAREHOUSE-outside/rec_db_moved');

CREATE TABLE rec_db.guest WITH (external_location = '$WAREHOUSE/rec_db_moved.db/guest') AS SELECT 1 AS id;
DROP SCHEMA rec_db_moved;
SELECT * FROM rec_db.guest;
-- row: 1

DROP SCHEMA rec_db CASCADE;

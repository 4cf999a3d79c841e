-- Text of two, three and four bytes a character, wherever a catalog holds text.
-- set: hive.allow-register-partition-procedure=true
CREATE SCHEMA rec_db;

CREATE TABLE rec_db.cities (id integer COMMENT '번호', city varchar COMMENT 'πόλη') COMMENT '订单 📦'
  WITH (partitioned_by = ARRAY['city'], extra_properties = MAP(ARRAY['équipe'], ARRAY['مبيعات']));
SHOW CREATE TABLE rec_db.cities;
-- has: 번호
-- has: πόλη
-- has: 订单 📦
SELECT "équipe" FROM rec_db."cities$properties";
-- row: مبيعات

-- Trino writes only ASCII partition values, but it registers and reads others.
INSERT INTO rec_db.cities VALUES (1, 'Zurich');
CREATE TABLE rec_db.loaded AS SELECT 2 AS id;
CALL system.register_partition('rec_db', 'cities', ARRAY['city'], ARRAY['東京'], '$WAREHOUSE/rec_db.db/loaded');
CALL system.register_partition('rec_db', 'cities', ARRAY['city'], ARRAY['Zürich'], '$WAREHOUSE/rec_db.db/loaded');
CALL system.register_partition('rec_db', 'cities', ARRAY['city'], ARRAY['🗽'], '$WAREHOUSE/rec_db.db/loaded');
CALL system.register_partition('rec_db', 'cities', ARRAY['city'], ARRAY['🗼'], '$WAREHOUSE/rec_db.db/loaded');
SELECT * FROM rec_db.cities WHERE city = '東京';
-- row: 2|東京
SELECT * FROM rec_db.cities WHERE city = 'Zurich';
-- row: 1|Zurich
CALL system.unregister_partition('rec_db', 'cities', ARRAY['city'], ARRAY['🗼']);
SELECT * FROM rec_db."cities$partitions";
-- row: 東京
-- row: Zürich
-- row: Zurich
-- row: 🗽
COMMENT ON COLUMN rec_db.cities.id IS 'Номер';
DESCRIBE rec_db.cities;
-- has: Номер

CREATE VIEW rec_db.capital COMMENT 'Столица' AS SELECT '東京' AS "名前";
SELECT "名前" FROM rec_db.capital;
-- row: 東京

DROP SCHEMA rec_db CASCADE;

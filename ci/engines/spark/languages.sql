-- Text of two, three and four bytes a character, wherever a catalog holds text.
CREATE DATABASE rec_db COMMENT '销售数据' WITH DBPROPERTIES (team = 'Данные');
DESCRIBE DATABASE EXTENDED rec_db;
-- has: 销售数据
-- has: (team,Данные)

CREATE TABLE rec_db.cities (id INT COMMENT '번호', city STRING COMMENT 'πόλη') USING parquet
  PARTITIONED BY (city) COMMENT '订单 📦' TBLPROPERTIES ('équipe' = 'مبيعات');
DESCRIBE TABLE EXTENDED rec_db.cities;
-- has: id|int|번호
-- has: city|string|πόλη
-- has: Comment|订单 📦
-- has: équipe=مبيعات
INSERT INTO rec_db.cities VALUES
  (1, '東京'), (2, '大阪'), (3, 'Zürich'), (4, 'Zurich'), (5, 'Київ'), (6, 'دبي'), (7, '🗽'), (8, '🗼');
SELECT id FROM rec_db.cities WHERE city = '東京';
-- row: 1
SELECT id FROM rec_db.cities WHERE city = 'Zurich';
-- row: 4
SELECT id FROM rec_db.cities WHERE city IN ('🗽', 'دبي');
-- row: 6
-- row: 7
ALTER TABLE rec_db.cities PARTITION (city = 'Київ') RENAME TO PARTITION (city = 'Львів');
ALTER TABLE rec_db.cities DROP PARTITION (city = '大阪');
SHOW PARTITIONS rec_db.cities;
-- row: city=東京
-- row: city=Zürich
-- row: city=Zurich
-- row: city=Львів
-- row: city=دبي
-- row: city=🗽
-- row: city=🗼

CREATE VIEW rec_db.capital AS SELECT '東京' AS `名前`;
SELECT `名前` FROM rec_db.capital;
-- row: 東京

DROP DATABASE rec_db CASCADE;

"""What each Hive release needs in order to run from Maven artifacts."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Release:
    version: str
    java: int
    hadoop: str
    derby: str
    # Scripts of SCHEMA_ARCHIVE that build the backing database, in order.
    schema: tuple[str, ...]
    # SQL that turns the result of those scripts into this release's schema.
    schema_changes: tuple[str, ...] = ()
    # Tables that the schema still lacks. On Derby, DataNucleus adds them itself.
    new_tables: tuple[str, ...] = ()
    # Libraries that the server loads and hive-metastore's POM does not declare.
    libraries: tuple[str, ...] = ()
    # The only settings that differ from Hive's defaults, besides database and warehouse.
    settings: Mapping[str, str] = field(default_factory=dict)
    # Whether the jar with DbNotificationListener is published.
    has_listener: bool = True


# The one published archive with schema scripts; they reach from 1.2.0 to 4.0.0.
SCHEMA_ARCHIVE = "org.apache.hive:hive-standalone-metastore-server:4.0.1:tar.gz:bin"

_UP_TO_2_3 = (
    "hive-schema-1.2.0",
    "upgrade-1.2.0-to-2.0.0",
    "upgrade-2.0.0-to-2.1.0",
    "upgrade-2.1.0-to-2.2.0",
    "upgrade-2.2.0-to-2.3.0",
)

# The scripts that take the schema of 3.1 to that of 4.0.0.
_FROM_HIVE_3 = (
    "upgrade-3.1.0-to-3.2.0",
    "upgrade-3.2.0-to-4.0.0-alpha-1",
    "upgrade-4.0.0-alpha-1-to-4.0.0-alpha-2",
    "upgrade-4.0.0-alpha-2-to-4.0.0-beta-1",
    "upgrade-4.0.0-beta-1-to-4.0.0",
)

_FROM_2_3 = ("upgrade-2.3.0-to-3.0.0", "upgrade-3.0.0-to-3.1.0", *_FROM_HIVE_3)

# The scripts that take the schema of each older release to that of 4.0.0.
UPGRADES = {
    "1.2.2": (*_UP_TO_2_3[1:], *_FROM_2_3),
    "2.1.1": (*_UP_TO_2_3[3:], *_FROM_2_3),
    "2.3.10": _FROM_2_3,
    "3.1.3": _FROM_HIVE_3,
}

POSTGRES_DRIVER = "org.postgresql:postgresql:42.7.4"
MYSQL_DRIVER = "com.mysql:mysql-connector-j:8.0.33"

EXCLUSIONS = {
    "jdk.tools:jdk.tools": "a system path that only JDK 8 has",
    "org.pentaho:*": "unpublished",
    "org.glassfish:javax.el": "resolves to an unpublished snapshot",
    "org.apache.hbase:*": "never loaded",
    "co.cask.tephra:*": "never loaded",
    "org.apache.hadoop:hadoop-yarn-server-nodemanager": "never loaded",
    "org.apache.hadoop:hadoop-yarn-server-resourcemanager": "never loaded",
    "org.apache.hadoop:hadoop-client-api": "a shaded copy of hadoop-common, without its libraries",
    "org.slf4j:slf4j-log4j12": "competes with Log4j 2",
    "org.slf4j:slf4j-reload4j": "competes with Log4j 2",
}

# The listener takes one small class, Pair, from this jar, whose 4.2.0 does not resolve.
LISTENER_SUPPORT = "org.apache.hive.hcatalog:hive-hcatalog-core:3.1.3"

_LISTENER = "org.apache.hive.hcatalog.listener.DbNotificationListener"

# Settings that make a server write notification events and let any user read them.
EVENTS = {
    "hive.metastore.transactional.event.listeners": _LISTENER,
    "hive.metastore.event.db.notification.api.auth": "false",
}


def _hdfs(hadoop: str) -> tuple[str, ...]:
    return (f"org.apache.hadoop:hadoop-hdfs:{hadoop}", f"org.apache.hadoop:hadoop-hdfs-client:{hadoop}")


def _server_4(hadoop: str, jdo: str, datanucleus: str) -> tuple[str, ...]:
    """From 4.0 on the server's classes come from hive-exec, which brings none of their libraries."""
    return (
        *_hdfs(hadoop),
        f"org.datanucleus:datanucleus-api-jdo:{jdo}",
        f"org.datanucleus:datanucleus-core:{datanucleus}",
        f"org.datanucleus:datanucleus-rdbms:{datanucleus}",
        "org.datanucleus:javax.jdo:3.2.0-release",
        "com.zaxxer:HikariCP:4.0.3",
        "org.springframework:spring-jdbc:5.3.39",
        "com.github.ben-manes.caffeine:caffeine:2.8.4",
        "org.apache.commons:commons-dbcp2:2.12.0",
        "org.apache.commons:commons-jexl3:3.3",
        "org.antlr:antlr4-runtime:4.9.3",
        "com.cronutils:cron-utils:9.2.1",
        "org.pac4j:pac4j-core:4.5.8",
    )


# Earlier releases cannot be told where to listen.
_SETTINGS_4_0 = {"hive.metastore.thrift.bind.host": "127.0.0.1"}

TASKS = "metastore.task.threads.remote"

_TASKS_4_1 = (
    "txn.service.AcidHouseKeeperService",
    "txn.service.CompactionHouseKeeperService",
    "txn.service.AcidTxnCleanerService",
    "txn.service.AcidOpenTxnsCounterService",
    "MaterializationsRebuildLockCleanerTask",
    "PartitionManagementTask",
)

_SETTINGS_4_1 = {
    **_SETTINGS_4_0,
    # The default also names a class of Iceberg that the jars do not hold, and with it no task would start.
    TASKS: ",".join(f"org.apache.hadoop.hive.metastore.{task}" for task in _TASKS_4_1),
}

# No schema script of 4.1 or 4.2 is published. Their statistics refer to a table or partition by id alone.
_SCHEMA_CHANGES_4_1 = tuple(
    f'ALTER TABLE "{table}" DROP COLUMN "{column}"'
    for table, columns in (
        ("TAB_COL_STATS", ("CAT_NAME", "DB_NAME", "TABLE_NAME")),
        ("PART_COL_STATS", ("CAT_NAME", "DB_NAME", "TABLE_NAME", "PARTITION_NAME")),
    )
    for column in columns
)

_CATALOG_PARAMS = """CREATE TABLE "CATALOG_PARAMS" (
  "CTLG_ID" bigint NOT NULL, "PARAM_KEY" varchar(180) NOT NULL, "PARAM_VALUE" varchar(4000),
  PRIMARY KEY ("CTLG_ID", "PARAM_KEY"))"""

RELEASES = {
    release.version: release
    for release in (
        *(
            Release(version, java=8, hadoop="2.7.2", derby="10.14.2.0", schema=_UP_TO_2_3[:scripts])
            for version, scripts in (("1.2.2", 1), ("2.1.1", 3), ("2.3.10", 5))
        ),
        Release(
            "3.1.3",
            java=8,
            hadoop="3.1.0",
            derby="10.14.2.0",
            schema=("hive-schema-3.1.0",),
            libraries=_hdfs("3.1.0"),
        ),
        *(
            Release(
                version,
                java=8,
                hadoop="3.3.6",
                derby="10.14.2.0",
                schema=("hive-schema-4.0.0",),
                libraries=_server_4("3.3.6", jdo="5.2.8", datanucleus="5.2.10"),
                settings=_SETTINGS_4_0,
                has_listener=False,
            )
            for version in ("4.0.0", "4.0.1")
        ),
        Release(
            "4.1.0",
            java=17,
            hadoop="3.4.1",
            derby="10.14.2.0",
            schema=("hive-schema-4.0.0",),
            schema_changes=_SCHEMA_CHANGES_4_1,
            libraries=_server_4("3.4.1", jdo="6.0.3", datanucleus="6.0.10"),
            settings=_SETTINGS_4_1,
            has_listener=False,
        ),
        Release(
            "4.2.0",
            # Exactly 21: Hadoop 3.4.1 calls Subject.getSubject, which throws from Java 23 on.
            java=21,
            hadoop="3.4.1",
            derby="10.17.1.0",
            schema=("hive-schema-4.0.0",),
            schema_changes=_SCHEMA_CHANGES_4_1,
            new_tables=(_CATALOG_PARAMS,),
            libraries=_server_4("3.4.1", jdo="6.0.3", datanucleus="6.0.10"),
            settings=_SETTINGS_4_1,
        ),
    )
}

package drivers;

import static drivers.Data.*;
import static drivers.Statistics.*;

import org.apache.hadoop.hive.metastore.api.*;

/** Empty and unset lists that Hive 3 takes, and Hive 2 trips over. */
final class EmptyLists extends Topic {
  @Override
  void perform() throws Exception {
    createDatabase();
    create(table("updated"));
    expect("ANALYZE no column", true, () -> client.updateTableColumnStatistics(statistics("updated", null, 1)));
    expect("read its statistics", list(), () -> Release.tableStatistics(client, "updated", list("id")));
    setNoStatistics("replaced", false);
    setNoStatistics("merged", true);

    run("CREATE TABLE with a primary key and no list of foreign keys",
        () -> Release.createWithKeys(client, table("keyed"), list(Keys.primary("keyed", "id", 1)), null));
    run("CREATE TABLE with no list of primary keys",
        () -> Release.createWithKeys(client, table("plain"), null, list()));
    describe("keyed");
    describe("plain");
  }

  private void setNoStatistics(String name, boolean merges) throws Exception {
    create(table(name));
    run("ANALYZE TABLE " + name, () -> client.updateTableColumnStatistics(statistics(name, null, 1, "id int")));
    SetPartitionsStatsRequest request = new SetPartitionsStatsRequest(list(statistics(name, null, 1)));
    request.setNeedMerge(merges);
    expect("ANALYZE no column of " + name, true, () -> client.setPartitionColumnStatistics(request));
    expect("read what it had", "id", () -> analyzed(Release.tableStatistics(client, name, list("id"))));
  }
}

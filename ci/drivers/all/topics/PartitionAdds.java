package drivers;

import static drivers.Data.*;

import org.apache.hadoop.hive.metastore.api.*;

/** Every way to add a partition. */
final class PartitionAdds extends Topic {
  @Override
  void perform() throws Exception {
    createDatabase();
    Table single = create(table("single", "day string", "hour int"));
    Partition tagged = partition(single, "mon", "1");
    tagged.setParameters(map("source", "kafka", "numRows", "12"));
    expect("ADD PARTITION", location + "/single/day=mon/hour=1",
        () -> client.add_partition(tagged).getSd().getLocation());
    check("parameter", "kafka", describe("single", "mon", "1").getParameters().get("source"));
    Partition placed = partition(Format.ORC.applyTo(single.deepCopy()), "mon", "2");
    placed.getSd().setLocation(location + "/landing/two");
    run("ADD PARTITION with a LOCATION and its own format", () -> client.add_partition(placed));
    check("location", location + "/landing/two", describe("single", "mon", "2").getSd().getLocation());
    refuse("ADD PARTITION that exists", AlreadyExistsException.class,
        () -> client.add_partition(partition(single, "mon", "1")));
    refuse("ADD PARTITION with too few values", MetaException.class,
        () -> client.add_partition(partition(single, "mon")));
    refuse("ADD PARTITION to a missing table", InvalidObjectException.class,
        () -> client.add_partition(partition(table("missing", "day string"), "mon")));
    Table flat = create(table("flat"));
    refuse("ADD PARTITION to a table without keys", MetaException.class,
        () -> client.add_partition(partition(flat, "mon")));
    expectPartitions("single", "day=mon/hour=1 day=mon/hour=2");

    Table batch = create(table("batch", "day string"), "mon", "tue");
    // A refused batch must leave a folder that was there. Before Hive 4, whether it leaves a new one is a race.
    Partition landed = partition(batch, "sat");
    landed.getSd().setLocation(location + "/landing/two");
    refuse("ADD PARTITION, one of which exists", AlreadyExistsException.class,
        () -> client.add_partitions(list(landed, partition(batch, "mon"))));
    expectPartitions("batch", "day=mon day=tue");
    expect("ADD IF NOT EXISTS PARTITION", "wed",
        () -> values(client.add_partitions(partitions(batch, "tue", "wed"), true, true)));
    run("ADD PARTITION without asking for the result",
        () -> client.add_partitions(partitions(batch, "thu"), false, false));
    refuse("ADD the same PARTITION twice", MetaException.class,
        () -> client.add_partitions(list(landed, landed)));
    attempt("ADD no partitions",
        () -> thrift().add_partitions_req(new AddPartitionsRequest(DB, "batch", list(), false)));
    expectPartitions("batch", "day=mon day=thu day=tue day=wed");

    create(table("appended", "day string", "hour int"));
    expect("append by values", "mon/1", () -> value(client.appendPartition(DB, "appended", list("mon", "1"))));
    expect("append by name", "mon/2", () -> value(client.appendPartition(DB, "appended", "day=mon/hour=2")));
    refuse("append one that exists", AlreadyExistsException.class,
        () -> client.appendPartition(DB, "appended", list("mon", "1")));
    attempt("append by an incomplete name", () -> client.appendPartition(DB, "appended", "day=mon"));
    refuse("append to a missing table", InvalidObjectException.class,
        () -> client.appendPartition(DB, "missing", list("mon")));
    expectPartitions("appended", "day=mon/hour=1 day=mon/hour=2");
  }
}

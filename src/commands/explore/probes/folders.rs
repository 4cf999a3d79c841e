//! Probes of objects whose folders collide. The markers show what each write does with the other's files.

use super::partitions::{self, Key};
use super::tables::{TABLE, alter, create, database, default_folder, no_parameters, read, table};
use crate::commands::explore::action::{Action, Probe, Slot, Verb};
use crate::protocol::idl::Record;
use crate::record;

const TOPIC: &str = "colliding-folders";

/// Of an external table, beside the managed table `t`: the same folder, one in it, the one around it, one whose name
/// starts alike, and the one that a rename of `t` would take.
const GUEST_FOLDERS: [&str; 5] = ["/t", "/t/guest", "", "/t_guest", "/renamed"];

pub fn all() -> Vec<Probe> {
    let mut probes = vec![database_elsewhere(), names_that_start_alike(), partitions_in_one_folder()];
    probes.extend(GUEST_FOLDERS.into_iter().flat_map(with_guest));
    probes
}

fn managed(name: &str) -> Record {
    table(name, &record! { tableType: "MANAGED_TABLE", parameters: no_parameters() })
}

fn drop_table(name: &str) -> Action {
    Action::on_table(Verb::DropTable, name)
}

fn database_elsewhere() -> Probe {
    let actions = vec![
        Action::new(Verb::CreateDatabase).of([database(&record! { locationUri: "${warehouse}/${db}_home" })]),
        Action::new(Verb::DropDatabase).with(Slot::Name, "${db}"),
    ];
    Probe { topic: TOPIC, about: "the drop of a database that does not lie in the folder of its name".into(), actions }
}

fn names_that_start_alike() -> Probe {
    let actions = vec![create(managed(TABLE)), create(managed("t_2")), create(managed("tt")), drop_table(TABLE)];
    Probe { topic: TOPIC, about: "the drop of a table whose name starts those of others".into(), actions }
}

fn partitions_in_one_folder() -> Probe {
    let at = |value: &str, folder: &str| {
        let mut adding = partitions::add(&[value.into()]);
        for storage in adding.objects.iter_mut().filter_map(|partition| partition.record_mut("sd")) {
            storage.set("location", format!("{}/{folder}", default_folder(TABLE)));
        }
        adding
    };
    let dropping = Key::text("a").on_partition(Verb::DropPartition, "a");
    let partitioned = managed(TABLE).with("partitionKeys", partitions::keys("p", "string"));
    let actions = vec![create(partitioned), at("a", "p=a"), at("b", "p=a/b"), at("c", "p=ab"), dropping];
    Probe { topic: TOPIC, about: "the drop of a partition whose folder holds another's".into(), actions }
}

fn with_guest(folder: &str) -> [Probe; 3] {
    let location = format!("${{db.location}}{folder}");
    let guest = table("guest", &record! { sd: record! { location: &location } });
    let probe = |what: &str, writes: Vec<Action>| Probe {
        topic: TOPIC,
        about: format!("{what}, with an external table at {location}"),
        actions: [vec![create(managed(TABLE)), create(guest.clone())], writes].concat(),
    };
    [
        probe("the drop of a managed table", vec![drop_table(TABLE)]),
        probe("the drop of that external table", vec![drop_table("guest")]),
        probe(
            "the rename of a managed table",
            vec![read(TABLE), alter(TABLE, managed("renamed"), &default_folder(TABLE))],
        ),
    ]
}

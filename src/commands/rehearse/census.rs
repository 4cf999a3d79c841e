//! Reads the real objects, with the reads of a scan.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::Duration;

use super::original::{DatabasePlace, Original, OriginalTable, TablePlace};
use super::traits::{Traits, partition_kind};
use crate::check::replay::Event;
use crate::check::transcript::Stop;
use crate::check::verdict::{Object, ObjectKind, Unchecked};
use crate::commands::record::for_creating;
use crate::commands::scan::{ObjectList, Partitions, Questioner, Reading, values_of};
use crate::hive::table_kind::may_be_made_up;
use crate::hive::warehouse::Warehouse;
use crate::protocol::idl::Record;

/// Of one twin.
const MOST_PARTITION_KINDS: usize = 20;

pub struct Census<'a, 'request> {
    questioner: &'a Questioner<'a, 'request>,
    warehouse: Warehouse,
    databases: HashMap<String, Result<Record, Unchecked>>,
    unlisted_by_type: HashSet<Object>,
}

/// One object of the catalog.
pub struct Entry {
    pub object: Object,
    pub owner: Option<String>,
    pub partitions: usize,
    pub traits: Result<Traits, Unchecked>,
}

/// What one reading of an object gave.
pub struct Examined {
    owner: Option<String>,
    partitions: usize,
    pub original: Result<Original, Unchecked>,
}

impl<'a, 'request> Census<'a, 'request> {
    pub async fn new(questioner: &'a Questioner<'a, 'request>, listed: &ObjectList) -> Result<Self, Stop> {
        let server = questioner.server;
        let (databases, unlisted_by_type) = (RefCell::new(HashMap::new()), RefCell::new(HashSet::new()));
        let learn = async |name: &str| {
            let reading = server.read_definition(&Object::database(name)).await?;
            let database =
                reading.record().map(for_creating).ok_or_else(|| reading.answers[0].as_unchecked(server.name()));
            databases.borrow_mut().insert(name.into(), database);
            let tables = server.unlisted_by_type(name, listed.tables_of(name).collect()).await?;
            unlisted_by_type.borrow_mut().extend(tables.iter().map(|table| Object::table(name, table)));
            Ok(())
        };
        questioner.state.each(listed.databases(), learn).await?;
        let warehouse = server.profile().warehouse.clone().expect("a scanned server knows its warehouse");
        Ok(Self { questioner, warehouse, databases: databases.take(), unlisted_by_type: unlisted_by_type.take() })
    }

    /// Sorted, and without the objects that have gone since they were listed.
    pub async fn take(&self, listed: &ObjectList) -> Result<Vec<Entry>, Stop> {
        let (state, entries) = (self.questioner.state, RefCell::new(Vec::new()));
        let visit = async |object: &Object| {
            if let Some(Examined { owner, partitions, original }) = self.examine(object).await? {
                let traits = match listed.unlisted.get(&object.database) {
                    Some(why) => Err(why.clone()),
                    None => original.map(|original| Traits::of(&original)),
                };
                entries.borrow_mut().push(Entry { object: object.clone(), owner, partitions, traits });
            }
            let object = &object.to_string();
            (state.request.options.observer)(Event::Scanned { object, is_whole: true, time_left: Duration::ZERO });
            Ok(())
        };
        state.each(state.pending(listed.objects.iter()), visit).await?;
        let mut entries = entries.take();
        entries.sort_by(|one, other| one.object.cmp(&other.object));
        Ok(entries)
    }

    /// `None` if it is gone.
    pub async fn examine(&self, object: &Object) -> Result<Option<Examined>, Stop> {
        let (first, _claim) = self.questioner.read(object).await?;
        if first.is_gone() {
            return Ok(None);
        }
        let examined =
            |original| Ok(Some(Examined { owner: first.owner(), partitions: first.partition_count(), original }));
        let database = match (first.hole(), &self.databases[&object.database]) {
            (Some(hole), _) => return examined(Err(hole.as_unchecked(self.questioner.server.name()))),
            (None, Err(why)) => return examined(Err(why.clone())),
            (None, Ok(database)) => database.clone(),
        };
        let table = match first.record().filter(|_| object.kind == ObjectKind::Table) {
            None => None,
            Some(record) => match self.table(&first, record, &database).await? {
                None => return Ok(None),
                Some(Err(why)) => return examined(Err(why)),
                Some(Ok(table)) => Some(table),
            },
        };
        examined(Ok(Original { database_place: DatabasePlace::of(&database, &self.warehouse), database, table }))
    }

    /// Reads all its partitions, and keeps a few. `None` if it goes meanwhile.
    async fn table(
        &self,
        first: &Reading,
        record: &Record,
        database: &Record,
    ) -> Result<Option<Result<OriginalTable, Unchecked>>, Stop> {
        let partitions = Partitions::new(record, first.partition_names());
        let Ok(neighbours) = partitions.neighbours() else { return Ok(Some(Err(Unchecked::TooManyValues))) };
        let pair = neighbours.iter().flat_map(|pair| {
            let has_pattern = |name: &&str| values_of(name).get(pair.key) == Some(&pair.pattern);
            partitions.names.iter().copied().find(has_pattern).into_iter().chain([pair.partition])
        });
        let awkward: Vec<_> =
            pair.chain(partitions.unusually_spelt()).chain(partitions.with_odd_text()).map(values_of).collect();

        let found = RefCell::new(Found::default());
        let take = |reading: &Reading| {
            let found = &mut *found.borrow_mut();
            found.hole = found.hole.take().or(reading.hole().map(|it| it.as_unchecked(self.questioner.server.name())));
            found.has_timestamp_statistics |= reading.timestamp_statistics().is_some();
            for partition in reading.partitions() {
                found.by_kind.entry(partition_kind(partition, record)).or_insert_with(|| for_creating(partition));
                if awkward.iter().any(|values| partition.texts("values").eq(values.iter().map(|value| &**value))) {
                    found.awkward.push(for_creating(partition));
                }
            }
        };
        take(first);
        let take_piece = async |piece| Ok((take(&piece), true).1);
        if !self.questioner.read_further_pieces(first, first.partitions_asked().collect(), take_piece).await? {
            return Ok(None);
        }
        let Found { by_kind, awkward: mut chosen, has_timestamp_statistics, hole } = found.take();
        if by_kind.len() > MOST_PARTITION_KINDS {
            let why = format!("it has {} kinds of partitions, and a twin takes {MOST_PARTITION_KINDS}", by_kind.len());
            return Ok(Some(Err(Unchecked::NoTwin(why))));
        }
        let partition_kinds = by_kind.keys().copied().collect();
        chosen.extend(by_kind.into_values());
        chosen.sort_by(|one, other| one.get("values").cmp(&other.get("values")));
        chosen.dedup_by(|one, other| one.get("values") == other.get("values"));
        let table = OriginalTable {
            record: for_creating(record),
            place: TablePlace::of(record, database, &self.warehouse),
            is_without_type: may_be_made_up(record) && self.unlisted_by_type.contains(&first.object),
            partitions: chosen,
            partition_kinds,
            has_neighbouring_values: neighbours.is_some(),
            has_unusual_spelling: partitions.unusually_spelt().is_some(),
            has_reserved_key: partitions.keys.iter().any(|key| key.is_reserved()),
            has_timestamp_statistics,
        };
        Ok(Some(hole.map_or(Ok(table), Err)))
    }
}

/// In the readings of one table.
#[derive(Default)]
struct Found {
    by_kind: BTreeMap<u64, Record>,
    awkward: Vec<Record>,
    has_timestamp_statistics: bool,
    hole: Option<Unchecked>,
}

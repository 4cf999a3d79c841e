//! Refuses a rename after which the table's files would not be where its clients look for them.
//!
//! Only the server can move a folder, and no field of the call tells it to.

use super::exchange::{Exchange, Step};
use super::names::{QualifiedDatabase, QualifiedTable};
use super::policy::Mend;
use super::request::Request;
use super::target::Target;
use crate::hive::Fields;
use crate::hive::location::Location;
use crate::hive::table_kind::{is_external, is_translated, is_view, location, spark_path};
use crate::hive::warehouse::managed_folder;
use crate::protocol::idl::Record;

const WAY_OUT: &str =
    "Run compat fix if the database has a location of its own, or else copy the rows into a new table";

pub struct Rename {
    pub from: QualifiedTable,
    pub to: QualifiedTable,
    /// The table as the client wants it to be.
    sent: Record,
}

/// Where a folder goes, on earlier releases and on Hive 4. `None` where it stays.
#[derive(Default)]
struct Moves {
    expected: Option<Location>,
    actual: Option<Location>,
}

impl Rename {
    pub fn in_request(request: &Request<'_>) -> Option<Self> {
        let from = request.table()?;
        let sent = request.sent_table()?.1;
        let mut to = QualifiedTable::in_fields(sent)?;
        // No table can change its catalog.
        to.database = QualifiedDatabase { catalog: from.database.catalog.clone(), ..to.database };
        if from.name == to.name && from.database.name == to.database.name {
            return None;
        }
        Some(Self { from, to, sent: sent.clone() })
    }

    pub async fn check(&self, exchange: &mut Exchange<'_, impl Target>) -> Step<()> {
        let causes = [Mend::RenameInOwnLocation, Mend::RenameKeepsFolder];
        let Some(mend) = causes.into_iter().find(|mend| exchange.policy.has(*mend)) else { return Ok(()) };
        let Some(stored) = exchange.table(&self.from).await?.or_refuse(exchange, mend)? else { return Ok(()) };
        let mend = causes[usize::from(is_translated(&stored))];
        let Some(folder) = location(&stored).map(Location::of) else { return Ok(()) };
        // No release moves these, and their clients do not expect it.
        let is_iceberg = self.sent.parameter("table_type").is_some_and(|kind| kind.eq_ignore_ascii_case("iceberg"));
        let stays = is_view(&stored) || is_iceberg || is_external(&stored) && !is_translated(&stored);
        if stays || !exchange.policy.has(mend) {
            return Ok(());
        }
        // Hive moves the folder of a table that it has made external, if the client sends that mark back. It picks
        // a name that is free, so nobody can tell Spark's path beforehand.
        if is_translated(&stored) && is_translated(&self.sent) {
            let Some(path) = spark_path(&self.sent) else { return Ok(()) };
            let harm = format!("Hive 4 would move the files of {}, and Spark would look in {path}", self.from);
            return exchange.refuse(mend, &harm, WAY_OUT);
        }
        let given = location(&self.sent).map(Location::of);
        let moves = match &given {
            Some(given) if !given.is(&folder) => Some(Moves::default()),
            _ => self.moves(exchange, mend, &stored, &folder).await?,
        };
        let Some(Moves { expected, actual }) = moves else { return Ok(()) };
        let ends_in = actual.clone().or(given).unwrap_or(folder);
        // Hive 4's own client expects no other release's ways. Spark's path must hold with any client.
        let expected = if exchange.wants(mend) { expected } else { None };
        let path = spark_path(&self.sent).map(Location::of).filter(|path| {
            actual.is_some() || !spark_path(&stored).is_some_and(|former| Location::of(former).is(path))
        });
        let Some(missed) = [expected, path].into_iter().flatten().find(|place| !place.is(&ends_in)) else {
            return Ok(());
        };
        let harm = format!("the files of {} would be in {ends_in}, and the client expects {missed}", self.from);
        exchange.refuse(mend, &harm, WAY_OUT)
    }

    /// Hive moves a folder only from directly within its database's. `None` for a call that is let through unchecked.
    async fn moves(
        &self,
        exchange: &mut Exchange<'_, impl Target>,
        mend: Mend,
        stored: &Record,
        folder: &Location,
    ) -> Step<Option<Moves>> {
        let named = folder.split_last().filter(|(_, name)| name.to_lowercase() == self.from.name);
        let Some((parent, _)) = named else { return Ok(Some(Moves::default())) };
        let mut databases = Vec::new();
        for name in [&self.from.database, &self.to.database] {
            let Some(found) = exchange.database(name).await?.or_refuse(exchange, mend)? else { return Ok(None) };
            databases.push(found);
        }
        let moved =
            |homes: &[Location]| homes[0].is(&parent).then(|| homes[1].on_file_system_of(folder).child(&self.to.name));
        let home = |database: &Record| Location::of(database.text("locationUri").unwrap_or_default());
        let expected = moved(&Vec::from_iter(databases.iter().map(home)));
        if is_translated(stored) {
            return Ok(Some(Moves { expected, actual: None }));
        }
        let warehouse = exchange.warehouse().await?;
        let managed = databases.iter().map(|database| managed_folder(database, warehouse.as_ref()));
        let Some(managed) = managed.collect::<Option<Vec<_>>>() else {
            let harm =
                format!("the server does not tell its warehouse, so {} may be left without its files", self.from);
            return exchange.refuse(mend, &harm, WAY_OUT).map(|()| None);
        };
        Ok(Some(Moves { expected, actual: moved(&managed) }))
    }
}

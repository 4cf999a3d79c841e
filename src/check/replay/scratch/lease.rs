//! A database that says "this run is alive", and lists what the run made outside its databases.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, oneshot};
use tokio::task::JoinHandle;

use super::Placement;
use super::sweep::{self, Debt, LEASE_SUFFIX};
use crate::check::judge::{is_broken_schema, is_outage, lacks_file_system};
use crate::check::replay::sender::{SendError, Sender};
use crate::check::scenario::brief;
use crate::check::transcript::Stop;
use crate::hive::Fields;
use crate::hive::location::split_uri;
use crate::protocol::idl::{Data, Record, Reply};
use crate::record;
use crate::text::server_text::ServerText;

pub(in crate::check::replay) const REFRESH_EVERY: Duration = Duration::from_secs(3);
/// Its value changes at each refresh. A counter, so that no two clocks have to agree.
const BEAT: &str = "compat.beat";
/// Stands in place of the beat, where the databases of a prefix are meant to outlast their run.
pub(in crate::check::replay) const KEPT: &str = "compat.kept";
const DEBT: &str = "compat.undo.";

pub(in crate::check::replay) struct Lease {
    name: String,
    state: Arc<Mutex<State>>,
    /// Dropping it ends the refresher.
    alive: oneshot::Sender<()>,
    refresher: JoinHandle<()>,
}

struct State {
    sender: Sender,
    database: Record,
    beat: u64,
    debts: BTreeSet<Debt>,
}

pub fn is_lease(database: &Record) -> bool {
    beat_of(database).is_some() || database.is_on(KEPT)
}

/// The beat of a database that is a lease.
pub(in crate::check::replay) fn beat_of(database: &Record) -> Option<&str> {
    database.get("parameters")?.entry(BEAT)?.as_text()
}

pub(in crate::check::replay) fn debts_of(database: &Record) -> Vec<Debt> {
    let entries = database.get("parameters").map_or(&[][..], Data::entries);
    let written = entries.iter().filter(|(key, _)| key.as_text().is_some_and(|key| key.starts_with(DEBT)));
    let debt = |(method, subject): (&str, &str)| Debt {
        method: method.into(),
        subject: subject.parse().map_or(subject.into(), Data::Int),
    };
    written.filter_map(|(_, value)| value.as_text()?.split_once(' ')).map(debt).collect()
}

fn name_for(sender: &Sender) -> String {
    format!("{}{LEASE_SUFFIX}", sender.guard.site.prefix)
}

impl Lease {
    /// Creates the database, and returns it as the server reports it.
    pub async fn create(sender: &mut Sender, placement: Placement) -> Result<Record, Stop> {
        let created = create_and_read(sender, placement).await;
        if created.is_err() {
            // A failed call may still have made it. The first error is the one to report.
            let _ = Self::remove(sender).await;
        }
        created
    }

    /// Returns the database and the server's objection, if it is still there.
    pub async fn remove(sender: &mut Sender) -> Result<Vec<String>, SendError> {
        let name = name_for(sender);
        let objection = sweep::drop_database(sender, &name).await?;
        Ok(objection.into_iter().map(|objection| format!("database {}: {objection}", ServerText::new(&name))).collect())
    }

    /// Refreshes `database` from now on.
    pub fn hold(mut sender: Sender, mut database: Record) -> Self {
        sender.urgent = true;
        database.remove("managedLocationUri");
        let name = name_for(&sender);
        let state = Arc::new(Mutex::new(State { sender, database, beat: 0, debts: BTreeSet::new() }));
        let (alive, mut ended) = oneshot::channel();
        let refreshed = Arc::clone(&state);
        let refresher = tokio::spawn(async move {
            while tokio::time::timeout(REFRESH_EVERY, &mut ended).await.is_err() {
                refreshed.lock().await.write().await;
            }
        });
        Self { name, state, alive, refresher }
    }

    /// Waits for a refresh that is under way, which must not follow the removal.
    pub async fn stop_refreshing(self) {
        drop(self.alive);
        let _ = self.refresher.await;
    }

    /// Whether the server says that the database is gone.
    pub async fn is_lost(&self, sender: &mut Sender) -> Result<bool, SendError> {
        Ok(!sweep::exists(sender, &self.name).await?)
    }

    /// Writes `debts` to the server before it returns, so that they outlive a kill.
    pub async fn owe(&self, debts: &[Debt]) {
        let mut state = self.state.lock().await;
        state.debts.extend(debts.iter().cloned());
        state.write().await;
    }

    pub async fn settled(&self, debts: &[Debt]) {
        self.state.lock().await.debts.retain(|debt| !debts.contains(debt));
    }
}

async fn create_and_read(sender: &mut Sender, placement: Placement) -> Result<Record, Stop> {
    let name = name_for(sender);
    let database = placement
        .new_database(&sender.guard.site, &name)
        .with("description", "Marks a run of compat. `compat clean` removes it if that run was killed.")
        .with("parameters", Data::map([(BEAT, "0")]));
    let created = sender.control("create_database", record! { database: database }).await?;
    if !created.is_success() {
        let user = &sender.guard.site.user;
        let advice = advice_after(&created, &sender.guard.site.warehouse);
        return Err(Stop::Server(format!("cannot create a scratch database as {user}: {created}\n{advice}")));
    }
    match sender.control("get_database", record! { name: name }).await? {
        Reply::Success(Some(Data::Struct(database))) => Ok(database),
        other => {
            Err(Stop::Server(format!("cannot read the scratch database that was just created: {other}\n{LOST_WRITE}")))
        }
    }
}

const LOST_WRITE: &str = "The server confirmed a write and did not keep it. That happens after a schema upgrade that \
    did not finish, and behind a balancer whose replicas have different databases. Look in the server's log.";

fn advice_after(refusal: &Reply, warehouse: &str) -> &'static str {
    if lacks_file_system(refusal, split_uri(warehouse).0) {
        "The server has no file system for the scheme of that location. Give a --warehouse with a scheme that the \
         server's own tables have, such as file:, hdfs: or s3a:."
    } else if is_broken_schema(refusal) {
        "The server's backing database refuses the write, so every client's writes fail too. The usual reason is a \
         schema upgrade that did not finish. The server's log names the table or column."
    } else if is_outage(refusal) {
        "The server's file system or backing database is out of order. Run again once it is back."
    } else {
        "Give --user and --warehouse that may write, or run --read-only."
    }
}

impl State {
    async fn write(&mut self) {
        self.beat += 1;
        let debt = |(index, debt): (usize, &Debt)| {
            let subject = debt.subject.as_text().map_or_else(|| brief(&debt.subject), String::from);
            (format!("{DEBT}{index}"), format!("{} {subject}", debt.method))
        };
        let parameters = self.debts.iter().enumerate().map(debt).chain([(BEAT.to_owned(), self.beat.to_string())]);
        self.database.set("parameters", Data::map(parameters));
        let args = record! { dbname: self.database.text("name").unwrap_or_default(), db: &self.database };
        // A server that is gone shows in the scenarios, and the next refresh tries again.
        let _ = self.sender.control("alter_database", args).await;
    }
}

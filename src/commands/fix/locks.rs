//! Keeps out of the way of a table's writers, by the means that they use among themselves.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::session::{Attempt, Session, failed};
use crate::causes::Cause;
use crate::check::transcript::Profile;
use crate::check::verdict::{Object, Obstacle};
use crate::hive::Fields;
use crate::hive::table_kind::is_transactional;
use crate::protocol::idl::{Data, Record, Reply};
use crate::record;

/// Iceberg commits by swapping this parameter.
const POINTER: &str = "metadata_location";
const PAUSE: Duration = Duration::from_millis(50);

/// How one alter is kept from undoing a commit.
#[derive(Default)]
pub struct Protection<'a> {
    pub locks: bool,
    /// A parameter, and the value that it must still have.
    pub condition: Option<[&'a str; 2]>,
}

impl<'a> Protection<'a> {
    /// Each writer of Iceberg chooses between the two ways, so both are taken where the server has both.
    pub fn of(table: &'a Record, server: &Profile) -> Result<Self, Obstacle> {
        let has_format = ["ICEBERG", "PAIMON"]
            .iter()
            .any(|format| table.parameter("table_type").is_some_and(|own| own.to_uppercase().starts_with(format)));
        let pointer = table.parameter(POINTER).filter(|_| has_format);
        let ignores_condition = Cause::named("stale-commit-accepted")
            .is_some_and(|cause| server.releases.iter().any(|release| cause.is_of(release)));
        let is_lock_free =
            table.parameter("engine.hive.lock-enabled").is_some_and(|on| on.eq_ignore_ascii_case("false"));
        if pointer.is_some() && is_lock_free && ignores_condition {
            return Err(Obstacle::Unguarded);
        }
        let locks = has_format && !(is_lock_free && pointer.is_some()) || is_transactional(table);
        Ok(Self { locks, condition: pointer.map(|value| [POINTER, value]) })
    }
}

/// Takes locks in the name of one journal.
pub struct Locker {
    agent: String,
    user: String,
}

impl Locker {
    pub fn new(journal_id: &str, user: &str) -> Self {
        Self { agent: format!("compat fix {journal_id}"), user: user.into() }
    }

    /// Waits for as long as for a reply. After an error, no lock of this table is left.
    pub async fn lock(&self, session: &mut Session<'_>, table: &Object) -> Attempt<i64> {
        let taken = self.wait_for(session, table).await;
        if taken.is_err() {
            self.release_all(session, Some(table)).await.ok();
        }
        taken
    }

    async fn wait_for(&self, session: &mut Session<'_>, table: &Object) -> Attempt<i64> {
        let component = record! {
            type: "EXCLUSIVE", level: "TABLE", dbname: &table.database, tablename: &table.name, operationType: "NO_TXN",
        };
        let request =
            record! { component: vec![component], user: &self.user, hostname: "compat", agentInfo: &self.agent };
        let deadline = Instant::now() + session.endpoint.timeout;
        let mut reply = session.send("lock", &record! { rqst: request }).await?;
        loop {
            let response = reply.value().and_then(Data::as_record);
            match response.and_then(|response| response.int("lockid").zip(response.text("state"))) {
                Some((id, "ACQUIRED")) => return Ok(id),
                Some((id, "WAITING")) if Instant::now() < deadline => {
                    sleep(PAUSE).await;
                    reply = session.read("check_lock", &record! { rqst: record! { lockid: id } }).await?;
                }
                Some(_) => return Err(Obstacle::Locked.into()),
                None => return Err(failed("lock", reply)),
            }
        }
    }

    pub async fn unlock(&self, session: &mut Session<'_>, id: i64) -> Attempt<()> {
        match session.read("unlock", &record! { rqst: record! { lockid: id } }).await? {
            Reply::Success(_) | Reply::Exception("NoSuchLockException", _) => Ok(()),
            refusal => Err(failed("unlock", refusal)),
        }
    }

    /// Those of this journal. A server without its housekeeping would keep the locks of a killed run for ever.
    pub async fn release_all(&self, session: &mut Session<'_>, table: Option<&Object>) -> Attempt<()> {
        let request = table.map(|table| record! { dbname: &table.database, tablename: &table.name });
        let shown = session.value("show_locks", &record! { rqst: request.unwrap_or_default() }).await?;
        let locks = shown.as_record().into_iter().flat_map(|response| response.records("locks"));
        for id in locks.filter(|lock| lock.text("agentInfo") == Some(&self.agent)).filter_map(|lock| lock.int("lockid"))
        {
            self.unlock(session, id).await?;
        }
        Ok(())
    }
}

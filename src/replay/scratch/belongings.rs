//! What one play of a scenario has made, so that it can be removed.

use super::folders::Folders;
use super::lease::{Debt, Lease};
use super::{Placement, sweep};
use crate::idl::{Data, Reply};
use crate::record;
use crate::replay::guard::Guard;
use crate::replay::sender::{SendError, Sender};
use crate::scenario::{Call, Class, Family, MethodRule};

pub(in crate::replay) struct Belongings<'a> {
    lease: &'a Lease,
    databases: Vec<String>,
    folders: Folders,
    debts: Vec<Debt>,
}

impl<'a> Belongings<'a> {
    pub fn new(lease: &'a Lease) -> Self {
        Self { lease, databases: Vec::new(), folders: Folders::default(), debts: Vec::new() }
    }

    pub fn add_database(&mut self, name: &str, location: Option<&Data>) {
        self.folders.created(name, location);
        self.databases.push(name.into());
    }

    /// A named object is noted before it is made, so that no kill can come between.
    pub async fn before(&mut self, call: &Call, guard: &Guard) {
        if call.rule().issues.is_empty()
            && let Some(name) = own_name(call, guard)
        {
            self.owe(call, vec![name.into()]).await;
        }
    }

    pub async fn after(&mut self, call: &Call, reply: &Reply, guard: &Guard) {
        let rule = call.rule();
        if rule.class == Class::Scratch {
            self.folders.written(call, guard);
            if reply.is_success() {
                self.follow_database(call, guard);
                self.settle(call).await;
            }
        }
        let ids = rule.issued_by(reply).into_iter().map(|(_, id)| Data::Int(id));
        self.owe(call, ids.collect()).await;
    }

    fn follow_database(&mut self, call: &Call, guard: &Guard) {
        let Some(name) = own_name(call, guard).map(str::to_lowercase) else { return };
        if call.creates_database() {
            self.add_database(&name, call.args.select(&call.rule().roots).first().copied());
        } else if call.rule().family == Family::Databases && call.method.name.starts_with("drop_") {
            self.folders.dropped(&name, &call.args);
        }
    }

    /// Notes what `call` makes, if dropping the databases will not remove it.
    async fn owe(&mut self, call: &Call, subjects: Vec<Data>) {
        if call.rule().undo.is_none() || subjects.is_empty() {
            return;
        }
        let debt = |subject| Debt { method: call.method.name.into(), subject };
        let debts: Vec<_> = subjects.into_iter().map(debt).collect();
        self.lease.owe(&debts).await;
        self.debts.extend(debts);
    }

    /// Forgets the debts that `call` has paid.
    async fn settle(&mut self, call: &Call) {
        let selectors = call.rule().ids.values().chain([&call.rule().names]);
        let named: Vec<_> = selectors.flat_map(|selectors| call.args.select(selectors)).collect();
        let is_paid = |debt: &mut Debt| {
            MethodRule::of(&debt.method).undo.as_ref().is_some_and(|undo| undo.is_done_by(call.method.name))
                && named.contains(&&debt.subject)
        };
        let paid: Vec<_> = self.debts.extract_if(.., is_paid).collect();
        if !paid.is_empty() {
            self.lease.settled(&paid).await;
        }
    }

    /// Returns what would not go, and why.
    pub async fn remove(self, sender: &mut Sender, placement: Placement) -> Result<Vec<String>, SendError> {
        for (name, location) in self.folders.orphans() {
            let mut database = placement.new_database(&sender.guard.site, name);
            if let Some(location) = location {
                database.set("locationUri", location);
            }
            // It may exist again by now; a server that is gone shows in the sweep.
            let _ = sender.control("create_database", record! { database: database }).await;
        }
        let left = sweep::remove(sender, &self.debts, &self.databases).await?;
        self.lease.settled(&self.debts).await;
        Ok(left)
    }
}

/// The first object that `call` names, if it is the run's own.
fn own_name<'c>(call: &'c Call, guard: &Guard) -> Option<&'c str> {
    let name = call.args.select(&call.rule().names).first()?.as_text()?;
    guard.owns(name).then_some(name)
}

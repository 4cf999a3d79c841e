//! What one play of a scenario has made, so that it can be removed.

use super::folders::{Folders, creates_in_usual_folder};
use super::lease::Lease;
use super::sweep::{self, Debt};
use crate::check::replay::guard::Guard;
use crate::check::replay::sender::{SendError, Sender};
use crate::check::scenario::{Call, Class, Family, MethodRule};
use crate::hive::catalog_and_database;
use crate::protocol::idl::{Data, Reply};

pub(in crate::check::replay) struct Belongings<'a> {
    lease: &'a Lease,
    databases: Vec<String>,
    folders: Folders,
    debts: Vec<Debt>,
}

impl<'a> Belongings<'a> {
    pub fn new(lease: &'a Lease) -> Self {
        Self { lease, databases: Vec::new(), folders: Folders::default(), debts: Vec::new() }
    }

    pub fn add_database(&mut self, name: &str) {
        self.folders.created(name);
        self.databases.push(name.into());
    }

    /// A named object or a folder is noted before it is made, so that no kill can come between.
    pub async fn before(&mut self, call: &Call, guard: &Guard) {
        let name = own_name(call, guard);
        if call.rule().class == Class::Scratch {
            let folders = self.folders.at_risk(call, name, guard).into_iter();
            self.note(folders.map(|name| Debt::of_folder(format!("{}/{name}", guard.site.warehouse))).collect()).await;
        }
        if call.rule().issues.is_empty() {
            self.owe(call, Vec::from_iter(name.map(Data::from))).await;
        }
    }

    pub async fn after(&mut self, call: &Call, reply: &Reply, guard: &Guard) {
        let rule = call.rule();
        if rule.class == Class::Scratch && reply.is_success() {
            if let Some(name) = own_name(call, guard).filter(|_| call.creates_database()).map(str::to_lowercase) {
                if creates_in_usual_folder(call, &name, guard) {
                    self.folders.created(&name);
                }
                self.databases.push(name);
            }
            self.settle(call).await;
        }
        let ids = rule.issued_by(reply).into_iter().map(|(_, id)| Data::Int(id));
        self.owe(call, ids.collect()).await;
    }

    /// The name of the usual folder of the database that `call` has given a location.
    pub fn usual_folder(call: &Call, guard: &Guard) -> Option<String> {
        let is_placed = call.rule().family == Family::Databases && !call.args.select(&call.rule().roots).is_empty();
        Some(format!("{}.db", catalog_and_database(own_name(call, guard).filter(|_| is_placed)?).1.to_lowercase()))
    }

    /// For a folder of the warehouse that the run is about to make by itself.
    pub async fn add_folder(&mut self, name: &str, guard: &Guard) {
        self.note(vec![Debt::of_folder(format!("{}/{name}", guard.site.warehouse))]).await;
    }

    /// Notes what `call` makes, if dropping the databases will not remove it.
    async fn owe(&mut self, call: &Call, subjects: Vec<Data>) {
        if call.rule().undo.is_some() {
            let debt = |subject| Debt { method: call.method.name.into(), subject };
            self.note(subjects.into_iter().map(debt).collect()).await;
        }
    }

    async fn note(&mut self, mut debts: Vec<Debt>) {
        debts.retain(|debt| !self.debts.contains(debt));
        if !debts.is_empty() {
            self.lease.owe(&debts).await;
            self.debts.extend(debts);
        }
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
    pub async fn remove(self, sender: &mut Sender) -> Result<Vec<String>, SendError> {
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

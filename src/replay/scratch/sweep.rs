//! Removes what a scenario, or a whole run, has made.

use super::lease::{self, Debt};
use crate::idl::{Data, Reply};
use crate::outside::Outside;
use crate::record;
use crate::replay::sender::{SendError, Sender};
use crate::scenario::{Call, MethodRule, expand};

/// Removes all that is the guard's own: `debts`, and databases, whether listed or just `created`.
/// Returns what would not go, and why.
pub(in crate::replay) async fn remove(
    sender: &mut Sender,
    debts: &[Debt],
    created: &[String],
) -> Result<Vec<String>, SendError> {
    // A lock can hold on to a database, and a database to a connector.
    let (ids, names): (Vec<_>, Vec<_>) = debts.iter().partition(|debt| debt.subject.as_int().is_some());
    undo(sender, &ids).await?;
    let left = drop_databases_and_catalogs(sender, created).await?;
    undo(sender, &names).await?;
    Ok(left)
}

/// Most debts were paid by the scenario itself, so errors are to be expected.
async fn undo(sender: &mut Sender, debts: &[&Debt]) -> Result<(), SendError> {
    for debt in debts.iter().rev() {
        let Some(call) = MethodRule::of(&debt.method).undo.as_ref().and_then(|undo| undo.call()) else { continue };
        let call = Call { args: expand(&call.args, &mut |_| debt.subject.clone()), ..call };
        if let Err(lost @ SendError::Server(_)) = sender.control_call(&call).await {
            return Err(lost);
        }
    }
    Ok(())
}

/// The guard's own databases, each as a call must name it, the lease aside.
pub(in crate::replay) async fn databases(sender: &mut Sender) -> Result<Vec<String>, SendError> {
    let qualifiers: Vec<_> = sender.guard.catalogs.iter().map(|catalog| format!("@{catalog}#")).collect();
    let default = format!("@{}#", sender.guard.site.catalog);
    let mut found = Vec::new();
    for qualifier in [String::new()].into_iter().chain(qualifiers.into_iter().filter(|qualifier| *qualifier != default))
    {
        let pattern = format!("{qualifier}{}*", sender.guard.site.prefix);
        let reply = sender.control("get_databases", record! { pattern: pattern }).await?;
        let names = names_in(&reply)
            .filter(|name| sender.guard.owns(name) && name[sender.guard.site.prefix.len()..] != *lease::SUFFIX);
        found.extend(names.map(|name| format!("{qualifier}{name}")));
    }
    Ok(found)
}

async fn drop_databases_and_catalogs(sender: &mut Sender, created: &[String]) -> Result<Vec<String>, SendError> {
    let mut names = databases(sender).await?;
    // A server whose listing is at fault must not keep what it hides.
    for name in created {
        if !names.contains(name) && exists(sender, name).await? {
            names.push(name.clone());
        }
    }
    let mut left = Vec::new();
    // A view in one database can hold on to a table in another, so a second round may succeed.
    for _ in 0..2 {
        left.clear();
        for name in std::mem::take(&mut names) {
            if let Some(problem) = drop_database(sender, &name).await? {
                left.push(format!("database {}: {problem}", Outside::new(&name)));
                names.push(name);
            }
        }
    }
    let catalogs: Vec<_> = sender.guard.catalogs.iter().filter(|name| sender.guard.owns(name)).cloned().collect();
    for name in catalogs {
        let reply = sender.control("drop_catalog", record! { catName: record! { name: &name } }).await?;
        left.extend(
            (!is_gone(&reply) && !reply.is_unknown_method())
                .then(|| format!("catalog {}: {reply}", Outside::new(&name))),
        );
    }
    Ok(left)
}

/// Returns the server's objection, if the database is still there.
pub(in crate::replay) async fn drop_database(sender: &mut Sender, name: &str) -> Result<Option<String>, SendError> {
    let args = record! { name: name, deleteData: true, cascade: true };
    // Hive 3 answers a NullPointerException for a database that is not there.
    if is_gone(&sender.control("drop_database", args.clone()).await?) || !exists(sender, name).await? {
        return Ok(None);
    }
    // Hive's own cascade trips over some tables that it drops one by one without complaint.
    let tables = sender.control("get_all_tables", record! { db_name: name }).await?;
    for table in names_in(&tables) {
        sender.control("drop_table", record! { dbname: name, name: table, deleteData: true }).await?;
    }
    let reply = sender.control("drop_database", args).await?;
    Ok((!is_gone(&reply)).then(|| reply.to_string()))
}

/// True unless the server says that it does not.
pub(super) async fn exists(sender: &mut Sender, database: &str) -> Result<bool, SendError> {
    let reply = sender.control("get_database", record! { name: database }).await?;
    Ok(reply.is_success() || !is_gone(&reply))
}

pub(in crate::replay) fn names_in(reply: &Reply) -> impl Iterator<Item = &str> {
    let list = reply.value().map(|value| value.as_record().and_then(|response| response.get("names")).unwrap_or(value));
    list.map_or(&[][..], Data::items).iter().filter_map(Data::as_text)
}

fn is_gone(reply: &Reply) -> bool {
    matches!(reply, Reply::Success(_) | Reply::Exception("NoSuchObjectException", _))
}

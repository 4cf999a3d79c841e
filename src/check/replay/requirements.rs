//! Finds out whether a server has what a scenario requires.

use super::replayer::Replayer;
use super::scratch::sweep;
use crate::check::judge::is_denial;
use crate::check::scenario::Requirement;
use crate::check::transcript::Stop;
use crate::protocol::idl::Reply;
use crate::record;

/// A missing method does not count as unmet: that is a gap, for the scenario to show.
fn works(reply: &Reply) -> bool {
    reply.is_success() || reply.is_unknown_method()
}

pub async fn is_met(server: &Replayer, requirement: Requirement) -> Result<bool, Stop> {
    let mut sender = server.scenario_sender(false);
    let name = sender.guard.site.database(1);
    match requirement {
        Requirement::Transactions => Ok(works(&sender.control("get_open_txns_info", record! {}).await?)),
        // The reference has no JVM to crash.
        Requirement::BeforeHive4 => Ok(server.profile.is_before_hive(4) || server.profile.is_reference),
        Requirement::Events | Requirement::Admin if server.options.read_only => Ok(false),
        Requirement::Events => {
            let before = sender.control("get_current_notificationEventId", record! {}).await?;
            let database = server.placement().new_database(&sender.guard.site, &name);
            sender.control("create_database", record! { database: database }).await?;
            let after = sender.control("get_current_notificationEventId", record! {}).await;
            server.note_leftovers(sweep::remove(&mut sender, &[], &[name]).await);
            Ok(works(&before) && (before.is_unknown_method() || before != after?))
        }
        Requirement::Admin => {
            let role = record! { roleName: &name, createTime: 0, ownerName: &server.options.user };
            let created = sender.control("create_role", record! { role: role }).await?;
            sender.control("drop_role", record! { role_name: name }).await?;
            Ok(!is_denial(&created))
        }
    }
}

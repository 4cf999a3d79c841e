//! Learns a server's warehouse roots, and whether it keeps databases where `--warehouse` says.

use super::sender::Sender;
use crate::check::golden::Site;
use crate::check::transcript::Stop;
use crate::hive::location::{Location, is_same_folder, split_uri};
use crate::hive::warehouse::{EXTERNAL_ROOT, MANAGED_ROOT, TRANSFORMER, Warehouse};
use crate::protocol::idl::Data;
use crate::record;
use crate::text::server_text::ServerText;

const COLOCATION: &str = "metastore.warehouse.tenant.colocation";

/// Empty if the server does not tell.
async fn setting(sender: &mut Sender, name: &str) -> Result<String, Stop> {
    let reply = sender.control("get_config_value", record! { name: name, defaultValue: "" }).await?;
    Ok(reply.value().and_then(Data::as_text).unwrap_or_default().trim_end_matches('/').into())
}

/// A setting may leave out the file system, which is then that of the `warehouse`.
fn on_store_of(warehouse: &str, mut root: String) -> String {
    if root.starts_with('/') {
        root.insert_str(0, warehouse.strip_suffix(split_uri(warehouse).2).unwrap_or_default());
    }
    root
}

/// Where a server does not tell its roots, the location of its default database stands for them.
pub(super) async fn roots(sender: &mut Sender) -> Result<Warehouse, Stop> {
    let usual = sender.guard.site.warehouse.clone();
    let managed = on_store_of(&usual, setting(sender, MANAGED_ROOT).await?);
    let external = on_store_of(&usual, setting(sender, EXTERNAL_ROOT).await?);
    let managed_root = if managed.is_empty() { usual } else { managed };
    let external_root = if external.is_empty() { managed_root.clone() } else { external };
    Ok(Warehouse { managed_root, external_root })
}

/// Adds the root of managed tables to `site`, whose warehouse is known by now.
pub(super) async fn learn_managed_root(sender: &mut Sender, site: &mut Site) -> Result<(), Stop> {
    let root = on_store_of(&site.warehouse, setting(sender, MANAGED_ROOT).await?);
    if root.is_empty() {
        return Ok(());
    }
    if !is_same_folder(&root, &site.warehouse) {
        let external = setting(sender, EXTERNAL_ROOT).await?;
        if !external.is_empty() && !is_same_folder(&external, &root) {
            site.managed_root = Some(root);
            return Ok(());
        }
    }
    site.other_warehouses.push(root);
    Ok(())
}

/// Stops before the first write where Hive 4 is known to ignore `asked`, since it would still make the folder.
pub(super) async fn check_before_writing(sender: &mut Sender, server: &str, asked: &str) -> Result<(), Stop> {
    let root = setting(sender, MANAGED_ROOT).await?;
    if root.is_empty() || !Location::of(asked).has_path_in(&Location::of(&root)) {
        return Ok(());
    }
    let replaces_locations = setting(sender, TRANSFORMER).await?.ends_with(".MetastoreDefaultTransformer")
        && !setting(sender, COLOCATION).await?.eq_ignore_ascii_case("true");
    if !replaces_locations {
        return Ok(());
    }
    let external = setting(sender, EXTERNAL_ROOT).await?;
    let replacement = if external.is_empty() { &root } else { &external };
    if is_same_folder(asked, replacement) {
        return Ok(());
    }
    Err(Stop::Server(format!(
        "{server} would ignore --warehouse {}: Hive 4 replaces a database's location that lies in its warehouse root, \
         {}. Give a --warehouse outside that root, or leave it out.",
        ServerText::new(asked),
        ServerText::new(&root),
    )))
}

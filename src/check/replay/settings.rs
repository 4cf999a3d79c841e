//! Asks a server for the settings in `rules/settings.yaml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::sender::Sender;
use crate::check::transcript::Stop;
use crate::hive::Releases;
use crate::protocol::idl::{Data, glob};
use crate::record;
use crate::text::server_text::ServerText;
use crate::text::yaml::shipped_rules;

/// Comes back for a setting that the server does not know.
const UNTOLD: &str = "compat.untold";

#[derive(Deserialize)]
struct Setting {
    name: String,
    usual: String,
    #[serde(default)]
    releases: Releases,
}

static SETTINGS: LazyLock<Vec<Setting>> = LazyLock::new(|| shipped_rules!("settings.yaml"));

/// Those that the server tells, and that are not Hive's default. `releases` are those that it can be.
pub(super) async fn unusual(sender: &mut Sender, releases: &[&str]) -> Result<BTreeMap<String, String>, Stop> {
    let mut unusual = BTreeMap::new();
    for setting in SETTINGS.iter() {
        if !releases.iter().any(|release| setting.releases.contains(release)) {
            continue;
        }
        let reply = sender.control("get_config_value", record! { name: &setting.name, defaultValue: UNTOLD }).await?;
        let value = reply.value().and_then(Data::as_text).unwrap_or(UNTOLD).trim();
        if value != UNTOLD && !glob(&setting.usual, &value.to_lowercase()) {
            unusual.insert(setting.name.clone(), format!("{:.200}", ServerText::new(value)));
        }
    }
    Ok(unusual)
}

//! The ways out of a cause. `rules/actions.yaml` explains the fields of an action.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::hive::Releases;
use crate::protocol::idl::{glob, glob_or_unrestricted};
use crate::text::yaml::shipped_rules;

/// The kind of an action. A plan prefers the earlier ones, which last and leave the clients as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cure {
    Setting,
    Catalog,
    Bridge,
    Clients,
}

/// The objects that an action is confined to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    NewObjects,
    StoredObjects,
}

/// One thing that a team can do.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Action {
    pub id: String,
    pub cure: Cure,
    pub mends: Option<Reach>,
    pub text: String,
    #[serde(default)]
    pub clients: Vec<String>,
    #[serde(default)]
    pub stops: Vec<String>,
    pub becomes: Option<String>,
    #[serde(default)]
    harms: Vec<String>,
    #[serde(default)]
    pub releases: Releases,
    pub command: Option<String>,
    pub file: Option<String>,
    #[serde(default)]
    pub settings: BTreeMap<String, String>,
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Action {
    pub fn all() -> &'static [Self] {
        static ACTIONS: LazyLock<Vec<Action>> = LazyLock::new(|| shipped_rules!("actions.yaml"));
        &ACTIONS
    }

    pub fn is_bridge(&self) -> bool {
        self.cure == Cure::Bridge
    }

    pub fn harms(&self, client: &str) -> bool {
        self.harms.iter().any(|pattern| glob(pattern, client))
    }
}

/// One way out of a cause: advice, or actions that mend it if all of them are taken.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Written")]
pub struct Remedy {
    pub text: String,
    clients: Vec<String>,
    /// Empty for advice.
    pub actions: Vec<&'static Action>,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum Written {
    Advice(String),
    AdviceForSome { clients: Vec<String>, text: String },
    Actions { r#do: Vec<String> },
}

impl TryFrom<Written> for Remedy {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        match written {
            Written::Advice(text) => Ok(Self { text, clients: Vec::new(), actions: Vec::new() }),
            Written::AdviceForSome { clients, text } => Ok(Self { text, clients, actions: Vec::new() }),
            Written::Actions { r#do: ids } => {
                let named =
                    |id: String| Action::all().iter().find(|action| action.id == id).ok_or(format!("no action {id}"));
                let actions = ids.into_iter().map(named).collect::<Result<Vec<_>, _>>()?;
                let texts: Vec<_> = actions.iter().map(|action| action.text.as_str()).collect();
                Ok(Self { text: texts.join(" "), clients: Vec::new(), actions })
            }
        }
    }
}

impl Remedy {
    /// Its least lasting action decides. `None` for advice.
    pub fn cure(&self) -> Option<Cure> {
        self.actions.iter().map(|action| action.cure).max()
    }

    /// Beside the bridge, an action is for those objects that the bridge cannot help.
    pub fn reaches(&self, objects: Reach) -> bool {
        self.actions.iter().all(|action| action.mends.is_none_or(|own| own == objects))
            || self.actions.iter().any(|action| action.is_bridge())
    }

    pub fn helps(&self, client: &str) -> bool {
        glob_or_unrestricted(&self.clients, client)
            && self.actions.iter().all(|action| glob_or_unrestricted(&action.clients, client))
    }
}

use serde::Deserialize;

/// The kind of object that a method is about. `rules/methods.yaml` gives each method one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Family {
    Catalogs,
    Compactions,
    Connectors,
    Constraints,
    Databases,
    Files,
    Functions,
    Indexes,
    Locks,
    Notifications,
    Partitions,
    Privileges,
    Procedures,
    Properties,
    Schedules,
    Schemas,
    Session,
    Statistics,
    Tables,
    Tokens,
    Transactions,
    Types,
    Workloads,
    /// A fork's own methods.
    #[default]
    Other,
}

impl Family {
    /// Whether Hive keeps files for its objects.
    pub fn has_folders(self) -> bool {
        matches!(self, Self::Catalogs | Self::Databases | Self::Tables | Self::Partitions | Self::Indexes)
    }
}

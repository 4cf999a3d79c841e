//! What can be mended, and what the user has chosen.

macro_rules! mends {
    ($($name:ident => $id:literal,)*) => {
        /// A cause that the bridge mends or refuses.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Mend {
            $($name,)*
        }

        impl Mend {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                }
            }
        }
    };
}

mends! {
    GetTableRemoved => "get-table-removed",
    SpecMatchesNeighbours => "spec-matches-neighbours",
    SpecReadAsRegex => "spec-read-as-regex",
    PaddedNumberMissed => "padded-number-missed",
    UnequalDropsNeighbours => "unequal-drops-neighbours",
    LikePatterns => "like-patterns",
    ReservedKeyName => "reserved-key-name",
    EmptyTextFilterRefused => "empty-text-filter-refused",
    PurgeDeletesExternalFiles => "purge-deletes-external-files",
    DropDeletesWarehouseFolder => "drop-deletes-warehouse-folder",
    RenameInOwnLocation => "rename-in-own-location",
    RenameKeepsFolder => "rename-keeps-folder",
    TableOutsideOwnLocation => "table-outside-own-location",
    EmptyLocationRefused => "empty-location-refused",
    ManagedBecomesExternal => "managed-becomes-external",
    ManagedLocationRefused => "managed-location-refused",
    AcidNeedsCapabilities => "acid-needs-capabilities",
    DatabaseLocationReplaced => "database-location-replaced",
    TimestampStatistics => "timestamp-statistics",
    OpenTransactionsShape => "open-transactions-shape",
    InsertEventShape => "insert-event-shape",
    WriteConflictMissed => "write-conflict-missed",
}

impl Mend {
    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mend| mend.id() == id)
    }

    /// No client can want the wrong partitions, and only an older one can ask for a removed method.
    /// All else is what Hive 4's own client expects.
    fn is_for_every_client(self) -> bool {
        matches!(
            self,
            Self::GetTableRemoved
                | Self::SpecMatchesNeighbours
                | Self::SpecReadAsRegex
                | Self::PaddedNumberMissed
                | Self::UnequalDropsNeighbours
        )
    }
}

#[derive(Clone, Debug)]
pub struct Policy {
    pub mends: Vec<Mend>,
    /// Lets through what would be refused.
    pub allows_data_loss: bool,
    /// The user's word that the callers are Hive 4's own clients. No call shows that for certain.
    pub serves_hive_4: bool,
}

impl Default for Policy {
    fn default() -> Self {
        Self { mends: Mend::ALL.to_vec(), allows_data_loss: false, serves_hive_4: false }
    }
}

impl Policy {
    pub fn has(&self, mend: Mend) -> bool {
        self.mends.contains(&mend)
    }

    /// Whether the user has chosen it, and it is meant for these callers.
    pub fn wants(&self, mend: Mend) -> bool {
        self.has(mend) && (mend.is_for_every_client() || !self.serves_hive_4)
    }
}

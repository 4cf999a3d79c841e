//! The server's settings that decide where it puts things.

use super::exchange::{Exchange, Step};
use super::names::QualifiedDatabase;
use super::target::Target;
use crate::hive::location::Location;
use crate::hive::warehouse::{EXTERNAL_ROOT, MANAGED_ROOT, TRANSFORMER, Warehouse};
use crate::protocol::idl::Record;

impl<T: Target> Exchange<'_, T> {
    /// A server that does not tell has it, as it is on by default.
    pub async fn has_transformer(&mut self) -> Step<bool> {
        Ok(self.setting(TRANSFORMER).await?.found().is_none_or(|class| !class.is_empty()))
    }

    /// Both roots, with their file systems. `None` if the server does not tell all that.
    pub async fn warehouse(&mut self) -> Step<Option<Warehouse>> {
        let Some(managed) = self.setting(MANAGED_ROOT).await?.found() else { return Ok(None) };
        let Some(external) = self.setting(EXTERNAL_ROOT).await?.found() else { return Ok(None) };
        let Some(managed_root) = self.qualified_root(&managed).await? else { return Ok(None) };
        let external_root = match external.as_str() {
            "" => managed_root.clone(),
            _ => Location::of(&external).qualified_by(&managed_root),
        };
        Ok(Some(Warehouse { managed_root: managed_root.to_string(), external_root: external_root.to_string() }))
    }

    /// No client may read `fs.defaultFS`, but the default database shows it where it lies in the root. The
    /// transformer reports the root of today for it, so that comes before the stored location.
    async fn qualified_root(&mut self, root: &str) -> Step<Option<Location>> {
        let given = Location::of(root);
        if given.is_qualified() {
            return Ok(Some(given));
        }
        let in_root = |database: Record| {
            let location = Location::of(database.text("locationUri")?);
            // A proxy may have no such setting.
            (root.is_empty() || location.is(&given)).then_some(location)
        };
        if let Some(found) = self.database_as_reported("default").await?.found().and_then(in_root) {
            return Ok(Some(found));
        }
        let default = QualifiedDatabase { catalog: None, name: "default".into() };
        Ok(self.database(&default).await?.found().and_then(in_root))
    }
}

use super::{Error, Result};

/// The default catalog, unless a server is set to another.
pub const HIVE_CATALOG: &str = "hive";

/// Splits `@catalog#database`, by which calls without a field for the catalog name one.
pub fn catalog_and_database(name: &str) -> (Option<&str>, &str) {
    let qualified = name.strip_prefix('@').and_then(|rest| rest.split_once('#'));
    qualified.map_or((None, name), |(catalog, database)| (Some(catalog), database))
}

/// The same as the server does it: `!` is the empty name and nothing at all is no name.
pub fn split_catalog(name: &str) -> Result<(Option<&str>, Option<&str>)> {
    match catalog_and_database(name) {
        (None, _) if name.starts_with('@') => Err(Error::meta(format!(
            "{name} is prepended with the catalog marker but does not appear to have a catalog name in it"
        ))),
        (Some(catalog), "") => Ok((Some(catalog), None)),
        (Some(catalog), "!") => Ok((Some(catalog), Some(""))),
        (catalog, database) => Ok((catalog, Some(database))),
    }
}

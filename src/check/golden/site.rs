//! The values of a scenario's variables on one server in one run.

use super::Roots;
use crate::check::scenario::Variable;
use crate::hive::location::split_uri;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Site {
    /// Starts the name of each of the scenario's own objects. In lower case.
    pub prefix: String,
    /// Without a trailing slash.
    pub warehouse: String,
    /// Other roots that count as the warehouse in replies, such as the server's own under `--warehouse`.
    pub other_warehouses: Vec<String>,
    /// The root of managed tables, if the server has another for external ones.
    pub managed_root: Option<String>,
    pub user: String,
    /// Whom the server takes the run for, which a login can make someone other than `user`.
    pub login: Option<String>,
    pub catalog: String,
    /// Whether the server's default catalog is another, so that the run's own calls must name this one.
    pub names_catalog: bool,
}

impl Site {
    pub fn database(&self, number: usize) -> String {
        let digit = |value: usize| char::from_digit(value as u32 % 36, 36).unwrap_or('0');
        format!("{}{}{}", self.prefix, digit(number / 36), digit(number))
    }

    pub fn roots(&self) -> Roots {
        if self.managed_root.is_some() { Roots::Two } else { Roots::One }
    }

    /// Every root in which the server may put a folder of the run's. That of managed tables is the first.
    pub fn all_roots(&self) -> impl Iterator<Item = &String> {
        self.managed_root.iter().chain([&self.warehouse]).chain(&self.other_warehouses).filter(|root| !root.is_empty())
    }

    /// Where a database lies unless it is given a location.
    pub fn location_of(&self, database: &str) -> String {
        format!("{}/{}.db", self.warehouse, database.to_lowercase())
    }

    pub fn value(&self, variable: Variable) -> String {
        match variable {
            Variable::Database { number, upper: false } => self.database(number),
            Variable::Database { number, upper: true } => self.database(number).to_uppercase(),
            Variable::Location(number) => self.location_of(&self.database(number)),
            Variable::Path(number) => format!("{}/path{number}", self.location_of(&self.database(1))),
            Variable::Warehouse => self.warehouse.clone(),
            Variable::WarehousePath => split_uri(&self.warehouse).2.into(),
            Variable::WarehouseUri => Self::full_uri(&self.warehouse),
            Variable::ManagedRoot => self.managed_root.as_ref().unwrap_or(&self.warehouse).clone(),
            Variable::User => self.user.clone(),
            Variable::Catalog => self.catalog.clone(),
        }
    }

    /// `file:/x` as `file:///x`.
    pub fn full_uri(uri: &str) -> String {
        match split_uri(uri) {
            ("", ..) => uri.into(),
            (scheme, host, path) => format!("{scheme}://{host}{path}"),
        }
    }
}

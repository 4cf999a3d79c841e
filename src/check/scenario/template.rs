//! `${name}` in the text of a scenario.

use crate::protocol::idl::{Data, Record};

/// A variable that the run itself sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable {
    /// `${db}`, `${db2}` and so on, counted from 1; `${DB}` is the same name in upper case.
    Database {
        number: usize,
        upper: bool,
    },
    /// `${db.location}`
    Location(usize),
    /// `${path1}`: a folder inside the first database's, for a path that lay elsewhere when recorded.
    Path(usize),
    Warehouse,
    /// `${warehouse.path}`: without scheme and host.
    WarehousePath,
    /// `${warehouse.uri}`: with `://` even if there is no host.
    WarehouseUri,
    /// `${warehouse.managed}`: the root of managed tables, where a server has one apart.
    ManagedRoot,
    User,
    Catalog,
}

impl Variable {
    /// The run's names have two base-36 digits for it.
    pub const MOST_DATABASES: usize = 36 * 36 - 1;

    pub fn named(name: &str) -> Option<Self> {
        let numbered =
            |digits: &str| if digits.starts_with(|c| ('1'..='9').contains(&c)) { digits.parse().ok() } else { None };
        let database = |digits: &str| match digits {
            "" => Some(1),
            _ => numbered(digits).filter(|number| (2..=Self::MOST_DATABASES).contains(number)),
        };
        Some(match name {
            "warehouse" => Self::Warehouse,
            "warehouse.path" => Self::WarehousePath,
            "warehouse.uri" => Self::WarehouseUri,
            "warehouse.managed" => Self::ManagedRoot,
            "user" => Self::User,
            "catalog" => Self::Catalog,
            _ => match (name.split_at_checked(2)?, name.strip_prefix("path")) {
                (_, Some(digits)) => Self::Path(numbered(digits)?),
                (("DB", digits), _) => Self::Database { number: database(digits)?, upper: true },
                (("db", rest), _) => match rest.strip_suffix(".location") {
                    Some(digits) => Self::Location(database(digits)?),
                    None => Self::Database { number: database(rest)?, upper: false },
                },
                _ => return None,
            },
        })
    }

    /// The scratch database that it needs.
    pub fn database(self) -> Option<usize> {
        match self {
            Self::Database { number, .. } | Self::Location(number) => Some(number),
            Self::Path(_) => Some(1),
            _ => None,
        }
    }
}

/// As it stands in text, braces included.
impl std::fmt::Display for Variable {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let digits = |number: usize| if number == 1 { String::new() } else { number.to_string() };
        match *self {
            Self::Database { number, upper } => {
                write!(out, "${{{}{}}}", if upper { "DB" } else { "db" }, digits(number))
            }
            Self::Location(number) => write!(out, "${{db{}.location}}", digits(number)),
            Self::Path(number) => write!(out, "${{path{number}}}"),
            Self::Warehouse => out.write_str("${warehouse}"),
            Self::WarehousePath => out.write_str("${warehouse.path}"),
            Self::WarehouseUri => out.write_str("${warehouse.uri}"),
            Self::ManagedRoot => out.write_str("${warehouse.managed}"),
            Self::User => out.write_str("${user}"),
            Self::Catalog => out.write_str("${catalog}"),
        }
    }
}

/// Makes text stand for itself: `${$}` is a dollar sign.
pub fn escape(text: &str) -> String {
    text.replace("${", "${$}{")
}

/// The text before the first variable, its name, and the text after it.
fn split(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once("${")?;
    rest.split_once('}').map(|(name, after)| (before, name, after))
}

pub fn variables_in(mut text: &str) -> impl Iterator<Item = &str> {
    let next = move || split(text).map(|(_, name, after)| (text = after, name).1);
    std::iter::from_fn(next).filter(|name| *name != "$")
}

/// Text that is one variable and nothing else becomes its value, whatever the type.
pub fn expand_text(text: &str, value_of: &mut impl FnMut(&str) -> Data) -> Data {
    let mut rest = text;
    let mut expanded = String::new();
    while let Some((before, name, after)) = split(rest) {
        let value = if name == "$" { "$".into() } else { value_of(name) };
        if text.len() == name.len() + 3 {
            return value;
        }
        expanded += before;
        match value {
            Data::Text(text) => expanded += &text,
            other => expanded += &super::brief(&other),
        }
        rest = after;
    }
    (expanded + rest).into()
}

pub fn expand(args: &Record, value_of: &mut impl FnMut(&str) -> Data) -> Record {
    fn fill(data: &mut Data, value_of: &mut impl FnMut(&str) -> Data) {
        match data {
            Data::Text(text) if text.contains("${") => *data = expand_text(text, value_of),
            _ => data.for_each_child_mut(|child| fill(child, value_of)),
        }
    }
    let mut args = args.clone();
    args.iter_mut().for_each(|(_, value)| fill(value, value_of));
    args
}

//! Which of a recording's names and paths are variables, and putting the variables in.

use std::collections::BTreeMap;

use crate::golden::{Site, Volatile};
use crate::idl::{Data, HIVE_CATALOG, Path, Selector, glob, split_catalog};
use crate::scenario::{Call, Class, Family, Variable, escape};

/// What the first reading of a recording finds.
#[derive(Default)]
pub(super) struct Sightings {
    /// In lower case, in the order in which they were first written to.
    written: Vec<String>,
    created: Vec<String>,
    /// Of each database, as the client gave it or the server reported it.
    locations: BTreeMap<String, String>,
    /// Every location that a write names.
    paths: std::collections::BTreeSet<String>,
    user: Option<String>,
    catalog: Option<String>,
}

fn bare(name: &str) -> &str {
    split_catalog(name).1
}

impl Sightings {
    pub fn learn(&mut self, call: &Call, reply: Option<&Data>) {
        let rule = call.rule();
        let texts = |selectors| {
            call.args.select(selectors).into_iter().filter_map(Data::as_text).filter(|text| !text.is_empty())
        };
        if call.is_greeting() {
            self.user = self.user.take().or(call.args.text("user_name").map(Into::into));
        }
        for name in texts(&rule.names).map(|name| bare(name).to_lowercase()).filter(|_| rule.class == Class::Scratch) {
            if call.creates_database() && !self.created.contains(&name) {
                self.created.push(name.clone());
            }
            if !self.written.contains(&name) {
                self.written.push(name);
            }
        }
        self.paths.extend(texts(&rule.paths).chain(texts(&rule.roots)).map(Into::into));
        let databases =
            call.args.iter().map(|(_, value)| value).chain(reply).filter(|_| rule.family == Family::Databases);
        for database in databases.filter_map(Data::as_record) {
            if let Some((name, location)) =
                database.text("name").or(database.text("databaseName")).zip(database.text("locationUri"))
            {
                self.locations.entry(name.to_lowercase()).or_insert_with(|| location.trim_end_matches('/').into());
            }
            if database.text("name") == Some("default") {
                self.catalog = self.catalog.take().or(database.text("catalogName").map(Into::into));
            }
        }
    }
}

pub(super) struct Templates {
    /// Longest first.
    databases: Vec<(String, Variable)>,
    /// Longest first.
    paths: Vec<(String, Variable)>,
    user: Option<String>,
    catalog: String,
    /// Databases that the job wrote to and did not create. A replay gets empty ones in their place.
    pub borrowed: Vec<String>,
}

impl Templates {
    pub fn new(seen: Sightings, warehouse: Option<&str>) -> Self {
        // `sales_old` needs no variable of its own beside `sales`, unless a replay has to create it.
        let extends =
            |name: &String, base: &String| name.strip_prefix(base.as_str()).is_some_and(|rest| rest.starts_with('_'));
        let is_base = |name: &&String| !seen.created.iter().any(|base| extends(name, base) && is_distinctive(base));
        let names: Vec<_> = seen.written.iter().filter(is_base).take(Variable::MOST_DATABASES).collect();
        let mut templates = Self {
            databases: names
                .iter()
                .zip(1..)
                .map(|(name, number)| ((*name).clone(), Variable::Database { number, upper: false }))
                .collect(),
            paths: Vec::new(),
            borrowed: names.iter().filter(|name| !seen.created.contains(name)).map(|name| (*name).clone()).collect(),
            user: seen.user,
            catalog: seen.catalog.unwrap_or_else(|| HIVE_CATALOG.into()),
        };
        let shouted: Vec<_> = names
            .iter()
            .zip(1..)
            .map(|(name, number)| (name.to_uppercase(), Variable::Database { number, upper: true }))
            .collect();
        templates.databases.extend(shouted);
        templates.databases.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
        if let Some(root) = warehouse {
            templates.add_path(root, Variable::Warehouse);
            templates.add_path(&Site::full_uri(root), Variable::WarehouseUri);
            templates.add_path(Site::split_uri(root).2, Variable::WarehousePath);
        }
        for (name, number) in names.iter().zip(1..) {
            if let Some(location) = seen.locations.get(*name).filter(|location| !templates.is_in_scratch_area(location))
            {
                templates.add_path(location, Variable::Location(number));
            }
        }
        let mut strays = 0;
        for path in &seen.paths {
            if !templates.is_in_scratch_area(path) {
                strays += 1;
                templates.add_path(path, Variable::Path(strays));
            }
        }
        templates
    }

    fn add_path(&mut self, path: &str, variable: Variable) {
        if path.len() > 1 && !self.paths.iter().any(|known| known.0 == path) {
            self.paths.insert(self.paths.partition_point(|known| known.0.len() > path.len()), (path.into(), variable));
        }
    }

    fn is_in_scratch_area(&self, path: &str) -> bool {
        let template = self.text(path, true);
        ["${warehouse*}/${db*", "${db*.location}*", "${path*"].iter().any(|form| glob(form, &template))
            && !template.contains("/..")
            && !template
                .split_once('}')
                .is_some_and(|(first, rest)| first.starts_with("${warehouse") && !rest.starts_with("/${db"))
    }

    /// The recorded value of each variable.
    pub fn values(&self) -> impl Iterator<Item = (String, Data)> {
        let others = self.user.iter().map(|user| (user, Variable::User)).chain([(&self.catalog, Variable::Catalog)]);
        let all = self.databases.iter().chain(&self.paths).map(|(value, variable)| (value, *variable)).chain(others);
        all.map(|(value, variable)| (variable.to_string().trim_matches(['$', '{', '}']).into(), value.into()))
    }

    /// Puts variables into the text at `path` of `call`'s arguments.
    pub fn at(&self, call: &Call, volatile: &Volatile, path: &Path<'_>, text: &str) -> String {
        let method = call.method.name;
        if Some(text) == self.user.as_deref() && volatile.is_user(method, path) {
            return Variable::User.to_string();
        }
        if text == self.catalog && (volatile.is_catalog(method, path) || call.rule().family == Family::Catalogs) {
            return Variable::Catalog.to_string();
        }
        let field = match path {
            Path::Field(_, name) | Path::Item(Path::Field(_, name)) => name,
            _ => "",
        };
        let names_database = Selector::any_matches(&call.rule().names, path)
            || ["*db*", "*database*"].iter().any(|form| glob(form, field))
            || (call.rule().family == Family::Databases && ["name", "pattern"].contains(&field));
        self.text(text, names_database)
    }

    /// A name that could be any word is replaced only where it is known to be a database's:
    /// in such a field, before `.db`, or before a table's name.
    pub fn text(&self, text: &str, names_database: bool) -> String {
        let in_word = |c: char| c.is_alphanumeric() || c == '_';
        let (mut out, mut literal, mut at) = (String::new(), 0, 0);
        while let Some(next) = text[at..].chars().next() {
            let (before, rest) = (text[..at].chars().next_back(), &text[at..]);
            let path = |(root, _): &&(String, Variable)| {
                rest.strip_prefix(root.as_str())
                    .is_some_and(|after| !after.starts_with(|c| in_word(c) || c == '-' || c == '.'))
            };
            let database = |(name, _): &&(String, Variable)| {
                rest.strip_prefix(name.as_str()).is_some_and(|after| match is_distinctive(name) {
                    true => !after.starts_with(char::is_alphanumeric),
                    false if before == Some('/') => after.starts_with(".db"),
                    false => {
                        !after.starts_with(in_word) && before != Some('.') && (names_database || is_qualifier(after))
                    }
                })
            };
            let is_catalog = |after: &str| match before {
                Some('@') => after.starts_with('#'),
                _ => after.strip_prefix('.').is_some_and(|after| {
                    self.databases.iter().any(|(name, _)| after.starts_with(name) && is_distinctive(name))
                }),
            };
            let catalog = || {
                rest.strip_prefix(&self.catalog)
                    .is_some_and(is_catalog)
                    .then_some((self.catalog.len(), Variable::Catalog))
            };
            let found = || self.paths.iter().find(path).or_else(|| self.databases.iter().find(database));
            match (!before.is_some_and(in_word))
                .then(|| catalog().or_else(|| found().map(|(value, variable)| (value.len(), *variable))))
                .flatten()
            {
                Some((length, variable)) => {
                    out += &format!("{}{variable}", escape(&text[literal..at]));
                    at += length;
                    literal = at;
                }
                None => at += next.len_utf8(),
            }
        }
        out + &escape(&text[literal..])
    }
}

/// Whether a name is unlikely to turn up with another meaning.
fn is_distinctive(name: &str) -> bool {
    name.len() >= 6 && name.contains(|c: char| c == '_' || c.is_ascii_digit())
}

/// Whether `after` goes on as `.table`, and not as a Java class or a property does.
fn is_qualifier(after: &str) -> bool {
    let Some(table) = after.trim_start_matches('`').strip_prefix('.') else { return false };
    !table.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_' || c == '`').starts_with('.')
}

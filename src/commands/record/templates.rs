//! Which of a recording's names and paths are variables, and putting the variables in.

use std::collections::{BTreeMap, BTreeSet};

use super::places::NamedPlaces;
use crate::check::golden::{Site, Volatile};
use crate::check::scenario::{Call, Family, Variable, climbs, escape, looks_like_path};
use crate::hive::HIVE_CATALOG;
use crate::hive::location::{is_same_folder, split_uri};
use crate::protocol::idl::{Data, Path, Selector, glob};

/// Where a replay puts a database whose location was not the default one.
fn own_location(number: usize) -> String {
    format!("{}/{}_own", Variable::Warehouse, Variable::Database { number, upper: false })
}

fn is_default_location(database: &str, location: &str, warehouse: Option<&str>) -> bool {
    let Some(parent) = location.strip_suffix(&format!("/{database}.db")) else { return false };
    warehouse.is_none_or(|root| is_same_folder(root, parent))
}

pub(super) struct Templates {
    /// Longest first.
    databases: Vec<(String, String)>,
    /// Longest first.
    paths: Vec<(String, String)>,
    /// What `${alias0}`, `${alias1}`, … stand for. A path that a replay moves goes by
    /// an alias until its step has been checked against the recorded bytes.
    aliases: Vec<String>,
    /// Paths such as `/` or `data`, which mean something else in other texts, and so are replaced
    /// only where the rules see a path.
    vague_paths: BTreeMap<String, String>,
    user: Option<String>,
    catalog: String,
    /// Databases that were there before the job, as far as is known.
    pub borrowed: Vec<String>,
    /// By name, where a replay puts each of those that did not lie in the default place.
    pub own_locations: BTreeMap<String, String>,
}

impl Templates {
    pub fn new(seen: NamedPlaces, warehouse: Option<&str>) -> Self {
        // `sales_old` needs no variable of its own beside `sales`, unless a replay has to create it.
        let extends =
            |name: &String, base: &String| name.strip_prefix(base.as_str()).is_some_and(|rest| rest.starts_with('_'));
        let is_base = |name: &&String| {
            seen.existing.contains(name) || !seen.created.iter().any(|base| extends(name, base) && is_distinctive(base))
        };
        let is_missing = |name: &String| seen.missing.contains(name) && !seen.created.contains(name);
        let is_borrowed = |name: &&String| !seen.created.contains(name) && !is_missing(name);
        let names: Vec<_> = seen.written.iter().filter(is_base).take(Variable::MOST_DATABASES).collect();
        let mut templates = Self {
            databases: Vec::new(),
            paths: Vec::new(),
            aliases: Vec::new(),
            vague_paths: BTreeMap::new(),
            own_locations: BTreeMap::new(),
            borrowed: names.iter().copied().filter(is_borrowed).cloned().collect(),
            user: seen.user.clone(),
            catalog: seen.catalog.clone().unwrap_or_else(|| HIVE_CATALOG.into()),
        };
        for (name, number) in names.iter().zip(1..) {
            for (spelling, upper) in [((*name).clone(), false), (name.to_uppercase(), true)] {
                let mut variable = Variable::Database { number, upper }.to_string();
                if is_missing(name) {
                    // A run creates `${db}`, but no name that only starts with it.
                    variable = templates.alias(format!("{variable}_missing"));
                }
                templates.databases.push((spelling, variable));
            }
        }
        templates.databases.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
        if let Some(root) = warehouse {
            templates.add_path(root, Variable::Warehouse);
            templates.add_path(&Site::full_uri(root), Variable::WarehouseUri);
            templates.add_path(split_uri(root).2, Variable::WarehousePath);
        }
        let mut first_has_own = false;
        let mut at_warehouse = None;
        for (name, number) in names.iter().zip(1..) {
            let Some(locations) = seen.locations.get(*name) else { continue };
            let first = &locations[0];
            let is_borrowed = templates.borrowed.contains(name);
            let is_default = seen.placed_by_server.contains(name) || is_default_location(name, first, warehouse);
            let is_warehouse = warehouse.is_some_and(|root| is_same_folder(root, first));
            if is_warehouse && !is_borrowed {
                let alias = templates.alias(own_location(number));
                templates.vague_paths.insert(first.clone(), alias);
                first_has_own |= number == 1;
            }
            if is_warehouse && is_borrowed {
                at_warehouse.get_or_insert(number);
            }
            if is_warehouse || (templates.can_be_root(first) && (is_default || !is_borrowed)) {
                continue;
            }
            if is_default {
                templates.add_path(first, Variable::Location(number));
                continue;
            }
            for location in locations.iter().filter(|location| is_same_folder(first, location)) {
                for spelling in [location.clone(), Site::full_uri(location)] {
                    let alias = templates.alias(own_location(number));
                    templates.add_path(&spelling, alias);
                }
            }
            if is_borrowed {
                templates.own_locations.insert((*name).clone(), own_location(number));
            }
            first_has_own |= number == 1;
        }
        if let Some((root, number)) = warehouse.zip(at_warehouse) {
            templates.move_beside_databases(&seen.paths, root, number);
        }
        templates.move_strays(&seen.paths, &seen.roots, first_has_own);
        templates
    }

    /// The tables of `default` lie in the warehouse itself. They keep their folders' names in the
    /// database `number`, since Hive moves a renamed table only from its usual place.
    fn move_beside_databases(&mut self, paths: &BTreeSet<String>, warehouse: &str, number: usize) {
        for path in paths.iter().filter(|path| !climbs(path)) {
            for root in [warehouse, &Site::full_uri(warehouse)] {
                let Some(below) = path.strip_prefix(&format!("{root}/")) else { continue };
                let folder = below.split('/').next().unwrap_or_default();
                let is_table_name = !folder.is_empty() && folder.chars().all(|c| c.is_alphanumeric() || c == '_');
                if is_table_name && !self.can_be_root(path) {
                    let alias = self.alias(format!("{}/{folder}", Variable::Location(number)));
                    self.add_path(&format!("{root}/{folder}"), alias);
                }
            }
        }
    }

    /// Gives each path that is still outside the scratch area a folder in the first database's.
    fn move_strays(&mut self, paths: &BTreeSet<String>, roots: &BTreeSet<String>, first_has_own: bool) {
        let roots: Vec<_> = roots.iter().filter(|root| self.can_be_root(root)).map(|root| format!("{root}/")).collect();
        let mut strays = 0;
        for path in paths {
            let is_in_root = roots.iter().any(|root| format!("{path}/").starts_with(root));
            let is_inside = !climbs(path) && (is_in_root || self.is_in_database_folder(path));
            if is_inside || self.vague_paths.contains_key(path) {
                continue;
            }
            strays += 1;
            // Only the folder that a database really has goes when it is dropped.
            let folder = if first_has_own {
                format!("{}/path{strays}", own_location(1))
            } else {
                Variable::Path(strays).to_string()
            };
            let alias = self.alias(folder);
            let is_taken = self.paths.iter().any(|known| known.0 == *path);
            if is_taken || !looks_like_path(path) || !path.contains(char::is_alphanumeric) {
                self.vague_paths.insert(path.clone(), alias);
            } else {
                self.add_path(path, alias);
            }
        }
    }

    fn add_path(&mut self, path: &str, variable: impl ToString) {
        if path.len() > 1 && !self.paths.iter().any(|known| known.0 == path) {
            let place = self.paths.partition_point(|known| known.0.len() > path.len());
            self.paths.insert(place, (path.into(), variable.to_string()));
        }
    }

    fn alias(&mut self, template: String) -> String {
        self.aliases.push(template);
        format!("${{alias{}}}", self.aliases.len() - 1)
    }

    /// Replaces each alias in `data` by what it stands for.
    pub fn spell_out(&self, data: &mut Data) {
        if let Data::Text(text) = data {
            *text = self.without_aliases(text).into();
        }
        data.for_each_child_mut(|child| self.spell_out(child));
    }

    fn without_aliases(&self, text: &str) -> String {
        let mut pieces = text.split("${alias");
        let mut out = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (number, rest) = piece.split_once('}').unwrap_or_default();
            out.extend(number.parse().ok().and_then(|number: usize| self.aliases.get(number)).map(String::as_str));
            out += rest;
        }
        out
    }

    /// Whether the guard would take `path`, as it is, for the location of a database.
    fn can_be_root(&self, path: &str) -> bool {
        self.is_in_database_folder(path) || self.warehouse_folder(path).is_some_and(|folder| folder.starts_with("${db"))
    }

    fn is_in_database_folder(&self, path: &str) -> bool {
        let template = self.text(path, true);
        let first = template.split('/').next().unwrap_or_default();
        ["${alias*}", "${db*.location}"].iter().any(|form| glob(form, first))
            || self.warehouse_folder(path).is_some_and(|folder| folder.starts_with("${db") && folder.ends_with(".db"))
    }

    /// The folder of the warehouse that `path` lies in, with variables in place.
    fn warehouse_folder(&self, path: &str) -> Option<String> {
        let template = self.text(path, true);
        let mut folders = template.split('/');
        if !glob("${warehouse*}", folders.next()?) {
            return None;
        }
        folders.next().map(Into::into)
    }

    /// The recorded value of each variable.
    pub fn values(&self) -> impl Iterator<Item = (String, Data)> {
        let mut all = [self.databases.as_slice(), &self.paths].concat();
        all.extend(self.vague_paths.clone());
        all.push((self.catalog.clone(), Variable::Catalog.to_string()));
        all.extend(self.user.clone().map(|user| (user, Variable::User.to_string())));
        all.into_iter().map(|(value, variable)| (variable.trim_matches(['$', '{', '}']).into(), value.into()))
    }

    /// The recorded value of each `${path1}` and the like, which [`values`](Self::values) has under its alias.
    pub fn values_of_aliased(&self) -> impl Iterator<Item = (String, Data)> {
        self.values().filter_map(|(name, value)| {
            let template = self.aliases.get(name.strip_prefix("alias")?.parse::<usize>().ok()?)?;
            Some((template.strip_prefix("${")?.strip_suffix('}')?.into(), value))
        })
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
        if let Some(alias) = self.vague_paths.get(text)
            && !call.rule().paths_at(path, text).is_empty()
        {
            return alias.clone();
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
        let mut out = String::new();
        let mut literal = 0;
        let mut at = 0;
        while let Some(next) = text[at..].chars().next() {
            let before = text[..at].chars().next_back();
            let rest = &text[at..];
            let path = |(root, _): &&(String, String)| {
                rest.strip_prefix(root.as_str())
                    .is_some_and(|after| !after.starts_with(|c| in_word(c) || c == '-' || c == '.'))
            };
            let database = |(name, _): &&(String, String)| {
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
                    .then_some((self.catalog.len(), Variable::Catalog.to_string()))
            };
            let found = || self.paths.iter().find(path).or_else(|| self.databases.iter().find(database));
            match (!before.is_some_and(in_word))
                .then(|| catalog().or_else(|| found().map(|(value, variable)| (value.len(), variable.clone()))))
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

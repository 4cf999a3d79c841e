//! Decides whether a frame may be sent. It reads the frame's own bytes, so that a field given by
//! its id is checked like one given by name.

mod fields;
mod refusal;

use std::borrow::Cow;
use std::collections::BTreeSet;

pub use refusal::Refusal;

use crate::check::golden::Site;
use crate::check::scenario::{Class, Family, MethodRule, Reach, climbs};
use crate::hive::catalog_and_database;
use crate::hive::location::split_uri;
use crate::protocol::idl::{Data, Idl, Method, Path, RESTORED, Record, Selector, Type};
use crate::protocol::wire::Frame;

#[derive(Debug)]
pub(super) struct Guard {
    /// The highest class that may be sent.
    allowed: Class,
    pub site: Site,
    /// Folders beside the warehouse in which the run's own databases may lie.
    pub other_roots: Vec<String>,
    issued: BTreeSet<(String, i64)>,
    /// The locations of the databases that have been named so far.
    areas: BTreeSet<String>,
    /// The catalogs that databases were written in, and those of the run's own.
    pub catalogs: BTreeSet<String>,
    /// A recording may point anywhere with a path that Hive only reads.
    pub plays_recording: bool,
    /// Whether `set_ugi` passes where only reads do. It changes nothing but its own connection.
    pub allows_greeting: bool,
}

/// What follows `root` in `location`, if it lies there: nothing, or the rest from its `/`.
fn below<'a>(location: &'a str, root: &str) -> Option<&'a str> {
    let (scheme, host, path) = split_uri(location);
    let (root_scheme, root_host, root_path) = split_uri(root);
    let names_no_store = scheme.is_empty() && host.is_empty();
    let same_store = names_no_store || (scheme.eq_ignore_ascii_case(root_scheme) && host == root_host);
    let rest = path.strip_prefix(root_path.trim_end_matches('/'))?;
    let is_inside = same_store && !climbs(rest) && (rest.is_empty() || rest.starts_with('/'));
    is_inside.then_some(rest)
}

fn texts<'a>(args: &'a Record, selectors: &[Selector]) -> Vec<Cow<'a, str>> {
    args.select(selectors).into_iter().map(|value| String::from_utf8_lossy(value.as_bytes().unwrap_or(b"?"))).collect()
}

/// The names in `args` that must be the run's own.
fn names<'a>(rule: &MethodRule, args: &'a Record) -> Vec<Cow<'a, str>> {
    let mut names = texts(args, &rule.names);
    names.extend(texts(args, &rule.qualified).into_iter().filter(|name| name.contains('.')));
    names
}

impl Guard {
    pub fn new(site: Site, allowed: Class) -> Self {
        Self {
            allowed,
            site,
            other_roots: Vec::new(),
            issued: BTreeSet::new(),
            areas: BTreeSet::new(),
            catalogs: BTreeSet::new(),
            plays_recording: false,
            allows_greeting: false,
        }
    }

    pub fn issue(&mut self, space: &str, id: i64) {
        self.issued.insert((space.into(), id));
    }

    pub fn owns(&self, name: &str) -> bool {
        let name = catalog_and_database(name).1;
        !self.site.prefix.is_empty() && name.to_ascii_lowercase().starts_with(&self.site.prefix) && !climbs(name)
    }

    /// The folder of the warehouse in which `path` lies, if that is the run's own.
    pub fn own_folder<'a>(&self, path: &'a str) -> Option<&'a str> {
        below(path, &self.site.warehouse)?.split('/').find(|name| !name.is_empty()).filter(|name| self.owns(name))
    }

    /// The names of the run's folders in the warehouse that the calls so far may have made.
    pub fn folder_names(&self) -> BTreeSet<&str> {
        let elsewhere = self.areas.iter().flat_map(|area| self.other_roots.iter().filter_map(|root| below(area, root)));
        let elsewhere = elsewhere.filter_map(|rest| rest.split('/').nth(1)).filter(|name| self.owns(name));
        self.areas.iter().filter_map(|area| self.own_folder(area)).chain(elsewhere).collect()
    }

    pub fn all_roots(&self) -> impl Iterator<Item = &String> {
        self.site.all_roots().chain(&self.other_roots)
    }

    /// `idl` and `method` are the sender's.
    pub fn check(&mut self, idl: &Idl, method: &Method, frame: &Frame) -> Result<(), Refusal> {
        if self.allows_greeting && frame.header().name == "set_ugi" {
            return Ok(());
        }
        let rule = MethodRule::of(&frame.header().name);
        if self.allowed < Class::ServerWide && !rule.objects.is_empty() {
            let server = Idl::restored();
            let args = server.method(method.name).and_then(|method| server.read_args(method, frame).ok());
            if args.is_some_and(|args| rule.has_java_object(&args)) {
                return Err(Refusal::JavaObject);
            }
        }
        if rule.class > self.allowed {
            return Err(if self.allowed == Class::Read { Refusal::NotARead } else { Refusal::ServerWide });
        }
        if rule.class == Class::Scratch {
            self.check_write(rule, idl, method, frame)?;
        }
        Ok(())
    }

    fn check_write(&mut self, rule: &MethodRule, idl: &Idl, method: &Method, frame: &Frame) -> Result<(), Refusal> {
        let message = frame.decode().map_err(|error| Refusal::Unreadable(error.to_string()))?;
        let args = idl.name_args(method, &message);
        // Servers of other generations may read the same bytes as other fields.
        let has_raw = Data::from(&args).any(&mut |value| matches!(value, Data::Raw(_)));
        let generations: &[&str] = if has_raw { &[RESTORED, "3.1", "2.3"] } else { &[RESTORED] };
        for server in generations.iter().copied().filter_map(Idl::release) {
            let Some(handler) = server.method(method.name) else { continue };
            if has_raw
                && let Some(field) = fields::ambiguous(server, &handler.args, &server.name_args(handler, &message))
            {
                return Err(Refusal::Ambiguous(field));
            }
            if let Ok(read) = server.read_args(handler, frame) {
                self.check_args(rule, server, handler, &read)?;
            }
        }
        self.check_args(rule, idl, method, &args)?;
        check_it_has_a_subject(rule, method, &args)
    }

    fn check_args(&mut self, rule: &MethodRule, idl: &Idl, method: &Method, args: &Record) -> Result<(), Refusal> {
        let names = names(rule, args);
        if let Some(foreign) = names.iter().find(|name| !self.owns(name)) {
            return Err(Refusal::ForeignName(foreign.to_string()));
        }
        if let Some(text) = texts(args, &rule.pasted).iter().find(|text| text.contains('\'') || text.ends_with('\\')) {
            return Err(Refusal::BreaksSql(text.to_string()));
        }
        let mut ids = Ok(());
        fields::each_number(idl, &method.args, args, |at, number| {
            if ids.is_ok() {
                ids = self.check_id(rule, at, number);
            }
        });
        ids?;
        self.remember(rule, args, &names);
        self.check_paths(rule, args)
    }

    /// A negative id passes, since Hive issues none and so finds nothing under it.
    fn check_id(&self, rule: &MethodRule, at: &Path<'_>, id: i64) -> Result<(), Refusal> {
        let Some((space, _)) = rule.ids.iter().find(|(_, selectors)| Selector::any_matches(selectors, at)) else {
            return Ok(());
        };
        let space = space.clone();
        if id == 0 && !Selector::any_matches(&rule.zero_is_none, at) {
            return Err(Refusal::ZeroId { space, field: at.to_string() });
        }
        if id > 0 && !self.issued.contains(&(space.clone(), id)) {
            return Err(Refusal::ForeignId { space, id });
        }
        Ok(())
    }

    fn check_paths(&mut self, rule: &MethodRule, args: &Record) -> Result<(), Refusal> {
        let paths = rule.paths_in(args);
        for root in paths.iter().filter(|path| path.reach == Reach::Root) {
            let area_in = |parent: &String| {
                let folder = below(&root.text, parent)?.trim_matches('/');
                (!parent.is_empty() && !folder.starts_with('@') && self.owns(folder))
                    .then(|| format!("{parent}/{folder}"))
            };
            let area = [&self.site.warehouse].into_iter().chain(&self.other_roots).find_map(area_in);
            self.areas.insert(area.ok_or_else(|| Refusal::ForeignRoot(root.text.clone()))?);
        }
        for path in paths {
            let is_exempt = path.reach == Reach::Root || (path.reach == Reach::Read && self.plays_recording);
            if !is_exempt && !self.areas.iter().any(|area| below(&path.text, area).is_some()) {
                return Err(Refusal::ForeignPath { path: path.text, field: path.field });
            }
        }
        Ok(())
    }

    /// Notes where the run's objects now are, for later checks and for removing them.
    fn remember(&mut self, rule: &MethodRule, args: &Record, names: &[Cow<'_, str>]) {
        for (catalog, name) in names.iter().map(|name| catalog_and_database(name)) {
            let catalog = if rule.family == Family::Catalogs { Some(name) } else { catalog };
            self.catalogs.extend(catalog.map(str::to_lowercase));
            // A client sends back the location that it has read, under whichever root.
            self.areas.extend(
                self.site.all_roots().chain(&self.other_roots).map(|root| format!("{root}/{}.db", name.to_lowercase())),
            );
        }
        if rule.family == Family::Databases {
            let databases = args.iter().filter_map(|(_, value)| value.as_record());
            self.catalogs.extend(databases.filter_map(|database| database.text("catalogName")).map(str::to_lowercase));
        }
    }
}

/// A write must say what it writes to, or a server may choose for it.
fn check_it_has_a_subject(rule: &MethodRule, method: &Method, args: &Record) -> Result<(), Refusal> {
    // In other families an id only rides along.
    let is_by_id = matches!(rule.family, Family::Transactions | Family::Locks)
        && rule.ids.values().any(|selectors| !args.select(selectors).is_empty());
    let has_text = Data::from(args).any(&mut |value| value.as_bytes().is_some());
    if has_text && !is_by_id && !rule.unnamed && names(rule, args).is_empty() {
        return Err(Refusal::NoName);
    }
    for field in &method.args.fields {
        let is_name =
            field.ty == Type::String && Selector::any_matches(&rule.names, &Path::Field(&Path::Root, field.name));
        if is_name && !args.has(field.name) {
            return Err(Refusal::UnsetName(field.name));
        }
    }
    Ok(())
}

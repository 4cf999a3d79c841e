//! Decides whether a frame may be sent. It reads the frame's own bytes, so that nothing which a
//! scenario can write, such as a field given by its id, gets round it.

use std::collections::BTreeSet;

use crate::golden::Site;
use crate::idl::{Data, Idl, Method, Path, Record, Selector, Type, split_catalog};
use crate::scenario::{Class, Family, MethodRule};
use crate::wire::Frame;

#[derive(Debug)]
pub(super) struct Guard {
    /// The highest class that may be sent.
    allowed: Class,
    pub site: Site,
    issued: BTreeSet<(String, i64)>,
    /// The locations of the databases that have been named so far.
    areas: BTreeSet<String>,
    /// The catalogs that databases were written in, and those of the run's own.
    pub catalogs: BTreeSet<String>,
}

fn climbs(text: &str) -> bool {
    text.split(['/', '\\']).any(|segment| segment.to_lowercase().replace("%2e", ".").trim() == "..")
}

/// What follows `root` in `location`, if it lies there: nothing, or the rest from its `/`.
fn below<'a>(location: &'a str, root: &str) -> Option<&'a str> {
    let ((scheme, host, path), (root_scheme, root_host, root_path)) =
        (Site::split_uri(location), Site::split_uri(root));
    let same_store =
        (scheme.is_empty() && host.is_empty()) || (scheme.eq_ignore_ascii_case(root_scheme) && host == root_host);
    // Hadoop takes a comma for a list of paths.
    let is_plain = !climbs(path) && !path.split(',').skip(1).any(|next| next.starts_with('/') || next.contains(":/"));
    path.strip_prefix(root_path.trim_end_matches('/'))
        .filter(|rest| same_store && is_plain && (rest.is_empty() || rest.starts_with('/')))
}

impl Guard {
    pub fn new(site: Site, allowed: Class) -> Self {
        Self { allowed, site, issued: BTreeSet::new(), areas: BTreeSet::new(), catalogs: BTreeSet::new() }
    }

    pub fn issue(&mut self, space: &str, id: i64) {
        self.issued.insert((space.into(), id));
    }

    pub fn owns(&self, name: &str) -> bool {
        let name = split_catalog(name).1;
        !self.site.prefix.is_empty() && name.to_ascii_lowercase().starts_with(&self.site.prefix) && !climbs(name)
    }

    /// `idl` and `method` are the sender's. The error says why the frame may not be sent.
    pub fn check(&mut self, idl: &Idl, method: &Method, frame: &Frame) -> Result<(), String> {
        let rule = MethodRule::of(&frame.header().name);
        if self.allowed < Class::ServerWide && !rule.objects.is_empty() {
            let server = Idl::restored();
            let args = server.method(method.name).and_then(|method| server.read_args(method, frame).ok());
            if args.is_some_and(|args| rule.has_java_object(&args)) {
                return Err("it carries a Java object, which can crash a server, and so needs --disposable".into());
            }
        }
        match rule.class {
            class if class > self.allowed && self.allowed == Class::Read => {
                Err("it is not a read, and the run is --read-only".into())
            }
            class if class > self.allowed => Err("it is server-wide, which needs --disposable".into()),
            Class::Read | Class::ServerWide => Ok(()),
            Class::Scratch => {
                let args = idl.name_args(method, &frame.decode().map_err(|error| error.to_string())?);
                let mut hidden = None;
                Data::from(&args).walk(&Path::Root, &mut |path, value| {
                    hidden = hidden.take().or_else(|| matches!(value, Data::Raw(_)).then(|| path.to_string()));
                });
                // Servers of other generations may read the same bytes as other fields.
                let shipped =
                    [crate::idl::RESTORED, "3.1", "2.3"].into_iter().take(if hidden.is_some() { 3 } else { 1 });
                for other in shipped.filter_map(Idl::release) {
                    if let Some(Ok(args)) = other.method(method.name).map(|method| other.read_args(method, frame)) {
                        self.check_args(rule, &args, false)?;
                    }
                }
                self.check_args(rule, &args, true)?;
                let mut naming = method
                    .args
                    .fields
                    .iter()
                    .filter(|field| Selector::any_matches(&rule.names, &Path::Field(&Path::Root, field.name)));
                match naming.find(|field| field.ty == Type::String && !args.has(field.name)) {
                    Some(unset) => {
                        Err(format!("{} is unset, so Hive could take it for the default database", unset.name))
                    }
                    None => Ok(()),
                }
            }
        }
    }

    fn check_args(&mut self, rule: &MethodRule, args: &Record, must_name: bool) -> Result<(), String> {
        let texts = |selectors| {
            args.select(selectors).into_iter().map(|value| String::from_utf8_lossy(value.as_bytes().unwrap_or(b"?")))
        };
        let names: Vec<_> =
            texts(&rule.names).chain(texts(&rule.qualified).filter(|name| name.contains('.'))).collect();
        if let Some(foreign) = names.iter().find(|name| !self.owns(name)) {
            return Err(format!(
                "\"{foreign}\" is not one of the run's own objects; write to ${{db}}, or to names that start with it"
            ));
        }
        let mut has_id = false;
        for (space, selectors) in &rule.ids {
            for id in args.select(selectors).into_iter().filter_map(Data::as_int) {
                if id > 0 && !self.issued.contains(&(space.clone(), id)) {
                    return Err(format!(
                        "{space} {id} was not issued to this run; keep the id from the reply, or use a negative one"
                    ));
                }
                // Elsewhere an id only rides along, and does not say what is written.
                has_id |= matches!(rule.family, Family::Transactions | Family::Locks);
            }
        }
        let (mut has_text, mut climbing) = (false, None);
        for (field, value) in args.iter() {
            value.walk(&Path::Field(&Path::Root, field), &mut |path, value| {
                has_text |= value.as_bytes().is_some();
                // Hive builds paths from names, and appends a partition's relative path as it is.
                let builds_path = matches!(path, Path::Field(_, name) if *name == "relativePath" || name.to_lowercase().ends_with("name"));
                climbing = climbing.or(value.as_text().filter(|text| builds_path && climbs(text)));
            });
        }
        if let Some(text) = climbing {
            return Err(format!("\"{text}\" would lead out of the run's databases"));
        }
        if must_name && names.is_empty() && !has_id && has_text && !rule.unnamed {
            return Err("it names none of the run's own objects, so Hive could take it for the default database".into());
        }
        self.remember(rule, args, &names);
        for root in texts(&rule.roots).filter(|root| !root.is_empty()) {
            let folder = below(&root, &self.site.warehouse).and_then(|rest| rest.strip_prefix('/'));
            if self.site.warehouse.is_empty()
                || !folder.is_some_and(|folder| !folder.starts_with('@') && self.owns(folder))
            {
                return Err(format!(
                    "\"{root}\" is outside the scratch area; use a location such as ${{warehouse}}/${{db}}.db"
                ));
            }
            self.areas.insert(format!("{}/{}", self.site.warehouse, folder.unwrap_or_default().trim_end_matches('/')));
        }
        match texts(&rule.paths)
            .find(|path| !path.is_empty() && !self.areas.iter().any(|area| below(path, area).is_some()))
        {
            Some(path) => {
                Err(format!("\"{path}\" is outside the scratch area; use a location beneath ${{db.location}}"))
            }
            None => Ok(()),
        }
    }

    /// Notes where the run's objects now are, for later checks and for removing them.
    fn remember(&mut self, rule: &MethodRule, args: &Record, names: &[std::borrow::Cow<'_, str>]) {
        for (catalog, name) in names.iter().map(|name| split_catalog(name)) {
            self.catalogs
                .extend(if rule.family == Family::Catalogs { Some(name) } else { catalog }.map(str::to_lowercase));
            if !self.site.warehouse.is_empty() {
                self.areas.insert(self.site.location_of(name));
            }
        }
        let databases =
            args.iter().filter_map(|(_, value)| value.as_record()).filter(|_| rule.family == Family::Databases);
        self.catalogs.extend(databases.filter_map(|database| database.text("catalogName")).map(str::to_lowercase));
    }
}

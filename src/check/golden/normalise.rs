//! Takes out of a reply whatever depends on the run, the site or other users.

use std::borrow::Cow;
use std::sync::Arc;

use compact_str::CompactString;
use rustc_hash::{FxHashMap, FxHashSet};

use super::generalise::Generaliser;
use super::ids::{self, Labels};
use super::place::Place;
use super::roots::{RootMatcher, as_one_root, respell_texts};
use super::secrets::{hide_in_text, hide_under};
use super::volatile::{Matcher, hide};
use super::{FolderChanges, Golden, Roots, Site, Volatile};
use crate::check::scenario::{Scenario, Variable};
use crate::protocol::idl::{Data, Path, Reply};
use crate::text::server_text::{HIDDEN, may_hold_secret, redact, redact_as_format_1};

/// Java appends whole stack traces to some messages.
const LONGEST_MESSAGE: usize = 400;

/// Serves one scenario on one server, since labels hold from step to step.
pub struct Normaliser {
    rules: Arc<Volatile>,
    site: Site,
    generaliser: Generaliser,
    labels: Labels,
    /// The provisional labels of the ids that were issued to this scenario.
    issued: FxHashSet<String>,
    /// Whether the reply in hand has provisional labels.
    has_ids: bool,
    roots: RootMatcher,
    /// The texts of the reply in hand that may hold a credential, before it was hidden.
    suspects: Vec<CompactString>,
}

/// The rules, and the method whose reply is in hand.
#[derive(Clone, Copy)]
struct Rules<'r> {
    all: &'r Volatile,
    method: &'r str,
}

impl Normaliser {
    pub fn new(rules: Arc<Volatile>, site: Site) -> Self {
        Self {
            rules,
            generaliser: Generaliser::new(&site),
            roots: RootMatcher::new(site.roots(), site.roots()),
            site,
            labels: Labels::default(),
            issued: FxHashSet::default(),
            has_ids: false,
            suspects: Vec::new(),
        }
    }

    /// Prepares for replies that will be compared with `golden`.
    pub fn expect(&mut self, scenario: &Scenario, golden: &Golden) {
        self.roots = RootMatcher::new(Roots::of(scenario, golden.roots), self.site.roots());
    }

    /// Marks an id as the scenario's own, so that shared lists keep what bears it.
    pub fn issue(&mut self, space: &str, id: i64) {
        self.issued.insert(ids::provisional(space, id));
    }

    /// `expected` is the golden's reply, if there is one yet; it only lends its labels and its spellings.
    pub fn normalise(&mut self, method: &str, mut reply: Reply, expected: Option<&Reply>) -> Reply {
        match &mut reply {
            Reply::Success(Some(data)) => {
                let expected_value = expected.and_then(Reply::value);
                self.whole(method, &Path::Root, data);
                self.match_format_1_secrets(data, expected_value);
                self.roots.respell(data, expected_value);
                if std::mem::take(&mut self.has_ids) {
                    let none = Data::Bool(false);
                    self.labels.settle(data, expected.map(|expected| expected.value().unwrap_or(&none)));
                }
            }
            Reply::Exception(_, fields) => {
                *fields = fields
                    .text("message")
                    .map(|text| ("message", self.message(method, text).into()))
                    .into_iter()
                    .collect();
            }
            Reply::Failure(failure) => failure.message = self.message(method, failure.message.unredacted()).into(),
            Reply::Unreadable(unreadable) => unreadable.problem = redact(unreadable.problem.unredacted()).into(),
            _ => {}
        }
        reply
    }

    pub fn folders(&self, FolderChanges { deleted, moved, marked }: FolderChanges) -> FolderChanges {
        let general = |folder: String| redact(&self.generaliser.apply(&folder)).into_owned();
        FolderChanges {
            deleted: deleted.into_iter().map(general).collect(),
            moved: moved.into_iter().map(|(from, to)| (general(from), general(to))).collect(),
            marked: marked.into_iter().map(general).collect(),
        }
    }

    fn message(&mut self, method: &str, text: &str) -> String {
        let line = text.trim().lines().next().unwrap_or_default();
        let mut data = line.into();
        self.whole(method, &Path::Field(&Path::Root, "error"), &mut data);
        let line: String = as_one_root(data.as_text().unwrap_or_default()).chars().take(LONGEST_MESSAGE).collect();
        // Loading a golden redacts the line as it was cut, and the two must agree.
        redact(&line).into_owned()
    }

    /// Format 1 hid credentials by a cruder rule. A text is still equal to what that rule made of it.
    fn match_format_1_secrets(&mut self, data: &mut Data, expected: Option<&Data>) {
        let suspects = std::mem::take(&mut self.suspects);
        let Some(expected) = expected else { return };
        if suspects.is_empty() {
            return;
        }
        let mut stored = FxHashSet::default();
        expected.walk(&Path::Root, &mut |_, value| {
            stored.extend(value.as_text().filter(|text| text.contains(HIDDEN)));
        });
        if stored.is_empty() {
            return;
        }
        let mut spellings = FxHashMap::default();
        for text in &suspects {
            let now = redact(text);
            let then = redact_as_format_1(text);
            if !stored.contains(now.as_ref()) && stored.contains(then.as_str()) {
                spellings.insert(now.into_owned(), then);
            }
        }
        respell_texts(data, &mut |text| spellings.get(text).cloned());
    }

    fn whole(&mut self, method: &str, path: &Path<'_>, data: &mut Data) {
        self.value(Rules { all: &self.rules.clone(), method }, path, &mut Place::default(), data);
    }

    fn value<'r>(&mut self, rules: Rules<'r>, path: &Path<'_>, place: &mut Place<'r>, data: &mut Data) {
        let shared_at = data.shared_at();
        if shared_at.is_some()
            && let Some((before, after)) = place.latest.as_ref()
            && before.shared_at() == shared_at
        {
            return data.clone_from(after);
        }
        let before = shared_at.map(|_| data.clone());
        self.inside(rules, path, place, data);
        // A rule that selects a list also selects its elements, which have had their turn.
        let is_element = matches!(path, Path::Item(_));
        if !(is_element && matches!(data, Data::Struct(_) | Data::List(_) | Data::Set(_) | Data::Map(_))) {
            for rule in place.rules.get_or_insert_with(|| rules.all.rules_at(rules.method, path).collect()) {
                rule.matcher_for(data).into_iter().for_each(|matcher| self.apply(matcher, data));
            }
        }
        data.sort_members();
        if let Some(before) = before {
            place.latest = Some((before, data.clone()));
        }
    }

    fn inside<'r>(&mut self, rules: Rules<'r>, path: &Path<'_>, place: &mut Place<'r>, data: &mut Data) {
        match data {
            Data::Struct(record) => {
                for (name, value) in record.iter_mut() {
                    self.value(rules, &Path::Field(path, name), place.inner(Some(name)), value);
                }
            }
            Data::List(items) | Data::Set(items) => {
                for item in Arc::make_mut(items) {
                    self.value(rules, &Path::Item(path), place.inner(None), item);
                }
            }
            Data::Map(entries) => {
                for (key, value) in Arc::make_mut(entries) {
                    // A number that is a key may be an id; it is selected as an element of the map.
                    match key {
                        Data::Int(_) => self.value(rules, &Path::Item(path), place.inner(None), key),
                        _ => self.generalise(key),
                    }
                    self.value(rules, &path.entry(key), place.inner(key.as_text()), value);
                    hide_under(key, value);
                }
            }
            _ => self.generalise(data),
        }
    }

    fn generalise(&mut self, data: &mut Data) {
        match data {
            Data::Text(text) => {
                if let Cow::Owned(general) = self.generaliser.apply(text) {
                    *text = general.into();
                }
                if may_hold_secret(text) {
                    self.suspects.push(text.clone());
                    hide_in_text(data);
                }
            }
            Data::Bytes(_) => {
                hide_in_text(data);
            }
            _ => data.for_each_child_mut(|child| self.generalise(child)),
        }
    }

    fn apply(&mut self, matcher: &Matcher, data: &mut Data) {
        let number = || data.as_int().or_else(|| data.as_text()?.parse().ok());
        let replacement = match matcher {
            Matcher::Time => number().and_then(time).map(Into::into),
            // Zero and below stand for "none".
            Matcher::Id(space) => {
                let id = number().filter(|id| *id > 0);
                self.has_ids |= id.is_some();
                id.map(|id| ids::provisional(space, id))
            }
            Matcher::Opaque => (data.as_text() != Some("")).then(|| "<any>".into()),
            Matcher::Present => Some("<any>".into()),
            Matcher::Pattern(pattern) => data.as_text().map(|text| pattern.replace_all(text, "<*>").into_owned()),
            Matcher::User => {
                let is_user = |name: &&str| *name == self.site.user || Some(*name) == self.site.login.as_deref();
                data.as_text().filter(is_user).map(|_| Variable::User.to_string())
            }
            Matcher::Catalog => (data.as_text() == Some(&self.site.catalog)).then(|| Variable::Catalog.to_string()),
            Matcher::Secret(pattern) => (hide(pattern.as_ref(), data), None).1,
            Matcher::Shared(keep) => return self.keep_own(keep, data, true),
            Matcher::Log => return self.keep_own(&[], data, false),
            Matcher::Unordered => return sort_structs(data),
        };
        if let Some(replacement) = replacement {
            *data = replacement.into();
        }
    }

    fn keep_own(&self, keep: &[String], data: &mut Data, sort: bool) {
        let is_own = |data: &Data| {
            data.as_text().is_some_and(|text| keep.iter().any(|kept| kept == text))
                || data.any(&mut |value| {
                    value.as_text().is_some_and(|text| {
                        text.contains("${db") || text.contains("${DB") || self.issued.contains(text)
                    })
                })
        };
        match data {
            Data::List(items) | Data::Set(items) => {
                *items = items.iter().filter(|item| is_own(item)).cloned().collect();
                if sort {
                    Arc::make_mut(items).sort_unstable();
                }
            }
            Data::Map(entries) => {
                *entries = entries.iter().filter(|(key, value)| is_own(key) || is_own(value)).cloned().collect()
            }
            _ => {}
        }
    }
}

/// Anything before 1973 is not a clock's reading, and stays to be compared.
fn time(number: i64) -> Option<&'static str> {
    match number {
        100_000_000..100_000_000_000 => Some("<time>"),
        100_000_000_000..100_000_000_000_000 => Some("<time ms>"),
        _ => None,
    }
}

/// Lists of names keep the server's order, so that a change of it can be noted.
fn sort_structs(data: &mut Data) {
    if let Data::List(items) = data
        && matches!(items.first(), Some(Data::Struct(_)))
    {
        Arc::make_mut(items).sort_unstable();
    }
}

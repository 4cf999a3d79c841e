//! The classes that a `hive-site.xml` names, and that the new release lacks.

use super::{Change, Matter, SiteForecast};
use crate::check::verdict::SiteEdit;
use crate::hive::settings::{Setting, lacks_class, moved_class};
use crate::protocol::idl::glob;
use crate::protocol::net::SiteValue;

const TASKS: &str = "metastore.task.threads.*";

/// The server only compares these with names that it knows.
const NEVER_LOADED: [&str; 4] = ["*.serdes.*", "*.metrics.*", "*.txn.manager", "hive.security.authorization.manager"];

/// The server loads the classes of the first setting only while one that fits the second has such a value.
const LOADED_IF: [(&str, &[&str], &str); 7] = [
    ("*.filter.hook", &["metastore.server.filter.enabled"], "true"),
    ("*.cached.rawstore.impl", &["metastore.rawstore.impl"], "*cachedstore"),
    ("*.token.store.class", &["metastore.sasl.enabled"], "true"),
    ("*.custom.authentication.class", &["metastore.authentication"], "custom"),
    ("*.event.message.factory", &["metastore.transactional.event.listeners", "metastore.event.listeners"], "*notif*"),
    ("*.security.metastore.*.manager", &["metastore.pre.event.listeners"], "*authoriz*"),
    ("*.security.authenticator.manager", &["metastore.pre.event.listeners"], "*authoriz*"),
];

/// Hive translates these names of Hive 2 itself.
const TRANSLATED: [&str; 3] = ["thrift.DBTokenStore", "thrift.MemoryTokenStore", "thrift.ZooKeeperTokenStore"];

/// A class, and the one that took its place under another name.
const RENAMED: (&str, &str) = ("messaging.json.JSONMessageFactory", "messaging.json.JSONMessageEncoder");

impl SiteForecast<'_> {
    pub(super) fn missing_classes(&self, name: &str, value: &SiteValue) -> Option<Change> {
        let is_translated = |class: &str| TRANSLATED.iter().any(|old| class.ends_with(old));
        let is_missing = |item: &&str| is_class(item) && lacks_class(self.release, item) && !is_translated(item);
        let items: Vec<_> = value.text.as_ref()?.split(',').map(str::trim).filter(|item| !item.is_empty()).collect();
        let missing: Vec<_> = items.iter().copied().filter(is_missing).collect();
        if missing.is_empty() {
            return None;
        }
        let detail = format!("Hive {} lacks {}", self.release, missing.join(", "));
        let Some((first, _)) = Setting::named(self.release, name).filter(|(first, _)| self.is_loaded(first)) else {
            return Some(Change::note(Matter::Remark, format!("{detail}, which its metastore does not load")));
        };
        // A task that is gone has no work left. To drop any other class could turn off a check, such as an authorizer.
        let are_tasks = glob(TASKS, first);
        let can_be_mended = are_tasks || missing.iter().all(|class| self.successor(class).is_some());
        let mut mended = Vec::new();
        for item in &items {
            let class = if is_missing(item) { self.successor(item) } else { Some((*item).to_owned()) };
            mended.extend(class.filter(|class| !mended.contains(class)));
        }
        let edit = if !can_be_mended || value.has_references || !items.iter().all(|item| is_class(item)) {
            let what = |class: &&str| match self.successor(class) {
                Some(successor) => format!("replace {class} with {successor}"),
                None if are_tasks => format!("remove {class}"),
                None => format!("replace {class} with a class of the new release, or add a jar that has it"),
            };
            SiteEdit::ByHand(Vec::from_iter(missing.iter().map(what)).join("; "))
        } else if mended.is_empty() {
            SiteEdit::ByHand("remove the setting".into())
        } else {
            SiteEdit::Set(mended.join(","))
        };
        let matter = if are_tasks { Matter::HousekeepingStops } else { Matter::ClassMissing };
        Some(Change { matter, detail, edit: Some(edit) })
    }

    fn is_loaded(&self, setting: &str) -> bool {
        let has = |name: &str, pattern| {
            let value = self.value_of(name).or_else(|| self.value_of(&format!("hive.{name}")));
            value.is_some_and(|value| glob(pattern, &value.to_lowercase()))
        };
        let mut conditions = LOADED_IF.iter().filter(|(pattern, ..)| glob(pattern, setting));
        !NEVER_LOADED.iter().any(|pattern| glob(pattern, setting))
            && conditions.all(|(_, names, pattern)| names.iter().any(|name| has(name, pattern)))
    }

    fn successor(&self, class: &str) -> Option<String> {
        let renamed = class.strip_suffix(RENAMED.0).map(|package| format!("{package}{}", RENAMED.1));
        renamed.filter(|class| !lacks_class(self.release, class)).or_else(|| moved_class(self.release, class))
    }
}

fn is_class(text: &str) -> bool {
    text.contains('.') && text.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '.' | '_' | '$'))
}

//! The rules of `rules/volatile.yaml`, which explains their fields, and a user's own.

use std::sync::{Arc, LazyLock};

use regex_lite::Regex;

use super::secrets::{hide_all, may_have_secrets};
use crate::protocol::idl::{Data, Path, Selector, SelectorIndex, glob_or_unrestricted};
use crate::text::files::InputError;
use crate::text::server_text::HIDDEN;
use crate::text::yaml::{Document, Node, read_each};

#[derive(Clone, Debug)]
pub struct VolatileRule {
    at: Vec<Selector>,
    methods: Vec<String>,
    when: Vec<String>,
    matcher: Matcher,
}

const MATCHERS: &str = "time id opaque present pattern secret user catalog shared log unordered";

impl VolatileRule {
    pub fn read(entry: Node<'_>) -> Result<Self, InputError> {
        let [at, methods, when, is, space, pattern, keep, why] =
            entry.given_fields(["at", "methods", "when", "is", "space", "pattern", "keep", "why"])?;
        let missing = |key: &str, what: &str| entry.error(format!("this rule needs {what} in \"{key}\""));
        if why.map_or(Ok(""), Node::text)?.trim().is_empty() {
            return Err(entry.error("say in \"why\" what makes this value vary"));
        }
        let regex =
            |node: Node<'_>| Regex::new(node.text()?).map_err(|cause| node.error(format!("bad pattern: {cause}")));
        let pattern = pattern.map(regex).transpose()?;
        let matcher = match is.ok_or_else(|| missing("is", "the kind of value"))?.text()? {
            "time" => Matcher::Time,
            "id" => Matcher::Id(space.ok_or_else(|| missing("space", "the counter's name"))?.string()?),
            "opaque" => Matcher::Opaque,
            "present" => Matcher::Present,
            "pattern" => Matcher::Pattern(pattern.ok_or_else(|| missing("pattern", "a regular expression"))?),
            "secret" => Matcher::Secret(pattern),
            "user" => Matcher::User,
            "catalog" => Matcher::Catalog,
            "shared" => Matcher::Shared(read_each(keep, Node::string)?),
            "log" => Matcher::Log,
            "unordered" => Matcher::Unordered,
            other => return Err(entry.unknown("kind of value", other, MATCHERS.split(' '))),
        };
        let selector = |node: Node<'_>| Selector::try_from(node.string()?).map_err(|problem| node.error(problem));
        let at = read_each(Some(at.ok_or_else(|| missing("at", "a list of selectors"))?), selector)?;
        Ok(Self { at, methods: read_each(methods, Node::string)?, when: read_each(when, Node::string)?, matcher })
    }

    pub(super) fn matcher_for(&self, value: &Data) -> Option<&Matcher> {
        glob_or_unrestricted(&self.when, value.as_text().unwrap_or_default()).then_some(&self.matcher)
    }

    fn is_secret(&self) -> bool {
        matches!(self.matcher, Matcher::Secret(_))
    }
}

#[derive(Clone, Debug)]
pub(super) enum Matcher {
    Time,
    Id(String),
    Opaque,
    Present,
    Pattern(Regex),
    Secret(Option<Regex>),
    User,
    Catalog,
    Shared(Vec<String>),
    Log,
    Unordered,
}

#[derive(Debug)]
pub struct Volatile {
    rules: Vec<VolatileRule>,
    index: SelectorIndex,
}

impl Volatile {
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: LazyLock<Arc<Volatile>> = LazyLock::new(|| {
            let document = Document::parse("volatile.yaml", include_str!("../../../rules/volatile.yaml"));
            let rules = document.and_then(|document| read_each(Some(document.root()), VolatileRule::read));
            Volatile::of(rules.expect("the built-in rules are sound"))
        });
        SHIPPED.clone()
    }

    /// The shipped rules, followed by a user's `own`.
    pub fn with(own: &[VolatileRule]) -> Arc<Self> {
        Self::of([&Self::shipped().rules, own].concat())
    }

    fn of(rules: Vec<VolatileRule>) -> Arc<Self> {
        Arc::new(Self { index: SelectorIndex::new(rules.iter().map(|rule| rule.at.as_slice())), rules })
    }

    pub(super) fn rules_at<'a>(
        &'a self,
        method: &'a str,
        path: &Path<'_>,
    ) -> impl Iterator<Item = &'a VolatileRule> + use<'a> {
        let rules = self.index.find(path).into_iter().map(|number| &self.rules[number]);
        rules.filter(move |rule| glob_or_unrestricted(&rule.methods, method))
    }

    pub fn is_unordered(&self, method: &str, path: &Path<'_>) -> bool {
        // A selector cannot tell a list from the lists inside it, and those keep their order.
        !matches!(path, Path::Item(_))
            && self.rules_at(method, path).any(|rule| matches!(rule.matcher, Matcher::Unordered | Matcher::Shared(_)))
    }

    pub fn is_user(&self, method: &str, path: &Path<'_>) -> bool {
        self.rules_at(method, path).any(|rule| matches!(rule.matcher, Matcher::User))
    }

    pub fn is_catalog(&self, method: &str, path: &Path<'_>) -> bool {
        self.rules_at(method, path).any(|rule| matches!(rule.matcher, Matcher::Catalog))
    }

    /// Hides the credentials in `data`, which stands at `path`. Returns whether there were any.
    pub fn hide_secrets(&self, method: &str, path: &Path<'_>, data: &mut Data) -> bool {
        let is_secret_at = |path: &Path<'_>| self.rules_at(method, path).any(VolatileRule::is_secret);
        // Most values have none, and a walk that changes nothing lets the rows of a listing go on sharing.
        if !may_have_secrets(data, None, path, &is_secret_at) {
            return false;
        }
        let mut found = hide_all(data);
        data.walk_mut(path, &mut |path, value| {
            for rule in self.rules_at(method, path) {
                if let Some(Matcher::Secret(pattern)) = rule.matcher_for(value) {
                    found |= hide(pattern.as_ref(), value);
                }
            }
        });
        found
    }
}

/// Hides what a group of `pattern` matches, or without a pattern all of the text.
pub(super) fn hide(pattern: Option<&Regex>, data: &mut Data) -> bool {
    let hidden = match (pattern, &*data) {
        (None, Data::Text(_) | Data::Bytes(_)) => HIDDEN.into(),
        (Some(pattern), Data::Text(text)) => pattern.replace_all(text, |found: &regex_lite::Captures<'_>| {
            let Some(whole) = found.get(0) else { return String::new() };
            let secret = found.iter().skip(1).flatten().next().unwrap_or(whole);
            format!("{}{HIDDEN}{}", &text[whole.start()..secret.start()], &text[secret.end()..whole.end()])
        }),
        _ => return false,
    };
    let changed = data.as_bytes().is_some_and(|bytes| !bytes.is_empty() && bytes != hidden.as_bytes());
    if changed {
        *data = hidden.into_owned().into();
    }
    changed
}

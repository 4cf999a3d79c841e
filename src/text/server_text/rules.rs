//! The rules of `rules/secrets.yaml`, which explains their fields.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use regex_lite::{Captures, Regex, RegexBuilder};
use serde::Deserialize;

use crate::text::yaml::shipped_rules;

pub(super) static RULES: LazyLock<Rules> = LazyLock::new(|| shipped_rules!("secrets.yaml"));

/// Text that has none of these words holds no credential. Most text has none, and costs one pass.
pub(super) static CLUES: LazyLock<AhoCorasick> = LazyLock::new(|| {
    let names = RULES.names.iter().flat_map(|rule| [&rule.ends_with, &rule.last_word, &rule.contains]).flatten();
    let last_words = names.filter_map(|name| name.rsplit('.').next());
    let shapes = RULES.shapes.iter().flat_map(|shape| &shape.when).map(String::as_str);
    let escaped = ["%40", "%2540", "bearer%", "basic%", "private%"];
    let mut clues: Vec<_> = last_words.chain(shapes).chain(escaped).collect();
    clues.sort_unstable();
    clues.dedup();
    let built = AhoCorasick::builder().ascii_case_insensitive(true).kind(Some(AhoCorasickKind::DFA)).build(clues);
    built.expect("a few short words fit")
});

#[derive(Deserialize)]
pub(super) struct Rules {
    pub names: Vec<NameRule>,
    pub values: Vec<Form>,
    pub switches: Pattern,
    pub shapes: Vec<Form>,
    pub format_1: Pattern,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct NameRule {
    ends_with: Vec<String>,
    last_word: Vec<String>,
    contains: Vec<String>,
}

impl NameRule {
    /// `letters` are a name's, in lower case and without punctuation.
    pub fn fits(&self, letters: &str, last_word: &str) -> bool {
        let ends_with = |text: &str, name: &str| name.rsplit('.').try_fold(text, str::strip_suffix).is_some();
        let contains = |name: &String| {
            let last = name.rsplit('.').next().unwrap_or_default();
            letters.contains(last)
                && letters.match_indices(last).any(|(at, _)| ends_with(&letters[..at + last.len()], name))
        };
        self.ends_with.iter().any(|name| ends_with(letters, name))
            || self.last_word.iter().any(|word| word.eq_ignore_ascii_case(last_word))
            || self.contains.iter().any(contains)
    }
}

#[derive(Deserialize)]
pub(super) struct Form {
    #[serde(default)]
    when: Vec<String>,
    pattern: Pattern,
    unless: Option<Pattern>,
}

impl Form {
    pub fn may_be_in(&self, text: &str, in_lower_case: &str) -> bool {
        self.when.iter().any(|word| text.contains(word) || in_lower_case.contains(word))
    }

    /// Where the credentials of this form are.
    pub fn spans(&self, text: &str) -> Vec<Range<usize>> {
        let mut spans = self.pattern.spans(text);
        if let Some(unless) = &self.unless {
            spans.retain(|span| !unless.fits(&text[span.clone()]));
        }
        spans
    }
}

/// A regular expression that is compiled on first use, as most runs need none.
#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct Pattern {
    source: String,
    #[serde(skip)]
    compiled: OnceLock<Regex>,
}

impl Pattern {
    fn regex(&self) -> &Regex {
        self.compiled.get_or_init(|| {
            RegexBuilder::new(&self.source).dot_matches_new_line(true).build().expect("the built-in rules are sound")
        })
    }

    pub fn fits(&self, text: &str) -> bool {
        self.regex().is_match(text)
    }

    /// Of each match, the first group that took part in it.
    pub fn spans(&self, text: &str) -> Vec<Range<usize>> {
        let group = |found: Captures<'_>| Some(found.iter().skip(1).flatten().next()?.range());
        self.regex().captures_iter(text).filter_map(group).filter(|span| !span.is_empty()).collect()
    }
}

//! Finds the credentials in text.

use std::borrow::Cow;
use std::ops::Range;

use super::escapes::Unescaped;
use super::rules::{CLUES, RULES};

pub const HIDDEN: &str = "<hidden>";

/// As in a URL inside a URL inside JSON.
const MOST_LAYERS: usize = 3;
/// Hiding one value can change where the one before it seems to end.
const MOST_PASSES: usize = 4;

/// A quick test that spares most text the search.
pub fn may_hold_secret(text: &str) -> bool {
    CLUES.is_match(text)
}

/// `text` with `<hidden>` for each credential. It is borrowed if there is nothing more to hide.
pub fn redact(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text);
    for _ in 0..MOST_PASSES {
        let spans = spans(&text, MOST_LAYERS);
        if spans.iter().all(|span| text[span.clone()] == *HIDDEN) {
            break;
        }
        text = hide(&text, spans).into();
    }
    text
}

/// What a golden of format 1 may have for `text`, once it is loaded.
pub fn redact_as_format_1(text: &str) -> String {
    redact(&hide(text, RULES.format_1.spans(text))).into_owned()
}

/// Whether a setting of this name holds a credential.
pub fn is_secret_name(name: &str) -> bool {
    if !may_hold_secret(name) {
        return false;
    }
    let name = name.trim_end_matches(|c: char| !c.is_alphabetic());
    let letters: String = name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect();
    let last_word = last_word(name);
    RULES.names.iter().any(|rule| rule.fits(&letters, last_word))
}

/// Whether `value` is a credential, given the name of its setting.
pub fn is_secret_under(name: &str, value: &str) -> bool {
    !value.is_empty() && is_secret_name(name) && !RULES.switches.fits(value)
}

/// Of `db.pass`, `DB_PASS` or `dbPass`.
fn last_word(name: &str) -> &str {
    let mut before = name.trim_end_matches(|c: char| c.is_ascii_lowercase());
    if before.len() == name.len() {
        before = name.trim_end_matches(|c: char| c.is_ascii_uppercase());
    } else if let Some(before_capital) = before.strip_suffix(|c: char| c.is_ascii_uppercase()) {
        before = before_capital;
    }
    &name[before.len()..]
}

fn spans(text: &str, layers: usize) -> Vec<Range<usize>> {
    if !may_hold_secret(text) {
        return Vec::new();
    }
    let mut found = named_spans(text);
    let in_lower_case = text.to_ascii_lowercase();
    for shape in RULES.shapes.iter().filter(|shape| shape.may_be_in(text, &in_lower_case)) {
        found.extend(shape.spans(text));
    }
    if layers > 0
        && let Some(unescaped) = Unescaped::of(text)
    {
        let inner = spans(&unescaped.text, layers - 1);
        found.extend(inner.into_iter().map(|span| unescaped.in_original(span)));
    }
    found
}

/// The values that follow the names of credentials.
fn named_spans(text: &str) -> Vec<Range<usize>> {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '-');
    let mut found = Vec::new();
    let mut done = 0;
    for clue in CLUES.find_iter(text) {
        if clue.start() < done {
            continue;
        }
        let start = done + text[done..clue.start()].trim_end_matches(is_in_name).len();
        let rest = text[clue.start()..].trim_start_matches(is_in_name);
        let end = text.len() - rest.len();
        done = end;
        // A folder's name has no value after it, and locations are the bulk of a listing.
        if rest.is_empty() || rest.starts_with('/') || !is_secret_name(&text[start..end]) {
            continue;
        }
        for value in RULES.values.iter().flat_map(|form| form.spans(rest)) {
            if !RULES.switches.fits(&rest[value.clone()]) {
                done = done.max(end + value.end);
                found.push(end + value.start..end + value.end);
            }
        }
    }
    found
}

/// Spans that overlap become one.
fn hide(text: &str, mut spans: Vec<Range<usize>>) -> String {
    spans.sort_unstable_by_key(|span| span.start);
    let mut hidden = String::new();
    let mut done = 0;
    for span in spans {
        if hidden.is_empty() || span.start > done {
            hidden += &text[done..span.start];
            hidden += HIDDEN;
        }
        done = done.max(span.end);
    }
    hidden + &text[done..]
}

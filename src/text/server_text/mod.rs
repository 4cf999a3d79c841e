//! The one door for text that a server chose: it is shown with credentials hidden, and on one line.

mod escapes;
mod rules;
mod secrets;

use std::fmt;

pub use secrets::{HIDDEN, is_secret_name, is_secret_under, may_hold_secret, redact, redact_as_format_1};

/// Java appends whole stack traces to some messages.
const MOST_SHOWN: usize = 2000;

/// A server's text. `Display` and `Debug` redact and escape it, and cut it to the precision, as in `{:.80}`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct ServerText<T = String>(T);

impl<T: AsRef<str>> ServerText<T> {
    pub fn new(text: T) -> Self {
        Self(text)
    }

    /// For matching, and for passing on over the wire. Never for showing.
    pub fn unredacted(&self) -> &str {
        self.0.as_ref()
    }

    pub fn is_empty(&self) -> bool {
        self.unredacted().is_empty()
    }

    pub fn contains(&self, part: &str) -> bool {
        self.unredacted().contains(part)
    }
}

impl<'a> ServerText<&'a str> {
    /// The words up to the first that has a credential or a control character, for telling errors apart.
    pub fn split_whitespace(self) -> impl Iterator<Item = &'a str> {
        let redacted = redact(self.0);
        let pairs = self.0.split_whitespace().zip(redacted.split_whitespace());
        let safe = pairs.take_while(|(word, shown)| *word == plain(shown)).count();
        self.0.split_whitespace().take(safe)
    }
}

impl<T: Into<String>> From<T> for ServerText {
    fn from(text: T) -> Self {
        Self(text.into())
    }
}

impl<T: AsRef<str>> fmt::Display for ServerText<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Cutting first could leave half of a credential in a form that no rule knows.
        let text = redact(self.unredacted());
        let end = text.floor_char_boundary(out.precision().unwrap_or(MOST_SHOWN));
        write!(out, "{}{}", plain(&text[..end]), if end < text.len() { "…" } else { "" })
    }
}

impl<T: AsRef<str>> fmt::Debug for ServerText<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "\"{self}\"")
    }
}

/// Whether it can steer a terminal, reorder what follows, or cannot stand in XML.
pub fn is_unsafe(c: char) -> bool {
    let reorders = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() || reorders || matches!(c, '\u{fffe}' | '\u{ffff}')
}

/// Text from a server or a file as one line that cannot steer a terminal or reorder what follows.
pub fn plain(text: &str) -> String {
    text.chars().flat_map(|c| if is_unsafe(c) { c.escape_default().collect() } else { vec![c] }).collect()
}

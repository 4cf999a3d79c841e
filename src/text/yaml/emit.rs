//! Writes YAML with small collections on one line, which `serde_yaml` cannot: a table's columns
//! then take a line each, and a golden stays short enough to review.

use std::fmt::Write;

const WIDTH: usize = 120;

/// A value to write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Yaml {
    /// A number or boolean, already spelt.
    Plain(String),
    Text(String),
    List(Vec<Yaml>),
    Map(Vec<(String, Yaml)>),
}

impl Yaml {
    pub fn plain(value: impl ToString) -> Self {
        Self::Plain(value.to_string())
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn map<K: Into<String>>(entries: impl IntoIterator<Item = (K, Self)>) -> Self {
        Self::Map(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }

    /// Appends a mapping or list with one entry a line, `indent` spaces in.
    pub fn write_block(&self, out: &mut String, indent: usize) {
        self.block(out, indent, false);
    }

    /// Appends this mapping as one item of a list, with one entry a line.
    pub fn write_item(&self, out: &mut String, indent: usize) {
        out.extend(std::iter::repeat_n(' ', indent));
        out.push_str("- ");
        self.block(out, indent + 2, true);
    }

    /// The value on one line, cut short with `…` past about `width` bytes.
    pub fn one_line(&self, width: usize) -> String {
        let mut out = String::new();
        if !self.flow(&mut out, width) {
            out.truncate(out.floor_char_boundary(width));
            out.push('…');
        }
        out
    }

    /// `started` says that the first line's indentation is already there.
    fn block(&self, out: &mut String, indent: usize, mut started: bool) {
        let mut start_line = |out: &mut String| {
            out.extend(std::iter::repeat_n(' ', if std::mem::take(&mut started) { 0 } else { indent }));
        };
        match self {
            Self::List(items) if !items.is_empty() => {
                for item in items {
                    start_line(out);
                    out.push_str("- ");
                    if !item.rest_of_line(out, indent + 2) {
                        item.block(out, indent + 2, true);
                    }
                }
            }
            Self::Map(entries) if !entries.is_empty() => {
                for (key, value) in entries {
                    start_line(out);
                    write_text(out, key);
                    out.push_str(": ");
                    if !value.rest_of_line(out, indent + key.len() + 2) {
                        out.pop();
                        out.push('\n');
                        value.block(out, indent + 2, false);
                    }
                }
            }
            _ => {
                start_line(out);
                self.rest_of_line(out, indent);
            }
        }
    }

    /// Ends the line with this value, if it fits or cannot be broken up.
    fn rest_of_line(&self, out: &mut String, column: usize) -> bool {
        let breakable = match self {
            Self::List(items) => !items.is_empty(),
            Self::Map(entries) => !entries.is_empty(),
            _ => false,
        };
        let start = out.len();
        let fits = self.flow(out, if breakable { start + WIDTH.saturating_sub(column) } else { usize::MAX });
        if fits {
            out.push('\n')
        } else {
            out.truncate(start)
        }
        fits
    }

    /// Stops early, with `false`, once `out` is longer than `end`.
    fn flow(&self, out: &mut String, end: usize) -> bool {
        let separator = |index| if index == 0 { "" } else { ", " };
        match self {
            Self::Plain(text) => out.push_str(text),
            Self::Text(text) => write_text(out, text),
            Self::List(items) => {
                out.push('[');
                for (index, item) in items.iter().enumerate() {
                    out.push_str(separator(index));
                    if !item.flow(out, end) {
                        return false;
                    }
                }
                out.push(']');
            }
            Self::Map(entries) => {
                out.push('{');
                for (index, (key, value)) in entries.iter().enumerate() {
                    out.push_str(separator(index));
                    write_text(out, key);
                    out.push_str(": ");
                    if !value.flow(out, end) {
                        return false;
                    }
                }
                out.push('}');
            }
        }
        out.len() <= end
    }
}

/// Bare only where every YAML version reads the text as that string.
fn write_text(out: &mut String, text: &str) {
    const WORDS: [&str; 9] = ["true", "false", "null", "yes", "no", "on", "off", "y", "n"];
    let bare = text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_' || c == '<')
        && !text.ends_with(' ')
        && text != "<<"
        && text.chars().all(|c| c.is_ascii_alphanumeric() || " _.-/<>=()$".contains(c))
        && !WORDS.iter().any(|word| word.eq_ignore_ascii_case(text));
    if bare {
        return out.push_str(text);
    }
    out.push('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            '\n' => out.push_str("\\n"),
            '\t' => out.push_str("\\t"),
            // What YAML forbids or takes for a line break, and what reorders text on a screen.
            '\0'..='\x1f'
            | '\x7f'..='\u{9f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}'
            | '\u{feff}'
            | '\u{fffe}'
            | '\u{ffff}' => {
                let _ = write!(out, "\\u{:04x}", u32::from(c));
            }
            _ => out.push(c),
        }
    }
    out.push('"');
}

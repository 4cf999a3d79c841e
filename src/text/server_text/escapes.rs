//! Undoes the escapes of URLs, JSON and XML, and remembers where each character came from.

use std::ops::Range;

const NAMED: [(&str, char); 12] = [
    ("\\\"", '"'),
    ("\\'", '\''),
    ("\\\\", '\\'),
    ("\\/", '/'),
    ("\\=", '='),
    ("\\:", ':'),
    ("\\n", '\n'),
    ("&quot;", '"'),
    ("&apos;", '\''),
    ("&amp;", '&'),
    ("&lt;", '<'),
    ("&gt;", '>'),
];

pub(super) struct Unescaped {
    pub text: String,
    /// The offset after each escape, in `text` and in the original.
    ends: Vec<(usize, usize)>,
}

impl Unescaped {
    /// `None` if `original` has no escapes.
    pub fn of(original: &str) -> Option<Self> {
        let mut text = String::new();
        let mut ends = Vec::new();
        let mut done = 0;
        for at in memchr::memchr3_iter(b'%', b'\\', b'&', original.as_bytes()) {
            if at >= done
                && let Some((character, length)) = escape_at(&original[at..])
            {
                text.push_str(&original[done..at]);
                text.push(character);
                done = at + length;
                ends.push((text.len(), done));
            }
        }
        if ends.is_empty() {
            return None;
        }
        text.push_str(&original[done..]);
        Some(Self { text, ends })
    }

    pub fn in_original(&self, span: Range<usize>) -> Range<usize> {
        let offset = |at: usize| {
            let earlier = &self.ends[..self.ends.partition_point(|(end, _)| *end <= at)];
            earlier.last().map_or(at, |(end, original_end)| original_end + (at - end))
        };
        offset(span.start)..offset(span.end)
    }
}

/// The ASCII character for which the start of `text` stands, and the length of that escape.
fn escape_at(text: &str) -> Option<(char, usize)> {
    if let Some((escape, character)) = NAMED.iter().find(|(escape, _)| text.starts_with(escape)) {
        return Some((*character, escape.len()));
    }
    let start = ["%", "\\u00"].into_iter().find(|start| text.starts_with(start))?;
    let length = start.len() + 2;
    let byte = u8::from_str_radix(text.get(start.len()..length)?, 16).ok()?;
    byte.is_ascii().then_some((byte.into(), length))
}

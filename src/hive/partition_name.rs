//! Partition names, such as `day=2024-01-01/path=a%2Fb`.

use std::borrow::Cow;
use std::fmt::Write;

/// Stands for a partition value that is null or empty.
pub const DEFAULT_PARTITION: &str = "__HIVE_DEFAULT_PARTITION__";

/// Words that Hive 4's filter grammar does not take for the name of a key.
pub const RESERVED_KEYS: [&str; 4] = ["date", "timestamp", "true", "false"];

/// A key or a value as it stands in a partition's name, such as `a%2Fb` in `path=a%2Fb`.
pub fn escape_partition_value(text: &str) -> String {
    if text.is_empty() {
        return DEFAULT_PARTITION.into();
    }
    let mut escaped = String::with_capacity(text.len());
    for next in text.chars() {
        if next.is_ascii_control() || "\"#%'*/:=?\\{[]^".contains(next) {
            let _ = write!(escaped, "%{:02X}", u32::from(next));
        } else {
            escaped.push(next);
        }
    }
    escaped
}

/// The value that a partition's name spells so. A `%` that starts no escape stands for itself.
pub fn unescape_partition_value(escaped: &str) -> Cow<'_, str> {
    let Some((start, rest)) = escaped.split_once('%') else { return escaped.into() };
    let mut text = start.to_owned();
    for part in rest.split('%') {
        let digits = part.get(..2).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
        match digits.and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(code) => text.extend([code.into()].into_iter().chain(part[2..].chars())),
            None => text.extend(['%'].into_iter().chain(part.chars())),
        }
    }
    text.into()
}

/// The name for these keys and values.
pub fn join<K: AsRef<str>, V: AsRef<str>>(parts: impl IntoIterator<Item = (K, V)>) -> String {
    let part = |(key, value): (K, V)| [key.as_ref(), value.as_ref()].map(escape_partition_value).join("=");
    parts.into_iter().map(part).collect::<Vec<_>>().join("/")
}

/// The keys and values in a name, still escaped. A part without a `=` is a value with an empty key.
pub fn escaped_parts(name: &str) -> impl Iterator<Item = (&str, &str)> {
    name.split_terminator('/').map(|part| part.rsplit_once('=').unwrap_or(("", part)))
}

pub fn escaped_values(name: &str) -> impl Iterator<Item = &str> {
    escaped_parts(name).map(|(_, value)| value)
}

pub fn each_value(name: &str) -> impl Iterator<Item = Cow<'_, str>> {
    escaped_values(name).map(unescape_partition_value)
}

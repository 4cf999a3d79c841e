//! Counts, lists and lines, as messages and reports word them.

/// `1 step`, `2 steps`.
pub fn count<N: std::fmt::Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1.into() { "" } else { "s" })
}

/// At most about `most` bytes of `text`.
pub fn cut(text: &str, most: usize) -> String {
    if text.len() > most { format!("{}…", &text[..text.floor_char_boundary(most)]) } else { text.into() }
}

/// The first few, and how many more there are.
pub fn some(items: &[impl AsRef<str>], most: usize) -> String {
    let shown = items.iter().take(most).map(AsRef::as_ref).collect::<Vec<_>>().join(", ");
    if items.len() > most { format!("{shown} and {} more", items.len() - most) } else { shown }
}

/// `text` as one word of a POSIX shell's command line.
pub fn shell_word(text: &str) -> String {
    let is_bare = !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_.,:/@=".contains(c));
    if is_bare { text.into() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

/// Breaks `text` between words into lines of at most `width`, where its words allow.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| line.len() + 1 + word.len() <= width) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.into()),
        }
    }
    lines
}

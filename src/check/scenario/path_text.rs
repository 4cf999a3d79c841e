//! What a path looks like, in the spellings that Hadoop and its stores accept.

/// The entries of a list of paths. A separator counts only before a path, since a folder such as
/// `city=Paris, Texas` may have one in its name.
pub fn entries(text: &str) -> Vec<&str> {
    let mut entries = Vec::new();
    let mut start = 0;
    let mut offset = 0;
    for piece in text.split([',', ';', '\n']) {
        if offset > 0 && starts_like_path(piece) {
            entries.push(&text[start..offset - 1]);
            start = offset + piece.len() - piece.trim_start().len();
        }
        offset += piece.len() + 1;
    }
    entries.push(&text[start..]);
    entries
}

/// A bare `a/b` does not: so are dates, time zones and media types written.
pub fn looks_like_path(text: &str) -> bool {
    starts_like_path(text) || climbs(text)
}

fn starts_like_path(text: &str) -> bool {
    let text = unescaped(text.trim_start());
    let in_scheme = |c: char| c.is_ascii_alphanumeric() || "+-._:".contains(c);
    let (scheme, rest) = text.split_at(text.find(|c| !in_scheme(c)).unwrap_or(text.len()));
    let has_scheme = scheme.starts_with(|c: char| c.is_ascii_alphabetic()) && scheme.ends_with(':');
    (has_scheme && rest.starts_with(['/', '\\']))
        || ["/", "./", "../", "~/", "file:"].iter().any(|start| text.starts_with(start))
}

/// Whether it has a `..`, escaped or as a choice of a glob too.
pub fn climbs(text: &str) -> bool {
    text.split('/').any(|folder| {
        // A partition's folder holds its value in escaped form, and Hadoop takes that literally.
        let is_partition = folder.split_once('=').is_some_and(|(key, _)| !key.contains(['%', '\\', '{']));
        !is_partition && unescaped(folder).split(['/', '\\', '{', ',', '}']).any(|part| part.trim() == "..")
    })
}

/// In lower case, and without the percent escapes that could hide a path.
fn unescaped(text: &str) -> String {
    let mut text = text.to_ascii_lowercase();
    if text.contains('%') {
        for (escape, plain) in [("%25", "%"), ("%2e", "."), ("%2f", "/"), ("%3a", ":"), ("%5c", "\\")] {
            text = text.replace(escape, plain);
        }
    }
    text
}

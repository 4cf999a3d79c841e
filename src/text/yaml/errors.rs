//! Words the YAML parser's errors for the person who wrote the file.

use crate::text::files::InputError;

pub(super) fn at_offset(file: &str, text: &str, offset: usize, problem: impl std::fmt::Display) -> InputError {
    InputError::at_line(file, text, line_at(text, offset), problem)
}

pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|byte| *byte == b'\n').count()
}

/// Adds what copying and pasting may have done to the text.
pub(super) fn with_likely_slip(file: &str, text: &str, line: usize, mut problem: String) -> InputError {
    if let Some(index) = text.lines().position(|line| line.contains(":\u{a0}")) {
        problem +=
            &format!("; line {} has a non-breaking space after a colon, where YAML needs a plain one", index + 1);
    }
    let content = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    if content.trim_start_matches(' ').starts_with('\t') {
        problem += "; indent with spaces, since YAML allows no tab there";
    } else if content.starts_with("```") {
        problem += "; remove the Markdown fence around the text";
    }
    InputError::at_line(file, text, line, problem)
}

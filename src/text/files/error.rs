use std::fmt;

/// A fault in a file that the user can mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct InputError {
    pub file: String,
    pub line: Option<usize>,
    /// The text of that line.
    pub excerpt: Option<String>,
    pub problem: String,
}

impl InputError {
    pub fn new(file: impl fmt::Display, problem: impl fmt::Display) -> Self {
        Self { file: file.to_string(), line: None, excerpt: None, problem: problem.to_string() }
    }

    pub fn at_line(file: impl fmt::Display, text: &str, line: usize, problem: impl fmt::Display) -> Self {
        let excerpt = text.lines().nth(line.saturating_sub(1)).map(|text| text.trim_end().chars().take(160).collect());
        Self { line: Some(line), excerpt, ..Self::new(file, problem) }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, &self.excerpt) {
            (Some(line), Some(excerpt)) => write!(out, "{}:{line}: {}\n  {line} | {excerpt}", self.file, self.problem),
            (Some(line), None) => write!(out, "{}:{line}: {}", self.file, self.problem),
            (None, _) => write!(out, "{}: {}", self.file, self.problem),
        }
    }
}

/// `; did you mean "x"?` for the choice that is most like `unknown`, or nothing if none is close. Another number is no
/// slip of the finger: `spark-2.4` does not mean `spark-4`.
pub fn suggestion<'a>(unknown: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    let plain =
        |name: &str| name.chars().filter(|c| !matches!(c, '_' | '-')).take(80).collect::<String>().to_lowercase();
    let unknown = plain(unknown);
    let digits = |name: &str| name.chars().filter(char::is_ascii_digit).collect::<String>();
    let choices = choices.into_iter().filter(|choice| digits(choice) == digits(&unknown));
    let scored = choices.map(|choice| (strsim::jaro_winkler(&unknown, &plain(choice)), choice));
    let best = scored.filter(|(score, _)| *score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, choice)| format!("; did you mean \"{choice}\"?")).unwrap_or_default()
}

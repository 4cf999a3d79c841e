//! Workflow commands, which GitHub Actions shows as annotations. It keeps only the first ten of a level.

use super::decision::Decision;
use super::{Outcome, cut, plain};

pub fn render(outcome: &Outcome) -> String {
    let mut out = String::new();
    let mut annotate = |level: &str, place: &str, title: &str, lines: &[String]| {
        let message = lines.iter().map(|line| data(line)).collect::<Vec<_>>().join("%0A");
        out += &format!("::{level} {place}title={}::{message}\n", property(&cut(title, 200)));
    };
    let groups = outcome.groups();
    let summary = Decision::of(outcome).summary(&groups).into_iter();
    let opening: Vec<_> = summary.chain([outcome.subject()]).chain(outcome.omissions()).collect();
    annotate("notice", "", &outcome.headline(), &opening);
    if let Some(error) = outcome.error() {
        annotate("error", "", "No verdict", &error.lines().map(String::from).collect::<Vec<_>>());
    }
    for error in &outcome.waiver_problems() {
        annotate("error", "", "Waiver", std::slice::from_ref(error));
    }
    for group in groups.iter().filter(|group| group.is_open()) {
        let example = group.symptoms[0].example();
        let place = match example.file.trim_start_matches("./") {
            "" => String::new(),
            file => format!("file={},line={},", property(file), example.line),
        };
        let level = if group.severity >= outcome.fail_on { "error" } else { "warning" };
        annotate(level, &place, &format!("{}: {}", group.label(), group.title()), &group.description(outcome));
    }
    for warning in &outcome.warning_lines() {
        annotate("warning", "", "compat", std::slice::from_ref(warning));
    }
    out
}

fn data(text: &str) -> String {
    plain(text).replace('%', "%25")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}

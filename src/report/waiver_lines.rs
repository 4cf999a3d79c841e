//! Lines to paste under `waivers:`. The reason is left empty, which is refused until it is filled in.

use super::groups::{Group, Symptom, distinct, has_key};
use crate::check::judge::last_field;
use crate::text::yaml::Yaml;

impl Group<'_> {
    /// A finding with no known cause is waived only for the answers that were seen.
    pub fn waiver_lines(&self) -> Vec<String> {
        // The first object is an example; a pattern takes in more.
        let object = self.objects().first().map(|affected| ("object", Yaml::text(&affected.object.name)));
        if let Some(cause) = self.cause {
            return vec![line([("cause", Yaml::text(&cause.id))].into_iter().chain(object).collect())];
        }
        let patterns: Vec<_> = self.symptoms.iter().map(|symptom| self.pattern_for(symptom)).collect();
        let mut lines = Vec::new();
        for pattern in distinct(patterns.iter().map(String::as_str)) {
            let symptoms = self.symptoms.iter().zip(&patterns).filter(|(_, other)| *other == pattern);
            let pins = symptoms.flat_map(|(symptom, _)| &symptom.seen).map(|(_, seen)| seen.pin.as_str());
            let actual = match distinct(pins)[..] {
                [only] => Yaml::text(only),
                ref pins => Yaml::List(pins.iter().copied().map(Yaml::text).collect()),
            };
            lines.push(line(vec![("finding", Yaml::text(pattern)), object.clone().unwrap_or(("actual", actual))]));
        }
        lines
    }

    fn pattern_for(&self, symptom: &Symptom<'_>) -> String {
        let finding = symptom.finding();
        let client = if let [only] = self.clients()[..] { only } else { "*" };
        let path = finding.path.as_deref().unwrap_or_default();
        let field = last_field(path);
        // A key is specific enough to be waived through whichever method it is read.
        if self.symptoms.len() > 2 && has_key(field) {
            let nested = format!(".{field}");
            let path = if path.ends_with(&nested) { format!("*{nested}") } else { path.into() };
            return format!("{client}:*:{}:{path}", finding.kind.name());
        }
        format!("{client}{}", &finding.id[finding.client.name.len()..])
    }
}

fn line(mut entries: Vec<(&str, Yaml)>) -> String {
    entries.push(("reason", Yaml::text("")));
    format!("- {}", Yaml::map(entries).one_line(usize::MAX))
}

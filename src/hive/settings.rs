//! What each release makes of a `hive-site.xml`: its settings and its classes, as `ci/extract-settings` found them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Releases;
use crate::text::yaml::shipped_rules;

const HIVE_PACKAGE: &str = "org.apache.hadoop.hive.";

static FACTS: LazyLock<Facts> = LazyLock::new(|| shipped_rules!("release-settings.yaml"));

/// Packages and classes are named without [`HIVE_PACKAGE`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Facts {
    /// The packages of which each class is listed, but for those beneath `left_out`.
    whole: Vec<String>,
    left_out: Vec<String>,
    spans: Vec<Span>,
}

/// What some releases have, and no others.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Span {
    releases: Releases,
    read: BTreeMap<String, Setting>,
    /// Only HiveServer2, clients or tools read these. Those that no release has lost are not listed.
    unread: Vec<String>,
    /// By package.
    classes: BTreeMap<String, Vec<String>>,
}

/// A setting as the metastore of one release reads it.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Setting {
    /// A second name, which counts only while the first is unset.
    pub or: Option<String>,
    pub r#type: Type,
    /// Of a time that is written without one.
    pub unit: Option<String>,
    pub least: Option<f64>,
    pub most: Option<f64>,
    /// If there are any, the value is one of them, or a list of them.
    pub choices: Vec<String>,
    /// Only with `choices`.
    pub default: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Type {
    #[default]
    Text,
    Flag,
    Integer,
    Number,
    Time,
    /// Before Hive 3 a time may be negative, and have a blank or an `L` after its number.
    LooseTime,
}

fn spans_of(release: &str) -> impl Iterator<Item = &'static Span> {
    FACTS.spans.iter().filter(move |span| span.releases.contains(release))
}

impl Setting {
    /// The one that the metastore of `release` reads under `name`, with its first name.
    pub fn named(release: &str, name: &str) -> Option<(&'static str, &'static Self)> {
        let read = || spans_of(release).flat_map(|span| &span.read);
        let first = read().find(|(first, _)| *first == name);
        let found = first.or_else(|| read().find(|(_, setting)| setting.or.as_deref() == Some(name)));
        found.map(|(first, setting)| (first.as_str(), setting))
    }

    /// Whether `release` knows `name`, also if only for HiveServer2. It is `false` for those that all releases know so.
    pub fn is_listed(release: &str, name: &str) -> bool {
        Self::named(release, name).is_some() || spans_of(release).any(|span| span.unread.iter().any(|it| it == name))
    }

    /// Whether the server can read `value` as its type.
    pub fn parses(&self, value: &str) -> bool {
        match self.r#type {
            Type::Text => true,
            Type::Flag => ["true", "false"].iter().any(|flag| flag.eq_ignore_ascii_case(value)),
            Type::Integer => {
                let hex = value.strip_prefix("0x").or(value.strip_prefix("0X"));
                hex.map_or(value.parse(), |digits| i64::from_str_radix(digits, 16)).is_ok()
            }
            Type::Number => value.trim_end_matches(['f', 'F', 'd', 'D']).parse::<f64>().is_ok(),
            Type::Time | Type::LooseTime => {
                let (number, unit) = value.split_at(value.find(char::is_alphabetic).unwrap_or(value.len()));
                let unit = unit.to_lowercase();
                let is_unit = ["s", "ms", "m", "us", "ns", "h", "d"].contains(&&*unit)
                    || ["sec", "msec", "min", "usec", "nsec", "hour", "day"].iter().any(|it| unit.starts_with(it));
                match self.r#type {
                    Type::Time if !unit.is_empty() => is_unit && number.parse::<u64>().is_ok(),
                    _ => (is_unit || unit.is_empty() || unit == "l") && number.trim().parse::<i64>().is_ok(),
                }
            }
        }
    }

    /// Whether `value` is among its choices and within its bounds.
    pub fn allows(&self, value: &str) -> bool {
        let number = value.parse::<f64>().ok();
        let is_choice = |item: &str| self.choices.iter().any(|choice| choice.eq_ignore_ascii_case(item.trim()));
        (self.choices.is_empty() || value.split(',').all(is_choice))
            && number.zip(self.least).is_none_or(|(number, least)| number >= least)
            && number.zip(self.most).is_none_or(|(number, most)| number <= most)
    }
}

/// Whether `class` is sure to be missing from `release`. A site's own is never, nor one of a jar that may come with Hive.
pub fn lacks_class(release: &str, class: &str) -> bool {
    let Some(name) = class.strip_prefix(HIVE_PACKAGE).and_then(|name| name.split('$').next()) else { return false };
    let Some((package, simple)) = name.rsplit_once('.') else { return false };
    let holds = |span: &Span| span.classes.get(package).is_some_and(|names| names.iter().any(|it| it == simple));
    let is_in = |packages: &[String]| packages.iter().any(|package| name.starts_with(package));
    let would_be_listed = FACTS.spans.iter().any(holds) || (is_in(&FACTS.whole) && !is_in(&FACTS.left_out));
    would_be_listed && !spans_of(release).any(holds)
}

/// The class of the same name that `release` has in another package, if there is just one.
pub fn moved_class(release: &str, class: &str) -> Option<String> {
    let (_, simple) = class.rsplit_once('.')?;
    let packages = spans_of(release).flat_map(|span| &span.classes);
    let holders: Vec<_> = packages.filter(|(_, names)| names.iter().any(|name| name == simple)).collect();
    let [(package, _)] = holders[..] else { return None };
    Some(format!("{HIVE_PACKAGE}{package}.{simple}"))
}

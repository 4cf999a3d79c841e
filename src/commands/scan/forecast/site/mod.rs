//! Holds a server's `hive-site.xml` against the release that it is upgraded to. It has no I/O.
//!
//! The file has passwords. Of its values, only names of classes and plain numbers may leave this module.

mod classes;

use crate::causes::{Cause, Effect};
use crate::check::judge::Kind;
use crate::check::scenario::Client;
use crate::check::verdict::{Found, Hit, SiteEdit, SiteResult, Warning};
use crate::hive::releases::generation;
use crate::hive::settings::{Setting, Type};
use crate::protocol::idl::{Name, RELEASES};
use crate::protocol::net::{SiteValue, SiteValues};

/// Stands where other findings have a method.
const PLACE: Name = "hive-site";
/// Before Hive 3, the server hands each setting with one of these words to DataNucleus.
const OF_DATANUCLEUS: [&str; 2] = ["datanucleus", "jdo"];
/// Hive puts its own value in the place of any other.
const OVERRIDDEN: &str = "datanucleus.autoStartMechanismMode";

pub struct SiteForecast<'a> {
    pub values: &'a SiteValues,
    /// `None` if the server's release is not known.
    pub today: Option<&'static str>,
    pub release: &'static str,
}

/// What becomes of one setting.
struct Change {
    matter: Matter,
    detail: String,
    edit: Option<SiteEdit>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Matter {
    HousekeepingStops,
    ClassMissing,
    ValueRefused,
    ReadDifferently,
    /// Today's metastore reads it, and the new one does not.
    Ignored,
    Remark,
}

impl Matter {
    /// The id of its cause, and what will happen.
    fn cause(self) -> (&'static str, &'static str) {
        match self {
            Self::HousekeepingStops => ("task-class-missing", "The server listens, but its housekeeping never starts"),
            Self::ClassMissing => {
                ("setting-class-missing", "The server does not start, or fails the calls that need it")
            }
            Self::ValueRefused => ("setting-value-refused", "The server fails where it reads the setting"),
            Self::ReadDifferently => ("setting-read-differently", "The server runs with another value than today"),
            Self::Ignored | Self::Remark => ("setting-without-effect", "The metastore runs without it"),
        }
    }
}

impl Change {
    fn note(matter: Matter, detail: String) -> Self {
        Self { matter, detail, edit: None }
    }

    fn hit(&self, client: Client) -> Hit {
        let (id, outlook) = self.matter.cause();
        let cause = Cause::named(id);
        let kind = match self.edit {
            None => Kind::Harmless,
            Some(_) if cause.is_some_and(|cause| cause.effect == Effect::Fails) => Kind::Outcome,
            Some(_) => Kind::Value,
        };
        Hit { detail: Some(self.detail.clone()), ..Hit::of(client, &Found::stated(PLACE, kind, cause, "", outlook)) }
    }
}

impl SiteForecast<'_> {
    /// The warning names the settings that the metastore stops reading, since reports hide notes unless asked.
    pub fn check(&self, clients: &[Client]) -> (Vec<SiteResult>, Option<Warning>) {
        let (mut results, mut ignored) = (Vec::new(), Vec::new());
        for (name, value) in self.values {
            let Some(change) = self.change_of(name, value) else { continue };
            ignored.extend((change.matter == Matter::Ignored).then(|| name.clone()));
            let hits = clients.iter().map(|client| change.hit(*client)).collect();
            results.push(SiteResult { setting: name.clone(), hits, edit: change.edit });
        }
        (results, (!ignored.is_empty()).then_some(Warning::SettingsIgnored { release: self.release, names: ignored }))
    }

    fn change_of(&self, name: &str, value: &SiteValue) -> Option<Change> {
        let today = self.today.and_then(|today| Setting::named(today, name));
        let counts = |(first, _): &(&str, &Setting)| *first == name || !self.values.contains_key(*first);
        let counts_today = today.filter(counts).map(|(_, setting)| setting);
        match Setting::named(self.release, name) {
            None => today
                .filter(counts)
                .and_then(|today| self.renamed(today))
                .or_else(|| self.unread(name, counts_today.is_some()))
                .or_else(|| self.missing_classes(name, value)),
            Some(new) if !counts(&new) => self.outranked(new.0, value, counts_today.is_some()),
            Some((OVERRIDDEN, new)) => {
                let detail = format!("Hive {} overrides it", self.release);
                (!new.allows(value.text.as_ref()?)).then(|| Change::note(Matter::Remark, detail))
            }
            Some((_, new)) => match &value.text {
                None => Some(Change::note(Matter::Remark, "not judged, as it refers to what is not set here".into())),
                Some(text) => self.misread(text, new, counts_today).or_else(|| self.missing_classes(name, value)),
            },
        }
    }

    /// The new release has today's setting under its other name only, and the file does not use that.
    fn renamed(&self, (first, today): (&str, &Setting)) -> Option<Change> {
        let mut names = [Some(first), today.or.as_deref()].into_iter().flatten();
        let (new_name, _) = names.find_map(|name| Setting::named(self.release, name))?;
        self.value_of(new_name).is_none().then(|| Change {
            matter: Matter::ReadDifferently,
            detail: format!("Hive {} reads it only as {new_name}", self.release),
            edit: Some(SiteEdit::ByHand(format!("rename it to {new_name}"))),
        })
    }

    fn unread(&self, name: &str, counts_today: bool) -> Option<Change> {
        let release = self.release;
        let mut earlier = RELEASES.into_iter().take_while(|earlier| *earlier != release);
        let is_dropped = !Setting::is_listed(release, name) && earlier.any(|earlier| Setting::is_listed(earlier, name));
        let was_handed_on = self.today.is_some_and(|today| generation(today) < 3 && generation(release) >= 3)
            && OF_DATANUCLEUS.iter().any(|word| name.starts_with(word) || name.contains(&format!(".{word}.")));
        let matter = if counts_today || was_handed_on { Matter::Ignored } else { Matter::Remark };
        match (is_dropped, matter) {
            (true, _) => Some(Change::note(matter, format!("Hive {release} has dropped it"))),
            (_, Matter::Ignored) => Some(Change::note(matter, format!("the metastore of {release} does not read it"))),
            _ => None,
        }
    }

    /// The file also has `winner`, the name that the new release looks at first.
    fn outranked(&self, winner: &str, value: &SiteValue, counts_today: bool) -> Option<Change> {
        let texts = value.text.as_ref().zip(self.values[winner].text.as_ref());
        if texts.is_some_and(|(one, other)| one == other || (is_flag(one) && one.eq_ignore_ascii_case(other))) {
            return None;
        }
        let detail = format!("{winner} has another value, which wins on Hive {}", self.release);
        let edit = counts_today.then(|| SiteEdit::ByHand(format!("give {winner} the value of this one")));
        Some(Change { matter: if counts_today { Matter::ReadDifferently } else { Matter::Remark }, detail, edit })
    }

    fn misread(&self, value: &str, new: &Setting, today: Option<&Setting>) -> Option<Change> {
        if new.parses(value) && new.allows(value) {
            let (old_unit, new_unit) = today?.unit.as_ref().zip(new.unit.as_ref()).filter(|(old, new)| old != new)?;
            let number = value.parse::<u64>().ok().filter(|number| *number > 0)?;
            let detail = format!("{number} means {number}{old_unit} today, and {number}{new_unit} on {}", self.release);
            let edit = Some(SiteEdit::Set(format!("{number}{old_unit}")));
            return Some(Change { matter: Matter::ReadDifferently, detail, edit });
        }
        let wanted = wanted(new);
        let detail = format!("Hive {} takes only {wanted}", self.release);
        // A server throws where it cannot read a number or a time. It holds no file to the rest, and takes a default.
        let throws = !new.parses(value) && new.r#type != Type::Flag;
        if !throws && !today.is_some_and(|today| today.parses(value) && today.allows(value)) {
            return Some(Change::note(Matter::Remark, detail));
        }
        let matter = if new.r#type == Type::Flag { Matter::ReadDifferently } else { Matter::ValueRefused };
        let edit = new.default.clone().map_or_else(|| SiteEdit::ByHand(format!("write {wanted}")), SiteEdit::Set);
        Some(Change { matter, detail, edit: Some(edit) })
    }

    /// The value of a setting on the new release, under whichever of its names.
    fn value_of(&self, name: &str) -> Option<&str> {
        let (first, setting) = Setting::named(self.release, name)?;
        self.values.get(first).or_else(|| self.values.get(setting.or.as_ref()?))?.text.as_deref()
    }
}

fn is_flag(value: &str) -> bool {
    Setting { r#type: Type::Flag, ..Setting::default() }.parses(value)
}

fn wanted(setting: &Setting) -> String {
    let kind = match setting.r#type {
        _ if !setting.choices.is_empty() => return format!("one of {}", setting.choices.join(", ")),
        Type::Text => "a value",
        Type::Flag => "true or false",
        Type::Integer => "a whole number",
        Type::Number => "a number",
        Type::Time | Type::LooseTime => "a time such as 30s",
    };
    let bound = |word, bound: Option<f64>| bound.map(|bound| format!(" {word} {bound}")).unwrap_or_default();
    format!("{kind}{}{}", bound("from", setting.least), bound("up to", setting.most))
}

//! Filters and specs as engines send them, made of a table's own values. Each finds only a few partitions.

use std::borrow::Cow;

use super::partitions::{Key, KeyType, Neighbours, Partitions, values_of};
use super::reads::Topic;
use crate::hive::partition_name::each_value;

/// A selection that should find more is not asked for.
const MOST_FOUND: usize = 20;

#[derive(Debug, PartialEq, Eq)]
pub struct Selection<'a> {
    pub topic: Topic,
    pub filter: String,
    pub spec: Vec<String>,
    /// The names of the partitions that fit it.
    pub finds: Vec<&'a str>,
}

/// The selections for a table, the awkward ones first, and the partitions that they are made from.
pub fn choose<'a>(partitions: &Partitions<'a>) -> (Vec<Selection<'a>>, Vec<&'a str>) {
    let mut selections = Vec::new();
    let mut chosen = Vec::new();
    if let Ok(Some(neighbours)) = partitions.neighbours() {
        selections.extend(beside(partitions, &neighbours));
        chosen.push(neighbours.partition);
    }
    let awkward = partitions.unusually_spelt().into_iter().chain(partitions.with_odd_text());
    for name in awkward {
        selections.extend(spec(partitions, values_of(name)));
        selections.extend(narrow_filter(partitions, name, None));
        chosen.push(name);
    }
    if let Some(last) = partitions.names.last() {
        selections.extend(spec(partitions, values_of(last)));
        selections.extend(filter(partitions, Topic::Filter, equalities(partitions, last).collect()));
        selections.extend(like(partitions, last));
    }
    let mut distinct = Vec::new();
    for selection in selections {
        if !distinct.contains(&selection) {
            distinct.push(selection);
        }
    }
    (distinct, chosen)
}

/// A spec for the pattern that must not find its neighbour, and a `!=` that must.
fn beside<'a>(partitions: &Partitions<'a>, neighbours: &Neighbours<'a>) -> impl Iterator<Item = Selection<'a>> {
    let mut values = values_of(neighbours.partition);
    values[neighbours.key] = neighbours.pattern.clone();
    let unequal = Condition { key: neighbours.key, test: Test::Unequal, value: neighbours.pattern.to_string() };
    let is_text = partitions.keys[neighbours.key].ty == KeyType::String;
    let filter = if is_text { narrow_filter(partitions, neighbours.partition, Some(unequal)) } else { None };
    spec(partitions, values).into_iter().chain(filter)
}

fn spec<'a>(partitions: &Partitions<'a>, values: Vec<Cow<'_, str>>) -> Option<Selection<'a>> {
    let fits = |name: &&str| each_value(name).eq(values.iter().map(|value| &**value));
    let finds = partitions.names.iter().copied().filter(fits).collect();
    // In a spec, an empty value stands for any.
    let is_whole = values.len() == partitions.keys.len() && values.iter().all(|value| !value.is_empty());
    let spec = values.into_iter().map(Cow::into_owned).collect();
    is_whole.then_some(Selection { topic: Topic::Spec, filter: String::new(), spec, finds })
}

/// A filter for the partition `name`. It does without reserved keys if it can, as their refusal hides other faults.
fn narrow_filter<'a>(partitions: &Partitions<'a>, name: &str, first: Option<Condition>) -> Option<Selection<'a>> {
    let all: Vec<_> = first.into_iter().chain(equalities(partitions, name)).collect();
    let unreserved = all.iter().filter(|condition| !partitions.keys[condition.key].is_reserved()).cloned().collect();
    filter(partitions, Topic::Filter, unreserved).or_else(|| filter(partitions, Topic::Filter, all))
}

fn like<'a>(partitions: &Partitions<'a>, name: &str) -> Option<Selection<'a>> {
    let usable = equalities(partitions, name).filter(|condition| !partitions.keys[condition.key].is_reserved());
    let mut conditions: Vec<_> = usable.collect();
    let is_plain_text = |condition: &&mut Condition| {
        partitions.keys[condition.key].ty == KeyType::String
            && condition.value.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    conditions.iter_mut().find(is_plain_text)?.test = Test::StartsWith;
    filter(partitions, Topic::Like, conditions)
}

fn filter<'a>(partitions: &Partitions<'a>, topic: Topic, conditions: Vec<Condition>) -> Option<Selection<'a>> {
    let texts = conditions.iter().map(|condition| condition.text(&partitions.keys[condition.key]));
    let filter = texts.collect::<Option<Vec<_>>>()?.join(" and ");
    let fits = |name: &&str| conditions.iter().all(|condition| condition.holds(&partitions.keys[condition.key], name));
    let finds: Vec<_> = partitions.names.iter().copied().filter(fits).take(MOST_FOUND + 1).collect();
    (!filter.is_empty() && finds.len() <= MOST_FOUND).then_some(Selection { topic, filter, spec: Vec::new(), finds })
}

/// One for each key of the partition `name` that an engine can filter on.
fn equalities(partitions: &Partitions<'_>, name: &str) -> impl Iterator<Item = Condition> {
    partitions.keys.iter().zip(values_of(name)).enumerate().filter_map(|(index, (key, value))| {
        let condition = Condition { key: index, test: Test::Equal, value: key.usual_spelling(&value)?.into_owned() };
        condition.text(key).is_some().then_some(condition)
    })
}

#[derive(Clone)]
struct Condition {
    key: usize,
    test: Test,
    /// In its usual spelling.
    value: String,
}

#[derive(Clone, Copy)]
enum Test {
    Equal,
    Unequal,
    StartsWith,
}

impl Condition {
    /// As Spark writes it. `None` if the filter grammar cannot say it.
    fn text(&self, key: &Key<'_>) -> Option<String> {
        let Key { name, ty } = key;
        let value = &self.value;
        if !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') || value.ends_with('\\') {
            return None;
        }
        let quote = match ty {
            KeyType::Integer => "",
            _ => ["\"", "'"].into_iter().find(|quote| !value.contains(quote))?,
        };
        Some(match self.test {
            Test::Equal => format!("{name} = {quote}{value}{quote}"),
            Test::Unequal => format!("{name} != {quote}{value}{quote}"),
            Test::StartsWith => format!("{name} like {quote}{value}.*{quote}"),
        })
    }

    fn holds(&self, key: &Key<'_>, partition: &str) -> bool {
        let Some(stored) = each_value(partition).nth(self.key) else { return false };
        let Some(value) = key.usual_spelling(&stored) else { return false };
        match self.test {
            Test::Equal => value == self.value,
            Test::Unequal => value != self.value,
            Test::StartsWith => value.starts_with(&self.value),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Partitions, choose};
    use crate::protocol::idl::Data;
    use crate::record;

    /// Each as `filter or spec -> the names that it should find`.
    fn chosen(keys: &[(&str, &str)], names: &[&str]) -> Vec<String> {
        let keys = keys.iter().map(|(name, ty)| record! { name: *name }.with("type", *ty));
        let table = record! { partitionKeys: Data::list(keys) };
        let (selections, _) = choose(&Partitions::new(&table, names.into()));
        selections
            .iter()
            .map(|one| format!("{}{} -> {}", one.filter, one.spec.join(","), one.finds.join(" ")))
            .collect()
    }

    #[test]
    fn a_neighbour_is_asked_for_even_where_the_other_keys_differ() {
        let asked = chosen(&[("r", "string"), ("n", "int")], &["r=us-east/n=2", "r=us_east/n=1"]);
        assert_eq!(asked[..2], ["us_east,2 -> ", "r != \"us_east\" and r = \"us-east\" and n = 2 -> r=us-east/n=2"]);
    }

    #[test]
    fn numbers_and_dates_are_asked_for_as_engines_spell_them() {
        assert!(chosen(&[("m", "int")], &["m=06", "m=6", "m=7"]).contains(&"m = 6 -> m=06 m=6".into()));
        assert!(chosen(&[("d", "date")], &["d=2024-1-5"]).contains(&"d = \"2024-01-05\" -> d=2024-1-5".into()));
        assert!(chosen(&[("m", "string")], &["m=06", "m=6"]).contains(&"m = \"6\" -> m=6".into()));
    }

    #[test]
    fn a_reserved_key_gets_a_filter_of_its_own_and_hides_no_other() {
        let asked = chosen(&[("date", "string"), ("m", "int")], &["date=a/m=06"]);
        assert_eq!(asked[1..], ["m = 6 -> date=a/m=06", "date = \"a\" and m = 6 -> date=a/m=06"]);
    }

    #[test]
    fn no_filter_asks_for_many_partitions_or_says_what_the_grammar_cannot() {
        let many: Vec<_> = (10..99).map(|number| format!("s=a/f={number}.5")).collect();
        let many: Vec<_> = many.iter().map(String::as_str).collect();
        assert!(chosen(&[("s", "string"), ("f", "double")], &many).iter().all(|asked| !asked.starts_with("s ")));
        assert_eq!(chosen(&[("s", "string")], &["s=%22%27"]), ["\"' -> s=%22%27"]);
    }
}

//! Which partitions stand for a table that has too many to rebuild.

use std::collections::BTreeSet;

use super::mention::Values;
use crate::protocol::idl::glob;

/// At most `most` of `stored`. First come those that a spec names in full, then those that a faulty
/// server could take for them, then those that a partial spec selects or nearly selects.
/// Within each group the last in order come first, since they are the newest where keys are dates.
pub fn related(stored: &BTreeSet<Values>, specs: &BTreeSet<Values>, most: usize) -> Vec<Values> {
    let named = specs.iter().rev().filter(|spec| stored.contains(*spec));
    let mut chosen: Vec<_> = named.take(most).cloned().collect();
    let keys = stored.first().map_or(0, Vec::len);
    let patterns = specs.iter().map(|spec| Pattern::of(spec)).filter(|pattern| !pattern.0.is_empty());
    let (full, partial): (Vec<_>, Vec<_>) = patterns.partition(|pattern| pattern.0.len() == keys);
    let fits = |patterns: &[Pattern], values: &Values| patterns.iter().any(|pattern| pattern.fits(values));

    let others = || stored.iter().rev().filter(|values| !specs.contains(*values));
    let neighbours = others().filter(|values| fits(&full, values));
    let selected = others().filter(|values| fits(&partial, values) && !fits(&full, values));
    let room = most - chosen.len();
    chosen.extend(neighbours.chain(selected).take(room).cloned());
    chosen
}

/// A spec as loosely as any server reads it. It has an entry for each key that the spec gives a value.
struct Pattern(Vec<Loose>);

struct Loose {
    key: usize,
    /// With a wildcard for each mark, as SQL and regular expressions give many of them a meaning.
    text: String,
    /// `6` and `06` are one number.
    number: Option<i64>,
}

impl Pattern {
    fn of(spec: &[String]) -> Self {
        let loose = |(key, value): (usize, &String)| Loose {
            key,
            text: value.replace(|c: char| !c.is_alphanumeric(), "*"),
            number: value.parse().ok(),
        };
        Self(spec.iter().enumerate().filter(|(_, value)| !value.is_empty()).map(loose).collect())
    }

    fn fits(&self, values: &[String]) -> bool {
        self.0.iter().all(|loose| values.get(loose.key).is_some_and(|value| loose.fits(value)))
    }
}

impl Loose {
    fn fits(&self, value: &str) -> bool {
        let is_same_number = self.number.is_some() && self.number == value.parse().ok();
        is_same_number || self.text.eq_ignore_ascii_case(value) || glob(&self.text, value)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    fn set(text: &str) -> super::BTreeSet<super::Values> {
        text.split(' ').map(|values| values.split(',').map(Into::into).collect()).collect()
    }

    #[rstest]
    #[case::a_mark("eu us-east us.east us_east us_west", "us_east", 9, "us_east us.east us-east")]
    #[case::a_new_partition("eu us-east", "us_east", 9, "us-east")]
    #[case::a_slash("eu/north/west eu/north", "eu/west", 9, "eu/north/west")]
    #[case::case_and_padding("06 6 60 EU", "6 eu", 9, "6 EU 06")]
    #[case::named_ones_first("a_a a_b b-a b_a", "a_a b_a", 2, "b_a a_a")]
    #[case::neighbours_before_a_partial_spec("1,a-b 1,a_b 2,x 2,y 3,x", "1,a_b 2,", 3, "1,a_b 1,a-b 2,y")]
    #[case::a_spec_for_all("a b", "", 9, "")]
    fn partitions_are_chosen_by_how_near_they_are_to_the_jobs(
        #[case] stored: &str,
        #[case] specs: &str,
        #[case] most: usize,
        #[case] expected: &str,
    ) {
        let chosen: Vec<_> = super::related(&set(stored), &set(specs), most).iter().map(|v| v.join(",")).collect();
        assert_eq!(chosen.join(" "), expected);
    }
}

//! Finds a value that matches another when Hive 4 takes it for an SQL pattern.

use std::collections::HashSet;

use memchr::memmem;

/// Values with `%` can make the search quadratic. This many steps take a few seconds.
const MOST_STEPS: usize = if cfg!(test) { 1_000_000 } else { 50_000_000 };
/// Looking through this much text takes as long as a step.
const BYTES_IN_STEP: usize = 1000;

#[derive(Debug, PartialEq, Eq)]
pub struct GaveUp;

/// The first of `values` that matches another one if `_` is any character and `%` any text, with that other.
/// The values are sorted and distinct.
pub fn first_pair<'a>(values: &[&'a str]) -> Result<Option<[&'a str; 2]>, GaveUp> {
    let mut steps = 0;
    let mut text = None;
    let mut walked = 0;
    for pattern in values.iter().filter(|value| value.contains(['_', '%'])) {
        // Where the tree is slow to walk, as with URLs, a part that no other value has is quicker to find.
        if walked > values.len() / 10 {
            let text: &String = text.get_or_insert_with(|| values.join("/"));
            steps += text.len() / BYTES_IN_STEP;
            let is_own = |part: &str| memmem::find_iter(text.as_bytes(), part).nth(1).is_none();
            if steps <= MOST_STEPS && pattern.split(['_', '%']).any(is_own) {
                continue;
            }
        }
        let before = steps;
        if let Some(neighbour) = neighbour_of(pattern, values, &mut steps)? {
            return Ok(Some([pattern, neighbour]));
        }
        walked = steps - before;
    }
    Ok(None)
}

/// Values that start with the same `read` bytes, and what they still have to match.
struct Branch<'v, 'a> {
    values: &'v [&'a str],
    read: usize,
    rest: &'a str,
}

impl<'v, 'a> Branch<'v, 'a> {
    /// Those of its values that go on with `next`.
    fn after(&self, next: char, rest: &'a str) -> Self {
        let next_of = |value: &&str| value[self.read..].chars().next();
        let start = self.values.partition_point(|value| next_of(value) < Some(next));
        let end = self.values.partition_point(|value| next_of(value) <= Some(next));
        Self { values: &self.values[start..end], read: self.read + next.len_utf8(), rest }
    }

    /// One branch for each character that its values go on with.
    fn after_any(&self, rest: &'a str, branches: &mut Vec<Self>) {
        // Only the first can end here.
        let mut left = &self.values[usize::from(self.values[0].len() == self.read)..];
        while let Some(next) = left.first().and_then(|value| value[self.read..].chars().next()) {
            let branch = Self { values: left, ..*self }.after(next, rest);
            left = &left[branch.values.len()..];
            branches.push(branch);
        }
    }
}

/// Walks the sorted values as a tree of their characters, so that most are never looked at.
fn neighbour_of<'a>(pattern: &'a str, values: &[&'a str], steps: &mut usize) -> Result<Option<&'a str>, GaveUp> {
    let mut branches = vec![Branch { values, read: 0, rest: pattern }];
    // Several `%` can reach one place in many ways.
    let mut tried = HashSet::new();
    while let Some(branch) = branches.pop() {
        if branch.values.is_empty() || branch.values == [pattern] {
            continue;
        }
        *steps += 1;
        if *steps > MOST_STEPS {
            return Err(GaveUp);
        }
        let mut rest = branch.rest.chars();
        match rest.next() {
            None if branch.values[0].len() == branch.read && branch.values[0] != pattern => {
                return Ok(Some(branch.values[0]));
            }
            None => {}
            Some('_') => branch.after_any(rest.as_str(), &mut branches),
            Some('%') => {
                let is_new = tried.insert((branch.values.as_ptr(), branch.read, branch.rest.len()));
                if is_new {
                    branch.after_any(branch.rest, &mut branches);
                    branches.push(Branch { rest: rest.as_str(), ..branch });
                }
            }
            Some(next) => branches.push(branch.after(next, rest.as_str())),
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::first_pair;

    fn is_like(pattern: &str, text: &str) -> bool {
        let expression = pattern.replace('_', ".").replace('%', ".*");
        regex_lite::Regex::new(&format!("^{expression}$")).unwrap().is_match(text)
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn agrees_with_trying_every_pair(values in prop::collection::btree_set("[abé_%]{0,5}", 0..6)) {
            let values: Vec<_> = values.iter().map(String::as_str).collect();
            let expected = values.iter().find(|one| values.iter().any(|other| other != *one && is_like(one, other)));
            let found = first_pair(&values).unwrap();
            prop_assert_eq!(found.map(|[pattern, _]| pattern), expected.copied());
            prop_assert!(found.is_none_or(|[pattern, other]| pattern != other && is_like(pattern, other)));
        }
    }

    #[test]
    fn finds_the_one_pair_among_many_values_that_are_all_patterns() {
        let mut values: Vec<_> = (0..30_000).map(|number| format!("run_{number:06}_eu")).collect();
        assert_eq!(first_pair(&values.iter().map(String::as_str).collect::<Vec<_>>()), Ok(None));
        values.push("run_029999xeu".into());
        let values: Vec<_> = values.iter().map(String::as_str).collect();
        assert_eq!(first_pair(&values), Ok(Some(["run_029999_eu", "run_029999xeu"])));
    }
}

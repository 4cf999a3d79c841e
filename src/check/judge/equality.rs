//! `==` for two large values, which compares what their rows share only once.

use rustc_hash::FxHashSet;

use crate::protocol::idl::{Data, is_same_name};

/// The addresses of shared parts that were found equal.
type Known = FxHashSet<(*const (), *const ())>;

pub fn are_equal(ours: &Data, theirs: &Data) -> bool {
    equal(ours, theirs, &mut Known::default())
}

fn equal(ours: &Data, theirs: &Data, known: &mut Known) -> bool {
    let shared = ours.shared_at().zip(theirs.shared_at());
    let is_known = || shared.is_some_and(|pair| known.contains(&pair));
    let same = match (ours, theirs) {
        (Data::Struct(_), Data::Struct(_)) | (Data::List(_), Data::List(_)) if is_known() => return true,
        (Data::Struct(ours), Data::Struct(theirs)) => {
            ours.iter().len() == theirs.iter().len()
                && ours.iter().zip(theirs.iter()).all(|(a, b)| is_same_name(a.0, b.0) && equal(a.1, b.1, known))
        }
        (Data::List(ours), Data::List(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs.iter()).all(|(a, b)| equal(a, b, known))
        }
        _ => return ours == theirs,
    };
    if same {
        known.extend(shared);
    }
    same
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record;

    #[test]
    fn a_part_that_matched_once_is_still_compared_with_another() {
        let columns = |name: &str| Data::list([record! { name: name }]);
        let ours = columns("id");
        let same = columns("id");
        let other = columns("key");
        let rows = |parts: [&Data; 3]| Data::list(parts.map(|part| record! { cols: part }));
        assert!(are_equal(&rows([&ours; 3]), &rows([&same; 3])));
        assert!(!are_equal(&rows([&ours; 3]), &rows([&same, &same, &other])));
    }
}

//! Sorts objects into shapes, so that one twin can stand for many.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::traits::{LooseTrait, Traits};

/// A trait with more values than this, of which few objects share one, is a name or an id.
const MOST_SETTINGS: usize = 16;

/// The indexes of the objects of each shape, the largest first.
///
/// Each value of a loose trait makes a shape of its own, since an upgrade may go by it. Where that gives more than
/// `most` shapes, the traits with the most values stop counting, until few enough are left or none counts any more.
pub fn sort_into_shapes(objects: &[Traits], most: usize) -> Vec<Vec<usize>> {
    let mut seen = BTreeMap::<u64, (HashSet<u64>, usize)>::new();
    for loose in objects.iter().flat_map(|traits| &traits.loose) {
        let (values, bearers) = seen.entry(loose.name).or_default();
        values.insert(loose.value);
        *bearers += 1;
    }
    seen.retain(|_, (values, bearers)| values.len() <= MOST_SETTINGS || values.len() * 2 <= *bearers);
    let mut counting: Vec<_> = seen.iter().map(|(name, (values, _))| (values.len(), *name)).collect();
    counting.sort_unstable();
    // Each trait that counts can only add shapes.
    let kept =
        Vec::from_iter(1..=counting.len()).partition_point(|count| shapes(objects, &counting[..*count]).len() <= most);
    let mut shapes = shapes(objects, &counting[..kept]);
    shapes.sort_by_key(|shape| (Reverse(shape.len()), shape[0]));
    shapes
}

fn shapes(objects: &[Traits], counting: &[(usize, u64)]) -> Vec<Vec<usize>> {
    let counting: HashSet<_> = counting.iter().map(|(_, name)| name).collect();
    let mut shapes = HashMap::<(u64, Vec<&LooseTrait>), Vec<usize>>::new();
    for (index, traits) in objects.iter().enumerate() {
        let loose = traits.loose.iter().filter(|loose| counting.contains(&loose.name));
        shapes.entry((traits.firm, loose.collect())).or_default().push(index);
    }
    shapes.into_values().collect()
}

#[cfg(test)]
mod tests {
    use super::{LooseTrait, Traits, sort_into_shapes};

    /// 120 objects. Each has an id of its own, one of 40 jobs, and one of two tiers.
    fn sizes(firm: fn(u64) -> u64, most: usize) -> Vec<usize> {
        let object = |number| {
            let loose =
                [(1, number), (2, number % 40), (3, number / 60)].map(|(name, value)| LooseTrait { name, value });
            Traits { firm: firm(number), loose: loose.into() }
        };
        sort_into_shapes(&Vec::from_iter((0..120).map(object)), most).iter().map(Vec::len).collect()
    }

    #[test]
    fn an_id_never_counts_and_a_setting_does_while_there_is_room() {
        assert_eq!(sizes(|_| 0, 500).len(), 80);
        assert_eq!(sizes(|_| 0, 79), [60, 60]);
        assert_eq!(sizes(|_| 0, 1), [120]);
    }

    #[test]
    fn firm_traits_count_even_beyond_the_limit() {
        assert_eq!(sizes(|number| (number < 20).into(), 1), [100, 20]);
    }
}

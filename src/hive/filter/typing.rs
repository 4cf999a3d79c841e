//! From a filter as it is written to one that can be evaluated on a table's columns.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::FilterError;
use super::value::Value;
use super::{Comparison, Condition, Constant, Key, Literal, Operator, ValueKind};
use crate::hive::pattern::Like;

/// Finds the column of a name in a filter: what the caller knows it by, and how it compares.
pub type Resolve<'a, K> = &'a dyn Fn(&str) -> Result<(K, ValueKind), FilterError>;

/// A condition on columns that are known by a `K`.
#[derive(Debug)]
pub enum Filter<K> {
    All(Vec<Self>),
    Any(Vec<Self>),
    Test(K, ValueKind, Test),
}

#[derive(Debug)]
pub enum Test {
    /// Holds if the column stands to the value in one of these ways.
    Compare(&'static [Ordering], Value<'static>),
    /// The values are sorted.
    In {
        values: Vec<Value<'static>>,
        negated: bool,
    },
    Like(Like),
}

pub fn typed<K: Clone>(condition: &Condition<'_>, resolve: Resolve<'_, K>) -> Result<Filter<K>, FilterError> {
    match condition {
        Condition::All(parts) => each(parts, resolve).map(Filter::All),
        Condition::Any(parts) => each(parts, resolve).map(Filter::Any),
        Condition::Compare(Comparison { key, operator, constant }) => {
            Column::find(*key, resolve)?.compare(*operator, constant.literal)
        }
        Condition::In { key, constants, negated } => Column::find(*key, resolve)?.is_in(constants, *negated),
    }
}

fn each<K: Clone>(parts: &[Condition<'_>], resolve: Resolve<'_, K>) -> Result<Vec<Filter<K>>, FilterError> {
    let mut filters = Vec::with_capacity(parts.len());
    for part in parts {
        filters.push(typed(part, resolve)?);
    }
    Ok(filters)
}

struct Column<'a, K> {
    name: &'a str,
    key: K,
    kind: ValueKind,
}

impl<'a, K: Clone> Column<'a, K> {
    fn find(Key { name, .. }: Key<'a>, resolve: Resolve<'_, K>) -> Result<Self, FilterError> {
        resolve(name).map(|(key, kind)| Self { name, key, kind })
    }

    fn value(&self, literal: Literal<'_>) -> Result<(ValueKind, Value<'static>), FilterError> {
        self.kind
            .comparing(literal)
            .ok_or_else(|| FilterError::Misfit { key: self.name.into(), literal: format!("{literal:?}") })
    }

    fn compare(&self, operator: Operator, literal: Literal<'_>) -> Result<Filter<K>, FilterError> {
        let accepted: &[_] = match operator {
            Operator::Equal => &[Equal],
            Operator::Unequal => &[Less, Greater],
            Operator::Less => &[Less],
            Operator::AtMost => &[Less, Equal],
            Operator::Greater => &[Greater],
            Operator::AtLeast => &[Greater, Equal],
            Operator::Like => return self.is_like(literal),
        };
        let (kind, value) = self.value(literal)?;
        Ok(Filter::Test(self.key.clone(), kind, Test::Compare(accepted, value)))
    }

    fn is_like(&self, literal: Literal<'_>) -> Result<Filter<K>, FilterError> {
        let (ValueKind::Text | ValueKind::Anything, Literal::Quoted(pattern)) = (self.kind, literal) else {
            return Err(FilterError::LikeWithoutText(self.name.into()));
        };
        Ok(Filter::Test(self.key.clone(), self.kind, Test::Like(Like::new(pattern))))
    }

    fn is_in(&self, constants: &[Constant<'_>], negated: bool) -> Result<Filter<K>, FilterError> {
        let mut values = Vec::new();
        let mut parts = Vec::new();
        let operator = if negated { Operator::Unequal } else { Operator::Equal };
        for constant in constants {
            match self.value(constant.literal)? {
                (kind, value) if kind == self.kind => values.push(value),
                _ => parts.push(self.compare(operator, constant.literal)?),
            }
        }
        values.sort_unstable();
        parts.push(Filter::Test(self.key.clone(), self.kind, Test::In { values, negated }));
        Ok(if negated { Filter::All(parts) } else { Filter::Any(parts) })
    }
}

//! The filter language of `get_partitions_by_filter` and `get_table_names_by_filter`.

mod condition;
mod error;
pub mod kryo;
mod lexer;
mod parser;
mod typing;
mod value;

use std::borrow::Cow;

use super::pattern::jdo_to_like;
use super::{Error, Result};
pub use condition::{Comparison, Condition, Constant, Key, Operator};
pub use error::FilterError;
use lexer::Token;
pub use typing::{Filter, Resolve, Test};
pub use value::{Grammar, Literal, Value, ValueKind};

impl<K: Clone> Filter<K> {
    /// An empty filter holds for everything.
    pub fn parse(filter: &str, grammar: Grammar, resolve: Resolve<'_, K>) -> Result<Self> {
        parser::parse(filter, grammar)
            .and_then(|condition| typing::typed(&condition, resolve))
            .map_err(|problem| Error::meta(format!("Error parsing partition filter; {problem}")))
    }

    pub fn holds<'a>(&self, column: &impl Fn(&K) -> Option<Cow<'a, str>>) -> bool {
        match self {
            Self::All(parts) => parts.iter().all(|part| part.holds(column)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(column)),
            Self::Test(key, kind, test) => column(key).is_some_and(|text| match test {
                Test::Like(pattern) => pattern.matches(&text),
                Test::Compare(accepted, other) => {
                    kind.read(&text).is_some_and(|own| accepted.contains(&own.cmp(other)))
                }
                Test::In { values, negated } => kind
                    .read(&text)
                    .is_some_and(|own| values.binary_search_by(|value| value.cmp(&own)).is_ok() != *negated),
            }),
        }
    }
}

/// Rewrites the `LIKE` patterns that `is_jdo` picks from the wildcards of Hive 2 and 3 to those of Hive 4.
/// Text that is no filter stays as it is, for the parser to refuse.
pub fn translate_like(filter: &str, is_jdo: impl Fn(&str) -> bool) -> String {
    let mut translated = String::with_capacity(filter.len());
    let mut copied = 0;
    for pair in lexer::tokens(filter).unwrap_or_default().windows(2) {
        if let [(keyword, _), (Token::Quoted(pattern), place)] = pair
            && keyword.is("like")
            && is_jdo(pattern)
        {
            translated += &filter[copied..=place.start];
            translated += &jdo_to_like(pattern);
            copied = place.end - 1;
        }
    }
    translated + &filter[copied..]
}

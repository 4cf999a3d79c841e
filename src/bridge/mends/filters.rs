//! Rewrites a partition filter into one that Hive 4 gets right.
//!
//! To `=` and `!=`, and to no other operator, Hive 4 adds a test of the partition's name, as text and with
//! wildcards. So the same condition, said with `<` and `>`, finds the right rows. The server still does the
//! work, so limits and counts hold, and the reply is passed on unread.

use super::exchange::{Ending, Exchange, Step};
use super::policy::Mend;
use super::target::Target;
use crate::hive::filter::{Comparison, Condition, Literal, Operator, ValueKind, translate_like};
use crate::hive::legacy::is_old_pattern;
use crate::hive::partition_name::{DEFAULT_PARTITION, RESERVED_KEYS, escape_partition_value};

pub fn answer(exchange: &mut Exchange<'_, impl Target>) -> Step<Ending> {
    let fields = exchange.request.fields().clone();
    let Some(sent) = fields.text("filter") else { return exchange.pass_on() };
    let mut filter = sent.to_owned();
    if exchange.wants(Mend::LikePatterns) {
        filter = translate_like(sent, |pattern| is_old_pattern(exchange.request.method.name, &fields, pattern));
        if filter != sent {
            exchange.mended(Mend::LikePatterns);
        }
    }
    let filter = rewritten(exchange, &filter).unwrap_or(filter);
    if filter != sent {
        exchange.request.set("filter", filter);
    }
    exchange.pass_on()
}

/// `None` if the filter needs no change, or is none at all, which is for the server to say.
pub fn rewritten(exchange: &mut Exchange<'_, impl Target>, filter: &str) -> Option<String> {
    let mut is_changed = false;
    let mut apply = |mend| {
        let is_wanted = exchange.wants(mend);
        if is_wanted {
            exchange.mended(mend);
            is_changed = true;
        }
        is_wanted
    };
    let condition = Condition::parse(filter)?.map(&mut |mut comparison| {
        if has_reserved_key(comparison) && apply(Mend::ReservedKeyName) {
            comparison.key.has_backticks = true;
        }
        match fault_of(comparison) {
            Some(mend) if apply(mend) => as_range(comparison),
            _ => Condition::Compare(comparison),
        }
    });
    is_changed.then(|| condition.to_string())
}

fn has_reserved_key(Comparison { key, .. }: Comparison<'_>) -> bool {
    !key.has_backticks && RESERVED_KEYS.iter().any(|word| word.eq_ignore_ascii_case(key.name))
}

/// What the test of the partition's name can do to this comparison.
fn fault_of(comparison: Comparison<'_>) -> Option<Mend> {
    match (comparison.operator, comparison.constant.literal) {
        // It stands for null, and has only this spelling.
        (_, Literal::Quoted(DEFAULT_PARTITION)) => None,
        (Operator::Equal | Operator::Unequal, Literal::Quoted("")) => Some(Mend::EmptyTextFilterRefused),
        (Operator::Equal, Literal::Integer(_) | Literal::Date(_)) => Some(Mend::PaddedNumberMissed),
        // The key may be a string, for which the range means the same.
        (Operator::Equal, Literal::Quoted(text)) if ValueKind::Timestamp.read(text).is_some() => {
            Some(Mend::PaddedNumberMissed)
        }
        (Operator::Unequal, Literal::Quoted(text)) if has_wildcard(text) => Some(Mend::UnequalDropsNeighbours),
        _ => None,
    }
}

/// Whether a name with this value, read as a pattern, matches other names. An escape such as `%2F` does.
fn has_wildcard(value: &str) -> bool {
    escape_partition_value(value).contains(['_', '%', '.'])
}

fn as_range(Comparison { key, operator, constant }: Comparison<'_>) -> Condition<'_> {
    let compare = |operator| Condition::compare(key, operator, constant);
    if operator == Operator::Equal {
        Condition::All(vec![compare(Operator::AtLeast), compare(Operator::AtMost)])
    } else {
        Condition::Any(vec![compare(Operator::Less), compare(Operator::Greater)])
    }
}

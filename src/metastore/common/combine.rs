//! The statistics of two sets of rows, as those of their union.

use std::cmp::Ordering;

use crate::hive::Fields;
use crate::protocol::idl::{Data, Record};

/// Combines two `ColumnStatisticsObj` of one column. The count of distinct values is the greater
/// one, as in Hive when it has no sketches; sketches cannot be combined here, and are dropped.
pub fn combine(mut object: Record, other: &Record) -> Record {
    let Some((member, Data::Struct(ours))) = object.record_mut("statsData").and_then(|data| data.iter_mut().next())
    else {
        return object;
    };
    let Some(theirs) = other.record("statsData").and_then(|data| data.record(member)) else { return object };
    for (field, theirs) in theirs.iter() {
        let combined = match (field, ours.get(field)) {
            (_, None) => theirs.clone(),
            ("numNulls" | "numTrues" | "numFalses", Some(own)) => {
                own.as_int().unwrap_or_default().saturating_add(theirs.as_int().unwrap_or_default()).into()
            }
            ("lowValue", Some(own)) => std::cmp::min_by(own, theirs, |one, other| compare(one, other)).clone(),
            (_, Some(own)) => std::cmp::max_by(own, theirs, |one, other| compare(one, other)).clone(),
        };
        ours.set(field, combined);
    }
    ours.remove("bitVectors");
    ours.remove("histogram");
    object
}

/// An update without a lowest or highest value leaves the stored one.
pub fn with_bounds_of(mut object: Record, stored: Option<&Record>) -> Record {
    if let Some((member, Data::Struct(figures))) =
        object.record_mut("statsData").and_then(|data| data.iter_mut().next())
        && let Some(stored) = stored.and_then(|stored| stored.record("statsData")?.record(member))
    {
        figures.fill(stored.only(&["lowValue", "highValue"]));
    }
    object
}

/// Hive aggregates decimal bounds in SQL, through a cast that cuts off their fractions.
pub fn with_whole_decimals(mut object: Record) -> Record {
    let figures = object.record_mut("statsData").and_then(|data| data.record_mut("decimalStats"));
    for (_, bound) in figures.into_iter().flat_map(Record::iter_mut) {
        if let Some(value) = decimal(bound) {
            let whole = value as i128;
            let spare_bits = if whole < 0 { whole.leading_ones() } else { whole.leading_zeros() } - 1;
            let unscaled = Data::from_bytes(whole.to_be_bytes()[spare_bits as usize / 8..].into());
            *bound = crate::record! { scale: 0, unscaled: unscaled }.into();
        }
    }
    object
}

fn compare(one: &Data, other: &Data) -> Ordering {
    decimal(one).zip(decimal(other)).map_or_else(|| one.cmp(other), |(one, other)| one.total_cmp(&other))
}

/// Near enough to order by. The digits are in two's complement, most significant byte first.
fn decimal(value: &Data) -> Option<f64> {
    let decimal = value.as_record()?;
    let (first, rest) = decimal.get("unscaled")?.as_bytes()?.split_first()?;
    let unscaled = rest.iter().fold(f64::from(first.cast_signed()), |sum, byte| sum * 256.0 + f64::from(*byte));
    Some(unscaled / 10f64.powi(decimal.int("scale")?.try_into().ok()?))
}

/// Gives the statistics of a timestamp column the union member of Hive 4, or the one that older clients read.
pub fn with_timestamps(mut object: Record, modern: bool) -> Record {
    let (from, to) = if modern { ("longStats", "timestampStats") } else { ("timestampStats", "longStats") };
    let figures = object.record("statsData").and_then(|data| data.record(from));
    if modern && object.text("colType") != Some("timestamp") {
        return object;
    }
    let Some(mut figures) = figures.cloned() else {
        return object;
    };
    for bound in ["lowValue", "highValue"] {
        let converted = figures.get(bound).and_then(|value| match value {
            Data::Struct(timestamp) => timestamp.get("secondsSinceEpoch").cloned(),
            seconds => Some(crate::record! { secondsSinceEpoch: seconds }.into()),
        });
        figures.put(bound, converted);
    }
    object.set("statsData", Record::default().with(to, figures));
    object
}

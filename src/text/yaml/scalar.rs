//! What a scalar without quotes means. It agrees with `serde_yaml`, which reads some of the same files.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Meaning {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text,
}

pub(super) fn meaning(bare: &str) -> Meaning {
    match bare {
        "" | "~" | "null" | "Null" | "NULL" => Meaning::Null,
        "true" | "True" | "TRUE" => Meaning::Bool(true),
        "false" | "False" | "FALSE" => Meaning::Bool(false),
        ".nan" | ".NaN" | ".NAN" => Meaning::Float(f64::NAN),
        _ => number(bare).unwrap_or(Meaning::Text),
    }
}

fn number(bare: &str) -> Option<Meaning> {
    let sign: i8 = if bare.starts_with('-') { -1 } else { 1 };
    let unsigned = bare.strip_prefix(['+', '-']).unwrap_or(bare);
    if !unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    if let ".inf" | ".Inf" | ".INF" = unsigned {
        return Some(Meaning::Float(f64::from(sign) * f64::INFINITY));
    }
    let is_padded = unsigned.len() > 1 && unsigned.starts_with('0') && unsigned.bytes().all(|c| c.is_ascii_digit());
    if is_padded {
        return None;
    }
    if let Some(magnitude) = whole(unsigned) {
        let number = i128::from(sign) * magnitude;
        return Some(i64::try_from(number).map_or(Meaning::Float(number as f64), Meaning::Int));
    }
    bare.parse().ok().filter(|number: &f64| number.is_finite()).map(Meaning::Float)
}

fn whole(unsigned: &str) -> Option<i128> {
    let (digits, radix) = match unsigned.split_at_checked(2) {
        Some(("0x", digits)) => (digits, 16),
        Some(("0o", digits)) => (digits, 8),
        Some(("0b", digits)) => (digits, 2),
        _ => (unsigned, 10),
    };
    if digits.starts_with(['+', '-']) {
        return None;
    }
    i128::from_str_radix(digits, radix).ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_yaml::Value;

    use super::{Meaning, meaning};

    fn by_serde(bare: &str) -> Option<Meaning> {
        Some(match serde_yaml::from_str(bare).ok()? {
            Value::Null => Meaning::Null,
            Value::Bool(value) => Meaning::Bool(value),
            Value::Number(number) => number.as_i64().map_or(Meaning::Float(number.as_f64()?), Meaning::Int),
            Value::String(_) => Meaning::Text,
            _ => return None,
        })
    }

    #[test]
    fn words_and_bounds_mean_what_they_do_to_serde() {
        let samples = "~ null nUll TRUE tRUE no .inf -.INF +.Inf inf nan 1e999 007 -007 0.70 1_000 0x-1 0é \
                       9223372036854775807 9223372036854775808 -9223372036854775808";
        for bare in samples.split(' ') {
            assert_eq!(Some(meaning(bare)), by_serde(bare), "{bare}");
        }
    }

    proptest! {
        #[test]
        fn numbers_mean_what_they_do_to_serde(bare in "[+-]{0,2}(0[xob])?[0-9.][019aeE.+-]{0,5}") {
            if let Some(expected) = by_serde(&bare) && bare != "..." {
                prop_assert_eq!(meaning(&bare), expected);
            }
        }
    }
}

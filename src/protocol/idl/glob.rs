//! The patterns of rules, waivers and filters.

/// Whether `text` matches `pattern`, in which `*` is any text. Patterns with a `*` ignore ASCII case.
pub fn glob(pattern: &str, text: &str) -> bool {
    let mut parts = pattern.as_bytes().split(|byte| *byte == b'*');
    let (Some(first), Some(last)) = (parts.next(), parts.next_back()) else { return pattern == text };
    let text = text.as_bytes();
    let Some(end) = text.len().checked_sub(last.len()).filter(|end| *end >= first.len()) else { return false };
    text[..first.len()].eq_ignore_ascii_case(first)
        && text[end..].eq_ignore_ascii_case(last)
        && parts.try_fold(&text[first.len()..end], after).is_some()
}

/// What follows the first `part` in `text`.
fn after<'a>(text: &'a [u8], part: &[u8]) -> Option<&'a [u8]> {
    let Some(head) = part.first() else { return Some(text) };
    let starts = &text[..=text.len().checked_sub(part.len())?];
    memchr::memchr2_iter(head.to_ascii_lowercase(), head.to_ascii_uppercase(), starts)
        .map(|at| text[at..].split_at(part.len()))
        .find_map(|(found, rest)| found.eq_ignore_ascii_case(part).then_some(rest))
}

/// Whether one of `patterns` matches, where no patterns mean no restriction.
pub fn glob_or_unrestricted(patterns: &[String], text: &str) -> bool {
    patterns.is_empty() || patterns.iter().any(|pattern| glob(pattern, text))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn agrees_with_a_regular_expression(pattern in "[aAbé*]{0,6}", text in "[aAbé]{0,8}") {
            let case = if pattern.contains('*') { "(?i)" } else { "" };
            let expression = regex_lite::Regex::new(&format!("{case}^{}$", pattern.replace('*', ".*"))).unwrap();
            prop_assert_eq!(super::glob(&pattern, &text), expression.is_match(&text));
        }
    }
}

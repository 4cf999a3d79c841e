//! Checks of what a backing database does to text and numbers.

use super::Clue;
use crate::check::judge::{Contrast, Side};
use crate::hive::fields::LONGEST_COMMENT;
use crate::protocol::idl::{Data, Reply};

checks! {
    question_marks question_marks_in_key beyond_latin1 cut_to_a_comment procedure_in_other_case
    four_decimals
}

const LAST_OF_LATIN_1: char = '\u{ff}';
/// As a partition's name and folder spell it.
const QUESTION_MARK_IN_PATH: &str = "%3F";

/// The text, or each name in a list, is the expected one with a `?` in place of some characters that ASCII lacks.
fn question_marks(Clue { contrast, .. }: Clue<'_>) -> bool {
    if let (Some(lost), Some(extra)) = (contrast.expected.own_rows(), contrast.actual.own_rows()) {
        let (Some(sent), Some(stored)) = (sorted_as_stored(lost), sorted_as_stored(extra)) else { return false };
        return sent.len() == stored.len()
            && sent.into_iter().zip(stored).all(|(sent, stored)| has_question_marks_for(sent, stored));
    }
    let (Some(sent), Some(stored)) = (contrast.expected.text(), contrast.actual.text()) else { return false };
    has_question_marks_for(sent, stored)
}

/// In an order that question marks do not change. `None` unless all rows are text.
fn sorted_as_stored(rows: &[Data]) -> Option<Vec<&str>> {
    let mut names: Vec<_> = rows.iter().map(Data::as_text).collect::<Option<_>>()?;
    let in_ascii = |name: &str| name.replace(QUESTION_MARK_IN_PATH, "?").replace(|c: char| !c.is_ascii(), "?");
    names.sort_by_cached_key(|name| (in_ascii(name), *name));
    Some(names)
}

/// The very value that is lost under one key comes back under that key with such question marks.
fn question_marks_in_key(Clue { scene, path, contrast, .. }: Clue<'_>) -> bool {
    let is_moved = |(sent, lost): (&str, &Contrast), (stored, gained): (&str, &Contrast)| {
        lost.actual == Side::Unset
            && gained.expected == Side::Unset
            && lost.expected == gained.actual
            && has_question_marks_for(sent, stored)
    };
    let here = (path, contrast);
    scene.differences.iter().any(|difference| {
        let other_path = difference.path.as_deref().unwrap_or_default();
        let mut others = difference.contrasts.iter().map(|other| (other_path, other));
        others.any(|other| is_moved(here, other) || is_moved(other, here))
    })
}

fn has_question_marks_for(sent: &str, stored: &str) -> bool {
    let [sent, stored] = [sent, stored].map(|text| text.replace(QUESTION_MARK_IN_PATH, "?"));
    let is_kept_or_replaced = |(sent, stored): (char, char)| sent == stored || (stored == '?' && !sent.is_ascii());
    sent != stored
        && sent.chars().count() == stored.chars().count()
        && sent.chars().zip(stored.chars()).all(is_kept_or_replaced)
}

/// The call has a character that Latin-1 lacks.
fn beyond_latin1(Clue { call, .. }: Clue<'_>) -> bool {
    let is_beyond = |text: &str| text.chars().any(|character| character > LAST_OF_LATIN_1);
    Data::from(&call.args).any(&mut |value| value.as_text().is_some_and(is_beyond))
}

/// The text is the first 256 characters of the expected one.
fn cut_to_a_comment(Clue { contrast, .. }: Clue<'_>) -> bool {
    let (Some(sent), Some(stored)) = (contrast.expected.text(), contrast.actual.text()) else { return false };
    sent != stored && sent.starts_with(stored) && stored.chars().count() == LONGEST_COMMENT
}

/// The procedure that was found has the name that was asked for, in other capitals.
fn procedure_in_other_case(Clue { call, contrast, .. }: Clue<'_>) -> bool {
    let asked = call.args.record("request").and_then(|request| request.text("procName"));
    let found = contrast.actual.ending().and_then(Reply::value).and_then(|found| found.as_record()?.text("name"));
    asked.zip(found).is_some_and(|(asked, found)| asked != found && asked.eq_ignore_ascii_case(found))
}

/// MySQL's `double(53,4)` has 49 digits before the point, and four after it.
const LARGEST: f64 = 1e49;
const SCALE: f64 = 1e4;

/// The number is the expected one, rounded to four decimals or capped at 1e49.
fn four_decimals(Clue { contrast, .. }: Clue<'_>) -> bool {
    let number = |side: &Side| if let Side::Value(value) = side { value.as_double() } else { None };
    let (Some(sent), Some(stored)) = (number(&contrast.expected), number(&contrast.actual)) else { return false };
    sent != stored
        && stored == if sent.abs() > LARGEST { LARGEST.copysign(sent) } else { (sent * SCALE).round() / SCALE }
}

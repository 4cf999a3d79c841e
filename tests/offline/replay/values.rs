//! Spark's suite against servers that go wrong only for particular values.

use rstest::rstest;

use super::middle::Middle;
use super::value_faults::VALUE_FAULTS;
use crate::binary::compat;

#[rstest]
#[case("stores only Latin-1", "languages")]
#[case("stores only three bytes a character", "languages")]
#[case("trims partition values", "blanks")]
#[case("strips leading zeros", "padded-numbers")]
#[case("reads + as a space", "punctuation")]
#[case("cuts long text", "sizes")]
#[case("loses empty parameters", "blanks")]
#[case("folds the case of filters", "punctuation")]
#[case("loses minus signs in filters", "key-types")]
#[case("rounds large numbers in filters", "key-types")]
#[case("reserves the word date", "reserved-words")]
#[case("takes _ for a wildcard", "neighbours")]
#[case("unescapes % in partition names", "punctuation")]
#[case("hides the null partition", "blanks")]
#[case("lists at most 100", "sizes")]
#[case("purges external tables", "purges")]
fn a_topic_of_spark_catches_a_fault_that_tidy_values_hide(#[case] name: &str, #[case] topic: &str) {
    let (_, fault) = VALUE_FAULTS.into_iter().find(|known| known.0 == name).unwrap();
    let middle = Middle::new(fault);

    let tidy = compat(["run", "--target", &middle.target(), "spark-3.5/partitions", "spark-3.5/pruning"]);
    assert_eq!(tidy.code, 0, "{tidy:?}");
    let awkward = compat(["run", "--target", &middle.target(), &format!("spark-3.5/{topic}")]);
    assert_eq!(awkward.code, 1, "{awkward:?}");
}

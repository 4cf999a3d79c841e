//! The rules for credentials, on text alone.

use std::time::{Duration, Instant};

use hms_compat::text::server_text::{ServerText, is_secret_under, redact};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rstest::rstest;
use serde::Deserialize;

#[derive(Deserialize)]
struct Rules {
    names: Vec<Rule>,
    values: Vec<Rule>,
    shapes: Vec<Rule>,
}

#[derive(Deserialize)]
struct Rule {
    why: String,
    hides: Vec<String>,
    keeps: Vec<String>,
}

fn rules() -> Vec<Rule> {
    let rules: Rules = serde_yaml::from_str(include_str!("../../../rules/secrets.yaml")).unwrap();
    [rules.names, rules.values, rules.shapes].into_iter().flatten().collect()
}

/// `example` has its credentials between « and ».
fn check(example: &str) {
    let expected = regex_lite::Regex::new("«[^»]*»").unwrap().replace_all(example, "<hidden>");
    assert_eq!(redact(&example.replace(['«', '»'], "")), expected);
    assert_eq!(redact(&expected), expected);
}

#[test]
fn each_rule_hides_and_keeps_what_it_says() {
    for rule in rules() {
        assert!(!rule.why.is_empty() && !rule.hides.is_empty() && !rule.keeps.is_empty(), "{}", rule.why);
        rule.hides.iter().chain(&rule.keeps).for_each(|example| check(example));
    }
}

#[rstest]
#[case("url=jdbc%3Amysql%3A%2F%2Fh%3Fpassword%3D«a%2521b»%26user%3Du")]
#[case("s3a%3A%2F%2FKEY%3A«a%2Fb»%40bucket")]
#[case("next=%253Fsig%253D«abc»")]
#[case("Authorization%3A%20Bearer%20«abc»")]
#[case(r#"{"conf":"{\"password\":\"«a b»\",\"user\":\"u\"}"}"#)]
#[case(r#"{"url":"x?password\u003d«abc»","a":1}"#)]
#[case(r#"{"private_key": "«-----BEGIN PRIVATE KEY-----\nMII\n-----END PRIVATE KEY-----\n»", "type": "x"}"#)]
#[case("<v>password=&quot;«a b»&quot; user=&quot;u&quot;</v>")]
#[case("&lt;password&gt;«abc»&lt;/password&gt;")]
#[case("pwd=«pä߷$(x)`%zz\\ é%41»")]
#[case(r#"{"COLUMN_STATS":{"password":"true"}}"#)]
#[case("Access denied for user 'hive'@'db' (using password: YES)")]
fn escapes_do_not_shield_a_credential(#[case] example: &str) {
    check(example);
}

#[test]
fn a_map_key_tells_whether_its_value_is_a_credential() {
    for key in ["pwd", "es.net.http.auth.pass", "fs.azure.sas.c.a.blob.example", "gcs private-key", "API_KEY"] {
        assert!(is_secret_under(key, "x"), "{key}");
    }
    for key in ["partition.key", "primary_key", "bypass", "tokenizer", "numFiles", "write.object-storage.path"] {
        assert!(!is_secret_under(key, "x"), "{key}");
    }
    assert!(!is_secret_under("use.sas", "false"));
}

#[test]
fn text_is_redacted_before_it_is_cut() {
    let text = ServerText::new("mysql://hive:hunter2@db\n::error::x");
    assert_eq!(format!("{text:.17}"), "mysql://hive:<hid…");
    assert_eq!(
        format!("{text} {text:?}"),
        r#"mysql://hive:<hidden>@db\n::error::x "mysql://hive:<hidden>@db\n::error::x""#
    );
}

#[test]
fn words_end_at_a_credential() {
    assert_eq!(Vec::from_iter(ServerText::new("no\nlogin password=x here").split_whitespace()), ["no", "login"]);
}

#[rstest]
#[case("pwd:string;")]
#[case("pwd=true,")]
#[case("pwd='")]
#[case("<pwd>")]
#[case("a://b:c")]
#[case("pwd")]
fn the_search_is_not_quadratic(#[case] piece: &str) {
    let started = Instant::now();
    redact(&format!("@ {}", piece.repeat(1000)));
    assert!(started.elapsed() < Duration::from_secs(10));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// Goldens are redacted when they are taken, and again when they are loaded.
    #[test]
    fn redacting_twice_changes_nothing(text in r#"(pwd|sig|=|:|;|&|"|'|\\|%3D|%2|\{|\}|<|>|</| |é|a|://|@|Bearer ){0,12}"#) {
        let once = redact(&text);
        prop_assert_eq!(redact(&once), once.as_ref());
    }
}

//! Text from a server or a user stays text in every format.

use hms_compat::protocol::idl::{Data, Reply};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::project::{Project, scenario, validate};
use crate::replay::middle::Middle;
use crate::replay::workspace::{ORDERS, READ_ORDERS};

const HOSTILE: &str = "<script>x</script>\"><img src=x> ]]> &lt; `` ``` | **b** [l](//x.example) www.x.example @all \
    #1 :x: %0A\n::error::x\n```\n# h\r\x1b[2J\u{9b}2J\0\u{202e}\u{ffff}END";

/// The text is in a map's key and value, an error, an operation, and a waiver's pattern and reason.
fn report(format: &str) -> String {
    let server = Middle::in_reach(|passing| match passing.call.header().name.as_str() {
        "get_table" => passing.edit(|table| {
            table.as_record_mut().unwrap().set("parameters", Data::Map([(HOSTILE.into(), HOSTILE.into())].into()));
        }),
        "get_fields" | "get_schema" => passing.answer(&Reply::exception("MetaException", HOSTILE)),
        _ => passing.forward(),
    });
    let escaped: String = HOSTILE.chars().map(|c| format!("\\u{:04x}", u32::from(c))).collect();
    let read = |method| {
        format!("  - {{call: {method}, operation: \"{escaped}\", args: {{db_name: '${{db}}', table_name: orders}}}}\n")
    };
    let waivers =
        format!("- {{finding: '*get_schema*', reason: \"{escaped}\"}}\n- {{finding: \"{escaped}\", reason: old}}");
    let project = Project::with(&[
        ("compat.yaml", &format!("target: builtin\nscenarios: suite\nwaivers:\n{waivers}")),
        (
            "suite/a,b%.yaml",
            &scenario("etl", &format!("steps:{ORDERS}{READ_ORDERS}{}{}", read("get_fields"), read("get_schema"))),
        ),
    ]);
    project.expect(0, "run --update --accept");
    let text = project.expect(1, &format!("run --target {} --format {format}", server.target())).stdout;
    assert!(text.matches("END").count() >= 3, "{text}");
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
    text
}

#[test]
fn in_a_terminal() {
    let text = report("text");
    assert!(!text.contains('\u{202e}') && !text.lines().any(|line| line.starts_with([':', '#', '`'])), "{text}");
}

#[test]
fn in_json() {
    let report: serde_json::Value = serde_json::from_str(&report("json")).unwrap();
    validate(&report);
    let findings = report["findings"].as_array().unwrap();
    assert!(findings.iter().any(|finding| finding["occurrences"][0]["waiver"] == HOSTILE));
}

#[test]
fn in_junit() {
    let text = report("junit");
    let document = roxmltree::Document::parse(&text).unwrap();
    let names: Vec<_> =
        document.descendants().filter(|node| node.is_element()).map(|node| node.tag_name().name()).collect();
    assert_eq!(names, ["testsuites", "testsuite", "testcase", "failure", "testsuite", "testcase", "failure"]);
    assert!(document.descendants().any(|node| node.text().is_some_and(|text| text.contains("<img src=x> ]]> &lt;"))));
}

#[test]
fn in_annotations() {
    let text = report("github");
    let command =
        regex_lite::Regex::new(r"^::(error|notice) (file=suite/a%2Cb%25\.yaml,line=\d+,)?title=[^:,]+::").unwrap();
    assert!(text.lines().all(|line| command.is_match(line)) && text.contains("%250A"), "{text}");
}

#[test]
fn in_markdown() {
    let text = report("markdown");
    let mut in_code = false;
    for event in Parser::new_ext(&text, Options::all()) {
        match event {
            Event::Start(Tag::CodeBlock(_)) => in_code = true,
            Event::End(TagEnd::CodeBlock) => in_code = false,
            Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Link { .. } | Tag::Image { .. }) => {
                panic!("{event:?} in {text}")
            }
            // A forge makes links, mentions and emoji of these in ordinary text.
            Event::Text(words) if !in_code => {
                assert!(
                    !["@", "#", "www.", ":x:", "`", "*", "<"].iter().any(|mark| words.contains(mark)),
                    "{words} in {text}"
                );
            }
            _ => {}
        }
    }
}

#[test]
fn in_html() {
    let text = report("html");
    assert_eq!((text.matches("<script").count(), text.matches("<img").count()), (1, 0));
    assert!(
        text.contains("&lt;/script&gt;&quot;&gt;&lt;img src=x&gt; ]]&gt; &amp;lt;") && !text.contains("/script&gt;\"")
    );
}

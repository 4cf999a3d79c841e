//! Nothing that a server says reaches a file or a terminal with its credentials or its control characters.

use std::sync::atomic::{AtomicUsize, Ordering};

use hms_compat::protocol::idl::{Data, Idl, Reply};
use hms_compat::protocol::wire::{Failure, Header, Protocol};
use rstest::rstest;

use super::middle::{Middle, Passing};
use super::workspace::{ORDERS, READ_ORDERS, Workspace};
use crate::binary::{Ran, compat};

const SECRET: &str = "Zq7Xw9";

const FORMS: [&str; 12] = [
    "jdbc:mysql://db/hive?user=u&password=Zq7Xw9&ssl=1",
    "fs.s3a.secret.key=a/Zq7Xw9+",
    "Bearer Zq7Xw9",
    "jdbc:oracle:thin:hive/Zq7Xw9@db",
    "s3a://KEY:a/Zq7Xw9@bucket",
    "AccountName=a;AccountKey=Zq7Xw9==;",
    "https://a.example/c?sv=1&sig=a%2BZq7Xw9",
    "UID=u;PWD={a;b=Zq7Xw9}",
    r#"{"private_key": "a Zq7Xw9"}"#,
    "<name>a.password</name><value>Zq7Xw9</value>",
    "PlainLoginModule required password=\"a Zq7Xw9\";",
    "x%3Fpassword%3DZq7Xw9",
];
const CONTROLS: [&str; 5] = ["\n", "\r", "\x1b[2J\n", "\u{85}\0\n", "\u{202e}\r\n"];
const FORMATS: [&str; 6] = ["text", "json", "junit", "markdown", "html", "github"];

/// One of the forms between control characters, at times where a message is cut.
fn hostile_text(random: &mut fastrand::Rng) -> String {
    let form = FORMS[random.usize(..FORMS.len())];
    let control = CONTROLS[random.usize(..CONTROLS.len())];
    let padding = "x".repeat([0, 0, 200, 370][random.usize(..4)] + random.usize(..30));
    format!("MARK{padding} {form} {control}::error::MARK {form} {control}MARK")
}

#[derive(Clone, Copy, Debug)]
enum Carrier {
    Exception,
    Failure,
    /// Every text of the true reply, map keys included.
    Value,
    /// The method's name in the reply's header.
    Header,
}

fn poison(data: &mut Data, text: &str) {
    match data {
        // The members of enums.
        Data::Text(own) if *own == own.to_uppercase() => {}
        Data::Text(own) => *data = format!("{own} {text}").into(),
        Data::Map(entries) if !entries.is_empty() => {
            *data = Data::map([(text, text), ("es.net.http.auth.pass", SECRET)])
        }
        _ => data.for_each_child_mut(|child| poison(child, text)),
    }
}

fn answer_with(passing: &mut Passing<'_>, carrier: Carrier, text: &str) -> Option<()> {
    let header = passing.call.header();
    let method = Idl::restored().method(&header.name).unwrap();
    let throws_meta = method.throws().any(|field| Idl::restored().type_name(&field.ty) == "MetaException");
    match carrier {
        Carrier::Exception if throws_meta => passing.answer(&Reply::exception("MetaException", text)),
        Carrier::Exception | Carrier::Failure => passing.answer(&Reply::Failure(Failure::new(6, text))),
        Carrier::Value => passing.edit(|value| poison(value, text)),
        Carrier::Header => {
            let frame = Failure::new(6, "").answering(&Header::call(text, header.seq), Protocol::Binary);
            passing.client.send(frame.bytes())
        }
    }
}

/// Answers the call of this `number` with `text`, and each later call of the same method too.
fn hostile_server(number: usize, carrier: Carrier, text: String) -> Middle {
    let count = AtomicUsize::new(0);
    let method = std::sync::OnceLock::new();
    Middle::new(move |passing| {
        if count.fetch_add(1, Ordering::SeqCst) == number {
            method.get_or_init(|| passing.call.header().name.clone());
        }
        if method.get().is_some_and(|method| passing.is(method)) {
            answer_with(passing, carrier, &text)
        } else {
            passing.forward()
        }
    })
}

/// Returns whether the server's text is in `output` at all.
fn check(output: &str) -> bool {
    assert!(!output.contains(&SECRET[..3]), "{output}");
    assert!(!output.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'), "{output:?}");
    let is_servers = |line: &str| ["MARK", "::error::"].iter().any(|start| line.trim_start().starts_with(start));
    assert!(!output.lines().any(is_servers), "{output}");
    output.contains("MARK")
}

fn check_both(ran: &Ran) -> bool {
    assert!(ran.code <= 3, "{ran:?}");
    check(&ran.stdout) | check(&ran.stderr)
}

#[rstest]
fn no_reply_of_a_run_leaks(
    #[values(Carrier::Exception, Carrier::Failure, Carrier::Value, Carrier::Header)] carrier: Carrier,
) {
    let workspace = Workspace::with_golden(&[ORDERS, READ_ORDERS]);
    let honest = Middle::honest();
    assert_eq!(workspace.run(&["--target", &honest.target()]).code, 0);
    let calls = honest.methods();
    assert_eq!(calls.last().unwrap(), "drop_database");

    let mut random = fastrand::Rng::with_seed(carrier as u64);
    let mut shown = 0;
    for (number, method) in calls.iter().enumerate() {
        let text = hostile_text(&mut random);
        let server = hostile_server(number, carrier, text.clone());
        let reports = FORMATS.map(|format| format!("--format={format}=out.{format}"));
        let mut args = vec!["--format=text", "--trace", "--verbose", "--target"];
        let target = server.target();
        args.push(&target);
        args.extend(reports.iter().map(String::as_str));
        shown += usize::from(check_both(&workspace.run(&args)));
        for format in FORMATS {
            let file = workspace.0.path().join(format!("out.{format}"));
            check(&std::fs::read_to_string(&file).unwrap());
            std::fs::remove_file(file).unwrap();
        }

        if method == "get_table" {
            // An update also sends the reads of other clients.
            let updated = Middle::honest();
            workspace.run(&["--update", "--target", &updated.target()]);
            let number = updated.methods().iter().position(|other| other == method).unwrap();
            let server = hostile_server(number, carrier, text);
            check_both(&workspace.run(&["--update", "--allow-failed-setup", "--target", &server.target()]));
            assert!(check(&std::fs::read_to_string(workspace.golden().with_extension("snap.new")).unwrap()));
        }
    }
    assert!(shown >= 2, "the server's text was shown in only {shown} runs");
}

#[rstest]
fn nor_does_one_of_another_command(#[values(Carrier::Exception, Carrier::Header)] carrier: Carrier) {
    let text = hostile_text(&mut fastrand::Rng::with_seed(1));
    let server = Middle::new(move |passing| match Idl::restored().method(&passing.call.header().name) {
        Some(_) => answer_with(passing, carrier, &text),
        None => passing.forward(),
    });
    let target = server.target();
    assert!(check_both(&compat(["clean", "--target", &target])));
    check_both(&compat(["probe", "--target", &target]));
    // With any other carrier these two would go on to listen.
    if matches!(carrier, Carrier::Header) {
        let folder = tempfile::tempdir().unwrap();
        let listen = ["--target", &target, "--listen", "127.0.0.1:0"];
        assert!(check_both(&compat([&["bridge", "--wait=1"], &listen[..]].concat())));
        assert!(check_both(&compat([&["record", "--out", folder.path().to_str().unwrap()], &listen[..]].concat())));
    }
}

fn with_parameter(key: &'static str, value: &'static str) -> Middle {
    Middle::new(move |passing| match passing.is("get_table") {
        true => passing.edit(|table| table.as_record_mut().unwrap().set("parameters", Data::map([(key, value)]))),
        false => passing.forward(),
    })
}

/// `stored` is what a golden of format 1 can have for `value`.
#[rstest]
#[case::in_the_clear("pwd", "Zq7Xw9", "Zq7Xw9")]
#[case::in_a_key("Bearer Zq7Xw9", "x", "x")]
#[case::in_a_text("conf", "fs.s3a.secret.key=Zq7Xw9 a=1", "fs.s3a.secret.key=Zq7Xw9 a=1")]
#[case::hidden_in_part("conf", "PWD={Zq7Xw9;b=c};a=1", "PWD=<hidden>;b=c};a=1")]
#[case::hidden_needlessly("conf", "tokenizer='plain' a=1", "tokenizer='<hidden>' a=1")]
fn a_stored_golden_keeps_its_verdict(#[case] key: &'static str, #[case] value: &'static str, #[case] stored: &str) {
    let workspace = Workspace::with_steps(&[ORDERS, READ_ORDERS]);
    workspace.run(&["--update", "--accept", "--target", &with_parameter("KEY", "VALUE").target()]);
    let golden = std::fs::read_to_string(workspace.golden()).unwrap();
    std::fs::write(workspace.golden(), golden.replace("KEY: VALUE", &format!("{key:?}: {stored:?}"))).unwrap();

    assert_eq!(workspace.judge(&with_parameter(key, value).target()), (0, vec![]));
    let ran = workspace.run(&["--target", &with_parameter("conf", "password=x a=2").target()]);
    assert_eq!(ran.code, 1);
    check_both(&ran);
}

#[test]
fn a_setting_that_is_asked_for_by_name_is_hidden() {
    let ask = "  - {call: get_config_value, args: {name: hive.s3.secret.key, defaultValue: ''}}\n";
    let server = Middle::new(|passing| match String::from_utf8_lossy(passing.call.bytes()).contains("secret.key") {
        true => passing.answer(&Reply::Success(Some(SECRET.into()))),
        false => passing.forward(),
    });
    let workspace = Workspace::with_steps(&[ask]);
    check_both(&workspace.run(&["--update", "--accept", "--trace", "--target", &server.target()]));
    assert!(std::fs::read_to_string(workspace.golden()).unwrap().contains("returns: <hidden>"));
}

//! `compat bridge` and `compat record` pass each client's own login on.
#![cfg(unix)]

use std::io::Write;

use hms_compat::protocol::idl::{Data, Record, Reply};
use hms_compat::protocol::net::Protection;
use hms_compat::protocol::net::relay::Agreement;
use hms_compat::protocol::wire::Protocol;
use hms_compat::record;
use rstest::rstest;

use super::command::Listening;
use super::secured::*;
use super::{Client, DB, located, table};

/// With `sales.orders`, which is external and is purged by Hive 4.
fn filled(server: Secured) -> Secured {
    let mut direct = Client::new(server.reference.address(), "3.1");
    let parameters = Data::map([("EXTERNAL", "TRUE"), ("external.table.purge", "true")]);
    direct.ok("create_database", record! { database: record! { name: DB } });
    for name in ["orders", "returns"] {
        let table = located(table(name, &[]), "file:/elsewhere").with("parameters", parameters.clone());
        direct.ok("create_table", record! { tbl: table.with("tableType", "EXTERNAL_TABLE") });
    }
    server
}

fn bridge(server: &Secured) -> Listening {
    let bridge = Listening::start(&["bridge", "--target", &server.target()]);
    server.calls();
    bridge
}

fn log_of(relay: Listening) -> String {
    relay.terminate();
    let (code, lines) = relay.finish();
    assert_eq!(code, Some(0), "{lines:?}");
    lines.join("\n")
}

fn orders() -> Record {
    record! { dbname: DB, tbl_name: "orders" }
}

fn drop_orders() -> Record {
    record! { dbname: DB, name: "orders", deleteData: true }
}

#[rstest]
fn mends_as_the_user_of_each_login(
    #[values("password", "token", "header", "none")] login: &str,
    #[values(Protocol::Binary, Protocol::Compact)] protocol: Protocol,
) {
    let server = filled(match login {
        "header" => Secured::by_http(),
        "none" => Secured::framed(),
        _ => Secured::by_sasl(),
    });
    let bridge = bridge(&server);
    let (mut client, user) = match login {
        "password" => (User::with_password(bridge.address, "ann"), "ann"),
        "token" => (User::with_token(bridge.address), "job"),
        "header" => (User::by_http(bridge.address, "ann"), "ann"),
        _ => (User::framed(connect(bridge.address)), ""),
    };
    client.protocol = protocol;
    assert!(client.call("get_table", orders()).is_success());
    assert!(client.call("drop_table", drop_orders()).is_success());
    let calls = server.calls();
    assert!(calls.len() > 3 && calls.iter().all(|call| call.starts_with(&format!("{user} "))), "{calls:?}");
    let log = log_of(bridge);
    let caller = if user.is_empty() { "Z ".into() } else { format!(" {user}@") };
    assert!(log.contains(&format!("{caller}127.0.0.1 mended purge-deletes-external-files")), "{log}");
    assert!(!log.contains(PASSWORD));
}

#[test]
fn a_guard_whose_read_is_denied_refuses_the_call() {
    let server = filled(Secured::by_sasl());
    let bridge = bridge(&server);
    assert!(User::with_password(bridge.address, "ann").call("get_table", orders()).is_success());
    let mut eve = User::with_password(bridge.address, "eve");
    assert_eq!(eve.call("get_table", orders()).to_string(), "MetaException: denied");
    assert!(eve.call("drop_table", drop_orders()).to_string().contains("compat bridge refused drop_table"));
    assert!(!server.calls().iter().any(|call| call.contains("drop")));
}

#[test]
fn users_who_share_an_http_connection_share_no_read() {
    let server = filled(Secured::by_http());
    let bridge = bridge(&server);
    let mut gateway = User::by_http(bridge.address, "ann");
    let mut reads_of = |user, database: &str| {
        gateway.name = Some(user);
        gateway.call("get_database", record! { name: database });
        server.calls()
    };
    let setting = |user| format!("{user} get_config_value");
    assert!(reads_of("ann", DB).contains(&setting("ann")));
    assert!(!reads_of("ann", DB).contains(&setting("ann")));
    let calls = reads_of("eve", DB);
    assert!(calls.contains(&setting("eve")) && calls.iter().all(|call| call.starts_with("eve ")), "{calls:?}");
}

#[test]
fn an_http_client_gets_the_servers_refusal_and_lends_no_login() {
    let server = filled(Secured::by_http());
    let bridge = Listening::start(&["bridge", "--target", &server.target(), "--http", "--user", "admin"]);
    server.calls();
    let status = |user, body: Option<&[u8]>, method| {
        let mut client = User::by_http(bridge.address, user);
        let call = client.frame(method, &Record::default());
        client.post(body.unwrap_or(call.bytes())).0
    };
    assert_eq!(status("ghost", None, "get_all_databases"), 401);
    assert_eq!(status("ann", None, "get_all_functions"), 502);
    for body in [&b""[..], b"\x80\x01", b"text"] {
        assert_eq!(status("ann", Some(body), "getName"), 502);
    }
    assert_eq!(status("ann", None, "shutdown"), 200);
    assert!(!server.calls().iter().any(|call| call.starts_with("admin")));
}

#[rstest]
fn a_large_reply_stays_one_frame(#[values(true, false)] is_http: bool) {
    let server = if is_http { Secured::by_http() } else { Secured::by_sasl() };
    let bridge = bridge(&server);
    let mut client = if is_http { User::by_http(bridge.address, "ann") } else { User::with_token(bridge.address) };
    let long = "x".repeat(3 << 20);
    let database = record! { name: DB, parameters: Data::map([("long", long.as_str())]) };
    assert!(client.call("create_database", record! { database: database }).is_success());
    for _ in 0..2 {
        let reply = client.call("get_database_req", record! { request: record! { name: DB } });
        assert!(format!("{:?}", reply.value().unwrap().as_record().unwrap().get("parameters")).contains(&long));
    }
}

#[test]
fn a_refused_login_reaches_the_client_and_not_the_log() {
    let server = Secured::by_sasl();
    let bridge = bridge(&server);
    let mut stream = start_login(bridge.address, "PLAIN", "\0ann\0mistyped");
    assert_eq!(read_sasl(&mut stream), Some((3, b"wrong: \0ann\0mistyped".into())));
    assert_eq!(read_sasl(&mut stream), None);
    let log = log_of(bridge);
    assert!(log.contains("the server refused the client's password") && !log.contains("mistyped"), "{log}");
}

#[rstest]
fn ends_a_connection_whose_calls_would_be_wrapped(#[values("auth-int", "\"auth-conf\"")] level: &str) {
    let server = Secured::by_sasl();
    let bridge = bridge(&server);
    let mut client = User::framed(start_login(bridge.address, "DIGEST-MD5", ""));
    read_sasl(&mut client.stream);
    let drop = sized(&[], client.frame("drop_table", &drop_orders()).bytes());
    client.stream.write_all(&[digest_response(level), drop].concat()).unwrap();
    let (status, words) = read_sasl(&mut client.stream).unwrap();
    assert!(status == 4 && String::from_utf8(words).unwrap().contains("use TLS with auth"));
    assert!(log_of(bridge).contains(&format!("agreed on {}", level.trim_matches('"'))));
    assert_eq!(server.calls(), [""; 0]);
}

#[test]
fn wrapped_calls_do_not_pass_where_the_handshake_hid_the_level() {
    let server = Secured::by_sasl();
    let mut bridge = bridge(&server);
    let mut client = User::with_token(bridge.address);
    client.stream.write_all(&sized(&[], b"\x60\x81\x90\x06\x09 an old Kerberos token")).unwrap();
    assert_eq!(read_frame(&mut client.stream), None);
    assert!(bridge.line_with("dropped").contains("auth-int or auth-conf"));
    assert_eq!(server.calls(), [""; 0]);
}

#[test]
fn a_login_is_never_moved_to_another_replica() {
    let servers = [Secured::by_sasl(), Secured::by_sasl()];
    let bridge = Listening::start(&["bridge", "--target", &format!("{},{}", servers[0].target(), servers[1].target())]);
    let mut client = User::with_password(bridge.address, "ann");
    assert_eq!(client.call("get_all_functions", Record::default()), Reply::Closed);
    assert_eq!(servers.each_ref().map(|server| server.calls().len()), [3, 0]);
    assert!(User::with_token(bridge.address).call("getName", Record::default()).is_success());
}

#[test]
fn a_client_that_speaks_something_else_is_named_and_harms_no_other() {
    let server = Secured::by_sasl();
    let mut bridge = bridge(&server);
    assert_eq!(Client::new(bridge.address, "3.1").call("getName", Record::default()), Reply::Closed);
    assert!(bridge.line_with("dropped").contains("wants a SASL login, and the client sent Thrift without a login"));
    assert!(User::with_token(bridge.address).call("getName", Record::default()).is_success());
}

#[rstest]
fn the_recorder_reads_as_each_user_and_keeps_no_secret(#[values(true, false)] is_http: bool) {
    let server = filled(if is_http { Secured::by_http() } else { Secured::by_sasl() });
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().to_str().unwrap();
    let recorder = Listening::start(&["record", "--target", &server.target(), "--client", "nightly", "--out", out]);
    let user = |name| {
        if is_http { User::by_http(recorder.address, name) } else { User::with_password(recorder.address, name) }
    };
    let read = |name| record! { req: record! { dbName: DB, tblName: name } };
    let mut ann = user("ann");
    assert!(ann.call("get_table_req", read("orders")).is_success());
    let token = ann.call("get_delegation_token", record! { token_owner: "ann" });
    assert_eq!(token.value(), Some(&TOKEN.into()));
    ann.call("renew_delegation_token", record! { token_str_form: TOKEN });
    drop(ann);
    let mut eve = user("eve");
    assert!(!eve.call("get_table_req", read("returns")).is_success());

    let spool = std::fs::read(std::fs::read_dir(out).unwrap().next().unwrap().unwrap().path()).unwrap();
    let spool = String::from_utf8_lossy(&spool);
    assert!(spool.contains("orders") && !spool.contains(TOKEN) && !spool.contains(PASSWORD));
    server.calls();
    log_of(recorder);
    let mut tables_read: Vec<_> = server.calls().into_iter().filter(|call| call.ends_with("get_table_req")).collect();
    tables_read.sort();
    assert_eq!(tables_read, ["ann get_table_req", "eve get_table_req"]);
    let scenario = std::fs::read_to_string(folder.path().join("nightly/job.yaml")).unwrap();
    assert!(scenario.contains("tableName: orders") && !scenario.contains("tableName: returns"), "{scenario}");
}

fn wrap_token(flags: u8, rotation: u8, content: &[u8]) -> Vec<u8> {
    let mut rest = [content, &[0xcc; 12]].concat();
    rest.rotate_right(rotation.into());
    [&[5, 4, flags, 0xff, 0, 12, 0, rotation][..], &[0; 8], &rest].concat()
}

#[rstest]
#[case("GSSAPI", wrap_token(0, 0, b"\x01\0\0\0"), None, Some(Protection::Auth))]
#[case("GSSAPI", wrap_token(4, 12, b"\x02\x01\0\0ann@X"), Some("ann@X"), Some(Protection::Integrity))]
#[case("GSSAPI", wrap_token(0, 0, b"\x05\x01\0\0"), None, Some(Protection::Privacy))]
#[case("GSSAPI", wrap_token(2, 0, b"\x01\0\0\0ann"), None, None)]
#[case("GSSAPI", wrap_token(0, 0, b"")[..16].into(), None, None)]
#[case("DIGEST-MD5", b"username=\"AANqb2I=\"".into(), Some("job"), Some(Protection::Auth))]
#[case("DIGEST-MD5", b"realm=\"a\\\",qop=auth\", QOP = Auth-Int".into(), None, Some(Protection::Integrity))]
#[case("DIGEST-MD5", b"qop=auth,cnonce=\",qop=auth-conf\"".into(), None, Some(Protection::Auth))]
#[case("PLAIN", b"boss\0ann\0word".into(), Some("ann"), Some(Protection::Auth))]
#[case("OTHER", b"\0ann\0word".into(), None, None)]
fn what_a_handshake_shows(
    #[case] mechanism: &str,
    #[case] last: Vec<u8>,
    #[case] user: Option<&str>,
    #[case] protection: Option<Protection>,
) {
    assert_eq!(Agreement::of(mechanism.as_bytes(), &last), Agreement { user: user.map(Into::into), protection });
}

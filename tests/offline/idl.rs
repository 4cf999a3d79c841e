use hms_compat::protocol::idl::{Data, Idl, Need, Record, removed_in};
use hms_compat::protocol::wire::Protocol;
use hms_compat::record;
use rstest::rstest;

#[rstest]
#[case("2.3.10", 167)]
#[case("3.1.3", 220)]
#[case("4.0.0", 289)]
#[case("4.0.1", 293)]
#[case("4.1.0", 296)]
#[case("4.2.0", 297)]
#[case("restored", 308)]
fn shipped_idl_has_the_methods_of_its_release(#[case] release: &str, #[case] methods: usize) {
    assert_eq!(Idl::release(release).unwrap().methods.len(), methods);
}

#[rstest]
#[case("get_table", Some("4.0.1"))]
#[case("add_index", Some("3.1.3"))]
#[case("get_catalogs", None)]
fn knows_the_release_that_removed_a_method(#[case] method: &str, #[case] release: Option<&str>) {
    assert_eq!(removed_in(method), release);
}

const HAND_WRITTEN: &str = r#"#!/usr/bin/env thrift
/** A file as people write it. */
include "share/fb303/if/fb303.thrift"
include "deep/folder/shapes.thrift"
namespace java org.example
namespace * example
const i32 LIMIT = -1; const string NAME = 'a "b"'
typedef map<string, /* inside */ list<shapes.Shape>> Shapes
exception Oops { 1: string message }
struct Query { 1: required Shapes shapes (note = "x"), 2: optional shapes.Kind kind = shapes.Kind.ROUND; # why
  3: string name = NAME 4: list<i32> sizes = [1, 0x10] }
service Store extends fb303.FacebookService {
  Query find(1: i16 most = LIMIT) // trailing
    throws (1: Oops o1, Oops o2)
  oneway void forget();
}"#;

#[test]
fn reads_an_idl_with_includes_typedefs_constants_and_comments() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("shapes.thrift"),
        "enum Kind { FLAT, ROUND = 5, OTHER }\nunion Shape { 1: i8 a }",
    )
    .unwrap();
    std::fs::write(folder.path().join("main.thrift"), format!("\u{feff}{}", HAND_WRITTEN.replace('\n', "\r\n")))
        .unwrap();
    let idl = Idl::load(&folder.path().join("main.thrift"), u64::MAX).unwrap();

    let find = idl.method("find").unwrap();
    assert_eq!(idl.signature(find), "Query find(1: i16 most) throws (1: Oops o1, -1: Oops o2)");
    assert_eq!(find.args.fields[0].default, Some(Data::Int(-1)));
    let query = &idl.struct_named("Query").unwrap().fields;
    assert_eq!((idl.type_name(&query[0].ty).as_str(), query[0].need), ("map<string, list<Shape>>", Need::Required));
    let defaults: Vec<_> = query.iter().filter_map(|field| field.default.clone()).collect();
    assert_eq!(defaults, ["ROUND".into(), "a \"b\"".into(), Data::list([1, 16])]);
    assert_eq!(idl.enums.iter().find(|def| def.name == "Kind").unwrap().number_of("OTHER"), Some(6));
    assert!(idl.method("forget").unwrap().oneway);
    assert_eq!(idl.methods.len(), 2 + 13, "fb303's methods come with the include");
}

#[rstest]
#[case("struct A {\n 1: Missing m }", "x:2: unknown type \"Missing\"")]
#[case("struct A { 1: i32 a\n 1: i32 b }", "x:2: field id 1 is used twice")]
#[case("typedef B A typedef A B\nstruct S { 1: A a }", "x:2: this refers to itself")]
#[case("\n/* open", "x:2: this comment is never closed")]
#[case("struct A { 1: i32", "x:1: expected a field name, found the end of the file")]
#[case("include \"gone.thrift\"", "x:1: cannot find the included file")]
fn a_broken_idl_is_refused_with_its_line(#[case] text: &str, #[case] message: &str) {
    let error = Idl::parse("x", text).unwrap_err().to_string();
    assert!(error.starts_with(message), "{error}");
}

#[rstest]
fn rows_that_share_parts_are_written_like_rows_that_do_not(
    #[values(Protocol::Binary, Protocol::Compact)] protocol: Protocol,
) {
    let storage = |column: &str| record! { cols: vec![record! { name: column }], compressed: true };
    let (idl, method) = (Idl::restored(), Idl::restored().method("add_partitions").unwrap());
    let written = |parts: [Record; 5]| {
        let rows = Data::list(parts.map(|part| record! { sd: part, catName: "hive" }));
        idl.write_call(method, &record! { new_parts: rows }, 1, protocol).unwrap()
    };
    let (a, b) = (storage("a"), storage("b"));
    assert_eq!(written([&a, &a, &b, &b, &a].map(Record::clone)), written(["a", "a", "b", "b", "a"].map(storage)));
}

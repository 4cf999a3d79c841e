//! Faults in the source that the compiler does not see.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use hms_compat::protocol::idl::{Idl, RELEASES};
use regex_lite::Regex;

/// By its path from `src`, the text of each file beneath `folder`.
fn sources(folder: &str) -> BTreeMap<PathBuf, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = BTreeMap::new();
    let mut pending = vec![root.join(folder)];
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(std::fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            files.insert(path.strip_prefix(&root).unwrap().into(), std::fs::read_to_string(&path).unwrap());
        }
    }
    files
}

/// The names that `source` gives to a record's accessors or to `record!`, and that no struct or method has.
fn unknown_fields(source: &str) -> Vec<String> {
    let mut known = BTreeSet::new();
    for idl in RELEASES.map(|release| Idl::release(release).unwrap()) {
        let defs = idl.structs.iter().chain(idl.methods.values().flat_map(|method| [&method.args, &method.result]));
        known.extend(defs.flat_map(|def| &def.fields).map(|field| field.name));
    }
    let accessors = "has|text|int|flag|record|record_mut|items|texts|records|put|with_some|need|need_text|need_int\
                     |need_record|carries|only|field_among|first_text";
    let forms = [
        (format!(r#"\.(?:{accessors})\(\s*&?(\[[^\]]*\]|"\w+")"#), r#""(\w+)""#),
        (r#"(?:set_in_descriptor|take_unless_blank|fold_each)\([^,()]+, &?(\[[^\]]*\]|"\w+")"#.into(), r#""(\w+)""#),
        (
            r#"(?:request|record|table|args|sd|partition|part|sent|new|old)\.(?:get|get_mut|set|remove)\(("\w+")"#
                .into(),
            r#""(\w+)""#,
        ),
        (r"record! \{([^{}]*)".into(), r"(?:^|,)\s*(\w+): "),
    ];
    let mut unknown = Vec::new();
    for (place, name) in forms {
        let name = Regex::new(name).unwrap();
        for found in Regex::new(&place).unwrap().captures_iter(source) {
            let names = name.captures_iter(found.get(1).unwrap().as_str()).map(|name| name[1].to_owned());
            unknown.extend(names.filter(|name| !known.contains(name.as_str())));
        }
    }
    unknown
}

/// A record takes any name, and reads one that it lacks as unset.
#[test]
fn each_named_field_is_in_the_idl() {
    let wrong = r#"t.text("dbNam"); t.only(&["owner", "ownr"]); table.get("sdd"); record! { sd: 1, colz: 2 }"#;
    assert_eq!(unknown_fields(wrong), ["dbNam", "ownr", "sdd", "colz"]);
    let mut unknown = Vec::new();
    for folder in [
        "metastore",
        "hive",
        "bridge",
        "check/replay",
        "commands/scan",
        "causes",
        "commands/explore",
        "commands/record",
    ] {
        for (file, text) in sources(folder) {
            unknown.extend(unknown_fields(&text).iter().map(|name| format!("{}: {name}", file.display())));
        }
    }
    assert_eq!(unknown, [""; 0]);
}

/// The paths of a tree such as `a::{self, b::{C, D as E}}`, each with the name that it brings in.
fn paths_in(tree: &str) -> Vec<(String, Vec<String>)> {
    let (mut paths, mut open, mut path) = (Vec::new(), vec![0], Vec::<String>::new());
    for part in tree.split_inclusive(['{', '}', ',']) {
        let text = part.trim_end_matches(['{', '}', ',']).trim();
        let (text, alias) = text.split_once(" as ").map_or((text, None), |(text, alias)| (text, Some(alias)));
        path.extend(text.split("::").filter(|name| !["", "self"].contains(name)).map(String::from));
        if part.ends_with('{') {
            open.push(path.len());
            continue;
        }
        if !text.is_empty() {
            paths.push((alias.unwrap_or(path.last().unwrap()).to_owned(), path.clone()));
        }
        if part.ends_with('}') {
            open.pop();
        }
        path.truncate(*open.last().unwrap());
    }
    paths
}

/// What one file says of others, without its comments and its tests.
#[derive(Default)]
struct Module {
    /// Each name of a `use`, with its path.
    names: BTreeMap<String, Vec<String>>,
    /// The paths that it needs for its own code. What it only passes on with `pub use` is not among them.
    needs: Vec<Vec<String>>,
}

impl Module {
    fn of(text: &str) -> Self {
        static USES: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?m)^ *(pub\S* )?use ([^;]+);").unwrap());
        let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
        let text = Vec::from_iter(lines.filter(|line| !line.trim_start().starts_with("//"))).join("\n");
        let code = USES.replace_all(&text, "").replace("pub(in ", "pub(in_");
        let mut module = Self::default();
        let words: BTreeSet<_> = code.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        for found in USES.captures_iter(&text) {
            for (name, path) in paths_in(&found[2]) {
                if found.get(1).is_none() || words.contains(name.as_str()) {
                    module.needs.push(path.clone());
                }
                module.names.insert(name, path);
            }
        }
        let inline = code.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).filter(|word| word.contains("::"));
        module.needs.extend(inline.map(|path| path.split("::").map(Into::into).collect()));
        module
    }
}

/// By their paths, such as `check/judge/pin`.
struct Modules(BTreeMap<String, Module>);

impl Modules {
    fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let name = |file: &str| file.trim_end_matches(".rs").trim_end_matches("/mod").replace('\\', "/");
        Self(files.into_iter().map(|(file, text)| (name(file), Module::of(text))).collect())
    }

    /// The module that defines what `path` names in the module `from`, however many others pass it on.
    fn home(&self, from: &str, path: &[String]) -> String {
        let Some((first, rest)) = path.split_first() else { return from.into() };
        let child = format!("{from}/{first}").trim_start_matches('/').to_owned();
        match (first.as_str(), self.0.get(from).and_then(|module| module.names.get(first))) {
            ("", _) => from.into(),
            ("crate", _) => self.home("", rest),
            ("super", _) => self.home(from.rsplit_once('/').unwrap_or_default().0, rest),
            _ if self.0.contains_key(&child) => self.home(&child, rest),
            (_, Some(longer)) if longer[0] != *first => self.home(from, &[longer, rest].concat()),
            _ => from.into(),
        }
    }

    fn imports(&self) -> BTreeMap<&str, BTreeSet<String>> {
        let homes = |name: &str| {
            let all = self.0[name].needs.iter().map(|path| self.home(name, path));
            all.filter(|home| home != name && self.0.contains_key(home)).collect()
        };
        self.0.keys().map(|name| (name.as_str(), homes(name))).collect()
    }

    /// Each import from which other imports lead back, as `from -> to`.
    fn circles(&self) -> Vec<String> {
        let imports = self.imports();
        let leads_to = |start: &str, end: &str| {
            let (mut seen, mut pending) = (BTreeSet::new(), vec![start]);
            while let Some(next) = pending.pop() {
                pending.extend(imports[next].iter().map(String::as_str).filter(|name| seen.insert(*name)));
            }
            seen.contains(end)
        };
        let pairs = imports.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to)));
        pairs.filter(|(from, to)| leads_to(to, from)).map(|(from, to)| format!("{from} -> {to}")).collect()
    }
}

static SOURCE: LazyLock<Modules> =
    LazyLock::new(|| Modules::of(sources("").iter().map(|(file, text)| (file.to_str().unwrap(), text.as_str()))));

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = |b| {
        let folder = ("f/mod.rs", "mod a;\nmod b;\npub use a::A;\npub use b::{B as Bee, C};");
        Modules::of([folder, ("f/a.rs", "use super::{self, Bee};"), ("f/b.rs", b)]).circles()
    };
    assert_eq!(circles("// Not super::A."), [""; 0]);
    assert_eq!(circles("use crate::{f::A, g::D};"), ["f/a -> f/b", "f/b -> f/a"]);
    assert_eq!(circles("fn make() { super::A::new() }"), ["f/a -> f/b", "f/b -> f/a"]);

    let circles = SOURCE.circles();
    assert!(circles.is_empty(), "{circles:#?}");
}

/// Each folder, and what its files may import besides each other. The longest name that fits a file counts.
/// docs/architecture.md has the same in words.
const LAYERS: [(&str, &str); 17] = [
    ("text", ""),
    ("protocol", "text"),
    ("hive", "text protocol/wire protocol/idl"),
    ("metastore/common", "text protocol hive metastore/options"),
    ("metastore/store", "text protocol hive metastore/common"),
    ("metastore/families", "text protocol hive metastore/common metastore/store"),
    ("metastore", "text protocol hive"),
    ("check", "text protocol/wire protocol/idl hive"),
    ("causes", "text protocol/wire protocol/idl hive check/scenario check/golden check/transcript check/judge"),
    (
        "check/verdict",
        "text protocol/wire protocol/idl hive causes check/scenario check/golden check/transcript check/judge",
    ),
    ("check/replay", "text protocol hive check/scenario check/golden check/transcript check/judge"),
    ("check/gate", "text protocol hive causes check"),
    ("bridge", "text protocol hive"),
    ("commands", "text protocol hive causes check metastore"),
    ("report", "text protocol/idl hive causes check/scenario check/transcript check/judge check/verdict"),
    ("cli", "text protocol hive causes check metastore bridge commands report"),
    ("", "metastore protocol cli"),
];

#[test]
fn folders_import_only_from_the_layers_below() {
    let is_in = |module: &str, folder: &str| Path::new(module).starts_with(folder);
    let imports = SOURCE.imports();
    assert!(imports.values().map(BTreeSet::len).sum::<usize>() > 2000);
    let mut upward = Vec::new();
    let layer_of =
        |module: &str| LAYERS.iter().filter(|layer| is_in(module, layer.0)).max_by_key(|layer| layer.0.len());
    for (from, all) in imports {
        let (folder, below) = layer_of(from).unwrap();
        for to in all {
            let is_own = layer_of(&to).unwrap().0 == *folder || (*folder == "metastore" && is_in(&to, folder));
            if !is_own && !below.split_whitespace().any(|folder| is_in(&to, folder)) {
                upward.push(format!("{from} -> {to}"));
            }
        }
    }
    assert!(upward.is_empty(), "{upward:#?}");
}

#[test]
fn only_cli_prints_or_reads_flags() {
    let signs = ["print!(", "println!(", "stdout()", "stderr()", "clap::", "indicatif::"];
    let using = sources("").into_iter().filter(|(_, text)| signs.iter().any(|sign| text.contains(sign)));
    let (cli, others): (Vec<_>, Vec<_>) = using.map(|(file, _)| file).partition(|file| file.starts_with("cli"));
    assert!(!cli.is_empty() && others.is_empty(), "{others:?}");
}

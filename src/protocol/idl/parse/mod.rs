//! From the text of `.thrift` files to an [`Idl`].

mod lexer;
mod resolve;
mod syntax;

use std::path::{Path, PathBuf};

use super::{Idl, Type};
use crate::text::files::{self, InputError};
use syntax::{Declarations, Place};

impl Idl {
    /// Parses text that includes no file but, perhaps, fb303. `file` names it in errors.
    pub fn parse(file: &str, text: &str) -> Result<Self, InputError> {
        let mut declared = Declarations::default();
        for (include, place) in declared.parse(file, text)? {
            missing_include(&mut declared, &include, &place)?;
        }
        resolve::resolve(&declared)
    }

    /// Parses a file with its includes, which are looked for beside the including file.
    pub fn load(path: &Path, max_bytes: u64) -> Result<Self, InputError> {
        Self::load_noting(path, max_bytes, &mut Vec::new())
    }

    /// The file and its includes, as far as they can be read.
    pub fn files_of(path: &Path, max_bytes: u64) -> Vec<PathBuf> {
        let mut files = Vec::new();
        // Loading it for use reports the error.
        let _ = Self::load_noting(path, max_bytes, &mut files);
        files
    }

    fn load_noting(path: &Path, max_bytes: u64, seen: &mut Vec<PathBuf>) -> Result<Self, InputError> {
        let mut declared = Declarations::default();
        let mut pending = vec![path.to_owned()];
        while let Some(path) = pending.pop() {
            let identity = path.canonicalize().unwrap_or_else(|_| path.clone());
            if seen.contains(&identity) {
                continue;
            }
            seen.push(identity);
            let file = path.display().to_string();
            let text = files::read_text(&path, max_bytes)?;
            for (include, place) in declared.parse(&file, &text)? {
                let bare = include.rsplit('/').next().unwrap_or_default();
                match [&include, bare].map(|name| path.with_file_name(name)).into_iter().find(|path| path.is_file()) {
                    Some(found) => pending.push(found),
                    None => missing_include(&mut declared, &include, &place)?,
                }
            }
        }
        resolve::resolve(&declared)
    }
}

/// Hive's IDL includes fb303 from Thrift's installation, which few people have. Every shipped
/// IDL holds those methods, and stands in.
fn missing_include(declared: &mut Declarations, include: &str, place: &Place) -> Result<(), InputError> {
    const FB303: [&str; 13] = [
        "aliveSince",
        "getCounter",
        "getCounters",
        "getCpuProfile",
        "getName",
        "getOption",
        "getOptions",
        "getStatus",
        "getStatusDetails",
        "getVersion",
        "reinitialize",
        "setOption",
        "shutdown",
    ];
    if !include.to_ascii_lowercase().ends_with("fb303.thrift") {
        return Err(place.error(format!("cannot find the included file \"{include}\"; put it beside this one")));
    }
    let shipped = Idl::restored();
    let mut types = String::new();
    let mut methods = String::new();
    for method in FB303.iter().filter_map(|name| shipped.method(name)) {
        methods += &(shipped.signature(method) + "\n");
        if let Some(Type::Enum(index)) = method.returns() {
            let def = &shipped.enums[*index];
            let members: Vec<_> = def.members.iter().map(|(name, number)| format!("{name} = {number}")).collect();
            types += &format!("enum {} {{ {} }}\n", def.name, members.join(", "));
        }
    }
    declared.parse(include, &format!("{types}service FacebookService {{ {methods} }}")).map(drop)
}

//! The limits on messages and files, as flags of the commands that read those.

use clap::{Arg, ArgMatches, Command, value_parser};

use crate::commands::config::values::Expected;
use crate::protocol::wire::Limits;

pub fn add_flags(command: Command) -> Command {
    let usual = Limits::default();
    let flag =
        |name, value, help| Arg::new(name).long(name).value_name(value).help(help).help_heading("Limits").global(true);
    let on_messages = [
        flag("max-message-size", "SIZE", "The largest Thrift message, such as 512M or 2G [default: 256M]".into())
            .value_parser(size),
        flag(
            "max-depth",
            "N",
            format!("The deepest nesting of structs and containers in a message [default: {}]", usual.depth),
        )
        .value_parser(value_parser!(u64).range(1..=Limits::DEEPEST as u64)),
        flag("max-elements", "N", format!("The most elements in one list, set or map [default: {}]", usual.elements))
            .value_parser(value_parser!(u64)),
    ];
    let on_files =
        flag("max-file-size", "SIZE", "The largest scenario, golden, configuration or IDL file [default: 256M]".into());
    match command.get_name() {
        "explain" | "init" | "completions" => command,
        "list" | "review" | "accept" | "reject" | "idl" => command.arg(on_files.value_parser(size)),
        "serve" => command.args(on_messages),
        _ => command.args(on_messages).arg(on_files.value_parser(size)),
    }
}

pub fn given_to(command: &ArgMatches) -> Limits {
    let usual = Limits::default();
    let given = |name| command.try_get_one::<u64>(name).ok().flatten().copied();
    let number = |name, usual| given(name).map_or(usual, |number| usize::try_from(number).unwrap_or(usize::MAX));
    Limits {
        message_bytes: number("max-message-size", usual.message_bytes),
        depth: number("max-depth", usual.depth),
        elements: number("max-elements", usual.elements),
        file_bytes: given("max-file-size").unwrap_or(usual.file_bytes),
    }
}

fn size(text: &str) -> Result<u64, Expected> {
    let upper = text.to_ascii_uppercase();
    let number = upper.trim_end_matches(['I', 'B']);
    let units = [('K', 10), ('M', 20), ('G', 30)];
    let (digits, shift) =
        units.iter().find_map(|(unit, shift)| Some((number.strip_suffix(*unit)?, *shift))).unwrap_or((number, 0));
    let bytes = digits.trim().parse::<u64>().ok().and_then(|count| count.checked_mul(1 << shift));
    bytes.ok_or_else(|| Expected::new("a size such as 4096, 512M or 2G"))
}

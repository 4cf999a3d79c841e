//! The options of this command line that the plan's `compat fix` needs too.

use clap::{Args, Command};

use super::connect::ConnectArgs;
use crate::text::server_text::HIDDEN;

/// Besides those of the connection.
const OTHERS: [&str; 4] = ["catalog", "config", "waivers", "max-rate"];

pub fn options() -> Vec<String> {
    among(std::env::args_os().map(|word| word.to_string_lossy().into_owned()))
}

fn among(mut words: impl Iterator<Item = String>) -> Vec<String> {
    let connection = ConnectArgs::augment_args(Command::new("connection"));
    let mut repeated = Vec::new();
    while let Some(word) = words.next() {
        let Some(option) = word.strip_prefix("--") else { continue };
        let (name, value) = option.split_once('=').map_or((option, None), |(name, value)| (name, Some(value.into())));
        let takes_value = match connection.get_arguments().find(|known| known.get_long() == Some(name)) {
            Some(known) => known.get_action().takes_values(),
            None if OTHERS.contains(&name) => true,
            None => continue,
        };
        repeated.push(format!("--{name}"));
        let value: Option<String> = if takes_value { value.or_else(|| words.next()) } else { None };
        // A header may be a credential under any name.
        let hide = |header: String| format!("{}={HIDDEN}", header.split('=').next().unwrap_or_default());
        repeated.extend(if name == "http-header" { value.map(hide) } else { value });
    }
    repeated
}

#[test]
fn it_repeats_how_to_connect_and_no_secret() {
    let line = "compat scan sales --target a --kerberos --user=ana --save s --http-header X-Key=k3y --catalog lake";
    let repeated = among(line.split(' ').map(String::from)).join(" ");
    assert_eq!(repeated, "--kerberos --user ana --http-header X-Key=<hidden> --catalog lake");
}

//! Output for the commands that list things: `probe`, `inventory` and `idl diff`.

use serde::Serialize;

use super::console;

const WIDTH: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum ListFormat {
    #[default]
    Text,
    Json,
}

/// Prints the fields of `document`, after the version of the format.
pub fn print_json(document: impl Serialize) {
    #[derive(Serialize)]
    struct Versioned<T> {
        schema: u32,
        #[serde(flatten)]
        document: T,
    }
    let text = serde_json::to_string_pretty(&Versioned { schema: 1, document });
    console::print(text.expect("every key is a string") + "\n");
}

/// `items` between commas, on as many indented lines as they need.
pub fn wrapped(indent: usize, items: impl IntoIterator<Item: AsRef<str>>) -> String {
    let mut lines = Vec::<String>::new();
    for item in items {
        match lines.last_mut().filter(|line| line.len() + item.as_ref().len() + 3 <= WIDTH) {
            Some(line) => *line += &format!(", {}", item.as_ref()),
            None => lines.push(format!("{:indent$}{}", "", item.as_ref())),
        }
    }
    lines.join(",\n") + "\n"
}

use std::path::PathBuf;

use super::console;
use super::exit::{Exit, Outcome};
use crate::commands::config::{Config, FILE_NAME};
use crate::commands::init::init;
use crate::text::{count, plain};

/// Copy the shipped scenarios and goldens to a folder, with a compat.yaml to edit
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Created if need be
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// Only scenarios whose name has this in it
    #[arg(value_name = "FILTER")]
    filters: Vec<String>,
    /// Only these clients, such as spark-3.5,trino; 2.3 means hive-2.3
    #[arg(long = "client", value_name = "NAME", value_delimiter = ',')]
    clients: Vec<String>,
    /// The metastore to name in compat.yaml
    #[arg(long, value_name = "T")]
    target: Option<String>,
    /// Replace files that exist, compat.yaml and its waivers too
    #[arg(long)]
    force: bool,
}

pub fn run(Args { folder, filters, clients, target, force }: Args) -> Outcome {
    let run = if target.is_some() { "compat run" } else { "compat run --target HOST:PORT" };
    let copied = init(&folder, &Config { filters, clients, target, ..Config::default() }, force)?;
    console::print(format!(
        "Wrote {}, and {} of {} with their goldens.\nNext, in that folder: {run}\n",
        plain(&folder.join(FILE_NAME).display().to_string()),
        count(copied.scenarios, "scenario"),
        count(copied.clients, "client"),
    ));
    Ok(Exit::Success)
}

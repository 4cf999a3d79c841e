//! The options that pick scenarios, shared by the commands that read them.

use std::path::PathBuf;

use crate::commands::config::Config;
use crate::protocol::wire::Limits;

#[derive(Debug, clap::Args)]
pub struct SelectArgs {
    /// Only scenarios whose name has this in it, such as "tables" or "hive-2.3/part*"
    #[arg(value_name = "FILTER")]
    filters: Vec<String>,
    /// Only these clients, such as spark-3.5,trino; 2.3 means hive-2.3
    #[arg(long = "client", value_name = "NAME", value_delimiter = ',')]
    clients: Vec<String>,
    /// A folder of scenarios, in place of the shipped ones
    #[arg(long, value_name = "DIR")]
    scenarios: Option<PathBuf>,
    /// A fork's IDL, so that scenarios can call its own methods
    #[arg(long, value_name = "FILE")]
    idl: Option<PathBuf>,
    /// The configuration, which flags override [default: compat.yaml, if the current folder has one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl SelectArgs {
    pub fn given(self, limits: Limits) -> Config {
        let Self { filters, clients, scenarios, idl, config: file } = self;
        Config { filters, clients, scenarios, idl, file, limits, ..Config::default() }
    }
}

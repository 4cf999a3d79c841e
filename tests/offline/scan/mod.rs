//! `compat scan`, through the wire.

mod comparing;
mod files;
mod forecasting;
mod reports;
mod traffic;

use std::collections::{BTreeMap, BTreeSet};

use hms_compat::idl::{Data, Idl, Record};
use hms_compat::{Options, record};
use serde_json::Value;

use crate::gate::project::{Project, validate};
use crate::reference::{Client, DB, table, with_parameters};
use crate::replay::middle::{Middle, Passing};

/// A server with the database [`DB`], and a folder to scan it from.
struct Site {
    server: Middle,
    project: Project,
}

impl Site {
    fn new() -> Self {
        Self::behind(|passing| passing.forward())
    }

    fn behind(handle: impl Fn(&mut Passing<'_>) -> Option<()> + Send + Sync + 'static) -> Self {
        let options = Options::default().surface("3.1");
        let site = Self { server: Middle::before(options, handle), project: Project::with(&[]) };
        site.client().ok("create_database", record! { database: record! { name: DB } });
        site
    }

    /// Its calls are not seen by `server`.
    fn client(&self) -> Client {
        Client::new(self.server.behind.address(), "3.1")
    }

    fn line(&self, options: &str) -> String {
        format!(
            "scan --target {} {options}{}",
            self.server.target(),
            if options.contains("--settle") { "" } else { " --settle 0" }
        )
    }

    #[track_caller]
    fn scan(&self, code: i32, options: &str) -> Value {
        let report = self.project.expect(code, &self.line(&format!("{options} --format json"))).json();
        if report["clients"][0].is_object() {
            validate(&report);
        }
        report
    }
}

fn external(name: &str, keys: &[&str]) -> Record {
    with_parameters(table(name, keys), &[("EXTERNAL", "TRUE")]).with("tableType", "EXTERNAL_TABLE").with("owner", "ana")
}

/// For each cause, or else each kind and path, the objects of its open findings.
fn named(report: &Value) -> Vec<String> {
    let mut objects = BTreeMap::<String, BTreeSet<&str>>::new();
    for finding in report["findings"].as_array().unwrap().iter().filter(|finding| finding["waived"] == false) {
        let what = [&finding["cause"], &finding["path"], &finding["kind"]].into_iter().find_map(Value::as_str).unwrap();
        let names = finding["objects"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
        objects.entry(what.trim_start_matches("table.").into()).or_default().extend(names);
    }
    objects.into_iter().map(|(what, names)| format!("{what}: {}", Vec::from_iter(names).join(" "))).collect()
}

fn alter(client: &mut Client, name: &str, change: impl FnOnce(Record) -> Record) {
    let changed = change(client.table(name));
    client.ok("alter_table", record! { dbname: DB, tbl_name: name, new_tbl: changed });
}

fn drop_table(client: &mut Client, name: &str) {
    client.ok("drop_table", record! { dbname: DB, name: name, deleteData: true });
}

fn mentions(passing: &Passing<'_>, text: &str) -> bool {
    let method = Idl::restored().method(&passing.call.header().name).unwrap();
    let args = Idl::restored().read_args(method, passing.call).unwrap();
    Data::from(args).any(&mut |value| value.as_text() == Some(text))
}

//! `compat serve`.

use std::io::{BufRead, BufReader, Lines};
use std::net::SocketAddr;
use std::process::{Child, ChildStderr, Command, Stdio};

use hms_compat::record;
use rstest::rstest;

use super::{Client, DB};
use crate::binary::{command, compat};

/// A command that listens, until it is dropped.
pub struct Listening {
    pub address: SocketAddr,
    stderr: Lines<BufReader<ChildStderr>>,
    child: Child,
}

impl Listening {
    pub fn start(args: &[&str]) -> Self {
        Self::run(command().args(args))
    }

    pub fn run(command: &mut Command) -> Self {
        let mut child = command.args(["--listen", "127.0.0.1:0"]).stderr(Stdio::piped()).spawn().unwrap();
        let mut stderr = BufReader::new(child.stderr.take().unwrap()).lines();
        let first = stderr.next().unwrap().unwrap();
        Self { address: first.strip_prefix("listening on ").expect(&first).parse().unwrap(), stderr, child }
    }

    pub fn next_line(&mut self) -> String {
        self.stderr.next().unwrap().unwrap()
    }

    /// Skips lines up to the first with `text`.
    pub fn line_with(&mut self, text: &str) -> String {
        self.stderr.by_ref().map(Result::unwrap).find(|line| line.contains(text)).expect(text)
    }

    #[cfg(target_os = "linux")]
    pub fn peak_megabytes(&self) -> usize {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let kilobytes = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1).unwrap();
        kilobytes.parse::<usize>().unwrap() >> 10
    }

    #[cfg(unix)]
    pub fn terminate(&self) {
        assert!(Command::new("sh").args(["-c", &format!("kill {}", self.child.id())]).status().unwrap().success());
    }

    /// The exit code, and the lines that have not been read.
    #[cfg(unix)]
    pub fn finish(mut self) -> (Option<i32>, Vec<String>) {
        let lines = self.stderr.by_ref().map(Result::unwrap).collect();
        (self.child.wait().unwrap().code(), lines)
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn serves_with_its_options_and_says_that_state_is_in_memory() {
    let folder = tempfile::tempdir().unwrap();
    let mut serving = Listening::start(&[
        "serve",
        "--surface",
        "4.2",
        "--catalog",
        "lake",
        "--warehouse",
        folder.path().to_str().unwrap(),
    ]);
    assert!(serving.next_line().starts_with("state is in memory"));
    let mut client = Client::new(serving.address, "3.1");
    client.ok("create_database", record! { database: record! { name: DB } });
    assert_eq!(client.get("get_database", record! { name: DB }).text("catalogName"), Some("lake"));
    assert!(folder.path().join("sales.db").is_dir());
    assert!(client.call("get_table", record! { dbname: DB, tbl_name: "orders" }).is_unknown_method());
}

#[rstest]
#[case(&["--surface", "5"], "\"5\" is not a known release; use one of 1.2.2, ")]
#[case(&["--warehouse", "Cargo.toml"], "cannot use Cargo.toml as the warehouse")]
#[case(&["--listen", "9083"], "expected HOST:PORT")]
fn a_bad_option_is_explained(#[case] args: &[&str], #[case] problem: &str) {
    let ran = compat([&["serve"], args].concat());
    assert!(ran.code == 2 && ran.stderr.contains(problem), "{ran:?}");
}

#[test]
fn a_port_is_refused_while_in_use_and_free_after_a_drop() {
    let (server, mut client) = super::start(hms_compat::Options::default());
    let ran = compat(["serve", "--listen", &server.address().to_string()]);
    assert!(ran.code == 2 && ran.stderr.contains("cannot listen on 127.0.0.1:"), "{ran:?}");
    drop(server);
    assert_eq!(client.receive(), None);
}

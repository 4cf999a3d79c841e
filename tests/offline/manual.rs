//! The manual's commands, examples and links. `ci/live/test_upgrading.py` runs docs/upgrading.md on real Hive.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStderr, Command, Stdio};

use clap::error::ErrorKind;
use hms_compat::cli::command_line;
use hms_compat::protocol::wire::{Header, Message, Protocol};
use hms_compat::{Options, Server, record};
use pulldown_cmark::{Event, Parser, Tag};
use regex_lite::Regex;
use rstest::rstest;

use crate::gate::project::Project;
use crate::inventory::packets::{Link, Sender, pcap};
use crate::reference::{self, Client};

fn path(name: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

fn read(page: impl AsRef<Path>) -> String {
    std::fs::read_to_string(path(page)).unwrap()
}

/// All but the generated matrix.
fn pages() -> Vec<PathBuf> {
    let files = std::fs::read_dir(path("docs")).unwrap().map(|entry| entry.unwrap().path());
    let is_page = |file: &PathBuf| file.extension() == Some("md".as_ref()) && !file.ends_with("compatibility.md");
    files.filter(is_page).chain([path("README.md")]).collect()
}

fn matches(pattern: &str, text: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

fn blocks(page: &str, language: &str) -> Vec<String> {
    matches(&format!("(?s)```{language}\n(.*?)```"), page)
}

/// Without `compat` and the comment.
fn arguments(line: &str) -> Option<&str> {
    line.split(" #").next()?.trim().strip_prefix("compat ")
}

fn flags_of(command: &clap::Command) -> Vec<String> {
    let own = command.get_arguments().filter_map(|flag| Some(format!("--{}", flag.get_long()?)));
    own.chain(command.get_subcommands().flat_map(flags_of)).collect()
}

#[test]
fn the_manual_stays_short() {
    let words: usize = pages().iter().map(|page| read(page).split_whitespace().count()).sum();
    assert!(words < 18_000, "it has {words} words");
}

#[test]
fn each_command_and_flag_exists() {
    let parse = |line: &str| command_line().try_get_matches_from(["compat"].into_iter().chain(line.split_whitespace()));
    let flags = flags_of(&command_line());
    let mut lines = 0;
    for page in pages() {
        let text = read(&page);
        for line in blocks(&text, "sh").concat().lines().filter_map(arguments) {
            parse(line).unwrap_or_else(|error| panic!("{page:?}: compat {line}\n{error}"));
            lines += 1;
        }
        // These two are about the scripts in ci/, which have other flags.
        let has_other_flags = page.ends_with("contributing.md") || page.ends_with("figures.md");
        for event in Parser::new(&text) {
            let Event::Code(code) = event else { continue };
            // A sentence names only a part of a command. The others are a placeholder, and a snapshot's first line.
            let command = arguments(&code).filter(|line| !["COMMAND --help", "snapshot 1"].contains(line));
            if let Some(Err(error)) = command.map(parse) {
                assert_eq!(error.kind(), ErrorKind::MissingRequiredArgument, "{page:?}: {code}\n{error}");
            }
            for flag in matches("^(--[a-z0-9-]+)", &code).iter().filter(|flag| *flag != "--help") {
                assert!(has_other_flags || flags.contains(flag), "{page:?}: {flag}");
            }
        }
    }
    assert!(lines > 30, "{lines}");
}

#[test]
fn each_link_leads_somewhere() {
    let anchor = |heading: &String| heading.to_lowercase().replace(' ', "-").replace(['`', '\'', '"', '.', ','], "");
    for page in pages().into_iter().chain(["CHANGELOG.md", "docs/compatibility.md"].map(path)) {
        for event in Parser::new(&read(&page)) {
            let Event::Start(Tag::Link { dest_url: link, .. } | Tag::Image { dest_url: link, .. }) = event else {
                continue;
            };
            let (name, section) = link.split_once('#').unwrap_or((&link, ""));
            let file = if name.is_empty() { page.clone() } else { page.parent().unwrap().join(name) };
            assert!(link.starts_with("https://") || file.exists(), "{page:?}: {link}");
            if !section.is_empty() && file.exists() {
                let headings = matches("(?m)^#+ (.*)", &read(&file));
                assert!(headings.iter().any(|heading| anchor(heading) == section), "{page:?}: {link}");
            }
        }
    }
}

/// A command that listens until it is stopped.
struct Listening {
    child: Child,
    _stderr: BufReader<ChildStderr>,
    address: String,
}

impl Listening {
    fn start(folder: &Project, line: &str) -> Self {
        let mut child = folder.command(line).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stderr = BufReader::new(child.stderr.take().unwrap());
        let address = stderr.by_ref().lines().find_map(|told| Some(told.ok()?.strip_prefix("listening on ")?.into()));
        Self { child, _stderr: stderr, address: address.expect(line) }
    }

    /// As a job would, and then a user's Ctrl-C.
    fn call_and_interrupt(mut self) {
        let mut client = Client::new(self.address.parse().unwrap(), "2.3");
        client.ok("get_database", record! { name: "default" });
        drop(client);
        assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", self.child.id())]).status().unwrap().success());
        assert_eq!(self.child.wait().unwrap().code(), Some(0));
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// A built-in metastore with the methods of a release, and one table that Hive 4 would purge.
fn server(folder: &Project, release: &str) -> Server {
    let (server, mut client) = reference::start(Options::default().warehouse(folder.path(release)).surface(release));
    let purged = [("EXTERNAL", "TRUE"), ("external.table.purge", "true")];
    client.create(&reference::with_parameters(reference::table("orders", &[]), &purged), &[]);
    server
}

/// `codes` are the exit codes of the page's commands, apart from those that listen.
#[rstest]
#[case("README.md", "4.2", &[1, 0, 1, 1])]
#[case("docs/bridge.md", "4.2", &[0])]
#[case("docs/connecting.md", "4.2", &[0])]
#[case("docs/exploring.md", "3.1", &[0])]
#[case("docs/fixing.md", "4.2", &[1, 0, 0])]
#[case("docs/gating.md", "3.1", &[0; 6])]
#[case("docs/methods.md", "4.2", &[1, 0, 0])]
#[case("docs/recording.md", "3.1", &[0, 0])]
#[case("docs/reference-metastore.md", "4.2", &[])]
#[case("docs/reports.md", "4.2", &[1])]
#[case("docs/safety.md", "4.2", &[0])]
// The two servers have the table in different places.
#[case("docs/scanning.md", "3.1", &[1, 0, 1])]
fn a_page_can_be_followed(#[case] page: &str, #[case] new_release: &str, #[case] codes: &[i32]) {
    let folder = Project::with(&[("fork.thrift", &read("idl/2.3.10.thrift"))]);
    let call = Message { header: Header::call("get_table", 1), fields: Vec::new() }.encode(Protocol::Binary);
    let capture = pcap(Link::Raw, &Sender::default().packets(call.bytes(), 100), 1000);
    std::fs::write(folder.path("metastore.pcap"), capture).unwrap();
    let (old, new) = (server(&folder, "3.1"), server(&folder, new_release));
    let mut listening: Option<Listening> = None;
    let mut ran = Vec::new();

    for line in blocks(&read(page), "sh").concat().lines() {
        if line.contains("Ctrl-C") {
            listening.take().unwrap().call_and_interrupt();
        }
        // An image needs Docker, so ci/live/test_image.py tries that.
        let Some(line) = arguments(line).filter(|line| !line.contains("--image")) else { continue };
        let line = line.replace("old:9083", &old.address().to_string()).replace("new:9083", &new.address().to_string());
        let line = line.replacen("explore ", "explore --calls 50 ", 1);
        if let [address] = &matches(r"--listen (\S+)", &line)[..] {
            listening = Some(Listening::start(&folder, &line.replacen(address, "127.0.0.1:0", 1)));
        } else {
            let line = listening.as_ref().map_or(line.clone(), |it| line.replace("127.0.0.1:9084", &it.address));
            ran.push(folder.compat(&line));
        }
    }
    assert_eq!(Vec::from_iter(ran.iter().map(|ran| ran.code)), codes, "{ran:#?}");
    listening.into_iter().for_each(Listening::call_and_interrupt);
}

#[test]
fn the_yaml_examples_work() {
    let (scenario, config) = (blocks(&read("docs/scenarios.md"), "yaml"), blocks(&read("docs/gating.md"), "yaml"));
    let folder = Project::with(&[("scenarios/hive-2.3/example.yaml", &scenario.concat())]);
    folder.expect(0, "run --scenarios scenarios --update --accept");
    folder.expect(0, "run --scenarios scenarios");
    folder.write("compat.yaml", &config.concat());
    folder.expect(0, "list --scenarios scenarios");
}

//! `compat.yaml`: the options that a team pins, and its own waivers and volatile values.

use std::path::{Path, PathBuf};

use super::{Config, values};
use crate::check::golden::VolatileRule;
use crate::check::scenario::{Selection, check_version};
use crate::check::verdict::Waiver;
use crate::text::files::{self, InputError};
use crate::text::yaml::{Document, Node, read_each};

pub const FILE_NAME: &str = "compat.yaml";

/// The newest format that this build reads, and the one that it writes.
pub const VERSION: i64 = 1;

#[rustfmt::skip]
const KEYS: [&str; 25] = [
    "version", "target", "image", "image_env", "image_port", "baseline", "clients", "filters", "scenarios", "golden",
    "idl", "fail_on", "jobs", "catalog", "wait", "disposable", "read_only", "max_rate", "warehouse", "hive_site",
    "user", "timeout", "taken", "waivers", "volatile",
];

impl Config {
    /// Takes what these options leave open from their `file`, or else from the one in the current folder.
    pub fn with_file(self) -> Result<Self, InputError> {
        let config = match self.file.clone().or_else(nearby) {
            Some(file) => {
                let text = files::read_text(&file, self.limits.file_bytes)?;
                self.over(&file, &text)?
            }
            None => self,
        };
        let beside = config.scenarios.as_ref().map(|folder| folder.with_file_name("golden"));
        Ok(Self { golden: config.golden.or(beside), ..config })
    }

    fn over(mut self, file: &Path, text: &str) -> Result<Self, InputError> {
        let name = file.display().to_string();
        let document = Document::parse(&name, text)?;
        let root = document.root();
        if root.is_null() {
            return Err(InputError::new(&name, "the file is empty; restore it, or remove it to run without one"));
        }
        check_version(root, VERSION)?;
        let found = root.given_fields(KEYS)?;
        let node = |key: &str| found[KEYS.iter().position(|known| *known == key).expect("every key is listed")];
        let word = |key| read(node(key), |text| Ok(text.to_owned()));
        let path = |key| read(node(key), |text| Ok(file.parent().unwrap_or(file).join(text)));
        let switch = |key| node(key).map_or(Ok(false), Node::bool);

        if let Some((image, _)) = node("image").zip(node("target")) {
            return Err(image.error("give a target or an image, not both"));
        }
        if node("target").or(node("image")).is_none()
            && let Some(disposable) = node("disposable")
            && disposable.bool()?
        {
            return Err(disposable
                .error("\"disposable\" holds only for the \"target\" or \"image\" of this file, and it has none"));
        }
        let target = Some(words(node("target"))?.join(",")).filter(|target| !target.is_empty());
        let image = read(node("image"), values::image)?;
        let is_disposable = switch("disposable")?;
        if self.target.is_none() && self.image.is_none() {
            (self.target, self.image) = (target, image.clone());
            self.disposable |= is_disposable;
        }
        let image_env = node("image_env").map_or(Ok(Vec::new()), variables)?;
        // They may hold the credentials of the file's own image.
        if image.is_none() || image == self.image {
            self.image_env.splice(..0, image_env);
        }
        let (scenarios, mut golden) = (path("scenarios")?, path("golden")?);
        let (mut filters, mut clients) = (words(node("filters"))?, words(node("clients"))?);
        let place = |folder: &Option<PathBuf>| folder.as_ref().map(|folder| folder.canonicalize().ok());
        if self.scenarios.is_some() && place(&self.scenarios) != place(&scenarios) {
            // These are about the file's own scenarios.
            (golden, filters, clients) = Default::default();
        }
        let mut taken = Vec::new();
        for item in node("taken").into_iter().flat_map(Node::one_or_many) {
            taken.extend(read(Some(item), values::taken)?);
        }
        let uses_goldens = self.update || self.golden.is_some();
        Ok(Self {
            file: Some(file.into()),
            image_port: self.image_port.or(read(node("image_port"), values::port)?),
            baseline: self.baseline.or(word("baseline")?.filter(|_| !uses_goldens)),
            has_clients_of_file: self.clients.is_empty(),
            gated: Selection::of(&filters, &clients),
            clients: if self.clients.is_empty() { clients } else { self.clients },
            filters: if self.filters.is_empty() { filters } else { self.filters },
            scenarios: self.scenarios.or(scenarios),
            golden: self.golden.or(golden),
            idl: self.idl.or(path("idl")?),
            fail_on: self.fail_on.or(read(node("fail_on"), values::fail_on)?),
            jobs: self.jobs.or(read(node("jobs"), values::jobs)?),
            catalog: self.catalog.or(word("catalog")?),
            wait: self.wait.or(read(node("wait"), values::seconds)?),
            read_only: switch("read_only")? || self.read_only,
            max_rate: self.max_rate.or(read(node("max_rate"), values::rate)?),
            warehouse: self.warehouse.or(read(node("warehouse"), values::warehouse)?),
            hive_site: self.hive_site.or(path("hive_site")?),
            user: self.user.or(word("user")?),
            timeout: self.timeout.or(read(node("timeout"), values::seconds)?),
            taken: if self.taken.is_empty() { taken } else { self.taken },
            waivers: read_each(node("waivers"), Waiver::read)?,
            volatile: read_each(node("volatile"), VolatileRule::read)?,
            ..self
        })
    }
}

/// The file in the current folder. A broken link counts too: without its file, a gate would test
/// the built-in server and pass.
fn nearby() -> Option<PathBuf> {
    let names = [FILE_NAME, "compat.yml", "compat.YAML", "compat.YML", "compat.Yaml", "compat.Yml"];
    names.into_iter().map(PathBuf::from).find(|file| file.symlink_metadata().is_ok())
}

fn read<T>(
    node: Option<Node<'_>>,
    parse: impl Fn(&str) -> Result<T, values::Expected>,
) -> Result<Option<T>, InputError> {
    let value = |node: Node<'_>| match node.text()?.trim() {
        "" => Err(node.error("this is empty; give a value, or remove the line")),
        text => parse(text).map_err(|problem| node.error(problem)),
    };
    node.map(value).transpose()
}

/// A list, or one text with commas as on the command line.
fn words(node: Option<Node<'_>>) -> Result<Vec<String>, InputError> {
    let mut words = Vec::new();
    for item in node.into_iter().flat_map(Node::one_or_many) {
        let text = read(Some(item), |text| Ok(text.to_owned()))?.unwrap_or_default();
        words.extend(text.split(',').map(str::trim).filter(|word| !word.is_empty()).map(String::from));
    }
    Ok(words)
}

/// A mapping, or a list of `NAME=VALUE`: Compose files have both.
fn variables(node: Node<'_>) -> Result<Vec<(String, String)>, InputError> {
    if node.is_list() {
        return node.items()?.filter_map(|item| read(Some(item), values::variable).transpose()).collect();
    }
    node.entries()?.into_iter().map(|(name, value)| Ok((name.into(), value.text()?.into()))).collect()
}

#[test]
fn the_variables_of_one_image_do_not_go_to_another() {
    let variables = |start: &str, image: Option<&str>| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, format!("{start}image_env: {{PASSWORD: x}}\n")).unwrap();
        let given = Config { file: Some(file.path().into()), image: image.map(Into::into), ..Config::default() };
        given.with_file().unwrap().image_env.len()
    };
    assert_eq!(variables("image: ours\n", None), 1);
    assert_eq!(variables("image: ours\n", Some("ours")), 1);
    assert_eq!(variables("image: ours\n", Some("theirs")), 0);
    assert_eq!(variables("", Some("theirs")), 1);
}

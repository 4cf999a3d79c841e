//! Goldens in `insta`'s `.snap` format: a YAML header between `---` lines, then the content.

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};

use super::roots::{names_a_root, respell_texts};
use super::secrets::hide_in_stored;
use super::{Answer, FolderChanges, Golden, Roots, VERSION};
use crate::check::scenario::{
    Folder, OUTCOME_KEYS, Read, Scenario, Step, Values, Visit, check_version, outcome_entries, read_outcome,
};
use crate::protocol::idl::{Record, Reply};
use crate::text::files::InputError;
use crate::text::yaml::{Document, Node, Yaml};

const UPDATE: &str =
    "take it from a server that the client works with: compat run --update --accept --target HOST:PORT";

/// How some goldens of format 1 spell a warehouse that is a whole bucket.
const DOUBLED_ROOT: &str = "${warehouse}${warehouse.path}";

impl Golden {
    pub fn shipped() -> Folder {
        static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/golden");
        Folder::Shipped("golden", &FILES)
    }

    /// The file of a scenario's golden, below the folder of goldens.
    pub fn file_name(id: &str) -> String {
        format!("{id}.snap")
    }

    /// A scenario in which every step has an `expect` needs no file.
    pub fn is_needed_by(scenario: &Scenario) -> bool {
        scenario.steps.iter().any(|step| step.expect.is_none())
    }

    pub fn load(folder: &Folder, scenario: &Scenario) -> Result<Self, InputError> {
        let name = Self::file_name(&scenario.id);
        let file = folder.show(&name);
        match folder.read(&name)? {
            _ if !Self::is_needed_by(scenario) => Self::parse(&file, "[]", scenario),
            Some(text) => {
                let mut golden = Self::parse(&file, &text, scenario)?;
                if matches!(folder, Folder::Shipped(..)) && golden.roots == Roots::Unknown {
                    golden.roots = Roots::Shipped;
                }
                Ok(golden)
            }
            None if folder.read(&format!("{name}.new"))?.is_some() => {
                Err(InputError::new(file, "this golden is still pending; run compat review, or compat accept"))
            }
            None => Err(InputError::new(file, format!("{} has no golden; {UPDATE}", scenario.id))),
        }
    }

    pub fn parse(file: &str, text: &str, scenario: &Scenario) -> Result<Self, InputError> {
        let text = text.trim_start_matches('\u{feff}');
        let (header, _) = split(text);
        let info = Info::parse(file, header)?;
        let document = Document::parse_from(file, text, header.len())?;
        let mut entries = document.root().items()?;
        let answer = |(index, step): (usize, &Step)| {
            let (number, has_folders) = (index + 1, info.has_folders && step.call.is_write());
            if let (Some(expected), false) = (&step.expect, has_folders) {
                return Ok(Some(expected.clone().into()));
            }
            let lacking = || format!("the scenario has changed: step {number} has no entry here; {UPDATE}");
            read_answer(step, number, entries.next().ok_or_else(|| InputError::new(file, lacking()))?, has_folders)
        };
        let mut answers: Vec<_> = scenario.steps.iter().enumerate().map(answer).collect::<Result<_, _>>()?;
        let has_doubled_root = text.contains(DOUBLED_ROOT);
        for (step, answer) in scenario.steps.iter().zip(&mut answers) {
            let Some(answer) = answer else { continue };
            hide_in_stored(answer.call(step), &mut answer.reply);
            if has_doubled_root && let Reply::Success(Some(data)) = &mut answer.reply {
                respell_texts(data, &mut |text| Some(text.replace(DOUBLED_ROOT, "${warehouse}")));
            }
        }
        let visit: BTreeMap<_, _> = entries.map(read_visiting).collect::<Result<_, _>>()?;
        Ok(Self { answers, roots: info.roots, visit: info.has_visit.then_some(visit) })
    }

    /// `from_builtin` marks a golden that no real server gave.
    pub fn text(&self, scenario: &Scenario, from_builtin: bool) -> String {
        let mut text = String::from("---\n");
        Yaml::map([("source", Yaml::text(format!("scenarios/{}.yaml", scenario.id)))]).write_block(&mut text, 0);
        let mut values = self.answers.iter().flatten().filter_map(|answer| answer.reply.value());
        let tells_roots_apart = self.roots == Roots::Two && values.any(names_a_root);
        let details =
            [(tells_roots_apart, "roots: 2"), (self.has_folders(), "files: true"), (from_builtin, "server: builtin")];
        text += &format!("info:\n  version: {VERSION}\n");
        text.extend(details.iter().filter(|(holds, _)| *holds).map(|(_, line)| format!("  {line}\n")));
        text += "---\n";
        if tells_roots_apart {
            // In the content too, which is all that an update compares and a review shows.
            text += "# The server has two warehouse roots.\n";
        }
        self.write_steps(scenario, &mut text);
        self.write_visit(scenario, &mut text);
        text
    }

    fn write_steps(&self, scenario: &Scenario, text: &mut String) {
        let mut operation = None;
        for (step, answer) in scenario.steps.iter().zip(&self.answers) {
            let folders = answer.as_ref().and_then(|answer| answer.folders.as_ref());
            if step.expect.is_some() && folders.is_none() {
                continue;
            }
            if let Some(new) = step.operation.as_ref().filter(|new| operation.replace(*new) != Some(new)) {
                *text += &format!("# {}\n", Yaml::text(new).one_line(116));
            }
            let mut entries = vec![("call", Yaml::text(step.call.method.name))];
            match answer {
                Some(_) if step.expect.is_some() => {}
                Some(answer) => {
                    entries.extend(answer.by_fallback.then(|| ("fallback", Yaml::text(answer.call(step).method.name))));
                    entries.extend(outcome_entries(&answer.reply));
                }
                None => entries.push(("unsent", Yaml::plain(true))),
            }
            entries.extend(folders.filter(|folders| !folders.is_empty()).map(|folders| ("files", folders.to_yaml())));
            Yaml::map(entries).write_item(text, 0);
        }
    }

    fn write_visit(&self, scenario: &Scenario, text: &mut String) {
        let Some(visit) = Visit::of(scenario) else { return };
        let mut heading = Some(format!("# Other clients read this after step {}.\n", visit.after + 1));
        for (visiting, reply) in visit.reads.iter().filter_map(|visiting| Some((visiting, self.reply_to(visiting)?))) {
            text.extend(heading.take());
            let subject = [("read", Yaml::text(&visiting.read.id)), ("of", Yaml::text(&visiting.object))];
            Yaml::map(subject.into_iter().chain(outcome_entries(reply))).write_item(text, 0);
        }
    }

    /// The content of a `.snap` file without its header, which `cargo insta` may rewrite.
    pub fn content_of(text: &str) -> impl Iterator<Item = &str> {
        split(text.trim_start_matches('\u{feff}')).1.trim_end().lines().skip(1)
    }
}

/// The header, and the rest from the `---` line that ends it.
fn split(text: &str) -> (&str, &str) {
    let end = text.strip_prefix("---").and_then(|_| text.find("\n---"));
    text.split_at(end.map_or(0, |end| end + 1))
}

/// What the header says of the content.
#[derive(Default)]
struct Info {
    roots: Roots,
    has_folders: bool,
    has_visit: bool,
}

impl Info {
    fn parse(file: &str, header: &str) -> Result<Self, InputError> {
        let document = Document::parse(file, header)?;
        let mut info = Self::default();
        for (_, given) in document.root().entries()?.into_iter().filter(|entry| entry.0 == "info") {
            check_version(given, VERSION)?;
            for (key, value) in given.entries()? {
                match key {
                    "version" if value.int()? > 2 => info.has_visit = true,
                    "version" | "roots" if value.int()? == 2 => info.roots = Roots::Two,
                    "files" => info.has_folders = value.bool()?,
                    _ => {}
                }
            }
        }
        Ok(info)
    }
}

fn read_answer(step: &Step, number: usize, entry: Node<'_>, has_folders: bool) -> Result<Option<Answer>, InputError> {
    let changed = || format!("the scenario has changed: its step {number} is {}; {UPDATE}", step.call.method.name);
    if is_visiting(entry)? {
        return Err(entry.error(changed()));
    }
    let [returns, throws, fails, unreadable, closed, message, at] = OUTCOME_KEYS;
    let [call, fallback, unsent, files, outcome @ ..] = entry
        .fields(["call", "fallback", "unsent", "files", returns, throws, fails, unreadable, closed, message, at])?;
    let answered = if fallback.is_some() { step.fallback.as_ref() } else { Some(&step.call) };
    let is = |name: Option<Node<'_>>, method: &str| name.and_then(Node::as_string) == Some(method);
    let Some(answered) =
        answered.filter(|answered| is(call, step.call.method.name) && is(fallback.or(call), answered.method.name))
    else {
        return Err(entry.error(changed()));
    };
    if unsent.is_some() {
        return Ok(None);
    }
    let reply = match &step.expect {
        Some(expected) => expected.clone(),
        None => read_outcome(Values::new(answered.idl), answered.method, entry, outcome)?,
    };
    let folders = files.map(FolderChanges::read).transpose()?.or(has_folders.then(FolderChanges::default));
    Ok(Some(Answer { reply, by_fallback: fallback.is_some(), folders }))
}

fn is_visiting(entry: Node<'_>) -> Result<bool, InputError> {
    Ok(entry.entries()?.iter().any(|(key, _)| *key == "read"))
}

fn read_visiting(entry: Node<'_>) -> Result<((String, String), Reply), InputError> {
    if !is_visiting(entry)? {
        return Err(entry.error(format!("the scenario has changed: it has no step for this entry; {UPDATE}")));
    }
    let [returns, throws, fails, unreadable, closed, message, at] = OUTCOME_KEYS;
    let [Some(id), Some(object), outcome @ ..] =
        entry.fields(["read", "of", returns, throws, fails, unreadable, closed, message, at])?
    else {
        return Err(entry.error("expected {read: ..., of: ...} and an answer"));
    };
    let name = id.text()?;
    let known = Read::all().iter().map(|read| read.id.as_str());
    let read = Read::all().iter().find(|read| read.id == name).ok_or_else(|| id.unknown("read", name, known))?;
    let call = read.call(Record::default());
    Ok(((name.into(), object.string()?), read_outcome(Values::new(call.idl), call.method, entry, outcome)?))
}

//! Goldens in `insta`'s `.snap` format: a YAML header between `---` lines, then the content.

use include_dir::{Dir, include_dir};

use super::roots::{names_a_root, respell_texts};
use super::secrets::hide_in_stored;
use super::{Answer, Golden, Roots, VERSION};
use crate::check::scenario::{
    Folder, OUTCOME_KEYS, Scenario, Step, Values, check_version, outcome_entries, read_outcome,
};
use crate::protocol::idl::Reply;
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
        let mut roots = Roots::Unknown;
        for (_, info) in Document::parse(file, header)?.root().entries()?.into_iter().filter(|entry| entry.0 == "info")
        {
            check_version(info, VERSION)?;
            if let Some((_, version)) = info.entries()?.into_iter().find(|entry| entry.0 == "version")
                && version.int()? > 1
            {
                roots = Roots::Two;
            }
        }
        let document = Document::parse_from(file, text, header.len())?;
        let mut entries = document.root().items()?;
        let answer = |(index, step): (usize, &Step)| match (&step.expect, index + 1) {
            (Some(expected), _) => Ok(Some(Answer { reply: expected.clone(), by_fallback: false })),
            (None, number) => match entries.next() {
                Some(entry) => read_answer(step, number, entry),
                None => Err(InputError::new(
                    file,
                    format!("the scenario has changed: step {number} has no entry here; {UPDATE}"),
                )),
            },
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
        match entries.next() {
            Some(extra) => {
                Err(extra.error(format!("the scenario has changed: it has no step for this entry; {UPDATE}")))
            }
            None => Ok(Self { answers, roots }),
        }
    }

    /// `from_builtin` marks a golden that no real server gave.
    pub fn text(&self, scenario: &Scenario, from_builtin: bool) -> String {
        let mut text = String::from("---\n");
        Yaml::map([("source", Yaml::text(format!("scenarios/{}.yaml", scenario.id)))]).write_block(&mut text, 0);
        let mut values = self.answers.iter().flatten().filter_map(|answer| answer.reply.value());
        let tells_roots_apart = self.roots == Roots::Two && values.any(names_a_root);
        let version = if tells_roots_apart { VERSION } else { 1 };
        text += &format!("info:\n  version: {version}\n{}---\n", if from_builtin { "  server: builtin\n" } else { "" });
        if tells_roots_apart {
            // In the content too, which is all that an update compares and a review shows.
            text += "# The server has two warehouse roots.\n";
        }
        let mut operation = None;
        for (step, answer) in scenario.steps.iter().zip(&self.answers).filter(|(step, _)| step.expect.is_none()) {
            if let Some(new) = step.operation.as_ref().filter(|new| operation.replace(*new) != Some(new)) {
                text += &format!("# {}\n", Yaml::text(new).one_line(116));
            }
            let mut entries = vec![("call", Yaml::text(step.call.method.name))];
            match answer {
                Some(answer) => {
                    entries.extend(answer.by_fallback.then(|| ("fallback", Yaml::text(answer.call(step).method.name))));
                    entries.extend(outcome_entries(&answer.reply));
                }
                None => entries.push(("unsent", Yaml::plain(true))),
            }
            Yaml::map(entries).write_item(&mut text, 0);
        }
        text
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

fn read_answer(step: &Step, number: usize, entry: Node<'_>) -> Result<Option<Answer>, InputError> {
    let [returns, throws, fails, unreadable, closed, message, at] = OUTCOME_KEYS;
    let [call, fallback, unsent, outcome @ ..] =
        entry.fields(["call", "fallback", "unsent", returns, throws, fails, unreadable, closed, message, at])?;
    let answered = if fallback.is_some() { step.fallback.as_ref() } else { Some(&step.call) };
    let is = |name: Option<Node<'_>>, method: &str| name.and_then(Node::as_string) == Some(method);
    let Some(answered) =
        answered.filter(|answered| is(call, step.call.method.name) && is(fallback.or(call), answered.method.name))
    else {
        return Err(
            entry.error(format!("the scenario has changed: its step {number} is {}; {UPDATE}", step.call.method.name))
        );
    };
    if unsent.is_some() {
        return Ok(None);
    }
    let reply = read_outcome(Values::new(answered.idl), answered.method, entry, outcome)?;
    Ok(Some(Answer { reply, by_fallback: fallback.is_some() }))
}

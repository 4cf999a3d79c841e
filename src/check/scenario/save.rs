//! The text of a scenario. A recording is written in pieces, as it is made.

use super::{Call, Client, Ending, Recorded, Requirement, Scenario, Step, VERSION, to_yaml};
use crate::text::yaml::Yaml;

/// A file that needs nothing newer has this format, so that older releases read it.
const FIRST_VERSION: i64 = 1;

/// What a step's text may have besides the [`Step`] itself.
#[derive(Clone, Copy, Default)]
pub struct Notes {
    /// Who sends it, if not the scenario's client.
    pub client: Option<Client>,
    pub ending: Option<Ending>,
}

impl Scenario {
    /// The whole file of a scenario that was not recorded.
    pub fn text(&self, description: &str) -> String {
        let mut text = String::new();
        let header = [
            ("version", Yaml::plain(FIRST_VERSION)),
            ("client", Yaml::text(self.client.name)),
            ("description", Yaml::text(description)),
        ];
        Yaml::map(header).write_block(&mut text, 0);
        text += "steps:\n";
        for (step, seq) in self.steps.iter().zip(1..) {
            text += &step.text(seq);
        }
        text
    }

    /// Everything before the first step.
    pub fn header_text(client: Client, recorded: &Recorded, requires: &[Requirement], has_endings: bool) -> String {
        let version = if has_endings { VERSION } else { FIRST_VERSION };
        let mut entries = vec![("version", Yaml::plain(version)), ("client", Yaml::text(client.name))];
        if Client::known(client.name) != Some(client) {
            entries.push(("idl", Yaml::text(client.release)));
        }
        let mut origin = vec![("by", Yaml::text(&recorded.by)), ("against", Yaml::text(&recorded.against))];
        if !recorded.databases.is_empty() {
            origin.push(("databases", Yaml::List(recorded.databases.iter().map(Yaml::text).collect())));
        }
        entries.push(("recorded", Yaml::map(origin)));
        if !requires.is_empty() {
            entries.push(("requires", Yaml::List(requires.iter().map(|needed| Yaml::text(needed.name())).collect())));
        }
        let mut text = String::new();
        Yaml::map(entries).write_block(&mut text, 0);
        text + "steps:\n"
    }
}

impl Step {
    /// `next_seq` is the sequence id that a reader would assume, which is then not written.
    pub fn text(&self, next_seq: i32) -> String {
        self.text_with(next_seq, Notes::default())
    }

    pub fn text_with(&self, next_seq: i32, notes: Notes) -> String {
        let mut entries = call_entries(&self.call, next_seq);
        let context = [
            self.operation.as_ref().map(|operation| ("operation", Yaml::text(operation))),
            (!self.connection.is_empty()).then(|| ("connection", Yaml::text(&self.connection))),
            notes.client.map(|client| ("client", Yaml::text(client.name))),
            notes.ending.map(|ending| ("recorded", Yaml::text(ending.name()))),
            (self.times > 1).then(|| ("times", Yaml::plain(self.times))),
        ];
        entries.splice(1..1, context.into_iter().flatten());
        if !self.keep.is_empty() {
            entries
                .push(("keep", Yaml::map(self.keep.iter().map(|(name, place)| (name, Yaml::text(place.to_string()))))));
        }
        entries.extend(self.fallback.as_ref().map(|call| ("fallback", Yaml::map(call_entries(call, next_seq)))));
        let mut text = String::new();
        Yaml::map(entries).write_item(&mut text, 2);
        text
    }
}

fn call_entries(call: &Call, next_seq: i32) -> Vec<(&'static str, Yaml)> {
    let seq = (call.seq != next_seq).then(|| ("seq", Yaml::plain(call.seq)));
    let args = (!call.args.is_empty()).then(|| ("args", to_yaml(&(&call.args).into())));
    [Some(("call", Yaml::text(call.method.name))), seq, args].into_iter().flatten().collect()
}

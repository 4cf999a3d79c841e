//! Puts variables into one call, checks that this loses nothing, and hides its credentials.

use std::collections::{BTreeSet, HashMap};

use super::links::Links;
use super::spool::SpooledCall;
use super::templates::Templates;
use crate::check::golden::Volatile;
use crate::check::scenario::{Call, Class, Values, expand, to_yaml};
use crate::protocol::idl::{Data, Path};
use crate::text::yaml::Document;

pub(super) struct CallWriter {
    pub templates: Templates,
    pub links: Links,
    pub values: HashMap<String, Data>,
    pub warnings: BTreeSet<String>,
}

impl CallWriter {
    /// `sent` with variables in place, and credentials hidden.
    pub fn template(&mut self, index: usize, sent: &Call, exchange: &SpooledCall) -> Call {
        let args = self.with_variables(index, sent);
        if !self.is_lossless(sent, &args, exchange) {
            let name = sent.method.name;
            self.warnings.insert(format!("a call of {name} will not replay as the very bytes that the client sent"));
        }
        self.finish(sent, args)
    }

    /// The same for a call that no client sent, and that comes before any id is issued.
    pub fn template_set_up(&mut self, call: &Call) -> Call {
        self.finish(call, self.with_variables(0, call))
    }

    fn with_variables(&self, index: usize, sent: &Call) -> Data {
        let volatile = Volatile::shipped();
        let mut args = Data::from(&sent.args);
        args.walk_mut(&Path::Root, &mut |path, value| match value {
            Data::Text(text) => {
                let ids = self.links.in_text(index, path, text, |piece| self.templates.text(piece, false));
                *text = ids.unwrap_or_else(|| self.templates.at(sent, &volatile, path, text)).into();
            }
            Data::Int(id) => {
                *value =
                    self.links.variable(index, path, *id).map_or(Data::Int(*id), |name| format!("${{{name}}}").into())
            }
            _ => {}
        });
        self.template_keys(&mut args);
        args
    }

    fn finish(&mut self, sent: &Call, mut args: Data) -> Call {
        let name = sent.method.name;
        self.templates.spell_out(&mut args);
        if Volatile::shipped().hide_secrets(name, &Path::Root, &mut args) {
            self.warnings.insert(format!("credentials in {name} were replaced by <hidden>"));
        }
        if sent.class() == Class::ServerWide {
            self.warnings.insert(format!("{name} is server-wide, so this scenario replays only with --disposable"));
        }
        Call { args: args.as_record_mut().map(std::mem::take).unwrap_or_default(), ..*sent }
    }

    fn template_keys(&self, data: &mut Data) {
        if let Data::Map(entries) = data {
            for (key, _) in std::sync::Arc::make_mut(entries) {
                key.walk_mut(&Path::Root, &mut |_, part| {
                    if let Data::Text(text) = part {
                        *text = self.templates.text(text, false).into();
                    }
                });
            }
        }
        data.for_each_child_mut(|child| self.template_keys(child));
    }

    /// Takes `args` through YAML and back, puts the recorded values in, and compares the bytes.
    fn is_lossless(&self, sent: &Call, args: &Data, exchange: &SpooledCall) -> bool {
        let mut text = String::new();
        to_yaml(args).write_block(&mut text, 0);
        let encode = || {
            let read = Values::new(sent.idl).record(&sent.method.args, Document::parse("", &text).ok()?.root()).ok()?;
            let filled = expand(&read, &mut |name| self.values.get(name).cloned().unwrap_or(Data::Int(-1)));
            sent.idl.write_call(sent.method, &filled, sent.seq, exchange.call.protocol()).ok()
        };
        encode().is_some_and(|frame| frame.bytes() == exchange.call.bytes())
    }

    pub fn operation(&self, label: &str) -> String {
        let mut text = Data::from(label);
        Volatile::shipped().hide_secrets("", &Path::Field(&Path::Root, "operation"), &mut text);
        text.as_text().unwrap_or_default().into()
    }
}

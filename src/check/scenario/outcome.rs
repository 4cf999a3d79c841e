//! A reply as YAML: the form of a golden's entries and of a step's `expect`.

use super::{Values, to_yaml};
use crate::protocol::idl::{Method, Reply, Unreadable};
use crate::protocol::wire::Failure;
use crate::text::files::InputError;
use crate::text::server_text::redact;
use crate::text::yaml::{Node, Yaml};

pub const OUTCOME_KEYS: [&str; 7] = ["returns", "throws", "fails", "unreadable", "closed", "message", "at"];

pub fn outcome_entries(reply: &Reply) -> Vec<(&'static str, Yaml)> {
    let mut entries = vec![match reply {
        Reply::Success(value) => ("returns", value.as_ref().map_or(Yaml::text("void"), to_yaml)),
        Reply::Exception(name, _) => ("throws", Yaml::text(*name)),
        Reply::Failure(failure) => ("fails", Yaml::text(failure.name())),
        Reply::Unreadable(unreadable) => ("unreadable", Yaml::text(redact(unreadable.problem.unredacted()))),
        Reply::Closed => ("closed", Yaml::plain(true)),
    }];
    entries.extend(reply.message().map(|message| ("message", Yaml::text(redact(message.unredacted())))));
    if let Reply::Unreadable(Unreadable { path, .. }) = reply {
        entries.extend((!path.is_empty()).then(|| ("at", Yaml::text(path))));
    }
    entries
}

/// `fields` are the values of [`OUTCOME_KEYS`] in the mapping `node`.
pub fn read_outcome(
    values: Values<'_>,
    method: &Method,
    node: Node<'_>,
    fields: [Option<Node<'_>>; 7],
) -> Result<Reply, InputError> {
    let [returns, throws, fails, unreadable, closed, message, at] = fields;
    let message = message.map(Node::text).transpose()?;
    Ok(match (returns, throws, fails, unreadable, closed) {
        (Some(value), None, None, None, None) => match method.returns() {
            Some(ty) => Reply::Success(Some(values.with_matchers().value(ty, value)?.canonical())),
            None if value.is_null() || value.as_string() == Some("void") => Reply::Success(None),
            None => return Err(value.error(format!("{} returns nothing; write \"returns: void\"", method.name))),
        },
        (None, Some(thrown), None, None, None) => {
            let declared: Vec<_> = method.throws().map(|field| values.idl().type_name(&field.ty)).collect();
            let name = thrown.text()?;
            let choices = declared.iter().map(String::as_str);
            let def =
                if declared.iter().any(|declared| declared == name) { values.idl().struct_named(name) } else { None };
            let def = def.ok_or_else(|| thrown.unknown(&format!("{} exception", method.name), name, choices))?;
            Reply::Exception(def.name, message.map(|message| ("message", message.into())).into_iter().collect())
        }
        (None, None, Some(code), None, None) => {
            let number = Failure::code_named(code.text()?)
                .ok_or_else(|| code.error("expected a name such as UNKNOWN_METHOD"))?;
            Reply::Failure(Failure::new(number, message.unwrap_or_default()))
        }
        (None, None, None, Some(problem), None) => {
            let path = at.map(Node::text).transpose()?.unwrap_or_default().into();
            Reply::Unreadable(Unreadable { path, problem: problem.text()?.into() })
        }
        (None, None, None, None, Some(_)) => Reply::Closed,
        _ => return Err(node.error("expected exactly one of returns, throws, fails, unreadable and closed")),
    })
}

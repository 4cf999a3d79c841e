//! `rules/hang-ups.yaml`, which explains the fields.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::hive::split_catalog;
use crate::protocol::idl::{Data, Record};
use crate::text::yaml::shipped_rules;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rule {
    methods: Vec<String>,
    needs: Vec<String>,
}

static RULES: LazyLock<Vec<Rule>> = LazyLock::new(|| shipped_rules!("hang-ups.yaml"));

/// Whether Hive would close the connection on this call, which the reference has refused.
pub fn hangs_up_on(method: &str, args: &Record) -> bool {
    let rule = RULES.iter().find(|rule| rule.methods.iter().any(|name| name == method));
    // The IDL fills in some numbers by itself.
    let is_probe = args.iter().all(|(_, value)| value.as_int().is_some());
    !is_probe && rule.is_some_and(|rule| rule.needs.iter().any(|path| lacks(args, path)))
}

fn lacks(record: &Record, path: &str) -> bool {
    let (field, rest) = path.split_once('.').unwrap_or((path, ""));
    match record.get(field) {
        None => true,
        Some(Data::Text(name)) => matches!(split_catalog(name), Ok((Some(_), None))),
        Some(_) if rest.is_empty() => false,
        Some(Data::Struct(inner)) => lacks(inner, rest),
        Some(_) => record.records(field).any(|element| lacks(element, rest)),
    }
}

#[cfg(test)]
mod tests {
    use super::RULES;
    use crate::protocol::idl::Idl;

    #[test]
    fn each_path_starts_with_an_argument_of_its_methods() {
        for rule in RULES.iter() {
            for method in &rule.methods {
                let args = &Idl::restored().method(method).unwrap().args;
                assert!(
                    rule.needs.iter().all(|path| args.field(path.split('.').next().unwrap()).is_some()),
                    "{method}"
                );
            }
        }
    }
}

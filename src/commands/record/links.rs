//! Links the ids that a client sent to the replies that issued them, by `rules/links.yaml`.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use serde::Deserialize;

use crate::check::scenario::Pointer;
use crate::protocol::idl::{Data, Path, Record, Selector, glob_or_unrestricted};
use crate::text::yaml::shipped_rules;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Counter {
    name: String,
    methods: Vec<String>,
    issued: Vec<Selector>,
    sent: Vec<Selector>,
    #[serde(default)]
    sent_in_text: Vec<Selector>,
}

/// Between the numbers of a list that is sent as text.
const SEPARATORS: [char; 2] = [':', ','];

static COUNTERS: LazyLock<Vec<Counter>> = LazyLock::new(|| shipped_rules!("links.yaml"));

#[derive(Default)]
pub(super) struct Links {
    /// By counter and number: the first exchange whose reply had it, and where.
    issued: HashMap<(usize, i64), (usize, Pointer)>,
    /// The variable of each number that was sent back.
    variables: HashMap<(usize, i64), String>,
    counts: HashMap<usize, usize>,
    /// By exchange: what its step keeps.
    pub keeps: BTreeMap<usize, Vec<(String, Pointer)>>,
}

impl Links {
    /// Takes the exchanges in order.
    pub fn learn(&mut self, index: usize, method: &str, args: &Record, reply: Option<&Data>) {
        for (number, counter) in COUNTERS.iter().enumerate() {
            let texts = args.select(&counter.sent_in_text).into_iter().filter_map(Data::as_text);
            let in_text = texts.flat_map(|text| text.split(SEPARATORS)).filter_map(|number| number.parse().ok());
            for id in args.select(&counter.sent).into_iter().filter_map(Data::as_int).chain(in_text) {
                if !self.variables.contains_key(&(number, id))
                    && let Some((issuer, place)) = self.issued.get(&(number, id))
                {
                    let count = self.counts.entry(number).or_default();
                    *count += 1;
                    let name = format!("{}{count}", counter.name);
                    self.keeps.entry(*issuer).or_default().push((name.clone(), place.clone()));
                    self.variables.insert((number, id), name);
                }
            }
            if !glob_or_unrestricted(&counter.methods, method) {
                continue;
            }
            let Some(reply) = reply else { continue };
            for value in reply.select(&counter.issued) {
                let new = value.as_int().filter(|id| *id > 0 && !self.issued.contains_key(&(number, *id)));
                self.issued.extend(new.and_then(|id| Some(((number, id), (index, Pointer::to(value, reply)?)))));
            }
        }
    }

    /// The variable for `id`, sent at `path` in the exchange at `index`.
    pub fn variable(&self, index: usize, path: &Path<'_>, id: i64) -> Option<&str> {
        let counters = COUNTERS.iter().enumerate().filter(|(_, counter)| {
            [&counter.sent, &counter.sent_in_text].iter().any(|sent| Selector::any_matches(sent, path))
        });
        let was_issued = |key: &(usize, i64)| self.issued.get(key).is_some_and(|(issuer, _)| *issuer < index);
        counters
            .filter(|(number, _)| was_issued(&(*number, id)))
            .find_map(|(number, _)| self.variables.get(&(number, id)))
            .map(String::as_str)
    }

    /// `text` with variables for its ids, if it is a list of ids. `other` writes the pieces that are no id.
    pub fn in_text(&self, index: usize, path: &Path<'_>, text: &str, other: impl Fn(&str) -> String) -> Option<String> {
        let template = |piece: &str| {
            let number = piece.trim_end_matches(SEPARATORS);
            let variable = number.parse().ok().and_then(|id| self.variable(index, path, id));
            variable.map_or_else(|| other(piece), |name| format!("${{{name}}}{}", &piece[number.len()..]))
        };
        let is_list = COUNTERS.iter().any(|counter| Selector::any_matches(&counter.sent_in_text, path));
        is_list.then(|| text.split_inclusive(SEPARATORS).map(template).collect())
    }

    pub fn values(&self) -> impl Iterator<Item = (String, Data)> {
        self.variables.iter().map(|((_, id), name)| (name.clone(), Data::Int(*id)))
    }
}

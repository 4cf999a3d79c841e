//! Probes with random values, made of the vocabulary's pieces.

use fastrand::Rng;

use super::action::{MethodChoice, Probe, lay_over};
use super::probes::partitions::{self, Key};
use super::probes::tables;
use super::vocabulary::{Texts, VOCABULARY};
use crate::protocol::idl::Record;

pub fn probe(rng: &mut Rng) -> Probe {
    let mut probe = match rng.u8(..10) {
        0..4 => {
            let (topic, values) = text_with_neighbours(rng, &VOCABULARY.texts);
            partitions::with_values(topic, &Key::text(&values[0]), &values)
        }
        4 => numbers(rng),
        5 => dates(rng),
        6 => {
            let (topic, values) = text_with_neighbours(rng, &VOCABULARY.texts);
            tables::holding_text(topic, &values[0])
        }
        7 => {
            let (topic, names) = text_with_neighbours(rng, &VOCABULARY.names);
            if rng.bool() { tables::named(topic, &names) } else { partitions::with_key_named(topic, &names[0]) }
        }
        _ => table_of_two_kinds(rng),
    };
    // The boundary probes have tried each verb's first method.
    for action in probe.actions.iter_mut().filter(|action| action.route != MethodChoice::Every) {
        action.route = MethodChoice::Nth(rng.usize(..12));
    }
    probe
}

fn pick<'a, T>(rng: &mut Rng, items: &'a [T]) -> &'a T {
    &items[rng.usize(..items.len())]
}

/// An awkward value and its neighbours, all between the same two pieces.
fn text_with_neighbours(rng: &mut Rng, groups: &'static [Texts]) -> (&'static str, Vec<String>) {
    let group = pick(rng, groups);
    let mut piece = || match rng.u8(..3) {
        0 => String::new(),
        1 => std::iter::repeat_with(|| rng.lowercase()).take(3).collect(),
        _ => pick(rng, &group.values)[0].clone(),
    };
    let before = piece();
    let after = piece();
    (&group.topic, pick(rng, &group.values).iter().map(|value| format!("{before}{value}{after}")).collect())
}

fn numbers(rng: &mut Rng) -> Probe {
    let (ty, bits) = *pick(rng, &[("tinyint", 7), ("smallint", 15), ("int", 31), ("bigint", 62)]);
    let bound = 1_i64 << rng.u32(1..=bits);
    let number = rng.i64(-bound..bound - 1);
    let is_padded = rng.bool();
    let width = if is_padded { number.to_string().len() + rng.usize(1..3) } else { 0 };
    let values = [format!("{number:0width$}"), (number + 1).to_string()];
    let key = Key { name: "p", ty, literal: Some(number.to_string()), filtered_by: &[] };
    partitions::with_values(if is_padded { "padded-number" } else { "number-at-a-bound" }, &key, &values)
}

fn dates(rng: &mut Rng) -> Probe {
    let year = if rng.bool() { rng.u16(1..=9999) } else { rng.u16(1960..2040) };
    let month = rng.u8(1..=12);
    let day = rng.u8(1..28);
    let values = [day, day + 1].map(|day| format!("{year:04}-{month:02}-{day:02}"));
    let key = Key { name: "p", ty: "date", literal: Some(values[0].clone()), filtered_by: &[] };
    partitions::with_values("date", &key, &values)
}

fn table_of_two_kinds(rng: &mut Rng) -> Probe {
    let first = pick(rng, &VOCABULARY.tables);
    let for_all: Vec<_> = VOCABULARY.tables.iter().filter(|group| group.clients.is_empty()).collect();
    let second = *pick(rng, &for_all);
    let mut patch = Record::default();
    // The first goes on top, so that its type and its parameters still belong together.
    for group in [second, first] {
        let case = pick(rng, &group.cases).of("Table");
        if patch.has("tableType") && case.has("parameters") {
            patch = Record::default();
        }
        lay_over(&mut patch, &case);
    }
    let is_view = patch.text("tableType") == Some("VIRTUAL_VIEW");
    super::probes::life_cycle(&first.topic, &patch, !is_view && rng.bool()).only_for(&first.clients)
}

//! Checks of the fields that a reply has.

use super::Clue;
use crate::causes::scene::Scene;
use crate::check::judge::{Contrast, Side};
use crate::hive::releases::generation;
use crate::protocol::idl::{Data, Idl, Record, StructDef, Type};

checks! { marked_as_translated long_statistics_as_timestamps other_generation field_newer_than_server }

/// How the reply differs at the paths that have this ending.
fn contrasts_at<'a>(scene: &Scene<'a>, ending: &str) -> impl Iterator<Item = &'a Contrast> {
    let differences =
        scene.differences.iter().filter(move |other| other.path.as_ref().is_some_and(|path| path.ends_with(ending)));
    differences.flat_map(|difference| &difference.contrasts)
}

/// As many tables in the reply gain `TRANSLATED_TO_EXTERNAL` as gain this parameter.
fn marked_as_translated(Clue { scene, path, .. }: Clue<'_>) -> bool {
    let count = |ending| contrasts_at(scene, ending).map(|contrast| contrast.count).sum::<usize>();
    count("[TRANSLATED_TO_EXTERNAL]") >= count(path)
}

/// The very figures that are lost as `longStats` come back as `timestampStats`.
fn long_statistics_as_timestamps(Clue { scene, path, contrast, .. }: Clue<'_>) -> bool {
    let is_same = |lost: &Contrast, gained: &Contrast| match (&lost.expected, &gained.actual) {
        (Side::Value(Data::Struct(long)), Side::Value(Data::Struct(timestamp))) => {
            let figure = |record: &Record, name| match record.get(name) {
                Some(Data::Struct(time)) => time.int("secondsSinceEpoch"),
                other => other.and_then(Data::as_int),
            };
            lost.actual == Side::Unset
                && ["numNulls", "numDVs", "lowValue", "highValue"]
                    .iter()
                    .all(|name| figure(long, name) == figure(timestamp, name))
        }
        _ => false,
    };
    if path.ends_with(".longStats") {
        contrasts_at(scene, ".timestampStats").any(|gained| is_same(contrast, gained))
    } else {
        path.ends_with(".timestampStats") && contrasts_at(scene, ".longStats").any(|lost| is_same(lost, contrast))
    }
}

/// Of the client and the server, just one is older than Hive 3.
fn other_generation(Clue { scene, .. }: Clue<'_>) -> bool {
    let client_is_old = scene.call.idl.method("get_catalogs").is_none();
    scene.server.releases.iter().any(|release| (generation(release) < 3) != client_is_old)
}

/// No release that the server can be has the field.
fn field_newer_than_server(Clue { scene, path, .. }: Clue<'_>) -> bool {
    let method = scene.call.method.name;
    let lacks = |release: &&str| Idl::release(release).is_some_and(|idl| has_field(idl, method, path) == Some(false));
    scene.server.releases.iter().all(lacks)
}

/// `None` if `path` does not lead to a struct that could have its last field.
fn has_field(idl: &Idl, method: &str, path: &str) -> Option<bool> {
    let path = path.replace("[]", "");
    if path.contains('[') {
        return None;
    }
    let mut names = path.split('.').filter(|name| !name.is_empty());
    let last = names.next_back()?;
    let mut holder = struct_in(idl, idl.method(method)?.returns()?)?;
    for name in names {
        holder = struct_in(idl, &holder.field(name)?.ty)?;
    }
    Some(holder.field(last).is_some())
}

fn struct_in<'a>(idl: &'a Idl, ty: &Type) -> Option<&'a StructDef> {
    match ty {
        Type::Struct(index) => Some(&idl.structs[*index]),
        Type::List(inner) | Type::Set(inner) | Type::Map(_, inner) => struct_in(idl, inner),
        _ => None,
    }
}

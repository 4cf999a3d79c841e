//! Rules that relate the answers to the calls, which no pattern can do. Each holds only if its cause
//! accounts for the whole difference. A sign names one as its function is named, with `-` for `_`.

macro_rules! checks {
    ($($name:ident)*) => { pub(super) const CHECKS: &[$crate::causes::checks::Check] = &[$($crate::causes::checks::Check { name: stringify!($name), holds: $name }),*]; };
}

mod commits;
mod definitions;
mod files;
mod locks;
mod rows;
mod selection;
mod shapes;
mod text;

pub(super) use selection::is_right;
use serde::de::{Deserialize, Deserializer, Error};

use super::scene::Clue;

#[derive(Clone, Copy, Debug)]
pub(super) struct Check {
    name: &'static str,
    pub holds: fn(Clue<'_>) -> bool,
}

impl<'de> Deserialize<'de> for Check {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?.replace('-', "_");
        let all = [
            commits::CHECKS,
            definitions::CHECKS,
            files::CHECKS,
            locks::CHECKS,
            rows::CHECKS,
            selection::CHECKS,
            shapes::CHECKS,
            text::CHECKS,
        ];
        let found = all.into_iter().flatten().find(|check| check.name == name);
        found.copied().ok_or_else(|| D::Error::custom(format!("no file of src/causes/checks lists {name}")))
    }
}

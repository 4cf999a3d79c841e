//! Gives a cause only where both answers are those of real servers, and the target can have it.

use std::sync::LazyLock;

use super::Cause;
use super::checks::is_right;
use super::scene::Scene;
use super::sign::Sign;
use crate::check::judge::{Contrast, Difference};
use crate::hive::releases::rank;
use crate::protocol::idl::RELEASES;
use crate::text::yaml::shipped_rules;

static INVALID_INPUT: LazyLock<Vec<Sign>> = LazyLock::new(|| shipped_rules!("invalid-input.yaml"));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Diagnosis {
    Known(&'static Cause),
    /// It looks like this cause, but there is no proof, or it was mended before the target's release.
    Resembles(&'static Cause),
    /// The expected side has a plain fault, or refused as invalid what is now taken. The actual side is right.
    Mended,
    Unknown,
}

impl Diagnosis {
    pub fn cause(self) -> Option<&'static Cause> {
        if let Self::Known(cause) = self { Some(cause) } else { None }
    }

    pub fn resemblance(self) -> Option<&'static Cause> {
        if let Self::Resembles(cause) = self { Some(cause) } else { None }
    }
}

/// One diagnosis for each of the difference's contrasts.
pub fn diagnose(scene: &Scene<'_>, difference: &Difference) -> Vec<Diagnosis> {
    let causes = Cause::all().iter().filter(|cause| !difference.is_note() && cause.fits_set_up_of(scene.server));
    let at_place = |signs: fn(&Cause) -> &[Sign]| -> Vec<_> {
        let all = causes.clone().flat_map(|cause| signs(cause).iter().map(move |sign| (cause, sign)));
        all.filter(|(_, sign)| sign.fits_place(scene, difference)).collect()
    };
    let (proofs, hints) = (at_place(|cause| &cause.proofs), at_place(|cause| &cause.hints));
    let fitting = |signs: &[(&'static Cause, &Sign)], contrast: &Contrast| -> Vec<_> {
        signs.iter().filter(|(_, sign)| sign.fits_sides(scene, difference, contrast)).map(|(cause, _)| *cause).collect()
    };
    let is_possible = |cause: &&Cause| scene.server.releases.iter().any(|release| cause.is_of(release));
    let diagnosis = |contrast: &Contrast| {
        let is_now_taken =
            |sign: &Sign| sign.fits_place(scene, difference) && sign.fits_sides(scene, difference, contrast);
        if !difference.is_note() && INVALID_INPUT.iter().any(is_now_taken) {
            return Diagnosis::Mended;
        }
        let proved = fitting(&proofs, contrast);
        if let Some(cause) = proved.iter().copied().find(is_possible) {
            return Diagnosis::Known(cause);
        }
        let swapped = Contrast { expected: contrast.actual.clone(), actual: contrast.expected.clone(), count: 1 };
        let has_wrong_rows = || {
            scene.call.method.name.contains("partitions_by_filter") && is_right(scene, &contrast.actual) == Some(false)
        };
        if fitting(&proofs, &swapped).iter().any(|cause| cause.is_plain_fault) && !has_wrong_rows() {
            return Diagnosis::Mended;
        }
        // A fork takes over changes of later releases. It does not get back what was mended before its own.
        let later = &RELEASES[scene.server.releases.first().map_or(0, |oldest| rank(oldest))..];
        if let Some(cause) = proved.iter().find(|cause| later.iter().any(|release| cause.is_of(release))) {
            return Diagnosis::Known(cause);
        }
        let alike = [proved, fitting(&hints, contrast)].concat();
        alike
            .iter()
            .copied()
            .find(is_possible)
            .or(alike.first().copied())
            .map_or(Diagnosis::Unknown, Diagnosis::Resembles)
    };
    difference.contrasts.iter().map(diagnosis).collect()
}

use std::time::SystemTime;

use super::hit::Hit;
use super::waivers::{Place, Waiver, WaiverFile};
use crate::check::judge::Severity;

/// What the user has chosen about how a run is judged.
#[derive(Clone, Debug)]
pub struct Terms {
    /// The lowest severity that fails the run.
    pub fail_on: Severity,
    /// The user's own. Each fails the run if it has expired or matches nothing.
    pub waivers: Vec<Waiver>,
    /// Those that need not match anything.
    pub granted: Vec<Waiver>,
    /// Whether clients or filters were named, so that each client in the run was asked for.
    pub is_selection: bool,
    /// The ids of scenarios that the command line left out, in which a waiver might have matched.
    pub unselected: Vec<String>,
    pub allow_failed_set_up: bool,
    pub allow_unchecked: bool,
    pub now: SystemTime,
    /// The words of the command line that the plan's `compat fix` has to repeat.
    pub fix_arguments: Vec<String>,
    /// That of the target, if the user had to state it. The plan's commands then do so too.
    pub stated_release: Option<&'static str>,
}

impl Terms {
    pub fn at(now: SystemTime) -> Self {
        Self {
            fail_on: Severity::Drift,
            waivers: Vec::new(),
            granted: Vec::new(),
            is_selection: false,
            unselected: Vec::new(),
            allow_failed_set_up: false,
            allow_unchecked: false,
            now,
            fix_arguments: Vec::new(),
            stated_release: None,
        }
    }

    /// With the reference metastore's own waivers, if that is the target.
    #[must_use]
    pub fn for_target(&self, is_reference: bool) -> Self {
        let mut terms = self.clone();
        if is_reference {
            terms.granted.extend(WaiverFile::of_reference().waivers);
        }
        terms
    }

    pub fn waives_at_object(&self, hit: &Hit, object: &str) -> bool {
        self.waiver(|waiver| waiver.accepts(hit, Place::Object(Some(object)))).is_some()
    }

    /// The first waiver in force that `fits`, with its position.
    pub(super) fn waiver(&self, fits: impl Fn(&Waiver) -> bool) -> Option<(usize, &Waiver)> {
        let mut all = self.waivers.iter().chain(&self.granted).enumerate();
        all.find(|(_, waiver)| !waiver.has_expired(self.now) && fits(waiver))
    }
}

//! Steps that a team has taken on its clients. The suites still hold the calls that those clients sent before.

use super::waivers::Waiver;
use crate::causes::{Action, Cause, Reach};

/// Accepts what the clients no longer meet: the causes that `action` mends, and the methods that it stops.
pub fn waivers_of_taken(action: &'static Action) -> Vec<Waiver> {
    let is_mended = |cause: &&Cause| cause.remedies.iter().any(|remedy| remedy.actions == [action]);
    let causes = Cause::all().iter().filter(is_mended).map(|cause| (Some(&cause.id), "*"));
    let methods = action.stops.iter().map(|method| (None, method.as_str()));
    let mut waivers = Vec::new();
    for (cause, method) in causes.chain(methods) {
        waivers.extend(action.clients.iter().map(|client| Waiver {
            finding: Some(format!("{client}:{method}:*")),
            cause: cause.cloned(),
            // A scan has no scenarios.
            scenario: (action.mends == Some(Reach::NewObjects)).then(|| "*".into()),
            object: None,
            actual: None,
            reason: format!("The client no longer meets this, as you have taken the step {}.", action.id),
            expires: None,
            is_of_reference: false,
        }));
    }
    waivers
}

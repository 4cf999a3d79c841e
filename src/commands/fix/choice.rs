//! Which edits an object needs. It has no I/O.

use crate::causes::{Cause, Change, Edit, Holder, Surroundings};
use crate::check::scenario::Client;
use crate::check::verdict::{ChangeStatus, Object, Terms, hits_of_edit};
use crate::protocol::idl::Record;

/// One edit, with all the causes that ask for it.
#[derive(Clone)]
pub struct Proposal {
    pub edit: Edit,
    pub causes: Vec<&'static Cause>,
    /// `Due`, `Waived` or `HeldBack`
    pub status: ChangeStatus,
}

pub struct Choice<'a> {
    pub causes: Vec<&'static Cause>,
    /// Whether the user named the causes, and so accepts what their changes give up.
    pub are_named: bool,
    pub clients: &'a [Client],
    /// Whether the user named the clients, and so has each of them.
    pub has_each_client: bool,
    pub terms: &'a Terms,
    pub surroundings: Surroundings<'a>,
}

impl Choice<'_> {
    fn changes(&self) -> impl Iterator<Item = (&'static Cause, &'static Change)> {
        self.causes.iter().filter_map(|cause| Some((*cause, cause.change.as_ref()?)))
    }

    pub fn concerns(&self, holder: Holder) -> bool {
        self.changes().any(|(_, change)| change.of.contains(&holder))
    }

    /// A waiver for one of an edit's causes keeps the field as it is.
    pub fn proposals(&self, object: &Object, holder: Holder, stored: &Record) -> Vec<Proposal> {
        let mut proposals = Vec::<Proposal>::new();
        for (cause, change) in self.changes() {
            for edit in change.edits(holder, stored, &self.surroundings) {
                let status = self.status(object, cause, change, &edit);
                match proposals.iter_mut().find(|known| known.edit.field == edit.field) {
                    Some(known) => {
                        known.causes.push(cause);
                        known.status = status.max(known.status.clone());
                    }
                    None => proposals.push(Proposal { edit, causes: vec![cause], status }),
                }
            }
        }
        proposals
    }

    fn status(&self, object: &Object, cause: &'static Cause, change: &Change, edit: &Edit) -> ChangeStatus {
        let harms = self.has_each_client && self.clients.iter().any(|client| change.harms(client.name));
        let name = object.to_string();
        if hits_of_edit(cause, edit, self.clients, "").iter().any(|hit| self.terms.waives_at_object(hit, &name)) {
            ChangeStatus::Waived
        } else if (harms || change.gives_up.is_some()) && !self.are_named {
            ChangeStatus::HeldBack
        } else {
            ChangeStatus::Due
        }
    }
}

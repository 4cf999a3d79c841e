//! Which objects the baseline and the target have.

use crate::check::verdict::Object;
use crate::commands::scan::object_list::ObjectList;

pub struct Sides {
    pub baseline: ObjectList,
    pub target: ObjectList,
}

impl Sides {
    pub fn on_both(&self) -> impl Iterator<Item = &Object> {
        self.baseline.objects.intersection(&self.target.objects)
    }

    pub fn has_changed(&self, object: &Object) -> bool {
        self.baseline.has_changed(object) || self.target.has_changed(object)
    }

    /// Those that the baseline had throughout, and that a listing of the target lacked for a while.
    pub fn flickering(&self) -> Vec<&Object> {
        self.on_both().filter(|object| self.target.has_changed(object) && !self.baseline.has_changed(object)).collect()
    }

    pub fn missing(&self) -> Vec<&Object> {
        self.baseline.beyond(&self.target).collect()
    }

    pub fn extra(&self) -> Vec<&Object> {
        self.target.beyond(&self.baseline).chain(self.target.repeated.difference(&self.baseline.repeated)).collect()
    }
}

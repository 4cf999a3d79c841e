//! What normalising has learnt about one path of a reply, so that the rows of a listing cost little.

use compact_str::CompactString;

use super::VolatileRule;
use crate::protocol::idl::Data;

/// Keys can be data, such as partition names, and are then not worth remembering.
const MOST_INNER: usize = 64;

#[derive(Default)]
pub(super) struct Place<'r> {
    /// Those that select this path, once they have been looked up.
    pub rules: Option<Vec<&'r VolatileRule>>,
    /// A value that rows share, before and after. They then share the result too.
    pub latest: Option<(Data, Data)>,
    inner: Vec<(Option<CompactString>, Self)>,
}

impl Place<'_> {
    /// The place of a field or key, or with no `name` of the elements.
    pub fn inner(&mut self, name: Option<&str>) -> &mut Self {
        let index = self.inner.iter().position(|known| known.0.as_deref() == name).unwrap_or_else(|| {
            self.inner.truncate(MOST_INNER);
            self.inner.push((name.map(Into::into), Self::default()));
            self.inner.len() - 1
        });
        &mut self.inner[index].1
    }
}

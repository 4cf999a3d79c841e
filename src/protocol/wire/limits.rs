/// Bounds on input. A message past one of them is refused as soon as that shows.
///
/// ```
/// let mut limits = hms_compat::Limits::default();
/// limits.message_bytes = 1 << 30;
/// let options = hms_compat::Options::default().limits(limits);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The size of a whole message. The default is 256 MiB.
    pub message_bytes: usize,
    /// Structs and containers inside one another. The default is 64.
    pub depth: usize,
    /// Elements of one list, set or map. The default is ten million.
    pub elements: usize,
    /// The size of a file that a command reads. A server reads none.
    #[doc(hidden)]
    pub file_bytes: u64,
}

impl Limits {
    /// Decoding recurses, so no setting may go deeper than a thread's stack allows.
    pub const DEEPEST: usize = 256;

    /// For bytes that have been within the limits once.
    pub(crate) const ALREADY_CHECKED: Self =
        Self { message_bytes: usize::MAX, depth: Self::DEEPEST, elements: usize::MAX, file_bytes: u64::MAX };
}

impl Default for Limits {
    fn default() -> Self {
        Self { message_bytes: 256 << 20, depth: 64, elements: 10_000_000, file_bytes: 256 << 20 }
    }
}

use crate::text::server_text::ServerText;

/// Why a run cannot look at a server's scratch folders. Each names the warehouse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OutOfReach {
    /// It is not a `file:` location.
    OtherStore(ServerText),
    /// What the server makes there does not appear here.
    OtherHost(ServerText),
    /// With the file system's error.
    Refused(ServerText, ServerText),
}

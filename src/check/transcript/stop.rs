use crate::protocol::idl::Reply;
use crate::text::files::InputError;

/// Why a run ended early.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stop {
    #[error("{0}")]
    Server(String),
    #[error("{server} cannot create a scratch database for {scenario}: {reply}")]
    NoScratchDatabase { server: String, scenario: String, reply: Reply },
    #[error(
        "{server} lost this run's lease during {scenario}, so its answers prove nothing. The server was restarted \
         without its data, its replicas do not share a database, or compat clean took the run for dead. Run again."
    )]
    LeaseLost { server: String, scenario: String },
    /// In a call that only some scenarios need. It ends the run only if the baseline allows that call.
    #[error("{problem}")]
    Denied { server: String, method: &'static str, problem: String },
    /// The guard refused a step, or it could not be encoded.
    #[error(transparent)]
    Scenario(InputError),
    /// A snapshot or a journal cannot be read or written.
    #[error(transparent)]
    File(InputError),
    /// The run was asked for something that the servers do not have.
    #[error("{0}")]
    Unanswerable(String),
    #[error("interrupted")]
    Interrupted,
}

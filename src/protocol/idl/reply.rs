use super::{Data, Name, Record};
use crate::protocol::wire::Failure;
use crate::record;
use crate::text::server_text::ServerText;

/// What a client makes of the answer to one call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// `None` from a void method.
    Success(Option<Data>),
    /// An exception that the method declares, by the name of its type.
    Exception(Name, Record),
    Failure(Failure),
    Unreadable(Unreadable),
    /// The server closed the connection instead of answering.
    Closed,
}

impl Reply {
    pub fn exception(name: Name, message: impl Into<String>) -> Self {
        Self::Exception(name, record! { message: message.into() })
    }

    pub fn is_success(&self) -> bool {
        matches!(self, Self::Success(_))
    }

    pub fn is_unknown_method(&self) -> bool {
        matches!(self, Self::Failure(failure) if failure.code == Failure::UNKNOWN_METHOD)
    }

    pub fn value(&self) -> Option<&Data> {
        if let Self::Success(value) = self { value.as_ref() } else { None }
    }

    /// The server's own words about an error.
    pub fn message(&self) -> Option<ServerText<&str>> {
        match self {
            Self::Exception(_, fields) => fields.text("message").map(ServerText::new),
            Self::Failure(failure) => Some(ServerText::new(failure.message.unredacted())),
            _ => None,
        }
    }
}

/// The outcome in a few words, without the value. It is one line, with credentials hidden.
impl std::fmt::Display for Reply {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Success(_) => out.write_str("success"),
            Self::Exception(name, _) => out.write_str(name),
            Self::Failure(failure) => out.write_str(&failure.name()),
            Self::Unreadable(unreadable) => write!(out, "unreadable: {unreadable}"),
            Self::Closed => out.write_str("connection closed"),
        }?;
        self.message().filter(|message| !message.is_empty()).map_or(Ok(()), |message| write!(out, ": {message}"))
    }
}

/// Why generated code would throw on reading a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    /// From the root of the message; empty for the message as a whole.
    pub path: String,
    pub problem: ServerText,
}

impl Unreadable {
    pub fn new(problem: impl Into<ServerText>) -> Self {
        Self { path: String::new(), problem: problem.into() }
    }

    pub(super) fn inside(mut self, segment: &str) -> Self {
        let dot = if self.path.is_empty() || self.path.starts_with('[') { "" } else { "." };
        self.path = format!("{segment}{dot}{}", self.path);
        self
    }
}

impl std::fmt::Display for Unreadable {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.path.is_empty() {
            write!(out, "{}", self.problem)
        } else {
            write!(out, "{} (at {})", self.problem, self.path)
        }
    }
}

impl From<thrift::Error> for Unreadable {
    fn from(error: thrift::Error) -> Self {
        Self::new(error.to_string())
    }
}

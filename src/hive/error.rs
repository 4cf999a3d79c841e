use crate::protocol::idl::{Name, Reply};

pub type Result<T> = std::result::Result<T, Error>;

/// One of the IDL's exceptions. A method that does not declare it answers INTERNAL_ERROR, as in Hive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub exception: Name,
    pub message: String,
}

macro_rules! constructors {
    ($($name:ident => $exception:literal,)*) => {$(
        pub fn $name(message: impl Into<String>) -> Self {
            Self::new($exception, message)
        }
    )*};
}

impl Error {
    pub fn new(exception: Name, message: impl Into<String>) -> Self {
        Self { exception, message: message.into() }
    }

    constructors! {
        meta => "MetaException",
        no_such_object => "NoSuchObjectException",
        already_exists => "AlreadyExistsException",
        invalid_object => "InvalidObjectException",
        invalid_operation => "InvalidOperationException",
        invalid_input => "InvalidInputException",
        unknown_database => "UnknownDBException",
        unknown_table => "UnknownTableException",
    }

    /// The same message as another exception: `.map_err(|error| error.rethrown(Error::meta))`.
    pub fn rethrown(self, exception: fn(String) -> Self) -> Self {
        exception(self.message)
    }

    /// Rethrows an `InvalidObjectException`, and leaves any other as it is.
    pub fn invalid_as(self, exception: fn(String) -> Self) -> Self {
        if self.exception == "InvalidObjectException" { self.rethrown(exception) } else { self }
    }

    /// For a call that finds nothing under a name that is not even valid.
    pub fn missing_if_invalid(self) -> Self {
        self.invalid_as(Self::no_such_object)
    }
}

impl From<Error> for Reply {
    fn from(error: Error) -> Self {
        Self::exception(error.exception, error.message)
    }
}

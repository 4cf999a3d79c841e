/// Why a frame may not be sent, and what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("it carries a Java object, which can crash a server, and so needs --disposable")]
    JavaObject,
    #[error("it is not a read, and the run is --read-only")]
    NotARead,
    #[error("it is server-wide, which needs --disposable")]
    ServerWide,
    #[error("it cannot be read back: {0}")]
    Unreadable(String),
    #[error("{0} is given twice, or with elements of another type, which Hive would misread; give it once, by name")]
    Ambiguous(String),
    #[error("\"{0}\" is not one of the run's own objects; write to ${{db}}, or to names that start with it")]
    ForeignName(String),
    #[error("{0} is unset, so Hive could take it for the default database")]
    UnsetName(&'static str),
    #[error("it names none of the run's own objects, so Hive could take it for the default database")]
    NoName,
    #[error("\"{0}\" would break out of the SQL that Hive pastes it into; remove the quote or the last backslash")]
    BreaksSql(String),
    #[error("{space} {id} was not issued to this run; keep the id from the reply, or use a negative one")]
    ForeignId { space: String, id: i64 },
    #[error(
        "{field} is 0 or unset, and {space} 0 can stand for what others hold; \
         keep the id from the reply, or use a negative one"
    )]
    ZeroId { space: String, field: String },
    #[error("\"{0}\" is outside the scratch area; use a location such as ${{warehouse}}/${{db}}.db")]
    ForeignRoot(String),
    #[error("\"{path}\" is outside the scratch area; in {field}, use a location beneath ${{db.location}}")]
    ForeignPath { path: String, field: String },
}

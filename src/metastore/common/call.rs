use std::collections::BTreeMap;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::hive::{Error, Result, legacy};
use crate::protocol::idl::{Idl, Name, Record};
use crate::protocol::wire::Frame;

/// What one connection remembers.
#[derive(Debug, Default)]
pub struct Session {
    /// From `set_ugi`.
    pub user: Option<String>,
    /// From `setMetaConf`.
    pub conf: BTreeMap<String, String>,
}

impl Session {
    /// A switch that is on unless the client has turned it off, under its name in Hive 3 or in Hive 2.
    pub fn is_on(&self, key: &str) -> bool {
        let value = self.conf.get(key).or_else(|| self.conf.get(&format!("hive.{key}")));
        value.is_none_or(|value| !value.eq_ignore_ascii_case("false"))
    }
}

/// The properties of a request's environment context.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a>(Option<&'a Record>);

impl<'a> Context<'a> {
    pub fn of(request: &'a Record) -> Self {
        Self(request.record("environmentContext").or(request.record("envContext")))
    }

    pub fn get(self, key: &str) -> Option<&'a str> {
        self.0?.get("properties")?.entry(key)?.as_text()
    }

    pub fn is_on(self, key: &str) -> bool {
        self.get(key).is_some_and(|value| value.eq_ignore_ascii_case("true"))
    }
}

/// One call, as its handler sees it.
#[derive(Debug)]
pub struct Call<'a> {
    /// The method that the client named, which may be a legacy form of the handler's.
    pub entry: Name,
    pub args: &'a Record,
    pub session: &'a mut Session,
    /// Milliseconds since the epoch.
    pub millis: i64,
    frame: &'a Frame,
}

impl<'a> Call<'a> {
    pub fn new(entry: Name, args: &'a Record, session: &'a mut Session, frame: &'a Frame) -> Self {
        Self { entry, args, session, millis: now_millis(), frame }
    }

    /// Whether the client used an entry point that Hive 4's own client has left behind.
    pub fn is_legacy(&self) -> bool {
        legacy::adapter(self.entry).is_some()
    }

    /// Whether the client sent this field of the request itself, as opposed to leaving it to the IDL's default.
    pub fn carries(&self, field: &str) -> bool {
        let idl = Idl::restored();
        let sent = idl
            .method(self.entry)
            .zip(self.frame.decode().ok())
            .map(|(method, message)| idl.name_args(method, &message));
        sent.is_some_and(|sent| {
            sent.iter().any(|(_, value)| value.as_record().is_some_and(|request| request.has(field)))
        })
    }

    /// The argument of a method that takes one struct.
    pub fn request(&self) -> Result<&'a Record> {
        let request = self.args.iter().find_map(|(_, value)| value.as_record());
        request.ok_or_else(|| Error::meta(format!("The argument of {} is not set", self.entry)))
    }

    /// Seconds since the epoch.
    pub fn seconds(&self) -> i64 {
        self.millis / 1000
    }
}

pub fn now_millis() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

//! From a call's frame to its reply's.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex, PoisonError};

use super::common::call::{Call, Session};
use super::common::hang_ups::hangs_up_on;
use super::common::names::{fold, is_plain_name};
use super::common::warehouse::Warehouse;
use super::families::FAMILIES;
use super::families::handlers::Handlers;
use super::store::Store;
use crate::hive;
use crate::hive::legacy;
use crate::protocol::idl::{Idl, Method, RELEASES, Record, Reply, Unreadable};
use crate::protocol::wire::{Failure, Frame, Malformed, Protocol};

static HANDLERS: LazyLock<Handlers> = LazyLock::new(|| {
    let mut handlers = Handlers::default();
    FAMILIES.iter().for_each(|register| register(&mut handlers));
    handlers
});

/// A method, the id of one of its exceptions, and the id that Hive 3.1 gave that exception.
const MOVED_EXCEPTIONS: [(&str, i16, i16); 1] = [("create_ischema", 2, -1)];

#[derive(Clone, Debug)]
pub struct Settings {
    /// Methods that this IDL lacks are unknown.
    pub surface: &'static Idl,
    pub default_catalog: String,
    /// The only folder in which files are touched.
    pub warehouse: Option<PathBuf>,
}

#[derive(Debug)]
pub enum Answer {
    /// In the caller's protocol.
    Reply(Frame),
    /// For a oneway method.
    Nothing,
    HangUp,
}

#[derive(Debug)]
pub struct Metastore {
    surface: &'static Idl,
    store: Mutex<Store>,
}

impl Metastore {
    pub fn new(settings: Settings) -> io::Result<Self> {
        if !is_plain_name(&settings.default_catalog) {
            let problem = format!("\"{}\" is not a catalog name; use letters, digits and _", settings.default_catalog);
            return Err(io::Error::new(io::ErrorKind::InvalidInput, problem));
        }
        let warehouse = Warehouse::new(settings.warehouse.as_deref())?;
        let mut store = Store { default_catalog: fold(&settings.default_catalog), warehouse, ..Store::default() };
        // A server with the methods of one release says that it is that release.
        let has_surface = |release: &&str| Idl::release(release).is_some_and(|idl| std::ptr::eq(idl, settings.surface));
        if !std::ptr::eq(settings.surface, Idl::restored())
            && let Some(release) = RELEASES.into_iter().find(has_surface)
        {
            store.process.version = release;
        }
        store.add_default_catalog();
        Ok(Self { surface: settings.surface, store: Mutex::new(store) })
    }

    pub fn has_handler(method: &str) -> bool {
        HANDLERS.get(legacy::adapter(method).map_or(method, |adapter| adapter.modern)).is_some()
    }

    pub fn answer(&self, session: &mut Session, frame: &Frame) -> Answer {
        let header = frame.header();
        let protocol = frame.protocol();
        let Some(method) = self.method(&header.name) else {
            return Answer::Reply(Failure::unknown_method(&header.name).answering(header, protocol));
        };
        let reply = match read_args(method, frame) {
            Ok(args) => match catch_unwind(AssertUnwindSafe(|| self.handle(method, args.clone(), session, frame))) {
                Ok(Ok(reply)) => reply,
                Ok(Err(_)) if hangs_up_on(method.name, &args) => return Answer::HangUp,
                Ok(Err(error)) => error.into(),
                Err(_) => Reply::Failure(internal_error(method, "the handler panicked")),
            },
            Err(unreadable) => Reply::Failure(Failure::new(Failure::PROTOCOL_ERROR, unreadable.problem)),
        };
        if method.oneway {
            return Answer::Nothing;
        }
        Answer::Reply(match Idl::restored().write_reply(method, header, &reply, protocol) {
            Ok(answer) => with_former_id(method, &reply, answer),
            Err(cause) => internal_error(method, &cause.0).answering(header, protocol),
        })
    }

    /// Hive answers a call of a known method whose arguments are not Thrift, and hangs up on anything else.
    pub fn refuse(&self, malformed: &Malformed, protocol: Protocol) -> Option<Frame> {
        let header = malformed.header.as_ref().filter(|header| self.method(&header.name).is_some())?;
        Some(Failure::new(Failure::PROTOCOL_ERROR, &malformed.problem).answering(header, protocol))
    }

    fn method(&self, name: &str) -> Option<&'static Method> {
        self.surface.method(name).and(Idl::restored().method(name))
    }

    fn handle(&self, method: &Method, mut args: Record, session: &mut Session, frame: &Frame) -> hive::Result<Reply> {
        let adapter = legacy::adapter(method.name);
        let Some(handler) = HANDLERS.get(adapter.map_or(method.name, |adapter| adapter.modern)) else {
            return Ok(Reply::Failure(Failure::unknown_method(method.name)));
        };
        legacy::modernize_like(method.name, &mut args);
        if let Some(adapter) = adapter {
            args = adapter.call(args)?;
        }
        // A panic under the lock spoils one call, not the server.
        let mut store = self.store.lock().unwrap_or_else(PoisonError::into_inner);
        store.process.count(method.name);
        let result = handler(&mut store, &mut Call::new(method.name, &args, session, frame))?;
        Ok(Reply::Success(if let Some(adapter) = adapter { adapter.result(result) } else { result }))
    }
}

/// Reads the newest shape, or else the newest older one that fits, under that release's field names.
fn read_args(method: &Method, frame: &Frame) -> Result<Record, Unreadable> {
    Idl::restored().read_args(method, frame).or_else(|unreadable| {
        let mut older = RELEASES.into_iter().rev().filter_map(Idl::release);
        older.find_map(|idl| idl.read_args(idl.method(method.name)?, frame).ok()).ok_or(unreadable)
    })
}

/// Repeats an exception under the id that an older release gave it, where that id is free now.
/// Its clients would otherwise take the refusal for a success.
fn with_former_id(method: &Method, reply: &Reply, answer: Frame) -> Frame {
    let Reply::Exception(name, _) = reply else { return answer };
    let Some(thrown) = Idl::restored().thrown(method, name) else { return answer };
    let moved = MOVED_EXCEPTIONS.iter().find(|moved| (moved.0, moved.1) == (method.name, thrown.id));
    let Some((id, mut message)) = moved.and_then(|moved| Some((moved.2, answer.decode().ok()?))) else { return answer };
    message.fields.extend(message.fields.first().map(|(_, exception)| (id, exception.clone())));
    message.encode(answer.protocol())
}

fn internal_error(method: &Method, cause: &str) -> Failure {
    Failure::new(Failure::INTERNAL_ERROR, format!("Internal error processing {}: {cause}", method.name))
}

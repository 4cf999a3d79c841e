use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use super::dispatch::Settings;
use crate::protocol::idl::{Idl, RELEASES, RESTORED};
use crate::protocol::wire::Limits;

/// How to start a [`Server`](super::Server). The default serves every method on a free loopback port.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[must_use]
pub struct Options {
    pub(super) listen: SocketAddr,
    pub(super) limits: Limits,
    surface: String,
    default_catalog: String,
    warehouse: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            listen: (Ipv4Addr::LOCALHOST, 0).into(),
            limits: Limits::default(),
            surface: RESTORED.into(),
            default_catalog: crate::hive::HIVE_CATALOG.into(),
            warehouse: None,
        }
    }
}

impl Options {
    /// The address to listen on. Port 0 takes a free one.
    pub fn listen(self, listen: SocketAddr) -> Self {
        Self { listen, ..self }
    }

    /// Hides the methods that a Hive release, such as `4.2` or `3.1.3`, lacks. The others behave as before.
    pub fn surface(self, release: impl Into<String>) -> Self {
        Self { surface: release.into(), ..self }
    }

    /// The catalog of calls that name none, in place of `hive`.
    pub fn default_catalog(self, name: impl Into<String>) -> Self {
        Self { default_catalog: name.into(), ..self }
    }

    /// Creates, moves and deletes table directories under this folder. Without it no file is touched.
    pub fn warehouse(self, folder: impl Into<PathBuf>) -> Self {
        Self { warehouse: Some(folder.into()), ..self }
    }

    /// Bounds on each message that a client sends.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    pub(super) fn settings(&self) -> io::Result<Settings> {
        let surface = Idl::release(&self.surface).ok_or_else(|| {
            let problem = format!("\"{}\" is not a known release; use one of {}", self.surface, RELEASES.join(", "));
            io::Error::new(io::ErrorKind::InvalidInput, problem)
        })?;
        Ok(Settings { surface, default_catalog: self.default_catalog.clone(), warehouse: self.warehouse.clone() })
    }
}

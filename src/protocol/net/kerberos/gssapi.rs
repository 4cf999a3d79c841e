//! The system's GSSAPI library (RFC 2744), loaded on first use so that building needs no headers.
//!
//! Every `unsafe` call here passes pointers to locals that outlive it, or handles that the library gave out
//! and that are released once, on drop.

use std::ffi::{CString, c_char, c_int, c_void};
use std::path::Path;
use std::ptr::{null, null_mut};
use std::sync::{LazyLock, Mutex, PoisonError};

use libloading::Library;

/// MIT's, then Heimdal's.
const LIBRARIES: [&str; 4] = ["libgssapi_krb5.so.2", "libgssapi_krb5.dylib", "libgssapi.so.3", "libgssapi.so"];

const KERBEROS: &[u8] = b"\x2a\x86\x48\x86\xf7\x12\x01\x02\x02";
const PRINCIPAL_NAME: &[u8] = b"\x2a\x86\x48\x86\xf7\x12\x01\x02\x02\x01";
const HOST_BASED_NAME: &[u8] = b"\x2a\x86\x48\x86\xf7\x12\x01\x02\x01\x04";

/// Mutual authentication, sequence checks, confidentiality and integrity.
const FLAGS: u32 = 2 | 8 | 16 | 32;
const CONTINUE_NEEDED: u32 = 1;
const INITIATE: c_int = 1;
const MAJOR_CODE: c_int = 1;
const MINOR_CODE: c_int = 2;

type Handle = *mut c_void;

#[repr(C)]
struct Buffer {
    length: usize,
    value: *const u8,
}

#[repr(C)]
#[cfg_attr(all(target_os = "macos", target_arch = "x86_64"), repr(packed(2)))]
struct Oid {
    length: u32,
    elements: *const u8,
}

#[repr(C)]
struct OidSet {
    count: usize,
    elements: *const Oid,
}

#[repr(C)]
struct Settings {
    count: u32,
    elements: *const [*const c_char; 2],
}

impl Buffer {
    fn of(bytes: &[u8]) -> Self {
        Self { length: bytes.len(), value: bytes.as_ptr() }
    }

    fn empty() -> Self {
        Self { length: 0, value: null() }
    }
}

impl Oid {
    fn of(bytes: &'static [u8]) -> Self {
        Self { length: bytes.len() as u32, elements: bytes.as_ptr() }
    }
}

/// Declares the functions. Each also takes a place for the minor status first, and returns the major one.
macro_rules! functions {
    ($($name:ident($($argument:ty),*);)*) => {
        struct Api {
            $($name: unsafe extern "C" fn(*mut u32, $($argument),*) -> u32,)*
            _library: Library,
        }

        impl Api {
            fn load(file: &str) -> Result<Self, libloading::Error> {
                // SAFETY: the signatures are those of gssapi.h, and the library stays loaded beside them.
                unsafe {
                    let library = Library::new(file)?;
                    Ok(Self { $($name: *library.get(concat!("gss_", stringify!($name)))?,)* _library: library })
                }
            }
        }
    };
}

functions! {
    import_name(*const Buffer, *const Oid, *mut Handle);
    acquire_cred_from(Handle, u32, *const OidSet, c_int, *const Settings, *mut Handle, *mut Handle, *mut u32);
    init_sec_context(
        Handle, *mut Handle, Handle, *const Oid, u32, u32, Handle, *const Buffer, *mut Handle, *mut Buffer,
        *mut u32, *mut u32
    );
    wrap(Handle, c_int, u32, *const Buffer, *mut c_int, *mut Buffer);
    unwrap(Handle, *const Buffer, *mut Buffer, *mut c_int, *mut u32);
    inquire_cred(Handle, *mut Handle, *mut u32, *mut c_int, *mut Handle);
    display_name(Handle, *mut Buffer, *mut Handle);
    display_status(u32, c_int, *const Oid, *mut u32, *mut Buffer);
    release_buffer(*mut Buffer);
    release_name(*mut Handle);
    release_cred(*mut Handle);
    delete_sec_context(*mut Handle, *mut Buffer);
}

#[derive(Debug, thiserror::Error)]
pub enum GssError {
    #[error("cannot load {}", LIBRARIES[0])]
    NoLibrary,
    #[error("this ticket cannot encrypt")]
    CannotEncrypt,
    /// In the library's own words.
    #[error("{0}")]
    Failed(String),
}

impl Api {
    fn get() -> Result<&'static Self, GssError> {
        static API: LazyLock<Option<Api>> = LazyLock::new(|| LIBRARIES.iter().find_map(|file| Api::load(file).ok()));
        API.as_ref().ok_or(GssError::NoLibrary)
    }

    /// Copies and frees a buffer that the library filled.
    fn take(&self, mut buffer: Buffer) -> Vec<u8> {
        if buffer.value.is_null() {
            return Vec::new();
        }
        // SAFETY: the library wrote `length` bytes at `value`.
        unsafe {
            let bytes = std::slice::from_raw_parts(buffer.value, buffer.length).to_vec();
            (self.release_buffer)(&mut 0, &mut buffer);
            bytes
        }
    }

    /// Makes a call, and puts its failure into words.
    fn check(&self, call: impl FnOnce(&mut u32) -> u32) -> Result<u32, GssError> {
        let mut minor = 0;
        let major = call(&mut minor);
        if major <= CONTINUE_NEEDED {
            return Ok(major);
        }
        let (code, kind) = if minor == 0 { (major, MAJOR_CODE) } else { (minor, MINOR_CODE) };
        let words = |code, kind| {
            let mut text = Buffer::empty();
            unsafe { (self.display_status)(&mut 0, code, kind, null(), &mut 0, &mut text) };
            String::from_utf8_lossy(&self.take(text)).trim_end_matches('\0').to_owned()
        };
        // MIT gives a minor code of zero another number, which then reads as "Success".
        let detail = words(code, kind);
        Err(GssError::Failed(if detail == "Success" { words(major, MAJOR_CODE) } else { detail }))
    }
}

pub struct Name {
    api: &'static Api,
    handle: Handle,
}

impl Name {
    pub fn principal(name: &str) -> Result<Self, GssError> {
        Self::import(name, PRINCIPAL_NAME)
    }

    pub fn service_on_host(service: &str, host: &str) -> Result<Self, GssError> {
        Self::import(&format!("{service}@{host}"), HOST_BASED_NAME)
    }

    fn import(text: &str, kind: &'static [u8]) -> Result<Self, GssError> {
        let api = Api::get()?;
        let mut handle = null_mut();
        let text = Buffer::of(text.as_bytes());
        let kind = Oid::of(kind);
        api.check(|minor| unsafe { (api.import_name)(minor, &text, &kind, &mut handle) })?;
        Ok(Self { api, handle })
    }
}

impl Drop for Name {
    fn drop(&mut self) {
        unsafe { (self.api.release_name)(&mut 0, &mut self.handle) };
    }
}

pub struct Context {
    api: &'static Api,
    service: Name,
    credentials: Handle,
    handle: Handle,
    established: bool,
}

// SAFETY: handles may move between threads, and each call on them takes `&mut self`.
unsafe impl Send for Context {}
unsafe impl Sync for Context {}

impl Context {
    /// Gets a ticket for `service`, and returns the first token.
    pub fn start(service: Name, client: Option<&Name>, keytab: Option<&Path>) -> Result<(Self, Vec<u8>), GssError> {
        // One at a time, so that the KDC is asked once and the others find that ticket in the cache.
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);

        let api = service.api;
        let mut context = Self { api, service, credentials: null_mut(), handle: null_mut(), established: false };
        let keytab = keytab.map(|path| CString::new([b"FILE:", path.as_os_str().as_encoded_bytes()].concat()));
        let keytab = keytab.transpose().map_err(|cause| GssError::Failed(cause.to_string()))?;
        // Tickets from a keytab stay in memory, so the user's own cache is neither read nor changed.
        let pairs = keytab.as_ref().map(|keytab| {
            [[c"client_keytab".as_ptr(), keytab.as_ptr()], [c"ccache".as_ptr(), c"MEMORY:compat".as_ptr()]]
        });
        let settings = pairs.as_ref().map(|pairs| Settings { count: pairs.len() as u32, elements: pairs.as_ptr() });
        let settings = settings.as_ref().map_or(null(), std::ptr::from_ref);
        let client = client.map_or(null_mut(), |name| name.handle);
        let mechanism = Oid::of(KERBEROS);
        let mechanisms = OidSet { count: 1, elements: &mechanism };
        let out = &mut context.credentials;
        api.check(|minor| unsafe {
            (api.acquire_cred_from)(minor, client, 0, &mechanisms, INITIATE, settings, out, null_mut(), null_mut())
        })?;
        let token = context.step(&[])?;
        Ok((context, token))
    }

    /// The principal that logs in.
    pub fn client(&self) -> Result<String, GssError> {
        let api = self.api;
        let (mut name, mut text) = (Name { api, handle: null_mut() }, Buffer::empty());
        let out = &mut name.handle;
        api.check(|minor| unsafe {
            (api.inquire_cred)(minor, self.credentials, out, null_mut(), null_mut(), null_mut())
        })?;
        api.check(|minor| unsafe { (api.display_name)(minor, name.handle, &mut text, null_mut()) })?;
        Ok(String::from_utf8_lossy(&api.take(text)).trim_end_matches('\0').into())
    }

    pub fn is_established(&self) -> bool {
        self.established
    }

    /// Takes the server's token, and returns the next one for it.
    pub fn step(&mut self, token: &[u8]) -> Result<Vec<u8>, GssError> {
        let api = self.api;
        let mut out = Buffer::empty();
        let status = api.check(|minor| unsafe {
            (api.init_sec_context)(
                minor,
                self.credentials,
                &mut self.handle,
                self.service.handle,
                &Oid::of(KERBEROS),
                FLAGS,
                0,
                null_mut(),
                &Buffer::of(token),
                null_mut(),
                &mut out,
                null_mut(),
                null_mut(),
            )
        });
        let token = api.take(out);
        self.established = status? != CONTINUE_NEEDED;
        Ok(token)
    }

    pub fn wrap(&mut self, bytes: &[u8], encrypt: bool) -> Result<Vec<u8>, GssError> {
        let api = self.api;
        let bytes = Buffer::of(bytes);
        let mut out = Buffer::empty();
        let mut encrypted = 0;
        let status = api.check(|minor| unsafe {
            (api.wrap)(minor, self.handle, encrypt.into(), 0, &bytes, &mut encrypted, &mut out)
        });
        let wrapped = api.take(out);
        status?;
        if encrypt && encrypted == 0 { Err(GssError::CannotEncrypt) } else { Ok(wrapped) }
    }

    /// Also tells whether the message was encrypted.
    pub fn unwrap(&mut self, bytes: &[u8]) -> Result<(Vec<u8>, bool), GssError> {
        let api = self.api;
        let bytes = Buffer::of(bytes);
        let mut out = Buffer::empty();
        let mut encrypted = 0;
        let status = api
            .check(|minor| unsafe { (api.unwrap)(minor, self.handle, &bytes, &mut out, &mut encrypted, null_mut()) });
        let message = api.take(out);
        status.map(|_| (message, encrypted != 0))
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        if !self.handle.is_null() {
            unsafe { (self.api.delete_sec_context)(&mut 0, &mut self.handle, null_mut()) };
        }
        if !self.credentials.is_null() {
            unsafe { (self.api.release_cred)(&mut 0, &mut self.credentials) };
        }
    }
}

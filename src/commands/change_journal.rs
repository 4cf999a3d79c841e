//! The journal of `compat fix`: a line of JSON for each object, which is on disk before its change is sent.
//!
//! It does not say which changes took effect. The objects themselves tell that.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::causes::Edit;
use crate::check::verdict::Object;
use crate::text::files::InputError;

const FORMAT: &str = "compat fix journal";
const VERSION: u32 = 1;
const LONGEST_LINE: u64 = 64 << 20;

#[derive(Debug, Serialize, Deserialize)]
pub struct Header {
    format: String,
    version: u32,
    /// The locks of its runs bear it, so that a later run knows those that a killed one left.
    pub id: String,
    pub catalog: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    #[serde(flatten)]
    pub object: Object,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partition: Option<String>,
    pub edits: Vec<CausedEdit>,
    /// Of the whole object once it is changed.
    pub fingerprint: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CausedEdit {
    #[serde(flatten)]
    pub edit: Edit,
    pub causes: Vec<String>,
}

/// An open journal, which no other process can open.
pub struct ChangeJournal {
    path: PathBuf,
    file: File,
    pub header: Header,
    /// Whether an earlier run has used it.
    pub is_used: bool,
}

/// What a file holds, up to its last whole line.
struct Content {
    header: Option<Header>,
    length: u64,
    lacks_line_end: bool,
}

impl ChangeJournal {
    /// Creates the file, or goes on at its end.
    pub fn for_changes(path: &Path, catalog: &str) -> Result<Self, InputError> {
        let mut options = OpenOptions::new();
        options.read(true).write(true).create(true);
        // The old values may hold credentials.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = open_alone(path, &options)?;
        let content = read(path, &file, drop)?;
        let is_used = content.header.is_some();
        let id = format!("{:016x}", fastrand::u64(..));
        let header =
            content.header.unwrap_or(Header { format: FORMAT.into(), version: VERSION, id, catalog: catalog.into() });
        header.check_catalog(path, catalog)?;
        let mut prepare = || {
            file.set_len(content.length)?;
            file.seek(SeekFrom::End(0))?;
            file.write_all(if content.lacks_line_end { b"\n" } else { b"" })?;
            if !is_used {
                append(&mut file, [&header])?;
                sync_folder_of(path);
            }
            Ok(())
        };
        prepare().map_err(|cause| unwritable(path, &cause))?;
        Ok(Self { path: path.into(), file, header, is_used })
    }

    /// With its entries, oldest first.
    pub fn for_undoing(path: &Path) -> Result<(Self, Vec<Entry>), InputError> {
        let file = open_alone(path, OpenOptions::new().read(true))?;
        let (header, entries) = read_all(path, &file)?;
        Ok((Self { path: path.into(), file, header, is_used: true }, entries))
    }

    pub fn entries_in(path: &Path) -> Result<Vec<Entry>, InputError> {
        Ok(read_all(path, &open(path, OpenOptions::new().read(true))?)?.1)
    }

    /// Returns once they are on disk.
    pub fn add(&mut self, entries: &[Entry]) -> Result<(), InputError> {
        append(&mut self.file, entries).map_err(|cause| unwritable(&self.path, &cause))
    }
}

impl Header {
    pub fn check_catalog(&self, path: &Path, catalog: &str) -> Result<(), InputError> {
        if self.catalog == catalog {
            return Ok(());
        }
        let own = &self.catalog;
        Err(InputError::new(path.display(), format!("this journal is of the catalog {own}; add --catalog {own}")))
    }
}

fn append<T: Serialize>(file: &mut File, lines: impl IntoIterator<Item = T>) -> io::Result<()> {
    let mut bytes = Vec::new();
    for line in lines {
        serde_json::to_writer(&mut bytes, &line)?;
        bytes.push(b'\n');
    }
    file.write_all(&bytes)?;
    file.sync_data()
}

/// Some systems cannot, and keep a new file's name without being asked.
fn sync_folder_of(path: &Path) {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
}

fn open(path: &Path, options: &OpenOptions) -> Result<File, InputError> {
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(InputError::new(path.display(), "a journal must be a plain file"));
    }
    options.open(path).map_err(|cause| InputError::new(path.display(), format!("cannot open it: {cause}")))
}

fn open_alone(path: &Path, options: &OpenOptions) -> Result<File, InputError> {
    let file = open(path, options)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            Err(InputError::new(path.display(), "another compat fix is using this journal; wait for it to end"))
        }
        // Some network file systems have no locks.
        _ => Ok(file),
    }
}

/// A run that was killed before it wrote anything leaves an empty file, which has nothing to undo.
fn read_all(path: &Path, file: &File) -> Result<(Header, Vec<Entry>), InputError> {
    let mut entries = Vec::new();
    let header = read(path, file, |entry| entries.push(entry))?.header;
    let empty = || Header { format: FORMAT.into(), version: VERSION, id: String::new(), catalog: String::new() };
    Ok((header.unwrap_or_else(empty), entries))
}

fn read(path: &Path, file: &File, mut take: impl FnMut(Entry)) -> Result<Content, InputError> {
    let mut content = Content { header: None, length: 0, lacks_line_end: false };
    let mut reader = BufReader::new(file);
    for number in 1.. {
        let wrong = |problem: String| InputError { line: Some(number), ..InputError::new(path.display(), problem) };
        let mut bytes = Vec::new();
        let read = reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes);
        let length = read.map_err(|cause| wrong(format!("cannot read it: {cause}")))? as u64;
        let is_last = !bytes.ends_with(b"\n") && length < LONGEST_LINE;
        let line = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii();
        if length == 0 {
            break;
        } else if content.header.is_none() {
            content.header = Some(header_of(line).map_err(wrong)?);
        } else if !line.is_empty() {
            match serde_json::from_slice(line) {
                Ok(entry) => take(entry),
                // The run was killed while it wrote this line, and so never sent the change.
                Err(cause) if is_last && cause.is_eof() => break,
                Err(cause) => return Err(wrong(format!("this line is damaged ({cause}); restore the journal"))),
            }
        }
        content.length += length;
        content.lacks_line_end = is_last;
    }
    Ok(content)
}

fn header_of(line: &[u8]) -> Result<Header, String> {
    let value: serde_json::Value = serde_json::from_slice(line).unwrap_or_default();
    if value["format"] == FORMAT && value["version"].as_u64() > Some(VERSION.into()) {
        return Err(format!("this journal has format {}, from a newer compat; use that one", value["version"]));
    }
    let header = serde_json::from_value(value).ok().filter(|header: &Header| header.format == FORMAT);
    header.ok_or("this is not a journal of compat fix; name another file".into())
}

fn unwritable(path: &Path, cause: &io::Error) -> InputError {
    InputError::new(path.display(), format!("cannot write the journal: {cause}"))
}

//! Calls and their replies in a file, so that a long job takes no memory and outlives its recorder.
//!
//! The file is `MAGIC`, a heading, and the exchanges. Each part has its length before it.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tempfile::TempPath;

use crate::protocol::wire::{Frame, Limits};

const MAGIC: &[u8] = b"compat spool 1\n";

/// The connection of the recorder's own reads. The job's are counted from 1.
pub(super) const OWN_CONNECTION: u64 = 0;

/// Of the job's replies. A larger one is a long listing, and has no id or error that a scenario needs.
const LARGEST_REPLY: usize = 1 << 20;

/// What the recorder knew besides the calls.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Heading {
    pub name: String,
    pub client: Option<String>,
    pub by: String,
    pub against: String,
    pub requires: Vec<String>,
    pub idl: Option<PathBuf>,
    pub warehouse: Option<String>,
    pub max_partitions: Option<usize>,
}

pub struct Spool {
    file: File,
    path: TempPath,
    /// Where the first exchange is.
    start: u64,
    exchanges: usize,
    /// A write has failed. Nothing is written after it, since a gap would make the later calls wrong.
    is_cut_short: bool,
}

pub(super) struct SpooledCall {
    pub connection: u64,
    pub operation: Option<String>,
    pub call: Frame,
    pub reply: Option<Frame>,
}

impl SpooledCall {
    pub fn is_own(&self) -> bool {
        self.connection == OWN_CONNECTION
    }
}

impl Spool {
    /// Only its owner can read the file, as it holds credentials.
    pub fn create_in(folder: &Path) -> io::Result<Self> {
        let (file, path) =
            tempfile::Builder::new().prefix("recording-").suffix(".spool").tempfile_in(folder)?.into_parts();
        Ok(Self { file, path, start: 0, exchanges: 0, is_cut_short: false })
    }

    /// Comes before the first exchange. From here on the file stays until it is [removed](Self::remove).
    pub fn begin(&mut self, heading: &Heading) -> io::Result<()> {
        self.file.set_len(0)?;
        self.file.rewind()?;
        let mut bytes = MAGIC.to_vec();
        append(&mut bytes, &serde_json::to_vec(heading)?);
        self.file.write_all(&bytes)?;
        self.start = bytes.len() as u64;
        self.path.disable_cleanup(true);
        Ok(())
    }

    /// Opens the spool that a recorder left, up to its last whole exchange.
    pub fn open(path: &Path) -> io::Result<(Self, Heading)> {
        let foreign = || io::Error::other("this is not a spool of compat record");
        if !path.metadata()?.is_file() {
            return Err(foreign());
        }
        let file = File::open(path)?;
        let mut input = BufReader::new(&file);
        let mut magic = [0; MAGIC.len()];
        if input.read_exact(&mut magic).is_err() || magic != MAGIC {
            return Err(foreign());
        }
        let heading = read_part(&mut input).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let heading = heading.ok_or_else(foreign)?;
        let start = input.stream_position()?;
        let mut end = start;
        let mut exchanges = 0;
        while read_exchange(&mut input).is_ok() {
            exchanges += 1;
            end = input.stream_position()?;
        }
        let is_cut_short = end < file.metadata()?.len();
        let mut path = TempPath::try_from_path(path)?;
        path.disable_cleanup(true);
        Ok((Self { file, path, start, exchanges, is_cut_short }, heading))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_empty(&self) -> bool {
        self.exchanges == 0
    }

    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    pub fn remove(&self) -> io::Result<()> {
        std::fs::remove_file(&self.path)
    }

    /// Returns the error of the first write that fails.
    pub fn push(&mut self, connection: u64, operation: &str, call: &Frame, reply: Option<&Frame>) -> Option<io::Error> {
        if self.is_cut_short {
            return None;
        }
        let is_kept = |bytes: &&[u8]| connection == OWN_CONNECTION || bytes.len() <= LARGEST_REPLY;
        let reply = reply.map(Frame::bytes).filter(is_kept).unwrap_or_default();
        let mut bytes = connection.to_le_bytes().to_vec();
        for part in [operation.as_bytes(), call.bytes(), reply] {
            append(&mut bytes, part);
        }
        // Unbuffered, so that a kill loses no call that the client has had its reply to.
        let failure = self.file.write_all(&bytes).err();
        match failure {
            Some(_) => self.is_cut_short = true,
            None => self.exchanges += 1,
        }
        failure
    }

    /// Calls `visit` with each of the job's exchanges and its index, in the order in which they ended.
    pub(super) fn read(&mut self, mut visit: impl FnMut(usize, SpooledCall) -> io::Result<()>) -> io::Result<()> {
        self.read_with_own(|index, exchange| if exchange.is_own() { Ok(()) } else { visit(index, exchange) })
    }

    /// Like [`read`](Self::read), with the recorder's own exchanges too.
    pub(super) fn read_with_own(
        &mut self,
        mut visit: impl FnMut(usize, SpooledCall) -> io::Result<()>,
    ) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(self.start))?;
        let mut input = BufReader::new(&self.file);
        for index in 0..self.exchanges {
            visit(index, read_exchange(&mut input)?)?;
        }
        Ok(())
    }

    /// Writes the client's frames back to back.
    pub fn write_calls(&mut self, mut out: impl Write) -> io::Result<()> {
        self.read(|_, exchange| out.write_all(exchange.call.bytes()))?;
        out.flush()
    }
}

fn append(bytes: &mut Vec<u8>, part: &[u8]) {
    bytes.extend((part.len() as u64).to_le_bytes());
    bytes.extend(part);
}

fn read_number(input: &mut impl Read) -> io::Result<u64> {
    let mut bytes = [0; 8];
    input.read_exact(&mut bytes)?;
    Ok(u64::from_le_bytes(bytes))
}

fn read_part(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let length = read_number(input)?;
    let mut bytes = Vec::new();
    if (input.take(length).read_to_end(&mut bytes)? as u64) < length {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    Ok(bytes)
}

fn read_exchange(input: &mut impl Read) -> io::Result<SpooledCall> {
    let connection = read_number(input)?;
    let operation = String::from_utf8(read_part(input)?).ok().filter(|text| !text.is_empty());
    let call = Frame::parse(read_part(input)?, Limits::ALREADY_CHECKED).map_err(io::Error::other)?;
    let reply = Frame::parse(read_part(input)?, Limits::ALREADY_CHECKED).ok();
    Ok(SpooledCall { connection, operation, call, reply })
}

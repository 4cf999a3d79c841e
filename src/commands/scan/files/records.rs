//! A gzip stream of records, which is written and read one record at a time.
//!
//! It starts with the line `compat NAME VERSION`. A record is a line of JSON, a line with a number,
//! and that many bytes. The first record is the file's header.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

use crate::text::files::InputError;

#[derive(Clone, Copy)]
pub struct Format {
    pub name: &'static str,
    /// The newest that this build reads, and the one that it writes.
    pub version: u32,
}

pub struct FileRecord<T> {
    pub head: T,
    pub body: Vec<u8>,
}

pub struct RecordReader {
    path: PathBuf,
    format: Format,
    input: BufReader<GzDecoder<File>>,
    /// Of each part of a record.
    most_bytes: usize,
}

impl RecordReader {
    pub fn open(path: &Path, format: Format, most_bytes: usize) -> Result<Self, InputError> {
        let fault = |problem: String| InputError::new(path.display(), problem);
        let file = File::open(path).map_err(|cause| fault(format!("cannot read it: {cause}")))?;
        let mut reader = Self { path: path.into(), format, input: BufReader::new(GzDecoder::new(file)), most_bytes };
        let first = reader.line(64).unwrap_or_default();
        let version = first.strip_prefix(&format!("compat {} ", format.name)).and_then(|rest| rest.trim().parse().ok());
        match version {
            Some(version) if (1..=format.version).contains(&version) => Ok(reader),
            Some(version) => Err(fault(format!(
                "this {} has format {version}, and this compat reads up to {}; upgrade compat",
                format.name, format.version
            ))),
            None => Err(fault(format!("this is not a {} of compat scan, as it was written", format.name))),
        }
    }

    /// `None` at the end of a whole file.
    pub fn next<T: DeserializeOwned>(&mut self) -> Result<Option<FileRecord<T>>, InputError> {
        self.record().map_err(|cause| self.damaged(cause))
    }

    pub fn damaged(&self, cause: impl std::fmt::Display) -> InputError {
        let name = self.format.name;
        InputError::new(
            self.path.display(),
            format!("the {name} is damaged or cut short ({cause}); copy or take it again"),
        )
    }

    fn record<T: DeserializeOwned>(&mut self) -> io::Result<Option<FileRecord<T>>> {
        let line = self.line(self.most_bytes)?;
        if line.is_empty() {
            return Ok(None);
        }
        let head = serde_json::from_str(&line)?;
        let length: usize = self.line(32)?.trim_end().parse().map_err(io::Error::other)?;
        if length > self.most_bytes {
            return Err(io::Error::other(format!("a record has {length} bytes, more than --max-message-bytes")));
        }
        let mut body = Vec::new();
        if self.input.by_ref().take(length as u64).read_to_end(&mut body)? < length {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        Ok(Some(FileRecord { head, body }))
    }

    /// Empty at the end of the file.
    fn line(&mut self, most_bytes: usize) -> io::Result<String> {
        let mut line = String::new();
        self.input.by_ref().take(most_bytes as u64).read_line(&mut line)?;
        if !line.is_empty() && !line.ends_with('\n') {
            return Err(io::Error::other("a line does not end"));
        }
        Ok(line)
    }
}

pub struct RecordWriter {
    path: PathBuf,
    output: BufWriter<GzEncoder<File>>,
}

impl RecordWriter {
    /// Opens `path` to add records. If an earlier scan left it, that must have the same `header`, and each of its
    /// whole records is kept and given to `take`.
    pub fn open<H, T>(
        path: &Path,
        format: Format,
        most_bytes: usize,
        header: &H,
        mut take: impl FnMut(FileRecord<T>) -> Result<(), InputError>,
    ) -> Result<Self, InputError>
    where
        H: Serialize + DeserializeOwned + PartialEq,
        T: Serialize + DeserializeOwned,
    {
        let fault = |cause: io::Error| unwritable(path, &cause);
        // A gzip stream that was cut off cannot be added to, so it is copied.
        let (file, temporary) = NamedTempFile::new_in(path.parent().unwrap_or(path)).map_err(fault)?.into_parts();
        let mut writer = Self { path: path.into(), output: BufWriter::new(GzEncoder::new(file, Compression::fast())) };
        writeln!(writer.output, "compat {} {}", format.name, format.version).map_err(fault)?;
        writer.write(header, &[])?;
        if path.metadata().is_ok_and(|file| file.len() > 0) {
            let mut earlier = RecordReader::open(path, format, most_bytes)?;
            if earlier.next::<H>().ok().flatten().is_none_or(|first| first.head != *header) {
                let problem = "this is the progress of another scan; give the same servers and options, or remove it";
                return Err(InputError::new(path.display(), problem));
            }
            while let Ok(Some(record)) = earlier.next::<T>() {
                writer.write(&record.head, &record.body)?;
                take(record)?;
            }
        }
        writer.flush()?;
        temporary.persist(path).map_err(|failure| fault(failure.error))?;
        Ok(writer)
    }

    pub fn write(&mut self, head: &impl Serialize, body: &[u8]) -> Result<(), InputError> {
        let mut write = || {
            serde_json::to_writer(&mut self.output, head)?;
            write!(self.output, "\n{}\n", body.len())?;
            self.output.write_all(body)
        };
        write().map_err(|cause| unwritable(&self.path, &cause))
    }

    /// Makes the records so far outlast the process.
    pub fn flush(&mut self) -> Result<(), InputError> {
        self.output.flush().map_err(|cause| unwritable(&self.path, &cause))
    }

    /// Ends the stream, and gives the file its final name.
    pub fn finish_as(self, name: &Path) -> Result<(), InputError> {
        let finish = || {
            self.output.into_inner()?.finish()?.sync_all()?;
            std::fs::rename(&self.path, name)
        };
        finish().map_err(|cause| unwritable(name, &cause))
    }
}

fn unwritable(path: &Path, cause: &io::Error) -> InputError {
    InputError::new(path.display(), format!("cannot write it: {cause}"))
}

//! A server's readings in a file, which stands in for that server. docs/scanning.md describes the format.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::records::{FileRecord, Format, RecordReader, RecordWriter};
use crate::check::golden::{Volatile, hide_in_reply};
use crate::check::replay::Silence;
use crate::check::verdict::{Object, Unchecked};
use crate::commands::scan::object_list::ObjectList;
use crate::commands::scan::reading::{Answer, Question, Reading};
use crate::commands::scan::reads::Topic;
use crate::commands::scan::request::Sample;
use crate::protocol::idl::{Idl, Reply};
use crate::protocol::wire::Malformed;
use crate::protocol::wire::{self, Frame, Limits, Protocol};
use crate::text::files::InputError;

const FORMAT: Format = Format { name: "snapshot", version: 1 };

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub server: String,
    /// Those that the server could be.
    pub releases: Vec<String>,
    pub catalog: String,
    /// Of the methods with which clients read databases and tables.
    pub missing_methods: BTreeSet<String>,
    pub clients: Vec<String>,
    /// Patterns. None means all.
    pub databases: Vec<String>,
    pub sample: Sample,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Entry {
    /// Its body has one Thrift reply for each question that is not `unanswered`.
    Reading {
        object: Object,
        piece: usize,
        owner: Option<String>,
        questions: Vec<Question>,
        /// By the position of a question, why there is no reply to it.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        unanswered: BTreeMap<usize, String>,
    },
    End {
        taken: String,
        came: BTreeSet<Object>,
        went: BTreeSet<Object>,
        unlisted: BTreeMap<String, Unchecked>,
    },
}

pub struct SnapshotWriter(RecordWriter);

impl SnapshotWriter {
    /// Gives `take` the readings that an interrupted scan left in `partial`.
    pub fn open(
        partial: &Path,
        header: &Header,
        limits: Limits,
        mut take: impl FnMut(Reading),
    ) -> Result<Self, InputError> {
        let take = |record: FileRecord<Entry>| {
            if matches!(record.head, Entry::End { .. }) {
                return Err(InputError::new(partial.display(), "this is a whole snapshot; give --resume another file"));
            }
            if let Ok(Some(reading)) = reading_of(record, limits) {
                take(reading);
            }
            Ok(())
        };
        RecordWriter::open(partial, FORMAT, limits.message_bytes, header, take).map(Self)
    }

    pub fn add(&mut self, reading: &Reading) -> Result<(), InputError> {
        let mut body = Vec::new();
        let mut unanswered = BTreeMap::new();
        for (position, answer) in reading.answers.iter().enumerate() {
            match frame_of(answer) {
                Ok(frame) => body.extend_from_slice(frame.bytes()),
                Err(Silence(why)) => {
                    unanswered.insert(position, why);
                }
            }
        }
        let object = reading.object.clone();
        let entry = Entry::Reading {
            object,
            piece: reading.piece,
            owner: reading.owner(),
            questions: reading.questions(),
            unanswered,
        };
        self.0.write(&entry, &body)
    }

    pub fn flush(&mut self) -> Result<(), InputError> {
        self.0.flush()
    }

    pub fn finish_as(mut self, name: &Path, listed: &ObjectList, now: SystemTime) -> Result<(), InputError> {
        let end = Entry::End {
            taken: humantime::format_rfc3339_seconds(now).to_string(),
            came: listed.came.clone(),
            went: listed.went.clone(),
            unlisted: listed.unlisted.clone(),
        };
        self.0.write(&end, &[])?;
        self.0.finish_as(name)
    }
}

fn frame_of(answer: &Answer) -> Result<Frame, Silence> {
    let reply = answer.heard.as_ref().map_err(Clone::clone)?;
    let method = answer.question.read.definition();
    let frame = Idl::restored().write_reply(method, &wire::Header::call(method.name, 0), reply, Protocol::Binary);
    frame.map_err(|_| Silence(reply.to_string()))
}

fn reading_of(record: FileRecord<Entry>, limits: Limits) -> Result<Option<Reading>, Malformed> {
    let Entry::Reading { object, piece, questions, mut unanswered, .. } = record.head else { return Ok(None) };
    let mut frames = Frame::parse_all(&record.body, limits)?.into_iter();
    let mut answers = Vec::new();
    for (position, question) in questions.into_iter().enumerate() {
        let mut heard = match unanswered.remove(&position) {
            Some(why) => Err(Silence(why)),
            None => Ok(Idl::restored().read_reply(
                question.read.definition(),
                &frames.next().ok_or_else(|| Malformed::new("a reply is missing", None))?,
            )),
        };
        // The release that wrote it may have known fewer forms of credentials.
        match &mut heard {
            Ok(Reply::Success(Some(value))) => question.read.hide_secrets(&Volatile::shipped(), value),
            Ok(refusal) => hide_in_reply(refusal),
            Err(_) => {}
        }
        answers.push(Answer { question, heard });
    }
    Ok(Some(Reading { object, piece, answers }))
}

/// A file that has been found whole. Its readings stay on disk.
pub struct Snapshot {
    path: PathBuf,
    limits: Limits,
    pub(in crate::commands::scan) header: Header,
    pub(in crate::commands::scan) listed: ObjectList,
    pub(in crate::commands::scan) owners: HashMap<Object, String>,
    /// How many further pieces a table has, if any.
    pub(in crate::commands::scan) pieces: HashMap<Object, usize>,
    /// The databases with a table of which it holds only some partitions.
    pub(in crate::commands::scan) sampled: BTreeSet<String>,
    taken: String,
}

impl Snapshot {
    pub fn open(path: &Path, limits: Limits) -> Result<Self, InputError> {
        let (header, mut reader) = Self::start(path, limits)?;
        let mut objects = BTreeSet::new();
        let mut owners = HashMap::new();
        let mut pieces = HashMap::new();
        let mut sampled = BTreeSet::new();
        let mut end = None;
        while let Some(record) = reader.next::<Entry>()? {
            match &record.head {
                Entry::Reading { object, piece: 0, owner, questions, .. } => {
                    owners.extend(owner.clone().map(|owner| (object.clone(), owner)));
                    objects.insert(object.clone());
                    let has_partitions = questions.iter().any(|question| question.read.topic == Topic::Partitions);
                    if header.sample != Sample::All && has_partitions && !sampled.contains(&object.database) {
                        let reading = reading_of(record, limits).map_err(|cause| reader.damaged(cause))?;
                        let is_partial =
                            |reading: &Reading| reading.partitions_asked().count() < reading.partition_count();
                        sampled.extend(reading.filter(is_partial).map(|reading| reading.object.database));
                    }
                }
                Entry::Reading { object, .. } => *pieces.entry(object.clone()).or_default() += 1,
                Entry::End { .. } => end = Some(record.head),
            }
        }
        let Some(Entry::End { taken, came, went, unlisted }) = end else { return Err(reader.damaged("it has no end")) };
        objects.retain(|object| !went.contains(object));
        let listed = ObjectList { objects, came, went, unlisted, ..ObjectList::default() };
        Ok(Self { path: path.into(), limits, header, listed, owners, pieces, sampled, taken })
    }

    pub(in crate::commands::scan) fn header_of(path: &Path, limits: Limits) -> Result<Header, InputError> {
        Ok(Self::start(path, limits)?.0)
    }

    fn start(path: &Path, limits: Limits) -> Result<(Header, RecordReader), InputError> {
        let mut reader = RecordReader::open(path, FORMAT, limits.message_bytes)?;
        let first = reader.next()?.ok_or_else(|| reader.damaged("it has no header"))?;
        Ok((first.head, reader))
    }

    /// What reports call it.
    pub fn name(&self) -> String {
        format!("{} ({}, {})", self.path.display(), self.header.server, self.taken)
    }

    pub(in crate::commands::scan) fn readings(&self) -> Result<Readings, InputError> {
        Ok(Readings { reader: Self::start(&self.path, self.limits)?.1, limits: self.limits })
    }
}

pub struct Readings {
    reader: RecordReader,
    limits: Limits,
}

impl Readings {
    /// Bounds what one round holds in memory, however large its tables are.
    const MOST_BYTES: usize = 16 << 20;
    const MOST_READINGS: usize = 400;

    /// Some further readings that `is_wanted`, by their object and piece. None are left if it is empty.
    pub fn next_round(&mut self, is_wanted: impl Fn(&Object, usize) -> bool) -> Result<Vec<Reading>, InputError> {
        let mut readings = Vec::new();
        let mut bytes = 0;
        while readings.len() < Self::MOST_READINGS && bytes < Self::MOST_BYTES {
            let Some(record) = self.reader.next::<Entry>()? else { break };
            if matches!(&record.head, Entry::Reading { object, piece, .. } if is_wanted(object, *piece)) {
                bytes += record.body.len();
                readings.extend(reading_of(record, self.limits).map_err(|cause| self.reader.damaged(cause))?);
            }
        }
        Ok(readings)
    }
}

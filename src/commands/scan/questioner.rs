//! Decides what to ask a server about an object.

use std::cell::Cell;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use futures_util::{StreamExt, TryStreamExt, stream};

use super::partitions::Partitions;
use super::reading::{Question, Reading, is_timestamp};
use super::reads::{Read, Topic};
use super::request::Sample;
use super::right_answers::{TrustedKeys, answered_rightly, text_keys};
use super::room::Claim;
use super::selections;
use super::server::{MOST_AT_ONCE, ScannedServer};
use super::state::ScanState;
use crate::check::transcript::Stop;
use crate::check::verdict::{Object, ObjectKind};
use crate::protocol::idl::Record;

/// How often an object is read before its state counts as unknown.
const MOST_READINGS: usize = 4;
/// Of one table.
const PIECES_AT_ONCE: usize = 2;
/// A piece of a wide table has fewer partitions, since each repeats the columns and has statistics of them.
const COLUMNS_IN_PIECE: usize = 10_000;

pub struct Questioner<'a, 'request> {
    pub server: &'a ScannedServer,
    pub state: &'a ScanState<'request>,
    pub reads: Vec<&'static Read>,
    /// Whether to read the statistics of every column, or only of timestamps.
    pub all_statistics: bool,
    pub trusted_keys: TrustedKeys,
}

impl<'a> Questioner<'a, '_> {
    /// Piece 0 of the object, read again while it looks as if a write or a fault came in between.
    /// The claim is to be kept for as long as the reading.
    pub async fn read(&self, object: &Object) -> Result<(Reading, Option<Claim<'a>>), Stop> {
        let mut claim = None;
        let mut reading = self.read_once(object, &mut claim).await?;
        for _ in 1..MOST_READINGS {
            // An empty listing would leave all the table's partitions unread.
            let lists_none = claim.is_some() && reading.partition_count() == 0;
            if reading.is_gone() || (reading.hole().is_none() && reading.partitions_lacking() == 0 && !lists_none) {
                break;
            }
            let again = self.read_once(object, &mut claim).await?;
            if again == reading {
                break;
            }
            reading = again;
        }
        Ok((self.note_lost_partitions(reading).await?, claim))
    }

    async fn read_once(&self, object: &Object, claim: &mut Option<Claim<'a>>) -> Result<Reading, Stop> {
        let mut reading = self.server.answer(object, 0, self.questions(Topic::of(object.kind)).collect()).await?;
        let Some(table) = reading.record().filter(|_| object.kind == ObjectKind::Table).cloned() else {
            return Ok(reading);
        };
        let questions = self.about_table(&table);
        if claim.is_none() && questions.iter().any(|question| question.read.topic == Topic::PartitionNames) {
            *claim = self.state.room.claim().await;
            self.state.go_on()?;
        }
        self.server.answer_more(&mut reading, questions).await?;
        if let Some(claim) = claim {
            claim.shrink_to(reading.partition_count());
        }
        let (mut questions, plain_keys) = self.about_partitions(&table, &reading);
        let is_trusted = plain_keys.as_ref().is_some_and(|keys| self.trusted_keys.has(keys));
        let spared: Vec<_> = questions.extract_if(.., |question| is_trusted && question.read.topic.selects()).collect();
        self.server.answer_more(&mut reading, questions).await?;
        if let Some(keys) = plain_keys {
            self.trusted_keys.learn(keys, &reading.answers);
        }
        reading.answers.extend(spared.into_iter().map(answered_rightly));
        Ok(reading)
    }

    /// Reads the partitions that `first` lists, apart from those that are `known`, and hands each piece to `take`.
    /// Returns false if the table went meanwhile, or `take` says so.
    pub async fn read_further_pieces(
        &self,
        first: &Reading,
        known: HashSet<&str>,
        take: impl AsyncFn(Reading) -> Result<bool, Stop>,
    ) -> Result<bool, Stop> {
        let Some(table) = first.record().filter(|_| first.object.kind == ObjectKind::Table) else { return Ok(true) };
        let reads_all = self.state.request.sample == Sample::All && self.questions(Topic::Partitions).count() > 0;
        let mut names = if reads_all { first.partition_names() } else { Vec::new() };
        names.retain(|name| !known.contains(name));
        // By its names, so that a scan that goes on later reads a piece again if they have shifted.
        let number = |names: &[&str]| BuildHasherDefault::<DefaultHasher>::new().hash_one(names) as usize | 1;
        let mut pieces: Vec<_> = names.chunks(piece_size(table)).map(|names| (number(names), names)).collect();
        pieces.retain(|(piece, _)| !self.state.is_done(&first.object, *piece));
        self.state.workload.borrow_mut().size_table(pieces.len());
        let is_there = Cell::new(true);
        let read = async |(piece, names)| {
            self.state.go_on()?;
            if is_there.get() {
                let is_taken = match self.read_piece(&first.object, piece, self.about_named(table, names)).await? {
                    Some(reading) => take(reading).await?,
                    None => false,
                };
                is_there.set(is_there.get() && is_taken);
            }
            Ok::<_, Stop>(())
        };
        stream::iter(pieces).map(read).buffer_unordered(PIECES_AT_ONCE).try_collect::<()>().await?;
        Ok(is_there.get())
    }

    /// `None` if the table is gone.
    async fn read_piece(
        &self,
        table: &Object,
        piece: usize,
        questions: Vec<Question>,
    ) -> Result<Option<Reading>, Stop> {
        let mut reading = self.server.answer(table, piece, questions).await?;
        if reading.hole().is_some() || reading.partitions_lacking() > 0 {
            reading = self.note_lost_partitions(self.server.answer_like(&reading).await?).await?;
            if self.server.read_definition(table).await?.is_gone() {
                return Ok(None);
            }
        }
        Ok(Some(reading))
    }

    /// Partitions that are listed and not returned leave a hole.
    async fn note_lost_partitions(&self, reading: Reading) -> Result<Reading, Stop> {
        let lacking = reading.partitions_lacking();
        let is_lost = lacking > 0 && reading.hole().is_none() && self.server.unlisted(&reading).await?.len() < lacking;
        Ok(if is_lost { reading.with_hole("fewer partitions than the table lists") } else { reading })
    }

    fn questions(&self, topic: Topic) -> impl Iterator<Item = Question> {
        self.reads.iter().filter(move |read| read.topic == topic).map(|read| Question::new(read))
    }

    fn about_table(&self, table: &Record) -> Vec<Question> {
        let mut questions = Vec::new();
        if table.text("tableType") != Some("VIRTUAL_VIEW") {
            questions.extend(self.questions(Topic::Indexes));
            questions.extend(self.questions(Topic::Constraints));
            questions.extend(self.statistics(Topic::TableStatistics, table, &[]));
        }
        if !table.items("partitionKeys").is_empty() {
            questions.extend(self.questions(Topic::PartitionNames));
        }
        questions
    }

    /// With the names of the table's keys, if they are all text and have no awkward value.
    fn about_partitions(&self, table: &Record, reading: &Reading) -> (Vec<Question>, Option<Vec<String>>) {
        let partitions = Partitions::new(table, reading.partition_names());
        let has_selections = self.reads.iter().any(|read| read.topic.selects());
        let (selections, awkward) = if has_selections { selections::choose(&partitions) } else { Default::default() };
        let sample = match self.state.request.sample {
            Sample::Some(size) => partitions.sample(&awkward, size),
            // With what the selections find, so that a change in one of those is seen to be the same change.
            Sample::All => {
                let found: Vec<_> = selections.iter().flat_map(|selection| &selection.finds).copied().collect();
                partitions.sample(&found, piece_size(table))
            }
        };
        let mut questions: Vec<_> =
            sample.chunks(piece_size(table)).flat_map(|names| self.about_named(table, names)).collect();
        for selection in selections {
            questions.extend(self.questions(selection.topic).map(|question| Question {
                partitions: owned(&selection.finds),
                filter: selection.filter.clone(),
                spec: selection.spec.clone(),
                ..question
            }));
        }
        (questions, text_keys(&partitions).filter(|_| awkward.is_empty()))
    }

    fn about_named(&self, table: &Record, names: &[&str]) -> Vec<Question> {
        let partitions =
            self.questions(Topic::Partitions).map(|question| Question { partitions: owned(names), ..question });
        partitions.chain(self.statistics(Topic::PartitionStatistics, table, names)).collect()
    }

    fn statistics(&self, topic: Topic, table: &Record, partitions: &[&str]) -> Vec<Question> {
        let columns = table.record("sd").into_iter().flat_map(|sd| sd.records("cols"));
        let wanted = columns.filter(|column| self.all_statistics || is_timestamp(column.text("type")));
        let columns: Vec<_> = wanted.filter_map(|column| column.text("name")).collect();
        if columns.is_empty() {
            return Vec::new();
        }
        let question = |question| Question { columns: owned(&columns), partitions: owned(partitions), ..question };
        self.questions(topic).map(question).collect()
    }
}

fn piece_size(table: &Record) -> usize {
    let columns = table.record("sd").map_or(0, |sd| sd.items("cols").len());
    (COLUMNS_IN_PIECE / columns.max(1)).clamp(MOST_AT_ONCE / 10, MOST_AT_ONCE)
}

fn owned(texts: &[&str]) -> Vec<String> {
    texts.iter().copied().map(String::from).collect()
}

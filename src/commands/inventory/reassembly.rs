//! Puts the bytes of one direction of a TCP connection in order, each once.

use std::collections::BTreeMap;

use super::capture::Segment;

/// Past this much after a hole, the missing segment is taken for lost.
const MOST_EARLY_BYTES: usize = 1 << 20;
/// What it costs to hold a segment, besides its bytes.
const ENTRY_BYTES: usize = 96;
/// No sender repeats a segment from this far back, so it is of a new connection between the same ports.
const LONGEST_REWIND: i32 = 64 << 20;

#[derive(Clone, Copy)]
pub enum Piece<'a> {
    Bytes(&'a [u8]),
    /// What follows does not continue what came before.
    Gap,
}

#[derive(Default)]
pub struct Reassembly {
    /// The sequence number of offset 0.
    start: Option<u32>,
    delivered: i64,
    early: BTreeMap<i64, Vec<u8>>,
    early_bytes: usize,
    pub gaps: u64,
}

impl Reassembly {
    pub fn held_bytes(&self) -> usize {
        self.early_bytes
    }

    pub fn continues_with(&self, segment: &Segment<'_>) -> bool {
        self.start.is_none_or(|start| match segment.opens {
            true => segment.sequence == start,
            false => segment.payload.is_empty() || self.lead(start, segment) > -LONGEST_REWIND,
        })
    }

    /// How far `segment` is ahead of the next byte due. Sequence numbers wrap round.
    fn lead(&self, start: u32, segment: &Segment<'_>) -> i32 {
        segment.sequence.wrapping_sub(start).wrapping_sub(self.delivered as u32) as i32
    }

    pub fn push(&mut self, segment: &Segment<'_>, hear: &mut impl FnMut(Piece<'_>)) {
        if segment.payload.is_empty() && !segment.opens {
            return;
        }
        let start = *self.start.get_or_insert(segment.sequence);
        let offset = self.delivered + i64::from(self.lead(start, segment));
        if offset <= self.delivered {
            self.deliver(offset, segment.payload, hear);
        } else if self.early.get(&offset).is_none_or(|held| held.len() < segment.payload.len()) {
            self.early_bytes += segment.payload.len() + ENTRY_BYTES;
            let replaced = self.early.insert(offset, segment.payload.to_vec());
            self.early_bytes -= replaced.map_or(0, |held| held.len() + ENTRY_BYTES);
        }
        self.drain(MOST_EARLY_BYTES, hear);
    }

    pub fn flush(&mut self, hear: &mut impl FnMut(Piece<'_>)) {
        self.drain(0, hear);
    }

    /// Delivers the early segments that are due, and passes over holes while more than `most` bytes are held.
    fn drain(&mut self, most: usize, hear: &mut impl FnMut(Piece<'_>)) {
        while let Some(first) = self.early.first_entry() {
            if *first.key() > self.delivered && self.early_bytes <= most {
                return;
            }
            let (offset, bytes) = first.remove_entry();
            self.early_bytes -= bytes.len() + ENTRY_BYTES;
            if offset > self.delivered {
                self.delivered = offset;
                self.gaps += 1;
                hear(Piece::Gap);
            }
            self.deliver(offset, &bytes, hear);
        }
    }

    fn deliver(&mut self, offset: i64, bytes: &[u8], hear: &mut impl FnMut(Piece<'_>)) {
        if let Some(new) = bytes.get((self.delivered - offset) as usize..).filter(|new| !new.is_empty()) {
            self.delivered += new.len() as i64;
            hear(Piece::Bytes(new));
        }
    }
}

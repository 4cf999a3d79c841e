//! Who calls what, from packet captures. Memory is bounded whatever their size.
//!
//! [`capture`] yields TCP segments, [`reassembly`] puts each direction's bytes in order, [`dialogue`] finds the calls
//! in them, and [`counter`] counts those. [`suites`] holds each caller's calls against the shipped suites.

mod capture;
mod counter;
mod dialogue;
mod generation;
mod impact;
mod reassembly;
mod signs;
mod suites;

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

pub use capture::CaptureError;
use capture::{Direction, Segment};
use counter::Counter;
pub use counter::{Caller, Skipped, Summary, Unread};
use dialogue::Dialogue;
pub(crate) use impact::{Break, Impact};
use reassembly::{Piece, Reassembly};
pub use suites::{Fit, NearClient};

use crate::text::files::InputError;

const MOST_FLOWS: usize = 50_000;
/// For the unfinished calls and early segments of all flows together.
const MOST_HELD_BYTES: usize = 48 << 20;

/// `-` is standard input. With `ports`, only servers on those count.
pub fn of_files(files: &[PathBuf], ports: Vec<u16>) -> Result<Summary, InputError> {
    let mut inventory = Inventory::new(ports);
    for file in files {
        let mut read = || {
            if file == Path::new("-") { inventory.read(std::io::stdin()) } else { inventory.read(File::open(file)?) }
        };
        read().map_err(|error| InputError::new(file.display(), error))?;
    }
    Ok(inventory.finish())
}

/// Reads one capture in memory, as a fuzzer or a test would.
pub fn of_bytes(capture: &[u8]) -> Result<Summary, CaptureError> {
    let mut inventory = Inventory::new(Vec::new());
    inventory.read(capture)?;
    Ok(inventory.finish())
}

struct Inventory {
    flows: HashMap<Direction, Box<Flow>>,
    held_bytes: usize,
    segments: u64,
    counter: Counter,
}

/// One direction of one connection. It outlives its FIN, or a late copy of a segment would count again.
#[derive(Default)]
struct Flow {
    reassembly: Reassembly,
    dialogue: Dialogue,
    is_closed: bool,
    last_seen: u64,
    packets: u64,
}

impl Inventory {
    /// With `ports`, only servers on those count. Without, any that is on 9083 or gets a metastore's calls.
    fn new(ports: Vec<u16>) -> Self {
        Self { flows: HashMap::new(), held_bytes: 0, segments: 0, counter: Counter::new(ports) }
    }

    /// Connections go on from one capture to the next, as they do in rotated files.
    fn read(&mut self, source: impl Read + Send) -> Result<(), CaptureError> {
        let counts = capture::read(source, |segment| self.add(&segment))?;
        self.counter.add_capture(&counts);
        Ok(())
    }

    fn finish(mut self) -> Summary {
        // Unfinished calls come first, since they may tell which servers are metastores.
        self.release_all();
        for direction in self.flows.keys().copied().collect::<Vec<_>>() {
            self.retire(direction);
        }
        self.counter.finish()
    }

    fn add(&mut self, segment: &Segment<'_>) {
        let direction = segment.direction;
        match self.flows.get(&direction) {
            Some(flow) if !flow.reassembly.continues_with(segment) => self.retire(direction),
            None if segment.payload.is_empty() && !segment.opens => return,
            _ => {}
        }
        self.segments += 1;
        let flow = self.flows.entry(direction).or_default();
        flow.last_seen = self.segments;
        flow.is_closed |= segment.closes;
        flow.packets += u64::from(!segment.payload.is_empty());
        if !segment.answers_opening && self.counter.may_be_metastore(direction.to) {
            self.held_bytes -= flow.held_bytes();
            let Flow { reassembly, dialogue, .. } = &mut **flow;
            reassembly
                .push(segment, &mut |piece| dialogue.hear(piece, &mut |call| self.counter.add_call(direction, &call)));
            self.held_bytes += flow.held_bytes();
        }
        if self.held_bytes > MOST_HELD_BYTES {
            self.release_all();
        }
        if self.flows.len() > MOST_FLOWS {
            self.retire_half();
        }
    }

    fn release_all(&mut self) {
        for (direction, flow) in &mut self.flows {
            flow.release(*direction, &mut self.counter);
        }
        self.held_bytes = 0;
    }

    /// Open connections to a metastore go last, since their user is told only once.
    fn retire_half(&mut self) {
        let worth = |flow: &Flow| (flow.dialogue.has_calls() && !flow.is_closed, flow.last_seen);
        let mut directions: Vec<_> = self.flows.iter().map(|(direction, flow)| (worth(flow), *direction)).collect();
        directions.sort_unstable_by_key(|(worth, _)| *worth);
        for (_, direction) in &directions[..directions.len() / 2] {
            self.retire(*direction);
        }
    }

    fn retire(&mut self, direction: Direction) {
        let Some(mut flow) = self.flows.remove(&direction) else { return };
        self.held_bytes -= flow.held_bytes();
        flow.release(direction, &mut self.counter);
        self.counter.add_flow(direction, flow.packets, flow.reassembly.gaps, &flow.dialogue);
    }
}

impl Flow {
    fn held_bytes(&self) -> usize {
        self.reassembly.held_bytes() + self.dialogue.held_bytes()
    }

    /// Stops waiting for missing bytes, and counts what there is.
    fn release(&mut self, direction: Direction, counter: &mut Counter) {
        let mut hear = |piece: Piece<'_>| self.dialogue.hear(piece, &mut |call| counter.add_call(direction, &call));
        self.reassembly.flush(&mut hear);
        hear(Piece::Gap);
    }
}

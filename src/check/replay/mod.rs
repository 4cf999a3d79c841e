//! Plays scenarios on a server, inside a scratch area that is removed afterwards, and gives their transcripts.

mod adapted;
mod dry_run;
mod guard;
mod in_place;
mod kept_area;
mod markers;
mod options;
mod pace;
mod player;
mod read_queue;
mod replayer;
mod requirements;
mod scratch;
mod send_back;
mod sender;
mod settings;
mod warehouse;

pub use dry_run::dry_run;
pub use kept_area::KeptArea;
pub use markers::{Disk, MARKER, MOST_ENTRIES, TOO_MANY_ENTRIES};
pub use options::{Destination, Event, Options};
pub use pace::Pace;
pub use player::{Guidance, play};
pub use read_queue::{ReadQueue, Silence};
pub use replayer::Replayer;
pub use requirements::is_met;
pub use scratch::{Abandoned, Cleaner, is_lease, lease_for};

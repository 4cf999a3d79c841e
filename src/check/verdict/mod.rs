//! From transcripts, causes and waivers to the outcome. It has no I/O and no clock.
//!
//! [`Yardstick`] says what a reply is held to, and a [`Play`] has what was [`Found`] by it. [`Tally`] adds up
//! plays, and says when there are enough. [`decide`] turns scenarios into an [`Outcome`], and [`ObjectResults`]
//! does so for real objects. Both gather, waive and conclude with the same code.

mod blocking;
mod catalog_summary;
mod changes;
mod decide;
mod finding;
mod found;
mod gathering;
mod hit;
mod intermittent;
mod noise;
mod object;
mod object_results;
mod outcome;
pub mod plan;
mod play;
mod results;
mod skip;
mod summaries;
mod taken;
mod tally;
mod terms;
mod visitors;
mod waivers;
mod warning;
mod yardstick;

pub use catalog_summary::{CatalogSummary, Counts, Purpose, Unchecked, UncheckedObject, Upgrade};
pub use changes::{ChangeStatus, Changes, FixMode, ObjectChange, Obstacle, hits_of_edit};
pub use decide::decide;
pub use finding::{Finding, Occurrence};
pub use found::{Found, Rate};
pub use hit::Hit;
pub use object::{Affected, Example, NamedObject, Object, ObjectKind, SiteEdit};
pub use object_results::{ObjectResult, ObjectResults, SiteResult};
pub use outcome::{ClientSummary, Latency, NoVerdict, Outcome, ScenarioSummary, Skipped, Verdict, WaiverError};
pub use play::{JudgedStep, Play, Standing};
pub use results::{Run, ScenarioResult, Status};
pub use skip::{ScenarioStatus, Skip};
pub use taken::waivers_of_taken;
pub use tally::Tally;
pub use terms::Terms;
pub use waivers::{Waiver, WaiverFile};
pub use warning::{Warning, collision_in};
pub use yardstick::{Case, Flaw, Yardstick};

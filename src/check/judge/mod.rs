//! Turns two replies into typed differences.

mod compare;
mod difference;
mod equality;
mod folders;
mod listings;
mod pairing;
mod pin;
mod rules;
mod side;
mod step;

pub use difference::{Contrast, Difference, Kind, Severity, last_field};
pub(crate) use equality::are_equal;
pub use folders::{FILES, FolderJudge};
pub use pin::pin_of_all;
pub use rules::{
    builds_on, is_accident, is_broken_schema, is_collision, is_denial, is_outage, is_over_limit, is_set_up,
    is_unparsable_filter, lacks_file_system, needs_basic_right,
};
pub use side::Side;
pub use step::{Judge, ends_alike, judge_read, judge_visit};

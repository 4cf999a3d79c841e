//! Reading and writing users' files, with errors that show the file and the line.

mod error;
mod folders;
mod parallel;
mod text;

pub use error::{InputError, suggestion};
pub use folders::{has_ending, names_below};
pub use parallel::read_all;
pub use text::{read_text, write_atomically};

//! From calls to a verdict. It does not know which command asked.

pub mod gate;
pub mod golden;
pub mod judge;
pub mod replay;
pub mod scenario;
pub mod transcript;
pub mod verdict;

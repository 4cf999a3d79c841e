//! The work of each command, without its flags or the terminal.

// What several commands share.
pub(crate) mod change_journal;
pub mod config;
pub(crate) mod exit;
pub(crate) mod image;
pub(crate) mod testbed;

// One for each command.
pub(crate) mod clean;
pub mod explore;
pub(crate) mod fix;
pub(crate) mod idl_diff;
pub(crate) mod init;
pub mod inventory;
pub(crate) mod probe;
pub mod record;
pub(crate) mod rehearse;
pub(crate) mod review;
pub(crate) mod run;
pub mod scan;

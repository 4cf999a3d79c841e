//! `compat` as a team keeps it in CI: its configuration, golden review, reports and start-up.

mod config;
mod hostile;
mod losses;
pub mod project;
mod reports;
mod review;
mod spellings;
mod starting;

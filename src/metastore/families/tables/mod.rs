//! Tables and views.

pub mod alter;
pub mod create;
pub mod materialized;
mod projection;
pub mod read;
pub mod remove;
pub mod stored;

use super::handlers::Handlers;

pub fn register(handlers: &mut Handlers) {
    for register in [create::register, read::register, alter::register, remove::register, materialized::register] {
        register(handlers);
    }
}

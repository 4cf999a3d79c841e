//! The clients' side of the bridge and the recorder: what a client speaks, and how its own login reaches the server.

mod agreement;
mod arrival;
mod handshake;
mod login;

pub use agreement::{Agreement, SaslMessage};
pub use arrival::Arrival;
pub use handshake::{Handshake, LoggedIn, LoginFailure};
pub use login::Login;

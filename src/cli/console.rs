//! Printing. Unlike `println!`, these do not panic when a pipe's reader has gone.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::OnceLock;

use crate::text::server_text::plain;

static FIRST_FAILURE: OnceLock<io::Error> = OnceLock::new();

/// Writes to stdout as it is. Colours are dropped in a pipe and under `NO_COLOR`.
pub fn print(text: impl Display) {
    let mut stdout = anstream::stdout().lock();
    let written = write!(stdout, "{text}").and_then(|()| stdout.flush());
    if let Err(cause) = unless_reader_left(written) {
        FIRST_FAILURE.get_or_init(|| cause);
    }
}

/// A reader that closes its pipe, as `head` does, has all that it wants.
pub fn unless_reader_left(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

/// Why some of what was printed is lost. A command carries on, so that it still cleans up.
pub fn failure() -> Option<&'static io::Error> {
    FIRST_FAILURE.get()
}

/// Writes a line to stderr. A server's text must come as a `ServerText`, which has no line breaks.
pub fn tell(message: impl Display) {
    let lines: Vec<_> = message.to_string().split('\n').map(plain).collect();
    let _ = writeln!(std::io::stderr(), "{}", lines.join("\n"));
}

pub fn warn(message: impl Display) {
    tell(format!("warning: {message}"));
}

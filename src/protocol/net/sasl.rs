//! Thrift's SASL handshake. Each message is a status, a length and a payload.

use super::error::quoted;
use super::stream::{self, Stream};
use super::{NetError, Secret};

pub const START: u8 = 1;
pub const OK: u8 = 2;
pub const ERROR: u8 = 4;
pub const COMPLETE: u8 = 5;

/// A Kerberos ticket with many groups reaches 64 KiB.
pub const LONGEST_PAYLOAD: usize = 1 << 20;

pub(super) enum Answer {
    Challenge(Vec<u8>),
    Complete,
    Refused(String),
}

/// Names the mechanism, and sends its first message.
pub(super) async fn start(stream: &mut Stream, mechanism: &str, first: &[u8]) -> Result<Answer, NetError> {
    stream.write(&[stream::sized(&[START], mechanism.as_bytes())?, stream::sized(&[OK], first)?].concat()).await?;
    answer(stream).await
}

pub(super) async fn respond(stream: &mut Stream, status: u8, payload: &[u8]) -> Result<Answer, NetError> {
    stream.write(&stream::sized(&[status], payload)?).await?;
    answer(stream).await
}

async fn answer(stream: &mut Stream) -> Result<Answer, NetError> {
    stream.fill_to(1).await?;
    let status = stream.received[0];
    if !(OK..=COMPLETE).contains(&status) {
        return Err(NetError::malformed("the answer to the login is not SASL"));
    }
    let payload = stream.sized(1, LONGEST_PAYLOAD).await?;
    Ok(match status {
        OK => Answer::Challenge(payload),
        COMPLETE => Answer::Complete,
        _ => Answer::Refused(String::from_utf8_lossy(&payload).into_owned()),
    })
}

pub(super) async fn log_in_plain(stream: &mut Stream, user: &str, password: &Secret) -> Result<(), NetError> {
    match start(stream, "PLAIN", format!("\0{user}\0{}", password.reveal()).as_bytes()).await? {
        Answer::Complete => Ok(()),
        Answer::Challenge(_) => Err(NetError::malformed("the server answered a PLAIN login with a challenge")),
        Answer::Refused(words) => Err(NetError::Login {
            cause: format!("the server refused the password of {user} ({})", quoted(&password.hide_in(&words))),
            fix: "check --user, and the password in COMPAT_PASSWORD or --password-file",
        }),
    }
}

/// Whether the server knows `mechanism`, or `None` if it does not speak SASL. The login is empty: it names
/// nobody, so it cannot count against an account.
pub(super) async fn offers(stream: &mut Stream, mechanism: &str) -> Option<bool> {
    let answer = start(stream, mechanism, &[]).await.ok()?;
    Some(!matches!(answer, Answer::Refused(words) if words.contains("Unsupported mechanism")))
}

//! Reads the messages of a SASL handshake, as far as that is possible without a key. It has no sockets.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::protocol::net::Protection;
use crate::protocol::net::sasl::{COMPLETE, START};
use crate::protocol::net::token::{directive, owner_in};
use crate::protocol::wire::Malformed;
use crate::text::server_text::ServerText;

/// Twice the largest Kerberos ticket. Anyone may send this much, before any login.
const LONGEST_PAYLOAD: usize = 128 << 10;
const HEAD: usize = 5;

/// It has no `Debug`, since its bytes may be a password.
pub struct SaslMessage(Vec<u8>);

impl SaslMessage {
    /// Removes the first message from `buffer`, once all of it is there.
    pub fn take(buffer: &mut Vec<u8>) -> Result<Option<Self>, Malformed> {
        let Some(&[status, ref length @ ..]) = buffer.first_chunk::<HEAD>() else { return Ok(None) };
        let length = u32::from_be_bytes(*length) as usize;
        if !(START..=COMPLETE).contains(&status) {
            return Err(Malformed::new("its bytes are not SASL", None));
        }
        if length > LONGEST_PAYLOAD {
            return Err(Malformed::new(format!("a message of the login is over {LONGEST_PAYLOAD} bytes"), None));
        }
        Ok((buffer.len() >= HEAD + length).then(|| Self(buffer.drain(..HEAD + length).collect())))
    }

    pub fn status(&self) -> u8 {
        self.0[0]
    }

    pub fn payload(&self) -> &[u8] {
        &self.0[HEAD..]
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}

/// What holds for a connection whose login has succeeded. Each part is `None` where the handshake does not show it.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Agreement {
    pub user: Option<ServerText>,
    pub protection: Option<Protection>,
}

impl Agreement {
    /// `last` is the payload of the client's last message.
    pub fn of(mechanism: &[u8], last: &[u8]) -> Self {
        let (user, protection) = match mechanism {
            b"PLAIN" => (last.split(|byte| *byte == 0).nth(1).map(<[u8]>::to_vec), Some(Protection::Auth)),
            b"DIGEST-MD5" => {
                let identifier = directive(last, "username").and_then(|name| STANDARD.decode(name).ok());
                let level = directive(last, "qop").unwrap_or(b"auth".into());
                (
                    identifier.and_then(|identifier| Some(owner_in(&identifier)?.to_vec())),
                    Protection::ALL.into_iter().find(|known| level.eq_ignore_ascii_case(known.name().as_bytes())),
                )
            }
            // The level, the largest buffer, and perhaps the user.
            b"GSSAPI" => match signed_content(last).as_deref() {
                Some([level, _, _, _, user @ ..]) => {
                    (Some(user.to_vec()), Protection::ALL.into_iter().rfind(|known| level & *known as u8 != 0))
                }
                _ => (None, None),
            },
            _ => (None, None),
        };
        let user = user.filter(|name| !name.is_empty()).map(|name| String::from_utf8_lossy(&name).into());
        Self { user, protection }
    }
}

/// What a Kerberos wrap token holds, if it is signed and not encrypted (RFC 4121, 4.2.6.2).
/// `None` for the older tokens of DES and RC4.
fn signed_content(token: &[u8]) -> Option<Vec<u8>> {
    const SEALED: u8 = 2;
    let (head, rest) = token.split_first_chunk::<16>()?;
    if head[..2] != [5, 4] || head[2] & SEALED != 0 {
        return None;
    }
    let number = |at: usize| usize::from(u16::from_be_bytes([head[at], head[at + 1]]));
    let (checksum, rotation) = (number(4), number(6));
    let mut content = rest.to_vec();
    content.rotate_left(rotation.checked_rem(rest.len())?);
    content.truncate(rest.len().checked_sub(checksum)?);
    Some(content)
}

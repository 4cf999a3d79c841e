//! Finds the calls in what one side of a connection sends.

use super::reassembly::Piece;
use super::signs::{self, Sign};
use crate::protocol::wire::{Frame, Limits, Scanner, Value};

/// A longer call is counted from its header, and its rest is searched like any other bytes.
const LONGEST_CALL: usize = 256 << 10;
const LONGEST_USER: usize = 128;

pub struct Call<'a> {
    pub method: &'a str,
    pub user: Option<&'a str>,
    /// `None` if it is too long, broken, or not all in the capture.
    pub frame: Option<&'a Frame>,
    pub is_first_of_connection: bool,
}

#[derive(Default)]
pub struct Dialogue {
    unread: Vec<u8>,
    /// The call at the start of `unread`.
    begun: Option<(String, Scanner)>,
    user: Option<String>,
    calls: u64,
    pub encryption: Option<&'static str>,
}

impl Dialogue {
    pub fn has_calls(&self) -> bool {
        self.calls > 0
    }

    pub fn held_bytes(&self) -> usize {
        self.unread.capacity()
    }

    pub fn hear(&mut self, piece: Piece<'_>, count: &mut impl FnMut(Call<'_>)) {
        let mut unread = std::mem::take(&mut self.unread);
        let Piece::Bytes(bytes) = piece else { return self.end_call(None, count) };
        if !self.has_calls() && self.encryption.is_none() {
            self.encryption = signs::encryption(bytes);
        }
        unread.extend_from_slice(bytes);
        let used = self.read(&unread, count);
        self.unread = if used == 0 { unread } else { unread[used..].to_vec() };
    }

    /// Returns how many bytes are done with.
    fn read(&mut self, bytes: &[u8], count: &mut impl FnMut(Call<'_>)) -> usize {
        let mut used = 0;
        loop {
            if let Some((_, scanner)) = &mut self.begun {
                let frame = match scanner.next(&bytes[used..]) {
                    Ok(None) => return used,
                    Ok(frame) => frame,
                    Err(_) => None,
                };
                used = frame.as_ref().map_or(bytes.len(), |frame| used + frame.bytes().len());
                self.end_call(frame.as_ref(), count);
            }
            let (at, sign) = signs::find(&bytes[used..]);
            used += at;
            match sign {
                None => return used,
                Some(Sign::User(name)) => {
                    self.set_user(name);
                    used += 1;
                }
                Some(Sign::Call(method)) => {
                    let limits = Limits { message_bytes: LONGEST_CALL, ..Limits::default() };
                    self.begun = Some((method.into(), Scanner::new(limits)));
                }
            }
        }
    }

    fn end_call(&mut self, frame: Option<&Frame>, count: &mut impl FnMut(Call<'_>)) {
        let Some((method, _)) = self.begun.take() else { return };
        if method == "set_ugi"
            && let Some(Ok(message)) = frame.map(Frame::decode)
            && let Some((_, Value::Bytes(name))) = message.fields.iter().find(|(id, _)| *id == 1)
        {
            self.set_user(name);
        }
        count(Call { method: &method, user: self.user.as_deref(), frame, is_first_of_connection: !self.has_calls() });
        self.calls += 1;
    }

    fn set_user(&mut self, name: &[u8]) {
        self.user = Some(String::from_utf8_lossy(&name[..name.len().min(LONGEST_USER)]).into_owned());
    }
}

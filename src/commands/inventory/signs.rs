//! The byte patterns that show where a call starts, or who is calling.
//!
//! Searching for these passes over whatever lies between calls: frame lengths, SASL, Kerberos checksums, HTTP
//! headers, and the rest of a call whose start was not captured.

use crate::protocol::idl::Idl;

const LONGEST_NAME: usize = 100;
const LONGEST_LOGIN: usize = 1024;

pub enum Sign<'a> {
    /// A message starts here.
    Call(&'a str),
    User(&'a [u8]),
}

pub enum Miss {
    No,
    /// More bytes will tell.
    NotYet,
}

/// The first sign in `bytes` and its place; or else the place before which there is none.
pub fn find(bytes: &[u8]) -> (usize, Option<Sign<'_>>) {
    for (at, first) in bytes.iter().enumerate() {
        let read = match first {
            0x80 => Cursor::binary_call,
            0x82 => Cursor::compact_call,
            0x00 => Cursor::unversioned_call,
            0x01 => Cursor::plain_login,
            b'\n' => Cursor::user_header,
            _ => continue,
        };
        match read(&mut Cursor(&bytes[at..])) {
            Ok(sign) => return (at, Some(sign)),
            Err(Miss::NotYet) => return (at, None),
            Err(Miss::No) => {}
        }
    }
    (bytes.len(), None)
}

/// What a segment that starts with these bytes is encrypted by.
pub fn encryption(bytes: &[u8]) -> Option<&'static str> {
    const DIGEST_PRIVACY: &[u8] = b"qop=auth-conf";
    match bytes {
        [0x16 | 0x17, 3, 0..=4, ..] => Some("TLS"),
        // A length, and a wrap token with the flag "sealed" (RFC 4121).
        [_, _, _, _, 5, 4, 2 | 6, 0xff, ..] | [5, 4, 2 | 6, 0xff, ..] => Some("Kerberos auth-conf"),
        [2 | 5, 0, 0, ..] if bytes.windows(DIGEST_PRIVACY.len()).any(|part| part == DIGEST_PRIVACY) => {
            Some("delegation token auth-conf")
        }
        _ => None,
    }
}

struct Cursor<'a>(&'a [u8]);

fn ensure(holds: bool) -> Result<(), Miss> {
    if holds { Ok(()) } else { Err(Miss::No) }
}

impl<'a> Cursor<'a> {
    fn byte(&mut self) -> Result<u8, Miss> {
        self.0.split_off_first().copied().ok_or(Miss::NotYet)
    }

    fn expect(&mut self, text: &[u8]) -> Result<(), Miss> {
        text.iter().try_for_each(|wanted| ensure(self.byte()?.eq_ignore_ascii_case(wanted)))
    }

    /// The message type of a call, or of a oneway call.
    fn request(&mut self, call: u8, oneway: u8) -> Result<(), Miss> {
        ensure([call, oneway].contains(&self.byte()?))
    }

    fn name(&mut self) -> Result<&'a str, Miss> {
        let length = usize::from(self.byte()?);
        ensure((1..=LONGEST_NAME).contains(&length))?;
        ensure(self.0.iter().take(length).all(|byte| byte.is_ascii_alphanumeric() || *byte == b'_'))?;
        str::from_utf8(self.0.split_off(..length).ok_or(Miss::NotYet)?).map_err(|_| Miss::No)
    }

    fn binary_call(&mut self) -> Result<Sign<'a>, Miss> {
        self.expect(b"\x80\x01\x00")?;
        self.request(1, 4)?;
        self.expect(b"\0\0\0")?;
        self.name().map(Sign::Call)
    }

    fn compact_call(&mut self) -> Result<Sign<'a>, Miss> {
        self.expect(b"\x82")?;
        self.request(0x21, 0x81)?;
        let mut sequence_bytes = 1;
        while self.byte()? >= 0x80 {
            sequence_bytes += 1;
            ensure(sequence_bytes <= 5)?;
        }
        // These few fixed bytes turn up by chance in encrypted data, but not before a long name.
        let name = self.name()?;
        ensure(name.len() >= 12 || is_known(name)).map(|()| Sign::Call(name))
    }

    /// Thrift's oldest header, which starts like any string.
    fn unversioned_call(&mut self) -> Result<Sign<'a>, Miss> {
        self.expect(b"\0\0\0")?;
        let name = self.name()?;
        self.request(1, 4)?;
        ensure(is_known(name)).map(|()| Sign::Call(name))
    }

    fn plain_login(&mut self) -> Result<Sign<'a>, Miss> {
        self.expect(b"\x01\0\0\0\x05PLAIN")?;
        self.byte()?;
        self.expect(b"\0\0")?;
        let length = usize::from(u16::from_be_bytes([self.byte()?, self.byte()?]));
        ensure(length <= LONGEST_LOGIN)?;
        let parts: Vec<_> = self.0.get(..length).ok_or(Miss::NotYet)?.split(|byte| *byte == 0).collect();
        if let [_acting_as, user, _password] = parts[..] { Ok(Sign::User(user)) } else { Err(Miss::No) }
    }

    fn user_header(&mut self) -> Result<Sign<'a>, Miss> {
        self.expect(b"\nx-actor-username:")?;
        match self.0.iter().take(LONGEST_LOGIN).position(|byte| *byte == b'\r') {
            Some(end) => Ok(Sign::User(self.0[..end].trim_ascii())),
            None if self.0.len() < LONGEST_LOGIN => Err(Miss::NotYet),
            None => Err(Miss::No),
        }
    }
}

pub fn is_known(method: &str) -> bool {
    Idl::restored().method(method).is_some()
}

//! Hadoop's delegation tokens, and the login with one: SASL's DIGEST-MD5 mechanism (RFC 2831).

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use ring::rand::{SecureRandom, SystemRandom};

use super::sasl::{self, Answer};
use super::stream::Stream;
use super::{Endpoint, NetError, Protection};

/// It has no `Debug`, since it is a credential.
pub struct DelegationToken {
    identifier: Vec<u8>,
    password: Vec<u8>,
}

impl DelegationToken {
    /// As `get_delegation_token` gives it.
    pub fn parse(text: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(text.trim().trim_end_matches('=')).ok()?;
        let rest = &mut bytes.as_slice();
        Some(Self { identifier: take_part(rest)?.into(), password: take_part(rest)?.into() })
    }

    /// Logs in, and hangs up. The server's words for a refusal are dropped, since they quote the token.
    pub async fn is_taken_by(&self, server: &Endpoint) -> Result<bool, NetError> {
        let login = async {
            let (mut stream, challenge) = challenge_of(server).await?;
            let mut nonce = [0; 18];
            SystemRandom::new().fill(&mut nonce).map_err(|_| NetError::malformed("there are no random numbers"))?;
            let response = self.response(&challenge, &STANDARD.encode(nonce));
            let response = response.ok_or_else(|| NetError::malformed("the challenge has no nonce"))?;
            Ok(matches!(sasl::respond(&mut stream, sasl::OK, response.as_bytes()).await?, Answer::Complete))
        };
        server.in_time(login).await
    }

    fn response(&self, challenge: &[u8], own_nonce: &str) -> Option<String> {
        let told = |name| String::from_utf8(directive(challenge, name)?).ok();
        let (realm, nonce) = (told("realm").unwrap_or("default".into()), told("nonce")?);
        let level = protections_in(challenge).first().copied().unwrap_or(Protection::Auth);
        let (user, password) = (STANDARD.encode(&self.identifier), STANDARD.encode(&self.password));
        let (qop, uri) = (level.name(), "null/default");
        let secret = md5::compute(format!("{user}:{realm}:{password}"));
        let session = md5::compute([&secret[..], format!(":{nonce}:{own_nonce}").as_bytes()].concat());
        let body = if level == Protection::Auth { String::new() } else { format!(":{}", "0".repeat(32)) };
        let request = md5::compute(format!("AUTHENTICATE:{uri}{body}"));
        let proof = md5::compute(format!("{session:x}:{nonce}:00000001:{own_nonce}:{qop}:{request:x}"));
        let cipher = told("cipher").filter(|_| level == Protection::Privacy);
        let cipher = cipher.and_then(|all| Some(format!(",cipher=\"{}\"", all.split(',').next()?))).unwrap_or_default();
        Some(format!(
            "charset=utf-8,username=\"{user}\",realm=\"{realm}\",nonce=\"{nonce}\",nc=00000001,\
             cnonce=\"{own_nonce}\",digest-uri=\"{uri}\",response={proof:x},qop={qop}{cipher}"
        ))
    }
}

/// The levels that a Kerberized server offers, weakest first. It tells them before any login.
pub async fn protections_of(server: &Endpoint) -> Result<Vec<Protection>, NetError> {
    Ok(protections_in(&server.in_time(challenge_of(server)).await?.1))
}

async fn challenge_of(server: &Endpoint) -> Result<(Stream, Vec<u8>), NetError> {
    let mut stream = Stream::dial(server).await?;
    match sasl::start(&mut stream, "DIGEST-MD5", &[]).await? {
        Answer::Challenge(challenge) => Ok((stream, challenge)),
        _ => Err(NetError::WrongAnswer("the server takes no delegation tokens".into())),
    }
}

fn protections_in(challenge: &[u8]) -> Vec<Protection> {
    let offered = directive(challenge, "qop").unwrap_or(b"auth".into());
    let names = || offered.split(|byte| *byte == b',').map(<[u8]>::trim_ascii);
    Protection::ALL.into_iter().filter(|level| names().any(|name| name == level.name().as_bytes())).collect()
}

/// The value of `name` in a list such as `a=1, b="x,y"`.
pub(super) fn directive(list: &[u8], name: &str) -> Option<Vec<u8>> {
    let (mut items, mut is_quoted) = (vec![Vec::new()], false);
    let mut bytes = list.iter().copied();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b',' if !is_quoted => items.push(Vec::new()),
            b'\\' if is_quoted => items.last_mut()?.extend(bytes.next()),
            _ if is_quoted || !byte.is_ascii_whitespace() => items.last_mut()?.push(byte),
            _ => {}
        }
    }
    items.into_iter().rev().find_map(|item| {
        let (key, rest) = item.split_at_checked(name.len())?;
        rest.strip_prefix(b"=").filter(|_| key.eq_ignore_ascii_case(name.as_bytes())).map(<[u8]>::to_vec)
    })
}

/// The user whom a token's identifier names. A byte for the format's version comes first.
pub(super) fn owner_in(identifier: &[u8]) -> Option<&[u8]> {
    take_part(&mut identifier.strip_prefix(&[0])?)
}

/// Bytes after their length. A length over 127 is the negative count of its bytes, less 112, and then those.
fn take_part<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = match rest.split_off_first()?.cast_signed() {
        short @ 0.. => usize::from(short.unsigned_abs()),
        mark @ -115..=-113 => {
            let digits = rest.split_off(..usize::from((mark + 112).unsigned_abs()))?;
            digits.iter().fold(0, |length, byte| length << 8 | usize::from(*byte))
        }
        _ => return None,
    };
    rest.split_off(..length)
}

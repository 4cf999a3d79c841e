//! A server that wants a login, in front of the reference, and clients that bring one.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hms_compat::protocol::idl::{Idl, Record, Reply};
use hms_compat::protocol::wire::{Frame, Protocol};
use hms_compat::{Limits, Options, Server};

use super::Client;
use crate::net::mock;

pub const PASSWORD: &str = "s3cr3t-value";
pub const TOKEN: &str = "a-delegation-token";

pub fn sized(prefix: &[u8], payload: &[u8]) -> Vec<u8> {
    [prefix, &(payload.len() as u32).to_be_bytes(), payload].concat()
}

fn read_exactly(stream: &mut impl Read, count: usize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; count];
    stream.read_exact(&mut bytes).ok().map(|()| bytes)
}

pub fn read_frame(stream: &mut impl Read) -> Option<Vec<u8>> {
    let length = u32::from_be_bytes(read_exactly(stream, 4)?.try_into().unwrap());
    read_exactly(stream, length as usize)
}

pub fn read_sasl(stream: &mut impl Read) -> Option<(u8, Vec<u8>)> {
    let status = read_exactly(stream, 1).filter(|status| (1..=5).contains(&status[0]))?[0];
    Some((status, read_frame(stream)?))
}

/// The lines of its head, and its body.
fn read_http(stream: &mut TcpStream) -> Option<(Vec<String>, Vec<u8>)> {
    let reader = &mut BufReader::new(stream);
    let head: Vec<_> = reader.lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    head.first().filter(|line| line.contains("HTTP/1.1"))?;
    if header(&head, "transfer-encoding").is_none() {
        let body = read_exactly(reader, header(&head, "content-length").map_or(0, |length| length.parse().unwrap()))?;
        return Some((head, body));
    }
    let mut body = Vec::new();
    loop {
        let length = usize::from_str_radix(&reader.lines().next()?.ok()?, 16).unwrap();
        body.extend(&read_exactly(reader, length + 2)?[..length]);
        if length == 0 {
            return Some((head, body));
        }
    }
}

fn header<'a>(head: &'a [String], name: &str) -> Option<&'a str> {
    head.iter().filter_map(|line| line.split_once(": ")).find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|it| it.1)
}

/// `eve` may read no table and no setting. `ghost` is unknown, and the server hangs up on `get_all_functions`.
pub struct Secured {
    pub address: SocketAddr,
    pub reference: Arc<Server>,
    /// Each as `user method`.
    calls: Arc<Mutex<Vec<String>>>,
}

type Answer<'a> = &'a mut dyn FnMut(&str, Vec<u8>) -> Option<Vec<u8>>;

impl Secured {
    /// It takes `PLAIN` and `DIGEST-MD5`.
    pub fn by_sasl() -> Self {
        Self::start(|stream, answer| {
            let ((_, mechanism), (_, first)) = (read_sasl(stream)?, read_sasl(stream)?);
            let mut user = String::from_utf8(first).unwrap();
            if mechanism == b"DIGEST-MD5" {
                stream.write_all(&sized(&[2], b"nonce=\"1\"")).ok()?;
                read_sasl(stream)?;
                user = format!("\0job\0{PASSWORD}");
            }
            let Some(user) = user.strip_suffix(&format!("\0{PASSWORD}")).map(|user| &user[1..]) else {
                return stream.write_all(&sized(&[3], format!("wrong: {user}").as_bytes())).ok();
            };
            stream.write_all(&sized(&[5], b"")).ok()?;
            loop {
                let reply = answer(user, read_frame(stream)?)?;
                stream.write_all(&sized(&[], &reply)).ok()?;
            }
        })
    }

    pub fn framed() -> Self {
        Self::start(|stream, answer| {
            loop {
                let mut first = [0];
                stream.peek(&mut first).ok().filter(|_| first == [0])?;
                let reply = answer("", read_frame(stream)?)?;
                stream.write_all(&sized(&[], &reply)).ok()?;
            }
        })
    }

    pub fn by_http() -> Self {
        Self::start(|stream, answer| {
            loop {
                let mut first = [0];
                stream.peek(&mut first).ok().filter(|_| first[0].is_ascii_uppercase())?;
                let (head, body) = read_http(stream)?;
                let (status, reply) = match header(&head, "x-actor-username") {
                    None | Some("ghost" | "compat") => (401, Vec::new()),
                    Some(user) => answer(user, body).map_or((500, Vec::new()), |reply| (200, reply)),
                };
                let head = format!("HTTP/1.1 {status} X\r\nContent-Length: {}\r\n\r\n", reply.len());
                stream.write_all(&[head.as_bytes(), &reply].concat()).ok()?;
            }
        })
    }

    fn start(serve: fn(&mut TcpStream, Answer<'_>) -> Option<()>) -> Self {
        let reference = Arc::new(Server::start(Options::default().surface("4.2")).unwrap());
        let calls = Arc::new(Mutex::new(Vec::new()));
        let (behind, heard) = (reference.address(), calls.clone());
        let address = mock(move |mut stream| {
            let mut server = Client::new(behind, "4.2");
            serve(&mut stream, &mut |user, bytes| {
                let (idl, call) = (Idl::restored(), Frame::parse(bytes, Limits::default()).ok()?);
                let name = call.header().name.as_str();
                heard.lock().unwrap().push(format!("{user} {name}"));
                let reply = match (user, name) {
                    (_, "get_all_functions") => return None,
                    (_, "get_delegation_token") => Reply::Success(Some(TOKEN.into())),
                    ("eve", "get_table_req" | "get_config_value") => Reply::exception("MetaException", "denied"),
                    _ => return server.exchange(call.bytes()).map(Frame::into_bytes),
                };
                Some(idl.write_reply(idl.method(name)?, call.header(), &reply, call.protocol()).unwrap().into_bytes())
            })
        });
        Self { address, reference, calls }
    }

    pub fn target(&self) -> String {
        self.address.to_string()
    }

    /// Those since the last time.
    pub fn calls(&self) -> Vec<String> {
        std::mem::take(&mut self.calls.lock().unwrap())
    }
}

pub fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
    stream
}

pub fn start_login(address: SocketAddr, mechanism: &str, first: &str) -> TcpStream {
    let mut stream = connect(address);
    stream.write_all(&[sized(&[1], mechanism.as_bytes()), sized(&[2], first.as_bytes())].concat()).unwrap();
    stream
}

/// The last message of a login with a token of `job`.
pub fn digest_response(level: &str) -> Vec<u8> {
    let identifier = STANDARD.encode(b"\0\x03job\x04hive\0rest");
    sized(&[2], format!("charset=utf-8,username=\"{identifier}\",response={PASSWORD},qop={level}").as_bytes())
}

pub struct User {
    pub stream: TcpStream,
    pub protocol: Protocol,
    /// Over HTTP, the user of the next request.
    pub name: Option<&'static str>,
}

impl User {
    pub fn with_password(address: SocketAddr, name: &str) -> Self {
        let mut stream = start_login(address, "PLAIN", &format!("\0{name}\0{PASSWORD}"));
        assert_eq!(read_sasl(&mut stream), Some((5, vec![])));
        Self::framed(stream)
    }

    pub fn with_token(address: SocketAddr) -> Self {
        let mut stream = start_login(address, "DIGEST-MD5", "");
        assert_eq!(read_sasl(&mut stream).unwrap().0, 2);
        stream.write_all(&digest_response("auth")).unwrap();
        assert_eq!(read_sasl(&mut stream), Some((5, vec![])));
        Self::framed(stream)
    }

    pub fn framed(stream: TcpStream) -> Self {
        Self { stream, protocol: Protocol::Binary, name: None }
    }

    pub fn by_http(address: SocketAddr, name: &'static str) -> Self {
        Self { name: Some(name), ..Self::framed(connect(address)) }
    }

    /// The status and the body of the response.
    pub fn post(&mut self, body: &[u8]) -> (u16, Vec<u8>) {
        let (name, length) = (self.name.unwrap(), body.len());
        let head = format!("POST /metastore HTTP/1.1\r\nX-Actor-Username: {name}\r\nContent-Length: {length}\r\n\r\n");
        self.stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        let (head, body) = read_http(&mut self.stream).unwrap();
        (head[0][9..12].parse().unwrap(), body)
    }

    pub fn frame(&self, method: &str, args: &Record) -> Frame {
        Idl::restored().write_call(&Idl::restored().methods[method], args, 7, self.protocol).unwrap()
    }

    /// The reply has to come in one frame.
    pub fn call(&mut self, method: &str, args: Record) -> Reply {
        let call = self.frame(method, &args);
        let reply = match self.name {
            Some(_) => Some(self.post(call.bytes())).filter(|(status, _)| *status == 200).map(|(_, body)| body),
            None => self.stream.write_all(&sized(&[], call.bytes())).ok().and_then(|()| read_frame(&mut self.stream)),
        };
        let Some(reply) = reply.map(|bytes| Frame::parse(bytes, Limits::default()).unwrap()) else {
            return Reply::Closed;
        };
        assert_eq!(reply.protocol(), self.protocol);
        Idl::restored().read_reply(&Idl::restored().methods[method], &reply)
    }
}

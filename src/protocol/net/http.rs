//! Thrift over HTTP/1.1: each call is one POST, and its answer the body of the response.

use std::error::Error;
use std::io;

use http_body_util::{BodyExt, Full};
use hyper::body::{Body, Bytes, Incoming};
use hyper::client::conn::http1::{self, SendRequest};
use hyper::{Request, Response, header};
use hyper_util::rt::TokioIo;
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use super::error::quoted;
use super::request_head::USER_HEADER;
use super::stream::Stream;
use super::{Endpoint, Http, HttpLogin, NetError, tls};

pub(super) const LONGEST_HEAD: usize = 64 << 10;
/// How many calls a client may send before it reads an answer.
const CALLS_AHEAD: usize = 64;
pub(super) const THRIFT: &str = "application/x-thrift";

/// A task of its own makes the requests, so that a caller who stops waiting loses no answer.
pub(super) struct Session {
    calls: mpsc::Sender<Call>,
    answers: mpsc::Receiver<Result<Part, NetError>>,
    /// The calls whose response has not been read to its end.
    unanswered: usize,
    /// Ends the task when the session is dropped.
    _task: JoinSet<()>,
}

enum Part {
    Bytes(Bytes),
    End,
}

struct Call {
    body: Bytes,
    is_oneway: bool,
}

impl Session {
    pub async fn open(endpoint: &Endpoint, http: &Http) -> Result<Self, NetError> {
        let mut client = Client { sender: connect(endpoint).await?, endpoint: endpoint.clone(), http: http.clone() };
        let (calls, mut waiting) = mpsc::channel::<Call>(CALLS_AHEAD);
        let (answered, answers) = mpsc::channel(1);
        let mut task = JoinSet::new();
        task.spawn(async move {
            while let Some(call) = waiting.recv().await {
                let answer = client.post(call.body, (!call.is_oneway).then_some(&answered)).await;
                if call.is_oneway && answer.is_ok() {
                    continue;
                }
                if answered.send(answer.map(|()| Part::End)).await.is_err() {
                    return;
                }
            }
        });
        Ok(Self { calls, answers, unanswered: 0, _task: task })
    }

    pub async fn post(&mut self, body: &[u8], is_oneway: bool) -> Result<(), NetError> {
        let call = Call { body: Bytes::copy_from_slice(body), is_oneway };
        self.calls.send(call).await.map_err(|_| NetError::Closed)?;
        self.unanswered += usize::from(!is_oneway);
        Ok(())
    }

    /// Adds the next bytes of a response to `body`, and gives false at its end. Dropping the future loses nothing.
    pub async fn read_on(&mut self, body: &mut Vec<u8>) -> Result<bool, NetError> {
        let part = self.answers.recv().await.unwrap_or(Err(NetError::Closed));
        if let Ok(Part::Bytes(bytes)) = &part {
            body.extend_from_slice(bytes);
            return Ok(true);
        }
        self.unanswered = self.unanswered.saturating_sub(1);
        part.map(|_| false)
    }

    pub fn awaits_answer(&self) -> bool {
        self.unanswered > 0
    }
}

struct Client {
    endpoint: Endpoint,
    http: Http,
    sender: SendRequest<Full<Bytes>>,
}

impl Client {
    /// Hands the body of the response to `reader`, as it comes.
    async fn post(
        &mut self,
        body: Bytes,
        reader: Option<&mpsc::Sender<Result<Part, NetError>>>,
    ) -> Result<(), NetError> {
        let response = self.send(self.request(body)?).await?;
        let status = response.status().as_u16();
        let mut body = ResponseBody { rest: response.into_body(), read: 0, limit: self.endpoint.limits.message_bytes };
        let mut words = Vec::new();
        while let Some(bytes) = body.next().await? {
            match reader {
                _ if status != 200 => words.extend(bytes.iter().take(LONGEST_HEAD - words.len())),
                Some(reader) => reader.send(Ok(Part::Bytes(bytes))).await.map_err(|_| NetError::Closed)?,
                None => {}
            }
        }
        if status == 200 { Ok(()) } else { Err(self.refusal(status, &words)) }
    }

    /// Gateways close idle sockets. A request that has not left when that shows goes over a new one.
    async fn send(&mut self, mut request: Request<Full<Bytes>>) -> Result<Response<Incoming>, NetError> {
        if self.sender.ready().await.is_ok() {
            match self.sender.try_send_request(request).await {
                Ok(response) => return Ok(response),
                Err(mut error) => match error.take_message() {
                    Some(unsent) => request = unsent,
                    None => return Err(failure(&error.into_error())),
                },
            }
        }
        self.sender = connect(&self.endpoint).await?;
        self.sender.send_request(request).await.map_err(|error| failure(&error))
    }

    fn request(&self, body: Bytes) -> Result<Request<Full<Bytes>>, NetError> {
        let mut request = Request::post(&self.http.path)
            .header(header::HOST, self.endpoint.to_string())
            .header(header::CONTENT_TYPE, THRIFT)
            .header(header::ACCEPT, THRIFT);
        if !matches!(self.http.login, HttpLogin::Relayed(_)) {
            request = request.header(header::USER_AGENT, concat!("compat/", env!("CARGO_PKG_VERSION")));
        }
        request = match &self.http.login {
            HttpLogin::User(user) => request.header(USER_HEADER, user.as_bytes()),
            HttpLogin::Bearer(token) => {
                request.header(header::AUTHORIZATION, format!("Bearer {}", token.reveal()).into_bytes())
            }
            HttpLogin::Relayed(head) => {
                head.headers.iter().fold(request, |so_far, (name, value)| so_far.header(name, value))
            }
        };
        for (name, value) in &self.http.headers {
            request = request.header(name, value.reveal().as_bytes());
        }
        let unsendable = |cause| NetError::malformed(format!("{cause}; check --http-path and --http-header"));
        request.body(Full::new(body)).map_err(unsendable)
    }

    fn refusal(&self, status: u16, body: &[u8]) -> NetError {
        let mut words = String::from_utf8_lossy(body).into_owned();
        for (_, value) in &self.http.headers {
            words = value.hide_in(&words);
        }
        let words = match &self.http.login {
            // Both the words and the path may hold the client's secrets.
            HttpLogin::Relayed(_) => return NetError::Http { status, detail: String::new() },
            // An error page says no more than its status does.
            _ if words.trim_start().starts_with('<') => String::new(),
            HttpLogin::Bearer(token) => quoted(&token.hide_in(&words)),
            HttpLogin::User(_) => quoted(&words),
        };
        let detail = if words.is_empty() { words } else { format!(" ({words})") };
        match (status, &self.http.login) {
            (401 | 403, HttpLogin::User(user)) => NetError::Login {
                cause: format!("the server refused the user {user} with HTTP {status}{detail}"),
                fix: "check --user, or add --bearer if it wants a token",
            },
            (401 | 403, HttpLogin::Bearer(_)) => NetError::Login {
                cause: format!("the server refused the token with HTTP {status}{detail}"),
                fix: "check that the token in COMPAT_TOKEN or --token-file is for this server, and has not expired",
            },
            (300..=399 | 404 | 405, _) => {
                NetError::Http { status, detail: format!(" for {}; check --http-path", self.http.path) }
            }
            _ => NetError::Http { status, detail },
        }
    }
}

/// The status that the server gives to a request which runs no call and needs no login, and so is not logged.
pub(super) async fn status_of(endpoint: &Endpoint, http: &Http) -> Result<u16, NetError> {
    let request = Request::options(&http.path).header(header::HOST, endpoint.to_string()).body(Full::default());
    let request = request.map_err(|cause| NetError::malformed(format!("{cause}; check --http-path")))?;
    let response = connect(endpoint).await?.send_request(request).await.map_err(|error| failure(&error))?;
    Ok(response.status().as_u16())
}

async fn connect(endpoint: &Endpoint) -> Result<SendRequest<Full<Bytes>>, NetError> {
    let socket = TokioIo::new(Stream::dial(endpoint).await?.into_socket());
    let handshake = http1::Builder::new().title_case_headers(true).max_buf_size(LONGEST_HEAD).handshake(socket);
    let (sender, connection) = handshake.await.map_err(|error| failure(&error))?;
    // It ends when the sender is dropped, and its errors reach the request that they hit.
    tokio::spawn(connection);
    Ok(sender)
}

struct ResponseBody {
    rest: Incoming,
    read: u64,
    limit: usize,
}

impl ResponseBody {
    async fn next(&mut self) -> Result<Option<Bytes>, NetError> {
        let limit = self.limit;
        if self.rest.size_hint().lower().saturating_add(self.read) > limit as u64 {
            let problem = format!("the message is larger than {limit} bytes (see --max-message-size)");
            return Err(NetError::malformed(problem));
        }
        let Some(frame) = self.rest.frame().await else { return Ok(None) };
        let bytes = frame.map_err(|error| failure(&error))?.into_data().unwrap_or_default();
        self.read += bytes.len() as u64;
        Ok(Some(bytes))
    }
}

fn failure(error: &hyper::Error) -> NetError {
    if error.is_parse() {
        return NetError::malformed(format!("not an HTTP response: {error}"));
    }
    match error.source().and_then(|source| source.downcast_ref::<io::Error>()) {
        Some(cause) if cause.kind() == io::ErrorKind::InvalidInput => {
            NetError::malformed(format!("not an HTTP response: {cause}"))
        }
        Some(cause) => tls::failure(cause),
        None => NetError::Closed,
    }
}

//! The server's side of Thrift over HTTP/1.1: the requests of one connection, one at a time.

use std::convert::Infallible;
use std::io::Cursor;
use std::sync::Arc;
use std::time::Duration;

use futures_util::stream;
use http_body_util::combinators::UnsyncBoxBody;
use http_body_util::{BodyExt, Empty, StreamBody};
use hyper::body::{Body, Bytes, Frame, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode, header};
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncReadExt, DuplexStream};
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;

use super::http::{LONGEST_HEAD, THRIFT};
use super::stream::Stream;
use super::{NetError, RequestHead};

const PART: usize = 64 << 10;

type Answer = Response<UnsyncBoxBody<Bytes, Infallible>>;
type Asked = (Request<Incoming>, oneshot::Sender<Answer>);

/// A task of its own has the socket.
pub(super) struct Requests {
    asked: mpsc::Receiver<Asked>,
    /// That of the latest request.
    head: Arc<RequestHead>,
    /// What is still to come of its body.
    rest: Option<Incoming>,
    pub body: Vec<u8>,
    /// Until its response has begun.
    answer: Option<oneshot::Sender<Answer>>,
    /// The body of the response that has begun.
    reply: Option<DuplexStream>,
    task: JoinSet<()>,
}

impl Requests {
    /// Waits for the head of the first request.
    pub async fn serve(mut stream: Stream) -> Result<Self, NetError> {
        let seen = Cursor::new(std::mem::take(&mut stream.received));
        let (reader, writer) = tokio::io::split(stream.into_socket());
        let socket = TokioIo::new(tokio::io::join(seen.chain(reader), writer));
        let (ask, asked) = mpsc::channel(1);
        let mut task = JoinSet::new();
        task.spawn(async move {
            let service = service_fn(|request| hand_over(request, ask.clone()));
            let mut builder = http1::Builder::new();
            let connection =
                builder.title_case_headers(true).max_buf_size(LONGEST_HEAD).serve_connection(socket, service);
            let mut connection = std::pin::pin!(connection);
            // Its errors show as the end of the requests.
            tokio::select! {
                _ = connection.as_mut() => return,
                () = ask.closed() => connection.as_mut().graceful_shutdown(),
            }
            let _ = connection.await;
        });
        let (head, body) = Default::default();
        let mut requests = Self { asked, head, rest: None, body, answer: None, reply: None, task };
        requests.fill().await?;
        Ok(requests)
    }

    pub fn head(&self) -> Arc<RequestHead> {
        self.head.clone()
    }

    /// Whether a request has come to its end, and waits for its response.
    pub fn is_whole(&self) -> bool {
        self.answer.is_some() && self.rest.is_none()
    }

    /// Waits for more of a request, or for the next one. Dropping the future loses nothing.
    pub async fn fill(&mut self) -> Result<(), NetError> {
        match (&mut self.rest, &mut self.answer) {
            (Some(rest), _) => {
                let frame = rest.frame().await.transpose().map_err(|_| NetError::Closed)?;
                if frame.is_none() || rest.is_end_stream() {
                    self.rest = None;
                }
                self.body.extend_from_slice(frame.as_ref().and_then(Frame::data_ref).map_or(&[], |bytes| bytes));
            }
            (None, Some(answer)) => {
                answer.closed().await;
                return Err(NetError::Closed);
            }
            (None, None) => {
                let (request, answer) = self.asked.recv().await.ok_or(NetError::Closed)?;
                let (parts, rest) = request.into_parts();
                let path = parts.uri.path_and_query().map_or("/", |path| path.as_str());
                self.head = Arc::new(RequestHead::new(path, parts.headers));
                (self.rest, self.answer) = (Some(rest), Some(answer));
            }
        }
        Ok(())
    }

    /// The body of the response, which begins with the first call of this.
    pub fn reply(&mut self) -> &mut DuplexStream {
        self.reply.get_or_insert_with(|| {
            let (writer, reader) = tokio::io::duplex(PART);
            let parts = stream::unfold(reader, |mut reader| async {
                let mut part = Vec::with_capacity(PART);
                reader.read_buf(&mut part).await.ok().filter(|count| *count > 0)?;
                Some((Ok(Frame::data(part.into())), reader))
            });
            let mut response = Response::new(StreamBody::new(parts).boxed_unsync());
            response.headers_mut().insert(header::CONTENT_TYPE, header::HeaderValue::from_static(THRIFT));
            // If the client has left, writing fails.
            self.answer.take().map(|answer| answer.send(response));
            writer
        })
    }

    /// Ends the response, even an empty one.
    pub fn end_reply(&mut self) {
        self.reply();
        // What follows of a request whose call was broken is no new call.
        (self.reply, self.rest, self.body) = (None, None, Vec::new());
    }

    /// Gives an open request this status, and lets the last response leave.
    pub async fn close(mut self, status: u16, patience: Duration) {
        self.asked.close();
        let status = StatusCode::from_u16(status).unwrap_or(StatusCode::BAD_GATEWAY);
        self.answer.take().map(|answer| answer.send(last_response(status)));
        // One that has broken off must not end as if it were whole.
        if self.reply.is_none() {
            drop((self.asked, self.rest));
            let _ = tokio::time::timeout(patience, self.task.join_next()).await;
        }
    }
}

async fn hand_over(request: Request<Incoming>, ask: mpsc::Sender<Asked>) -> Result<Answer, Infallible> {
    if request.method() != Method::POST {
        return Ok(last_response(StatusCode::METHOD_NOT_ALLOWED));
    }
    let (answer, answered) = oneshot::channel();
    drop(ask.send((request, answer)).await);
    Ok(answered.await.unwrap_or_else(|_| last_response(StatusCode::SERVICE_UNAVAILABLE)))
}

fn last_response(status: StatusCode) -> Answer {
    let mut response = Response::new(Empty::new().boxed_unsync());
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONNECTION, header::HeaderValue::from_static("close"));
    response
}

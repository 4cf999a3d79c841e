use std::io::Write;
use std::sync::{Arc, Mutex, mpsc};

use hms_compat::protocol::net::{Connection, Endpoint, Http, HttpLogin, NetError, Secret, Transport, diagnose};
use hms_compat::protocol::wire::{Failure, Frame, Header, Message, Protocol};
use rstest::rstest;

use super::{mock, request};

const CHUNKED: &str = "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n";
const SECRET: &str = "s3cr3t-value";

fn call() -> Frame {
    Message { header: Header::call("get_x", 7), fields: Vec::new() }.encode(Protocol::Binary)
}

fn reply() -> Frame {
    Failure::unknown_method("get_x").answering(call().header(), Protocol::Binary)
}

fn sized(prefix: &[u8], payload: &[u8]) -> Vec<u8> {
    [prefix, &(payload.len() as u32).to_be_bytes(), payload].concat()
}

fn bearer() -> Transport {
    Transport::Http(Http {
        path: "/metastore".into(),
        login: HttpLogin::Bearer(Secret::new(SECRET)),
        headers: Vec::new(),
    })
}

fn password() -> Transport {
    Transport::SaslPlain { user: "alice".into(), password: Secret::new(SECRET) }
}

async fn exchange(connection: &mut Connection) -> Result<Frame, NetError> {
    connection.call(&call(), std::time::Duration::from_secs(60)).await
}

fn response(shape: &str) -> Vec<u8> {
    let reply = reply();
    let (body, length) = (reply.bytes(), reply.bytes().len());
    let sized = |head: &str| [format!("{head}\r\ncontent-LENGTH: {length}\r\n\r\n").as_bytes(), body].concat();
    match shape {
        "sized" => sized("HTTP/1.1 200 OK"),
        "continued" => sized("HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 OK"),
        "closing" => sized("HTTP/1.1 200 OK\r\nConnection: close"),
        "closing without a length" => [b"HTTP/1.0 200 OK\r\n\r\n", body].concat(),
        _ => {
            let head = "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n3;note=x\r\n";
            let size = format!("\r\n{:X}\r\n", length - 3);
            [head.as_bytes(), &body[..3], size.as_bytes(), &body[3..], b"\r\n0\r\nTrailer: x\r\n\r\n"].concat()
        }
    }
}

#[rstest]
#[tokio::test]
async fn reads_each_shape_of_http_response(
    #[values("sized", "continued", "closing", "closing without a length", "chunked")] shape: &'static str,
    #[values(1, 4096)] piece: usize,
) {
    let server = mock(move |mut stream| {
        loop {
            let request = request(&mut stream)?;
            assert!(request.starts_with(b"POST /metastore HTTP/1.1\r\n") && request.ends_with(call().bytes()));
            response(shape).chunks(piece).try_for_each(|piece| stream.write_all(piece)).ok()?;
            (!shape.starts_with("closing")).then_some(())?;
        }
    });
    let mut connection = Endpoint { transport: bearer(), ..server.into() }.connect().await.unwrap();
    for _ in 0..3 {
        assert_eq!(exchange(&mut connection).await.unwrap(), reply());
    }
}

#[tokio::test]
async fn a_gateway_that_closes_an_idle_socket_fails_no_call() {
    let (closed, has_closed) = mpsc::channel();
    let server = mock(move |mut stream| {
        request(&mut stream)?;
        stream.write_all(&response("sized")).ok()?;
        drop(stream);
        closed.send(()).ok()
    });
    let mut connection = Endpoint { transport: bearer(), ..server.into() }.connect().await.unwrap();
    for _ in 0..3 {
        assert_eq!(exchange(&mut connection).await.unwrap(), reply());
        has_closed.recv().unwrap();
        // This thread is also the one that learns of the close.
        tokio::time::sleep(std::time::Duration::from_millis(1)).await;
    }
}

#[tokio::test]
async fn a_message_may_span_frames() {
    let server = mock(|mut stream| {
        assert_eq!(request(&mut stream)?, sized(&[], call().bytes()));
        reply().bytes().chunks(5).try_for_each(|piece| stream.write_all(&sized(&[], piece))).ok()
    });
    let mut connection = Endpoint { transport: Transport::Framed, ..server.into() }.connect().await.unwrap();
    assert_eq!(exchange(&mut connection).await.unwrap(), reply());
}

#[rstest]
#[case(Transport::Framed, b"\x7f\xff\xff\xff".into(), "a frame claims 2147483647 bytes")]
#[case(password(), b"\x02\x7f\xff\xff\xff".into(), "a frame claims 2147483647 bytes")]
#[case(password(), b"HTTP/1.1 400".into(), "is not SASL")]
#[case(password(), sized(&[3], format!("bad\n{SECRET}").as_bytes()), "refused the password of alice (bad <secret>)")]
#[case(bearer(), format!("HTTP/1.1 401 No\r\n\r\nbad {SECRET}").into(), "the token with HTTP 401 (bad <secret>)")]
#[case(bearer(), b"HTTP/1.1 503 Busy\r\n\r\n<html>".into(), "the server answered HTTP 503")]
#[case(bearer(), b"HTTP/1.1 200 OK\r\nContent-Length: 9999999999\r\n\r\n".into(), "--max-message-size")]
#[case(bearer(), format!("{CHUNKED}ffffffffff\r\n{}", "x".repeat(2000)).into(), "--max-message-size")]
#[case(bearer(), format!("{CHUNKED}no size\r\n").into(), "not an HTTP response")]
#[case(bearer(), b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n".into(), "the message ends early")]
#[case(bearer(), b"HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n\x80".into(), "the connection was closed")]
#[case(bearer(), format!("HTTP/1.1 200 OK\r\nX: {}", "x".repeat(100_000)).into(), "head is too large")]
#[case(bearer(), b"SSH-2.0\r\n".into(), "not an HTTP response")]
#[tokio::test]
async fn a_bad_answer_is_named_without_the_secret(
    #[case] transport: Transport,
    #[case] answer: Vec<u8>,
    #[case] words: &str,
) {
    let server = mock(move |mut stream| request(&mut stream).and_then(|_| stream.write_all(&answer).ok()));
    let mut endpoint = Endpoint { transport, ..server.into() };
    endpoint.limits.message_bytes = 1000;
    let error = async { exchange(&mut endpoint.connect().await?).await }.await.unwrap_err();
    assert!(error.to_string().contains(words), "{error}");
    assert!(!format!("{error} {error:?} {endpoint:?}").contains(SECRET));
}

/// Answers each connection's first bytes with `answer`, and keeps them.
async fn diagnosis(transport: Transport, answer: fn(&[u8]) -> Vec<u8>) -> (Option<String>, Vec<Vec<u8>>) {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let log = heard.clone();
    let server = mock(move |mut stream| {
        let request = request(&mut stream)?;
        log.lock().unwrap().push(request.clone());
        stream.write_all(&answer(&request)).ok()
    });
    let advice = diagnose(&Endpoint { transport, ..server.into() }).await;
    (advice, heard.lock().unwrap().clone())
}

#[rstest]
#[case(password(), |_: &[u8]| b"HTTP/1.1 401 No\r\n\r\n".into(), Some("add --bearer"))]
#[case(bearer(), |bytes: &[u8]| if bytes[0] == 1 { sized(&[3], b"failed") } else { vec![] }, Some("add --kerberos"))]
#[case(password(), |_: &[u8]| vec![], None)]
#[tokio::test]
async fn a_diagnosis_sends_no_secret(
    #[case] transport: Transport,
    #[case] answer: fn(&[u8]) -> Vec<u8>,
    #[case] words: Option<&str>,
) {
    let (advice, heard) = diagnosis(transport, answer).await;
    assert_eq!(advice.as_deref().and_then(|advice| advice.split([':', '(']).nth(1)).map(str::trim), words);
    assert!(heard.len() > 1 && !String::from_utf8_lossy(&heard.concat()).contains(SECRET));
}

#[tokio::test]
async fn a_diagnosis_sends_a_plain_server_nothing_that_it_would_take_for_a_length() {
    let answer = |bytes: &[u8]| {
        let call = hms_compat::protocol::wire::Scanner::new(Default::default()).next(bytes).unwrap().unwrap();
        Failure::unknown_method("x").answering(call.header(), Protocol::Binary).bytes().into()
    };
    let (advice, heard) = diagnosis(password(), answer).await;
    assert_eq!(advice.unwrap(), "this server wants plain Thrift, without a login: drop --sasl-plain");
    assert!(heard.iter().all(|bytes| bytes.starts_with(b"\x80\x01")));
}

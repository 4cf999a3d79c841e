//! A client that has connected, and has not yet shown what it speaks.

use tokio::net::TcpStream;

use super::Login;
use crate::protocol::net::pieces::Pieces;
use crate::protocol::net::requests::Requests;
use crate::protocol::net::stream::Stream;
use crate::protocol::net::{Certificate, Client, NetError, sasl};
use crate::protocol::wire::Limits;

pub struct Arrival(Stream);

impl Arrival {
    /// With a certificate, the client has to speak TLS.
    pub async fn new(socket: TcpStream, certificate: Option<&Certificate>) -> Result<Self, NetError> {
        let stream = Stream::over(socket);
        Ok(Self(match certificate {
            Some(certificate) => Stream::on(Box::new(certificate.accept(stream.into_socket()).await?)),
            None => stream,
        }))
    }

    /// Waits for the first five bytes, which tell the transports apart.
    pub async fn recognise(self, limits: Limits) -> Result<(Client, Login), NetError> {
        let Self(mut stream) = self;
        stream.fill_to(5).await?;
        // The limits hold for the calls within the frames.
        let framed = |stream| Client::framed(Pieces::new(stream, None, Limits::ALREADY_CHECKED), limits);
        Ok(match stream.received[..5] {
            [sasl::START, 0, 0, 0, 1..0x80] => (framed(stream), Login::Sasl),
            [0x16, 3, _, _, _] => {
                let cause = "the client speaks TLS, and this port does not".into();
                return Err(NetError::Tls { cause, fix: "add --listen-tls-cert FILE" });
            }
            [b'A'..=b'Z', b'A'..=b'Z', b'A'..=b'Z', _, _] => {
                let requests = Requests::serve(stream).await?;
                let head = requests.head();
                (Client::http(requests, limits), Login::Http(head))
            }
            // After a length comes the start of a message. An old unframed one has a letter of its method there.
            [..0x80, _, _, _, 0 | 0x80 | 0x82] => (framed(stream), Login::None),
            _ => (Client::bare(stream, limits), Login::None),
        })
    }
}

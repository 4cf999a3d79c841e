use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_rustls::{client, server};

use super::{Endpoint, NetError, tls};

pub(super) trait Socket: AsyncRead + AsyncWrite + Send + Sync + Unpin {
    fn tcp(&self) -> &TcpStream;
}

impl Socket for TcpStream {
    fn tcp(&self) -> &TcpStream {
        self
    }
}

impl Socket for server::TlsStream<Box<dyn Socket>> {
    fn tcp(&self) -> &TcpStream {
        self.get_ref().0.tcp()
    }
}

impl Socket for client::TlsStream<Box<dyn Socket>> {
    fn tcp(&self) -> &TcpStream {
        self.get_ref().0.tcp()
    }
}

/// Bytes to and from a peer, over TCP or TLS.
pub(super) struct Stream {
    socket: Box<dyn Socket>,
    /// What has arrived and is not yet used.
    pub received: Vec<u8>,
}

impl Stream {
    pub fn over(socket: TcpStream) -> Self {
        // Without it the connection is only slower.
        let _ = socket.set_nodelay(true);
        Self::on(Box::new(socket))
    }

    pub fn on(socket: Box<dyn Socket>) -> Self {
        Self { socket, received: Vec::new() }
    }

    pub async fn dial(endpoint: &Endpoint) -> Result<Self, NetError> {
        let unreachable = |cause: String| NetError::Unreachable { address: endpoint.to_string(), cause };
        let socket = tokio::time::timeout(endpoint.timeout, TcpStream::connect((&*endpoint.host, endpoint.port)))
            .await
            .map_err(|_| unreachable(format!("no answer within {:?}", endpoint.timeout)))?
            .map_err(|cause| unreachable(cause.to_string()))?;
        let mut stream = Self::over(socket);
        if let Some(tls) = &endpoint.tls {
            stream.socket = Box::new(endpoint.in_time(tls.handshake(&endpoint.host, stream.socket)).await?);
        }
        Ok(stream)
    }

    pub fn into_socket(self) -> Box<dyn Socket> {
        self.socket
    }

    pub fn writer(&mut self) -> &mut (dyn AsyncWrite + Send + Unpin) {
        &mut self.socket
    }

    pub async fn write(&mut self, bytes: &[u8]) -> Result<(), NetError> {
        self.socket.write_all(bytes).await.map_err(|error| tls::failure(&error))?;
        self.socket.flush().await.map_err(|error| tls::failure(&error))
    }

    /// Holds until the next write. A peer may keep its second reply back until the first is acknowledged,
    /// which would take 40 ms while there is nothing to send.
    pub fn acknowledge_at_once(&self) {
        #[cfg(target_os = "linux")]
        self.socket.tcp().set_quickack(true).ok();
    }

    /// Waits for more bytes. Dropping the future loses none.
    pub async fn fill(&mut self) -> Result<(), NetError> {
        self.received.reserve(16 << 10);
        match self.socket.read_buf(&mut self.received).await.map_err(|error| tls::failure(&error))? {
            0 => Err(NetError::Closed),
            _ => Ok(()),
        }
    }

    /// Waits until `count` bytes are in `received`.
    pub async fn fill_to(&mut self, count: usize) -> Result<(), NetError> {
        while self.received.len() < count {
            self.fill().await?;
        }
        Ok(())
    }

    /// The length that stands after `skip` bytes, if it has come.
    pub fn length_at(&self, skip: usize, limit: usize) -> Result<Option<usize>, NetError> {
        let Some(bytes) = self.received.get(skip..skip + 4) else { return Ok(None) };
        let length = bytes.iter().fold(0, |length, byte| length << 8 | usize::from(*byte));
        if length > limit {
            let problem = format!("a frame claims {length} bytes, over {limit} (see --max-message-size)");
            return Err(NetError::malformed(problem));
        }
        Ok(Some(length))
    }

    /// Takes `skip` bytes, a length, and that many bytes; returns the last. Dropping the future loses nothing.
    pub async fn sized(&mut self, skip: usize, limit: usize) -> Result<Vec<u8>, NetError> {
        let start = skip + 4;
        self.fill_to(start).await?;
        let length = self.length_at(skip, limit)?.unwrap_or_default();
        self.fill_to(start + length).await?;
        let rest = self.received.split_off(start + length);
        let mut payload = std::mem::replace(&mut self.received, rest);
        payload.drain(..start);
        Ok(payload)
    }
}

/// `prefix`, the length of `payload`, and `payload`.
pub(super) fn sized(prefix: &[u8], payload: &[u8]) -> Result<Vec<u8>, NetError> {
    let length = i32::try_from(payload.len()).map_err(|_| NetError::malformed("a frame cannot hold over 2 GiB"))?;
    Ok([prefix, &length.to_be_bytes(), payload].concat())
}

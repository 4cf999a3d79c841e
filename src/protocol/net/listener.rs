//! The listening side of a socket.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::task::JoinSet;

/// Raises the limit on open files as far as the process may, and gives it. Each socket is one of them.
pub fn most_open_files() -> usize {
    const USUAL: u64 = 1024;
    usize::try_from(rlimit::increase_nofile_limit(u64::MAX).unwrap_or(USUAL)).unwrap_or(usize::MAX)
}

/// With a backlog, and a limit on open files, for a whole cluster that connects at once.
pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    most_open_files();
    let bound = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(4096)
    };
    bound().map_err(|cause| {
        io::Error::new(cause.kind(), format!("cannot listen on {address}: {cause}; choose another address or port"))
    })
}

/// Serves each client in a task of its own, so that none can hold up another, and ends them all at `shutdown`.
pub async fn accept<F>(listener: TcpListener, shutdown: impl Future, mut serve: impl FnMut(TcpStream, SocketAddr) -> F)
where
    F: Future<Output: Send> + Send + 'static,
{
    let mut clients = JoinSet::new();
    let accepting = async {
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => drop(clients.spawn(serve(stream, peer))),
                // Out of descriptors, most likely, until some client leaves.
                Err(_) => tokio::time::sleep(Duration::from_millis(50)).await,
            }
            while clients.try_join_next().is_some() {}
        }
    };
    tokio::select! {
        () = accepting => {}
        _ = shutdown => {}
    }
    clients.shutdown().await;
}

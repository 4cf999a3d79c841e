//! Connections and the probe, against servers that behave as real Hive cannot be made to.

pub mod hive_site;
mod options;
mod probe;
mod transports;

use std::io::Read;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;

/// Serves each connection on a thread of its own, for as long as the tests run.
pub fn mock(serve: impl Fn(TcpStream) -> Option<()> + Send + Sync + 'static) -> SocketAddr {
    let (listener, serve) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(serve));
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let serve = serve.clone();
            stream.set_nodelay(true).unwrap();
            std::thread::spawn(move || serve(stream));
        }
    });
    address
}

/// A client writes each short message at once, so one read gets it.
pub fn request(stream: &mut TcpStream) -> Option<Vec<u8>> {
    let mut bytes = vec![0; 4096];
    let count = stream.read(&mut bytes).ok().filter(|count| *count > 0)?;
    bytes.truncate(count);
    Some(bytes)
}

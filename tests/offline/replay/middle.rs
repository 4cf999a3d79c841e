//! A server that stands in front of the reference metastore, and may do anything to each call.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use hms_compat::protocol::idl::{Data, Idl, Record, Reply};
use hms_compat::protocol::wire::{Frame, Limits, MessageKind, Protocol, Scanner};
use hms_compat::{Options, Server};

/// One end of a plain connection.
pub struct Peer {
    pub stream: TcpStream,
    buffer: Vec<u8>,
}

impl Peer {
    pub fn to(address: SocketAddr) -> Self {
        Self::over(TcpStream::connect(address).unwrap())
    }

    fn over(stream: TcpStream) -> Self {
        stream.set_nodelay(true).unwrap();
        Self { stream, buffer: Vec::new() }
    }

    pub fn receive(&mut self) -> Option<Frame> {
        let (mut scanner, mut chunk) = (Scanner::new(Limits::default()), [0; 8192]);
        loop {
            if let Some(frame) = scanner.take(&mut self.buffer).ok()? {
                return Some(frame);
            }
            let count = self.stream.read(&mut chunk).ok().filter(|count| *count > 0)?;
            self.buffer.extend(&chunk[..count]);
        }
    }

    /// Whether more came in one piece with the last message.
    pub fn has_more(&self) -> bool {
        !self.buffer.is_empty()
    }

    /// `None` if the other end hangs up.
    pub fn send(&mut self, bytes: &[u8]) -> Option<()> {
        self.stream.write_all(bytes).ok()
    }

    pub fn call(&mut self, name: &str, args: Record) -> Reply {
        let (idl, method) = (Idl::restored(), Idl::restored().method(name).unwrap());
        self.send(idl.write_call(method, &args, 1, Protocol::Binary).unwrap().bytes()).unwrap();
        idl.read_reply(method, &self.receive().unwrap())
    }
}

/// One call on its way through.
pub struct Passing<'a> {
    pub call: &'a Frame,
    pub client: &'a mut Peer,
    pub server: &'a mut Peer,
}

impl Passing<'_> {
    pub fn is(&self, method: &str) -> bool {
        self.call.header().name == method
    }

    pub fn ask(&mut self) -> Option<Frame> {
        self.server.send(self.call.bytes())?;
        self.server.receive()
    }

    pub fn forward(&mut self) -> Option<()> {
        if self.call.header().kind == MessageKind::Oneway {
            return self.server.send(self.call.bytes());
        }
        let reply = self.ask()?;
        self.client.send(reply.bytes())
    }

    pub fn answer(&mut self, reply: &Reply) -> Option<()> {
        let (idl, header) = (Idl::restored(), self.call.header());
        self.client
            .send(idl.write_reply(idl.method(&header.name).unwrap(), header, reply, Protocol::Binary).unwrap().bytes())
    }

    /// Passes the call on, and lets `change` at the value that comes back.
    pub fn edit(&mut self, change: impl FnOnce(&mut Data)) -> Option<()> {
        let mut reply =
            Idl::restored().read_reply(Idl::restored().method(&self.call.header().name).unwrap(), &self.ask()?);
        if let Reply::Success(Some(value)) = &mut reply {
            change(value);
        }
        self.answer(&reply)
    }
}

pub struct Middle {
    pub behind: Server,
    pub address: SocketAddr,
    calls: Arc<Mutex<Vec<Frame>>>,
    stopped: Arc<AtomicBool>,
    warehouse: Option<tempfile::TempDir>,
}

impl Middle {
    pub fn honest() -> Self {
        Self::new(|passing| passing.forward())
    }

    /// `handle` returns `None` to close the connection.
    pub fn new(handle: impl Fn(&mut Passing<'_>) -> Option<()> + Send + Sync + 'static) -> Self {
        Self::before(Options::default(), handle)
    }

    /// With real folders, which a run can reach.
    pub fn in_reach(handle: impl Fn(&mut Passing<'_>) -> Option<()> + Send + Sync + 'static) -> Self {
        let warehouse = tempfile::tempdir().unwrap();
        let mut middle = Self::before(Options::default().warehouse(warehouse.path()), handle);
        middle.warehouse = Some(warehouse);
        middle
    }

    pub fn before(options: Options, handle: impl Fn(&mut Passing<'_>) -> Option<()> + Send + Sync + 'static) -> Self {
        let (behind, listener) = (Server::start(options).unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
        let middle = Self {
            address: listener.local_addr().unwrap(),
            behind,
            calls: Arc::default(),
            stopped: Arc::default(),
            warehouse: None,
        };
        let (target, handle, calls, stopped) =
            (middle.behind.address(), Arc::new(handle), middle.calls.clone(), middle.stopped.clone());
        std::thread::spawn(move || {
            for stream in listener.incoming().take_while(|_| !stopped.load(Ordering::SeqCst)) {
                let (handle, calls) = (handle.clone(), calls.clone());
                std::thread::spawn(move || -> Option<()> {
                    let (mut client, mut server) =
                        (Peer::over(stream.ok()?), Peer::over(TcpStream::connect(target).ok()?));
                    loop {
                        let call = client.receive()?;
                        calls.lock().unwrap().push(call.clone());
                        handle(&mut Passing { call: &call, client: &mut client, server: &mut server })?;
                    }
                });
            }
        });
        middle
    }

    pub fn target(&self) -> String {
        self.address.to_string()
    }

    pub fn calls(&self) -> Vec<Frame> {
        self.calls.lock().unwrap().clone()
    }

    pub fn methods(&self) -> Vec<String> {
        self.calls().iter().map(|call| call.header().name.clone()).collect()
    }

    /// Asks the server behind, unseen.
    pub fn ask(&self, method: &str, args: Record) -> Reply {
        Peer::to(self.behind.address()).call(method, args)
    }

    pub fn databases(&self) -> Vec<String> {
        let names = self.ask("get_all_databases", Record::default());
        names.value().unwrap().items().iter().map(|name| name.as_text().unwrap().into()).collect()
    }
}

impl Drop for Middle {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::SeqCst);
        let _ = TcpStream::connect(self.address);
    }
}

//! The reference metastore and the bridge, through sockets.

mod bridge;
mod bridge_load;
mod bridge_logins;
mod bridge_operation;
mod bridge_service;
mod catalogs;
pub mod command;
mod filters;
mod generations;
mod hostile;
mod names;
mod projections;
mod races;
mod refusals;
mod secured;
mod transactions;
mod warehouse;

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use hms_compat::protocol::idl::{Data, Idl, Record, Reply};
use hms_compat::protocol::wire::{Frame, Protocol, Scanner};
use hms_compat::{Limits, Options, Server, record};

pub const DB: &str = "sales";

/// Writes and reads as the generated classes of one release do.
pub struct Client {
    pub stream: TcpStream,
    pub protocol: Protocol,
    idl: &'static Idl,
    buffer: Vec<u8>,
}

impl Client {
    pub fn new(address: SocketAddr, release: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream.set_nodelay(true).unwrap();
        Self { stream, protocol: Protocol::Binary, idl: Idl::release(release).unwrap(), buffer: Vec::new() }
    }

    pub fn frame(&self, method: &str, args: &Record) -> Frame {
        self.idl.write_call(self.idl.method(method).unwrap(), args, 7, self.protocol).unwrap()
    }

    /// `None` if the server hangs up.
    pub fn receive(&mut self) -> Option<Frame> {
        let (mut scanner, mut chunk) = (Scanner::new(Limits::default()), vec![0; 1 << 16]);
        loop {
            if let Some(frame) = scanner.take(&mut self.buffer).unwrap() {
                return Some(frame);
            }
            match self.stream.read(&mut chunk) {
                Err(error) if error.kind() != std::io::ErrorKind::ConnectionReset => panic!("no answer: {error}"),
                Ok(0) | Err(_) => return None,
                Ok(count) => self.buffer.extend(&chunk[..count]),
            }
        }
    }

    pub fn exchange(&mut self, bytes: &[u8]) -> Option<Frame> {
        self.stream.write_all(bytes).ok()?;
        self.receive()
    }

    pub fn call(&mut self, method: &str, args: Record) -> Reply {
        let reply = self.exchange(self.frame(method, &args).bytes());
        reply.map_or(Reply::Closed, |reply| self.idl.read_reply(self.idl.method(method).unwrap(), &reply))
    }

    /// The result of a call that has to succeed; an empty list from a void method.
    #[track_caller]
    pub fn ok(&mut self, method: &str, args: Record) -> Data {
        match self.call(method, args) {
            Reply::Success(value) => value.unwrap_or(Data::List(Default::default())),
            other => panic!("{method}: {other}"),
        }
    }

    #[track_caller]
    pub fn get(&mut self, method: &str, args: Record) -> Record {
        self.ok(method, args).as_record().unwrap().clone()
    }

    /// The name of the exception that the call has to throw.
    #[track_caller]
    pub fn throws(&mut self, method: &str, args: Record) -> &'static str {
        match self.call(method, args) {
            Reply::Exception(name, _) => name,
            other => panic!("{method}: {other}"),
        }
    }

    pub fn table(&mut self, name: &str) -> Record {
        self.get("get_table_req", record! { req: record! { dbName: DB, tblName: name } })
            .record("table")
            .unwrap()
            .clone()
    }

    /// Creates a table with partitions, whose values are given as `a/1`.
    pub fn create(&mut self, table: &Record, partitions: &[&str]) {
        self.ok("create_table", record! { tbl: table });
        self.ok(
            "add_partitions",
            record! { new_parts: Data::list(partitions.iter().map(|values| partition(table, values))) },
        );
    }

    pub fn partition_names(&mut self, table: &str) -> Vec<String> {
        texts(&self.ok("get_partition_names", record! { db_name: DB, tbl_name: table }))
    }
}

/// A server with the database [`DB`].
pub fn start(options: Options) -> (Server, Client) {
    let server = Server::start(options).unwrap();
    let mut client = Client::new(server.address(), "restored");
    client.ok("create_database", record! { database: record! { name: DB } });
    (server, client)
}

/// From `name type` pairs.
pub fn columns(declared: &[&str]) -> Data {
    Data::list(
        declared
            .iter()
            .map(|column| column.split_once(' ').unwrap())
            .map(|(name, ty)| record! { name: name, type: ty }),
    )
}

pub fn table(name: &str, keys: &[&str]) -> Record {
    let sd = record! { cols: columns(&["id int", "at timestamp"]), serdeInfo: Record::default() };
    record! { tableName: name, dbName: DB, sd: sd, partitionKeys: columns(keys), tableType: "MANAGED_TABLE" }
}

pub fn with_parameters(owner: Record, parameters: &[(&str, &str)]) -> Record {
    owner.with("parameters", Data::map(parameters.iter().copied()))
}

pub fn located(mut owner: Record, location: &str) -> Record {
    owner.record_mut("sd").unwrap().set("location", location);
    owner
}

pub fn partition(table: &Record, values: &str) -> Record {
    let mut sd = table.record("sd").unwrap().clone();
    sd.remove("location");
    record! { values: Data::list(values.split('/')), dbName: DB, tableName: table.text("tableName").unwrap(), sd: sd }
}

pub fn location(owner: &Record) -> &str {
    owner.record("sd").unwrap().text("location").unwrap()
}

pub fn parameter<'a>(owner: &'a Record, key: &str) -> Option<&'a str> {
    owner.get("parameters")?.entry(key)?.as_text()
}

pub fn texts(list: &Data) -> Vec<String> {
    list.items().iter().map(|item| item.as_text().unwrap().into()).collect()
}

/// The values of each partition in a list, as `a/1`.
pub fn values(partitions: &Data) -> Vec<String> {
    partitions
        .items()
        .iter()
        .map(|partition| texts(partition.as_record().unwrap().get("values").unwrap()).join("/"))
        .collect()
}

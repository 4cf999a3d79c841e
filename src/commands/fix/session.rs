//! One connection to the server. No guard stands before it, since `fix` changes users' objects.

use std::sync::Arc;

use crate::check::replay::Pace;
use crate::check::transcript::Stop;
use crate::check::verdict::Obstacle;
use crate::protocol::idl::{Data, Idl, Name, Record, Reply};
use crate::protocol::net::{Connection, Endpoint, NetError};
use crate::record;

/// Why the work on one object ends early.
pub enum Trouble {
    Object(Obstacle),
    /// No other object would fare better.
    Run(Stop),
}

pub type Attempt<T> = Result<T, Trouble>;

impl From<Obstacle> for Trouble {
    fn from(obstacle: Obstacle) -> Self {
        Self::Object(obstacle)
    }
}

impl From<Stop> for Trouble {
    fn from(stop: Stop) -> Self {
        Self::Run(stop)
    }
}

/// Keeps an obstacle as a value, and passes a stop on.
pub fn caught<T>(attempt: Attempt<T>) -> Result<Result<T, Obstacle>, Stop> {
    match attempt {
        Ok(value) => Ok(Ok(value)),
        Err(Trouble::Object(obstacle)) => Ok(Err(obstacle)),
        Err(Trouble::Run(stop)) => Err(stop),
    }
}

pub fn failed(method: Name, answer: impl ToString) -> Trouble {
    Obstacle::Failed(method, answer.to_string()).into()
}

pub struct Session<'a> {
    pub endpoint: &'a Endpoint,
    pace: Arc<Pace>,
    /// Whom to introduce each connection as, if anyone.
    user: Option<&'a str>,
    connection: Option<Connection>,
}

impl<'a> Session<'a> {
    pub fn new(endpoint: &'a Endpoint, pace: Arc<Pace>, user: Option<&'a str>) -> Self {
        Self { endpoint, pace, user, connection: None }
    }

    /// Sends the call once. If no reply comes, it may have taken effect all the same.
    pub async fn send(&mut self, method: Name, args: &Record) -> Attempt<Reply> {
        let mut connection = match self.connection.take() {
            Some(open) => open,
            None => self.connect().await.map_err(|why| Stop::Server(format!("{}: {why}", self.endpoint)))?,
        };
        let reply = self.exchange(&mut connection, method, args).await.map_err(|why| failed(method, why))?;
        // A server that could not read a call may have lost its place in the stream.
        if !matches!(reply, Reply::Failure(_)) {
            self.connection = Some(connection);
        }
        Ok(reply)
    }

    /// For a call that may be repeated, as it is if a server has closed an idle connection.
    pub async fn read(&mut self, method: Name, args: &Record) -> Attempt<Reply> {
        match self.send(method, args).await {
            Err(Trouble::Object(_)) => self.send(method, args).await,
            other => other,
        }
    }

    /// The result of a read that has to succeed.
    pub async fn value(&mut self, method: Name, args: &Record) -> Attempt<Data> {
        result_of(method, self.read(method, args).await?)
    }

    async fn connect(&self) -> Result<Connection, String> {
        let mut connection = self.endpoint.connect().await.map_err(|why: NetError| why.to_string())?;
        if let Some(user) = self.user {
            self.exchange(&mut connection, "set_ugi", &record! { user_name: user, group_names: vec![user] }).await?;
        }
        Ok(connection)
    }

    async fn exchange(&self, connection: &mut Connection, method: Name, args: &Record) -> Result<Reply, String> {
        let idl = Idl::restored();
        let method = idl.method(method).expect("the restored IDL has every method");
        let call = idl.write_call(method, args, 0, self.endpoint.protocol).map_err(|why| why.0)?;
        if let Some(turn) = self.pace.take_turn() {
            tokio::time::sleep_until(turn).await;
        }
        let reply = connection.call(&call, self.endpoint.timeout).await.map_err(|why| why.to_string())?;
        Ok(idl.read_reply(method, &reply))
    }
}

pub fn result_of(method: Name, reply: Reply) -> Attempt<Data> {
    match reply {
        Reply::Success(Some(value)) => Ok(value),
        Reply::Exception("NoSuchObjectException" | "UnknownDBException", _) => Err(Obstacle::Gone.into()),
        other => Err(failed(method, other)),
    }
}

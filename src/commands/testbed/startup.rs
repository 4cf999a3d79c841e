//! Gets the servers of a run to the point where they answer.

use std::sync::OnceLock;
use std::time::Duration;

use super::Servers;
use crate::check::judge::is_denial;
use crate::check::replay::{Event, Options};
use crate::check::transcript::Stop;
use crate::commands::config::Config;
use crate::commands::image::{Container, Image, ImageError, Started};
use crate::hive::REFERENCE_NAME;
use crate::protocol::idl::{Data, Idl, Record, Reply};
use crate::protocol::net::{self, AddressError, Endpoint, NetError, Transport};
use crate::protocol::wire::Protocol;
use crate::record;

const IMAGE_WAIT: Duration = Duration::from_secs(300);
const PAUSE: Duration = Duration::from_millis(500);

pub struct Startup<'a> {
    pub config: &'a Config,
    pub container: &'a OnceLock<Container>,
    pub options: &'a Options,
}

#[derive(Debug, thiserror::Error)]
enum StartError {
    #[error(transparent)]
    Image(#[from] ImageError),
    #[error(transparent)]
    Address(#[from] AddressError),
    #[error("{name} did not answer within {patience:?} (see --wait){why}")]
    Silent { name: String, patience: Duration, why: String },
    /// What befell a container, and the end of its output.
    #[error("{0}")]
    WithLog(String),
}

impl Startup<'_> {
    /// Gives `target` the address of its container, if it is an image.
    pub async fn run(&self, target: &mut Servers, baseline: Option<&Servers>) -> Result<Option<Started>, Stop> {
        let mut started = None;
        if let Some(image) = &target.image {
            let destination = &mut target.destinations[0];
            started = Some(self.start(image, &mut destination.endpoint).await?);
            if let Some(container) = self.container.get() {
                destination.disk = container.disk();
            }
            if destination.disposable && !image.is_disposable && !self.holds_its_own_data(&destination.endpoint).await {
                destination.disposable = false;
                self.tell(format!(
                    "{} runs no embedded Derby, so it gets server-wide calls only with --disposable",
                    image.name
                ));
            }
        }
        let Some(patience) = self.config.wait else { return Ok(started) };
        let servers = if target.image.is_some() { &[] } else { target.destinations.as_slice() };
        for server in servers.iter().chain(baseline.map(|baseline| &baseline.destinations[0])) {
            let ways = std::slice::from_ref(&server.endpoint);
            self.unless_interrupted(self.until_it_answers(&server.name, ways, patience)).await?;
        }
        Ok(started)
    }

    async fn holds_its_own_data(&self, endpoint: &Endpoint) -> bool {
        let is_reference = |name: Reply| name.value().and_then(Data::as_text) == Some(REFERENCE_NAME);
        let Some(container) = self.container.get() else { return false };
        container.has_own_database().await || call(endpoint, "getName", record! {}).await.is_ok_and(is_reference)
    }

    async fn start(&self, image: &Image, endpoint: &mut Endpoint) -> Result<Started, Stop> {
        if Container::is_remote() && !image.is_disposable {
            return Err(Stop::Unanswerable(
                "the Docker engine is on another host, so the metastore's port would be open to the network, with no \
                 login; if the image can reach nothing of value, add --disposable"
                    .into(),
            ));
        }
        let container = self.unless_interrupted(Container::new(image.clone())).await?;
        let container = self.container.get_or_init(|| container);
        if container.needs_pull().await {
            self.tell(format!("pulling {}", image.name));
            self.unless_interrupted(container.pull()).await?;
        }
        self.tell(format!("starting {} as {}", image.name, container.name()));
        // Not cut short, or the engine might create the container after it has been removed.
        let started = container.start().await.map_err(|error| Stop::Server(error.to_string()))?;
        let answering = async {
            let mut ways = Vec::new();
            for address in container.addresses(&started).await? {
                let address = Endpoint::parse(&address)?;
                let configured = Endpoint { host: address.host, port: address.port, ..endpoint.clone() };
                let plain = Endpoint {
                    protocol: Protocol::Binary,
                    transport: Transport::Buffered,
                    tls: None,
                    ..configured.clone()
                };
                // The options may be for the baseline's Kerberos or TLS, which a fresh container seldom has.
                ways.extend(self.config.baseline.is_some().then_some(plain).into_iter().chain([configured]));
            }
            self.until_it_answers(&image.name, &ways, self.config.wait.unwrap_or(IMAGE_WAIT)).await
        };
        let coming_up = async {
            let problem = tokio::select! {
                biased;
                ending = until_it_ends(container) => ending,
                answered = answering => match answered {
                    Ok(endpoint) => return Ok(endpoint),
                    Err(problem) => container.ending().await.unwrap_or_else(|| problem.to_string()),
                },
            };
            Err(StartError::WithLog(container.with_log(&problem).await))
        };
        *endpoint = self.unless_interrupted(coming_up).await?;
        Ok(started)
    }

    /// The first of the `ways` to reach a server by which it answers.
    async fn until_it_answers(
        &self,
        name: &str,
        ways: &[Endpoint],
        patience: Duration,
    ) -> Result<Endpoint, StartError> {
        let mut last = None;
        let trying = async {
            for attempt in 0_u64.. {
                for way in ways {
                    match ask(way).await {
                        // A refused login is an answer, and to repeat it could lock the account.
                        Ok(()) | Err(NetError::Login { .. }) => return Some(way.clone()),
                        Err(error) => last = Some((way, error)),
                    }
                }
                if attempt == 0 {
                    self.tell(format!("waiting up to {patience:?} for {name} to answer"));
                }
                tokio::time::sleep(PAUSE).await;
            }
            None
        };
        if let Ok(Some(way)) = tokio::time::timeout(patience, trying).await {
            return Ok(way);
        }
        let why = match last {
            Some((way, error)) => format!(": {}", net::explain(way, &error).await),
            None => String::new(),
        };
        Err(StartError::Silent { name: name.into(), patience, why })
    }

    fn tell(&self, notice: String) {
        (self.options.observer)(Event::Notice(notice));
    }

    async fn unless_interrupted<T>(
        &self,
        work: impl Future<Output = Result<T, impl Into<StartError>>>,
    ) -> Result<T, Stop> {
        let mut interrupted = self.options.interrupted.clone();
        tokio::select! {
            Ok(_) = interrupted.wait_for(|is_set| *is_set) => Err(Stop::Interrupted),
            done = Box::pin(work) => done.map_err(|error| Stop::Server(error.into().to_string())),
        }
    }
}

async fn until_it_ends(container: &Container) -> String {
    loop {
        match container.ending().await {
            Some(ending) => return ending,
            None => tokio::time::sleep(PAUSE).await,
        }
    }
}

/// An open port is not enough: a proxy accepts connections before its server does, and a server
/// may not have reached its database yet. So this makes a read that every release has.
async fn ask(endpoint: &Endpoint) -> Result<(), NetError> {
    let reply = call(endpoint, "get_databases", record! { pattern: "default" }).await?;
    let is_up = reply.is_success() || reply.is_unknown_method() || is_denial(&reply);
    is_up.then_some(()).ok_or_else(|| NetError::WrongAnswer(format!("get_databases got {reply}").into()))
}

async fn call(endpoint: &Endpoint, method: &str, args: Record) -> Result<Reply, NetError> {
    let idl = Idl::restored();
    let method = idl.method(method).expect("the restored IDL has every method");
    let call = idl.write_call(method, &args, 0, endpoint.protocol).expect("the call is sound");
    Ok(idl.read_reply(method, &endpoint.connect().await?.call(&call, endpoint.timeout).await?))
}

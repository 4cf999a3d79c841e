//! Containers on a Docker engine, through `testcontainers`.

use std::net::{IpAddr, SocketAddr};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use testcontainers::bollard::Docker;
use testcontainers::bollard::errors::Error as DockerError;
use testcontainers::bollard::models::{HostConfig, PortBinding};
use testcontainers::bollard::query_parameters::{LogsOptionsBuilder, RemoveContainerOptionsBuilder};
use testcontainers::core::client::docker_client_instance;
use testcontainers::runners::AsyncRunner;
use testcontainers::{ContainerAsync, GenericImage, ImageExt};

use super::Image;
use super::shell_disk::ShellDisk;
use crate::check::replay::Disk;
use crate::text::server_text::{ServerText, redact};

const DEFAULT_PORT: u16 = 9083;
const LOG_LINES: usize = 30;
const LOG_WIDTH: usize = 400;
const REMOVAL_CHECKS: usize = 150;

impl Image {
    /// The name before the last colon, and the tag or digest after it.
    fn parts(&self) -> (&str, &str) {
        self.name.rsplit_once(':').filter(|(_, tag)| !tag.contains('/')).unwrap_or((&self.name, "latest"))
    }

    fn port(&self) -> u16 {
        self.port.unwrap_or(DEFAULT_PORT)
    }

    fn generic(&self) -> GenericImage {
        let (name, tag) = self.parts();
        GenericImage::new(name, tag)
    }

    /// `apache/hive` images hold several services, and start none unless told which. So do those built from
    /// them, which inherit `HIVE_HOME`. `own` has the variables of the image, each as `NAME=VALUE`.
    fn variables(&self, own: &[String]) -> impl Iterator<Item = (String, String)> {
        let repository = self.name.split('@').next().unwrap_or_default();
        let last_two: Vec<_> = repository.rsplit('/').take(2).filter_map(|part| part.split(':').next()).collect();
        let sets = |start| own.iter().any(|variable| variable.starts_with(start));
        let needs_service = (last_two == ["hive", "apache"] || sets("HIVE_HOME=")) && !sets("SERVICE_NAME=");
        let service = needs_service.then(|| ("SERVICE_NAME".into(), "metastore".into()));
        service.into_iter().chain(self.env.iter().cloned())
    }
}

/// Has its name before it exists, so that it can be removed however far its start came.
#[derive(Clone)]
pub struct Container {
    docker: Docker,
    name: String,
    image: Image,
}

/// A container that was started, though its server may not answer yet.
pub struct Started(ContainerAsync<GenericImage>);

/// Each cause is in the Docker client's words.
#[derive(Debug, thiserror::Error)]
pub enum ImageError {
    #[error("--image needs a Docker engine, and none answers ({0}); start one, or set DOCKER_HOST")]
    NoEngine(String),
    #[error("a Docker engine behind TLS needs the folder of its certificates in DOCKER_CERT_PATH")]
    NoCertificates,
    #[error("{0}; check the name, or build or pull the image first")]
    NotPulled(String),
    #[error("{image} did not start: {cause}")]
    NotStarted { image: String, cause: String },
    #[error("{0}")]
    NoPort(String),
    #[error("the container was not removed ({cause}); run docker rm --force {container}")]
    NotRemoved { container: String, cause: String },
}

impl Container {
    /// Whether its port has to be opened to a network for this process to reach it.
    pub fn is_remote() -> bool {
        !is_engine_local()
    }

    /// Reaches the engine, and creates nothing yet.
    pub async fn new(image: Image) -> Result<Self, ImageError> {
        let unreachable = |cause: &dyn std::fmt::Display| ImageError::NoEngine(cause.to_string());
        let variable = |name| std::env::var(name).unwrap_or_default();
        let wants_tls = variable("DOCKER_TLS_VERIFY") == "1" || variable("DOCKER_HOST").starts_with("https:");
        if wants_tls && variable("DOCKER_CERT_PATH").is_empty() {
            return Err(ImageError::NoCertificates);
        }
        let docker = docker_client_instance().await.map_err(|cause| unreachable(&cause))?;
        docker.ping().await.map_err(|cause| unreachable(&cause))?;
        let id: String = std::iter::repeat_with(|| fastrand::digit(36)).take(8).collect();
        Ok(Self { docker, name: format!("compat-{id}"), image })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn disk(&self) -> Arc<dyn Disk> {
        Arc::new(ShellDisk::new(self.docker.clone(), self.name.clone()))
    }

    pub async fn needs_pull(&self) -> bool {
        self.docker.inspect_image(&self.image.name).await.is_err()
    }

    pub async fn pull(&self) -> Result<(), ImageError> {
        let pulled = self.image.generic().pull_image().await;
        pulled.map(drop).map_err(|cause| ImageError::NotPulled(cause.to_string()))
    }

    pub async fn start(&self) -> Result<Started, ImageError> {
        let port = self.image.port();
        let mut request = self.image.generic().with_mapped_port(0, port.into()).with_container_name(&self.name);
        let config = self.docker.inspect_image(&self.image.name).await.ok().and_then(|image| image.config);
        let own_variables = config.and_then(|config| config.env).unwrap_or_default();
        for (name, value) in self.image.variables(&own_variables) {
            request = request.with_env_var(name, value);
        }
        // A metastore asks for no login, so only the user's word offers it to a network.
        if !self.image.is_disposable || (is_engine_local() && !is_in_container()) {
            let binding = PortBinding { host_ip: Some("127.0.0.1".into()), host_port: Some("0".into()) };
            request = request.with_host_config_modifier(move |config: &mut HostConfig| {
                config.port_bindings = Some([(format!("{port}/tcp"), Some(vec![binding.clone()]))].into());
            });
        }
        request
            .start()
            .await
            .map(Started)
            .map_err(|cause| ImageError::NotStarted { image: self.image.name.clone(), cause: cause.to_string() })
    }

    /// Each `host:port` at which it may be reached.
    pub async fn addresses(&self, started: &Started) -> Result<Vec<String>, ImageError> {
        let found = async {
            let port = started.0.get_host_port_ipv4(self.image.port()).await?;
            if self.image.is_disposable {
                return Ok(vec![format!("{}:{port}", started.0.get_host().await?)]);
            }
            // From another container, the engine's loopback is out of reach, but its bridge need not be.
            let own = started.0.get_bridge_ip_address().await.ok().filter(|_| is_in_container());
            let own = own.map(|host| SocketAddr::new(host, self.image.port()).to_string());
            Ok([format!("127.0.0.1:{port}")].into_iter().chain(own).collect())
        };
        found.await.map_err(|cause: testcontainers::TestcontainersError| ImageError::NoPort(cause.to_string()))
    }

    /// Whether Derby runs inside it. A server does not tell its database, and may have the setting in any file.
    pub async fn has_own_database(&self) -> bool {
        let changes = self.docker.container_changes(&self.name).await.ok().flatten().unwrap_or_default();
        changes.iter().any(|change| change.path.ends_with("/db.lck") || change.path.ends_with("/derby.log"))
    }

    /// Says how it ended, if it has.
    pub async fn ending(&self) -> Option<String> {
        let state = self.docker.inspect_container(&self.name, None).await.ok()?.state?;
        let how = match state.oom_killed {
            Some(true) => "ran out of memory".into(),
            _ => format!("exited with code {}", state.exit_code?),
        };
        (state.running == Some(false)).then(|| format!("{} {how}", self.image.name))
    }

    /// `problem`, followed by the end of the container's output.
    pub async fn with_log(&self, problem: &str) -> String {
        let options = LogsOptionsBuilder::new().stdout(true).stderr(true).tail(&LOG_LINES.to_string()).build();
        let mut entries = self.docker.logs(&self.name, Some(options)).take(LOG_LINES);
        let mut log = String::new();
        while let Some(Ok(entry)) = entries.next().await {
            log += entry.to_string().trim_end();
            log.push('\n');
        }
        if log.is_empty() {
            format!("{problem}\nIts log is empty.")
        } else {
            format!("{problem}\nIts log ends:{}", quote(&log))
        }
    }

    /// With its anonymous volumes. One that does not exist counts as removed.
    pub async fn remove(&self) -> Result<(), ImageError> {
        let options = RemoveContainerOptionsBuilder::new().force(true).v(true).build();
        let mut removed = self.docker.remove_container(&self.name, Some(options.clone())).await;
        for _ in 0..REMOVAL_CHECKS {
            // The engine is removing it already, and it is gone only once that has ended.
            let Err(DockerError::DockerResponseServerError { status_code: 409, .. }) = removed else { break };
            tokio::time::sleep(Duration::from_millis(200)).await;
            removed = self.docker.remove_container(&self.name, Some(options.clone())).await;
        }
        match removed {
            Ok(()) | Err(DockerError::DockerResponseServerError { status_code: 404, .. }) => Ok(()),
            Err(cause) => Err(ImageError::NotRemoved { container: self.name.clone(), cause: cause.to_string() }),
        }
    }
}

/// Redacts the log as a whole, since a credential can run over several lines.
fn quote(log: &str) -> String {
    let quote_line = |line: &str| format!("\n  | {:.LOG_WIDTH$}", ServerText::new(line.replace('\t', "    ")));
    redact(log).lines().map(quote_line).collect()
}

fn is_engine_local() -> bool {
    std::env::var("DOCKER_HOST").map_or(true, |host| is_local(&host))
}

fn is_local(engine: &str) -> bool {
    let (scheme, address) = engine.split_once("://").unwrap_or(("unix", ""));
    let host = address.rsplit_once(':').map_or(address, |(host, _)| host).trim_matches(['[', ']']);
    matches!(scheme, "unix" | "npipe") || host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

fn is_in_container() -> bool {
    Path::new("/.dockerenv").exists()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Image;

    #[test]
    fn a_log_is_quoted_without_its_credentials() {
        let log = "<name>a.password</name>\n<value>x1</value>\n::error::a\rb\n";
        assert_eq!(super::quote(log), "\n  | <name>a.password</name>\n  | <value><hidden></value>\n  | ::error::a\\rb");
    }

    #[rstest]
    #[case("hms", ("hms", "latest"), false)]
    #[case("apache/hive", ("apache/hive", "latest"), true)]
    #[case("apache/hive:4.2.0", ("apache/hive", "4.2.0"), true)]
    #[case("mirror:5000/apache/hive", ("mirror:5000/apache/hive", "latest"), true)]
    #[case("mirror:5000/team/hive:7", ("mirror:5000/team/hive", "7"), false)]
    #[case("apache/hive:4.2.0@sha256:0a1b", ("apache/hive:4.2.0@sha256", "0a1b"), true)]
    #[case("not-apache/hive:1", ("not-apache/hive", "1"), false)]
    fn names_are_read_as_docker_reads_them(#[case] name: &str, #[case] parts: (&str, &str), #[case] is_apache: bool) {
        let image = Image { name: name.into(), env: Vec::new(), port: None, is_disposable: false };
        assert_eq!(image.parts(), parts);
        assert_eq!(image.variables(&[]).count(), usize::from(is_apache));
    }

    #[rstest]
    #[case("SERVICE_OPTS", "-Djavax.jdo.option.ConnectionURL=jdbc:postgresql://db/hive", true)]
    #[case("URL", "JDBC:derby://db:1527/hive", true)]
    #[case("DB_DRIVER", "mysql", true)]
    #[case("SERVICE_OPTS", "-Djavax.jdo.option.ConnectionURL=jdbc:derby:;databaseName=db;create=true", false)]
    #[case("DB_DRIVER", "derby", false)]
    fn a_variable_may_name_an_outside_database(#[case] name: &str, #[case] value: &str, #[case] is_outside: bool) {
        let image =
            Image { name: "hms".into(), env: vec![(name.into(), value.into())], port: None, is_disposable: false };
        assert_eq!(image.names_outside_database(), is_outside);
    }

    #[rstest]
    #[case(&["PATH=/bin"], 0)]
    #[case(&["HIVE_HOME=/opt/hive"], 1)]
    #[case(&["HIVE_HOME=/opt/hive", "SERVICE_NAME=own"], 0)]
    fn an_image_built_from_hive_is_told_its_service(#[case] own: &[&str], #[case] added: usize) {
        let own: Vec<_> = own.iter().map(ToString::to_string).collect();
        let image = Image { name: "metastore:candidate".into(), env: Vec::new(), port: None, is_disposable: false };
        assert_eq!(image.variables(&own).count(), added);
    }
}

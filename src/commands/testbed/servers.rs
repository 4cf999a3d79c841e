//! From `--target`, `--image` and `--baseline` to servers that can be reached.

use tempfile::TempDir;

use crate::check::replay::Destination;
use crate::commands::config::Config;
use crate::commands::exit::Fatal;
use crate::commands::image::{self, Image};
use crate::hive::HIVE_CATALOG;
use crate::metastore::{Options, Server};
use crate::protocol::net::Endpoint;

/// Gives the replicas at an address, with their transport and login. With no address, those of `--hive-site`.
pub type Resolver<'a> = &'a dyn Fn(Option<&str>) -> Result<Vec<Endpoint>, Fatal>;

/// The replicas that one address stands for.
#[derive(Default)]
pub struct Servers {
    pub destinations: Vec<Destination>,
    /// Runs for as long as this is kept.
    pub builtin: Option<Server>,
    /// Of the built-in server, so that markers show what it does with files.
    _warehouse: Option<TempDir>,
    /// Its destination has no address until it has been started.
    pub image: Option<Image>,
}

/// `None` unless `address` is `builtin` or `builtin:RELEASE`.
pub fn start_builtin(address: &str, options: Options) -> Result<Option<Server>, Fatal> {
    let options = match address.strip_prefix("builtin:") {
        Some(release) => options.surface(release),
        None if address == "builtin" => options,
        None => return Ok(None),
    };
    Server::start(options).map(Some).map_err(Fatal::bad_input)
}

impl Servers {
    pub(super) fn target(config: &Config, resolve: Resolver<'_>) -> Result<Self, Fatal> {
        let Some(name) = config.image.clone() else {
            let address = config.target.as_deref().or(config.hive_site.is_none().then_some("builtin"));
            return Self::at(address, config.disposable, config, resolve);
        };
        if !cfg!(feature = "image") {
            return Err(Fatal::bad_input(image::UNSUPPORTED));
        }
        let endpoint = resolve(Some("container.invalid"))?.swap_remove(0);
        let image =
            Image { name, env: config.image_env.clone(), port: config.image_port, is_disposable: config.disposable };
        let disposable = config.disposable || !image.names_outside_database();
        let destinations = vec![Destination::new(&image.name, endpoint, disposable)];
        Ok(Self { destinations, image: Some(image), ..Self::default() })
    }

    /// It is often the server in production, so nothing that is said of the target makes it disposable.
    pub(super) fn baseline(config: &Config, resolve: Resolver<'_>) -> Result<Option<Self>, Fatal> {
        let at = |address| Self::at(Some(address), config.disposable_baseline, config, resolve);
        config.baseline.as_deref().map(at).transpose()
    }

    fn at(address: Option<&str>, disposable: bool, config: &Config, resolve: Resolver<'_>) -> Result<Self, Fatal> {
        let name = address.unwrap_or_default();
        let catalog = config.catalog.as_deref().unwrap_or(HIVE_CATALOG);
        let mut options = Options::default().limits(config.limits).default_catalog(catalog);
        let no_folder = |error| Fatal::bad_input(format!("{name} needs a temporary folder: {error}; set TMPDIR"));
        let warehouse = name.starts_with("builtin").then(TempDir::new).transpose().map_err(no_folder)?;
        if let Some(folder) = &warehouse {
            options = options.warehouse(folder.path());
        }
        if let Some(server) = start_builtin(name, options)? {
            let endpoint = Endpoint { limits: config.limits, ..server.address().into() };
            let destinations = vec![Destination::new(name, endpoint, true)];
            return Ok(Self { destinations, builtin: Some(server), _warehouse: warehouse, image: None });
        }
        let destination = |endpoint: Endpoint| Destination::new(endpoint.to_string(), endpoint, disposable);
        Ok(Self { destinations: resolve(address)?.into_iter().map(destination).collect(), ..Self::default() })
    }

    /// With the release that the user has stated, if any.
    pub(super) fn of_release(mut self, release: Option<&'static str>) -> Self {
        self.destinations.iter_mut().for_each(|destination| destination.release = release);
        self
    }

    pub fn are_disposable(&self) -> bool {
        self.destinations.iter().all(|destination| destination.disposable)
    }
}

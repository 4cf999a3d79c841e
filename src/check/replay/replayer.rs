//! One server for the length of a run: what was learnt about it, and the run's lease on it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use super::guard::Guard;
use super::markers::Reach;
use super::pace::Pace;
use super::scratch::{self, Lease, Placement};
use super::sender::{SendError, Sender};
use super::{Destination, Options, settings, warehouse};
use crate::check::golden::Site;
use crate::check::scenario::Class;
use crate::check::transcript::{OutOfReach, Profile, Stop};
use crate::hive::location::is_same_folder;
use crate::hive::releases::stock_version;
use crate::hive::{HIVE_CATALOG, Inquiry};
use crate::protocol::idl::{Data, Record, Reply};
use crate::record;
use crate::text::server_text::ServerText;

pub struct Replayer {
    pub profile: Profile,
    pub(super) options: Options,
    pub(super) lease: Option<Lease>,
    /// `None` until the lease is taken.
    pub(super) reach: Option<Result<Reach, OutOfReach>>,
    destination: Destination,
    /// With the prefix of the whole run.
    site: Site,
    /// For clients that name a catalog, if they are to name another than the server's default.
    named_site: Option<Site>,
    pace: Arc<Pace>,
    plays: AtomicUsize,
    leftovers: Mutex<Vec<String>>,
}

impl Replayer {
    /// Sends nothing yet.
    pub fn new(destination: Destination, options: Options) -> Self {
        let site = Site {
            prefix: scratch::new_prefix(),
            warehouse: options.warehouse.as_deref().unwrap_or_default().trim_end_matches('/').into(),
            user: options.user.clone(),
            catalog: options.catalog.as_deref().unwrap_or(HIVE_CATALOG).to_lowercase(),
            ..Site::default()
        };
        Self {
            profile: Profile::unknown(&destination.name),
            pace: Pace::new(options.calls_per_second),
            options,
            lease: None,
            reach: None,
            destination,
            site,
            named_site: None,
            plays: AtomicUsize::new(0),
            leftovers: Mutex::default(),
        }
    }

    /// Takes the lease, and learns what the server is.
    /// [`close`](Self::close) must follow, even if this fails.
    pub async fn open(&mut self) -> Result<(), Stop> {
        let mut sender = self.sender_for(self.site.clone());
        let default = sender.control("get_database", record! { name: "default" }).await?;
        let default = default.value().and_then(Data::as_record).cloned().unwrap_or_default();
        let default_root = default.text("locationUri").map(|root| root.trim_end_matches('/').to_owned());
        let database = if self.options.read_only {
            self.site.warehouse = default_root.unwrap_or_default();
            default
        } else {
            self.site.other_warehouses.extend(default_root);
            self.take_lease(&mut sender).await?
        };
        self.learn_profile(&mut sender, &database).await?;
        warehouse::learn_managed_root(&mut sender, &mut self.site).await?;
        if self.lease.is_some() {
            let lease = database.text("locationUri").unwrap_or_default();
            self.reach = Some(Reach::prove(self.destination.disk.clone(), &self.site, lease).await);
        }
        self.learn_named_site(&mut sender).await
    }

    pub fn out_of_reach(&self) -> Option<&OutOfReach> {
        self.reach.as_ref()?.as_ref().err()
    }

    /// Gives up the lease, unless `compat clean` will need it to find what is left, which is returned.
    pub async fn close(mut self) -> Vec<String> {
        if let Some(lease) = self.lease.take() {
            let is_clean = self.leftovers.get_mut().unwrap_or_else(PoisonError::into_inner).is_empty();
            lease.stop_refreshing().await;
            if is_clean {
                let mut sender = self.sender_for(self.site.clone()).known_to_answer();
                self.note_leftovers(Lease::remove(&mut sender).await);
            }
        }
        self.leftovers.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns the lease's database, as the server reports it.
    async fn take_lease(&mut self, sender: &mut Sender) -> Result<Record, Stop> {
        if let Some(asked) = &self.options.warehouse {
            warehouse::check_before_writing(sender, &self.profile.name, asked).await?;
        }
        let database = Lease::create(sender, self.placement()).await?;
        match self.root_of(&database) {
            Ok(root) => self.site.warehouse = root,
            Err(stop) => {
                // At once: a refresh would store the reported location, and the real folder would stay.
                self.note_leftovers(Lease::remove(sender).await);
                return Err(stop);
            }
        }
        self.site.login = database.text("ownerName").map(Into::into);
        self.lease = Some(Lease::hold(self.sender_for(self.site.clone()).known_to_answer(), database.clone()));
        Ok(database)
    }

    /// The folder in which the server put the `lease`, if the run may use it.
    fn root_of(&self, lease: &Record) -> Result<String, Stop> {
        let location = lease.text("locationUri").unwrap_or_default().trim_end_matches('/');
        let (parent, folder) = location.rsplit_once('/').unwrap_or_default();
        let is_own_folder = folder.contains(&self.site.prefix);
        let location = ServerText::new(location);
        match &self.options.warehouse {
            Some(asked) if !is_own_folder || !is_same_folder(asked, parent) => Err(Stop::Server(format!(
                "{} ignored --warehouse {}, and put the scratch database at \"{location}\". Give a --warehouse \
                 outside the server's own warehouse root, or leave it out.",
                self.profile.name,
                ServerText::new(asked),
            ))),
            None if !is_own_folder => Err(Stop::Server(format!(
                "the server put the scratch database at \"{location}\", not in a folder of its own; give --warehouse"
            ))),
            _ => Ok(parent.into()),
        }
    }

    async fn learn_profile(&mut self, sender: &mut Sender, database: &Record) -> Result<(), Stop> {
        if let Some(catalog) = database.text("catalogName") {
            self.site.catalog = catalog.into();
        }
        match self.destination.release {
            Some(stated) => self.profile.releases = vec![stated],
            None => self.learn_releases(sender).await?,
        }
        let product = sender.control("getName", record! {}).await?;
        self.profile.is_reference = product.value().and_then(Data::as_text) == Some(crate::hive::REFERENCE_NAME);
        self.profile.odd_version.take_if(|_| self.profile.is_reference);
        self.profile.settings = settings::unusual(sender, &self.profile.releases).await?;
        let asked = self.options.catalog.as_deref().map(str::to_lowercase);
        self.profile.default_catalog = ServerText::new(asked.as_ref().unwrap_or(&self.site.catalog)).to_string();
        Ok(())
    }

    async fn learn_releases(&mut self, sender: &mut Sender) -> Result<(), Stop> {
        let version = sender.control("getVersion", record! {}).await?;
        let version = version.value().and_then(Data::as_text);
        let mut inquiry = Inquiry::new(version);
        while let Some((method, args)) = inquiry.next_read() {
            inquiry.hear(&sender.control(method, args).await?);
        }
        self.profile.releases = inquiry.releases();
        let is_stock = matches!(self.profile.releases[..], [release] if version == Some(stock_version(release)));
        self.profile.odd_version = (!is_stock).then(|| ServerText::new(version.unwrap_or_default().into()));
        Ok(())
    }

    async fn learn_named_site(&mut self, sender: &mut Sender) -> Result<(), Stop> {
        let asked = self.options.catalog.as_deref().map(str::to_lowercase);
        let Some(catalog) = asked.filter(|asked| *asked != self.site.catalog) else { return Ok(()) };
        let reply = sender.control("get_catalog", record! { catName: record! { name: &catalog } }).await?;
        let root = reply.value().and_then(|response| response.as_record()?.record("catalog")?.text("locationUri"));
        let problem = format!("{} cannot give the catalog {}: {reply}", self.profile.name, ServerText::new(&catalog));
        let mut site = Site { catalog, names_catalog: true, ..self.site.clone() };
        match (root, &reply) {
            (_, Reply::Exception("NoSuchObjectException", _)) => {
                return Err(Stop::Unanswerable(format!("{problem}; check --catalog, or the catalog of --hive-site")));
            }
            (None, _) if !self.options.read_only => return Err(Stop::Server(problem)),
            (Some(root), _) if self.options.warehouse.is_none() => {
                site.other_warehouses.push(std::mem::replace(&mut site.warehouse, root.trim_end_matches('/').into()));
            }
            _ => {}
        }
        self.named_site = Some(site);
        Ok(())
    }

    pub(super) fn placement(&self) -> Placement {
        if self.options.warehouse.is_some() { Placement::ByRun } else { Placement::ByServer }
    }

    fn sender_for(&self, site: Site) -> Sender {
        let allowed = match (self.options.read_only, self.destination.disposable) {
            (true, _) => Class::Read,
            (false, false) => Class::Scratch,
            (false, true) => Class::ServerWide,
        };
        let guard = Guard::new(site, allowed);
        let mut sender =
            Sender::new(self.destination.endpoint.clone(), self.pace.clone(), guard, !self.options.read_only);
        sender.may_cascade = !self.profile.is_before_hive(2);
        sender
    }

    /// A sender of nothing but reads. If it `greets`, it also says who is calling.
    pub(super) fn reading_sender(&self, greets: bool) -> Sender {
        let mut guard = Guard::new(self.site.clone(), Class::Read);
        guard.allows_greeting = greets;
        Sender::new(self.destination.endpoint.clone(), self.pace.clone(), guard, greets).known_to_answer()
    }

    /// A sender with a prefix of its own, so that scenarios cannot reach each other or the lease.
    pub(super) fn scenario_sender(&self, names_catalog: bool) -> Sender {
        let number = self.plays.fetch_add(1, Ordering::Relaxed);
        let prefix = format!("{}{number:05x}", self.site.prefix);
        self.sender_at(Site { prefix, ..self.site(names_catalog).clone() })
    }

    pub(super) fn sender_at(&self, site: Site) -> Sender {
        self.sender_for(site).known_to_answer()
    }

    pub(super) fn site(&self, names_catalog: bool) -> &Site {
        self.named_site.as_ref().filter(|_| names_catalog).unwrap_or(&self.site)
    }

    /// Remembers what a sweep could not remove.
    pub(super) fn note_leftovers(&self, swept: Result<Vec<String>, SendError>) {
        let left = match swept {
            Ok(left) => left,
            Err(error) => vec![format!("objects named {}…: {}", self.site.prefix, Stop::from(error))],
        };
        self.leftovers.lock().unwrap_or_else(PoisonError::into_inner).extend(left);
    }
}

//! Finds out whether a server's scratch folders can be looked at.

use std::sync::Arc;

use super::disk::{Disk, MARKER};
use crate::check::golden::Site;
use crate::check::transcript::OutOfReach;
use crate::hive::location::split_uri;
use crate::text::server_text::ServerText;

/// A disk on which the run's folders are known to be the server's own.
#[derive(Clone)]
pub struct Reach(pub(super) Arc<dyn Disk>);

/// The path of a `file:` location.
pub fn local_path(location: &str) -> Option<&str> {
    let (scheme, _, path) = split_uri(location);
    (scheme.eq_ignore_ascii_case("file") && path.starts_with('/')).then(|| path.trim_end_matches('/'))
}

impl Reach {
    /// The server has just made the folder of the `lease`, whose name is random. A warehouse that only has
    /// the same name as the server's does not hold it.
    pub async fn prove(disk: Arc<dyn Disk>, site: &Site, lease: &str) -> Result<Self, OutOfReach> {
        let mut roots = [&site.warehouse].into_iter().chain(&site.managed_root);
        if let Some(remote) = roots.find(|root| local_path(&format!("{root}/")).is_none()) {
            return Err(OutOfReach::OtherStore(ServerText::new(remote.clone())));
        }
        let folder = [local_path(lease).unwrap_or_default().to_owned()];
        let warehouse = ServerText::new(site.warehouse.clone());
        let tried = async {
            let is_there = !disk.walk(&folder).await?.is_empty();
            if is_there {
                disk.create(&[format!("{}/{MARKER}0", folder[0])]).await?;
            }
            std::io::Result::Ok(is_there)
        };
        match tried.await {
            Ok(true) => Ok(Self(disk)),
            Ok(false) => Err(OutOfReach::OtherHost(warehouse)),
            Err(error) => Err(OutOfReach::Refused(warehouse, ServerText::new(error.to_string()))),
        }
    }
}

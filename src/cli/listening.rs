//! The options of `bridge` and `record` for the side of their clients.

use std::net::SocketAddr;
use std::path::PathBuf;

use super::exit::Fatal;
use crate::protocol::net::{Certificate, Endpoint};

#[derive(Debug, clap::Args)]
pub struct ListeningArgs {
    /// Serve TLS, with the certificate chain in this PEM file; a renewed one is taken up without a restart
    #[arg(long, value_name = "FILE")]
    listen_tls_cert: Option<PathBuf>,
    /// That certificate's key, if it has a file of its own (PEM)
    #[arg(long, value_name = "FILE", requires = "listen_tls_cert")]
    listen_tls_key: Option<PathBuf>,
    /// Listen beyond loopback with a login for the target, although whoever reaches the port then acts with that login
    #[arg(long)]
    lend_login_to_network: bool,
}

impl ListeningArgs {
    pub fn certificate(&self) -> Result<Option<Certificate>, Fatal> {
        let load = |chain| Certificate::load(chain, self.listen_tls_key.as_deref());
        Ok(self.listen_tls_cert.as_deref().map(load).transpose()?)
    }

    pub fn check_lending(&self, listen: SocketAddr, targets: &[Endpoint]) -> Result<(), Fatal> {
        let is_local = listen.ip().to_canonical().is_loopback();
        if is_local || self.lend_login_to_network || !targets.iter().any(Endpoint::has_login) {
            return Ok(());
        }
        Err(Fatal::bad_input(format!(
            "whoever reaches {listen} would act with your login for the target; drop the login options, so that \
             each client's own login is passed on, or listen on 127.0.0.1, or add --lend-login-to-network"
        )))
    }
}

//! The option of `bridge` and `record`, whose callers act with their login for the target.

use std::net::SocketAddr;

use super::exit::Fatal;
use crate::protocol::net::Endpoint;

#[derive(Debug, clap::Args)]
pub struct LendArgs {
    /// Listen beyond loopback with a login for the target, although whoever reaches the port then acts with that login
    #[arg(long)]
    lend_login_to_network: bool,
}

impl LendArgs {
    pub fn check(&self, listen: SocketAddr, targets: &[Endpoint]) -> Result<(), Fatal> {
        let is_local = listen.ip().to_canonical().is_loopback();
        if is_local || self.lend_login_to_network || !targets.iter().any(Endpoint::has_login) {
            return Ok(());
        }
        Err(Fatal::bad_input(format!(
            "whoever reaches {listen} would act with your login for the target; listen on 127.0.0.1, \
             or add --lend-login-to-network if that is meant"
        )))
    }
}

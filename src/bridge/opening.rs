//! A client's way in: TLS, finding out what it speaks, and its own login at a replica.

use std::time::Duration;

use tokio::net::TcpStream;
use tokio::time::timeout;

use super::link::Link;
use super::log::{Caller, Level};
use super::mends::Lost;
use super::metrics::Reason;
use super::replicas::Unusable;
use super::shared::Shared;
use crate::protocol::net::relay::{Arrival, Handshake, Login, LoginFailure};
use crate::protocol::net::{Client, Endpoint, NetError};

pub async fn open<'a>(shared: &'a Shared, stream: TcpStream, caller: &Caller) -> Result<(Client, Link<'a>), Lost> {
    let options = &shared.options;
    let stalled = |_| shared.drop_client(caller, Reason::Stalled, "it did not finish its handshake in time");
    let failed = |error| match error {
        // As a probe of the port does.
        NetError::Closed => Lost,
        error => shared.drop_client(caller, Reason::BadOpening, error),
    };
    match options.certificate.as_ref().and_then(|certificate| certificate.renew()) {
        Some(Ok(())) => shared.log.tell(Level::Info, "took up a new certificate"),
        Some(Err(problem)) => shared.log.tell(Level::Warning, format!("keeping the old certificate: {problem}")),
        None => {}
    }
    let arrival = Arrival::new(stream, options.certificate.as_ref());
    let arrival = timeout(options.handshake_timeout, arrival).await.map_err(stalled)?.map_err(failed)?;
    // Without a login, a client may connect long before its first call.
    let wants_login = shared.replicas.want_login();
    let patience = if wants_login { Some(options.handshake_timeout) } else { options.idle_timeout };
    let recognised = timeout(patience.unwrap_or(Duration::MAX), arrival.recognise(options.limits)).await;
    let (mut client, login) = recognised.map_err(stalled)?.map_err(failed)?;

    let mut link = Link::new(shared, caller.host, login.clone());
    match login {
        Login::Sasl => {
            let begun = timeout(options.handshake_timeout, Handshake::begin(&mut client)).await.map_err(stalled)?;
            let mut handshake = begun.map_err(|failure| report(shared, caller, &failure))?;
            if let Err(failure) = log_in(shared, &mut handshake, &mut link).await {
                handshake.fail(&failure).await;
                return Err(report(shared, caller, &failure));
            }
        }
        // Before its call is read, or anyone could take up the room for large calls.
        Login::None if wants_login => link.connect().await?,
        _ => {}
    }
    Ok((client, link))
}

/// Tries the replicas until one has taken the first message. From then on, the client belongs to that one.
async fn log_in<'a>(
    shared: &'a Shared,
    handshake: &mut Handshake<'_>,
    link: &mut Link<'a>,
) -> Result<(), LoginFailure> {
    let patience = shared.options.handshake_timeout;
    let stalled = || timeout(patience, shared.handshakes.is_turn_wanted());
    let _turn = shared.handshakes.turn().await;
    let mut last = NetError::Closed;
    for replica in shared.replicas.in_order() {
        let way = match replica.way_for(&Login::Sasl).await {
            Ok(way) => way,
            Err(Unusable::Net(error) | Unusable::NotForClient(error)) => {
                last = error;
                continue;
            }
            Err(other) => {
                last = NetError::WrongAnswer(other.to_string().into());
                continue;
            }
        };
        match handshake.relay(&Endpoint { timeout: way.timeout.min(patience), ..way.clone() }, stalled).await {
            Ok(logged_in) => {
                link.pin(replica, way, logged_in);
                return Ok(());
            }
            Err(LoginFailure::Unreachable(error)) => {
                replica.mark_failed();
                last = error;
            }
            Err(failure) => {
                if let LoginFailure::Server(NetError::TimedOut(_)) = failure {
                    replica.mark_failed();
                }
                return Err(failure);
            }
        }
    }
    Err(LoginFailure::Unreachable(last))
}

fn report(shared: &Shared, caller: &Caller, failure: &LoginFailure) -> Lost {
    let reason = match failure {
        LoginFailure::Unreachable(NetError::Login { .. }) | LoginFailure::Client(_) => Reason::BadOpening,
        LoginFailure::Unreachable(_) | LoginFailure::Server(_) => Reason::NoReplica,
        LoginFailure::Stalled => Reason::Stalled,
        LoginFailure::Refused(_) => Reason::LoginRefused,
        LoginFailure::Protected(_) => Reason::Protected,
    };
    shared.drop_client(caller, reason, failure)
}

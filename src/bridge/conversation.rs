//! One client, from its first call to its last.

use std::time::{Duration, Instant};

use tokio::net::TcpStream;
use tokio::sync::watch;

use super::link::Link;
use super::log::Caller;
use super::memory::Room;
use super::mends::{Ending, Lost};
use super::metrics::{Metrics, Reason};
use super::opening::open;
use super::seats::{Phase, Seat};
use super::shared::Shared;
use super::upstream::Need;
use crate::protocol::idl::Idl;
use crate::protocol::net::relay::Login;
use crate::protocol::net::{Client, Incoming};
use crate::protocol::wire::{Failure, Frame, Malformed};

const EVICTED: &str = "the bridge is full, and another client needs its place";

/// It ends without a reply where the server gives none, so the client loses its connection as it would anyway.
pub async fn converse(shared: &Shared, stream: TcpStream, seat: &Seat, mut stopping: watch::Receiver<bool>) {
    let caller = Caller { host: seat.host(), user: None };
    let opened = tokio::select! {
        biased;
        () = is_stopping(&mut stopping) => return,
        () = seat.is_evicted() => Err(shared.drop_client(&caller, Reason::Evicted, EVICTED)),
        opened = Box::pin(open(shared, stream, &caller)) => opened,
    };
    let Ok((mut client, mut link)) = opened else { return };
    if link.login == Login::Sasl {
        seat.enter(Phase::Idle);
    }
    let (Ok(()) | Err(Lost)) = take_calls(shared, &mut client, &mut link, seat, &mut stopping).await;
    let refusal = link.refusal;
    drop(link);
    client.close(refusal, shared.options.handshake_timeout).await;
}

async fn take_calls<'a>(
    shared: &'a Shared,
    client: &mut Client,
    link: &mut Link<'a>,
    seat: &Seat,
    stopping: &mut watch::Receiver<bool>,
) -> Result<(), Lost> {
    let mut room = shared.calls.room();
    loop {
        let incoming = tokio::select! {
            biased;
            () = is_stopping(stopping) => return Ok(()),
            () = seat.is_evicted() => return Err(link.drop_client(Reason::Evicted, EVICTED)),
            watched = link.watch() => {
                watched?;
                continue;
            }
            incoming = receive(client, &mut room, shared.replicas.timeout()) => incoming.ok_or(Lost)?,
            () = has_passed(shared.options.idle_timeout) => {
                return Err(link.drop_client(Reason::Idle, "it has sent no call within --idle-timeout"));
            }
        };
        seat.enter(Phase::Busy);
        // A request with other headers may be another user's, so it shares nothing with those before it.
        if let Some(login) = client.request_head().map(Login::Http).filter(|login| *login != link.login) {
            *link = Link::new(shared, seat.host(), login);
        }
        let (header, protocol) = match &incoming {
            Incoming::Call(call) => (Some(call.header()), call.protocol()),
            Incoming::Broken(malformed, protocol) => (malformed.header.as_ref(), *protocol),
        };
        link.protocol = protocol;
        let (method, started) = (Metrics::method(header.map_or("", |header| &header.name)), Instant::now());
        let served = serve(shared, client, link, incoming, &mut room, stopping).await;
        shared.metrics.call(method, served.is_ok(), started.elapsed());
        served?;
        seat.enter(Phase::Idle);
    }
}

/// `room` is that of the call, and is free afterwards.
async fn serve(
    shared: &Shared,
    client: &mut Client,
    link: &mut Link<'_>,
    incoming: Incoming,
    room: &mut Room<'_>,
    stopping: &mut watch::Receiver<bool>,
) -> Result<(), Lost> {
    let timeout = shared.replicas.timeout();
    let reply = match incoming {
        Incoming::Broken(malformed, _) => Some(refuse(shared, link, malformed).await?),
        Incoming::Call(call) if Idl::restored().is_oneway(call.header()) => {
            link.send_oneway(&call).await?;
            room.free();
            return client.end_reply().await.map_err(|_| Lost);
        }
        Incoming::Call(call) => tokio::select! {
            biased;
            reply = answer(shared, link, &call) => reply?,
            () = has_left(client, timeout) => {
                return Err(link.give_up("the client has left, and the server has not answered"));
            }
        },
    };
    room.free();
    tokio::select! {
        biased;
        sent = link.finish(reply, client) => sent,
        // So that a client which does not read cannot keep the bridge from stopping.
        () = async { is_stopping(stopping).await; tokio::time::sleep(timeout).await } => Err(Lost),
    }
}

/// `None` once the client has left, or has fallen silent within a call whose room others may wait for.
async fn receive(client: &mut Client, room: &mut Room<'_>, timeout: Duration) -> Option<Incoming> {
    loop {
        if let Some(incoming) = client.take() {
            return Some(incoming);
        }
        room.grow_to(client.held()).await;
        if room.is_large() { tokio::time::timeout(timeout, client.fill()).await.ok()?? } else { client.fill().await? }
    }
}

/// `None` for a reply that has only begun.
async fn answer(shared: &Shared, link: &mut Link<'_>, call: &Frame) -> Result<Option<Frame>, Lost> {
    let answer = shared.mender.answer(link, call).await?;
    for note in &answer.notes {
        shared.log.note(&link.caller(), note);
        shared.metrics.note(note);
    }
    match answer.ending {
        Ending::Reply(reply) => Ok(Some(reply)),
        Ending::PassOn(changed) => link.begin(changed.as_ref().unwrap_or(call), Need::Beginning).await,
    }
}

/// Lets the target refuse broken arguments itself, so that `compat probe` sees its methods.
async fn refuse(shared: &Shared, link: &mut Link<'_>, malformed: Malformed) -> Result<Frame, Lost> {
    match &malformed.header {
        Some(header) if malformed.is_over_limit || shared.mender.restores(&header.name) => {
            Ok(Failure::new(Failure::PROTOCOL_ERROR, &malformed.problem).answering(header, link.protocol))
        }
        _ => link.call_with_broken(malformed).await,
    }
}

/// Resolves once the client has closed its end, but only after `grace`: it may have closed it only for writing.
async fn has_left(client: &mut Client, grace: Duration) {
    tokio::time::sleep(grace).await;
    if client.held() > 0 || client.fill().await.is_some() {
        std::future::pending().await
    }
}

async fn is_stopping(stopping: &mut watch::Receiver<bool>) {
    drop(stopping.wait_for(|is_stopping| *is_stopping).await);
}

async fn has_passed(time: Option<Duration>) {
    match time {
        Some(time) => tokio::time::sleep(time).await,
        None => std::future::pending().await,
    }
}

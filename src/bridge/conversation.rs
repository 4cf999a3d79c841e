//! One client, from its first call to its last.

use std::net::SocketAddr;
use std::time::Duration;

use tokio::net::TcpStream;
use tokio::sync::watch;

use super::link::Link;
use super::memory::Room;
use super::mends::{Ending, Lost};
use super::shared::Shared;
use super::upstream::Need;
use crate::protocol::idl::Idl;
use crate::protocol::net::{Client, Incoming};
use crate::protocol::wire::{Failure, Frame, Malformed, Protocol};

/// It ends without a reply where the server gives none, so the client loses its connection as it would anyway.
pub async fn converse(
    shared: &Shared,
    stream: TcpStream,
    peer: SocketAddr,
    mut stopping: watch::Receiver<bool>,
) -> Result<(), Lost> {
    let timeout = shared.replicas.first().timeout;
    let mut client = Client::new(stream, shared.options.limits);
    let mut link = Link::new(shared, peer);
    let mut room = shared.calls.room();
    loop {
        let incoming = tokio::select! {
            biased;
            _ = stopping.wait_for(|is_stopping| *is_stopping) => return Ok(()),
            () = link.watch() => continue,
            incoming = receive(&mut client, &mut room, timeout) => incoming.ok_or(Lost)?,
        };
        let reply = match incoming {
            Incoming::Broken(malformed, bytes) => Some(refuse(shared, &mut link, malformed, &bytes).await?),
            Incoming::Call(call) if Idl::restored().is_oneway(call.header()) => {
                link.send_oneway(&call).await?;
                room.free();
                continue;
            }
            Incoming::Call(call) => tokio::select! {
                biased;
                reply = answer(shared, &mut link, &call) => reply?,
                () = has_left(client.socket(), timeout) => {
                    return Err(link.give_up("the client has left, and the server has not answered"));
                }
            },
        };
        room.free();
        tokio::select! {
            biased;
            sent = link.finish(reply, client.socket()) => sent?,
            () = is_overdue(&mut stopping, timeout) => return Ok(()),
        }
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
    }
    match answer.ending {
        Ending::Reply(reply) => Ok(Some(reply)),
        Ending::PassOn(changed) => link.begin(changed.as_ref().unwrap_or(call), Need::Beginning).await,
    }
}

/// Lets the target refuse broken arguments itself, so that `compat probe` sees its methods. A call that is only
/// too large for the bridge is sound to the server, and must not reach it unguarded.
async fn refuse(shared: &Shared, link: &mut Link<'_>, malformed: Malformed, bytes: &[u8]) -> Result<Frame, Lost> {
    match &malformed.header {
        Some(header) if malformed.is_over_limit || shared.mender.restores(&header.name) => {
            let protocol = Protocol::starting_with(bytes[0]);
            Ok(Failure::new(Failure::PROTOCOL_ERROR, &malformed.problem).answering(header, protocol))
        }
        _ => link.call_with_broken(malformed, bytes).await,
    }
}

/// Resolves once the client has closed its end, but only after `grace`: it may have closed it only for writing.
async fn has_left(client: &TcpStream, grace: Duration) {
    tokio::time::sleep(grace).await;
    if let Ok(1..) = client.peek(&mut [0]).await {
        std::future::pending().await
    }
}

/// So that a client which does not read cannot keep the bridge from stopping.
async fn is_overdue(stopping: &mut watch::Receiver<bool>, grace: Duration) {
    drop(stopping.wait_for(|is_stopping| *is_stopping).await);
    tokio::time::sleep(grace).await;
}

//! Sorts the methods of one server by how it reacts, as its two controls have taught.

use std::collections::BTreeSet;

use futures_util::future::try_join_all;

use super::prober::{Prober, Reaction};
use super::{Presence, Survey};
use crate::protocol::net::{Endpoint, NO_SUCH_METHOD, NetError};
use crate::protocol::wire::{Failure, Header, Message, Value};

/// Every release has it, and it only reads.
const PRESENT_CONTROL: &str = "get_databases";

/// Connections at once: enough to hide a distant server's delay, and too few to be felt by it.
const LANES: usize = 4;

/// Fails if the server cannot be reached or logged in to, at the start or later.
pub async fn probe(endpoint: &Endpoint, methods: &BTreeSet<String>) -> Result<Survey, NetError> {
    let controls = match Controls::measure(endpoint).await? {
        Ok(controls) => controls,
        Err(unfit) => {
            let methods = methods.iter().map(|name| (name.clone(), Presence::Undetermined)).collect();
            return Ok(Survey { methods, doubt: Some(unfit.to_string()) });
        }
    };
    let lanes = (0..LANES).map(|lane| controls.sort(endpoint, methods.iter().skip(lane).step_by(LANES).collect()));
    let found: Vec<_> = try_join_all(lanes).await?.into_iter().flatten().collect();
    let is_steady = !found.iter().any(|(_, result)| matches!(result, Sorted::ControlFailed(_)));
    let mut survey = Survey::default();
    for (name, result) in found {
        let (presence, doubt) = match result {
            Sorted::Present => (Presence::Present, None),
            Sorted::Absent if is_steady => (Presence::Missing, None),
            Sorted::Absent => (Presence::Undetermined, None),
            Sorted::Odd(reaction) => {
                (Presence::Undetermined, Some(format!("{name} got {reaction}, unlike either control")))
            }
            Sorted::ControlFailed(reaction) => {
                (Presence::Undetermined, Some(format!("the server is unsteady: a method that it has got {reaction}")))
            }
        };
        survey.methods.insert(name.clone(), presence);
        survey.doubt = survey.doubt.or(doubt);
    }
    Ok(survey)
}

enum Sorted {
    Present,
    Absent,
    Odd(Reaction),
    /// Then no hangup of this server means anything.
    ControlFailed(Reaction),
}

/// How this server reacts for a method that it lacks. For one that it has, it must answer PROTOCOL_ERROR.
struct Controls {
    absent: Reaction,
}

/// Why a server cannot be probed.
#[derive(Debug, thiserror::Error)]
enum Unfit {
    #[error("the server lacks {PRESENT_CONTROL}, so it is hardly a metastore")]
    NoMetastore,
    #[error("the server does not answer UNKNOWN_METHOD for a method that nobody has")]
    HasEveryMethod,
    #[error(
        "unreadable arguments get {present} for a method that the server has, and {absent} for one that it \
         lacks, so they tell nothing; `compat run` finds missing methods by calling them"
    )]
    SameReactions { present: Reaction, absent: Reaction },
}

const PRESENT: Reaction = Reaction::Failure(Failure::PROTOCOL_ERROR);

impl Controls {
    async fn measure(endpoint: &Endpoint) -> Result<Result<Self, Unfit>, NetError> {
        let mut connection = endpoint.connect().await?;
        let mut is_unknown = async |name, fields| {
            let call = Message { header: Header::call(name, 1), fields }.encode(endpoint.protocol);
            let reply = connection.call(&call, endpoint.timeout).await?;
            Ok::<_, NetError>(Failure::read(&reply).is_some_and(|failure| failure.code == Failure::UNKNOWN_METHOD))
        };
        if is_unknown(PRESENT_CONTROL, vec![(1, Value::text("compat_probe"))]).await? {
            return Ok(Err(Unfit::NoMetastore));
        }
        if !is_unknown(NO_SUCH_METHOD, Vec::new()).await? {
            return Ok(Err(Unfit::HasEveryMethod));
        }
        let present = Prober::new(endpoint).ask(PRESENT_CONTROL).await?;
        let absent = Prober::new(endpoint).ask(NO_SUCH_METHOD).await?;
        if present == PRESENT && matches!(absent, Reaction::Hangup | Reaction::Failure(Failure::UNKNOWN_METHOD)) {
            return Ok(Ok(Self { absent }));
        }
        Ok(Err(Unfit::SameReactions { present, absent }))
    }

    async fn sort<'a>(
        &self,
        endpoint: &Endpoint,
        methods: Vec<&'a String>,
    ) -> Result<Vec<(&'a String, Sorted)>, NetError> {
        let mut prober = Prober::new(endpoint);
        let mut sorted = Vec::new();
        for name in methods {
            match self.examine(&mut prober, name).await? {
                // Or each method that is left would take its own timeouts.
                Sorted::ControlFailed(Reaction::Silence) => return Err(NetError::TimedOut(endpoint.timeout)),
                result => sorted.push((name, result)),
            }
        }
        Ok(sorted)
    }

    async fn examine(&self, prober: &mut Prober<'_>, name: &str) -> Result<Sorted, NetError> {
        if prober.ask(name).await? == PRESENT {
            return Ok(Sorted::Present);
        }
        // A hangup can have other causes. It must happen again on a new connection, while the control still works.
        let reaction = prober.ask(name).await?;
        if reaction == PRESENT {
            return Ok(Sorted::Present);
        }
        Ok(match prober.ask(PRESENT_CONTROL).await? {
            PRESENT if reaction == self.absent => Sorted::Absent,
            PRESENT => Sorted::Odd(reaction),
            other => Sorted::ControlFailed(other),
        })
    }
}

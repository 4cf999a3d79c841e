//! Probes each replica, and sums up what they have. What is serialised here is the JSON report.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::Serialize;

use super::controls::probe;
use super::{Engines, Likeness, Presence, Survey};
use crate::commands::exit::{Exit, Fatal};
use crate::commands::testbed::{Resolver, start_builtin};
use crate::metastore::Options;
use crate::protocol::idl::{Idl, Name};
use crate::protocol::net::{self, Endpoint, Protection, Transport};
use crate::protocol::wire::Limits;

/// Those of every release, of a `fork`, and some `more`.
pub fn methods_to_try(fork: Option<&Path>, more: Vec<String>, limits: Limits) -> Result<BTreeSet<String>, Fatal> {
    let fork = fork.map(|file| Idl::load(file, limits.file_bytes)).transpose()?;
    let known = fork.iter().chain([Idl::restored()]).flat_map(|idl| idl.methods.keys());
    Ok(known.map(|name| (*name).to_owned()).chain(more).collect())
}

pub struct Replicas {
    /// By their names, with the levels of Kerberos protection that each offers.
    pub each: Vec<(String, Survey, Vec<Protection>)>,
    pub all: Survey,
}

impl Replicas {
    pub async fn probe(target: Option<&str>, resolve: Resolver<'_>, methods: &BTreeSet<String>) -> Result<Self, Fatal> {
        let name = target.unwrap_or_default();
        let mut each = Vec::new();
        if let Some(server) = start_builtin(name, Options::default())? {
            each.push((name.into(), probe(&server.address().into(), methods).await?, Vec::new()));
        } else {
            for endpoint in resolve(target)? {
                match probe(&endpoint, methods).await {
                    Ok(survey) => each.push((endpoint.to_string(), survey, protections(&endpoint).await)),
                    Err(error) => return Err(Fatal::no_verdict(net::explain(&endpoint, &error).await)),
                }
            }
        }
        Ok(Self { all: Survey::across(each.iter().map(|(_, survey, _)| survey)), each })
    }
}

/// Empty without Kerberos, and for a server that does not tell.
async fn protections(endpoint: &Endpoint) -> Vec<Protection> {
    let Transport::Kerberos(_) = endpoint.transport else { return Vec::new() };
    net::protections_of(endpoint).await.unwrap_or_default()
}

/// Whether the bridge and the recorder can read the calls that follow a Kerberos login.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum BridgeFit {
    Fits,
    /// Each client takes the first of its own levels that the server offers.
    DependsOnClients,
    DoesNotFit,
}

impl BridgeFit {
    fn of(offered: &[Protection]) -> Option<Self> {
        match offered {
            [] => None,
            [Protection::Auth] => Some(Self::Fits),
            [Protection::Auth, ..] => Some(Self::DependsOnClients),
            _ => Some(Self::DoesNotFit),
        }
    }
}

#[derive(Serialize)]
pub struct Probed<'a> {
    /// Of all replicas together.
    #[serde(flatten)]
    pub methods: Methods<'a>,
    /// Methods that one replica has and another lacks.
    pub differing: Vec<&'a str>,
    pub replicas: Vec<ProbedReplica<'a>>,
}

#[derive(Serialize)]
pub struct ProbedReplica<'a> {
    pub target: &'a str,
    #[serde(flatten)]
    pub methods: Methods<'a>,
    pub protection: Vec<&'static str>,
    pub bridge: Option<BridgeFit>,
}

#[derive(Serialize)]
pub struct Methods<'a> {
    /// The release with exactly these methods.
    pub release: Option<&'static str>,
    pub nearest: Option<Likeness>,
    pub present: Vec<&'a str>,
    pub missing: Vec<&'a str>,
    pub undetermined: Vec<&'a str>,
    pub doubt: Option<&'a str>,
    /// The missing methods that each engine calls in its shipped suite.
    pub engines: BTreeMap<Name, BTreeSet<Name>>,
}

impl<'a> Probed<'a> {
    pub fn of(Replicas { each: replicas, all }: &'a Replicas) -> Result<Self, Fatal> {
        let engines = &Engines::shipped()?;
        let methods = Methods::new(all, engines);
        let is_somewhere =
            |name: &&str| replicas.iter().any(|(_, it, _)| it.methods.get(*name) == Some(&Presence::Present));
        Ok(Self {
            differing: methods.missing.iter().copied().filter(is_somewhere).collect(),
            replicas: replicas
                .iter()
                .map(|(target, it, offered)| ProbedReplica {
                    target,
                    methods: Methods::new(it, engines),
                    protection: offered.iter().map(|level| level.name()).collect(),
                    bridge: BridgeFit::of(offered),
                })
                .collect(),
            methods,
        })
    }

    pub fn exit(&self) -> Exit {
        match self.methods.doubt {
            _ if !self.differing.is_empty() => Exit::Incompatible,
            Some(_) => Exit::NoVerdict,
            None => Exit::Success,
        }
    }
}

impl<'a> Methods<'a> {
    fn new(survey: &'a Survey, engines: &Engines) -> Self {
        let nearest = survey.likeness();
        Self {
            release: nearest.as_ref().filter(|it| it.added.is_empty() && it.removed.is_empty()).map(|it| it.release),
            nearest,
            present: survey.names(Presence::Present),
            missing: survey.names(Presence::Missing),
            undetermined: survey.names(Presence::Undetermined),
            doubt: survey.doubt.as_deref(),
            engines: engines.hit_by(survey),
        }
    }
}

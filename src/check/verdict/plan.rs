//! What to do about the findings: the most lasting actions that mend all that can be mended, and what remains.

use super::finding::Finding;
use crate::causes::{Action, Cause, Cure, Reach, Remedy};
use crate::check::judge::{Kind, Severity};
use crate::check::scenario::Client;
use crate::hive::releases::generation;
use crate::protocol::idl::{Name, RELEASES, removed_in};

#[derive(Debug, Default)]
pub struct Plan {
    pub route: Route,
    /// For a deployment that the bridge does not fit. `None` if `route` has no bridge.
    pub without_bridge: Option<Route>,
    /// The newest first.
    pub earlier_releases: Vec<EarlierRelease>,
    /// The methods that a fork could restore, each with a client that calls it.
    pub removed_methods: Vec<(Name, Client)>,
}

#[derive(Debug, Default)]
pub struct Route {
    /// In the order in which to take them.
    pub steps: Vec<PlanStep>,
    pub remaining: Vec<Need>,
}

#[derive(Debug)]
pub struct PlanStep {
    pub action: &'static Action,
    pub mends: Vec<Need>,
}

/// What one client needs mended.
#[derive(Clone, Debug, PartialEq)]
pub struct Need {
    pub client: Name,
    pub matter: Matter,
    /// Whether it was found at objects that exist, and not at new ones.
    pub is_stored: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Matter {
    Known(&'static Cause),
    /// The id of a finding that has no cause.
    Unexplained(String),
}

/// A release of the target's generation that lacks some of its causes.
#[derive(Debug)]
pub struct EarlierRelease {
    pub release: &'static str,
    pub avoids: Vec<&'static Cause>,
    /// Its own causes that hit one of the engines.
    pub brings: Vec<&'static Cause>,
}

impl Need {
    pub fn cause(&self) -> Option<&'static Cause> {
        match self.matter {
            Matter::Known(cause) => Some(cause),
            Matter::Unexplained(_) => None,
        }
    }
}

impl Plan {
    /// `releases` are those that the target can be.
    pub fn of(findings: &[Finding], clients: &[Name], releases: &[&'static str]) -> Self {
        let needs = needs(findings);
        let planner = Planner { needs: &needs, clients, releases, may_bridge: true };
        let route = planner.route();
        let has_bridge = route.steps.iter().any(|step| step.action.is_bridge());
        Self {
            route,
            without_bridge: has_bridge.then(|| Planner { may_bridge: false, ..planner }.route()),
            earlier_releases: planner.earlier_releases(),
            removed_methods: removed_methods(findings),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.route.steps.is_empty() && self.route.remaining.is_empty()
    }
}

/// The breaks and drifts that no waiver accepts, in the order of the findings.
fn needs(findings: &[Finding]) -> Vec<Need> {
    let mut needs = Vec::new();
    for finding in findings {
        for seen in finding.occurrences.iter().filter(|seen| seen.fails(Severity::Drift)) {
            let matter = seen.cause.map_or_else(|| Matter::Unexplained(finding.id.clone()), Matter::Known);
            let need = Need { client: finding.client.name, matter, is_stored: finding.objects.is_some() };
            if !needs.contains(&need) {
                needs.push(need);
            }
        }
    }
    needs
}

fn removed_methods(findings: &[Finding]) -> Vec<(Name, Client)> {
    let mut methods = Vec::<(Name, Client)>::new();
    for finding in findings.iter().filter(|finding| finding.kind == Kind::UnknownMethod) {
        let is_new = methods.iter().all(|(method, _)| *method != finding.method);
        if is_new && finding.fails(Severity::Drift) && removed_in(finding.method).is_some() {
            methods.push((finding.method, finding.client));
        }
    }
    methods
}

#[derive(Clone, Copy)]
struct Planner<'a> {
    needs: &'a [Need],
    clients: &'a [Name],
    releases: &'a [&'static str],
    may_bridge: bool,
}

impl Planner<'_> {
    fn route(&self) -> Route {
        let choices: Vec<_> = self.needs.iter().map(|need| self.remedies(need)).collect();
        let taken = fewest_actions(&choices, &[]);
        let mut route = Route::default();
        for action in Action::all().iter().filter(|action| taken.contains(action)) {
            route.steps.push(PlanStep { action, mends: Vec::new() });
        }
        route.steps.sort_by_key(|step| step.action.cure);
        for (need, remedies) in self.needs.iter().zip(&choices) {
            let Some(remedy) = remedies.iter().find(|remedy| is_among(remedy, &taken)) else {
                route.remaining.push(need.clone());
                continue;
            };
            for step in route.steps.iter_mut().filter(|step| remedy.actions.contains(&step.action)) {
                step.mends.push(need.clone());
            }
        }
        route
    }

    /// Those that mend `need`, can be done on the target, and harm no client of the run. Of these, only the most lasting.
    fn remedies(&self, need: &Need) -> Vec<&'static Remedy> {
        let Some(cause) = need.cause() else { return Vec::new() };
        let is_backport = !self.releases.iter().any(|release| cause.is_of(release));
        let releases = self.releases.iter().filter(|release| is_backport || cause.is_of(release));
        let is_usable = |action: &&Action| {
            releases.clone().all(|release| action.releases.contains(release))
                && !self.clients.iter().any(|client| action.harms(client))
                && (self.may_bridge || !action.is_bridge())
                && (action.cure != Cure::Catalog || self.may_change_catalog(cause))
        };
        let objects = if need.is_stored { Reach::StoredObjects } else { Reach::NewObjects };
        let mends = |remedy: &&Remedy| remedy.cure().is_some() && remedy.helps(need.client) && remedy.reaches(objects);
        let usable = cause.remedies.iter().filter(mends).filter(|remedy| remedy.actions.iter().all(is_usable));
        let best = usable.clone().map(Remedy::cure).min();
        usable.filter(|remedy| Some(remedy.cure()) == best).collect()
    }

    fn may_change_catalog(&self, cause: &Cause) -> bool {
        let change = cause.change.as_ref().filter(|change| change.gives_up.is_none());
        let known: Vec<_> = self.clients.iter().filter(|name| Client::known(name).is_some()).collect();
        let is_for_them = known.is_empty() || known.iter().any(|name| cause.marks.iter().any(|mark| mark.hits(name)));
        is_for_them && change.is_some_and(|change| !known.iter().any(|client| change.harms(client)))
    }

    /// One is left out if a later one avoids as much.
    fn earlier_releases(&self) -> Vec<EarlierRelease> {
        let [target] = self.releases else { return Vec::new() };
        let older = RELEASES.into_iter().rev().skip_while(|release| release != target).skip(1);
        let is_met = |cause: &Cause| self.needs.iter().any(|need| need.cause() == Some(cause));
        let hits_an_engine = |cause: &Cause| cause.engines.iter().any(|engine| self.clients.contains(&engine.as_str()));
        let mut earlier = Vec::<EarlierRelease>::new();
        for release in older.filter(|release| generation(release) == generation(target)) {
            let avoids: Vec<_> = Cause::all().iter().filter(|cause| is_met(cause) && !cause.is_of(release)).collect();
            let own = Cause::all().iter().filter(|cause| cause.is_of(release) && !cause.is_of(target));
            if avoids.len() > earlier.last().map_or(0, |later| later.avoids.len()) {
                let brings = own.filter(|cause| hits_an_engine(cause)).collect();
                earlier.push(EarlierRelease { release, avoids, brings });
            }
        }
        earlier
    }
}

fn is_among(remedy: &Remedy, actions: &[&Action]) -> bool {
    remedy.actions.iter().all(|action| actions.contains(action))
}

/// `taken`, and the fewest actions more, so that each list of choices has a remedy that is done.
/// Of two such sets that are equally small, it gives the one with the better remedies.
fn fewest_actions(choices: &[Vec<&'static Remedy>], taken: &[&'static Action]) -> Vec<&'static Action> {
    let is_open =
        |remedies: &&Vec<&Remedy>| !remedies.is_empty() && !remedies.iter().any(|remedy| is_among(remedy, taken));
    let with = |remedy: &&'static Remedy| {
        let mut more = taken.to_vec();
        more.extend(remedy.actions.iter().filter(|action| !taken.contains(action)));
        fewest_actions(choices, &more)
    };
    let open = choices.iter().find(is_open);
    open.into_iter().flatten().map(with).min_by_key(Vec::len).unwrap_or_else(|| taken.to_vec())
}

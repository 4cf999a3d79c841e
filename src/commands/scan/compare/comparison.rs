//! A scan that puts the same questions to a baseline and a target.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::baseline::{Baseline, Opened};
use super::catalog_changes::{Accepted, DueChanges};
use super::comparer::{Compared, Comparer};
use super::plays::{Plays, on_one_side};
use super::sides::Sides;
use super::statistics;
use crate::check::judge::Kind;
use crate::check::scenario::Client;
use crate::check::transcript::Stop;
use crate::check::verdict::{Hit, Object, ObjectKind, ObjectResult, Outcome, Purpose, Rate, Unchecked, Warning};
use crate::commands::scan::files::Snapshot;
use crate::commands::scan::forecast::gap;
use crate::commands::scan::object_list::{ObjectList, listing_method};
use crate::commands::scan::questioner::Questioner;
use crate::commands::scan::reading::Reading;
use crate::commands::scan::reads::{Read, Topic};
use crate::commands::scan::request::{ScanRequest, Scope};
use crate::commands::scan::server::ScannedServer;
use crate::commands::scan::state::{self, Pass, ScanState};
use crate::protocol::idl::RELEASES;

pub async fn compare(request: &ScanRequest<'_>, baseline: &Baseline, accepted: &Accepted) -> Outcome {
    let name = baseline.name();
    let opened = async {
        let (baseline, mut target) =
            tokio::try_join!(baseline.open(request), ScannedServer::open(&request.target, request))?;
        target.is_judged = true;
        let chosen = baseline.choose_clients(request, &target)?;
        baseline.check_it_holds(request, &Read::of_clients(&chosen.0), &target).await?;
        Ok((baseline, target, chosen))
    };
    let (baseline, target, (clients, warning)) = match opened.await {
        Ok(opened) => opened,
        Err(stop) => return state::stopped(request, Some(name), Purpose::default(), stop),
    };
    let state = ScanState::new(request, Some(name.clone()), &clients);
    let servers = baseline.server().into_iter().chain([&target]);
    state.warnings.borrow_mut().extend(servers.filter_map(|it| Warning::about_version(it.profile())).chain(warning));
    let reads = Read::of_clients(&clients);
    let scope = Scope {
        patterns: vec![request.databases.clone(), baseline.databases()],
        has_functions: reads.iter().any(|read| read.topic == Topic::Function),
    };
    let questioner = baseline.server().map(|server| Questioner {
        server,
        state: &state,
        reads,
        all_statistics: true,
        trusted_keys: Default::default(),
    });
    let plays = Plays { clients: &clients, volatile: &request.options.volatile, baseline_catalog: baseline.catalog() };
    let may_regain_statistics = statistics::may_come_back(&baseline.releases(), &target.profile().releases);
    let due = DueChanges::new(&baseline.releases(), &target, &clients);
    let comparer = Comparer {
        baseline: baseline.server(),
        baseline_name: &name,
        target: &target,
        plays,
        may_regain_statistics,
        accepted,
        due,
    };
    let ending = Comparison { state: &state, baseline: &baseline, questioner, comparer, scope }.run().await;
    let purpose = Purpose { sample: baseline.sample(request).size(), ..Purpose::default() };
    let baseline_releases = RELEASES.into_iter().filter(|release| baseline.releases().contains(release)).collect();
    Outcome { baseline_releases, ..state.decide(purpose, &target.profile().releases, ending) }
}

struct Comparison<'a, 'request> {
    state: &'a ScanState<'request>,
    baseline: &'a Opened<'a>,
    /// For a baseline that is a server.
    questioner: Option<Questioner<'a, 'request>>,
    comparer: Comparer<'a>,
    scope: Scope,
}

impl Comparison<'_, '_> {
    /// Returns the objects that came or went and were not compared.
    async fn run(&mut self) -> Result<Vec<String>, Stop> {
        let request = self.state.request;
        let mut sides = self.list().await?;
        let databases: Vec<_> = sides.baseline.databases().chain(sides.target.databases()).collect();
        request.check_databases_exist(&databases, self.comparer.baseline_name)?;
        self.state.add_general(self.gaps());
        self.keep_journal()?;
        self.comparer.due.learn_types(&sides.target).await?;

        self.compare_all(&sides, Pass::First).await?;
        let look = async || {
            let later = self.list().await?;
            if self.baseline.server().is_some() {
                sides.baseline.update(later.baseline);
            }
            sides.target.update(later.target);
            let is_settled = |object| self.state.is_done(object, 0) || sides.has_changed(object);
            Ok(sides.missing().is_empty() && sides.extra().is_empty() && sides.on_both().all(is_settled))
        };
        self.state.watch(request.settle, look).await?;
        self.compare_all(&sides, Pass::Last).await?;

        self.state.add_general(self.gaps());
        let missing = sides.missing();
        self.add_one_sided(Kind::Missing, &missing, Rate::default()).await?;
        self.add_one_sided(Kind::Missing, &sides.flickering(), Rate { seen: 1, plays: 2, seen_alone: 1 }).await?;
        self.add_one_sided(Kind::Extra, &sides.extra(), Rate::default()).await?;
        let mut passing = BTreeSet::new();
        for side in [&sides.baseline, &sides.target] {
            self.state.add_unlisted(side);
            passing.extend(side.went.iter().filter(|object| missing.binary_search(object).is_err()));
            passing.extend(side.came.iter().filter(|object| !self.state.is_done(object, 0)));
        }
        Ok(passing.into_iter().map(ToString::to_string).collect())
    }

    async fn list(&self) -> Result<Sides, Stop> {
        let (baseline, target) =
            tokio::try_join!(self.baseline.listed(&self.scope), ObjectList::of(self.comparer.target, &self.scope))?;
        Ok(Sides { baseline, target })
    }

    fn gaps(&self) -> Vec<Hit> {
        let missing = self.comparer.target.missing_methods();
        let release = self.comparer.target.profile().releases.last().copied().unwrap_or_default();
        let mut gaps = Vec::new();
        for client in self.comparer.plays.clients {
            let reads = Read::essential_for(*client).filter(|read| missing.contains(&read.method));
            gaps.extend(reads.map(|read| gap(*client, read, release)));
        }
        gaps
    }

    fn keep_journal(&self) -> Result<(), Stop> {
        let request = self.state.request;
        let servers =
            [self.comparer.baseline_name, &request.target.name, &self.comparer.target.profile().default_catalog];
        let clients: Vec<_> = self.comparer.plays.clients.iter().map(|client| client.name.to_owned()).collect();
        self.state.keep_journal(&(servers.map(String::from), clients, request.databases.clone(), request.sample))
    }

    async fn compare_all(&self, sides: &Sides, pass: Pass) -> Result<(), Stop> {
        let pending = self.state.pending(sides.on_both());
        if let Some(questioner) = &self.questioner {
            self.state
                .each(pending, async |object| self.compare_with_server(questioner, object, sides, pass).await)
                .await?;
        } else if let Opened::Snapshot(snapshot) = self.baseline
            && !pending.is_empty()
        {
            self.compare_with_snapshot(snapshot, &pending, sides, pass).await?;
        }
        Ok(())
    }

    async fn compare_with_server(
        &self,
        questioner: &Questioner<'_, '_>,
        object: &Object,
        sides: &Sides,
        pass: Pass,
    ) -> Result<(), Stop> {
        let (first, _claim) = questioner.read(object).await?;
        let take = async |piece| self.compare_piece(&piece, sides, pass).await;
        let mut is_whole = questioner.read_further_pieces(&first, first.partitions_asked().collect(), take).await?;
        let compared = self.comparer.compare(&first).await?;
        if let Some(latest) =
            compared.latest.as_ref().filter(|latest| latest.partition_names() != first.partition_names())
        {
            is_whole &=
                questioner.read_further_pieces(latest, first.partition_names().into_iter().collect(), take).await?;
        }
        // Piece 0 goes last, since it marks the object as done.
        self.add(compared, is_whole, sides, pass).map(drop)
    }

    async fn compare_with_snapshot(
        &self,
        snapshot: &Snapshot,
        pending: &[&Object],
        sides: &Sides,
        pass: Pass,
    ) -> Result<(), Stop> {
        for table in pending.iter().filter(|object| object.kind == ObjectKind::Table) {
            self.state.workload.borrow_mut().size_table(snapshot.pieces.get(table).copied().unwrap_or_default());
        }
        let mut readings = snapshot.readings().map_err(Stop::File)?;
        let reads = Read::of_clients(self.comparer.plays.clients);
        let partly_read = RefCell::new(BTreeSet::new());
        let is_wanted =
            |object: &Object, piece| pending.binary_search(&object).is_ok() && !self.state.is_done(object, piece);
        let compare = async |reading: &Reading| {
            if reading.piece == 0 {
                let compared = self.comparer.compare(reading).await?;
                self.add(compared, !partly_read.borrow().contains(&reading.object), sides, pass)?;
            } else if !self.compare_piece(reading, sides, pass).await? {
                partly_read.borrow_mut().insert(reading.object.clone());
            }
            Ok(())
        };
        loop {
            let mut round = readings.next_round(is_wanted).map_err(Stop::File)?;
            if round.is_empty() {
                return Ok(());
            }
            for reading in &mut round {
                reading.answers.retain(|answer| reads.contains(&answer.question.read));
            }
            let (firsts, further): (Vec<_>, Vec<_>) = round.iter().partition(|reading| reading.piece == 0);
            // Piece 0 goes last, since it marks the object as done.
            for readings in [further, firsts] {
                self.state.each(readings, compare).await?;
            }
        }
    }

    async fn compare_piece(&self, piece: &Reading, sides: &Sides, pass: Pass) -> Result<bool, Stop> {
        self.add(self.comparer.compare(piece).await?, true, sides, pass)
    }

    /// Returns false if the object is left for the last pass, or is one that comes and goes on the baseline.
    /// `is_whole` says that none of its other pieces was left.
    fn add(&self, compared: Compared, is_whole: bool, sides: &Sides, pass: Pass) -> Result<bool, Stop> {
        let Compared { mut result, is_gone, .. } = compared;
        if (is_gone || !is_whole) && (pass == Pass::First || sides.baseline.has_changed(&result.object)) {
            return Ok(false);
        }
        if !is_whole {
            result.unchecked.get_or_insert(Unchecked::KeepsChanging);
        }
        self.state.add(result).map(|()| true)
    }

    async fn add_one_sided(&self, kind: Kind, objects: &[&Object], rate: Rate) -> Result<(), Stop> {
        let holder = if kind == Kind::Missing { self.baseline.server() } else { Some(self.comparer.target) };
        let add = async |object: &&Object| {
            let owner = match holder {
                Some(server) => server.read_definition(object).await?.owner(),
                None => self.baseline.stored_owner(object),
            };
            let hits = self.hits_of_one_sided(kind, object, rate);
            self.state.add_from_listing(ObjectResult { owner, hits, ..ObjectResult::clean((*object).clone()) });
            Ok(())
        };
        self.state.each(objects, add).await
    }

    fn hits_of_one_sided(&self, kind: Kind, object: &Object, rate: Rate) -> Vec<Hit> {
        let reads_it = |client: &&Client| {
            Read::all().iter().any(|read| read.topic == Topic::of(object.kind) && read.is_sent_by(**client))
        };
        let found = on_one_side(listing_method(object.kind), kind, &object.to_string());
        let hit = |client: &Client| Hit { rate, ..Hit::of(*client, &found) };
        self.comparer.plays.clients.iter().filter(reads_it).map(hit).collect()
    }
}

//! A scan that puts the same questions to a baseline and a target.

mod baseline;
mod judging;
mod pair;
mod rows;

use std::collections::BTreeSet;

pub use baseline::Baseline;
use baseline::Opened;
use judging::{Judging, presence_example};
use pair::Pair;

use super::batch::Batch;
use super::course::{self, Course, Pass, ROUND};
use super::files::Snapshot;
use super::forecast::gap;
use super::presence::{Presence, listing_method};
use super::reading::Reading;
use super::reads::{Read, Topic};
use super::source::Source;
use super::survey::Survey;
use super::task::{Scope, Task};
use crate::judge::Kind;
use crate::scenario::Client;
use crate::transcript::Stop;
use crate::verdict::Outcome;
use crate::verdict::catalog::{Checked, Hit, Object, Purpose};

pub async fn compare(task: &Task<'_>, baseline: &Baseline) -> Outcome {
    let name = baseline.name();
    let opened = async {
        let (baseline, target) = tokio::try_join!(baseline.open(task), Source::open(&task.target, task))?;
        let chosen = baseline.choose_clients(task, &target)?;
        Ok((baseline, target, chosen))
    };
    let (baseline, target, (clients, warning)) = match opened.await {
        Ok(opened) => opened,
        Err(stop) => return course::stopped(task, Some(name), Purpose::default(), stop),
    };
    let course = Course::new(task, Some(name.clone()), &clients);
    course.warnings.borrow_mut().extend(warning);
    let reads = Read::of_clients(&clients);
    let scope = Scope {
        patterns: vec![task.databases.clone(), baseline.databases()],
        has_functions: reads.iter().any(|read| read.topic == Topic::Function),
    };
    let survey = baseline.source().map(|source| Survey { source, reads, sample: task.sample, all_statistics: true });
    let judging = Judging {
        clients: &clients,
        volatile: &task.options.volatile,
        baseline_name: &name,
        baseline_catalog: baseline.catalog(),
        target: target.profile(),
    };
    let pair = Pair { baseline: survey.as_ref(), target: &target, judging };
    let ending = Comparison { course: &course, baseline: &baseline, pair, scope }.run().await;
    course.decide(Purpose::default(), &target.profile().releases, ending)
}

struct Comparison<'a, 'task> {
    course: &'a Course<'task>,
    baseline: &'a Opened<'a>,
    pair: Pair<'a>,
    scope: Scope,
}

/// What each side has.
struct Sides {
    baseline: Presence,
    target: Presence,
}

impl Sides {
    fn on_both(&self) -> impl Iterator<Item = &Object> {
        self.baseline.objects.intersection(&self.target.objects)
    }

    fn has_changed(&self, object: &Object) -> bool {
        self.baseline.has_changed(object) || self.target.has_changed(object)
    }

    fn missing(&self) -> Vec<&Object> {
        self.baseline.beyond(&self.target).collect()
    }

    fn extra(&self) -> Vec<&Object> {
        self.target.beyond(&self.baseline).collect()
    }
}

impl Comparison<'_, '_> {
    /// Returns the objects that came or went and were not compared.
    async fn run(&self) -> Result<Vec<String>, Stop> {
        let task = self.course.task;
        let mut sides = self.list().await?;
        let databases: Vec<_> = sides.baseline.databases().chain(sides.target.databases()).collect();
        task.check_databases_exist(&databases, self.pair.judging.baseline_name)?;
        let other_catalogs = self.pair.target.other_catalogs().await?;
        self.course.warnings.borrow_mut().extend(other_catalogs);
        self.course.add_general(self.gaps());
        self.keep_journal()?;

        self.compare_all(&sides, Pass::First).await?;
        let look = async || {
            let later = self.list().await?;
            if self.baseline.source().is_some() {
                sides.baseline.update(later.baseline);
            }
            sides.target.update(later.target);
            let is_settled = |object| self.course.is_done(object, 0) || sides.has_changed(object);
            Ok(sides.missing().is_empty() && sides.extra().is_empty() && sides.on_both().all(is_settled))
        };
        self.course.watch(task.settle, look).await?;
        self.compare_all(&sides, Pass::Last).await?;

        self.add_one_sided(Kind::Missing, &sides.missing()).await?;
        self.add_one_sided(Kind::Extra, &sides.extra()).await?;
        let mut passing = BTreeSet::new();
        for side in [&sides.baseline, &sides.target] {
            self.course.add_unlisted(side);
            passing.extend(&side.went);
            passing.extend(side.came.iter().filter(|object| !self.course.is_done(object, 0)));
        }
        Ok(passing.into_iter().map(ToString::to_string).collect())
    }

    async fn list(&self) -> Result<Sides, Stop> {
        let (baseline, target) =
            tokio::try_join!(self.baseline.presence(&self.scope), Presence::of(self.pair.target, &self.scope))?;
        Ok(Sides { baseline, target })
    }

    fn gaps(&self) -> Vec<Hit> {
        let missing = self.pair.target.missing_methods();
        let release = self.pair.target.profile().releases.last().copied().unwrap_or_default();
        let mut gaps = Vec::new();
        for client in self.pair.judging.clients {
            let reads = Read::essential_for(*client).filter(|read| missing.contains(&read.method));
            gaps.extend(reads.map(|read| gap(client.name, read, release)));
        }
        gaps
    }

    fn keep_journal(&self) -> Result<(), Stop> {
        let task = self.course.task;
        let servers = [self.pair.judging.baseline_name, &task.target.name, &self.pair.target.profile().default_catalog];
        let clients: Vec<_> = self.pair.judging.clients.iter().map(|client| client.name.to_owned()).collect();
        self.course.keep_journal(&(servers.map(String::from), clients, task.databases.clone(), task.sample))
    }

    async fn compare_all(&self, sides: &Sides, pass: Pass) -> Result<(), Stop> {
        let pending = self.course.pending(sides.on_both());
        if let Some(survey) = self.pair.baseline {
            self.compare_with_server(survey, &pending, sides, pass).await?;
        } else if let Opened::Snapshot(snapshot) = self.baseline
            && !pending.is_empty()
        {
            self.compare_with_snapshot(snapshot, &pending, sides, pass).await?;
        }
        Ok(())
    }

    async fn compare_with_server(
        &self,
        survey: &Survey<'_>,
        pending: &[&Object],
        sides: &Sides,
        pass: Pass,
    ) -> Result<(), Stop> {
        for round in pending.chunks(ROUND) {
            let (of_baseline, of_target) = tokio::try_join!(survey.source.fetch(round), self.pair.target.fetch(round))?;
            let visit = async |object: &&Object| {
                let _room = self.course.room_for(object, &of_baseline).await?;
                let first = survey.read(object, &of_baseline).await?;
                // Piece 0 goes last, since it marks the object as done.
                for (piece, questions) in survey.further_pieces(&first) {
                    self.course.go_on()?;
                    if !self.course.is_done(object, piece) {
                        let reading = survey.source.answer(object, piece, questions, &of_baseline).await?;
                        self.compare_one(&reading, &of_target, sides, pass).await?;
                    }
                }
                self.compare_one(&first, &of_target, sides, pass).await
            };
            self.course.each(round, visit).await?;
        }
        Ok(())
    }

    async fn compare_with_snapshot(
        &self,
        snapshot: &Snapshot,
        pending: &[&Object],
        sides: &Sides,
        pass: Pass,
    ) -> Result<(), Stop> {
        let mut readings = snapshot.readings().map_err(Stop::File)?;
        let reads = Read::of_clients(self.pair.judging.clients);
        let is_wanted =
            |object: &Object, piece| pending.binary_search(&object).is_ok() && !self.course.is_done(object, piece);
        loop {
            let mut round = readings.next_round(ROUND, is_wanted).map_err(Stop::File)?;
            if round.is_empty() {
                return Ok(());
            }
            for reading in &mut round {
                reading.answers.retain(|answer| reads.contains(&answer.question.read));
            }
            let (firsts, further): (Vec<_>, Vec<_>) = round.iter().partition(|reading| reading.piece == 0);
            let mut objects: Vec<_> = firsts.iter().map(|reading| &reading.object).collect();
            objects.sort_unstable();
            let batch = self.pair.target.fetch(&objects).await?;
            // Piece 0 goes last, since it marks the object as done.
            for readings in [further, firsts] {
                self.course.each(readings, async |one| self.compare_one(one, &batch, sides, pass).await).await?;
            }
        }
    }

    async fn compare_one(&self, baseline: &Reading, batch: &Batch, sides: &Sides, pass: Pass) -> Result<(), Stop> {
        let compared = self.pair.compare(baseline, batch).await?;
        if compared.is_gone && (pass == Pass::First || sides.has_changed(&baseline.object)) {
            return Ok(());
        }
        self.course.add(compared.checked)
    }

    async fn add_one_sided(&self, kind: Kind, objects: &[&Object]) -> Result<(), Stop> {
        let holder = if kind == Kind::Missing { self.baseline.source() } else { Some(self.pair.target) };
        for round in objects.chunks(ROUND) {
            let batch = match holder {
                Some(source) => source.fetch(round).await?,
                None => Batch::default(),
            };
            let add = async |object: &&Object| {
                let owner = match holder {
                    Some(source) => source.glance(object, &batch).await?.owner(),
                    None => self.baseline.stored_owner(object),
                };
                let hits = self.hits_of_one_sided(kind, object);
                self.course.count(Checked { owner, hits, ..Checked::clean((*object).clone()) });
                Ok(())
            };
            self.course.each(round, add).await?;
        }
        Ok(())
    }

    fn hits_of_one_sided(&self, kind: Kind, object: &Object) -> Vec<Hit> {
        let reads_it = |client: &&Client| {
            Read::all().iter().any(|read| read.topic == Topic::of(object.kind) && read.is_sent_by(**client))
        };
        let example = presence_example(kind, object.to_string());
        let hit = |client: &Client| Hit::new(client.name, listing_method(object.kind), kind, None, example.clone());
        self.pair.judging.clients.iter().filter(reads_it).map(hit).collect()
    }
}

//! The first phase: reads the catalog, plants twins, and saves how each client's work goes today.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

use super::census::{Census, Entry};
use super::original::Original;
use super::planter::{Planted, Planter};
use super::rules::RULES;
use super::saved::{Manifest, Member, SavedFolder, Shape, Trial, VERSION};
use super::session::Session;
use super::shapes::sort_into_shapes;
use super::traits::Traits;
use super::twin::Twins;
use crate::check::golden::Golden;
use crate::check::replay::KeptArea;
use crate::check::scenario::{Client, Corpus, Folder, Selection};
use crate::check::transcript::Stop;
use crate::check::verdict::{ObjectResults, Outcome, Purpose, Unchecked, Warning};
use crate::commands::explore::Dialect;
use crate::commands::scan::{CatalogReader, Sample, ScanRequest};
use crate::commands::testbed::Testbed;

/// How many members of a shape may have changed since they were first read.
const ATTEMPTS: usize = 3;

/// The options of this phase.
pub struct Planting {
    pub databases: Vec<String>,
    pub most_shapes: usize,
    pub outside: Option<String>,
    /// Whether it may replace a finished rehearsal.
    pub replaces: bool,
}

pub async fn plant(
    testbed: &Testbed,
    planting: &Planting,
    clients: &[Client],
    folder: &SavedFolder,
    earlier: Option<Manifest>,
) -> Outcome {
    let request = ScanRequest {
        target: testbed.target.destinations[0].clone(),
        databases: planting.databases.clone(),
        clients: clients.into(),
        sample: Sample::All,
        replaces: false,
        settle: Duration::ZERO,
        greets: true,
        journal: PathBuf::new(),
        options: &testbed.options,
        terms: &testbed.terms,
        warnings: Vec::new(),
    };
    let mut warnings = testbed.warnings.clone();
    let mut session = Session::new(testbed);
    let planted = async {
        let (reader, clients) = CatalogReader::open(&request, &mut warnings).await?;
        let (shapes, originals) = read_shapes(&reader, planting.most_shapes, &mut warnings).await?;
        drop(reader);
        session.open().await?;
        if let Some(earlier) = earlier {
            session.remove(&earlier.area).await?;
        }
        let phase = FirstPhase::begin(&session, testbed, planting, folder).await?;
        let manifest = phase.plant_all(shapes, &originals, &clients, &mut warnings).await?;
        folder.save_manifest(&manifest).map_err(Stop::File)?;
        Ok(manifest)
    };
    let planted = planted.await;
    warnings.extend(session.close_with_warnings(planted.as_ref().ok().map(|manifest| &manifest.area)).await);
    let mut results = ObjectResults::new(&testbed.terms, &request.target.name, None, &[]);
    let shapes = planted.as_ref().map_or(&[][..], |manifest| &manifest.shapes);
    for shape in shapes {
        shape.add_to(&mut results, &[], shape.unchecked.as_ref());
    }
    warnings.extend(Shape::warnings(shapes));
    let saved_to = Some(folder.path.display().to_string());
    let purpose = Purpose { saved_to, shapes: Some(Shape::count_with_twins(shapes)), ..Purpose::default() };
    results.decide(purpose, &[], Vec::new(), planted.err(), warnings)
}

/// The shapes, and for each the original of its twins, unless it is unchecked.
async fn read_shapes(
    reader: &CatalogReader<'_>,
    most: usize,
    warnings: &mut Vec<Warning>,
) -> Result<(Vec<Shape>, Vec<Option<Original>>), Stop> {
    let (questioner, listed) = (reader.questioner(), reader.list().await?);
    warnings.extend((!listed.scratch.is_empty()).then(|| Warning::Scratch(listed.scratch.clone())));
    let census = Census::new(&questioner, &listed).await?;
    let (mut members, mut traits, mut unreadable) = (Vec::new(), Vec::new(), Vec::new());
    for Entry { object, owner, partitions, traits: read } in census.take(&listed).await? {
        let member = Member { object, owner, partitions };
        match read {
            Ok(read) => {
                members.push(Some(member));
                traits.push(read);
            }
            Err(why) => unreadable.push(Shape { unchecked: Some(why), ..Shape::of(vec![member]) }),
        }
    }
    let (mut shapes, mut originals) = (Vec::new(), Vec::new());
    for indexes in sort_into_shapes(&traits, most) {
        let mut shape = Shape::of(indexes.iter().filter_map(|index| members[*index].take()).collect());
        let original = if shapes.len() < most {
            original_of(&census, &shape, &traits[indexes[0]]).await?.ok_or(Unchecked::KeepsChanging)
        } else {
            Err(Unchecked::NoTwin(format!("its shape is not among the {most} most common ones; raise --max-shapes")))
        };
        shape.unchecked = original.as_ref().err().cloned();
        originals.push(original.ok());
        shapes.push(shape);
    }
    shapes.extend(unreadable);
    Ok((shapes, originals))
}

/// The member that is quickest to read, if it still has its shape.
async fn original_of(census: &Census<'_, '_>, shape: &Shape, traits: &Traits) -> Result<Option<Original>, Stop> {
    let mut members: Vec<_> = shape.members.iter().collect();
    members.sort_by_key(|member| member.partitions);
    for member in members.into_iter().take(ATTEMPTS) {
        let original = census.examine(&member.object).await?.and_then(|examined| examined.original.ok());
        if let Some(original) = original.filter(|original| Traits::of(original).firm == traits.firm) {
            return Ok(Some(original));
        }
    }
    Ok(None)
}

fn dialect_of(client: Client) -> Result<Dialect, Stop> {
    let selection = Selection::of(&[], &[client.name.into()]);
    let suite = Corpus::load(&Folder::shipped_scenarios(), &selection, None).map_err(Stop::File)?.selected;
    let goldens = suite.iter().map(|scenario| Golden::load(&Golden::shipped(), scenario));
    Ok(Dialect::of(client, suite.iter().zip(&goldens.collect::<Result<Vec<_>, _>>().map_err(Stop::File)?)))
}

struct FirstPhase<'a> {
    session: &'a Session<'a>,
    testbed: &'a Testbed,
    outside: Option<&'a str>,
    folder: &'a SavedFolder,
    manifest: Manifest,
}

impl<'a> FirstPhase<'a> {
    /// The folder names the area before that is made, so that no kill can come between.
    async fn begin(
        session: &'a Session<'a>,
        testbed: &'a Testbed,
        planting: &'a Planting,
        folder: &'a SavedFolder,
    ) -> Result<Self, Stop> {
        let outside = planting.outside.as_deref().map(|outside| outside.trim_end_matches('/'));
        let manifest = Manifest {
            version: VERSION,
            server: session.server.profile.name.clone(),
            releases: session.server.profile.releases.iter().copied().map(String::from).collect(),
            area: KeptArea::new(&session.server, outside.map(Into::into)),
            is_complete: false,
            unseen_losses: session.unseen_losses().await?,
            clients: Vec::new(),
            shapes: Vec::new(),
        };
        folder.save_manifest(&manifest).map_err(Stop::File)?;
        folder.forget_trials();
        manifest.area.create(&session.server).await?;
        Ok(Self { session, testbed, outside, folder, manifest })
    }

    async fn plant_all(
        self,
        mut shapes: Vec<Shape>,
        originals: &[Option<Original>],
        clients: &[Client],
        warnings: &mut Vec<Warning>,
    ) -> Result<Manifest, Stop> {
        let dialects = clients.iter().map(|client| dialect_of(*client)).collect::<Result<Vec<_>, _>>()?;
        let mut trials = Vec::new();
        for (index, original) in originals.iter().enumerate().filter_map(|(index, it)| Some((index, it.as_ref()?))) {
            let works = |dialect: &&Dialect| {
                original.table.as_ref().is_none_or(|it| RULES.works_on(dialect.client, &it.record))
            };
            for dialect in dialects.iter().filter(works) {
                let trial = Trial { number: trials.len(), client: dialect.client.name.into() };
                trials.push((index, original, dialect, trial));
            }
            shapes[index].is_displaced = original.lies_outside() && self.outside.is_none();
        }
        let (area, terms) = (&self.manifest.area, &self.testbed.terms);
        let planter = Planter { session: self.session, area, folder: self.folder, terms };
        let plant = async |(index, original, dialect, trial)| {
            let planted = planter.plant(&Twins { original, outside: self.outside }, dialect, &trial).await?;
            Ok((index, trial, planted))
        };
        let mut planted = self.session.each(trials, plant).await?;
        planted.sort_by_key(|(_, trial, _)| trial.number);

        let has_trials = |client: &&Client| planted.iter().any(|(_, trial, _)| trial.client == client.name);
        let mut unfit = BTreeSet::from_iter(clients.iter().filter(has_trials).map(|client| client.name));
        let mut unused = BTreeSet::new();
        for (index, trial, planted) in planted {
            if !matches!(planted, Planted::Unused) {
                unfit.remove(&*trial.client);
            }
            let shape = &mut shapes[index];
            match planted {
                Planted::Kept { failing_work } => {
                    shape.trials.push(trial);
                    shape.failing_work = shape.failing_work.take().or(failing_work);
                }
                Planted::Unused => unused.extend([index]),
                Planted::Failed(why) => shape.unchecked = shape.unchecked.take().or(Some(why)),
            }
        }
        for index in unused.into_iter().filter(|index| shapes[*index].trials.is_empty()).collect::<Vec<_>>() {
            shapes[index].unchecked.get_or_insert(Unchecked::NoTwin("no chosen client can read its twin today".into()));
        }
        let server = self.manifest.server.clone();
        let fit =
            clients.iter().filter(|client| !unfit.contains(client.name)).map(|client| client.name.into()).collect();
        if !unfit.is_empty() && !self.testbed.config.clients.is_empty() {
            let unfit = Vec::from_iter(unfit).join(", ");
            return Err(Stop::Server(format!("{unfit} can read no twin on {server}; leave it out of --client")));
        }
        warnings.extend(
            (!unfit.is_empty()).then(|| Warning::UnfitForScan { server, clients: unfit.into_iter().collect() }),
        );
        Ok(Manifest { is_complete: true, clients: fit, shapes, ..self.manifest })
    }
}

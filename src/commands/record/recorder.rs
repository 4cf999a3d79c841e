//! A recording from its start to its scenario file, and the recovery of one that was killed.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError};

use super::existing::{MOST_PARTITIONS, ObjectReader};
use super::upstream::greet;
use super::{Heading, Proxy, ScenarioOptions, Spool, Transcription, transcribe};
use crate::check::scenario::{Client, ClientError, Recorded, Requirement};
use crate::commands::config::load_fork;
use crate::commands::config::values::Expected;
use crate::commands::exit::Fatal;
use crate::protocol::idl::{Idl, RESTORED};
use crate::protocol::net::Endpoint;
use crate::protocol::wire::Limits;
use crate::text::files::names_below;

/// Where a recording goes.
pub struct Files<'a> {
    pub folder: &'a Path,
    pub frames: Option<&'a Path>,
    /// Whether it may replace what is there.
    pub force: bool,
}

pub struct Saved {
    pub transcription: Transcription,
    /// No file is written for a recording without steps.
    pub file: Option<PathBuf>,
}

impl Saved {
    /// A run would pass without ever sending what the scenario lacks.
    pub fn check_it_is_whole(&self, recovery: &str) -> Result<(), Fatal> {
        let problem =
            format!("the scenario lacks some of the job's calls; write it again: {recovery} --force --idl FILE");
        if self.transcription.lacks_calls { Err(Fatal::bad_input(problem)) } else { Ok(()) }
    }
}

pub struct Recorder<'a> {
    pub proxy: Arc<Proxy>,
    /// The command that writes the scenario if this process does not.
    pub recovery: String,
    fork: Option<&'static Idl>,
    files: Files<'a>,
}

impl<'a> Recorder<'a> {
    /// An empty name in the `heading` stands for the usual one.
    pub async fn start(
        target: Endpoint,
        mut heading: Heading,
        files: Files<'a>,
        labels: Option<PathBuf>,
        reads_existing: bool,
        on_trouble: fn(String),
    ) -> Result<Self, Fatal> {
        let fork = load_fork(heading.idl.as_deref(), target.limits)?;
        heading.idl = heading.idl.and_then(|file| file.canonicalize().ok());
        if heading.name.is_empty() {
            heading.name = "job".into();
        }
        files.prepare()?;
        files.refuse_to_overwrite(&heading)?;
        let mut spool = Spool::create_in(files.folder).map_err(|cause| files.unwritable(&cause))?;
        let (target, warehouse) = greet(target).await.map_err(Fatal::no_verdict)?;
        heading.warehouse = warehouse;
        spool.begin(&heading).map_err(|cause| files.unwritable(&cause))?;
        let recovery = format!("compat record --recover {}", spool.path().display());
        let reader = reads_existing.then(|| ObjectReader::new(heading.max_partitions.unwrap_or(MOST_PARTITIONS)));
        let proxy = Arc::new(Proxy::new(target, heading, spool, labels, reader, on_trouble));
        Ok(Self { proxy, recovery, fork, files })
    }

    pub fn save(&self) -> Result<Saved, Fatal> {
        let heading = self.proxy.heading();
        let mut spool = self.proxy.spool.lock().unwrap_or_else(PoisonError::into_inner);
        self.files.save(&mut spool, heading, self.fork).map_err(|cause| {
            let problem = self.files.unwritable(&cause).message;
            Fatal::bad_input(format!("{problem}; the calls are kept: {} --out DIR", self.recovery))
        })
    }

    /// Removes the spool, unless the recording is incomplete.
    pub fn close(self, saved: &Saved) -> Result<(), Fatal> {
        let spool = self.proxy.spool.lock().unwrap_or_else(PoisonError::into_inner);
        if spool.is_cut_short() {
            return Err(Fatal::bad_input(format!(
                "the recording lacks the job's last calls, as the spool could not be written; \
                 make room and record again, or keep what there is: {}",
                self.recovery
            )));
        }
        saved.check_it_is_whole(&self.recovery)?;
        if let Err(cause) = spool.remove() {
            (self.proxy.on_trouble)(format!("cannot remove {}: {cause}", spool.path().display()));
        }
        Ok(())
    }
}

/// Writes the scenario of the spool at `path`. The name, client, IDL and limit that are `given` replace its own.
pub fn recover(path: &Path, given: Heading, files: Files<'_>, limits: Limits) -> Result<Saved, Fatal> {
    let unreadable = |problem: &dyn std::error::Error| Fatal::bad_input(format!("{}: {problem}", path.display()));
    let (mut spool, mut heading) = Spool::open(path).map_err(|cause| unreadable(&cause))?;
    let name = if given.name.is_empty() { &heading.name } else { &given.name };
    heading.name = scenario_name(name).map_err(|cause| unreadable(&cause))?;
    let client = given.client.or(heading.client).as_deref().map(client_name);
    heading.client = client.transpose().map_err(|cause| unreadable(&cause))?;
    heading.max_partitions = given.max_partitions.or(heading.max_partitions);
    let fork = load_fork(given.idl.as_deref().or(heading.idl.as_deref()), limits)?;
    files.prepare()?;
    let mut saved = files.save(&mut spool, heading, fork).map_err(|cause| files.unwritable(&cause))?;
    if spool.is_cut_short() {
        let warning = "the spool breaks off in the middle of a call; the scenario ends before that call";
        saved.transcription.warnings.insert(warning.into());
    }
    Ok(saved)
}

impl Files<'_> {
    fn unwritable(&self, cause: &io::Error) -> Fatal {
        Fatal::bad_input(format!("cannot write in {}: {cause}", self.folder.display()))
    }

    fn prepare(&self) -> Result<(), Fatal> {
        if let Some(file) = self.frames.filter(|file| file.exists() && !self.force) {
            let file = file.display();
            return Err(Fatal::bad_input(format!("{file} exists; give another --frames, or --force to replace it")));
        }
        std::fs::create_dir_all(self.folder).map_err(|cause| self.unwritable(&cause))
    }

    /// Before the job starts, when the client's folder may not be known yet.
    fn refuse_to_overwrite(&self, Heading { client, name, .. }: &Heading) -> Result<(), Fatal> {
        let ending = format!("{}/{name}.yaml", client.as_deref().unwrap_or_default());
        let found = names_below(self.folder, &[&ending])?.into_iter().find(|file| client.is_none() || *file == ending);
        let Some(file) = found.filter(|_| !self.force).map(|file| self.folder.join(file)) else { return Ok(()) };
        Err(Fatal::bad_input(format!("{} exists; give another --name, or --force to replace it", file.display())))
    }

    fn save(&self, spool: &mut Spool, heading: Heading, fork: Option<&'static Idl>) -> io::Result<Saved> {
        let Heading { name, client, by, against, requires, warehouse, max_partitions, .. } = heading;
        let requires = requires.iter().filter_map(|name| Requirement::named(name)).collect();
        let recorded = Recorded { by, against, ..Recorded::default() };
        let settings = ScenarioOptions { client, fork, recorded, requires, warehouse, max_partitions };
        let draft = tempfile::Builder::new().make_in(self.folder, |path| File::create_new(path))?;
        let transcription = transcribe(spool, &settings, BufWriter::new(draft.as_file()))?;
        if transcription.steps == 0 {
            return Ok(Saved { transcription, file: None });
        }
        let folder = self.folder.join(transcription.client.name);
        std::fs::create_dir_all(&folder)?;
        // Another recorder may have taken the name meanwhile; neither recording is to be lost.
        let names = std::iter::once(name.clone()).chain((2..).map(|number| format!("{name}-{number}")));
        let file = names
            .map(|name| folder.join(format!("{name}.yaml")))
            .find(|file| self.force || !file.exists())
            .unwrap_or_default();
        draft.persist(&file)?;
        if let Some(frames) = self.frames {
            std::fs::create_dir_all(frames.parent().unwrap_or(Path::new("")))?;
            spool.write_calls(BufWriter::new(File::create(frames)?))?;
        }
        Ok(Saved { transcription, file: Some(file) })
    }
}

pub fn client_name(name: &str) -> Result<String, ClientError> {
    Client::custom(name, RESTORED).map(|client| client.name.into())
}

pub fn scenario_name(name: &str) -> Result<String, Expected> {
    let sound = name.starts_with(char::is_alphanumeric) && !name.contains(['/', '\\']);
    sound.then(|| name.into()).ok_or_else(|| Expected::new("a file name that starts with a letter or a digit"))
}

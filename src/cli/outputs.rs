//! `--format`: which reports a run gives, and where each goes.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::console;
use super::exit::{Exit, Fatal, Outcome};
use crate::check::verdict;
use crate::commands::config::values::Expected;
use crate::report::Format;
use crate::text::files::{InputError, suggestion};

/// `F`, or `F=FILE`.
#[derive(Clone, Debug)]
pub struct Output {
    format: Format,
    file: Option<PathBuf>,
}

impl std::str::FromStr for Output {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let (name, file) = text.split_once('=').map_or((text, None), |(name, file)| (name, Some(file)));
        let names = Format::ALL.map(Format::name);
        let unknown = || Expected::new(format!("one of the formats {}{}", names.join(", "), suggestion(name, names)));
        let format = Format::ALL.into_iter().find(|format| format.name() == name).ok_or_else(unknown)?;
        match file {
            Some("") => Err(Expected::new("F=FILE, so a file name must follow the =")),
            _ => Ok(Self { format, file: file.filter(|file| *file != "-").map(Into::into) }),
        }
    }
}

impl Output {
    pub fn check_it_spares(&self, inputs: &[PathBuf]) -> Result<(), Fatal> {
        if let Some(file) = &self.file
            && let Some(input) = inputs.iter().find(|input| *input == file || is_same_file(input, file))
        {
            return Err(Fatal::bad_input(format!(
                "the {} report would overwrite {}, which this run reads; give it another file",
                self.format.name(),
                input.display()
            )));
        }
        Ok(())
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }
}

/// Whatever the spelling, and through links. Opening a pipe to compare it would block.
fn is_same_file(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

pub struct Outputs {
    stdout: Vec<Format>,
    files: Vec<(Format, PathBuf, File)>,
    verbose: bool,
}

impl Outputs {
    /// Empties the files now: a bad path shows before the run, and an earlier verdict cannot pass for this one.
    pub fn open(outputs: &[Output], verbose: bool) -> Result<Self, Fatal> {
        let mut stdout: Vec<_> =
            outputs.iter().filter(|output| output.file.is_none()).map(|output| output.format).collect();
        match stdout[..] {
            [] => stdout.push(Format::Text),
            [_] | [Format::Text, Format::Github] | [Format::Github, Format::Text] => {}
            [.., last] => {
                let name = last.name();
                return Err(Fatal::bad_input(format!(
                    "stdout takes one report; give a file, as in --format {name}=FILE"
                )));
            }
        }
        let mut files = Vec::<(_, PathBuf, _)>::new();
        for (format, path) in outputs.iter().filter_map(|output| Some((output.format, output.file.as_ref()?))) {
            if files.iter().any(|(_, taken, _)| taken == path || is_same_file(taken, path)) {
                return Err(Fatal::bad_input(format!("two reports would go to {}; give each a file", path.display())));
            }
            // Not written aside and renamed, since it may be a device or a pipe.
            let created = path.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| File::create(path));
            files.push((format, path.clone(), created.map_err(|cause| unwritable(path, &cause))?));
        }
        Ok(Self { stdout, files, verbose })
    }

    /// Writes the reports, and gives the exit code.
    pub fn conclude(self, report: &verdict::Outcome) -> Outcome {
        // When nothing ran, the error on stderr says all that the text would.
        let has_run = report.clients.iter().any(|client| client.steps > 0)
            || report.catalog.as_ref().is_some_and(|catalog| catalog.counts.databases > 0)
            || report.changes.as_ref().is_some_and(|changes| !changes.list.is_empty());
        let says_more =
            has_run || report.no_verdict.is_none() || !report.skipped.is_empty() || !report.warnings.is_empty();
        for format in self.stdout.into_iter().filter(|format| says_more || *format != Format::Text) {
            console::print(format.render(report, self.verbose));
        }
        let mut written = Ok(());
        for (format, path, mut file) in self.files {
            let mut text = format.render(report, self.verbose);
            if format == Format::Text {
                text = anstream::adapter::strip_str(&text).to_string();
            }
            let outcome = console::unless_reader_left(file.write_all(text.as_bytes()));
            written = written.and(outcome.map_err(|cause| unwritable(&path, &cause)));
        }
        written.and(Exit::of(report))
    }
}

fn unwritable(file: &Path, cause: &std::io::Error) -> Fatal {
    InputError::new(file.display(), format!("cannot write the report: {cause}")).into()
}

//! The files of a container, through one shell that runs in it as the server's user.

use std::io::{self, ErrorKind};
use std::pin::Pin;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::{Stream, StreamExt};
use testcontainers::bollard::Docker;
use testcontainers::bollard::container::LogOutput;
use testcontainers::bollard::errors::Error as DockerError;
use testcontainers::bollard::exec::StartExecResults;
use testcontainers::bollard::models::ExecConfig;
use tokio::io::{AsyncWrite, AsyncWriteExt};
use tokio::sync::Mutex;

use crate::check::replay::{Disk, MARKER, MOST_ENTRIES, TOO_MANY_ENTRIES};

const PATIENCE: Duration = Duration::from_secs(60);
const MOST_OUTPUT: usize = MOST_ENTRIES * 256;

/// No path is empty, so these end the output of a script that worked, and of one that did not.
const WORKED: &[u8] = b"\0\0+";
const FAILED: &[u8] = b"\0\0-";

#[derive(Debug)]
pub struct ShellDisk {
    docker: Docker,
    container: String,
    /// `None` until it is first needed, and after a script was cut short.
    shell: Mutex<Option<Shell>>,
}

struct Shell {
    input: Pin<Box<dyn AsyncWrite + Send>>,
    output: Pin<Box<dyn Stream<Item = Result<LogOutput, DockerError>> + Send>>,
}

impl std::fmt::Debug for Shell {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("Shell")
    }
}

fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

impl ShellDisk {
    pub fn new(docker: Docker, container: String) -> Self {
        Self { docker, container, shell: Mutex::default() }
    }

    async fn open(&self) -> io::Result<Shell> {
        let attached = Some(true);
        let config = ExecConfig {
            cmd: Some(vec!["sh".into()]),
            attach_stdin: attached,
            attach_stdout: attached,
            attach_stderr: attached,
            ..ExecConfig::default()
        };
        let exec = self.docker.create_exec(&self.container, config).await.map_err(io::Error::other)?;
        match self.docker.start_exec(&exec.id, None).await.map_err(io::Error::other)? {
            StartExecResults::Attached { input, output } => Ok(Shell { input, output }),
            StartExecResults::Detached => Err(ErrorKind::NotConnected.into()),
        }
    }

    /// The output of `commands`, which stop at the first that fails.
    async fn run(&self, commands: Vec<String>) -> io::Result<Vec<u8>> {
        let mut kept = self.shell.lock().await;
        let mut shell = match kept.take() {
            Some(shell) => shell,
            None => self.open().await?,
        };
        let script = format!("true &&\n{}true && printf '\\0\\0+' || printf '\\0\\0-'\n", commands.concat());
        let output = tokio::time::timeout(PATIENCE, shell.run(&script)).await??;
        *kept = Some(shell);
        Ok(output)
    }
}

impl Shell {
    async fn run(&mut self, script: &str) -> io::Result<Vec<u8>> {
        self.input.write_all(script.as_bytes()).await?;
        self.input.flush().await?;
        let (mut output, mut errors) = (Vec::new(), Vec::new());
        while !output.ends_with(FAILED) && output.len() + errors.len() < MOST_OUTPUT {
            match self.output.next().await {
                Some(Ok(LogOutput::StdErr { message })) => errors.extend(message),
                Some(Ok(other)) => output.extend(other.into_bytes()),
                _ => break,
            }
            if let Some(paths) = output.strip_suffix(WORKED) {
                return Ok(paths.into());
            }
        }
        if output.len() >= MOST_OUTPUT {
            return Err(TOO_MANY_ENTRIES.into());
        }
        let said = String::from_utf8_lossy(&errors);
        Err(io::Error::other(format!("sh, find or mkdir failed in the container, or is not there. {said:.300}")))
    }
}

impl Disk for ShellDisk {
    fn walk<'a>(&'a self, folders: &'a [String]) -> BoxFuture<'a, io::Result<Vec<String>>> {
        let command = |folder: &String| {
            let folder = quoted(folder);
            format!("{{ [ ! -d {folder} ] || find {folder} \\( -type d -o -name '{MARKER}*' \\) -print0; }} &&\n")
        };
        Box::pin(async move {
            let output = self.run(folders.iter().map(command).collect()).await?;
            let paths = output.split(|byte| *byte == 0).filter(|path| !path.is_empty());
            Ok(paths.filter_map(|path| String::from_utf8(path.into()).ok()).collect())
        })
    }

    fn create<'a>(&'a self, files: &'a [String]) -> BoxFuture<'a, io::Result<()>> {
        let command = |file: &String| {
            let folder = quoted(file.rsplit_once('/').map_or("/", |(folder, _)| folder));
            format!("[ ! -L {folder} ] && {{ [ -d {folder} ] || mkdir {folder}; }} && true > {} &&\n", quoted(file))
        };
        Box::pin(async move { self.run(files.iter().map(command).collect()).await.map(drop) })
    }
}

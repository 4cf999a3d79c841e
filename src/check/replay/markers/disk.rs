//! The file system that holds a server's `file:` folders.

use std::fmt::Debug;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use futures_util::future::BoxFuture;

/// Starts the name of each marker. Hive counts no file whose name starts with a dot.
pub const MARKER: &str = ".compat-marker-";

/// A scenario makes far fewer.
pub const MOST_ENTRIES: usize = 200_000;

/// How a walk fails that would find more.
pub const TOO_MANY_ENTRIES: ErrorKind = ErrorKind::OutOfMemory;

/// No method follows a link that lies in a folder it is given.
pub trait Disk: Debug + Send + Sync {
    /// The paths of those `folders` that exist, and of all folders and markers beneath them.
    fn walk<'a>(&'a self, folders: &'a [String]) -> BoxFuture<'a, io::Result<Vec<String>>>;

    /// Makes an empty file at each path. Its folder is made too if it is missing, but not that one's parent.
    fn create<'a>(&'a self, files: &'a [String]) -> BoxFuture<'a, io::Result<()>>;
}

/// That of this process.
#[derive(Debug)]
pub struct LocalDisk;

impl Disk for LocalDisk {
    fn walk<'a>(&'a self, folders: &'a [String]) -> BoxFuture<'a, io::Result<Vec<String>>> {
        Box::pin(async move { walk(folders) })
    }

    fn create<'a>(&'a self, files: &'a [String]) -> BoxFuture<'a, io::Result<()>> {
        Box::pin(async move { files.iter().try_for_each(|file| create(Path::new(file))) })
    }
}

fn is_folder(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|found| found.is_dir())
}

fn walk(folders: &[String]) -> io::Result<Vec<String>> {
    let mut pending: Vec<_> = folders.iter().map(PathBuf::from).filter(|folder| is_folder(folder)).collect();
    let mut found = Vec::new();
    while let Some(folder) = pending.pop() {
        for entry in fs::read_dir(&folder)? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                pending.push(entry.path());
            } else if entry.file_name().as_encoded_bytes().starts_with(MARKER.as_bytes()) {
                found.push(entry.path());
            }
            if found.len() + pending.len() > MOST_ENTRIES {
                return Err(TOO_MANY_ENTRIES.into());
            }
        }
        found.push(folder);
    }
    Ok(found.into_iter().filter_map(|path| path.into_os_string().into_string().ok()).collect())
}

fn create(file: &Path) -> io::Result<()> {
    if let Some(folder) = file.parent().filter(|folder| !is_folder(folder)) {
        fs::create_dir(folder)?;
        // The server, which may run as another user, must be able to do with it as with its own.
        #[cfg(unix)]
        fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o777))?;
    }
    fs::File::create_new(file).map(drop)
}

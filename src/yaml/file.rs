use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use super::InputError;

static MAX_FILE_BYTES: AtomicU64 = AtomicU64::new(256 << 20);

/// Sets the size past which [`read_text`] refuses a file, for the whole process.
pub fn set_max_file_bytes(limit: u64) {
    MAX_FILE_BYTES.store(limit, Ordering::Relaxed);
}

/// Reads UTF-8, or UTF-16 with a byte order mark, as Windows tools save it.
pub fn read_text(path: &Path) -> Result<String, InputError> {
    let error = |problem: String| InputError::new(path.display(), problem);
    let unreadable = |cause: io::Error| error(format!("cannot read it: {cause}"));
    let limit = MAX_FILE_BYTES.load(Ordering::Relaxed);
    let too_large = || error(format!("the file is larger than {limit} bytes (see --max-file-size)"));
    let file = std::fs::File::open(path).map_err(unreadable)?;
    if file.metadata().map_err(unreadable)?.len() > limit {
        return Err(too_large());
    }
    // A pipe or a device has no length to check beforehand.
    let mut bytes = Vec::new();
    if file.take(limit.saturating_add(1)).read_to_end(&mut bytes).map_err(unreadable)? as u64 > limit {
        return Err(too_large());
    }
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (units, odd) = bytes.as_chunks();
        let text = String::from_utf16(&units.iter().copied().map(unit).collect::<Vec<_>>()).ok();
        text.filter(|_| odd.is_empty()).ok_or_else(|| error("this is broken UTF-16; save it as UTF-8".into()))
    };
    let text = match bytes.as_slice() {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => match String::from_utf8(bytes) {
            Ok(text) if text.starts_with('\u{feff}') => Ok(text.trim_start_matches('\u{feff}').into()),
            Ok(text) => Ok(text),
            Err(invalid) => {
                let sound = &invalid.as_bytes()[..invalid.utf8_error().valid_up_to()];
                let line = Some(sound.split(|byte| *byte == b'\n').count());
                Err(InputError { line, ..error("this is not UTF-8; save the file as UTF-8".into()) })
            }
        },
    }?;
    // Lines are counted by LF, so a file that ends them with CR alone would be one line in every error.
    Ok(if text.contains('\n') { text } else { text.replace('\r', "\n") })
}

/// Leaves the old content or the new, never a part. Creates the folder if need be.
pub fn write_atomically(path: &Path, content: &[u8]) -> Result<(), InputError> {
    let write = || -> io::Result<()> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        // Not `tempfile`'s own way to open, which would make the file private.
        let mut file = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        file.write_all(content)?;
        file.persist(path)?;
        Ok(())
    };
    write().map_err(|cause| InputError::new(path.display(), format!("cannot write it: {cause}")))
}

/// Runs `read` on every core, since parsing is most of the time of a short run. The results,
/// and the choice of error, are as if it had gone through `sources` in order.
pub fn read_all<S: Sync, T: Send>(
    sources: &[S],
    read: impl Fn(&S) -> Result<T, InputError> + Sync,
) -> Result<Vec<T>, InputError> {
    let next = AtomicUsize::new(0);
    let work = || {
        let claimed = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        claimed.map_while(|index| Some((index, read(sources.get(index)?)))).collect::<Vec<_>>()
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from).min(sources.len()).min(8);
    let mut results = std::thread::scope(|scope| {
        let others: Vec<_> = (1..cores).map(|_| scope.spawn(work)).collect();
        let mut results = work();
        for other in others {
            results.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

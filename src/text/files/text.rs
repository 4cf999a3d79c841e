use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use super::InputError;

/// Reads UTF-8, or UTF-16 with a byte order mark, as Windows tools save it.
pub fn read_text(path: &Path, max_bytes: u64) -> Result<String, InputError> {
    let bytes = read_bytes(path, max_bytes)?;
    let (text, _, is_broken) = encoding_rs::UTF_8.decode(&bytes);
    if is_broken {
        let sound = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let error = InputError::new(path.display(), "this is not UTF-8; save the file as UTF-8");
        return Err(InputError { line: Some(sound.split('\n').count()), ..error });
    }
    // Lines are counted by LF, so a file that ends them with CR alone would be one line in every error.
    Ok(if text.contains('\n') { text.into_owned() } else { text.replace('\r', "\n") })
}

fn read_bytes(path: &Path, max_bytes: u64) -> Result<Vec<u8>, InputError> {
    let unreadable = |cause: io::Error| InputError::new(path.display(), format!("cannot read it: {cause}"));
    let too_large =
        || InputError::new(path.display(), format!("the file is larger than {max_bytes} bytes (see --max-file-size)"));
    let file = File::open(path).map_err(unreadable)?;
    if file.metadata().map_err(unreadable)?.len() > max_bytes {
        return Err(too_large());
    }
    // A pipe or a device has no length to check beforehand.
    let mut bytes = Vec::new();
    file.take(max_bytes.saturating_add(1)).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > max_bytes {
        return Err(too_large());
    }
    Ok(bytes)
}

/// Leaves the old content or the new, never a part. Creates the folder if need be.
pub fn write_atomically(path: &Path, content: &[u8]) -> Result<(), InputError> {
    let write = || -> io::Result<()> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        // Not `tempfile`'s own way to open, which would make the file private.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.write_all(content)?;
        file.persist(path)?;
        Ok(())
    };
    write().map_err(|cause| InputError::new(path.display(), format!("cannot write it: {cause}")))
}

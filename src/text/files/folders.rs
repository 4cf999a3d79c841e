use std::path::Path;

use super::InputError;

/// Links between folders can go round in a circle.
const DEEPEST: usize = 16;

/// The files whose names have one of `endings`, sorted, as paths below `folder` with `/`.
pub fn names_below(folder: &Path, endings: &[&str]) -> Result<Vec<String>, InputError> {
    let mut found = Vec::new();
    walk(folder, "", &mut found)?;
    found.retain(|name| has_ending(name, endings));
    found.sort();
    Ok(found)
}

/// Upper and lower case count as the same.
pub fn has_ending(name: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| name.to_lowercase().ends_with(&ending.to_lowercase()))
}

fn walk(folder: &Path, prefix: &str, found: &mut Vec<String>) -> Result<(), InputError> {
    let error = |cause| InputError::new(folder.display(), format!("cannot read this folder: {cause}"));
    if prefix.matches('/').count() > DEEPEST {
        return Err(InputError::new(
            folder.display(),
            "folders nest too deep here; is a link going round in a circle?",
        ));
    }
    for entry in folder.read_dir().map_err(error)? {
        let path = entry.map_err(error)?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // Editors and archivers leave hidden copies beside a file.
        if name.starts_with('.') {
            continue;
        }
        if path.is_dir() {
            walk(&path, &format!("{prefix}{name}/"), found)?;
        } else {
            found.push(format!("{prefix}{name}"));
        }
    }
    Ok(())
}

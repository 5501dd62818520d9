//! Replaces the files of a spec: one run at a time, each file in one step, and as its owner left it.

use std::collections::BTreeSet;
use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use malgwi::internal::Snapshot;
use tempfile::NamedTempFile;

use super::{Change, cannot};
use crate::failure::Failure;

/// Waits for any other run on these files, and holds the next off until the result is dropped.
///
/// It locks their folders, since a lock on a file is lost when the file is replaced. They are taken in
/// order, so that two specs which share lexicons cannot wait for each other.
pub fn lock(files: &Snapshot) -> Result<Vec<File>, Failure> {
    let folder = |path: &Path| place(path).map(|(_, folder)| folder).map_err(|error| cannot("lock", path, error));
    let folders: BTreeSet<_> = files.files().map(|file| folder(&file.path)).collect::<Result<_, _>>()?;
    let hold = |folder: &Path| {
        // Windows cannot lock a folder.
        let file = if cfg!(unix) { File::open(folder) } else { File::create(folder.join(".malgwi.lock")) }?;
        fs4::FileExt::lock(&file).map(|()| file)
    };
    folders.iter().map(|folder| hold(folder).map_err(|error| cannot("lock", folder, error))).collect()
}

/// Nothing is replaced until all of the new files stand ready.
pub fn write(changes: &[Change]) -> Result<(), Failure> {
    let staged = changes.iter().map(|change| stage(change).map_err(|error| cannot("write", &change.old.path, error)));
    for (file, path) in staged.collect::<Result<Vec<_>, _>>()? {
        file.persist(&path).map_err(|error| cannot("write", &path, error.error))?;
    }
    Ok(())
}

/// The file that a path leads to, and its folder. A link is followed, and so never replaced.
fn place(path: &Path) -> io::Result<(PathBuf, PathBuf)> {
    let file = fs::canonicalize(path)?;
    let folder = file.parent().unwrap_or(&file).to_owned();
    Ok((file, folder))
}

/// The new file under a temporary name, and the path that it is for.
fn stage(Change { old, new }: &Change) -> io::Result<(NamedTempFile, PathBuf)> {
    let (path, folder) = place(&old.path)?;
    let metadata = fs::metadata(&path)?;
    // A rename asks only the folder, so the file's own permissions are tried here.
    if metadata.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    File::options().append(true).open(&path)?;
    // An editor takes no lock.
    if fs::read(&path)? != old.bytes {
        return Err(io::Error::other("it has changed meanwhile"));
    }
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(&new.bytes)?;
    keep_owner(file.as_file(), &metadata)?;
    file.as_file().set_permissions(metadata.permissions())?;
    file.as_file().sync_all()?;
    Ok((file, path))
}

#[cfg(unix)]
fn keep_owner(file: &File, old: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    let owner = |metadata: &Metadata| (metadata.uid(), metadata.gid());
    if owner(&file.metadata()?) == owner(old) {
        return Ok(());
    }
    fchown(file, Some(old.uid()), Some(old.gid()))
        .map_err(|error| io::Error::other(format!("it would lose its owner, so run this as that user: {error}")))
}

#[cfg(not(unix))]
fn keep_owner(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}

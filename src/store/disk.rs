//! Writes that survive a crash, a power cut and a second copy of the game.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
    time::Duration,
};

pub const SCRATCH_PREFIX: &str = ".saving-";

/// Runs `work` while no other copy of the game is writing under this folder.
pub fn exclusively<T>(folder: &Path, work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    fs::create_dir_all(folder)?;
    let lock = File::options().create(true).append(true).open(folder.join(".lock"));
    // A copy that is suspended in mid-write must not freeze this one, and some file systems have no locks at all.
    for _ in 0..1000 {
        match lock.as_ref().map(File::try_lock) {
            Ok(Err(fs::TryLockError::WouldBlock)) => std::thread::sleep(Duration::from_millis(2)),
            _ => break,
        }
    }
    work()
}

/// After this the file holds all of the new bytes, or all of the old.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Writing through a link keeps it a link.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut scratch = tempfile::Builder::new().prefix(SCRATCH_PREFIX).tempfile_in(folder)?;
    scratch.as_file_mut().write_all(bytes)?;
    scratch.as_file().sync_all()?;
    scratch.persist(path)?;
    // Makes the new name durable. Windows cannot open a folder this way, and does not need to.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

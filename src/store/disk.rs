//! Writes that survive a crash, a power cut, a virus scanner and a second copy of the game.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

pub const TEMP_FILE_PREFIX: &str = ".saving-";

/// Windows' codes for a file that another program has open: access denied, sharing and lock violation, and mapped.
const WINDOWS_BUSY_ERROR_CODES: [i32; 4] = [5, 32, 33, 1224];
/// Half a second in all.
const RETRY_DELAYS_MS: [u64; 7] = [4, 8, 16, 32, 64, 128, 256];
const LOCK_TIMEOUT_MS: u32 = 250;

fn is_transient(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::ResourceBusy | io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted
    ) || cfg!(windows)
        && error
            .raw_os_error()
            .is_some_and(|code| WINDOWS_BUSY_ERROR_CODES.contains(&code))
}

/// Tries again while the file is only busy, as it is while a scanner or an indexer looks at it.
pub fn retry_while_busy<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for pause in RETRY_DELAYS_MS {
        match attempt() {
            Err(error) if is_transient(&error) => sleep(Duration::from_millis(pause)),
            result => return result,
        }
    }
    attempt()
}

/// Windows locks only a file that is open for reading or writing. Appending is neither.
fn open_lock_file(path: &Path) -> io::Result<File> {
    retry_while_busy(|| File::options().create(true).write(true).truncate(false).open(path))
}

/// No other copy of the game writes under this folder while the file that is returned stays open.
pub fn lock_folder(folder: &Path) -> io::Result<Option<File>> {
    fs::create_dir_all(folder)?;
    let lock = open_lock_file(&folder.join(".lock")).ok();
    // A copy that is suspended in mid-write must not freeze this one, and some file systems have no locks at all.
    for _ in 0..LOCK_TIMEOUT_MS {
        match lock.as_ref().map(File::try_lock) {
            Some(Err(fs::TryLockError::WouldBlock)) => sleep(Duration::from_millis(1)),
            _ => break,
        }
    }
    Ok(lock)
}

/// `None` if another copy of the game holds it. Where nothing can be written or locked, play goes on without.
pub fn try_lock_name(folder: &Path, name: &str) -> Option<Option<File>> {
    let file = fs::create_dir_all(folder)
        .and_then(|()| open_lock_file(&folder.join(name)))
        .ok();
    let is_held = matches!(
        file.as_ref().map(File::try_lock),
        Some(Err(fs::TryLockError::WouldBlock))
    );
    (!is_held).then_some(file)
}

/// After this the file holds all of the new bytes, or all of the old.
#[cfg(not(target_family = "wasm"))]
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Writing through a link keeps it a link.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    retry_while_busy(|| {
        let mut scratch = tempfile::Builder::new().prefix(TEMP_FILE_PREFIX).tempfile_in(folder)?;
        scratch.as_file_mut().write_all(bytes)?;
        scratch.as_file().sync_all()?;
        Ok(scratch.into_temp_path().persist(path)?)
    })?;
    // Makes the new name durable. Windows cannot open a folder this way, and does not need to.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_busy_file_is_tried_again_and_a_missing_one_is_not() {
        let attempts_after = |error: fn() -> io::Error, failures| {
            let mut attempts = 0;
            let result = retry_while_busy(|| {
                attempts += 1;
                if attempts > failures { Ok(()) } else { Err(error()) }
            });
            (result.is_ok(), attempts)
        };
        assert_eq!(attempts_after(|| io::ErrorKind::ResourceBusy.into(), 2), (true, 3));
        assert_eq!(attempts_after(|| io::ErrorKind::NotFound.into(), 2), (false, 1));
        assert_eq!(attempts_after(|| io::Error::from_raw_os_error(32), 1).0, cfg!(windows));
    }

    #[test]
    fn the_lock_keeps_a_second_writer_out_until_the_first_is_done() {
        let folder = tempfile::tempdir().unwrap();
        let second = || open_lock_file(&folder.path().join(".lock")).unwrap().try_lock();
        let first = lock_folder(folder.path()).unwrap();
        assert!(matches!(second(), Err(fs::TryLockError::WouldBlock)));
        drop(first);
        assert!(second().is_ok());
    }
}

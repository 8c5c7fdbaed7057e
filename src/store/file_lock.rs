//! Lock files, which keep two instances of the program from writing at once or playing the same game with a friend.

use super::disk::retry_while_busy;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

const FOLDER_LOCK_FILE_NAME: &str = ".lock";

/// How long to wait for a folder's lock. An instance that is suspended in mid-write must not freeze this one.
const LOCK_TIMEOUT_MS: u32 = 250;

/// A guard that holds a lock file open, and releases the lock when it is dropped.
///
/// Locking is a best effort, so a guard may hold no lock. Some file systems have none, and that must not stop play.
pub struct FileLock {
    /// `None` if the lock file could not be opened.
    _file: Option<File>,
}

/// The result of one attempt to lock a file.
enum LockAttempt {
    Acquired,
    HeldElsewhere,
    /// The file system cannot lock this file.
    Unavailable,
}

fn attempt_lock(file: &File) -> LockAttempt {
    match file.try_lock() {
        Ok(()) => LockAttempt::Acquired,
        Err(TryLockError::WouldBlock) => LockAttempt::HeldElsewhere,
        Err(TryLockError::Error(_)) => LockAttempt::Unavailable,
    }
}

/// Opens a lock file, creating it if need be.
fn open_lock_file(path: &Path) -> io::Result<File> {
    // Windows locks only a file that is open for reading or writing. Appending counts as neither.
    retry_while_busy(|| File::options().create(true).write(true).truncate(false).open(path))
}

/// Creates the folder if need be, and locks it against other instances. If another holds the lock, this waits for
/// [`LOCK_TIMEOUT_MS`] and then continues without it.
pub fn lock_folder(folder: &Path) -> io::Result<FileLock> {
    fs::create_dir_all(folder)?;
    let Ok(file) = open_lock_file(&folder.join(FOLDER_LOCK_FILE_NAME)) else {
        return Ok(FileLock { _file: None });
    };

    for _ in 0..LOCK_TIMEOUT_MS {
        match attempt_lock(&file) {
            LockAttempt::HeldElsewhere => sleep(Duration::from_millis(1)),
            LockAttempt::Acquired | LockAttempt::Unavailable => break,
        }
    }
    Ok(FileLock { _file: Some(file) })
}

/// Locks the file of this name in the folder, without waiting. Returns `None` only if the lock is held elsewhere.
pub fn try_lock_name(folder: &Path, name: &str) -> Option<FileLock> {
    let opened = fs::create_dir_all(folder).and_then(|()| open_lock_file(&folder.join(name)));
    let Ok(file) = opened else {
        return Some(FileLock { _file: None });
    };

    match attempt_lock(&file) {
        LockAttempt::HeldElsewhere => None,
        LockAttempt::Acquired | LockAttempt::Unavailable => Some(FileLock { _file: Some(file) }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lock_keeps_a_second_writer_out_until_the_first_is_done() {
        let folder = tempfile::tempdir().unwrap();
        let try_second_lock = || open_lock_file(&folder.path().join(".lock")).unwrap().try_lock();

        let first_lock = lock_folder(folder.path()).unwrap();
        assert!(matches!(try_second_lock(), Err(TryLockError::WouldBlock)));

        drop(first_lock);
        assert!(try_second_lock().is_ok());
    }
}

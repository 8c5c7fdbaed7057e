//! File operations that survive a crash, a power cut, and a virus scanner that has the file open.

use std::io;
use std::thread::sleep;
use std::time::Duration;

/// How the name of a temporary file of [`write_atomically`] begins.
#[cfg(not(target_family = "wasm"))]
pub const TEMP_FILE_PREFIX: &str = ".saving-";

/// Windows' error codes for a file that another program has open: access denied, sharing violation, lock violation,
/// and file mapped into memory.
const WINDOWS_BUSY_ERROR_CODES: [i32; 4] = [5, 32, 33, 1224];

/// The pauses between attempts on a busy file. They add up to half a second.
const RETRY_DELAYS_MS: [u64; 7] = [4, 8, 16, 32, 64, 128, 256];

/// Whether the error may go away if the operation is tried again.
fn is_transient(error: &io::Error) -> bool {
    let is_busy = matches!(
        error.kind(),
        io::ErrorKind::ResourceBusy | io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted
    );
    let has_windows_busy_code = error
        .raw_os_error()
        .is_some_and(|code| WINDOWS_BUSY_ERROR_CODES.contains(&code));
    is_busy || (cfg!(windows) && has_windows_busy_code)
}

/// Runs a file operation, and repeats it for up to half a second while the file is busy, as it is while a virus scanner
/// or an indexer reads it.
pub fn retry_while_busy<T>(mut operation: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for delay_ms in RETRY_DELAYS_MS {
        match operation() {
            Err(error) if is_transient(&error) => sleep(Duration::from_millis(delay_ms)),
            result => return result,
        }
    }
    operation()
}

/// Creates or replaces a file, and creates its folder if need be. Even after a crash, the file holds either all the new
/// bytes or all the old ones.
#[cfg(not(target_family = "wasm"))]
pub fn write_atomically(path: &std::path::Path, bytes: &[u8]) -> io::Result<()> {
    use std::fs::{self, File};
    use std::io::Write;
    use std::path::Path;

    // If the path is a symbolic link, its target is replaced, so that it stays a link.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;

    retry_while_busy(|| {
        let mut temp_file = tempfile::Builder::new().prefix(TEMP_FILE_PREFIX).tempfile_in(folder)?;
        temp_file.as_file_mut().write_all(bytes)?;
        // The bytes must be on the disk before the rename, or a power cut could leave a partial file under the name.
        temp_file.as_file().sync_all()?;
        temp_file.into_temp_path().persist(path)?;
        Ok(())
    })?;

    // Syncing the folder makes the rename durable. Windows cannot open a folder this way, and does not need to.
    if let Ok(open_folder) = File::open(folder) {
        _ = open_folder.sync_all();
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Retries an operation that fails so many times and then succeeds. Returns whether it succeeded in the end, and
    /// how often it was attempted.
    fn retry_failing(make_error: fn() -> io::Error, failures: usize) -> (bool, usize) {
        let mut attempts = 0;
        let result = retry_while_busy(|| {
            attempts += 1;
            if attempts > failures { Ok(()) } else { Err(make_error()) }
        });
        (result.is_ok(), attempts)
    }

    #[test]
    fn a_busy_file_is_tried_again_and_a_missing_one_is_not() {
        assert_eq!(retry_failing(|| io::ErrorKind::ResourceBusy.into(), 2), (true, 3));
        assert_eq!(retry_failing(|| io::ErrorKind::NotFound.into(), 2), (false, 1));

        let windows_sharing_violation = || io::Error::from_raw_os_error(32);
        let (has_succeeded, _) = retry_failing(windows_sharing_violation, 1);
        assert_eq!(has_succeeded, cfg!(windows));
    }
}

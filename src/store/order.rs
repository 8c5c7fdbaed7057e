//! Which game is the newest. The games themselves say, since copying changes a file's time and clocks go back.

use super::{
    Store, disk,
    format::{Label, Stamp},
    games::MOST_MEBIBYTES,
    position::Kind,
    text_file,
};
use std::{
    fs,
    path::PathBuf,
    sync::PoisonError,
    time::{Duration, SystemTime},
};

const SCRATCH_LIFETIME: Duration = Duration::from_secs(3600);

struct Filed {
    path: PathBuf,
    played: Stamp,
    /// `None` for a file too damaged to tell.
    kind: Option<Kind>,
}

fn stamp_at(time: SystemTime) -> Stamp {
    let since_1970 = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    Stamp(since_1970.as_millis().try_into().unwrap_or(u64::MAX))
}

fn file(path: PathBuf) -> Option<Filed> {
    let metadata = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
    Some(match text_file::read(&path, MOST_MEBIBYTES).ok().and_then(|text| Label::read(&text)) {
        Some(label) => Filed { path, played: label.played(), kind: Some(label.game) },
        None => Filed { path, played: metadata.modified().map(stamp_at).unwrap_or_default(), kind: None },
    })
}

/// Scratch files are left by a crash in mid-write. The move in one was never shown.
fn sweep_away_if_stale(entry: &fs::DirEntry) {
    let age = entry.metadata().and_then(|metadata| metadata.modified()).ok().and_then(|time| time.elapsed().ok());
    if age > Some(SCRATCH_LIFETIME) {
        _ = fs::remove_file(entry.path());
    }
}

impl Store {
    /// In no order, and without reading any.
    pub fn game_files(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for entry in self.games_folder().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            if name.starts_with(disk::SCRATCH_PREFIX) {
                sweep_away_if_stale(&entry);
            } else if name.ends_with(".json") && !name.starts_with('.') {
                paths.push(entry.path());
            }
        }
        paths
    }

    /// The files of one kind of game or of all, most recently played first.
    pub fn newest_first(&self, kind: Option<Kind>) -> Vec<PathBuf> {
        let mut files: Vec<Filed> = self.game_files().into_iter().filter_map(file).collect();
        files.sort_unstable_by(|a, b| (b.played, &b.path).cmp(&(a.played, &a.path)));
        self.note_stamp(files.first().map(|newest| newest.played).unwrap_or_default());
        files.retain(|file| kind.is_none() || file.kind.is_none() || file.kind == kind);
        files.into_iter().map(|file| file.path).collect()
    }

    /// Looks through the games the first time, so a game asks as it begins, and its first move need not wait.
    pub fn latest_stamp(&self) -> Stamp {
        if self.note_stamp(None).is_none() {
            self.newest_first(None);
        }
        self.note_stamp(None).unwrap_or_default()
    }

    /// Later than that of any game seen so far, whatever the clock says.
    pub(super) fn next_stamp(&self) -> Stamp {
        let next = stamp_at(SystemTime::now()).max(Stamp(self.latest_stamp().0.saturating_add(1)));
        self.note_stamp(next);
        next
    }

    /// Returns the latest of all that have been noted.
    fn note_stamp(&self, stamp: impl Into<Option<Stamp>>) -> Option<Stamp> {
        let mut latest = self.0.latest_stamp.lock().unwrap_or_else(PoisonError::into_inner);
        *latest = Option::max(*latest, stamp.into());
        *latest
    }
}

//! Which game is the newest. The games themselves say, since copying changes a file's time and clocks go back.

use super::label::{Label, Stamp};
use super::storage::{GameId, Item, ListError};
use super::{Store, now, text_file};

/// A game's file, before it has been replayed.
pub(super) struct Listed {
    pub file: GameId,
    pub stamp: Stamp,
    /// `None` if the file is too damaged to have one.
    pub label: Option<Label>,
}

impl Store {
    /// Every game's file, the most recently played first.
    pub(super) fn list_games(&self) -> Result<Vec<Listed>, ListError> {
        let mut games = Vec::new();
        for file in self.storage.games()? {
            let item = Item::Game(file.clone());
            let label = self.read_label(&item);
            let stamp = match &label {
                Some(label) => label.stamp(),
                None => Stamp(self.storage.changed(&item).unwrap_or(0)),
            };
            games.push(Listed { file, stamp, label });
        }
        games.sort_unstable_by(|a, b| (b.stamp, &b.file).cmp(&(a.stamp, &a.file)));
        self.note_stamp(games.first().map(|newest| newest.stamp).unwrap_or_default());
        Ok(games)
    }

    fn read_label(&self, item: &Item) -> Option<Label> {
        let bytes = self.storage.read(item).ok()??;
        Label::read(&text_file::decode(&bytes).ok()?).ok()
    }

    /// Looks through the games the first time, so a game asks as it begins, and its first move need not wait.
    pub fn latest_stamp(&self) -> Stamp {
        let is_known = self.shared().latest_stamp.is_some();
        if !is_known && self.list_games().is_err() {
            self.note_stamp(Stamp::default());
        }
        self.shared().latest_stamp.unwrap_or_default()
    }

    /// Later than that of any game seen so far, whatever the clock says.
    pub(super) fn next_stamp(&self) -> Stamp {
        let next = Stamp(now().max(self.latest_stamp().0.saturating_add(1)));
        self.note_stamp(next);
        next
    }

    pub(super) fn note_stamp(&self, stamp: Stamp) {
        let mut shared = self.shared();
        shared.latest_stamp = shared.latest_stamp.max(Some(stamp));
    }
}

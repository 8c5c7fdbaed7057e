//! Which game is the newest. The games themselves say, since copying changes a file's time and clocks go back.

use super::{
    Store,
    format::{Label, Stamp},
    now,
    storage::{GameId, Item},
    text_file,
};
use crate::position::Kind;

impl Store {
    /// The games of one kind or of all, most recently played first. One too damaged to tell may be of any kind.
    pub(super) fn newest_first(&self, wanted: Option<Kind>) -> Vec<GameId> {
        self.newest_first_of(|label| label.zip(wanted).is_none_or(|(label, wanted)| label.game == wanted))
    }

    pub(super) fn newest_first_of(&self, is_wanted: impl Fn(Option<&Label>) -> bool) -> Vec<GameId> {
        let place = |id: GameId| {
            let item = Item::Game(id.clone());
            let text = self.storage.read(&item).ok().flatten().and_then(|bytes| text_file::decode(&bytes).ok());
            match text.and_then(|text| Label::read(&text)) {
                Some(label) => (label.played(), id, is_wanted(Some(&label))),
                None => (Stamp(self.storage.changed(&item).unwrap_or(0)), id, is_wanted(None)),
            }
        };
        let mut games: Vec<(Stamp, GameId, bool)> = self.storage.games().into_iter().map(place).collect();
        games.sort_unstable();
        self.note_stamp(games.last().map(|&(played, ..)| played).unwrap_or_default());
        games.retain(|&(.., is_wanted)| is_wanted);
        games.into_iter().rev().map(|(_, id, _)| id).collect()
    }

    /// Looks through the games the first time, so a game asks as it begins, and its first move need not wait.
    pub fn latest_stamp(&self) -> Stamp {
        if self.shared().latest_stamp.is_none() {
            self.newest_first(None);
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

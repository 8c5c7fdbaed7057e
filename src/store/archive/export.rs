//! Writing an export.

use super::ChartRecord;
use crate::net::bytes::Hash;
use crate::store::format::{self, SavedGame};
use crate::store::games::{GameReader, LoadError};
use crate::store::order::Listed;
use crate::store::storage::{ChartId, Item, ListError};
use crate::store::{Notice, Store, seats};
use std::collections::HashSet;
use std::fmt;
use std::io::{self, Write};

/// What an export holds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ExportReport {
    pub games: usize,
    pub charts: usize,
    /// Stored games and charts that cannot be read. They stay where they are, and a notice names each.
    pub unreadable: usize,
    /// It has the keys to a series with a friend that is not settled, so whoever has the file can take this seat.
    pub holds_seats: bool,
}

/// An export under way.
pub struct Exporter {
    store: Store,
    games: GameReader,
    charts: Vec<ChartId>,
    keys_in_use: HashSet<Hash>,
    total: usize,
    pub report: ExportReport,
}

impl Exporter {
    pub fn new(store: &Store) -> Result<Self, ListError> {
        // What a full disk has kept out of storage would otherwise be missing from the export too.
        _ = store.retry_unsaved();
        let listed = store.list_games()?;
        let mut charts = store.storage.charts()?;
        charts.sort();
        charts.reverse();
        Ok(Self {
            store: store.clone(),
            total: listed.len() + charts.len(),
            keys_in_use: keys_in_use(&listed),
            games: GameReader::new(store, listed),
            charts,
            report: ExportReport::default(),
        })
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        1.0 - (self.games.files_left() + self.charts.len()) as f32 / self.total.max(1) as f32
    }

    /// Writes one game or chart. Returns false once there are no more, and must not be called again.
    pub fn write_next(&mut self, output: &mut impl Write) -> io::Result<bool> {
        // Charts come first, so that a browser whose storage fills up in importing has them all.
        if let Some(id) = self.charts.pop() {
            self.write_chart(id, output)?;
            return Ok(true);
        }
        match self.games.next() {
            Some(Ok((game, _))) => self.write_game(game, output)?,
            Some(Err(error)) => self.leave_out(error),
            None => {
                // An empty file is what a failed download leaves, and import refuses one.
                if self.report.games + self.report.charts == 0 {
                    output.write_all(b"[]\n")?;
                }
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn write_game(&mut self, mut game: SavedGame, output: &mut impl Write) -> io::Result<()> {
        if game.position.papers().is_some_and(|papers| self.keys_in_use.contains(&papers.identity.key)) {
            self.report.holds_seats = true;
        } else {
            seats::remove_seat(&mut game.position);
        }
        self.report.games += 1;
        output.write_all(&format::write_line(&game)?)
    }

    fn write_chart(&mut self, id: ChartId, output: &mut impl Write) -> io::Result<()> {
        match self.store.portable_chart(&id) {
            Ok(chart) => {
                serde_json::to_writer(&mut *output, &ChartRecord { version: format::VERSION, chart })?;
                self.report.charts += 1;
                output.write_all(b"\n")
            }
            Err(cause) => {
                self.leave_out(LoadError { place: self.store.storage.place(&Item::Chart(id)), cause: cause.into() });
                Ok(())
            }
        }
    }

    fn leave_out(&mut self, error: LoadError) {
        self.report.unreadable += 1;
        self.store.notify(error.place.clone(), Notice::Unreadable(error));
    }
}

/// The keys of the series that have a game still to be settled. An earlier copy of a settled game is not one.
fn keys_in_use(listed: &[Listed]) -> HashSet<Hash> {
    let labels = || listed.iter().filter_map(|game| game.label.as_ref());
    let settled: HashSet<_> = labels().filter(|label| label.key_in_use().is_none()).map(|label| label.uid()).collect();
    labels().filter(|label| !settled.contains(&label.uid())).filter_map(|label| label.key_in_use()).collect()
}

/// The line that `export` prints.
impl fmt::Display for ExportReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "exported {}, unreadable {}", self.games, self.unreadable)
    }
}

//! Exporting all the stored games and charts to one file.

use super::ExportedChart;
use crate::net::bytes::Bytes32;
use crate::store::format::{self, GameSnapshot};
use crate::store::game_reader::GameReader;
use crate::store::listing::ListedGame;
use crate::store::loading::LoadError;
use crate::store::storage::{ChartFileName, ListError, StorageItem};
use crate::store::{NoticeTopic, Store, StoreNotice, seat_keys};
use std::collections::HashSet;
use std::fmt;
use std::io::{self, Write};

/// What an export has written so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ExportReport {
    pub games: usize,
    pub charts: usize,
    /// The number of stored games and charts that were left out because they cannot be read. A notice names each.
    pub unreadable: usize,
    /// Whether the export has the seat key of an unsettled series with a friend. If so, whoever has the file can play
    /// as this side.
    pub contains_seat_keys: bool,
}

/// An export in progress.
pub struct Exporter {
    store: Store,
    /// The games that are still to be written.
    games: GameReader,
    /// The charts that are still to be written, in reverse order of name, so that the next is at the end.
    charts: Vec<ChartFileName>,
    /// The private keys that stay in the export. Every other seat key is erased from it.
    active_seat_keys: HashSet<Bytes32>,
    /// The number of files of games and charts when the export began.
    total_items: usize,
    pub report: ExportReport,
}

impl Exporter {
    /// Begins an export of everything that is in the store now.
    pub fn new(store: &Store) -> Result<Self, ListError> {
        // What a full disk has kept out of storage would otherwise be missing from the export too.
        _ = store.retry_unsaved();

        let listed_games = store.list_games()?;
        let mut charts = store.storage.list_charts()?;
        charts.sort();
        charts.reverse();

        Ok(Self {
            store: store.clone(),
            total_items: listed_games.len() + charts.len(),
            active_seat_keys: active_seat_keys(&listed_games),
            games: GameReader::new(store, listed_games),
            charts,
            report: ExportReport::default(),
        })
    }

    /// The fraction of the games and charts that have been dealt with, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let items_left = self.games.files_left() + self.charts.len();
        1.0 - items_left as f32 / self.total_items.max(1) as f32
    }

    /// Writes one game or chart. Returns false once there are no more, and must not be called again after that.
    pub fn write_next(&mut self, output: &mut impl Write) -> io::Result<bool> {
        // Charts come first, so that a browser whose storage fills up during the import has them all.
        if let Some(name) = self.charts.pop() {
            self.write_chart(name, output)?;
            return Ok(true);
        }

        match self.games.next() {
            Some(Ok(game)) => self.write_game(game.snapshot, output)?,
            Some(Err(error)) => self.report_unreadable(error),
            None => {
                // Import rejects an empty file, which is what a failed download leaves. An empty array is accepted.
                if self.report.games + self.report.charts == 0 {
                    output.write_all(b"[]\n")?;
                }
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Writes a game's record. Its seat key is included only if its series still needs it.
    fn write_game(&mut self, mut game: GameSnapshot, output: &mut impl Write) -> io::Result<()> {
        if let Some(net_game) = game.state.saved_net_game()
            && self.active_seat_keys.contains(&net_game.identity.key)
        {
            self.report.contains_seat_keys = true;
        } else {
            seat_keys::remove_seat_key(&mut game.state);
        }

        self.report.games += 1;
        output.write_all(&format::to_json_line(&game)?)
    }

    /// Writes a chart's record, or reports the chart if its file cannot be read.
    fn write_chart(&mut self, name: ChartFileName, output: &mut impl Write) -> io::Result<()> {
        let text = match self.store.chart_text_for_export(&name) {
            Ok(text) => text,
            Err(cause) => {
                self.report_unreadable(LoadError {
                    location: self.store.storage.location(&StorageItem::Chart(name)),
                    cause: cause.into(),
                });
                return Ok(());
            }
        };

        let record = ExportedChart {
            version: format::FORMAT_VERSION,
            chart: text,
        };
        serde_json::to_writer(&mut *output, &record)?;
        self.report.charts += 1;
        output.write_all(b"\n")
    }

    /// Counts a file that is left out, and queues a notice that names it.
    fn report_unreadable(&mut self, error: LoadError) {
        self.report.unreadable += 1;
        self.store.notify_once(
            NoticeTopic::Loading(error.location.clone()),
            StoreNotice::LoadFailed(error),
        );
    }
}

/// This side's private keys for the series that have a game still to be settled. A game is settled if any copy of it
/// is.
fn active_seat_keys(listed: &[ListedGame]) -> HashSet<Bytes32> {
    let mut settled_games = HashSet::new();
    for game in listed {
        if let Some(metadata) = &game.metadata
            && metadata.active_seat_key().is_none()
        {
            settled_games.insert(metadata.uid());
        }
    }

    let mut keys = HashSet::new();
    for game in listed {
        if let Some(metadata) = &game.metadata
            && let Some(key) = metadata.active_seat_key()
            && !settled_games.contains(&metadata.uid())
        {
            keys.insert(key);
        }
    }
    keys
}

/// Formats the line that the `export` command prints.
impl fmt::Display for ExportReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "exported {}, unreadable {}", self.games, self.unreadable)
    }
}

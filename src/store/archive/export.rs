//! Writing an export.

use super::ExportedChart;
use crate::net::bytes::Bytes32;
use crate::store::format::{self, GameSnapshot};
use crate::store::listing::ListedGame;
use crate::store::loading::{GameReader, LoadError};
use crate::store::storage::{ChartFileName, ListError, StorageItem};
use crate::store::{Store, StoreNotice, seat_keys};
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
    pub contains_seat_keys: bool,
}

/// An export under way.
pub struct Exporter {
    store: Store,
    games: GameReader,
    charts: Vec<ChartFileName>,
    active_seat_keys: HashSet<Bytes32>,
    total_items: usize,
    pub report: ExportReport,
}

impl Exporter {
    pub fn new(store: &Store) -> Result<Self, ListError> {
        // What a full disk has kept out of storage would otherwise be missing from the export too.
        _ = store.retry_unsaved();
        let listed = store.list_games()?;
        let mut charts = store.storage.list_charts()?;
        charts.sort();
        charts.reverse();
        Ok(Self {
            store: store.clone(),
            total_items: listed.len() + charts.len(),
            active_seat_keys: active_seat_keys(&listed),
            games: GameReader::new(store, listed),
            charts,
            report: ExportReport::default(),
        })
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - (self.games.files_left() + self.charts.len()) as f32 / self.total_items.max(1) as f32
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
            Some(Err(error)) => self.report_unreadable(error),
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

    fn write_game(&mut self, mut game: GameSnapshot, output: &mut impl Write) -> io::Result<()> {
        if game
            .state
            .saved_net_game()
            .is_some_and(|papers| self.active_seat_keys.contains(&papers.identity.key))
        {
            self.report.contains_seat_keys = true;
        } else {
            seat_keys::remove_seat_key(&mut game.state);
        }
        self.report.games += 1;
        output.write_all(&format::to_json_line(&game)?)
    }

    fn write_chart(&mut self, id: ChartFileName, output: &mut impl Write) -> io::Result<()> {
        match self.store.chart_text_for_export(&id) {
            Ok(chart) => {
                serde_json::to_writer(
                    &mut *output,
                    &ExportedChart {
                        version: format::FORMAT_VERSION,
                        chart,
                    },
                )?;
                self.report.charts += 1;
                output.write_all(b"\n")
            }
            Err(cause) => {
                self.report_unreadable(LoadError {
                    location: self.store.storage.location(&StorageItem::Chart(id)),
                    cause: cause.into(),
                });
                Ok(())
            }
        }
    }

    fn report_unreadable(&mut self, error: LoadError) {
        self.report.unreadable += 1;
        self.store
            .notify_once(error.location.clone(), StoreNotice::LoadFailed(error));
    }
}

/// The keys of the series that have a game still to be settled. An earlier copy of a settled game is not one.
fn active_seat_keys(listed: &[ListedGame]) -> HashSet<Bytes32> {
    let labels = || listed.iter().filter_map(|game| game.metadata.as_ref());
    let settled: HashSet<_> = labels()
        .filter(|label| label.active_seat_key().is_none())
        .map(|label| label.uid())
        .collect();
    labels()
        .filter(|label| !settled.contains(&label.uid()))
        .filter_map(|label| label.active_seat_key())
        .collect()
}

/// The line that `export` prints.
impl fmt::Display for ExportReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "exported {}, unreadable {}", self.games, self.unreadable)
    }
}

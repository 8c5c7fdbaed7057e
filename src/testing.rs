//! Helpers that the tests of both the library and the binary use: short ways to write games, random ones, and storage
//! in memory.

use dead_reckoning::rules::battle::{Battle, Shot, VolleyError};
use dead_reckoning::rules::chart::{Chart, Terrain};
use dead_reckoning::rules::chart_text;
use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::grid::{Grid, GridSize, Square};
use dead_reckoning::rules::intel::Intel;
use dead_reckoning::rules::notation::parse_squares;
use dead_reckoning::rules::options::{BattleRules, FleetRules, ShipLengths, ShipSpacing, TurnRule};
use dead_reckoning::rules::packing::check_fit;
use dead_reckoning::rules::placement::Placement;
use dead_reckoning::rules::rng::{RngStream, Seed, SeededRng};
use dead_reckoning::store::storage::{ChartFileName, GameFileName, ListError, Storage, StorageItem, WriteError};
use dead_reckoning::store::text_file::ReadError;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use std::collections::BTreeMap;
use std::ops::{Deref, Range};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

/// The folder in `tests/fixtures/` that holds a player's files in that version of the formats.
pub fn fixtures_folder(version: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(version)
}

/// Whether `scripts/test --exhaustive` is running, which tries every case where the quick run takes a sample.
pub fn is_exhaustive() -> bool {
    std::env::var_os("DEAD_RECKONING_EXHAUSTIVE").is_some()
}

/// The seeds that a property test tries: `quick_count` of them, or five times as many in an exhaustive run.
pub fn seed_range(quick_count: u64) -> Range<u64> {
    let count = if is_exhaustive() { 5 * quick_count } else { quick_count };
    0..count
}

/// A generator that gives the same numbers in every run.
pub fn seeded_rng(seed: u64) -> SeededRng {
    Seed(seed).rng(RngStream::Sampling, 0)
}

/// Reads rules such as `10x10 5,4,3 apart`. Without a third word, ships may touch.
pub fn parse_fleet_rules(text: &str) -> FleetRules {
    let words: Vec<&str> = text.split_whitespace().collect();
    let spacing = ShipSpacing::from_apart(words.len() > 2);
    FleetRules {
        size: words[0].parse().unwrap(),
        lengths: words[1].parse().unwrap(),
        spacing,
    }
}

/// Reads a list of squares, such as `A1 B2`.
pub fn squares(text: &str) -> Vec<Square> {
    parse_squares(text).unwrap()
}

/// Reads a fleet such as `A1-A2 C3`, with the longest ship first.
pub fn parse_fleet(fleet_rules: &FleetRules, text: &str) -> Fleet {
    let placements: Vec<Placement> = text.split(' ').map(|word| word.parse().unwrap()).collect();
    Fleet::new(fleet_rules, &placements).unwrap()
}

/// Random rules for a Battle on a small board, with a fleet that fits.
pub fn random_rules(rng: &mut SeededRng) -> BattleRules {
    loop {
        let size = GridSize::new(rng.random_range(5..=9), rng.random_range(5..=8));
        let ship_count = rng.random_range(1..=7);
        let lengths = (0..ship_count).map(|_| rng.random_range(1..=6)).collect();
        let fleet_rules = FleetRules {
            size,
            lengths: ShipLengths::new(lengths).unwrap(),
            spacing: ShipSpacing::from_apart(rng.random()),
        };
        if check_fit(&fleet_rules).is_ok() {
            let turn = *TurnRule::ALL.choose(rng).unwrap();
            return BattleRules { fleet_rules, turn };
        }
    }
}

/// Calls `poll` until it gives a value, to wait for something on another thread. Panics after a minute or more, a limit
/// that only turns a hang into a failure.
pub fn wait_for<T>(mut poll: impl FnMut() -> Option<T>) -> T {
    const MAX_POLLS: usize = 30_000;
    const POLL_INTERVAL: Duration = Duration::from_millis(2);
    for _ in 0..MAX_POLLS {
        if let Some(value) = poll() {
            return value;
        }
        std::thread::sleep(POLL_INTERVAL);
    }
    panic!("it never happened");
}

/// A [`Storage`] that is only a map in memory. Like a browser's, it has no files behind it. Its locks always succeed.
#[derive(Debug, Default)]
pub struct InMemoryStorage(Mutex<BTreeMap<StorageItem, Vec<u8>>>);

impl Storage for InMemoryStorage {
    fn list_games(&self) -> Result<Vec<GameFileName>, ListError> {
        let mut file_names = Vec::new();
        for item in self.0.lock().unwrap().keys() {
            if let StorageItem::Game(file_name) = item {
                file_names.push(file_name.clone());
            }
        }
        Ok(file_names)
    }

    fn list_charts(&self) -> Result<Vec<ChartFileName>, ListError> {
        let mut file_names = Vec::new();
        for item in self.0.lock().unwrap().keys() {
            if let StorageItem::Chart(file_name) = item {
                file_names.push(file_name.clone());
            }
        }
        Ok(file_names)
    }

    fn read(&self, item: &StorageItem) -> Result<Option<Vec<u8>>, ReadError> {
        Ok(self.0.lock().unwrap().get(item).cloned())
    }

    fn write(&self, item: &StorageItem, bytes: &[u8]) -> Result<(), WriteError> {
        self.0.lock().unwrap().insert(item.clone(), bytes.into());
        Ok(())
    }

    fn remove(&self, item: &StorageItem) -> Result<(), WriteError> {
        self.0.lock().unwrap().remove(item);
        Ok(())
    }

    fn lock(&self, _: &StorageItem) -> Result<Box<dyn Send>, WriteError> {
        Ok(Box::new(()))
    }

    fn try_lock_name(&self, _: &str) -> Option<Box<dyn Send>> {
        Some(Box::new(()))
    }

    fn modified_time(&self, _: &StorageItem) -> Option<u64> {
        None
    }

    fn location(&self, item: &StorageItem) -> String {
        format!("{item:?}")
    }
}

/// A [`Battle`] together with both fleets, so that each volley is answered at once. It dereferences to the `Battle`.
pub struct BattleWithFleets {
    pub battle: Battle,
    /// Each seat's own fleet.
    pub fleets: [Fleet; 2],
}

impl BattleWithFleets {
    /// Fires a volley for the seat to move, applies the true replies, and returns the shots.
    pub fn fire(&mut self, squares: &[Square]) -> Result<Vec<Shot>, VolleyError> {
        self.battle.fire(squares)?;

        let shooter = self.seat_to_move();
        let target_fleet = &self.fleets[shooter.other() as usize];
        let replies = target_fleet.replies_to(squares, self.hit_miss(shooter));
        self.battle.apply_replies(&replies)
    }
}

impl Deref for BattleWithFleets {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        &self.battle
    }
}

/// A Battle in which both seats have the same fleet. The texts are as for [`parse_fleet_rules`] and [`parse_fleet`].
pub fn battle_with_fleets(rules_text: &str, turn: TurnRule, fleet_text: &str) -> BattleWithFleets {
    let fleet_rules = parse_fleet_rules(rules_text);
    let fleet = parse_fleet(&fleet_rules, fleet_text);
    BattleWithFleets {
        battle: Battle::new(BattleRules { fleet_rules, turn }),
        fleets: [fleet.clone(), fleet],
    }
}

/// What is known of a random fleet after `shot_count` random shots. A shot that would sink the last ship is left out,
/// so that some ship is always still afloat.
pub fn random_intel(fleet_rules: &FleetRules, shot_count: usize, rng: &mut SeededRng) -> Intel {
    let fleet = Fleet::random(fleet_rules, rng).unwrap();
    let mut intel = Intel::new(fleet_rules);
    for _ in 0..shot_count {
        let target = intel.legal_targets().choose(rng).unwrap();
        let mut intel_after_shot = intel.clone();
        fleet.receive_shot(target, &mut intel_after_shot);
        if !intel_after_shot.lengths_afloat().is_empty() {
            intel = intel_after_shot;
        }
    }
    intel
}

/// Reads a chart whose rows are separated by `/`, such as `S~/~H`.
pub fn chart_from_rows(rows: &str) -> Chart {
    chart_text::parse_chart(&rows.replace('/', "\n")).unwrap().chart
}

/// A random legal chart with a harbour, which may or may not be winnable.
pub fn random_chart(max_side: u8, rng: &mut SeededRng) -> Chart {
    loop {
        let size = GridSize::new(rng.random_range(2..=max_side), rng.random_range(2..=max_side));

        // A large chart with currents in every direction would too often have a loop. South and east cannot make one.
        let symbols: &[u8] = if size.area() > 200 {
            b"~~~~~~~~....v>"
        } else {
            b"~~~~~~~~~~...^v<>"
        };
        let mut terrain = Grid::from_fn(size, |_| {
            let symbol = char::from(*symbols.choose(rng).unwrap());
            Terrain::from_symbol(symbol).unwrap()
        });
        for feature in [Terrain::Cargo, Terrain::Cargo, Terrain::Harbour, Terrain::Start] {
            let square = size.squares().choose(rng).unwrap();
            terrain[square] = feature;
        }

        // The start may have covered the harbour.
        if let Ok(chart) = Chart::new(terrain)
            && chart.harbour().is_some()
        {
            return chart;
        }
    }
}

#[test]
#[should_panic(expected = "overflow")]
fn the_tests_run_with_overflow_checks() {
    let _ = std::hint::black_box(u8::MAX) + 1;
}

//! Shorthand for tests.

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
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// A player's folder, as that version of the formats left it.
pub fn fixtures_folder(version: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(version)
}

/// Whether `scripts/test --exhaustive` is running, which tries every case where the quick run takes a sample.
pub fn is_exhaustive() -> bool {
    std::env::var_os("DEAD_RECKONING_EXHAUSTIVE").is_some()
}

/// How many seeds a property test tries.
pub fn seed_range(quick: u64) -> std::ops::Range<u64> {
    0..if is_exhaustive() { 5 * quick } else { quick }
}

pub fn seeded_rng(seed: u64) -> SeededRng {
    Seed(seed).rng(RngStream::Sampling, 0)
}

/// `10x10 5,4,3 apart`
pub fn parse_fleet_rules(text: &str) -> FleetRules {
    let words: Vec<&str> = text.split_whitespace().collect();
    let spacing = ShipSpacing::from_apart(words.len() > 2);
    FleetRules {
        size: words[0].parse().unwrap(),
        lengths: words[1].parse().unwrap(),
        spacing,
    }
}

pub fn squares(text: &str) -> Vec<Square> {
    parse_squares(text).unwrap()
}

pub fn parse_fleet(waters: &FleetRules, berths: &str) -> Fleet {
    let berths: Vec<Placement> = berths.split(' ').map(|berth| berth.parse().unwrap()).collect();
    Fleet::new(waters, &berths).unwrap()
}

pub fn random_rules(dice: &mut SeededRng) -> BattleRules {
    loop {
        let size = GridSize::new(dice.random_range(5..=9), dice.random_range(5..=8));
        let lengths = (0..dice.random_range(1..=7))
            .map(|_| dice.random_range(1..=6))
            .collect();
        let waters = FleetRules {
            size,
            lengths: ShipLengths::new(lengths).unwrap(),
            spacing: ShipSpacing::from_apart(dice.random()),
        };
        if check_fit(&waters).is_ok() {
            return BattleRules {
                fleet_rules: waters,
                turn: *TurnRule::ALL.choose(dice).unwrap(),
            };
        }
    }
}

/// For what happens on another thread. The bound only turns a hang into a failure.
pub fn wait_for<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    for _ in 0..30_000 {
        if let Some(found) = attempt() {
            return found;
        }
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    panic!("it never happened");
}

/// Storage with no files behind it, as a browser's has none.
#[derive(Debug, Default)]
pub struct InMemoryStorage(Mutex<BTreeMap<StorageItem, Vec<u8>>>);

impl Storage for InMemoryStorage {
    fn list_games(&self) -> Result<Vec<GameFileName>, ListError> {
        let items = self.0.lock().unwrap();
        Ok(items
            .keys()
            .filter_map(|item| {
                if let StorageItem::Game(id) = item {
                    Some(id.clone())
                } else {
                    None
                }
            })
            .collect())
    }

    fn list_charts(&self) -> Result<Vec<ChartFileName>, ListError> {
        let items = self.0.lock().unwrap();
        Ok(items
            .keys()
            .filter_map(|item| {
                if let StorageItem::Chart(id) = item {
                    Some(id.clone())
                } else {
                    None
                }
            })
            .collect())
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

/// A battle in which both fleets are at hand, so that each volley lands at once.
pub struct BattleWithFleets {
    pub battle: Battle,
    pub fleets: [Fleet; 2],
}

impl BattleWithFleets {
    pub fn fire(&mut self, squares: &[Square]) -> Result<Vec<Shot>, VolleyError> {
        self.battle.fire(squares)?;
        let replies =
            self.fleets[self.seat_to_move().other() as usize].replies_to(squares, self.hit_miss(self.seat_to_move()));
        self.battle.apply_replies(&replies)
    }
}

impl std::ops::Deref for BattleWithFleets {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        &self.battle
    }
}

/// Both seats have the same fleet.
pub fn battle_with_fleets(options: &str, turn: TurnRule, berths: &str) -> BattleWithFleets {
    let waters = parse_fleet_rules(options);
    let fleet = parse_fleet(&waters, berths);
    BattleWithFleets {
        battle: Battle::new(BattleRules {
            fleet_rules: waters,
            turn,
        }),
        fleets: [fleet.clone(), fleet],
    }
}

/// What is known of a random fleet after up to `shots` random shots, with a ship still afloat.
pub fn random_intel(waters: &FleetRules, shots: usize, dice: &mut SeededRng) -> Intel {
    let (fleet, mut intel) = (Fleet::random(waters, dice).unwrap(), Intel::new(waters));
    for _ in 0..shots {
        let mut next = intel.clone();
        fleet.receive_shot(intel.legal_targets().choose(dice).unwrap(), &mut next);
        if !next.lengths_afloat().is_empty() {
            intel = next;
        }
    }
    intel
}

/// Rows are parted by `/`.
pub fn chart_from_rows(rows: &str) -> Chart {
    chart_text::parse_chart(&rows.replace('/', "\n")).unwrap().chart
}

/// A legal chart with a harbour, which may or may not be winnable.
pub fn random_chart(longest_side: u8, dice: &mut SeededRng) -> Chart {
    loop {
        let size = GridSize::new(dice.random_range(2..=longest_side), dice.random_range(2..=longest_side));
        let symbols: &[u8] = if size.area() > 200 {
            b"~~~~~~~~....v>"
        } else {
            b"~~~~~~~~~~...^v<>"
        };
        let mut terrain = Grid::from_fn(size, |_| {
            Terrain::from_symbol(char::from(*symbols.choose(dice).unwrap())).unwrap()
        });
        for special in [Terrain::Cargo, Terrain::Cargo, Terrain::Harbour, Terrain::Start] {
            terrain[size.squares().choose(dice).unwrap()] = special;
        }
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

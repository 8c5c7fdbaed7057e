//! Shorthand for tests.

use crate::rules::{
    battle::Battle,
    berth::Berth,
    chart::{Chart, Terrain},
    chart_text,
    dice::{Dice, Purpose, Seed},
    fleet::Fleet,
    grid::{Grid, Size, Square},
    intel::Intel,
    notation::parse_squares,
    options::{BattleRules, Spacing, TurnRule, Waters},
};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

pub fn dice(seed: u64) -> Dice {
    Seed(seed).dice(Purpose::Sampling, 0)
}

/// `10x10 5,4,3 apart`
pub fn waters(text: &str) -> Waters {
    let words: Vec<&str> = text.split_whitespace().collect();
    let spacing = Spacing::from_apart(words.len() > 2);
    Waters { size: words[0].parse().unwrap(), lengths: words[1].parse().unwrap(), spacing }
}

pub fn squares(text: &str) -> Vec<Square> {
    parse_squares(text).unwrap()
}

pub fn fleet(waters: &Waters, berths: &str) -> Fleet {
    let berths: Vec<Berth> = berths.split(' ').map(|berth| berth.parse().unwrap()).collect();
    Fleet::new(waters, &berths).unwrap()
}

/// Both seats have the same fleet.
pub fn battle(options: &str, turn: TurnRule, berths: &str) -> Battle {
    let waters = waters(options);
    let fleet = fleet(&waters, berths);
    Battle::new(BattleRules { waters, turn }, [fleet.clone(), fleet])
}

/// What is known of a random fleet after up to `shots` random shots, with a ship still afloat.
pub fn random_intel(waters: &Waters, shots: usize, dice: &mut Dice) -> Intel {
    let (fleet, mut intel) = (Fleet::random(waters, dice).unwrap(), Intel::new(waters));
    for _ in 0..shots {
        let mut next = intel.clone();
        fleet.take_shot(intel.targets().choose(dice).unwrap(), &mut next);
        if !next.afloat().is_empty() {
            intel = next;
        }
    }
    intel
}

/// Rows are parted by `/`.
pub fn chart(rows: &str) -> Chart {
    chart_text::read(&rows.replace('/', "\n")).unwrap().chart
}

/// A legal chart with a harbour, which may or may not be winnable.
pub fn random_chart(longest_side: u8, dice: &mut Dice) -> Chart {
    loop {
        let size = Size::new(dice.random_range(2..=longest_side), dice.random_range(2..=longest_side));
        let symbols: &[u8] = if size.area() > 200 { b"~~~~~~~~....v>" } else { b"~~~~~~~~~~...^v<>" };
        let mut terrain =
            Grid::from_fn(size, |_| Terrain::from_symbol(char::from(*symbols.choose(dice).unwrap())).unwrap());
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

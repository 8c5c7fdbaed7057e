//! Charts, which are the maps that Sail is played on.

use super::grid::{Grid, GridSize, Heading, Square};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// How many columns a chart may have, and how many rows.
pub const CHART_SIDE_RANGE: RangeInclusive<usize> = 2..=64;
/// The most cargo squares that a chart may have. A ship records what it has collected in the bits of a `u8`.
pub const MAX_CARGO: usize = 8;

/// What is on one square of a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Ocean,
    /// A ship that enters land is sunk.
    Land,
    /// Ocean where the ship begins.
    Start,
    /// Ocean with cargo, which a ship picks up on entering.
    Cargo,
    /// A ship that enters the harbour with all the cargo wins. To any other it is ocean.
    Harbour,
    /// A current carries a ship one square further in its direction, as part of the same move.
    Current(Heading),
}

impl Terrain {
    /// Every terrain. A share code stores a terrain as its index here, so the order must not change.
    pub const ALL: [Terrain; 9] = [
        Self::Ocean,
        Self::Land,
        Self::Start,
        Self::Cargo,
        Self::Harbour,
        Self::Current(Heading::North),
        Self::Current(Heading::South),
        Self::Current(Heading::East),
        Self::Current(Heading::West),
    ];

    /// The character that stands for this terrain in chart files and in the terminal.
    pub fn symbol(self) -> char {
        match self {
            Self::Ocean => '~',
            Self::Land => '.',
            Self::Start => 'S',
            Self::Cargo => 'C',
            Self::Harbour => 'H',
            Self::Current(Heading::North) => '^',
            Self::Current(Heading::South) => 'v',
            Self::Current(Heading::East) => '>',
            Self::Current(Heading::West) => '<',
        }
    }

    /// The terrain that a character stands for, if any. A letter may be in either case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|terrain| terrain.symbol().eq_ignore_ascii_case(&symbol))
    }
}

/// Why a grid of terrain is not a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum InvalidChartError {
    #[error("there is no ship: mark its start with S")]
    NoShip,
    #[error("a second ship (S); a chart has one")]
    SecondShip,
    #[error("a second harbour (H); a chart has at most one")]
    SecondHarbour,
    #[error("a ninth cargo (C); a chart has at most 8")]
    TooMuchCargo,
    #[error("a ring of currents, which would carry a ship for ever")]
    CurrentLoop,
}

/// Why a grid is not a chart, and where.
#[derive(Debug)]
pub struct ChartErrorAt {
    pub error: InvalidChartError,
    /// The square where it shows, which is the top left one if there is no ship.
    pub square: Square,
}

/// A map that can be sailed, though not necessarily won.
///
/// It has exactly one start, at most one harbour, at most [`MAX_CARGO`] cargo squares, and no loop of currents. It
/// never changes during a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    terrain: Grid<Terrain>,
    start: Square,
    harbour: Option<Square>,
    cargo: Vec<Square>,
}

impl Chart {
    /// Builds the home chart: 10×10 squares, with land above the diagonal and no harbour.
    pub fn init_map() -> Self {
        let start = Square::new(5, 5);
        let mut terrain = Grid::from_fn(GridSize::new(10, 10), |square| {
            if square.col > square.row {
                Terrain::Land
            } else {
                Terrain::Ocean
            }
        });
        terrain[start] = Terrain::Start;
        Self {
            terrain,
            start,
            harbour: None,
            cargo: Vec::new(),
        }
    }

    /// Makes a chart from a grid.
    pub fn new(terrain: Grid<Terrain>) -> Result<Self, ChartErrorAt> {
        for (limited_terrain, max_count, error) in [
            (Terrain::Start, 1, InvalidChartError::SecondShip),
            (Terrain::Harbour, 1, InvalidChartError::SecondHarbour),
            (Terrain::Cargo, MAX_CARGO, InvalidChartError::TooMuchCargo),
        ] {
            if let Some(one_too_many) = terrain.squares_with(limited_terrain).nth(max_count) {
                return Err(ChartErrorAt {
                    error,
                    square: one_too_many,
                });
            }
        }
        let Some(start) = terrain.squares_with(Terrain::Start).next() else {
            return Err(ChartErrorAt {
                error: InvalidChartError::NoShip,
                square: Square::default(),
            });
        };
        if let Some(square) = find_current_loop(&terrain) {
            return Err(ChartErrorAt {
                error: InvalidChartError::CurrentLoop,
                square,
            });
        }

        let harbour = terrain.squares_with(Terrain::Harbour).next();
        let cargo = terrain.squares_with(Terrain::Cargo).collect();
        Ok(Self {
            terrain,
            start,
            harbour,
            cargo,
        })
    }

    pub fn size(&self) -> GridSize {
        self.terrain.size()
    }

    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    /// The square where the ship begins.
    pub fn start(&self) -> Square {
        self.start
    }

    /// The harbour's square. `None` means that the chart is for free sailing, and cannot be won.
    pub fn harbour(&self) -> Option<Square> {
        self.harbour
    }

    /// The squares that have cargo, in reading order.
    pub fn cargo(&self) -> &[Square] {
        &self.cargo
    }

    /// The chart as text: a string for each row, with one symbol for each square and nothing between them.
    pub fn symbol_rows(&self) -> Vec<String> {
        let mut rows = vec![String::new(); usize::from(self.size().rows)];
        for (square, terrain) in self.terrain.iter() {
            rows[usize::from(square.row)].push(terrain.symbol());
        }
        rows
    }
}

/// A square on a loop of currents, if there is such a loop.
fn find_current_loop(terrain: &Grid<Terrain>) -> Option<Square> {
    // Follow the currents from each square in turn, and record on each current which origin first led to it.
    let mut first_reached_from = Grid::filled(terrain.size(), None);
    for origin in terrain.size().squares() {
        let mut square = origin;
        while let Terrain::Current(heading) = terrain[square] {
            match first_reached_from[square] {
                Some(earlier_origin) if earlier_origin == origin => return Some(square),
                // The rest of this path has been followed before, and had no loop.
                Some(_) => break,
                None => first_reached_from[square] = Some(origin),
            }
            let Some(next) = terrain.size().step(square, heading) else {
                break;
            };
            square = next;
        }
    }
    None
}

//! The sea that Sail is played on.

use super::grid::{Grid, GridSize, Heading, Square};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

pub const CHART_SIDE_RANGE: RangeInclusive<usize> = 2..=64;
pub const MAX_CARGO: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Ocean,
    Land,
    /// Ocean where the ship begins.
    Start,
    Cargo,
    Harbour,
    Current(Heading),
}

impl Terrain {
    /// A code names each by its place here.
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

    pub fn symbol(self) -> char {
        match self {
            Self::Ocean => '~',
            Self::Land => '.',
            Self::Start => 'S',
            Self::Cargo => 'C',
            Self::Harbour => 'H',
            Self::Current(heading) => ['^', 'v', '>', '<'][heading as usize],
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|terrain| terrain.symbol().eq_ignore_ascii_case(&symbol))
    }
}

/// Why a grid is not a chart.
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
    Ring,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    terrain: Grid<Terrain>,
    start: Square,
    harbour: Option<Square>,
    cargo: Vec<Square>,
}

impl Chart {
    /// The home chart.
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

    /// Fails with the flaw and the square where it shows.
    pub fn new(terrain: Grid<Terrain>) -> Result<Self, (InvalidChartError, Square)> {
        for (kind, most, flaw) in [
            (Terrain::Start, 1, InvalidChartError::SecondShip),
            (Terrain::Harbour, 1, InvalidChartError::SecondHarbour),
            (Terrain::Cargo, MAX_CARGO, InvalidChartError::TooMuchCargo),
        ] {
            if let Some(square) = terrain.squares_with(kind).nth(most) {
                return Err((flaw, square));
            }
        }
        let start = terrain
            .squares_with(Terrain::Start)
            .next()
            .ok_or((InvalidChartError::NoShip, Square::default()))?;
        if let Some(square) = find_current_loop(&terrain) {
            return Err((InvalidChartError::Ring, square));
        }
        let (harbour, cargo) = (
            terrain.squares_with(Terrain::Harbour).next(),
            terrain.squares_with(Terrain::Cargo).collect(),
        );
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

    pub fn start(&self) -> Square {
        self.start
    }

    /// A chart without one is free sailing.
    pub fn harbour(&self) -> Option<Square> {
        self.harbour
    }

    pub fn cargo(&self) -> &[Square] {
        &self.cargo
    }

    /// One symbol for each square.
    pub fn symbol_rows(&self) -> Vec<String> {
        let row = |row| {
            (0..self.size().cols)
                .map(|col| self.terrain[Square::new(col, row)].symbol())
                .collect()
        };
        (0..self.size().rows).map(row).collect()
    }
}

fn find_current_loop(terrain: &Grid<Terrain>) -> Option<Square> {
    let mut reached_from = Grid::filled(terrain.size(), None);
    for origin in terrain.size().squares() {
        let mut at = Some(origin);
        while let Some(square) = at
            && let Terrain::Current(heading) = terrain[square]
        {
            match reached_from[square] {
                Some(earlier) if earlier == origin => return Some(square),
                Some(_) => break,
                None => reached_from[square] = Some(origin),
            }
            at = terrain.size().step(square, heading);
        }
    }
    None
}

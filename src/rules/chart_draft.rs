//! A chart that is being drawn in the editor, and the brushes that change it.

use super::chart::{CHART_SIDE_RANGE, Chart, MAX_CARGO, Terrain};
use super::grid::{Grid, GridSize, Heading, Square};

/// The terrains that a chart has only one of, which are therefore moved and not copied.
const UNIQUE_TERRAINS: [Terrain; 2] = [Terrain::Start, Terrain::Harbour];

/// A chart that is being drawn. Unlike a [`Chart`], it need not be one that can be sailed.
#[derive(Clone, Debug, PartialEq)]
pub struct ChartDraft {
    /// The title is empty if the chart has none.
    pub title: String,
    pub terrain: Grid<Terrain>,
}

/// What the editor does to a square that is painted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Brush {
    Sea,
    #[default]
    Land,
    /// Adds a current, or turns one clockwise.
    Current,
    /// Adds cargo, or removes it.
    Cargo,
    /// Moves the harbour here.
    Harbour,
    /// Moves the ship's start here.
    Ship,
}

/// Why a square cannot be painted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PaintError {
    /// The chart's only ship starts on the square, and must be moved first.
    OccupiedByShip,
    /// The harbour is on the square, and only the Sea brush removes it.
    OccupiedByHarbour,
    /// The chart already has [`MAX_CARGO`] cargo squares.
    TooMuchCargo,
}

impl Brush {
    pub const ALL: [Brush; 6] = [
        Self::Sea,
        Self::Land,
        Self::Current,
        Self::Cargo,
        Self::Harbour,
        Self::Ship,
    ];

    /// Whether dragging this brush paints a line. The other brushes put down one thing at a time.
    pub fn can_draw_lines(self) -> bool {
        matches!(self, Self::Sea | Self::Land | Self::Current)
    }
}

/// A new draft is open sea with a ship and a harbour, so that it can be won and has a par from the start.
impl Default for ChartDraft {
    fn default() -> Self {
        let mut terrain = Grid::filled(GridSize::new(12, 8), Terrain::Ocean);
        terrain[Square::new(1, 3)] = Terrain::Start;
        terrain[Square::new(10, 4)] = Terrain::Harbour;
        Self {
            title: String::new(),
            terrain,
        }
    }
}

impl ChartDraft {
    pub fn from_chart(title: &str, chart: &Chart) -> Self {
        Self {
            title: title.into(),
            terrain: chart.terrain().clone(),
        }
    }

    /// Applies the brush to one square. After an error nothing has changed.
    pub fn paint_square(&mut self, brush: Brush, square: Square) -> Result<(), PaintError> {
        self.check_paintable(brush, square)?;

        let new_terrain = painted_terrain(brush, self.terrain[square]);
        if UNIQUE_TERRAINS.contains(&new_terrain) {
            let old_squares: Vec<Square> = self.terrain.squares_with(new_terrain).collect();
            for old_square in old_squares {
                self.terrain[old_square] = Terrain::Ocean;
            }
        }
        self.terrain[square] = new_terrain;
        Ok(())
    }

    /// Checks that the brush may be applied to this square.
    fn check_paintable(&self, brush: Brush, square: Square) -> Result<(), PaintError> {
        let old_terrain = self.terrain[square];
        let count_of = |terrain| self.terrain.squares_with(terrain).count();

        if old_terrain == Terrain::Harbour && !matches!(brush, Brush::Sea | Brush::Harbour) {
            return Err(PaintError::OccupiedByHarbour);
        }
        // A draft that was read from a file may have several ships, and all but one can be painted over.
        if old_terrain == Terrain::Start && brush != Brush::Ship && count_of(Terrain::Start) == 1 {
            return Err(PaintError::OccupiedByShip);
        }
        let adds_cargo = brush == Brush::Cargo && old_terrain != Terrain::Cargo;
        if adds_cargo && count_of(Terrain::Cargo) >= MAX_CARGO {
            return Err(PaintError::TooMuchCargo);
        }
        Ok(())
    }

    /// Paints an unbroken line in steps along rows and columns, however far the pointer has jumped. A current flows the
    /// way that it is drawn. The line leaves the ship and the harbour as they are.
    pub fn paint_line(&mut self, brush: Brush, from: Square, to: Square) {
        let mut square = from;
        while let Some(heading) = Heading::towards(square, to)
            && let Some(next) = self.terrain.size().step(square, heading)
        {
            // The square that is left is painted again, so that a current there points at the next one.
            self.paint_square_of_line(brush, square, heading);
            self.paint_square_of_line(brush, next, heading);
            square = next;
        }
    }

    /// Paints one square of a line that is being drawn in the direction of `heading`, unless it must stay as it is.
    fn paint_square_of_line(&mut self, brush: Brush, square: Square, heading: Heading) {
        if self.terrain[square] == Terrain::Harbour {
            return;
        }
        let result = self.paint_square(brush, square);
        if result.is_ok() && brush == Brush::Current {
            self.terrain[square] = Terrain::Current(heading);
        }
    }

    /// Adds or removes columns at the right and rows at the bottom. Each side is clamped to [`CHART_SIDE_RANGE`]. A
    /// ship or a harbour that would be cut off moves to the nearest square that is left.
    pub fn resize(&mut self, size: GridSize) {
        let clamp_side = |side: u8| side.clamp(*CHART_SIDE_RANGE.start() as u8, *CHART_SIDE_RANGE.end() as u8);
        let size = GridSize::new(clamp_side(size.cols), clamp_side(size.rows));

        let old_grid = self.terrain.clone();
        self.terrain = Grid::from_fn(size, |square| {
            if old_grid.size().contains(square) {
                old_grid[square]
            } else {
                Terrain::Ocean
            }
        });

        for unique_terrain in UNIQUE_TERRAINS {
            if let Some(old_square) = old_grid.squares_with(unique_terrain).next()
                && !size.contains(old_square)
                && let Some(new_square) = self.nearest_free_square(old_square)
            {
                self.terrain[new_square] = unique_terrain;
            }
        }
    }

    /// The square nearest to `target` that holds neither a ship nor a harbour. `target` may be off the chart.
    fn nearest_free_square(&self, target: Square) -> Option<Square> {
        let squares = self.terrain.size().squares();
        squares
            .filter(|&square| !UNIQUE_TERRAINS.contains(&self.terrain[square]))
            .min_by_key(|square| square.manhattan_distance(target))
    }
}

/// What a square of `old_terrain` becomes when the brush is applied to it.
fn painted_terrain(brush: Brush, old_terrain: Terrain) -> Terrain {
    match brush {
        Brush::Sea => Terrain::Ocean,
        Brush::Land => Terrain::Land,
        Brush::Current => match old_terrain {
            Terrain::Current(heading) => Terrain::Current(heading.clockwise()),
            _ => Terrain::Current(Heading::East),
        },
        Brush::Cargo if old_terrain == Terrain::Cargo => Terrain::Ocean,
        Brush::Cargo => Terrain::Cargo,
        Brush::Harbour => Terrain::Harbour,
        Brush::Ship => Terrain::Start,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::chart_text::{format_draft, normalize_title, parse_draft};
    use crate::testing::seeded_rng;
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    /// Reads a draft whose rows are separated by `/`.
    fn draft_from_rows(rows: &str) -> ChartDraft {
        parse_draft(&rows.replace('/', "\n")).unwrap()
    }

    #[test]
    fn a_current_flows_the_way_that_it_is_drawn_and_does_not_cover_the_ship() {
        let mut draft = draft_from_rows("~~~~/~~S~/~~~~/~~~~");
        draft.paint_line(Brush::Current, Square::new(0, 0), Square::new(2, 0));
        draft.paint_line(Brush::Current, Square::new(2, 0), Square::new(2, 3));
        assert_eq!(draft, draft_from_rows(">>v~/~~S~/~~v~/~~v~"));
    }

    #[test]
    fn painting_and_resizing_keep_one_ship_and_one_harbour() {
        let mut draft = draft_from_rows("H~~~/~~~S/CCCC/CCCC");
        assert_eq!(
            draft.paint_square(Brush::Land, Square::new(3, 1)),
            Err(PaintError::OccupiedByShip)
        );
        assert_eq!(
            draft.paint_square(Brush::Cargo, Square::new(1, 1)),
            Err(PaintError::TooMuchCargo)
        );
        draft.paint_square(Brush::Harbour, Square::new(1, 0)).unwrap();
        draft.resize(GridSize::new(2, 0));
        assert_eq!(draft, draft_from_rows("~H/~S"));

        let mut draft = draft_from_rows("~~~H/~~~S");
        assert_eq!(
            draft.paint_square(Brush::Ship, Square::new(3, 0)),
            Err(PaintError::OccupiedByHarbour)
        );
        draft.paint_line(Brush::Land, Square::new(0, 0), Square::new(3, 0));
        draft.resize(GridSize::new(3, 2));
        assert_eq!(draft, draft_from_rows("..H/~~S"));
    }

    #[test]
    fn any_draft_with_any_title_reads_back_as_it_was_written() {
        // Most of these also mean something in a chart file.
        const TITLE_CHARACTERS: [char; 16] = [
            'S', 'C', 'v', '~', '.', '#', '/', ' ', '"', ';', '\n', 'é', '1', '-', '|', 'a',
        ];
        for seed in 0..3000 {
            let rng = &mut seeded_rng(seed);
            let size = GridSize::new(rng.random_range(2..6), rng.random_range(2..6));
            let title_length = rng.random_range(0..7);
            let draft = ChartDraft {
                title: (0..title_length)
                    .map(|_| TITLE_CHARACTERS.choose(rng).unwrap())
                    .collect(),
                terrain: Grid::from_fn(size, |_| *Terrain::ALL.choose(rng).unwrap()),
            };

            let expected = ChartDraft {
                title: normalize_title(&draft.title),
                ..draft.clone()
            };
            assert_eq!(parse_draft(&format_draft(&draft)), Ok(expected), "{draft:?}");
        }
        assert_eq!(normalize_title("../Gull's Rock #2"), "../Gull's Rock #2");
    }
}

//! A chart that is being drawn. It need not be one that can be sailed.

use super::chart::{CHART_SIDE_RANGE, Chart, MAX_CARGO, Terrain};
use super::grid::{Grid, GridSize, Heading, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct ChartDraft {
    pub title: String,
    pub terrain: Grid<Terrain>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Brush {
    Sea,
    #[default]
    Land,
    Current,
    Cargo,
    Harbour,
    Ship,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PaintError {
    OccupiedByShip,
    OccupiedByHarbour,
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

    /// The others put down one thing.
    pub fn can_draw_lines(self) -> bool {
        matches!(self, Self::Sea | Self::Land | Self::Current)
    }
}

/// Open sea between a ship and a harbour, so that there is a par from the first.
impl Default for ChartDraft {
    fn default() -> Self {
        let mut terrain = Grid::filled(GridSize::new(12, 8), Terrain::Ocean);
        (terrain[Square::new(1, 3)], terrain[Square::new(10, 4)]) = (Terrain::Start, Terrain::Harbour);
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

    /// A touch of the brush. The ship and the harbour move, and a current that is touched again turns.
    pub fn paint_square(&mut self, brush: Brush, square: Square) -> Result<(), PaintError> {
        let painted = match (brush, self.terrain[square]) {
            (_, Terrain::Harbour) if !matches!(brush, Brush::Sea | Brush::Harbour) => {
                return Err(PaintError::OccupiedByHarbour);
            }
            (Brush::Ship, _) => Terrain::Start,
            (_, Terrain::Start) if self.terrain.squares_with(Terrain::Start).count() == 1 => {
                return Err(PaintError::OccupiedByShip);
            }
            (Brush::Sea, _) | (Brush::Cargo, Terrain::Cargo) => Terrain::Ocean,
            (Brush::Land, _) => Terrain::Land,
            (Brush::Current, Terrain::Current(heading)) => Terrain::Current(heading.clockwise()),
            (Brush::Current, _) => Terrain::Current(Heading::East),
            (Brush::Cargo, _) if self.terrain.squares_with(Terrain::Cargo).count() >= MAX_CARGO => {
                return Err(PaintError::TooMuchCargo);
            }
            (Brush::Cargo, _) => Terrain::Cargo,
            (Brush::Harbour, _) => Terrain::Harbour,
        };
        if matches!(painted, Terrain::Start | Terrain::Harbour) {
            self.terrain
                .squares_with(painted)
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|old| self.terrain[old] = Terrain::Ocean);
        }
        self.terrain[square] = painted;
        Ok(())
    }

    /// A line along rows and columns, however far the pointer has jumped. A current flows the way that it is drawn.
    /// The line passes under the ship and the harbour.
    pub fn paint_line(&mut self, brush: Brush, mut from: Square, to: Square) {
        while let Some(heading) = Heading::towards(from, to)
            && let Some(next) = self.terrain.size().step(from, heading)
        {
            for square in [from, next] {
                if self.terrain[square] != Terrain::Harbour
                    && self.paint_square(brush, square).is_ok()
                    && brush == Brush::Current
                {
                    self.terrain[square] = Terrain::Current(heading);
                }
            }
            from = next;
        }
    }

    /// At the right and the foot. A ship or a harbour that would be cut off comes in.
    pub fn resize(&mut self, size: GridSize) {
        let side = |side: u8| side.clamp(*CHART_SIDE_RANGE.start() as u8, *CHART_SIDE_RANGE.end() as u8);
        let (size, old) = (GridSize::new(side(size.cols), side(size.rows)), self.terrain.clone());
        self.terrain = Grid::from_fn(size, |square| {
            if old.size().contains(square) {
                old[square]
            } else {
                Terrain::Ocean
            }
        });
        let kept = [Terrain::Start, Terrain::Harbour];
        for was in kept
            .iter()
            .filter_map(|&thing| old.squares_with(thing).next())
            .filter(|&was| !size.contains(was))
        {
            let free = size.squares().filter(|&square| !kept.contains(&self.terrain[square]));
            if let Some(nearest) = free.min_by_key(|square| square.manhattan_distance(was)) {
                self.terrain[nearest] = old[was];
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::chart_text::{format_draft, normalize_title, parse_draft};
    use crate::testing::seeded_rng;
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    fn draft_from_rows(rows: &str) -> ChartDraft {
        parse_draft(&rows.replace('/', "\n")).unwrap()
    }

    #[test]
    fn a_current_flows_the_way_that_it_is_drawn_and_spares_the_ship() {
        let mut drawn = draft_from_rows("~~~~/~~S~/~~~~/~~~~");
        drawn.paint_line(Brush::Current, Square::new(0, 0), Square::new(2, 0));
        drawn.paint_line(Brush::Current, Square::new(2, 0), Square::new(2, 3));
        assert_eq!(drawn, draft_from_rows(">>v~/~~S~/~~v~/~~v~"));
    }

    #[test]
    fn there_is_one_ship_and_one_harbour_whatever_is_done() {
        let mut drawn = draft_from_rows("H~~~/~~~S/CCCC/CCCC");
        assert_eq!(
            drawn.paint_square(Brush::Land, Square::new(3, 1)),
            Err(PaintError::OccupiedByShip)
        );
        assert_eq!(
            drawn.paint_square(Brush::Cargo, Square::new(1, 1)),
            Err(PaintError::TooMuchCargo)
        );
        drawn.paint_square(Brush::Harbour, Square::new(1, 0)).unwrap();
        drawn.resize(GridSize::new(2, 0));
        assert_eq!(drawn, draft_from_rows("~H/~S"));

        let mut drawn = draft_from_rows("~~~H/~~~S");
        assert_eq!(
            drawn.paint_square(Brush::Ship, Square::new(3, 0)),
            Err(PaintError::OccupiedByHarbour)
        );
        drawn.paint_line(Brush::Land, Square::new(0, 0), Square::new(3, 0));
        drawn.resize(GridSize::new(3, 2));
        assert_eq!(drawn, draft_from_rows("..H/~~S"));
    }

    #[test]
    fn any_draft_with_any_title_reads_back_as_it_was_written() {
        for seed in 0..3000 {
            let dice = &mut seeded_rng(seed);
            let size = GridSize::new(dice.random_range(2..6), dice.random_range(2..6));
            let letters = [
                'S', 'C', 'v', '~', '.', '#', '/', ' ', '"', ';', '\n', 'é', '1', '-', '|', 'a',
            ];
            let title: String = (0..dice.random_range(0..7))
                .map(|_| letters.choose(dice).unwrap())
                .collect();
            let draft = ChartDraft {
                title,
                terrain: Grid::from_fn(size, |_| *Terrain::ALL.choose(dice).unwrap()),
            };
            assert_eq!(
                parse_draft(&format_draft(&draft)),
                Ok(ChartDraft {
                    title: normalize_title(&draft.title),
                    ..draft.clone()
                }),
                "{draft:?}"
            );
        }
        assert_eq!(normalize_title("../Gull's Rock #2"), "../Gull's Rock #2");
    }
}

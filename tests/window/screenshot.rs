//! Finds things in a screenshot by their colours, sharing no layout code with the game.

use std::ops::Range;

pub const BRASS: [u8; 3] = [0xe9, 0xb4, 0x4c];

pub struct Screenshot {
    pub width: usize,
    pub height: usize,
    pixels: Vec<[u8; 3]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PixelArea {
    pub x: Range<usize>,
    pub y: Range<usize>,
}

impl PixelArea {
    /// The middle of a square, on a board of so many squares each way.
    pub fn square_centre(&self, (col, row): (usize, usize), side: usize) -> (usize, usize) {
        let middle = |range: &Range<usize>, place: usize| range.start + (2 * place + 1) * range.len() / (2 * side);
        (middle(&self.x, col), middle(&self.y, row))
    }

    pub fn centre(&self) -> (usize, usize) {
        self.square_centre((0, 0), 1)
    }
}

fn is_sea([red, green, blue]: [u8; 3]) -> bool {
    red < 45 && (60..115).contains(&green) && blue > 96
}

fn longest_run(counts: impl Iterator<Item = usize>, enough: usize) -> Option<Range<usize>> {
    let full: Vec<usize> = counts
        .enumerate()
        .filter(|&(_, count)| count >= enough)
        .map(|(place, _)| place)
        .collect();
    full.chunk_by(|a, b| a + 1 == *b)
        .max_by_key(|run| run.len())
        .map(|run| run[0]..run[0] + run.len())
}

impl Screenshot {
    pub fn from_ppm(bytes: &[u8]) -> Self {
        let parts: Vec<&[u8]> = bytes.splitn(5, u8::is_ascii_whitespace).collect();
        let [width, height] = [1, 2].map(|part| str::from_utf8(parts[part]).unwrap().parse().unwrap());
        Self {
            width,
            height,
            pixels: parts[4].as_chunks().0.to_vec(),
        }
    }

    pub fn pixel_at(&self, (x, y): (usize, usize)) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    fn largest_area_where(&self, wanted: impl Fn([u8; 3]) -> bool, enough: usize) -> Option<PixelArea> {
        let count = |xs: Range<usize>, ys: Range<usize>| {
            xs.flat_map(|x| ys.clone().map(move |y| (x, y)))
                .filter(|&at| wanted(self.pixel_at(at)))
                .count()
        };
        let x = longest_run((0..self.width).map(|x| count(x..x + 1, 0..self.height)), enough)?;
        let y = longest_run((0..self.height).map(|y| count(x.clone(), y..y + 1)), enough)?;
        Some(PixelArea { x, y })
    }

    /// The largest square of sea.
    pub fn find_board(&self) -> Option<PixelArea> {
        self.largest_area_where(is_sea, 20)
            .filter(|area| area.x.len() > 200 && area.x.len().abs_diff(area.y.len()) < 4)
    }

    /// The button that says what to do next, pointed at or not.
    pub fn find_primary_button(&self) -> Option<PixelArea> {
        let is_brass = |[red, green, blue]: [u8; 3]| {
            red.abs_diff(BRASS[0]) < 8 && (175..200).contains(&green) && (70..120).contains(&blue)
        };
        self.largest_area_where(is_brass, 14)
            .filter(|area| area.x.len() > 90 && area.y.len() > 25)
    }

    /// Pixels in the grey of a deck, which only a ship afloat has.
    pub fn count_deck_pixels(&self, area: &PixelArea) -> usize {
        self.count_colour(area, [0xc5, 0xd0, 0xd8])
    }

    pub fn count_key_hint_pixels(&self, area: &PixelArea) -> usize {
        self.count_colour(area, [0x9d, 0xb2, 0xc4])
    }

    pub fn pixels_in(&self, area: &PixelArea) -> Vec<[u8; 3]> {
        area.y
            .clone()
            .flat_map(|y| area.x.clone().map(move |x| self.pixel_at((x, y))))
            .collect()
    }

    fn count_colour(&self, area: &PixelArea, colour: [u8; 3]) -> usize {
        area.x
            .clone()
            .flat_map(|x| area.y.clone().map(move |y| (x, y)))
            .filter(|&at| self.pixel_at(at) == colour)
            .count()
    }
}

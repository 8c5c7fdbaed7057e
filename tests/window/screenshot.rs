//! Finds things in a screenshot by their colours. It shares no layout code with the game, so it cannot share a mistake.

use std::ops::Range;

/// A pixel's red, green and blue.
type Rgb = [u8; 3];

/// The colour of a primary button.
const BRASS: Rgb = [0xe9, 0xb4, 0x4c];
/// The colour of a ship's deck.
const DECK_GREY: Rgb = [0xc5, 0xd0, 0xd8];
/// The colour of the label on a button that names its key.
const KEYCAP_GREY: Rgb = [0x9d, 0xb2, 0xc4];

/// The position of a pixel, from the window's top left corner.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: usize,
    pub y: usize,
}

/// A square of a board, counted from 0 at the top left.
#[derive(Clone, Copy, PartialEq)]
pub struct Square {
    pub col: usize,
    pub row: usize,
}

impl Square {
    pub fn new(col: usize, row: usize) -> Self {
        Self { col, row }
    }
}

/// A rectangle of pixels in the window.
#[derive(Clone, Debug, PartialEq)]
pub struct PixelArea {
    pub x: Range<usize>,
    pub y: Range<usize>,
}

impl PixelArea {
    /// The centre of a square, if this area is a board that has `squares_per_side` squares each way.
    pub fn square_centre(&self, square: Square, squares_per_side: usize) -> Point {
        let centre_along = |pixels: &Range<usize>, index: usize| {
            let half_squares = 2 * index + 1;
            pixels.start + half_squares * pixels.len() / (2 * squares_per_side)
        };
        Point {
            x: centre_along(&self.x, square.col),
            y: centre_along(&self.y, square.row),
        }
    }

    pub fn centre(&self) -> Point {
        Point {
            x: self.x.start + self.x.len() / 2,
            y: self.y.start + self.y.len() / 2,
        }
    }

    /// Every pixel of the area, row by row.
    fn points(&self) -> impl Iterator<Item = Point> {
        let points_in_row = |y| self.x.clone().map(move |x| Point { x, y });
        self.y.clone().flat_map(points_in_row)
    }
}

/// The pixels of the window at one moment.
pub struct Screenshot {
    pub width: usize,
    pub height: usize,
    /// The pixels row by row, from the top left.
    pixels: Vec<Rgb>,
}

impl Screenshot {
    /// Reads a binary PPM image. That is four words of text, then three bytes for each pixel.
    pub fn from_ppm(bytes: &[u8]) -> Self {
        let parts: Vec<&[u8]> = bytes.splitn(5, u8::is_ascii_whitespace).collect();
        let [_format, width, height, _max_value, pixel_bytes] = parts[..] else {
            panic!("the screenshot is not a PPM image");
        };

        let parse_number = |digits| str::from_utf8(digits).unwrap().parse().unwrap();
        let (pixels, _remainder) = pixel_bytes.as_chunks();
        Self {
            width: parse_number(width),
            height: parse_number(height),
            pixels: pixels.to_vec(),
        }
    }

    /// Finds the largest area of sea, if it is square and as large as a board.
    pub fn find_board(&self) -> Option<PixelArea> {
        const MIN_SEA_PIXELS_PER_LINE: usize = 20;

        let area = self.largest_area_where(is_sea, MIN_SEA_PIXELS_PER_LINE)?;
        let is_large_enough = area.x.len() > 200;
        let is_square = area.x.len().abs_diff(area.y.len()) < 4;
        (is_large_enough && is_square).then_some(area)
    }

    /// Finds the brass button that says what to do next, whether or not the mouse is over it.
    pub fn find_primary_button(&self) -> Option<PixelArea> {
        const MIN_BRASS_PIXELS_PER_LINE: usize = 14;

        let area = self.largest_area_where(is_brass, MIN_BRASS_PIXELS_PER_LINE)?;
        let is_large_enough = area.x.len() > 90 && area.y.len() > 25;
        is_large_enough.then_some(area)
    }

    /// Counts the pixels in the grey of a deck, which only a ship afloat has.
    pub fn count_deck_pixels(&self, area: &PixelArea) -> usize {
        self.count_pixels_where(area, |pixel| pixel == DECK_GREY)
    }

    /// Counts the pixels in the grey of the labels that name keys.
    pub fn count_keycap_pixels(&self, area: &PixelArea) -> usize {
        self.count_pixels_where(area, |pixel| pixel == KEYCAP_GREY)
    }

    pub fn count_pixels_where(&self, area: &PixelArea, is_wanted: impl Fn(Rgb) -> bool) -> usize {
        area.points().filter(|&point| is_wanted(self.pixel_at(point))).count()
    }

    pub fn pixels_in(&self, area: &PixelArea) -> Vec<Rgb> {
        area.points().map(|point| self.pixel_at(point)).collect()
    }

    fn pixel_at(&self, point: Point) -> Rgb {
        self.pixels[point.y * self.width + point.x]
    }

    /// Finds the longest run of columns that each have `min_count` wanted pixels or more. Within those columns, it then
    /// finds the longest such run of rows.
    fn largest_area_where(&self, is_wanted: impl Fn(Rgb) -> bool, min_count: usize) -> Option<PixelArea> {
        let has_enough = |x, y| self.count_pixels_where(&PixelArea { x, y }, &is_wanted) >= min_count;
        let columns = longest_run(self.width, |x| has_enough(x..x + 1, 0..self.height))?;
        let rows = longest_run(self.height, |y| has_enough(columns.clone(), y..y + 1))?;
        Some(PixelArea { x: columns, y: rows })
    }
}

/// Whether a pixel has one of the blues of the water on a board.
fn is_sea([red, green, blue]: Rgb) -> bool {
    red < 45 && (60..115).contains(&green) && blue > 96
}

/// Whether a pixel is brass, or the lighter brass of a button that the mouse is over.
fn is_brass([red, green, blue]: Rgb) -> bool {
    let [brass_red, ..] = BRASS;
    red.abs_diff(brass_red) < 8 && (175..200).contains(&green) && (70..120).contains(&blue)
}

/// The longest run of consecutive indices below `count` that `is_wanted` accepts. `None` if it accepts none.
fn longest_run(count: usize, is_wanted: impl Fn(usize) -> bool) -> Option<Range<usize>> {
    let wanted_indices: Vec<usize> = (0..count).filter(|&index| is_wanted(index)).collect();
    let runs = wanted_indices.chunk_by(|&index, &next| index + 1 == next);
    let longest = runs.max_by_key(|run| run.len())?;
    Some(longest[0]..longest[0] + longest.len())
}

//! Turns the SVG files in `assets/art` into pixels.
//!
//! Most art is one whole file. The files for sea, land, long ships and insignia are *templates*: they only define
//! parts, and the code here chooses and places those.

use super::Art;
use dead_reckoning::analysis::rank::Rank;
use dead_reckoning::rules::ship_names::ShipClass;
use dead_reckoning::state::PencilMark;
use dead_reckoning::strategy::OpponentLevel;
use resvg::{tiny_skia, usvg};

/// The greatest width of texture, in pixels, that every WebGL 2 or every desktop graphics driver accepts.
const MAX_IMAGE_WIDTH: f32 = if cfg!(target_family = "wasm") { 2048.0 } else { 4096.0 };
/// The size of one square of a board in the coordinates of every SVG file.
const UNITS_PER_SQUARE: f32 = 100.0;
const BYTES_PER_PIXEL: usize = 4;

/// The pixels of a piece of art.
pub struct RasterImage {
    pub width: u32,
    pub height: u32,
    /// Four bytes for each pixel, row by row, with straight (not premultiplied) alpha.
    pub rgba: Vec<u8>,
}

/// Gives the text of a file in `assets/art`. A development build reads it from disk, so that an edit needs no rebuild.
#[cfg(feature = "dev")]
macro_rules! svg_file {
    ($name:literal) => {
        dead_reckoning::assets::read_text(concat!("art/", $name, ".svg"))
    };
}

/// Gives the text of a file in `assets/art`, which is compiled into the program.
#[cfg(not(feature = "dev"))]
macro_rules! svg_file {
    ($name:literal) => {
        include_str!(concat!("../../../../assets/art/", $name, ".svg"))
    };
}

/// Draws art with squares of this many pixels, or of fewer if the image would be too wide for a texture. If the SVG
/// cannot be drawn, the image is transparent.
pub fn rasterise(art: Art, square_pixels: u32) -> RasterImage {
    let max_square_pixels = MAX_IMAGE_WIDTH / art.size_in_squares().x;
    let square_pixels = (square_pixels as f32).min(max_square_pixels).floor().max(1.0);
    let size = (art.size_in_squares() * square_pixels).as_uvec2();

    let source = svg_source(art, square_pixels);
    let rgba = render_svg(&source, size.x, size.y, square_pixels / UNITS_PER_SQUARE)
        .unwrap_or_else(|| vec![0; size.element_product() as usize * BYTES_PER_PIXEL]);
    RasterImage {
        width: size.x,
        height: size.y,
        rgba,
    }
}

/// Returns the pixels of an SVG document, or `None` if it cannot be parsed or the image would be empty.
fn render_svg(source: &str, width: u32, height: u32, pixels_per_unit: f32) -> Option<Vec<u8>> {
    let tree = usvg::Tree::from_str(source, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
    let mut pixmap = tiny_skia::Pixmap::new(width, height)?;
    let transform = tiny_skia::Transform::from_scale(pixels_per_unit, pixels_per_unit);
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    Some(pixmap.take_demultiplied())
}

/// Returns the SVG document for a piece of art.
fn svg_source(art: Art, square_pixels: f32) -> String {
    let file = match art {
        Art::Sea(wave_pattern) => return fill_template(svg_file!("sea"), sea_parts(wave_pattern, square_pixels)),
        Art::Land { neighbours, cover } => return fill_template(svg_file!("land"), land_parts(neighbours, cover)),
        Art::Ship(ShipClass::Dreadnought, length) => return long_ship_svg(svg_file!("ships/dreadnought"), length),
        Art::Ship(ShipClass::Tanker, length) => return long_ship_svg(svg_file!("ships/tanker"), length),
        Art::Ship(ShipClass::Gunboat, _) => svg_file!("ships/gunboat"),
        Art::Ship(ShipClass::Destroyer, _) => svg_file!("ships/destroyer"),
        Art::Ship(ShipClass::Cruiser, _) => svg_file!("ships/cruiser"),
        Art::Ship(ShipClass::Submarine, _) => svg_file!("ships/submarine"),
        Art::Ship(ShipClass::Battleship, _) => svg_file!("ships/battleship"),
        Art::Ship(ShipClass::Carrier, _) => svg_file!("ships/carrier"),
        Art::Hatching => svg_file!("hatch"),
        Art::Current => svg_file!("current"),
        Art::Trail => svg_file!("trail"),
        Art::Harbour => svg_file!("harbour"),
        Art::ClosedHarbour => svg_file!("harbour-closed"),
        Art::Cargo => svg_file!("cargo"),
        Art::Boat => svg_file!("boat"),
        Art::BoatWreck => svg_file!("boat-wreck"),
        Art::Miss => svg_file!("miss"),
        Art::Empty => svg_file!("empty"),
        Art::Buoy => svg_file!("buoy"),
        Art::Hit => svg_file!("hit"),
        Art::SunkCross => svg_file!("cross"),
        Art::Hint => svg_file!("hint"),
        Art::SalvoTarget => svg_file!("aimed"),
        Art::SalvoTargetPlate => svg_file!("aimed-plate"),
        Art::SonarPing => svg_file!("ping"),
        Art::PointedRing => svg_file!("ring-pointed"),
        Art::RingPin => svg_file!("ring-pin"),
        Art::Crosshair => svg_file!("sight"),
        Art::Ripple => svg_file!("ring"),
        Art::Puff => svg_file!("puff"),
        Art::Star => svg_file!("star"),
        Art::Shell => svg_file!("shell"),
        Art::CompassRose => svg_file!("rose"),
        Art::AppIcon => svg_file!("icon"),
        Art::Pencil(PencilMark::Empty) => svg_file!("pencil-empty"),
        Art::Pencil(PencilMark::Suspect | PencilMark::Pinned) => svg_file!("pencil-suspect"),
        Art::CornerPencil(PencilMark::Empty) => svg_file!("pencil-empty-corner"),
        Art::CornerPencil(PencilMark::Suspect | PencilMark::Pinned) => svg_file!("pencil-suspect-corner"),
        Art::OpponentEmblem(OpponentLevel::Cadet) => svg_file!("emblems/cadet"),
        Art::OpponentEmblem(OpponentLevel::Lieutenant) => svg_file!("emblems/lieutenant"),
        Art::OpponentEmblem(OpponentLevel::Admiral) => svg_file!("emblems/admiral"),
        Art::RankInsignia(rank) => return fill_template(svg_file!("emblems/rank"), insignia_parts(rank)),
    };
    file.into()
}

/// Puts the chosen parts in the place that a template leaves for them.
fn fill_template(template: &str, parts: String) -> String {
    template.replace("<!-- parts -->", &parts)
}

/// Returns the SVG element that draws the template's part with this id.
fn use_element(id: &str, transform: &str) -> String {
    format!(r##"<use href="#{id}" transform="{transform}"/>"##)
}

/// Returns a tile of water, its wave if it has one, and grid lines along its top and left.
fn sea_parts(wave_pattern: u8, square_pixels: f32) -> String {
    const WAVE_POSITIONS: [&str; 3] = ["12 30", "44 74", "30 50"];
    /// A grid line is one pixel wide for each this many pixels of the square.
    const SQUARE_PIXELS_PER_LINE_PIXEL: f32 = 70.0;

    let mut parts = use_element("tile", "");
    if let Some(position) = WAVE_POSITIONS.get(usize::from(wave_pattern)) {
        parts += &use_element("wave", &format!("translate({position})"));
    }

    // Grid lines are whole pixels, so that they are sharp at any size.
    let line_pixels = (square_pixels / SQUARE_PIXELS_PER_LINE_PIXEL).round().max(1.0);
    let line_width = UNITS_PER_SQUARE / square_pixels * line_pixels;
    parts += &format!(r##"<path d="M0 0H100V{line_width}H{line_width}V100H0z" fill="#f6f6f6"/>"##);
    parts
}

/// Returns the four quarters of a square of land, and what grows on it.
fn land_parts(neighbours: u8, cover: u8) -> String {
    let mut parts = String::new();
    for quarter_turns in 0..4 {
        // The template has only top left quarters. For each other quarter, the neighbours are turned until it is the
        // top left one, and the part is turned back. A quarter turn passes two neighbours.
        let id = top_left_quarter_id(neighbours.rotate_right(2 * quarter_turns));
        parts += &use_element(id, &format!("rotate({} 50 50)", 90 * quarter_turns));
    }
    parts += &use_element(&format!("cover-{cover}"), "");
    parts
}

/// Chooses the coastline of a square's top left quarter, from which of the three squares that touch it are land.
fn top_left_quarter_id(neighbours: u8) -> &'static str {
    const NORTH: u8 = 1 << 0;
    const WEST: u8 = 1 << 6;
    const NORTH_WEST: u8 = 1 << 7;

    let is_land = |directions: u8| neighbours & directions == directions;
    if is_land(NORTH | WEST | NORTH_WEST) {
        "inland"
    } else if is_land(NORTH | WEST) {
        "bay"
    } else if is_land(NORTH) {
        "shore-beside"
    } else if is_land(WEST) {
        "shore-ahead"
    } else {
        "cape"
    }
}

/// Returns the knot, chevrons or stripes of a rank, stacked around the middle of the square.
fn insignia_parts(rank: Rank) -> String {
    const MIDDLE: i32 = 50;
    const SPACING: i32 = 14;

    let (id, count) = match rank {
        Rank::Deckhand => ("knot", 1),
        Rank::Cadet => ("chevron", 1),
        Rank::Midshipman => ("chevron", 2),
        Rank::Ensign => ("chevron", 3),
        Rank::Lieutenant => ("stripe", 1),
        Rank::Commander => ("stripe", 2),
        Rank::Captain => ("stripe", 3),
        Rank::Admiral => ("stripe", 4),
    };
    let top = MIDDLE - SPACING * (count - 1) / 2;
    (0..count)
        .map(|index| use_element(id, &format!("translate(0 {})", top + SPACING * index)))
        .collect()
}

/// Returns the document for a ship that may have any length, which is built from one section for each square.
fn long_ship_svg(template: &str, length: u8) -> String {
    let to_units = |squares: u8| UNITS_PER_SQUARE as u32 * u32::from(squares);

    let mut sections = String::new();
    for index in 0..length {
        let transform = format!("translate({})", to_units(index));
        sections += &use_element(ship_section_id(index, length), &transform);
    }

    // The template's view box is one square wide.
    let view_box = format!("0 0 {} 100", to_units(length));
    fill_template(template, sections).replace("0 0 100 100", &view_box)
}

/// Chooses the section for one square of a long ship. `index` counts from the stern.
fn ship_section_id(index: u8, length: u8) -> &'static str {
    // In half squares from the stern, this section's centre is at `2 * index + 1`, and the ship's is at `length`.
    let half_squares_from_centre = (2 * index + 1).abs_diff(length);
    if index == 0 {
        "stern"
    } else if index == length - 1 {
        "bow"
    } else if half_squares_from_centre <= 2 {
        "middle"
    } else if 2 * index < length {
        "aft"
    } else {
        "fore"
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use dead_reckoning::rules::ship_names::ship_class;

    const SQUARE_PIXELS: usize = 40;

    /// Returns whether each pixel of the art is more than half opaque, row by row.
    fn solid_pixels(art: Art) -> Vec<bool> {
        let image = rasterise(art, SQUARE_PIXELS as u32);
        let alphas = image.rgba.chunks(BYTES_PER_PIXEL).map(|pixel| pixel[3]);
        alphas.map(|alpha| alpha > 128).collect()
    }

    /// Counts the pixels that are solid in only one of two pieces of art.
    fn count_differing_pixels(one: Art, other: Art) -> usize {
        let pixel_pairs = solid_pixels(one).into_iter().zip(solid_pixels(other));
        pixel_pairs.filter(|(in_one, in_other)| in_one != in_other).count()
    }

    #[test]
    fn a_ship_of_any_length_reaches_both_ends_of_its_squares() {
        const END_MARGIN: usize = 8;

        for length in 1..=26 {
            let art = Art::Ship(ship_class(&[length], 0), length);
            let width = SQUARE_PIXELS * usize::from(length);
            let pixels = solid_pixels(art);

            let middle_row_start = SQUARE_PIXELS / 2 * width;
            let middle_row = &pixels[middle_row_start..middle_row_start + width];
            let hull = &middle_row[END_MARGIN..width - END_MARGIN];
            assert!(hull.iter().all(|&is_solid| is_solid), "{art:?}");
        }
    }

    #[test]
    fn a_sonar_ping_is_a_diamond_at_one_manhattan_distance_from_its_centre() {
        let side = 8 * SQUARE_PIXELS;
        let centre = side / 2;
        let is_solid = solid_pixels(Art::SonarPing);

        let mut distances = Vec::new();
        for row in 0..side {
            for column in 0..side {
                if is_solid[row * side + column] {
                    distances.push(column.abs_diff(centre) + row.abs_diff(centre));
                }
            }
        }

        assert!(distances.len() > 1000);
        assert!(distances.iter().all(|distance| (148..=162).contains(distance)));
    }

    #[test]
    fn marks_differ_by_shape_and_not_only_by_colour() {
        let marks = [
            Art::Ship(ShipClass::Gunboat, 1),
            Art::Miss,
            Art::Empty,
            Art::Hit,
            Art::SunkCross,
            Art::SalvoTarget,
            Art::SalvoTargetPlate,
            Art::PointedRing,
            Art::RingPin,
            Art::Hint,
            Art::Crosshair,
            Art::Pencil(PencilMark::Empty),
            Art::Pencil(PencilMark::Suspect),
            Art::CornerPencil(PencilMark::Empty),
            Art::CornerPencil(PencilMark::Suspect),
        ];
        for (index, &one) in marks.iter().enumerate() {
            for &other in &marks[..index] {
                let differing = count_differing_pixels(one, other);
                assert!(differing > 60, "{one:?} and {other:?}: {differing}");
            }
        }

        assert_ne!(
            solid_pixels(Art::Ship(ShipClass::Cruiser, 3)),
            solid_pixels(Art::Ship(ShipClass::Submarine, 3))
        );
    }
}

//! From the SVG files in `assets/art` to pixels. One square is 100 units in every file.

use super::Art;
use dead_reckoning::analysis::rank::Rank;
use dead_reckoning::rules::ship_names::ShipClass;
use dead_reckoning::state::PencilMark;
use dead_reckoning::strategy::OpponentLevel;
use resvg::{tiny_skia, usvg};

/// What every graphics driver accepts, and every WebGL 2.
const MAX_IMAGE_WIDTH: f32 = if cfg!(target_family = "wasm") { 2048.0 } else { 4096.0 };

/// Straight alpha.
pub struct RasterImage {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

#[cfg(feature = "dev")]
macro_rules! file {
    ($name:literal) => {
        dead_reckoning::assets::read_text(concat!("art/", $name, ".svg"))
    };
}

#[cfg(not(feature = "dev"))]
macro_rules! file {
    ($name:literal) => {
        include_str!(concat!("../../../../assets/art/", $name, ".svg"))
    };
}

pub fn rasterise(art: Art, square_pixels: u32) -> RasterImage {
    let square = (square_pixels as f32)
        .min(MAX_IMAGE_WIDTH / art.size_in_squares().x)
        .floor()
        .max(1.0);
    let size = (art.size_in_squares() * square).as_uvec2();
    let draw = || {
        let tree = usvg::Tree::from_str(
            &svg_source(art, square),
            &usvg::Options::default(),
            &usvg::Resolvers::default(),
        )
        .ok()?;
        let mut pixmap = tiny_skia::Pixmap::new(size.x, size.y)?;
        resvg::render(
            &tree,
            tiny_skia::Transform::from_scale(square / 100.0, square / 100.0),
            &mut pixmap.as_mut(),
        );
        Some(pixmap.take_demultiplied())
    };
    RasterImage {
        width: size.x,
        height: size.y,
        rgba: draw().unwrap_or_else(|| vec![0; size.element_product() as usize * 4]),
    }
}

fn svg_source(art: Art, square_pixels: f32) -> String {
    let whole = match art {
        Art::Sea(waves) => return fill_template(file!("sea"), sea_parts(waves, square_pixels)),
        Art::Land { neighbours, cover } => return fill_template(file!("land"), land_parts(neighbours, cover)),
        Art::Ship(ShipClass::Dreadnought, length) => return long_ship_svg(file!("ships/dreadnought"), length),
        Art::Ship(ShipClass::Tanker, length) => return long_ship_svg(file!("ships/tanker"), length),
        Art::Ship(ShipClass::Gunboat, _) => file!("ships/gunboat"),
        Art::Ship(ShipClass::Destroyer, _) => file!("ships/destroyer"),
        Art::Ship(ShipClass::Cruiser, _) => file!("ships/cruiser"),
        Art::Ship(ShipClass::Submarine, _) => file!("ships/submarine"),
        Art::Ship(ShipClass::Battleship, _) => file!("ships/battleship"),
        Art::Ship(ShipClass::Carrier, _) => file!("ships/carrier"),
        Art::Hatching => file!("hatch"),
        Art::Current => file!("current"),
        Art::Trail => file!("trail"),
        Art::Harbour => file!("harbour"),
        Art::ClosedHarbour => file!("harbour-closed"),
        Art::Cargo => file!("cargo"),
        Art::Boat => file!("boat"),
        Art::BoatWreck => file!("boat-wreck"),
        Art::Miss => file!("miss"),
        Art::Empty => file!("empty"),
        Art::Buoy => file!("buoy"),
        Art::Hit => file!("hit"),
        Art::SunkCross => file!("cross"),
        Art::Hint => file!("hint"),
        Art::SalvoTarget => file!("aimed"),
        Art::SalvoTargetPlate => file!("aimed-plate"),
        Art::SonarPing => file!("ping"),
        Art::PointedRing => file!("ring-pointed"),
        Art::RingPin => file!("ring-pin"),
        Art::Crosshair => file!("sight"),
        Art::Ripple => file!("ring"),
        Art::Puff => file!("puff"),
        Art::Star => file!("star"),
        Art::Shell => file!("shell"),
        Art::CompassRose => file!("rose"),
        Art::AppIcon => file!("icon"),
        Art::Pencil(PencilMark::Empty) => file!("pencil-empty"),
        Art::Pencil(PencilMark::Suspect | PencilMark::Pinned) => file!("pencil-suspect"),
        Art::CornerPencil(PencilMark::Empty) => file!("pencil-empty-corner"),
        Art::CornerPencil(PencilMark::Suspect | PencilMark::Pinned) => file!("pencil-suspect-corner"),
        Art::OpponentEmblem(OpponentLevel::Cadet) => file!("emblems/cadet"),
        Art::OpponentEmblem(OpponentLevel::Lieutenant) => file!("emblems/lieutenant"),
        Art::OpponentEmblem(OpponentLevel::Admiral) => file!("emblems/admiral"),
        Art::RankInsignia(rank) => return fill_template(file!("emblems/rank"), insignia_parts(rank)),
    };
    whole.into()
}

/// Some files only define parts, and leave a place to use them.
fn fill_template(file: &str, parts: String) -> String {
    file.replace("<!-- parts -->", &parts)
}

fn use_element(id: &str, transform: &str) -> String {
    format!(r##"<use href="#{id}" transform="{transform}"/>"##)
}

fn sea_parts(waves: u8, square_pixels: f32) -> String {
    let wave = ["12 30", "44 74", "30 50"]
        .get(usize::from(waves))
        .map(|at| use_element("wave", &format!("translate({at})")));
    // Grid lines are whole pixels, so that they are sharp at any size.
    let line = 100.0 / square_pixels * (square_pixels / 70.0).round().max(1.0);
    let lines = format!(r##"<path d="M0 0H100V{line}H{line}V100H0z" fill="#f6f6f6"/>"##);
    use_element("tile", "") + &wave.unwrap_or_default() + &lines
}

/// Each quarter of the square looks at its two sides and the corner between them.
fn land_parts(neighbours: u8, cover: u8) -> String {
    let quarter = |turns: u32| {
        let around = neighbours.rotate_right(2 * turns);
        let id = match (around & 1 != 0, around & 64 != 0, around & 128 != 0) {
            (false, false, _) => "cape",
            (false, true, _) => "shore-ahead",
            (true, false, _) => "shore-beside",
            (true, true, false) => "bay",
            (true, true, true) => "inland",
        };
        use_element(id, &format!("rotate({} 50 50)", 90 * turns))
    };
    (0..4).map(quarter).collect::<String>() + &use_element(&format!("cover-{cover}"), "")
}

fn insignia_parts(rank: Rank) -> String {
    let (id, count) = match rank as i8 {
        0 => ("knot", 1),
        rung @ 1..=3 => ("chevron", rung),
        rung => ("stripe", rung - 3),
    };
    (0..count)
        .map(|place| use_element(id, &format!("translate(0 {})", 50 + 7 * (2 * place + 1 - count))))
        .collect()
}

fn long_ship_svg(file: &str, length: u8) -> String {
    let section = |place: u8| {
        let id = match place {
            0 => "stern",
            _ if place == length - 1 => "bow",
            _ if (2 * place + 1).abs_diff(length) <= 2 => "middle",
            _ if 2 * place < length => "aft",
            _ => "fore",
        };
        use_element(id, &format!("translate({})", 100 * u32::from(place)))
    };
    fill_template(file, (0..length).map(section).collect())
        .replace("0 0 100 100", &format!("0 0 {} 100", 100 * u32::from(length)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use dead_reckoning::rules::ship_names::ship_class;

    fn outline(art: Art) -> Vec<bool> {
        rasterise(art, 40).rgba.chunks(4).map(|pixel| pixel[3] > 128).collect()
    }

    #[test]
    fn a_ship_of_any_length_reaches_both_ends_of_its_berth() {
        for length in 1..=26 {
            let (art, width) = (Art::Ship(ship_class(&[length], 0), length), 40 * usize::from(length));
            let keel = &outline(art)[20 * width..][..width];
            assert!(keel[8..width - 8].iter().all(|&solid| solid), "{art:?}");
        }
    }

    #[test]
    fn a_ping_passes_through_the_squares_at_one_distance() {
        let (solid, side) = (outline(Art::SonarPing), 320);
        let pixels = (0..side * side).filter(|&pixel| solid[pixel]);
        let steps: Vec<usize> = pixels
            .map(|pixel| (pixel % side).abs_diff(160) + (pixel / side).abs_diff(160))
            .collect();
        assert!(steps.len() > 1000 && steps.iter().all(|steps| (148..=162).contains(steps)));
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
        for (place, &one) in marks.iter().enumerate() {
            for &other in &marks[..place] {
                let differing = outline(one)
                    .into_iter()
                    .zip(outline(other))
                    .filter(|(a, b)| a != b)
                    .count();
                assert!(differing > 60, "{one:?} and {other:?}: {differing}");
            }
        }
        assert_ne!(
            outline(Art::Ship(ShipClass::Cruiser, 3)),
            outline(Art::Ship(ShipClass::Submarine, 3))
        );
    }
}

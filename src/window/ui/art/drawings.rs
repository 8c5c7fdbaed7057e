//! From the SVG files in `assets/art` to pixels. One square is 100 units in every file.

use super::Art;
use dead_reckoning::analysis::rank::Rank;
use dead_reckoning::position::Note;
use dead_reckoning::rules::ship_names::Class;
use dead_reckoning::strategy::Level;
use resvg::{tiny_skia, usvg};

/// What every graphics driver accepts, and every WebGL 2.
const WIDEST_IMAGE: f32 = if cfg!(target_family = "wasm") { 2048.0 } else { 4096.0 };

/// Straight alpha.
pub struct Raster {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

#[cfg(feature = "dev")]
macro_rules! file {
    ($name:literal) => {
        dead_reckoning::assets::read(concat!("art/", $name, ".svg"))
    };
}

#[cfg(not(feature = "dev"))]
macro_rules! file {
    ($name:literal) => {
        include_str!(concat!("../../../../assets/art/", $name, ".svg"))
    };
}

pub fn rasterise(art: Art, square_pixels: u32) -> Raster {
    let square = (square_pixels as f32).min(WIDEST_IMAGE / art.extent().x).floor().max(1.0);
    let size = (art.extent() * square).as_uvec2();
    let draw = || {
        let tree =
            usvg::Tree::from_str(&svg(art, square), &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
        let mut pixmap = tiny_skia::Pixmap::new(size.x, size.y)?;
        resvg::render(&tree, tiny_skia::Transform::from_scale(square / 100.0, square / 100.0), &mut pixmap.as_mut());
        Some(pixmap.take_demultiplied())
    };
    Raster {
        width: size.x,
        height: size.y,
        rgba: draw().unwrap_or_else(|| vec![0; size.element_product() as usize * 4]),
    }
}

fn svg(art: Art, square_pixels: f32) -> String {
    let whole = match art {
        Art::Sea(waves) => return assembled(file!("sea"), sea(waves, square_pixels)),
        Art::Land { neighbours, cover } => return assembled(file!("land"), land(neighbours, cover)),
        Art::Ship(Class::Dreadnought, length) => return long_ship(file!("ships/dreadnought"), length),
        Art::Ship(Class::Tanker, length) => return long_ship(file!("ships/tanker"), length),
        Art::Ship(Class::Gunboat, _) => file!("ships/gunboat"),
        Art::Ship(Class::Destroyer, _) => file!("ships/destroyer"),
        Art::Ship(Class::Cruiser, _) => file!("ships/cruiser"),
        Art::Ship(Class::Submarine, _) => file!("ships/submarine"),
        Art::Ship(Class::Battleship, _) => file!("ships/battleship"),
        Art::Ship(Class::Carrier, _) => file!("ships/carrier"),
        Art::Hatch => file!("hatch"),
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
        Art::Cross => file!("cross"),
        Art::Hint => file!("hint"),
        Art::Aimed => file!("aimed"),
        Art::AimedPlate => file!("aimed-plate"),
        Art::Ping => file!("ping"),
        Art::PointedRing => file!("ring-pointed"),
        Art::RingPin => file!("ring-pin"),
        Art::Sight => file!("sight"),
        Art::Ring => file!("ring"),
        Art::Puff => file!("puff"),
        Art::Star => file!("star"),
        Art::Shell => file!("shell"),
        Art::Rose => file!("rose"),
        Art::Icon => file!("icon"),
        Art::Pencil(Note::Empty) => file!("pencil-empty"),
        Art::Pencil(Note::Suspect | Note::Pinned) => file!("pencil-suspect"),
        Art::CornerPencil(Note::Empty) => file!("pencil-empty-corner"),
        Art::CornerPencil(Note::Suspect | Note::Pinned) => file!("pencil-suspect-corner"),
        Art::Emblem(Level::Cadet) => file!("emblems/cadet"),
        Art::Emblem(Level::Lieutenant) => file!("emblems/lieutenant"),
        Art::Emblem(Level::Admiral) => file!("emblems/admiral"),
        Art::Insignia(rank) => return assembled(file!("emblems/rank"), insignia(rank)),
    };
    whole.into()
}

/// Some files only define parts, and leave a place to use them.
fn assembled(file: &str, parts: String) -> String {
    file.replace("<!-- parts -->", &parts)
}

fn part(id: &str, transform: &str) -> String {
    format!(r##"<use href="#{id}" transform="{transform}"/>"##)
}

fn sea(waves: u8, square_pixels: f32) -> String {
    let wave = ["12 30", "44 74", "30 50"].get(usize::from(waves)).map(|at| part("wave", &format!("translate({at})")));
    // Grid lines are whole pixels, so that they are sharp at any size.
    let line = 100.0 / square_pixels * (square_pixels / 70.0).round().max(1.0);
    let lines = format!(r##"<path d="M0 0H100V{line}H{line}V100H0z" fill="#f6f6f6"/>"##);
    part("tile", "") + &wave.unwrap_or_default() + &lines
}

/// Each quarter of the square looks at its two sides and the corner between them.
fn land(neighbours: u8, cover: u8) -> String {
    let quarter = |turns: u32| {
        let around = neighbours.rotate_right(2 * turns);
        let id = match (around & 1 != 0, around & 64 != 0, around & 128 != 0) {
            (false, false, _) => "cape",
            (false, true, _) => "shore-ahead",
            (true, false, _) => "shore-beside",
            (true, true, false) => "bay",
            (true, true, true) => "inland",
        };
        part(id, &format!("rotate({} 50 50)", 90 * turns))
    };
    (0..4).map(quarter).collect::<String>() + &part(&format!("cover-{cover}"), "")
}

fn insignia(rank: Rank) -> String {
    let (id, count) = match rank as i8 {
        0 => ("knot", 1),
        rung @ 1..=3 => ("chevron", rung),
        rung => ("stripe", rung - 3),
    };
    (0..count).map(|place| part(id, &format!("translate(0 {})", 50 + 7 * (2 * place + 1 - count)))).collect()
}

fn long_ship(file: &str, length: u8) -> String {
    let section = |place: u8| {
        let id = match place {
            0 => "stern",
            _ if place == length - 1 => "bow",
            _ if (2 * place + 1).abs_diff(length) <= 2 => "middle",
            _ if 2 * place < length => "aft",
            _ => "fore",
        };
        part(id, &format!("translate({})", 100 * u32::from(place)))
    };
    assembled(file, (0..length).map(section).collect())
        .replace("0 0 100 100", &format!("0 0 {} 100", 100 * u32::from(length)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use dead_reckoning::rules::ship_names::class;

    fn outline(art: Art) -> Vec<bool> {
        rasterise(art, 40).rgba.chunks(4).map(|pixel| pixel[3] > 128).collect()
    }

    #[test]
    fn a_ship_of_any_length_reaches_both_ends_of_its_berth() {
        for length in 1..=26 {
            let (art, width) = (Art::Ship(class(&[length], 0), length), 40 * usize::from(length));
            let keel = &outline(art)[20 * width..][..width];
            assert!(keel[8..width - 8].iter().all(|&solid| solid), "{art:?}");
        }
    }

    #[test]
    fn a_ping_passes_through_the_squares_at_one_distance() {
        let (solid, side) = (outline(Art::Ping), 320);
        let pixels = (0..side * side).filter(|&pixel| solid[pixel]);
        let steps: Vec<usize> =
            pixels.map(|pixel| (pixel % side).abs_diff(160) + (pixel / side).abs_diff(160)).collect();
        assert!(steps.len() > 1000 && steps.iter().all(|steps| (148..=162).contains(steps)));
    }

    #[test]
    fn marks_differ_by_shape_and_not_only_by_colour() {
        let marks = [
            Art::Ship(Class::Gunboat, 1),
            Art::Miss,
            Art::Empty,
            Art::Hit,
            Art::Cross,
            Art::Aimed,
            Art::AimedPlate,
            Art::PointedRing,
            Art::RingPin,
            Art::Hint,
            Art::Sight,
            Art::Pencil(Note::Empty),
            Art::Pencil(Note::Suspect),
            Art::CornerPencil(Note::Empty),
            Art::CornerPencil(Note::Suspect),
        ];
        for (place, &one) in marks.iter().enumerate() {
            for &other in &marks[..place] {
                let differing = outline(one).into_iter().zip(outline(other)).filter(|(a, b)| a != b).count();
                assert!(differing > 60, "{one:?} and {other:?}: {differing}");
            }
        }
        assert_ne!(outline(Art::Ship(Class::Cruiser, 3)), outline(Art::Ship(Class::Submarine, 3)));
    }
}

//! Draws text in a desktop's own fonts, by rendering it as SVG. resvg finds a font for each character, shapes the text,
//! and draws coloured emoji.

use super::BODY;
use super::text_images::TextImageRequest;
use fontdb::{Database, FaceInfo, Stretch, Style, Weight};
use resvg::{tiny_skia, usvg};
use std::sync::LazyLock;

/// The font's size divided by the width of the outline that makes text bold.
const FONT_SIZE_PER_OUTLINE: f32 = 40.0;

/// The fonts that resvg may use, which are listed when they are first needed.
static FONTS: LazyLock<usvg::FontdbResolver> = LazyLock::new(|| usvg::FontdbResolver::new(load_font_database));

/// Lists the game's own font and then the system's, in the order in which they are tried for a character.
fn load_font_database() -> Database {
    let mut installed = Database::new();
    installed.load_system_fonts();
    let mut faces: Vec<&FaceInfo> = installed.faces().filter(|face| !is_hidden_font(face)).collect();
    faces.sort_by_key(|face| PreferenceRank::of(face));

    let mut fonts = Database::new();
    fonts.load_font_data(BODY.file.to_vec());
    for face in faces {
        fonts.push_face_info(face.clone());
    }
    fonts
}

/// Returns whether this is a font that macOS hides. One of those has a placeholder for every character.
fn is_hidden_font(face: &FaceInfo) -> bool {
    face.post_script_name.starts_with('.') || face.post_script_name == "LastResort"
}

/// A sort key that puts coloured emoji first, and then the fonts that look most like the game's plain text.
///
/// The fields are compared in order, and `false` sorts before `true`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PreferenceRank {
    is_not_emoji: bool,
    /// Whether the font is slanted, condensed, expanded or monospaced.
    has_unusual_style: bool,
    distance_from_regular_weight: u16,
    is_serif: bool,
}

impl PreferenceRank {
    fn of(face: &FaceInfo) -> Self {
        let name = &face.post_script_name;
        Self {
            is_not_emoji: !name.contains("Emoji"),
            has_unusual_style: face.style != Style::Normal || face.stretch != Stretch::Normal || face.monospaced,
            distance_from_regular_weight: face.weight.0.abs_diff(Weight::NORMAL.0),
            is_serif: name.contains("Serif"),
        }
    }
}

/// Draws text in the system's fonts, and returns the pixels as RGBA with straight alpha, or `None` if that fails.
///
/// The first call reads the list of fonts, which can take a second.
pub fn draw_text(request: &TextImageRequest) -> Option<Vec<u8>> {
    let resolvers = usvg::Resolvers {
        font: &*FONTS,
        ..Default::default()
    };
    let tree = usvg::Tree::from_str(&text_svg(request), &usvg::Options::default(), &resolvers).ok()?;

    // Text that is wider than the image is squeezed to fit.
    let natural_width = tree.root().bounding_box()?.right();
    let horizontal_scale = (request.width as f32 / natural_width).min(1.0);
    let transform = tiny_skia::Transform::from_scale(horizontal_scale, 1.0);

    let mut pixmap = tiny_skia::Pixmap::new(request.width, request.height())?;
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    Some(pixmap.take_demultiplied())
}

/// Returns an SVG document that holds only the requested text.
fn text_svg(request: &TextImageRequest) -> String {
    // Each character is given by its number, so that none can be taken for markup.
    let text: String = request
        .text
        .chars()
        .map(|character| format!("&#{};", u32::from(character)))
        .collect();
    let colour = request.colour.to_hex();

    // The fallback fonts are of regular weight, so an outline makes the characters bold.
    let outline = if request.is_bold {
        request.font_size as f32 / FONT_SIZE_PER_OUTLINE
    } else {
        0.0
    };

    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">
            <text y="{baseline}" font-family="Inter" font-size="{size}" fill="{colour}" stroke="{colour}"
                stroke-width="{outline}">{text}</text>
        </svg>"#,
        width = request.width,
        height = request.height(),
        baseline = request.baseline(),
        size = request.font_size,
    )
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use bevy_egui::egui::Color32;

    /// Draws the text in white, and returns its pixels as RGBA.
    fn pixels_of(text: &str) -> Vec<u8> {
        let request = TextImageRequest {
            text: text.into(),
            font_size: 24,
            is_bold: false,
            colour: Color32::WHITE,
            width: 90,
        };
        draw_text(&request).unwrap()
    }

    /// Returns whether the text is drawn with any opaque pixel that is not white or grey.
    fn has_colour(text: &str) -> bool {
        pixels_of(text).chunks(4).any(|pixel| {
            let &[red, _, blue, alpha] = pixel else { unreachable!() };
            alpha == 255 && red != blue
        })
    }

    /// `scripts/test` installs fonts for these scripts.
    #[test]
    fn each_script_is_drawn_with_its_own_glyphs_and_emoji_are_in_colour() {
        // A character that no font has would be drawn as the same box as any other.
        for [one, other] in [["한", "글"], ["ل", "ب"], ["क", "ल"], ["琵", "琶"], ["🚢", "🔥"]] {
            assert!(pixels_of(one) != pixels_of(other), "{one} and {other} look alike");
        }

        assert!(has_colour("🔥"));
        assert!(!has_colour("한"));
    }
}

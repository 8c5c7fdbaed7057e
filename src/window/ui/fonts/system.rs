//! Draws text in a desktop's own fonts. resvg finds a font for each letter, shapes the text, and draws coloured emoji.

use super::BODY;
use super::text_images::TextImageRequest;
use fontdb::{Database, FaceInfo, Stretch, Style};
use resvg::{tiny_skia, usvg};
use std::sync::LazyLock;

static FONTS: LazyLock<usvg::FontdbResolver> = LazyLock::new(|| usvg::FontdbResolver::new(load_font_database));

/// The game's own font, and then the system's in the order in which they are tried for a letter.
fn load_font_database() -> Database {
    let mut installed = Database::new();
    installed.load_system_fonts();
    let mut faces: Vec<&FaceInfo> = installed.faces().filter(|face| !is_hidden_font(face)).collect();
    faces.sort_by_key(|face| preference_rank(face));

    let mut fonts = Database::new();
    fonts.load_font_data(BODY.file.to_vec());
    for face in faces {
        fonts.push_face_info(face.clone());
    }
    fonts
}

/// macOS hides these. One of them has a placeholder for every letter.
fn is_hidden_font(face: &FaceInfo) -> bool {
    face.post_script_name.starts_with('.') || face.post_script_name == "LastResort"
}

/// Lowest for coloured emoji, and then for what looks most like the game's own plain text.
fn preference_rank(face: &FaceInfo) -> impl Ord + use<> {
    let name = &face.post_script_name;
    let is_odd = face.style != Style::Normal || face.stretch != Stretch::Normal || face.monospaced;
    (
        !name.contains("Emoji"),
        is_odd,
        face.weight.0.abs_diff(400),
        name.contains("Serif"),
    )
}

/// The pixels as RGBA, with straight alpha. The first call reads the list of fonts, which can take a second.
pub fn draw_text(request: &TextImageRequest) -> Option<Vec<u8>> {
    let resolvers = usvg::Resolvers {
        font: &*FONTS,
        ..Default::default()
    };
    let tree = usvg::Tree::from_str(&text_svg(request), &usvg::Options::default(), &resolvers).ok()?;
    let natural_width = tree.root().bounding_box()?.right();
    let squeeze = (request.width as f32 / natural_width).min(1.0);
    let mut pixmap = tiny_skia::Pixmap::new(request.width, request.height())?;
    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(squeeze, 1.0),
        &mut pixmap.as_mut(),
    );
    Some(pixmap.take_demultiplied())
}

fn text_svg(request: &TextImageRequest) -> String {
    // Each character is given by its number, so that none can be taken for markup.
    let text: String = request
        .text
        .chars()
        .map(|letter| format!("&#{};", u32::from(letter)))
        .collect();
    let colour = request.colour.to_hex();
    // The fonts that are fallen back on are of regular weight, so an outline makes the letters bold.
    let outline = if request.is_bold {
        request.font_size as f32 / 40.0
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

    fn drawn(text: &str) -> Vec<u8> {
        let request = TextImageRequest {
            text: text.into(),
            font_size: 24,
            is_bold: false,
            colour: Color32::WHITE,
            width: 90,
        };
        draw_text(&request).unwrap()
    }

    /// `scripts/test` installs fonts for these.
    #[test]
    fn each_script_is_drawn_as_its_own_letters_and_an_emoji_in_colour() {
        // A letter that no font has would be drawn as the same box as any other.
        for [one, other] in [["한", "글"], ["ل", "ب"], ["क", "ल"], ["琵", "琶"], ["🚢", "🔥"]] {
            assert!(drawn(one) != drawn(other), "{one} and {other} look alike");
        }
        let has_colour = |text| {
            drawn(text)
                .chunks(4)
                .any(|pixel| pixel[3] == 255 && pixel[0] != pixel[2])
        };
        assert!(has_colour("🔥") && !has_colour("한"));
    }
}

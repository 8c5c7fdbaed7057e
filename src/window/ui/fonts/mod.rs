//! The fonts that come with the game, and the fallback for characters that they lack, such as an emoji in a name.
//!
//! egui leaves a blank for such a character. `spans` finds the blanks, `system` or `browser` draws the text with the
//! platform's own fonts, and `text_images` paints the result over the blanks.

#[cfg(target_family = "wasm")]
mod browser;
mod spans;
#[cfg(not(target_family = "wasm"))]
mod system;
pub mod text_images;

use super::theme;
use crate::window::app::active_language::ActiveLanguage;
use crate::window::app::platform;
use crate::window::app::states::FrameSet;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_egui::EguiContext;
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily};
#[cfg(target_family = "wasm")]
use browser::draw_text;
use dead_reckoning::language::Language;
use skrifa::{FontRef, MetadataProvider};
#[cfg(not(target_family = "wasm"))]
use system::draw_text;

/// Adds [`GameFonts`], the system that gives them to egui, and the fallback for the characters that they lack.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GameFonts>().add_plugins(text_images::plugin);

    let has_changed = resource_changed::<GameFonts>.or_eager(resource_changed::<ActiveLanguage>);
    app.add_systems(
        Update,
        install_egui_fonts.run_if(has_changed).in_set(FrameSet::SyncSprites),
    );

    #[cfg(target_family = "wasm")]
    app.add_plugins(browser::plugin);
}

const BODY: FontFace = FontFace::single(include_bytes!("../../../../assets/fonts/Inter-Regular.otf"));
const STRONG: FontFace = FontFace::single(include_bytes!("../../../../assets/fonts/Inter-SemiBold.otf"));
const TITLE: FontFace = FontFace::single(include_bytes!("../../../../assets/fonts/Vollkorn-SemiBold.ttf"));

/// The last fallback, in which every character is blank, so that egui leaves space for the platform to draw it.
/// `scripts/blank-font` makes it.
const BLANK: FontFace = FontFace::single(include_bytes!("../../../../assets/fonts/Blank.ttf"));

/// Where the faces of one language are in the file of Chinese and Japanese fonts. `scripts/fonts` sets their order.
struct FaceIndices {
    regular: u32,
    bold: u32,
}

const CHINESE_FACES: FaceIndices = FaceIndices { regular: 0, bold: 1 };
const JAPANESE_FACES: FaceIndices = FaceIndices { regular: 2, bold: 3 };

/// The thickness of a font's strokes.
#[derive(Clone, Copy, PartialEq)]
enum Weight {
    Regular,
    Bold,
}

/// One face of a font file, which may hold several.
#[derive(Clone, Copy)]
struct FontFace {
    file: &'static [u8],
    /// Which of the file's faces this is.
    index: u32,
}

impl FontFace {
    /// Returns the face of a file that has only one.
    const fn single(file: &'static [u8]) -> Self {
        Self { file, index: 0 }
    }

    /// Returns `None` if the face cannot be read. egui would panic on such a face.
    fn parse(file: &'static [u8], index: u32) -> Option<Self> {
        FontRef::from_index(file, index).ok()?;
        Some(Self { file, index })
    }

    fn has_glyph(self, character: char) -> bool {
        FontRef::from_index(self.file, self.index).is_ok_and(|font| font.charmap().map(character).is_some())
    }

    /// Adds this face to egui's fonts, as the next to try in `family`.
    fn add_to_family(self, definitions: &mut FontDefinitions, family: &FontFamily) {
        // The name needs only to be unique.
        let name = format!("{:p} {}", self.file.as_ptr(), self.index);
        let data = FontData {
            index: self.index,
            ..FontData::from_static(self.file)
        };
        definitions.font_data.insert(name.clone(), data.into());
        definitions.families.entry(family.clone()).or_default().push(name);
    }
}

/// The fonts that egui draws with, and what is known of the characters that they lack.
#[derive(Resource)]
pub struct GameFonts {
    /// The file of Chinese and Japanese fonts that `scripts/fonts` makes. In a browser it is `None` until downloaded.
    east_asian: Option<&'static [u8]>,
    /// Whether the fonts have a glyph, for each character beyond ASCII that has been on screen.
    coverage: HashMap<char, bool>,
}

impl Default for GameFonts {
    fn default() -> Self {
        Self::with_east_asian(platform::EAST_ASIAN_FONTS)
    }
}

impl GameFonts {
    fn with_east_asian(east_asian: Option<&'static [u8]>) -> Self {
        Self {
            east_asian,
            coverage: HashMap::new(),
        }
    }

    /// Returns the faces to try, in order, for a character that the first face of a family lacks.
    fn fallback_faces(&self, language: Language, weight: Weight) -> Vec<FontFace> {
        let mut faces = vec![BODY];
        let Some(file) = self.east_asian else { return faces };

        // Chinese and Japanese share some characters, but draw them differently.
        let by_preference = if language.tag() == "ja" {
            [JAPANESE_FACES, CHINESE_FACES]
        } else {
            [CHINESE_FACES, JAPANESE_FACES]
        };
        for indices in by_preference {
            if weight == Weight::Bold
                && let Some(bold) = FontFace::parse(file, indices.bold)
            {
                faces.push(bold);
            }
            // Bold text needs the regular face too, which has more characters.
            if let Some(regular) = FontFace::parse(file, indices.regular) {
                faces.push(regular);
            }
        }
        faces
    }

    /// Returns whether one of the game's fonts has a glyph for this character.
    pub fn can_draw(&self, character: char) -> bool {
        let faces = self.fallback_faces(Language::ENGLISH, Weight::Regular);
        faces.iter().any(|face| face.has_glyph(character))
    }

    /// Looks up the characters of this text that have not been seen before, and returns whether the fonts lack any
    /// of its characters.
    fn record_missing_glyphs(&mut self, text: &str) -> bool {
        let mut is_any_missing = false;
        for character in text.chars().filter(|character| !character.is_ascii()) {
            if !self.coverage.contains_key(&character) {
                let can_draw = self.can_draw(character);
                self.coverage.insert(character, can_draw);
            }
            if self.is_glyph_missing(character) {
                is_any_missing = true;
            }
        }
        is_any_missing
    }

    /// Returns whether [`Self::record_missing_glyphs`] has found this character to be missing.
    fn is_glyph_missing(&self, character: char) -> bool {
        self.coverage.get(&character) == Some(&false)
    }

    /// Returns the characters that have been on screen and that the fonts lack.
    #[cfg(target_family = "wasm")]
    fn missing_characters(&self) -> impl Iterator<Item = char> {
        self.coverage
            .keys()
            .copied()
            .filter(|&character| self.is_glyph_missing(character))
    }
}

/// Gives egui its font families, at the start and whenever the fonts or the language change.
fn install_egui_fonts(
    mut context: Single<&mut EguiContext>,
    fonts: Res<GameFonts>,
    active_language: Res<ActiveLanguage>,
) {
    let families = [
        (theme::body_family(), BODY, Weight::Regular),
        (FontFamily::Monospace, BODY, Weight::Regular),
        (theme::strong_family(), STRONG, Weight::Bold),
        (theme::title_family(), TITLE, Weight::Bold),
    ];

    let mut definitions = FontDefinitions::empty();
    for (family, first_face, weight) in families {
        first_face.add_to_family(&mut definitions, &family);
        for face in fonts.fallback_faces(active_language.language, weight) {
            face.add_to_family(&mut definitions, &family);
        }
        BLANK.add_to_family(&mut definitions, &family);
    }
    context.get_mut().set_fonts(definitions);
}

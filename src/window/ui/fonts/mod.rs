//! The game's own typefaces. A character that they lack is drawn by the system: `spans` finds where, and `images` puts
//! it there.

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

/// Every character is empty in it, so that egui leaves room for the system to draw one. `scripts/blank-font` makes it.
const BLANK: FontFace = FontFace::single(include_bytes!("../../../../assets/fonts/Blank.ttf"));

/// One typeface of a file, which may hold several.
#[derive(Clone, Copy)]
struct FontFace {
    file: &'static [u8],
    index: u32,
}

impl FontFace {
    const fn single(file: &'static [u8]) -> Self {
        Self { file, index: 0 }
    }

    /// egui panics on a file that it cannot read.
    fn parse(file: &'static [u8], index: u32) -> Option<Self> {
        FontRef::from_index(file, index).is_ok().then_some(Self { file, index })
    }

    fn has_glyph(self, letter: char) -> bool {
        FontRef::from_index(self.file, self.index).is_ok_and(|font| font.charmap().map(letter).is_some())
    }
}

/// The fonts that egui draws with, and which characters they lack.
#[derive(Resource)]
pub struct GameFonts {
    /// What `scripts/fonts` makes. A browser fetches it only when it is needed.
    east_asian: Option<&'static [u8]>,
    /// Whether the fonts have each character that has been on screen.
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

    /// The faces to try after one of the Latin ones. Chinese and Japanese draw some shared letters differently.
    fn fallback_faces(&self, language: Language, is_bold: bool) -> impl Iterator<Item = FontFace> {
        let [chinese, japanese] = [[1, 0], [3, 2]].map(|[bold, regular]| [is_bold.then_some(bold), Some(regular)]);
        let order = if language.tag() == "ja" {
            [japanese, chinese]
        } else {
            [chinese, japanese]
        };
        let east_asian = order
            .into_iter()
            .flatten()
            .filter_map(|index| FontFace::parse(self.east_asian?, index?));
        [BODY].into_iter().chain(east_asian)
    }

    pub fn can_draw(&self, letter: char) -> bool {
        self.fallback_faces(Language::ENGLISH, false)
            .any(|face| face.has_glyph(letter))
    }

    /// Looks up the characters of this text, and returns whether the fonts lack any.
    fn record_missing_glyphs(&mut self, text: &str) -> bool {
        let mut lacks_any = false;
        for letter in text.chars().filter(|letter| !letter.is_ascii()) {
            if !self.coverage.contains_key(&letter) {
                let can_draw = self.can_draw(letter);
                self.coverage.insert(letter, can_draw);
            }
            lacks_any |= self.is_glyph_missing(letter);
        }
        lacks_any
    }

    /// It knows only the characters that have been noted.
    fn is_glyph_missing(&self, letter: char) -> bool {
        self.coverage.get(&letter) == Some(&false)
    }

    #[cfg(target_family = "wasm")]
    fn missing_characters(&self) -> impl Iterator<Item = char> {
        self.coverage
            .keys()
            .copied()
            .filter(|&letter| self.is_glyph_missing(letter))
    }
}

fn install_egui_fonts(mut context: Single<&mut EguiContext>, typefaces: Res<GameFonts>, speech: Res<ActiveLanguage>) {
    let mut fonts = FontDefinitions::empty();
    for (family, first, is_bold) in [
        (theme::body_font(0.0).family, BODY, false),
        (FontFamily::Monospace, BODY, false),
        (theme::strong_font(0.0).family, STRONG, true),
        (theme::title_font(0.0).family, TITLE, true),
    ] {
        let spares = typefaces.fallback_faces(speech.language, is_bold);
        for FontFace { file, index } in [first].into_iter().chain(spares).chain([BLANK]) {
            let name = format!("{:p} {index}", file.as_ptr());
            fonts.font_data.insert(
                name.clone(),
                FontData {
                    index,
                    ..FontData::from_static(file)
                }
                .into(),
            );
            fonts.families.entry(family.clone()).or_default().push(name);
        }
    }
    context.get_mut().set_fonts(fonts);
}

//! The game's own typefaces, and the search for one that has a letter which they lack.

#[cfg(not(target_family = "wasm"))]
mod system;

use super::{Layer, theme};
use crate::window::shell::{
    jobs::{Job, Jobs, finished},
    platform,
    speech::Speech,
    states::Step,
};
use bevy::{platform::collections::HashSet, prelude::*, window::RequestRedraw};
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{self, FontData, FontDefinitions, FontFamily},
};
use dead_reckoning::language::Language;
use skrifa::{FontRef, MetadataProvider};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typefaces>().init_resource::<Search>();
    let has_changed = resource_changed::<Typefaces>.or_eager(resource_changed::<Speech>);
    app.add_systems(Update, (search, give_to_egui.run_if(has_changed)).chain().in_set(Step::Dress));
    app.add_systems(EguiPrimaryContextPass, note_lacking_letters.in_set(Layer::Sprites));
}

const BODY: Face = Face::whole(include_bytes!("../../../../assets/fonts/Inter-Regular.otf"));
const STRONG: Face = Face::whole(include_bytes!("../../../../assets/fonts/Inter-SemiBold.otf"));
const TITLE: Face = Face::whole(include_bytes!("../../../../assets/fonts/Vollkorn-SemiBold.ttf"));

/// One typeface of a file, which may hold several.
#[derive(Clone, Copy)]
struct Face {
    file: &'static [u8],
    index: u32,
}

impl Face {
    const fn whole(file: &'static [u8]) -> Self {
        Self { file, index: 0 }
    }

    /// egui panics on a file that it cannot read.
    fn readable(file: &'static [u8], index: u32) -> Option<Self> {
        FontRef::from_index(file, index).is_ok().then_some(Self { file, index })
    }

    fn has(self, letter: char) -> bool {
        has_outline(self.file, self.index, letter)
    }
}

/// egui draws outlines only, and an emoji may be a picture.
fn has_outline(file: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(file, index)
        .ok()
        .and_then(|font| font.outline_glyphs().get(font.charmap().map(letter)?))
        .is_some()
}

#[derive(Resource)]
pub struct Typefaces {
    /// What `scripts/fonts` makes. A browser fetches it only when it is needed.
    east_asian: Option<&'static [u8]>,
    of_the_system: Vec<Face>,
}

impl Default for Typefaces {
    fn default() -> Self {
        Self { east_asian: platform::EAST_ASIAN_FONTS, of_the_system: Vec::new() }
    }
}

impl Typefaces {
    /// The faces to try after one of the Latin ones. Chinese and Japanese draw some shared letters differently.
    fn spares(&self, language: Language, is_bold: bool) -> impl Iterator<Item = Face> {
        let [chinese, japanese] = [[1, 0], [3, 2]].map(|[bold, regular]| [is_bold.then_some(bold), Some(regular)]);
        let order = if language.tag() == "ja" { [japanese, chinese] } else { [chinese, japanese] };
        let east_asian = order.into_iter().flatten().filter_map(|index| Face::readable(self.east_asian?, index?));
        [BODY].into_iter().chain(east_asian).chain(self.of_the_system.iter().copied())
    }

    pub fn can_draw(&self, letter: char) -> bool {
        self.spares(Language::ENGLISH, false).any(|face| face.has(letter))
    }
}

fn give_to_egui(mut context: Single<&mut EguiContext>, typefaces: Res<Typefaces>, speech: Res<Speech>) {
    let mut fonts = FontDefinitions::empty();
    for (family, first, is_bold) in [
        (theme::body(0.0).family, BODY, false),
        (FontFamily::Monospace, BODY, false),
        (theme::strong(0.0).family, STRONG, true),
        (theme::title(0.0).family, TITLE, true),
    ] {
        for Face { file, index } in [first].into_iter().chain(typefaces.spares(speech.language, is_bold)) {
            let name = format!("{:p} {index}", file.as_ptr());
            fonts.font_data.insert(name.clone(), FontData { index, ..FontData::from_static(file) }.into());
            fonts.families.entry(family.clone()).or_default().push(name);
        }
    }
    context.get_mut().set_fonts(fonts);
}

#[derive(Resource, Default)]
struct Search {
    /// Each letter is looked for once.
    seen: HashSet<char>,
    lacking: Vec<char>,
    job: Option<Job<Found>>,
}

#[cfg(target_family = "wasm")]
type Found = &'static [u8];
#[cfg(not(target_family = "wasm"))]
type Found = Vec<Face>;

fn note_lacking_letters(
    mut context: Single<&mut EguiContext>,
    typefaces: Res<Typefaces>,
    mut search: ResMut<Search>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let context = context.get_mut();
    let layers: Vec<_> = context.memory(|memory| memory.layer_ids().collect());
    context.graphics(|graphics| {
        for drawn in layers.into_iter().filter_map(|layer| graphics.get(layer)).flat_map(|list| list.all_entries()) {
            let egui::Shape::Text(text) = &drawn.shape else { continue };
            for letter in text.galley.text().chars().filter(|letter| !letter.is_ascii()) {
                if search.seen.insert(letter) && !typefaces.can_draw(letter) {
                    search.lacking.push(letter);
                    redraw.write(RequestRedraw);
                }
            }
        }
    });
}

/// A page may not read the system's fonts.
#[cfg(target_family = "wasm")]
fn search(mut search: ResMut<Search>, mut typefaces: ResMut<Typefaces>, jobs: Res<Jobs>) {
    if let Some(file) = finished(&mut search.job) {
        typefaces.east_asian = Some(file);
    }
    if !std::mem::take(&mut search.lacking).is_empty() && search.job.is_none() && typefaces.east_asian.is_none() {
        let (job, deliver) = jobs.open();
        platform::fetch_east_asian_fonts(move |file| _ = deliver(Some(&*file.leak())));
        search.job = Some(job);
    }
}

#[cfg(not(target_family = "wasm"))]
fn search(mut search: ResMut<Search>, mut typefaces: ResMut<Typefaces>, jobs: Res<Jobs>) {
    if let Some(faces) = finished(&mut search.job) {
        typefaces.of_the_system.extend(faces);
        search.lacking.retain(|&letter| !typefaces.can_draw(letter));
    }
    if search.job.is_none() && !search.lacking.is_empty() {
        let (letters, held) = (std::mem::take(&mut search.lacking), typefaces.of_the_system.clone());
        search.job = Some(jobs.run(move || system::faces_for(letters, &held)));
    }
}

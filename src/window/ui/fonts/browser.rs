//! What a page does about letters: it has the browser draw text, and fetches the Chinese and Japanese fonts late.

use super::GameFonts;
use super::text_images::TextImageRequest;
use crate::window::app::jobs::{Job, JobRunner, take_result};
use crate::window::app::states::FrameSet;
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./fonts.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchFonts)]
    fn fetch_fonts(on_arrival: JsValue);
    #[wasm_bindgen(js_name = drawText)]
    fn draw_on_canvas(text: &str, font: &str, colour: &str, width: u32, height: u32, baseline: u32) -> Option<Vec<u8>>;
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, receive_east_asian_fonts.before(FrameSet::SyncSprites));
    app.add_systems(
        Last,
        fetch_east_asian_fonts.run_if(not(resource_exists::<FontDownload>)),
    );
}

/// The pixels as RGBA, with straight alpha.
pub fn draw_text(request: &TextImageRequest) -> Option<Vec<u8>> {
    let weight = if request.is_bold { 600 } else { 400 };
    let font = format!("{weight} {}px system-ui, sans-serif", request.font_size);
    draw_on_canvas(
        &request.text,
        &font,
        &request.colour.to_hex(),
        request.width,
        request.height(),
        request.baseline(),
    )
}

/// It exists once the fonts have been asked for.
#[derive(Resource)]
struct FontDownload(Option<Job<Vec<u8>>>);

fn fetch_east_asian_fonts(typefaces: Res<GameFonts>, jobs: Res<JobRunner>, mut commands: Commands) {
    let is_east_asian = |letter: char| matches!(letter, '\u{3000}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}');
    if typefaces.missing_characters().any(is_east_asian) {
        let (job, deliver) = jobs.channel();
        fetch_fonts(Closure::<dyn Fn(Vec<u8>)>::new(move |file| _ = deliver(Some(file))).into_js_value());
        commands.insert_resource(FontDownload(Some(job)));
    }
}

fn receive_east_asian_fonts(mut download: If<ResMut<FontDownload>>, mut typefaces: ResMut<GameFonts>) {
    if let Some(file) = take_result(&mut download.0.0) {
        *typefaces = GameFonts::with_east_asian(Some(file.leak()));
    }
}

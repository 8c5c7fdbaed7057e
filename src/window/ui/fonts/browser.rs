//! Fonts in a browser: it has the browser draw text, and downloads the Chinese and Japanese fonts once they are needed.

use super::GameFonts;
use super::text_images::TextImageRequest;
use crate::window::app::jobs::{Job, JobRunner, take_result};
use crate::window::app::states::FrameSet;
use bevy::prelude::*;
use dead_reckoning::play::worker_tasks::TaskStep;
use wasm_bindgen::prelude::*;

// The font weights of CSS.
const REGULAR_WEIGHT: u16 = 400;
const SEMI_BOLD_WEIGHT: u16 = 600;

#[wasm_bindgen(raw_module = "./fonts.js")]
extern "C" {
    /// Downloads the file of Chinese and Japanese fonts, and calls `on_arrival` with its bytes.
    #[wasm_bindgen(js_name = fetchFonts)]
    fn fetch_fonts(on_arrival: JsValue);

    /// Draws text on a canvas of this size in pixels, and returns the pixels. `font` and `colour` are CSS values.
    #[wasm_bindgen(js_name = drawText)]
    fn draw_on_canvas(text: &str, font: &str, colour: &str, width: u32, height: u32, baseline: u32) -> Option<Vec<u8>>;
}

/// Adds the systems that download the Chinese and Japanese fonts.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, receive_east_asian_fonts.before(FrameSet::SyncSprites));
    app.add_systems(
        Last,
        fetch_east_asian_fonts.run_if(not(resource_exists::<FontDownload>)),
    );
}

/// Draws text in the browser's fonts, and returns the pixels as RGBA with straight alpha, or `None` if that fails.
pub fn draw_text(request: &TextImageRequest) -> Option<Vec<u8>> {
    let weight = if request.is_bold {
        SEMI_BOLD_WEIGHT
    } else {
        REGULAR_WEIGHT
    };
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

/// The download of the Chinese and Japanese fonts. The resource stays once it is added, so that there is only one.
#[derive(Resource)]
struct FontDownload {
    /// This is `None` once the file has arrived.
    job: Option<Job<Vec<u8>>>,
}

/// Starts the download at the end of the first frame that has had a Chinese or Japanese character on screen.
fn fetch_east_asian_fonts(fonts: Res<GameFonts>, jobs: Res<JobRunner>, mut commands: Commands) {
    if !fonts.missing_characters().any(is_east_asian) {
        return;
    }

    let (job, deliver) = jobs.channel();
    let on_arrival = Closure::<dyn Fn(Vec<u8>)>::new(move |file| {
        deliver(TaskStep::Output(file));
    });
    fetch_fonts(on_arrival.into_js_value());
    commands.insert_resource(FontDownload { job: Some(job) });
}

fn is_east_asian(character: char) -> bool {
    let is_punctuation_or_kana = matches!(character, '\u{3000}'..='\u{30ff}');
    let is_ideograph = matches!(character, '\u{4e00}'..='\u{9fff}');
    is_punctuation_or_kana || is_ideograph
}

/// Adds the Chinese and Japanese fonts to [`GameFonts`] when their download has finished.
fn receive_east_asian_fonts(If(mut download): If<ResMut<FontDownload>>, mut fonts: ResMut<GameFonts>) {
    let downloaded = take_result(&mut download.job);
    if let Some(file) = downloaded {
        // The fonts are needed for as long as the game runs.
        *fonts = GameFonts::with_east_asian(Some(file.leak()));
    }
}

//! A canvas on a page. Each block of imports is a file of `web/site/`.

mod file_dialogs;

use crate::window::app::active_language::ActiveLanguage;
use crate::window::app::announcements::WindowReady;
use crate::window::app::clipboard::{CopyFailed, CopyText};
use crate::window::app::file_dialogs::FileDialogs;
use crate::window::app::jobs::JobRunner;
use crate::window::app::settings::{CurrentSettings, PlayerStore};
use crate::window::app::states::{FrameSet, Mode, Screen};
use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy_egui::EguiOutput;
use bevy_egui::egui::OutputCommand;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = log)]
    pub fn print(line: &str);
    #[wasm_bindgen(js_namespace = console, js_name = warn)]
    pub fn print_aside(line: &str);
}

#[wasm_bindgen(raw_module = "./curtain.js")]
extern "C" {
    fn raise();
    fn crash(cause: &str);
}

#[wasm_bindgen(raw_module = "./canvas.js")]
extern "C" {
    #[wasm_bindgen(js_name = size)]
    fn canvas_size() -> Vec<u32>;
    #[wasm_bindgen(js_name = wakeBy)]
    fn wake_by(wake: JsValue);
    #[wasm_bindgen(js_name = keepF5)]
    fn keep_f5(is_kept: bool);
    #[wasm_bindgen(js_name = followFullScreen)]
    fn follow_full_screen(is_wanted: bool) -> bool;
}

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    fn copy(text: &str);
    #[wasm_bindgen(js_name = takeRefused)]
    fn take_refused() -> Option<String>;
    fn pasted() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    #[wasm_bindgen(js_name = noteOpenGame)]
    fn note_open_game(id: Option<&str>, is_review: bool);
    #[wasm_bindgen(js_name = keepBack)]
    fn keep_back(is_kept: bool);
}

#[wasm_bindgen(raw_module = "./address.js")]
extern "C" {
    #[wasm_bindgen(js_name = lastingFolder)]
    fn lasting_folder() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./errands.js")]
extern "C" {
    fn send(request: &str, on_step: JsValue);
}

#[wasm_bindgen(raw_module = "./language.js")]
extern "C" {
    pub fn locales() -> Vec<String>;
    #[wasm_bindgen(js_name = speak)]
    fn tell_language(tag: &str);
}

/// Most players never need them, so they are no part of the first download.
pub const EAST_ASIAN_FONTS: Option<&[u8]> = None;

/// A page may read only what has just been pasted into it.
#[derive(Resource)]
pub struct Clipboard;

impl Clipboard {
    pub fn get_text(&mut self) -> Option<String> {
        pasted()
    }
}

pub(super) fn open_window(app: &mut App, plugins: PluginGroupBuilder) {
    let window = Window {
        title: "Dead Reckoning".into(),
        canvas: Some("canvas".into()),
        // Bevy's usual first size, on a dense screen, is more than a phone's textures can hold.
        resolution: UVec2::from_slice(&canvas_size()).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 1.0,
            min_height: 1.0,
            ..default()
        },
        // The page decides which keys are the browser's.
        prevent_default_event_handling: false,
        ..default()
    };
    app.add_plugins(plugins.set(WindowPlugin {
        primary_window: Some(window),
        ..default()
    }));
    std::panic::set_hook(Box::new(|panic| crash(&panic.to_string())));
    app.insert_resource(Clipboard)
        .insert_resource(FileDialogs(Box::new(file_dialogs::BrowserFileDialogs)));
    // A page begins as it is. Only a press can make it full screen.
    app.world_mut().resource_mut::<CurrentSettings>().fullscreen = false;
    app.add_systems(Startup, |jobs: Res<JobRunner>| {
        wake_by(Closure::<dyn Fn()>::new(jobs.waker()).into_js_value())
    });
    app.add_systems(
        Update,
        ((|| raise()).run_if(resource_added::<WindowReady>), sync_full_screen).in_set(FrameSet::UpdateDisplay),
    );
    app.add_systems(Last, (sync_page_with_mode, copy_from_egui));
    app.add_observer(|text: On<CopyText>| copy(&text.0))
        .add_systems(Update, report_failed_copy.in_set(FrameSet::UpdateDisplay));
    app.add_systems(
        Last,
        (|speech: Res<ActiveLanguage>| tell_language(speech.language.tag())).run_if(resource_changed::<ActiveLanguage>),
    );
}

fn sync_full_screen(mut preferences: ResMut<CurrentSettings>) {
    let is_full_screen = follow_full_screen(preferences.fullscreen);
    preferences
        .reborrow()
        .map_unchanged(|preferences| &mut preferences.fullscreen)
        .set_if_neq(is_full_screen);
}

fn sync_page_with_mode(
    room: Res<State<Mode>>,
    screen: Res<State<Screen>>,
    files: Res<PlayerStore>,
    ready: Option<Res<WindowReady>>,
) {
    keep_f5(**room == Mode::Placing || **screen == Screen::NewBattle);
    if ready.is_some() {
        let game = files
            .current_game_file()
            .filter(|_| !matches!(**room, Mode::None | Mode::Editor));
        let is_review = matches!(**room, Mode::Review | Mode::Practice);
        note_open_game(game.as_ref().and_then(|id| id.0.to_str()), is_review);
        keep_back(**screen != Screen::MainMenu);
    }
}

fn report_failed_copy(mut commands: Commands) {
    if let Some(text) = take_refused() {
        commands.trigger(CopyFailed(text));
    }
}

fn copy_from_egui(output: Single<&EguiOutput>) {
    for command in &output.platform_output.commands {
        if let OutputCommand::CopyText(text) = command {
            copy(text);
        }
    }
}

/// `on_step` is given each step's finding, and returns whether more are wanted.
pub fn send_to_worker(request: &str, on_step: impl Fn(String) -> bool + 'static) {
    send(request, Closure::<dyn Fn(String) -> bool>::new(on_step).into_js_value());
}

/// Where a link to a puzzle should lead. `None` on a page that a friend's game handed out.
pub fn site_url() -> Option<String> {
    lasting_folder()
}

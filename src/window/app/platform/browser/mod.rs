//! The window in a browser, where it is a canvas on a page. Each `extern` block imports from one file of `web/site/`.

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

#[wasm_bindgen(raw_module = "./curtain.js")]
extern "C" {
    #[wasm_bindgen(js_name = raise)]
    fn hide_loading_screen();
    #[wasm_bindgen(js_name = crash)]
    fn show_crash_message(cause: &str);
}

#[wasm_bindgen(raw_module = "./canvas.js")]
extern "C" {
    /// The width and the height, in CSS pixels.
    #[wasm_bindgen(js_name = size)]
    fn canvas_size() -> Vec<u32>;
    /// Gives the page a function that makes the game draw a frame.
    #[wasm_bindgen(js_name = wakeBy)]
    fn set_waker(waker: JsValue);
    /// Says whether the game has a use for F5. If it has none, F5 reloads the page.
    #[wasm_bindgen(js_name = keepF5)]
    fn capture_f5(is_captured: bool);
    /// Passes on the full-screen setting, and returns whether the page is full screen, or about to be.
    #[wasm_bindgen(js_name = followFullScreen)]
    fn request_full_screen(is_wanted: bool) -> bool;
}

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = copy)]
    fn copy_to_clipboard(text: &str);
    /// Returns a text that the clipboard has refused since the last call.
    #[wasm_bindgen(js_name = takeRefused)]
    fn take_refused_text() -> Option<String>;
    #[wasm_bindgen(js_name = pasted)]
    fn last_pasted_text() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    /// Says which saved game a reload of the page should open, and whether as a review.
    #[wasm_bindgen(js_name = noteOpenGame)]
    fn set_game_for_reload(file_name: Option<&str>, is_review: bool);
    /// Says whether the game has a screen to go back to. If it has none, the Back button leaves the page.
    #[wasm_bindgen(js_name = keepBack)]
    fn capture_back_button(is_captured: bool);
}

#[wasm_bindgen(raw_module = "./address.js")]
extern "C" {
    /// The address of the page's folder. `None` if a friend's game served the page, since that address will not last.
    #[wasm_bindgen(js_name = lastingFolder)]
    fn permanent_folder_url() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./language.js")]
extern "C" {
    /// The browser's locales, the most preferred first.
    pub fn locales() -> Vec<String>;
    /// Sets the language of the page's own text.
    #[wasm_bindgen(js_name = speak)]
    fn set_page_language(tag: &str);
}

/// The fonts for Chinese and Japanese are not built in. Most players never need them, so they are downloaded later.
pub const EAST_ASIAN_FONTS: Option<&[u8]> = None;

/// The resource through which pasted text is read.
#[derive(Resource)]
pub struct Clipboard;

impl Clipboard {
    /// The text that was last pasted into the page. A page may not read the clipboard in any other way.
    pub fn get_text(&mut self) -> Option<String> {
        last_pasted_text()
    }
}

/// Adds Bevy's plugins with the page's canvas as the window, and the systems that keep the page in step with the game.
pub(super) fn open_window(app: &mut App, default_plugins: PluginGroupBuilder) {
    app.add_plugins(default_plugins.set(WindowPlugin {
        primary_window: Some(canvas_window()),
        ..default()
    }));
    std::panic::set_hook(Box::new(|panic| show_crash_message(&panic.to_string())));
    app.insert_resource(Clipboard)
        .insert_resource(FileDialogs(Box::new(file_dialogs::BrowserFileDialogs)));

    // A browser lets a page go full screen only in answer to a press, so the saved setting cannot be restored.
    app.world_mut().resource_mut::<CurrentSettings>().fullscreen = false;

    app.add_systems(Startup, give_waker_to_page);
    app.add_systems(
        Update,
        (reveal_game.run_if(resource_added::<WindowReady>), sync_full_screen).in_set(FrameSet::UpdateDisplay),
    );
    app.add_systems(Last, (sync_page_with_mode, copy_from_egui));
    app.add_observer(on_copy_text)
        .add_systems(Update, report_failed_copy.in_set(FrameSet::UpdateDisplay));
    app.add_systems(Last, sync_page_language.run_if(resource_changed::<ActiveLanguage>));
}

fn canvas_window() -> Window {
    Window {
        title: "Dead Reckoning".into(),
        canvas: Some("canvas".into()),
        // Bevy's default size, on a dense screen, is more than a phone's textures can hold.
        resolution: UVec2::from_slice(&canvas_size()).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 1.0,
            min_height: 1.0,
            ..default()
        },
        // The page decides which keys are left to the browser.
        prevent_default_event_handling: false,
        ..default()
    }
}

/// At startup, lets the page wake the game for what winit does not report, such as a paste.
fn give_waker_to_page(jobs: Res<JobRunner>) {
    let waker = Closure::<dyn Fn()>::new(jobs.waker());
    set_waker(waker.into_js_value());
}

/// Takes away the page's loading screen once the game has drawn its first screen.
fn reveal_game() {
    hide_loading_screen();
}

/// In each frame, passes the full-screen setting to the page, and corrects the setting if the browser has overruled it.
fn sync_full_screen(mut settings: ResMut<CurrentSettings>) {
    let is_full_screen = request_full_screen(settings.fullscreen);
    if settings.fullscreen != is_full_screen {
        settings.fullscreen = is_full_screen;
    }
}

/// At the end of each frame, tells the page what F5, a reload and the Back button should do.
fn sync_page_with_mode(
    mode: Res<State<Mode>>,
    screen: Res<State<Screen>>,
    store: Res<PlayerStore>,
    window_ready: Option<Res<WindowReady>>,
) {
    capture_f5(**mode == Mode::Placing || **screen == Screen::NewBattle);
    if window_ready.is_none() {
        return;
    }

    let game_file = match **mode {
        Mode::None | Mode::Editor => None,
        _ => store.current_game_file(),
    };
    let file_name = game_file.as_ref().and_then(|file| file.0.to_str());
    let is_review = matches!(**mode, Mode::Review | Mode::Practice);
    set_game_for_reload(file_name, is_review);

    capture_back_button(**screen != Screen::MainMenu);
}

/// Tells the page the game's language whenever that changes.
fn sync_page_language(active: Res<ActiveLanguage>) {
    set_page_language(active.language.tag());
}

/// Puts text on the clipboard when the game asks for that.
fn on_copy_text(request: On<CopyText>) {
    copy_to_clipboard(&request.0);
}

/// In each frame, triggers [`CopyFailed`] if the browser has refused a copy.
fn report_failed_copy(mut commands: Commands) {
    if let Some(text) = take_refused_text() {
        commands.trigger(CopyFailed(text));
    }
}

/// At the end of each frame, puts on the clipboard any text that was copied or cut in one of egui's text fields.
fn copy_from_egui(output: Single<&EguiOutput>) {
    for command in &output.platform_output.commands {
        if let OutputCommand::CopyText(text) = command {
            copy_to_clipboard(text);
        }
    }
}

/// The site that a link to a puzzle should lead to, which is this one. `None` on a page that a friend's game served.
pub fn site_url() -> Option<String> {
    permanent_folder_url()
}

//! Input that a page has and winit does not tell of.

use super::InputDevice;
use super::event::{InputEvent, InputPress, PressSource};
use super::queue::InputQueue;
use crate::window::app::states::{ActiveDialog, FrameSet, Mode, Navigate, Screen};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./canvas.js")]
extern "C" {
    #[wasm_bindgen(js_name = isTouchScreen)]
    fn is_touch_screen() -> bool;
}

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = takePaste)]
    fn take_paste() -> bool;
}

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeBack)]
    fn take_back() -> bool;
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, select_touch_device.run_if(is_touch_screen));
    app.add_systems(
        Update,
        (enqueue_paste.run_if(take_paste), handle_browser_back.run_if(take_back)).in_set(FrameSet::Prepare),
    );
}

fn select_touch_device(mut queue: ResMut<InputQueue>) {
    queue.push_all([InputEvent::DeviceChanged(InputDevice::Touch)], default());
}

/// The text comes only after the keys, or from a menu with none. So the game hears of Ctrl+V once the text is there.
fn enqueue_paste(mut queue: ResMut<InputQueue>, time: Res<Time<Real>>) {
    let chord = InputPress {
        ctrl: true,
        ..InputPress::new(PressSource::Key(Key::Character("v".into()), KeyCode::KeyV))
    };
    queue.push_all(
        [
            InputEvent::DeviceChanged(InputDevice::Keyboard),
            InputEvent::Press(chord),
        ],
        time.elapsed(),
    );
}

/// The browser's Back is Escape. But Escape closes the pause that it opened, and Back must lead out of a game.
fn handle_browser_back(
    pause: Option<Res<State<ActiveDialog>>>,
    room: Res<State<Mode>>,
    mut queue: ResMut<InputQueue>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let is_paused = pause.is_some_and(|pause| **pause == ActiveDialog::Pause) && **room != Mode::Editor;
    if is_paused {
        commands.trigger(Navigate::To(Screen::MainMenu));
    } else {
        let escape = InputPress::new(PressSource::Key(Key::Escape, KeyCode::Escape));
        queue.push_all([InputEvent::Press(escape)], time.elapsed());
    }
}

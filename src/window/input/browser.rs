//! The input that a web page has and winit does not report: pasting, the Back button, and whether it is a touch screen.

use super::InputDevice;
use super::event::{InputEvent, InputPress, PressSource};
use super::queue::InputQueue;
use crate::window::app::states::{ActiveDialog, FrameSet, Navigate, Screen};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use std::time::Duration;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./canvas.js")]
extern "C" {
    #[wasm_bindgen(js_name = isTouchScreen)]
    fn is_touch_screen() -> bool;
}

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    /// Returns whether something has been pasted since the last call.
    #[wasm_bindgen(js_name = takePaste)]
    fn take_paste() -> bool;
}

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    /// Returns whether the browser's Back button has been pressed since the last call.
    #[wasm_bindgen(js_name = takeBack)]
    fn take_back_press() -> bool;
}

/// Adds the systems that put a page's own input into the queue.
pub fn plugin(app: &mut App) {
    app.add_systems(Startup, select_touch_device.run_if(is_touch_screen));
    app.add_systems(
        Update,
        (
            enqueue_paste.run_if(take_paste),
            handle_browser_back.run_if(take_back_press),
        )
            .in_set(FrameSet::Prepare),
    );
}

/// On a touch screen, makes touch the device from the start, so that the first page shows no keycaps.
fn select_touch_device(mut queue: ResMut<InputQueue>) {
    queue.push(InputEvent::DeviceChanged(InputDevice::Touch), Duration::ZERO);
}

/// Queues a press of Ctrl+V when text has been pasted into the page.
///
/// The real keys cannot be used: the text arrives only after them, or from a menu with no keys at all.
fn enqueue_paste(mut queue: ResMut<InputQueue>, time: Res<Time<Real>>) {
    let ctrl_v = InputPress {
        ctrl: true,
        ..InputPress::new(PressSource::Key(Key::Character("v".into()), KeyCode::KeyV))
    };
    queue.push(InputEvent::DeviceChanged(InputDevice::KeyboardAndMouse), time.elapsed());
    queue.push(InputEvent::Press(ctrl_v), time.elapsed());
}

/// Treats a press of the browser's Back button as Escape, except in the pause dialog of a game. Escape would only close
/// that dialog again, and Back must lead out of the game.
fn handle_browser_back(
    dialog: Option<Res<State<ActiveDialog>>>,
    mut queue: ResMut<InputQueue>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let is_pause_dialog_open = dialog.is_some_and(|dialog| **dialog == ActiveDialog::Pause);
    if is_pause_dialog_open {
        commands.trigger(Navigate::To(Screen::MainMenu));
    } else {
        let escape = InputPress::new(PressSource::Key(Key::Escape, KeyCode::Escape));
        queue.push(InputEvent::Press(escape), time.elapsed());
    }
}

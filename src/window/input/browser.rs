//! Input that a page has and winit does not tell of.

use super::Device;
use super::gesture::{Gesture, Press, Source};
use super::queue::Queue;
use crate::window::shell::states::{Go, Pause, Room, Screen, Step};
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
    app.add_systems(Startup, begin_with_fingers.run_if(is_touch_screen));
    app.add_systems(Update, (paste.run_if(take_paste), go_back.run_if(take_back)).in_set(Step::Hold));
}

fn begin_with_fingers(mut queue: ResMut<Queue>) {
    queue.extend([Gesture::Using(Device::Touch)], default());
}

/// The text comes only after the keys, or from a menu with none. So the game hears of Ctrl+V once the text is there.
fn paste(mut queue: ResMut<Queue>, time: Res<Time<Real>>) {
    let chord = Press { ctrl: true, ..Press::of(Source::Key(Key::Character("v".into()), KeyCode::KeyV)) };
    queue.extend([Gesture::Using(Device::Keys), Gesture::Press(chord)], time.elapsed());
}

/// The browser's Back is Escape. But Escape closes the pause that it opened, and Back must lead out of a game.
fn go_back(
    pause: Option<Res<State<Pause>>>,
    room: Res<State<Room>>,
    mut queue: ResMut<Queue>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let is_paused = pause.is_some_and(|pause| **pause == Pause::On) && **room != Room::Editor;
    if is_paused {
        commands.trigger(Go::To(Screen::Menu));
    } else {
        let escape = Press::of(Source::Key(Key::Escape, KeyCode::Escape));
        queue.extend([Gesture::Press(escape)], time.elapsed());
    }
}

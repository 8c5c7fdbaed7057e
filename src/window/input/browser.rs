//! Input that a page has and winit does not tell of.

use super::{
    Device,
    gesture::{Gesture, Press, Source},
    queue::Queue,
};
use crate::window::shell::states::Step;
use bevy::{input::keyboard::Key, prelude::*};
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

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, begin_with_fingers.run_if(is_touch_screen));
    app.add_systems(Update, paste.run_if(take_paste).in_set(Step::Hold));
}

fn begin_with_fingers(mut queue: ResMut<Queue>) {
    queue.extend([Gesture::Using(Device::Touch)], default());
}

/// The text comes only after the keys, or from a menu with none. So the game hears of Ctrl+V once the text is there.
fn paste(mut queue: ResMut<Queue>, time: Res<Time<Real>>) {
    let chord = Press { ctrl: true, ..Press::of(Source::Key(Key::Character("v".into()), KeyCode::KeyV)) };
    queue.extend([Gesture::Using(Device::Keys), Gesture::Press(chord)], time.elapsed());
}

//! Decides what each window event means, if anything: a chord is no move, and neither is the click that raises the
//! window.

use super::fingers::Fingers;
use super::gesture::{Gesture, LastPress, Pinch, Press, Source};
use super::keyboard::Keyboard;
use super::{Device, to_egui};
use crate::window::shell::viewport::Viewport;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui::{self, Pos2};
use std::time::Duration;

const DOUBLE_CLICK_REACH: f32 = 4.0;
/// A click that raises the window may arrive just after the focus that it brought.
const RAISING_TIME: Duration = Duration::from_millis(250);
/// A trackpad scrolls by points, and so many of them count as one notch of a wheel.
const NOTCH: f32 = 40.0;
pub const ZOOM_OF_A_NOTCH: f32 = 1.25;
/// A swipe of a trackpad coasts on after the fingers lift. It is over when it has been quiet this long.
const SWIPE_GAP: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq)]
enum Modifier {
    Shift,
    Control,
    Alt,
    AltGr,
    /// Cmd, or the Windows key.
    Super,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Focus {
    /// Without a window manager it never comes, and clicks must work all the same.
    #[default]
    NeverHad,
    Held,
    Lost,
    Regained(Duration),
}

#[derive(Resource, Default)]
pub struct Interpreter {
    /// Where the mouse was last seen.
    pointer: Option<Pos2>,
    /// With their keys, since there are two of most, and a release may not name the modifier that its press did.
    held: Vec<(KeyCode, Modifier)>,
    /// A modifier went down before the window had the focus, so no press was seen.
    held_unseen: bool,
    focus: Focus,
    /// When the wheel last turned, and how many points it has gone since it began to.
    spin: (Duration, f32),
    last_press: LastPress,
    fingers: Fingers,
}

fn modifier(key: &Key) -> Option<Modifier> {
    match key {
        Key::Shift => Some(Modifier::Shift),
        Key::Control => Some(Modifier::Control),
        Key::Alt | Key::Meta => Some(Modifier::Alt),
        Key::AltGraph => Some(Modifier::AltGr),
        Key::Super | Key::Hyper => Some(Modifier::Super),
        _ => None,
    }
}

impl Interpreter {
    pub fn interpret(
        &mut self,
        event: &WindowEvent,
        keyboard: &mut Keyboard,
        viewport: &Viewport,
        now: Duration,
    ) -> Vec<Gesture> {
        let in_points = |at: Vec2| egui::pos2(at.x, at.y) / viewport.scale;
        let mut gestures = match event {
            WindowEvent::KeyboardInput(input) => Vec::from_iter(self.key(input, keyboard).map(Gesture::Press)),
            WindowEvent::CursorMoved(moved) => {
                self.pointer = Some(in_points(moved.position));
                vec![Gesture::Moved(self.pointer)]
            }
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                // A finger may have taken the pointer elsewhere since the mouse last moved.
                let press = self.press(input.button, now);
                press.into_iter().flat_map(|press| [Gesture::Moved(self.pointer), Gesture::Press(press)]).collect()
            }
            WindowEvent::MouseButtonInput(input) => return vec![Gesture::Release(Source::Mouse(input.button))],
            WindowEvent::MouseWheel(wheel) => self.scroll(wheel, viewport, now),
            WindowEvent::PinchGesture(pinch) => self.pinch(pinch.0.exp()),
            WindowEvent::TouchInput(touch) => {
                self.fingers.interpret(touch.id, touch.phase, in_points(touch.position), now)
            }
            WindowEvent::Ime(ime) => return Vec::from_iter(to_egui::composition(ime).map(Gesture::Composed)),
            WindowEvent::CursorLeft(_) => return vec![Gesture::Moved(None)],
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                vec![Gesture::Dropped(path_buf.clone())]
            }
            WindowEvent::WindowFocused(change) => {
                self.change_focus(change.focused, now);
                return Vec::from_iter((!change.focused).then_some(Gesture::Cancel));
            }
            _ => Vec::new(),
        };
        if !gestures.is_empty() {
            let is_touch = matches!(event, WindowEvent::TouchInput(_));
            gestures.insert(0, Gesture::Using(if is_touch { Device::Touch } else { Device::Keys }));
        }
        gestures
    }

    pub fn has_focus(&self) -> bool {
        matches!(self.focus, Focus::Held | Focus::Regained(_))
    }

    fn scroll(&mut self, wheel: &MouseWheel, viewport: &Viewport, now: Duration) -> Vec<Gesture> {
        let unit = if wheel.unit == MouseScrollUnit::Line { NOTCH } else { 1.0 / viewport.pixels_per_point };
        let points = egui::vec2(wheel.x, wheel.y) * unit;
        // This is also how Windows and browsers tell of a pinch on a trackpad.
        if self.holds_ctrl() {
            return self.pinch(ZOOM_OF_A_NOTCH.powf(points.y / NOTCH));
        }
        let before = if now - self.spin.0 < SWIPE_GAP { self.spin.1 } else { 0.0 };
        self.spin = (now, before + points.length());
        let is_first_notch = before < NOTCH && self.spin.1 >= NOTCH;
        let is_sideways = self.holds(Modifier::Shift) && points.x == 0.0;
        let scrolled = Gesture::Scrolled(if is_sideways { points.yx() } else { points });
        [Gesture::Moved(self.pointer), scrolled]
            .into_iter()
            .chain(is_first_notch.then_some(Gesture::Press(Press::of(Source::Wheel))))
            .collect()
    }

    fn pinch(&self, factor: f32) -> Vec<Gesture> {
        Vec::from_iter(self.pointer.map(|at| Gesture::Pinched(Pinch { factor, from: at, to: at })))
    }

    fn holds_ctrl(&self) -> bool {
        self.holds(Modifier::Control) || self.holds(Modifier::Super)
    }

    /// The system's own account of Ctrl, Alt and Cmd, as they stand after this frame's events.
    pub fn system_says_chord(&mut self, is_chord: bool) {
        self.held_unseen = is_chord && self.held.iter().all(|&(_, held)| held == Modifier::Shift);
    }

    fn holds(&self, modifier: Modifier) -> bool {
        self.held.iter().any(|&(_, held)| held == modifier)
    }

    fn is_chord(&self) -> bool {
        self.held_unseen || [Modifier::Control, Modifier::Alt, Modifier::Super].into_iter().any(|each| self.holds(each))
    }

    fn key(&mut self, input: &KeyboardInput, keyboard: &mut Keyboard) -> Option<Press> {
        self.held.retain(|&(code, _)| code != input.key_code);
        if !input.state.is_pressed() {
            self.held_unseen &= modifier(&input.logical_key).is_none();
            return None;
        }
        if let Some(modifier) = modifier(&input.logical_key) {
            self.held.push((input.key_code, modifier));
            return None;
        }
        let press = |key, code| Press {
            shift: self.holds(Modifier::Shift),
            is_repeat: input.repeat,
            ..Press::of(Source::Key(key, code))
        };
        // On Windows, Ctrl with Alt is AltGr too, on the keys that have a third symbol.
        let is_alt_gr = self.holds(Modifier::AltGr)
            || cfg!(windows) && self.holds(Modifier::Control) && self.holds(Modifier::Alt) && input.text.is_some();
        match &input.logical_key {
            // It types, but it is not the key under it, which may steer.
            Key::Character(_) if is_alt_gr => {
                Some(press(input.logical_key.clone(), KeyCode::Unidentified(NativeKeyCode::Unidentified)))
            }
            _ if is_alt_gr || self.is_chord() && !self.holds_ctrl() => None,
            // Only a text field has a use for Ctrl, and the table of bindings sees to that.
            key => Some(Press { ctrl: self.holds_ctrl(), ..press(keyboard.read(key, input.key_code), input.key_code) }),
        }
    }

    fn press(&mut self, button: MouseButton, now: Duration) -> Option<Press> {
        let is_double = button == MouseButton::Left
            && self.pointer.is_some_and(|at| self.last_press.is_doubled(at, DOUBLE_CLICK_REACH, now));
        let only_raises = match self.focus {
            Focus::NeverHad | Focus::Held => false,
            Focus::Lost => true,
            Focus::Regained(then) => now - then < RAISING_TIME,
        };
        if only_raises {
            self.focus = Focus::Held;
        }
        (!only_raises && !self.is_chord()).then_some(Press { is_repeat: is_double, ..Press::of(Source::Mouse(button)) })
    }

    fn change_focus(&mut self, focused: bool, now: Duration) {
        (self.held, self.held_unseen) = default();
        if !focused {
            self.fingers.forget();
        }
        self.focus = match (self.focus, focused) {
            (Focus::NeverHad, false) => Focus::NeverHad,
            (_, false) => Focus::Lost,
            (Focus::Lost, true) => Focus::Regained(now),
            (Focus::Regained(then), true) => Focus::Regained(then),
            (Focus::NeverHad | Focus::Held, true) => Focus::Held,
        };
    }
}

//! Decides what each window event means, if anything: a chord is no move, and neither is the click that raises the
//! window.

use super::{Gesture, KeyPress};
use crate::window::keyboard::Keyboard;
use bevy::{
    input::{
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseScrollUnit,
    },
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::egui::{self, Pos2};
use std::time::Duration;

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(450);
const DOUBLE_CLICK_REACH: f32 = 4.0;
/// A click that raises the window may arrive just after the focus that it brought.
const RAISING_TIME: Duration = Duration::from_millis(250);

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
    pointer: Pos2,
    /// With their keys, since there are two of most, and a release may not name the modifier that its press did.
    held: Vec<(KeyCode, Modifier)>,
    /// A modifier went down before the window had the focus, so no press was seen.
    held_unseen: bool,
    focus: Focus,
    /// A touchpad scrolls in crumbs, which add up to notches.
    scrolled: f32,
    last_press: Option<(Duration, Pos2)>,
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
    /// `scale` is the window's logical pixels to a point.
    pub fn interpret(
        &mut self,
        event: &WindowEvent,
        keyboard: &mut Keyboard,
        scale: f32,
        now: Duration,
    ) -> Option<Gesture> {
        match event {
            WindowEvent::KeyboardInput(input) => self.key(input, keyboard).map(Gesture::Key),
            WindowEvent::CursorMoved(moved) => {
                self.pointer = egui::pos2(moved.position.x, moved.position.y) / scale;
                Some(Gesture::Moved(self.pointer))
            }
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => self.press(input.button, now),
            WindowEvent::MouseButtonInput(input) => Some(Gesture::Release { button: input.button, at: self.pointer }),
            WindowEvent::MouseWheel(wheel) => {
                self.scrolled += if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / 40.0 };
                let notches = self.scrolled.trunc();
                self.scrolled -= notches;
                let ctrl = self.holds(Modifier::Control) || self.holds(Modifier::Super);
                (notches != 0.0).then_some(Gesture::Wheel { notches, ctrl })
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                Some(Gesture::Dropped(path_buf.clone()))
            }
            WindowEvent::CursorLeft(_) => Some(Gesture::Left),
            WindowEvent::WindowResized(_) => Some(Gesture::Resized),
            WindowEvent::WindowFocused(change) => {
                self.change_focus(change.focused, now);
                None
            }
            _ => None,
        }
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

    fn key(&mut self, input: &KeyboardInput, keyboard: &mut Keyboard) -> Option<KeyPress> {
        self.held.retain(|&(code, _)| code != input.key_code);
        if !input.state.is_pressed() {
            self.held_unseen &= modifier(&input.logical_key).is_none();
            return None;
        }
        if let Some(modifier) = modifier(&input.logical_key) {
            self.held.push((input.key_code, modifier));
            return None;
        }
        let press = |key, code| KeyPress { key, code, shift: self.holds(Modifier::Shift), repeat: input.repeat };
        // On Windows, Ctrl with Alt is AltGr too, on the keys that have a third symbol.
        let is_alt_gr = self.holds(Modifier::AltGr)
            || cfg!(windows) && self.holds(Modifier::Control) && self.holds(Modifier::Alt) && input.text.is_some();
        match &input.logical_key {
            // It types, but it is not the key under it, which may steer.
            Key::Character(_) if is_alt_gr => {
                Some(press(input.logical_key.clone(), KeyCode::Unidentified(NativeKeyCode::Unidentified)))
            }
            _ if is_alt_gr || self.is_chord() => None,
            key if input.repeat && !may_repeat(key) => None,
            key => Some(press(keyboard.read(key, input.key_code), input.key_code)),
        }
    }

    fn press(&mut self, button: MouseButton, now: Duration) -> Option<Gesture> {
        let is_near = |(then, at): (Duration, Pos2)| {
            now - then < DOUBLE_CLICK_TIME && at.distance(self.pointer) < DOUBLE_CLICK_REACH
        };
        let is_double = button == MouseButton::Left && self.last_press.is_some_and(is_near);
        self.last_press = (button == MouseButton::Left && !is_double).then_some((now, self.pointer));
        let only_raises = match self.focus {
            Focus::NeverHad | Focus::Held => false,
            Focus::Lost => true,
            Focus::Regained(then) => now - then < RAISING_TIME,
        };
        if only_raises {
            self.focus = Focus::Held;
        }
        (!only_raises && !self.is_chord()).then_some(Gesture::Press { button, at: self.pointer, is_double })
    }

    fn change_focus(&mut self, focused: bool, now: Duration) {
        (self.held, self.held_unseen) = default();
        self.focus = match (self.focus, focused) {
            (Focus::NeverHad, false) => Focus::NeverHad,
            (_, false) => Focus::Lost,
            (Focus::Lost, true) => Focus::Regained(now),
            (Focus::Regained(then), true) => Focus::Regained(then),
            (Focus::NeverHad | Focus::Held, true) => Focus::Held,
        };
    }
}

/// Keys that move something. The rest confirm or toggle, and once is enough.
fn may_repeat(key: &Key) -> bool {
    use Key::*;
    matches!(
        key,
        Character(_) | Dead(_) | ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Tab | Backspace | PageUp | PageDown
    )
}

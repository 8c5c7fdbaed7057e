//! Decides what each window event means, if anything: a chord is no move, and neither is the click that raises the
//! window.

use super::keyboard::Keyboard;
use bevy::{
    input::{
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseScrollUnit,
    },
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::egui::{self, Pos2};
use std::{path::PathBuf, time::Duration};

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(450);
const DOUBLE_CLICK_REACH: f32 = 4.0;
/// A click that raises the window may arrive just after the focus that it brought.
const RAISING_TIME: Duration = Duration::from_millis(250);

/// A touchpad scrolls by points, and so many of them count as one notch of a wheel.
const NOTCH: f32 = 40.0;

pub enum Gesture {
    Press(Press),
    Release(MouseButton),
    /// In points. `None` once the pointer has left the window.
    Moved(Option<Pos2>),
    Scrolled(egui::Vec2),
    Dropped(PathBuf),
}

pub struct Press {
    pub source: Source,
    pub shift: bool,
    /// Or Cmd.
    pub ctrl: bool,
    /// A held key repeating, or the second half of a double click.
    pub is_repeat: bool,
}

pub enum Source {
    /// What the key says, and where it is.
    Key(Key, KeyCode),
    Mouse(MouseButton),
    Wheel {
        up: bool,
    },
}

impl Press {
    pub fn of(source: Source) -> Self {
        Self { source, shift: false, ctrl: false, is_repeat: false }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.source {
            Source::Key(Key::Character(text), _) => Some(text),
            Source::Key(Key::Space, _) => Some(" "),
            _ => None,
        }
    }
}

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
    /// What has yet to add up to a notch.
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
    ) -> Vec<Gesture> {
        let gesture = match event {
            WindowEvent::KeyboardInput(input) => self.key(input, keyboard).map(Gesture::Press),
            WindowEvent::CursorMoved(moved) => {
                self.pointer = egui::pos2(moved.position.x, moved.position.y) / scale;
                Some(Gesture::Moved(Some(self.pointer)))
            }
            WindowEvent::CursorLeft(_) => Some(Gesture::Moved(None)),
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                self.press(input.button, now).map(Gesture::Press)
            }
            WindowEvent::MouseButtonInput(input) => Some(Gesture::Release(input.button)),
            WindowEvent::MouseWheel(wheel) => {
                return self.scroll(
                    egui::vec2(wheel.x, wheel.y) * if wheel.unit == MouseScrollUnit::Line { NOTCH } else { 1.0 },
                );
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                Some(Gesture::Dropped(path_buf.clone()))
            }
            WindowEvent::WindowFocused(change) => {
                self.change_focus(change.focused, now);
                None
            }
            _ => None,
        };
        gesture.into_iter().collect()
    }

    fn scroll(&mut self, points: egui::Vec2) -> Vec<Gesture> {
        self.scrolled += points.y;
        let notch = Press { ctrl: self.holds_ctrl(), ..Press::of(Source::Wheel { up: self.scrolled > 0.0 }) };
        let notch = (self.scrolled.abs() >= NOTCH).then_some(Gesture::Press(notch));
        self.scrolled %= NOTCH;
        (!self.holds_ctrl()).then_some(Gesture::Scrolled(points)).into_iter().chain(notch).collect()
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
        (!only_raises && !self.is_chord()).then_some(Press { is_repeat: is_double, ..Press::of(Source::Mouse(button)) })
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

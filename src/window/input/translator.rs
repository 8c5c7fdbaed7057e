//! Decides what each window event means, if anything: a chord is no move, and neither is the click that raises the
//! window.

use super::event::{DoubleClickDetector, InputEvent, InputPress, Pinch, PressSource};
use super::keyboard_layout::KeyboardLayout;
use super::touch::TouchTracker;
use super::{InputDevice, to_egui};
use crate::window::app::viewport::UiViewport;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui::{self, Pos2};
use std::time::Duration;

const DOUBLE_CLICK_RADIUS: f32 = 4.0;
/// A click that raises the window may arrive just after the focus that it brought.
const FOCUS_CLICK_TIME: Duration = Duration::from_millis(250);
/// A trackpad scrolls by points, and so many of them count as one notch of a wheel.
const POINTS_PER_NOTCH: f32 = 40.0;
pub const ZOOM_PER_NOTCH: f32 = 1.25;
/// A swipe of a trackpad coasts on after the fingers lift. It is over when it has been quiet this long.
const SCROLL_END_DELAY: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq)]
enum ModifierKey {
    Shift,
    Control,
    Alt,
    AltGr,
    /// Cmd, or the Windows key.
    Super,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum WindowFocus {
    /// Without a window manager it never comes, and clicks must work all the same.
    #[default]
    NeverFocused,
    Focused,
    Lost,
    Regained(Duration),
}

#[derive(Resource, Default)]
pub struct WindowEventTranslator {
    /// Where the mouse was last seen.
    pointer: Option<Pos2>,
    /// With their keys, since there are two of most, and a release may not name the modifier that its press did.
    held_modifiers: Vec<(KeyCode, ModifierKey)>,
    /// A modifier went down before the window had the focus, so no press was seen.
    has_untracked_modifier: bool,
    focus: WindowFocus,
    /// When the wheel last turned, and how many points it has gone since it began to.
    wheel_scroll: (Duration, f32),
    double_click: DoubleClickDetector,
    touches: TouchTracker,
}

fn modifier_for_key(key: &Key) -> Option<ModifierKey> {
    match key {
        Key::Shift => Some(ModifierKey::Shift),
        Key::Control => Some(ModifierKey::Control),
        Key::Alt | Key::Meta => Some(ModifierKey::Alt),
        Key::AltGraph => Some(ModifierKey::AltGr),
        Key::Super | Key::Hyper => Some(ModifierKey::Super),
        _ => None,
    }
}

impl WindowEventTranslator {
    pub fn translate(
        &mut self,
        event: &WindowEvent,
        keyboard: &mut KeyboardLayout,
        viewport: &UiViewport,
        now: Duration,
    ) -> Vec<InputEvent> {
        let in_points = |at: Vec2| egui::pos2(at.x, at.y) / viewport.scale;
        let mut gestures = match event {
            WindowEvent::KeyboardInput(input) => {
                Vec::from_iter(self.translate_key(input, keyboard).map(InputEvent::Press))
            }
            WindowEvent::CursorMoved(moved) => {
                self.pointer = Some(in_points(moved.position));
                vec![InputEvent::PointerMoved(self.pointer)]
            }
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                // A finger may have taken the pointer elsewhere since the mouse last moved.
                let press = self.translate_mouse_press(input.button, now);
                press
                    .into_iter()
                    .flat_map(|press| [InputEvent::PointerMoved(self.pointer), InputEvent::Press(press)])
                    .collect()
            }
            WindowEvent::MouseButtonInput(input) => return vec![InputEvent::Release(PressSource::Mouse(input.button))],
            WindowEvent::MouseWheel(wheel) => self.translate_wheel(wheel, viewport, now),
            WindowEvent::PinchGesture(pinch) => self.translate_pinch(pinch.0.exp()),
            WindowEvent::TouchInput(touch) => {
                self.touches
                    .translate(touch.id, touch.phase, in_points(touch.position), now)
            }
            WindowEvent::Ime(ime) => return Vec::from_iter(to_egui::ime_event(ime).map(InputEvent::Ime)),
            WindowEvent::CursorLeft(_) => return vec![InputEvent::PointerMoved(None)],
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                vec![InputEvent::FileDropped(path_buf.clone())]
            }
            WindowEvent::WindowFocused(change) => {
                self.on_focus_changed(change.focused, now);
                return Vec::from_iter((!change.focused).then_some(InputEvent::Cancel));
            }
            _ => Vec::new(),
        };
        if !gestures.is_empty() {
            let is_touch = matches!(event, WindowEvent::TouchInput(_));
            gestures.insert(
                0,
                InputEvent::DeviceChanged(if is_touch {
                    InputDevice::Touch
                } else {
                    InputDevice::Keyboard
                }),
            );
        }
        gestures
    }

    pub fn has_focus(&self) -> bool {
        matches!(self.focus, WindowFocus::Focused | WindowFocus::Regained(_))
    }

    fn translate_wheel(&mut self, wheel: &MouseWheel, viewport: &UiViewport, now: Duration) -> Vec<InputEvent> {
        let unit = if wheel.unit == MouseScrollUnit::Line {
            POINTS_PER_NOTCH
        } else {
            1.0 / viewport.pixels_per_point
        };
        let points = egui::vec2(wheel.x, wheel.y) * unit;
        // This is also how Windows and browsers tell of a pinch on a trackpad.
        if self.is_ctrl_held() {
            return self.translate_pinch(ZOOM_PER_NOTCH.powf(points.y / POINTS_PER_NOTCH));
        }
        let before = if now - self.wheel_scroll.0 < SCROLL_END_DELAY {
            self.wheel_scroll.1
        } else {
            0.0
        };
        self.wheel_scroll = (now, before + points.length());
        let is_first_notch = before < POINTS_PER_NOTCH && self.wheel_scroll.1 >= POINTS_PER_NOTCH;
        let is_sideways = self.is_held(ModifierKey::Shift) && points.x == 0.0;
        let scrolled = InputEvent::Scrolled(if is_sideways { points.yx() } else { points });
        [InputEvent::PointerMoved(self.pointer), scrolled]
            .into_iter()
            .chain(is_first_notch.then_some(InputEvent::Press(InputPress::new(PressSource::Wheel))))
            .collect()
    }

    fn translate_pinch(&self, factor: f32) -> Vec<InputEvent> {
        Vec::from_iter(self.pointer.map(|at| {
            InputEvent::Pinched(Pinch {
                factor,
                from: at,
                to: at,
            })
        }))
    }

    fn is_ctrl_held(&self) -> bool {
        self.is_held(ModifierKey::Control) || self.is_held(ModifierKey::Super)
    }

    /// The system's own account of Ctrl, Alt and Cmd, as they stand after this frame's events.
    pub fn sync_system_modifiers(&mut self, is_chord: bool) {
        self.has_untracked_modifier =
            is_chord && self.held_modifiers.iter().all(|&(_, held)| held == ModifierKey::Shift);
    }

    fn is_held(&self, modifier: ModifierKey) -> bool {
        self.held_modifiers.iter().any(|&(_, held)| held == modifier)
    }

    fn is_shortcut_modifier_held(&self) -> bool {
        self.has_untracked_modifier
            || [ModifierKey::Control, ModifierKey::Alt, ModifierKey::Super]
                .into_iter()
                .any(|each| self.is_held(each))
    }

    fn translate_key(&mut self, input: &KeyboardInput, keyboard: &mut KeyboardLayout) -> Option<InputPress> {
        self.held_modifiers.retain(|&(code, _)| code != input.key_code);
        if !input.state.is_pressed() {
            self.has_untracked_modifier &= modifier_for_key(&input.logical_key).is_none();
            return None;
        }
        if let Some(modifier) = modifier_for_key(&input.logical_key) {
            self.held_modifiers.push((input.key_code, modifier));
            return None;
        }
        let press = |key, code| InputPress {
            shift: self.is_held(ModifierKey::Shift),
            is_repeat: input.repeat,
            ..InputPress::new(PressSource::Key(key, code))
        };
        // On Windows, Ctrl with Alt is AltGr too, on the keys that have a third symbol.
        let is_alt_gr = self.is_held(ModifierKey::AltGr)
            || cfg!(windows)
                && self.is_held(ModifierKey::Control)
                && self.is_held(ModifierKey::Alt)
                && input.text.is_some();
        match &input.logical_key {
            // It types, but it is not the key under it, which may steer.
            Key::Character(_) if is_alt_gr => Some(press(
                input.logical_key.clone(),
                KeyCode::Unidentified(NativeKeyCode::Unidentified),
            )),
            _ if is_alt_gr || self.is_shortcut_modifier_held() && !self.is_ctrl_held() => None,
            // Only a text field has a use for Ctrl, and the table of bindings sees to that.
            key => Some(InputPress {
                ctrl: self.is_ctrl_held(),
                ..press(keyboard.learn_and_translate(key, input.key_code), input.key_code)
            }),
        }
    }

    fn translate_mouse_press(&mut self, button: MouseButton, now: Duration) -> Option<InputPress> {
        let is_double = button == MouseButton::Left
            && self
                .pointer
                .is_some_and(|at| self.double_click.register_press(at, DOUBLE_CLICK_RADIUS, now));
        let only_raises = match self.focus {
            WindowFocus::NeverFocused | WindowFocus::Focused => false,
            WindowFocus::Lost => true,
            WindowFocus::Regained(then) => now - then < FOCUS_CLICK_TIME,
        };
        if only_raises {
            self.focus = WindowFocus::Focused;
        }
        (!only_raises && !self.is_shortcut_modifier_held()).then_some(InputPress {
            is_repeat: is_double,
            ..InputPress::new(PressSource::Mouse(button))
        })
    }

    fn on_focus_changed(&mut self, focused: bool, now: Duration) {
        (self.held_modifiers, self.has_untracked_modifier) = default();
        if !focused {
            self.touches.clear();
        }
        self.focus = match (self.focus, focused) {
            (WindowFocus::NeverFocused, false) => WindowFocus::NeverFocused,
            (_, false) => WindowFocus::Lost,
            (WindowFocus::Lost, true) => WindowFocus::Regained(now),
            (WindowFocus::Regained(then), true) => WindowFocus::Regained(then),
            (WindowFocus::NeverFocused | WindowFocus::Focused, true) => WindowFocus::Focused,
        };
    }
}

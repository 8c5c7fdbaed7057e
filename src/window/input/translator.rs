//! Translates the window's keyboard, mouse and touch events into [`InputEvent`]s.
//!
//! It drops what was not meant for the game, such as a shortcut of the desktop or the click that raises the window.

use super::event::{InputEvent, InputPress, Pinch, PressSource};
use super::keyboard_layout::KeyboardLayout;
use super::modifiers::{ModifierKey, ModifierTracker};
use super::pointer_gesture::DoubleClickDetector;
use super::touch::TouchTracker;
use super::{InputDevice, to_egui};
use crate::window::app::viewport::UiViewport;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui::{self, Pos2};
use std::time::Duration;
use winit::keyboard::ModifiersState;

/// The two clicks of a double click are less than this far apart, in points.
const DOUBLE_CLICK_RADIUS: f32 = 4.0;
/// The click that raises the window may arrive up to this long after the focus that it brought.
const FOCUS_CLICK_TIME: Duration = Duration::from_millis(250);
/// A wheel scrolls by notches and a trackpad by points. This many points count as one notch.
const POINTS_PER_NOTCH: f32 = 40.0;
/// The factor by which one notch of the wheel zooms.
pub const ZOOM_PER_NOTCH: f32 = 1.25;
/// A swipe of a trackpad coasts on after the fingers lift. It is over when it has sent nothing for this long.
const SCROLL_END_DELAY: Duration = Duration::from_millis(250);

/// The state of the keyboard, the mouse and the touch screen, on which the meaning of a window event depends.
#[derive(Resource, Default)]
pub struct WindowEventTranslator {
    /// Where the mouse was last seen. `None` until it first moves.
    mouse_position: Option<Pos2>,
    modifiers: ModifierTracker,
    focus: WindowFocus,
    wheel_spin: WheelSpin,
    double_click: DoubleClickDetector,
    touches: TouchTracker,
}

/// Whether the window has the desktop's keyboard focus.
#[derive(Clone, Copy, Default, PartialEq)]
enum WindowFocus {
    /// The focus has not come yet. Without a window manager it never does, and clicks must work all the same.
    #[default]
    NeverFocused,
    Focused,
    Lost,
    /// The focus came back at this time, perhaps by a click that has not arrived yet.
    Regained(Duration),
}

/// The latest spin of the wheel, or swipe of the trackpad: a run of scroll events with no pause between them.
#[derive(Default)]
struct WheelSpin {
    last_event_at: Duration,
    /// How far it has scrolled since it began, in points.
    distance: f32,
}

impl WindowEventTranslator {
    /// Returns the input events that a window event stands for, which may be none. A key may teach `layout` a letter.
    pub fn translate(
        &mut self,
        event: &WindowEvent,
        layout: &mut KeyboardLayout,
        viewport: &UiViewport,
        now: Duration,
    ) -> Vec<InputEvent> {
        let from_keyboard = |events| with_device_change(InputDevice::KeyboardAndMouse, events);
        let to_points = |position: Vec2| egui::pos2(position.x, position.y) / viewport.scale;

        match event {
            WindowEvent::KeyboardInput(input) => match self.translate_key(input, layout) {
                Some(press) => from_keyboard(vec![InputEvent::Press(press)]),
                None => Vec::new(),
            },
            WindowEvent::CursorMoved(moved) => {
                self.mouse_position = Some(to_points(moved.position));
                from_keyboard(vec![InputEvent::PointerMoved(self.mouse_position)])
            }
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                from_keyboard(self.translate_mouse_press(input.button, now))
            }
            WindowEvent::MouseWheel(wheel) => from_keyboard(self.translate_wheel(wheel, viewport, now)),
            WindowEvent::PinchGesture(pinch) => from_keyboard(self.pinch_at_mouse(pinch.0.exp())),
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                from_keyboard(vec![InputEvent::FileDropped(path_buf.clone())])
            }
            WindowEvent::TouchInput(touch) => {
                let position = to_points(touch.position);
                let events = self.touches.translate(touch.id, touch.phase, position, now);
                with_device_change(InputDevice::Touch, events)
            }

            // The rest do not show that the player has taken up another device.
            WindowEvent::MouseButtonInput(input) => vec![InputEvent::Release(PressSource::Mouse(input.button))],
            WindowEvent::Ime(ime) => match to_egui::ime_event(ime) {
                Some(ime_event) => vec![InputEvent::Ime(ime_event)],
                None => Vec::new(),
            },
            WindowEvent::CursorLeft(_) => vec![InputEvent::PointerMoved(None)],
            WindowEvent::WindowFocused(change) if change.focused => {
                self.on_focus_gained(now);
                Vec::new()
            }
            WindowEvent::WindowFocused(_) => {
                self.on_focus_lost();
                vec![InputEvent::Cancel]
            }
            _ => Vec::new(),
        }
    }

    /// Whether the window has the desktop's keyboard focus.
    pub fn has_focus(&self) -> bool {
        matches!(self.focus, WindowFocus::Focused | WindowFocus::Regained(_))
    }

    /// Takes the system's own account of the modifier keys, as they stand after this frame's events.
    pub fn sync_system_modifiers(&mut self, system: ModifiersState) {
        self.modifiers.sync_with_system(system);
    }

    /// Returns `None` for a release, for a modifier key, and for a shortcut that is not the game's.
    fn translate_key(&mut self, input: &KeyboardInput, layout: &mut KeyboardLayout) -> Option<InputPress> {
        self.modifiers.on_key(input);
        let is_modifier = ModifierKey::from_key(&input.logical_key).is_some();
        if !input.state.is_pressed() || is_modifier {
            return None;
        }

        let shift = self.modifiers.is_held(ModifierKey::Shift);
        if self.modifiers.is_with_alt_gr(input) {
            if !matches!(input.logical_key, Key::Character(_)) {
                return None;
            }
            // The symbol is typed, but the key's position is left out, since that may be bound to steering.
            let no_position = KeyCode::Unidentified(NativeKeyCode::Unidentified);
            return Some(InputPress {
                source: PressSource::Key(input.logical_key.clone(), no_position),
                shift,
                ctrl: false,
                is_repeat: input.repeat,
            });
        }

        // The table of bindings has shortcuts with Ctrl or Cmd. Any other shortcut belongs to the desktop.
        let ctrl = self.modifiers.is_ctrl_held();
        if self.modifiers.is_shortcut_modifier_held() && !ctrl {
            return None;
        }

        let key = layout.learn_and_translate(&input.logical_key, input.key_code);
        Some(InputPress {
            source: PressSource::Key(key, input.key_code),
            shift,
            ctrl,
            is_repeat: input.repeat,
        })
    }

    /// Returns no events for the click that raises the window, or for a click with Ctrl, Alt or Cmd.
    fn translate_mouse_press(&mut self, button: MouseButton, now: Duration) -> Vec<InputEvent> {
        let is_double_click = if button == MouseButton::Left
            && let Some(position) = self.mouse_position
        {
            self.double_click.register_press(position, DOUBLE_CLICK_RADIUS, now)
        } else {
            false
        };

        let only_raises_window = match self.focus {
            WindowFocus::NeverFocused | WindowFocus::Focused => false,
            WindowFocus::Lost => true,
            WindowFocus::Regained(regained_at) => now - regained_at < FOCUS_CLICK_TIME,
        };
        if only_raises_window {
            self.focus = WindowFocus::Focused;
            return Vec::new();
        }
        if self.modifiers.is_shortcut_modifier_held() {
            return Vec::new();
        }

        let press = InputPress {
            is_repeat: is_double_click,
            ..InputPress::new(PressSource::Mouse(button))
        };
        // A finger may have taken the pointer elsewhere since the mouse last moved.
        vec![InputEvent::PointerMoved(self.mouse_position), InputEvent::Press(press)]
    }

    /// The wheel scrolls, or with Ctrl it zooms. The first notch of each spin also counts as a press.
    fn translate_wheel(&mut self, wheel: &MouseWheel, viewport: &UiViewport, now: Duration) -> Vec<InputEvent> {
        let points_per_unit = match wheel.unit {
            MouseScrollUnit::Line => POINTS_PER_NOTCH,
            MouseScrollUnit::Pixel => 1.0 / viewport.pixels_per_point,
        };
        let delta = egui::vec2(wheel.x, wheel.y) * points_per_unit;

        // This is also how Windows and browsers report a pinch on a trackpad.
        if self.modifiers.is_ctrl_held() {
            let notches = delta.y / POINTS_PER_NOTCH;
            return self.pinch_at_mouse(ZOOM_PER_NOTCH.powf(notches));
        }

        let is_same_spin = now - self.wheel_spin.last_event_at < SCROLL_END_DELAY;
        let distance_before = if is_same_spin { self.wheel_spin.distance } else { 0.0 };
        self.wheel_spin = WheelSpin {
            last_event_at: now,
            distance: distance_before + delta.length(),
        };
        let is_first_notch = distance_before < POINTS_PER_NOTCH && self.wheel_spin.distance >= POINTS_PER_NOTCH;

        // Shift makes a vertical wheel scroll sideways.
        let is_sideways = self.modifiers.is_held(ModifierKey::Shift) && delta.x == 0.0;
        let scroll_delta = if is_sideways { delta.yx() } else { delta };

        let mut events = vec![
            InputEvent::PointerMoved(self.mouse_position),
            InputEvent::Scrolled(scroll_delta),
        ];
        if is_first_notch {
            events.push(InputEvent::Press(InputPress::new(PressSource::Wheel)));
        }
        events
    }

    /// A zoom by `factor` that is centred on the mouse, or no event if the mouse has not been seen yet.
    fn pinch_at_mouse(&self, factor: f32) -> Vec<InputEvent> {
        let Some(position) = self.mouse_position else {
            return Vec::new();
        };
        vec![InputEvent::Pinched(Pinch {
            factor,
            from: position,
            to: position,
        })]
    }

    fn on_focus_gained(&mut self, now: Duration) {
        self.modifiers = ModifierTracker::default();
        match self.focus {
            WindowFocus::NeverFocused => self.focus = WindowFocus::Focused,
            WindowFocus::Lost => self.focus = WindowFocus::Regained(now),
            WindowFocus::Focused | WindowFocus::Regained(_) => {}
        }
    }

    /// Forgets the keys and fingers that are down, since a window without the focus may not be told of their release.
    fn on_focus_lost(&mut self) {
        self.modifiers = ModifierTracker::default();
        self.touches.clear();
        if self.focus != WindowFocus::NeverFocused {
            self.focus = WindowFocus::Lost;
        }
    }
}

/// Puts a change to `device` before the events, if there are any. The queue drops it if that device is in use already.
fn with_device_change(device: InputDevice, mut events: Vec<InputEvent>) -> Vec<InputEvent> {
    if !events.is_empty() {
        events.insert(0, InputEvent::DeviceChanged(device));
    }
    events
}

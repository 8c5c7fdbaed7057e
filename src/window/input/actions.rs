//! The [`Actions`] resource: the input of the current frame, as the game's systems and egui read it.

use super::event::{InputPress, Pinch, PressSource};
use super::pointer_gesture::{GesturePhase, PointerGesture};
use super::{Action, KeyboardTarget, to_egui};
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use std::time::Duration;

/// What the player did in this frame. Systems read this in place of Bevy's `ButtonInput`.
///
/// It holds at most one press, since `dispatch.rs` leaves any later press in the queue for the next frame.
#[derive(Resource, Default)]
pub struct Actions {
    /// Every action that this frame's press is bound to. R, for example, is both `Restart` and `Records`, and each
    /// screen looks only for the actions that it has.
    pub pressed: Vec<Action>,
    /// Whether the press is a held key repeating, or the second half of a double click.
    pub is_repeat: bool,
    /// Where the mouse or the finger is. `None` if the mouse is outside the window, or no finger is down.
    pub pointer: Option<Pos2>,
    /// Whether the mouse, its wheel or a finger did anything in this frame.
    pub used_pointer: bool,
    /// The click or drag that is under way, or that ended in this frame.
    pub gesture: Option<PointerGesture>,
    /// How far the wheel or the trackpad scrolled, in points.
    pub scroll_delta: egui::Vec2,
    /// The zoom that was asked for with two fingers, a trackpad, or Ctrl and the wheel.
    pub pinch: Option<Pinch>,
    /// The same input as events for egui, which gets its input from here and not from the window.
    pub egui_events: Vec<egui::Event>,
}

impl Actions {
    /// Whether the action was pressed, or its held key repeated. Use it for what may repeat, such as moving.
    pub fn pressed_or_repeated(&self, action: Action) -> bool {
        self.pressed.contains(&action)
    }

    /// Whether the action was pressed afresh. Use it for what should happen only once for each press.
    pub fn just_pressed(&self, action: Action) -> bool {
        self.pressed_or_repeated(action) && !self.is_repeat
    }

    /// The gesture, if it is made with a finger or the main mouse button.
    pub fn primary_gesture(&self) -> Option<PointerGesture> {
        self.gesture.filter(|gesture| gesture.action == Action::Click)
    }

    /// Forgets the last frame's input, except for the pointer's position and a gesture that is still under way.
    pub(super) fn begin_frame(&mut self) {
        *self = Self {
            pointer: self.pointer,
            gesture: self.gesture.and_then(PointerGesture::carry_to_next_frame),
            ..default()
        };
    }

    /// Forgets where the pointer is, when the player takes up another device.
    pub(super) fn forget_pointer(&mut self) {
        self.pointer = None;
        self.egui_events.push(egui::Event::PointerGone);
    }

    /// Moves the pointer, and any gesture with it. A `position` of `None` means that the pointer has gone.
    pub(super) fn move_pointer(&mut self, position: Option<Pos2>, time: Duration) {
        self.pointer = position;
        self.used_pointer = true;

        let Some(position) = position else {
            self.egui_events.push(egui::Event::PointerGone);
            return;
        };
        self.egui_events.push(egui::Event::PointerMoved(position));
        if let Some(gesture) = &mut self.gesture {
            gesture.move_to(position, time);
        }
    }

    pub(super) fn scroll(&mut self, delta: egui::Vec2) {
        self.scroll_delta += delta;
        self.used_pointer = true;
        self.egui_events.push(to_egui::scroll_event(delta));
    }

    /// Combines a pinch with any that came earlier in this frame.
    pub(super) fn add_pinch(&mut self, pinch: Pinch) {
        self.pinch = match self.pinch {
            Some(earlier) => Some(earlier.followed_by(pinch)),
            None => Some(pinch),
        };
    }

    /// Records the one press of this frame, with the actions that it is bound to.
    pub(super) fn press(
        &mut self,
        press: &InputPress,
        bound_actions: Vec<Action>,
        keyboard_target: KeyboardTarget,
        time: Duration,
    ) {
        let egui_has_focus = matches!(keyboard_target, KeyboardTarget::Buttons | KeyboardTarget::TextField);
        for &action in &bound_actions {
            if matches!(action, Action::Click | Action::Pan) {
                self.start_gesture(action, press, time);
            } else if egui_has_focus {
                self.egui_events.extend(to_egui::navigation_events(action, press));
            }
        }

        if press.is_from_pointer() || matches!(press.source, PressSource::Wheel) {
            self.used_pointer = true;
        }
        self.pressed = bound_actions;
        self.is_repeat = press.is_repeat;
    }

    /// Starts a gesture where the pointer is. `action` is [`Action::Click`] or [`Action::Pan`].
    fn start_gesture(&mut self, action: Action, press: &InputPress, time: Duration) {
        // The middle button does not break off a drag by the main one.
        if action == Action::Pan && self.gesture.is_some() {
            return;
        }
        let Some(position) = self.pointer else { return };

        self.gesture = Some(PointerGesture::start(action, position, press.is_repeat, time));
        if action == Action::Click {
            self.egui_events.push(to_egui::button_down_event(position));
        }
    }

    /// Ends the gesture, if the released button is the one that started it.
    pub(super) fn release(&mut self, bound_actions: &[Action], time: Duration) {
        let Some(gesture) = &mut self.gesture else { return };
        if !bound_actions.contains(&gesture.action) {
            return;
        }

        gesture.release(time);
        self.used_pointer = true;
        if gesture.action == Action::Click {
            self.egui_events.push(to_egui::button_up_event(gesture.to));
        }
    }

    /// Ends any gesture so that it counts neither as a click nor as a drop.
    pub(super) fn cancel_gesture(&mut self) {
        let Some(gesture) = &mut self.gesture else { return };
        gesture.phase = GesturePhase::Cancelled;
        self.egui_events.extend(to_egui::cancel_click_events(gesture.to));
    }
}

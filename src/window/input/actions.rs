//! One frame's share of the input, as the game's systems and egui read it.

use super::event::{InputPress, Pinch, PressSource};
use super::pointer_gesture::{GesturePhase, PointerGesture};
use super::{Action, KeyboardTarget, to_egui};
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use std::time::Duration;

/// What the player did in this frame. Places and distances are in points.
#[derive(Resource, Default)]
pub struct Actions {
    /// All that one press is bound to. R is Restart and Records, and whichever is on screen takes it.
    pub pressed: Vec<Action>,
    /// The press is a held key repeating, or the second half of a double click.
    pub is_repeat: bool,
    /// The mouse, or a finger while it is down.
    pub pointer: Option<Pos2>,
    pub used_pointer: bool,
    pub gesture: Option<PointerGesture>,
    pub scroll_delta: egui::Vec2,
    pub pinch: Option<Pinch>,
    pub egui_events: Vec<egui::Event>,
}

impl Actions {
    /// For what may go on and on.
    pub fn pressed_or_repeated(&self, action: Action) -> bool {
        self.pressed.contains(&action)
    }

    /// For what should happen once to a press.
    pub fn just_pressed(&self, action: Action) -> bool {
        self.pressed_or_repeated(action) && !self.is_repeat
    }

    /// The stroke of a finger or of the main mouse button.
    pub fn primary_gesture(&self) -> Option<PointerGesture> {
        self.gesture.filter(|stroke| stroke.action == Action::Click)
    }

    pub(super) fn move_pointer(&mut self, at: Option<Pos2>, when: Duration) {
        (self.pointer, self.used_pointer) = (at, true);
        self.egui_events
            .push(at.map_or(egui::Event::PointerGone, egui::Event::PointerMoved));
        if let (Some(stroke), Some(at)) = (&mut self.gesture, at) {
            stroke.move_to(at, when);
        }
    }

    pub(super) fn scroll(&mut self, points: egui::Vec2) {
        (self.scroll_delta, self.used_pointer) = (self.scroll_delta + points, true);
        self.egui_events.push(to_egui::scroll_event(points));
    }

    pub(super) fn press(&mut self, press: &InputPress, bound: Vec<Action>, keys: KeyboardTarget, when: Duration) {
        for &action in &bound {
            match (action, self.pointer) {
                // The middle button does not break off a drag by the main one.
                (Action::Pan, _) if self.gesture.is_some() => {}
                (Action::Click | Action::Pan, Some(at)) => {
                    self.gesture = Some(PointerGesture::start(action, at, press.is_repeat, when));
                    self.egui_events
                        .extend((action == Action::Click).then(|| to_egui::click_event(at, true)));
                }
                _ if matches!(keys, KeyboardTarget::Buttons | KeyboardTarget::TextField) => {
                    self.egui_events.extend(to_egui::navigation_events(action, press))
                }
                _ => {}
            }
        }
        self.used_pointer |= !matches!(press.source, PressSource::Key(..) | PressSource::Gamepad(_));
        (self.pressed, self.is_repeat) = (bound, press.is_repeat);
    }

    pub(super) fn release(&mut self, bound: &[Action], when: Duration) {
        let Some(stroke) = self.gesture.as_mut().filter(|stroke| bound.contains(&stroke.action)) else {
            return;
        };
        stroke.move_to(stroke.to, when);
        (stroke.phase, self.used_pointer) = (GesturePhase::Released, true);
        self.egui_events
            .extend((stroke.action == Action::Click).then(|| to_egui::click_event(stroke.to, false)));
    }

    pub(super) fn cancel_gesture(&mut self) {
        let Some(stroke) = &mut self.gesture else { return };
        stroke.phase = GesturePhase::Cancelled;
        self.egui_events.extend(to_egui::cancel_click_events(stroke.to));
    }
}

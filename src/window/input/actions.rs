//! One frame's share of the input, as the game's systems and egui read it.

use super::gesture::{Pinch, Press, Source};
use super::stroke::{Stage, Stroke};
use super::{Action, KeysGoTo, to_egui};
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
    pub stroke: Option<Stroke>,
    pub scrolled: egui::Vec2,
    pub pinch: Option<Pinch>,
    pub for_egui: Vec<egui::Event>,
}

impl Actions {
    /// For what may go on and on.
    pub fn has(&self, action: Action) -> bool {
        self.pressed.contains(&action)
    }

    /// For what should happen once to a press.
    pub fn has_fresh(&self, action: Action) -> bool {
        self.has(action) && !self.is_repeat
    }

    /// The stroke of a finger or of the main mouse button.
    pub fn pointing(&self) -> Option<Stroke> {
        self.stroke.filter(|stroke| stroke.action == Action::Point)
    }

    pub(super) fn point_at(&mut self, at: Option<Pos2>, when: Duration) {
        (self.pointer, self.used_pointer) = (at, true);
        self.for_egui.push(at.map_or(egui::Event::PointerGone, egui::Event::PointerMoved));
        if let (Some(stroke), Some(at)) = (&mut self.stroke, at) {
            stroke.reach(at, when);
        }
    }

    pub(super) fn scroll(&mut self, points: egui::Vec2) {
        (self.scrolled, self.used_pointer) = (self.scrolled + points, true);
        self.for_egui.push(to_egui::scroll(points));
    }

    pub(super) fn press(&mut self, press: &Press, bound: Vec<Action>, keys: KeysGoTo, when: Duration) {
        for &action in &bound {
            match (action, self.pointer) {
                // The middle button does not break off a drag by the main one.
                (Action::Pan, _) if self.stroke.is_some() => {}
                (Action::Point | Action::Pan, Some(at)) => {
                    self.stroke = Some(Stroke::begin(action, at, press.is_repeat, when));
                    self.for_egui.extend((action == Action::Point).then(|| to_egui::click(at, true)));
                }
                _ if matches!(keys, KeysGoTo::Buttons | KeysGoTo::Text) => {
                    self.for_egui.extend(to_egui::navigation(action, press))
                }
                _ => {}
            }
        }
        self.used_pointer |= !matches!(press.source, Source::Key(..) | Source::Pad(_));
        (self.pressed, self.is_repeat) = (bound, press.is_repeat);
    }

    pub(super) fn lift(&mut self, bound: &[Action], when: Duration) {
        let Some(stroke) = self.stroke.as_mut().filter(|stroke| bound.contains(&stroke.action)) else { return };
        stroke.reach(stroke.to, when);
        (stroke.stage, self.used_pointer) = (Stage::Lifted, true);
        self.for_egui.extend((stroke.action == Action::Point).then(|| to_egui::click(stroke.to, false)));
    }

    pub(super) fn cancel(&mut self) {
        let Some(stroke) = &mut self.stroke else { return };
        stroke.stage = Stage::Cancelled;
        self.for_egui.extend(to_egui::cancel(stroke.to));
    }
}

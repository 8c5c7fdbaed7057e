//! Gestures on a board become moves. Nothing here touches the rules of a game in progress.

mod aiming;
mod helm;
mod placing;

use super::{
    command::{Asked, Command},
    gestures::{Gesture, Gestures, KeyPress},
    layout::Layout,
    notices::Warnings,
    states::{Pause, Step},
    turns::Curtain,
};
use crate::rules::{
    grid::{Heading, Size, Square},
    wording::plain,
};
pub use aiming::Mistyped;
use bevy::{ecs::system::SystemParam, input::keyboard::Key, prelude::*};
use bevy_egui::egui::Pos2;
pub use helm::key_for;
pub use placing::Hand;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>().add_plugins((aiming::plugin, helm::plugin, placing::plugin));
    app.add_systems(Update, follow_pointer.in_set(Step::Input));
}

/// Room for a salvo of thirty.
const LONGEST_ENTRY: usize = 150;

/// Where the player is pointing and what they have typed. It is view state, and is never saved.
#[derive(Resource, Default)]
pub struct Aim {
    pub sight: Square,
    pub hovered: Option<Square>,
    /// The heading under the pointer, on the compass.
    pub hovered_heading: Option<Heading>,
    pub typed: String,
    /// Whether the arrows have put the sight's square in the field.
    pub field_shows_sight: bool,
    /// A salvo's squares, in the order aimed.
    pub marked: Vec<Square>,
}

impl Aim {
    /// Typing, Backspace and the arrows. Returns whether the key was one of those.
    fn edit(&mut self, press: &KeyPress, size: Size) -> bool {
        match (arrow(press), press.text()) {
            (Some(heading), _) => {
                self.sight = size.step(self.sight, heading).unwrap_or(self.sight);
                (self.typed, self.field_shows_sight, self.hovered) = (String::new(), true, None);
            }
            (_, Some(" " | "+" | "-" | "=")) if self.typed.is_empty() => return false,
            (_, Some(_)) if press.repeat => {}
            (_, Some(text)) if self.typed.len() < LONGEST_ENTRY => {
                self.typed += &plain(text);
                self.field_shows_sight = false;
            }
            // Held down, Backspace stops at the empty field, and does not go on to lift ships or marks.
            _ => return press.key == Key::Backspace && (self.typed.pop().is_some() || press.repeat),
        }
        true
    }

    /// Enter always clears the field.
    fn take_typed(&mut self) -> Option<String> {
        self.field_shows_sight = false;
        Some(std::mem::take(&mut self.typed)).filter(|typed| !typed.is_empty())
    }
}

fn arrow(press: &KeyPress) -> Option<Heading> {
    match press.key {
        Key::ArrowUp => Some(Heading::North),
        Key::ArrowDown => Some(Heading::South),
        Key::ArrowRight => Some(Heading::East),
        Key::ArrowLeft => Some(Heading::West),
        _ => None,
    }
}

/// The main board, as far as input can reach it.
#[derive(SystemParam)]
pub struct Reach<'w> {
    gestures: Res<'w, Gestures>,
    pub layout: Res<'w, Layout>,
    warnings: Res<'w, Warnings>,
    pause: Option<Res<'w, State<Pause>>>,
    curtain: Res<'w, Curtain>,
}

impl Reach<'_> {
    pub fn is_covered(&self) -> bool {
        self.curtain.is_some() || self.pause.as_ref().is_some_and(|pause| *pause.get() != Pause::Off)
    }

    /// None while a dialog or the curtain is up.
    pub fn gestures(&self) -> &[Gesture] {
        if self.is_covered() { &[] } else { &self.gestures.now }
    }

    pub fn pointer(&self) -> Option<Pos2> {
        self.gestures.pointer
    }

    /// Whether Enter was pressed, or the button that stands for it.
    fn is_confirmed(&self, asked: &Asked) -> bool {
        let is_enter = |gesture: &Gesture| matches!(gesture, Gesture::Key(press) if press.key == Key::Enter);
        asked.contains(&Command::Confirm) || self.gestures().iter().any(is_enter)
    }

    fn square_at(&self, at: Pos2) -> Option<Square> {
        self.layout.main?.square_at(at).filter(|_| self.warnings.area.is_none_or(|area| !area.contains(at)))
    }
}

fn follow_pointer(reach: Reach, mut aim: ResMut<Aim>) {
    if reach.gestures().iter().any(|gesture| !matches!(gesture, Gesture::Key(_))) {
        aim.hovered = reach.pointer().and_then(|at| reach.square_at(at));
    }
}

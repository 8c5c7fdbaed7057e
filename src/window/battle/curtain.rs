//! The curtain between two players at one screen. With both fleets hidden it lifts as soon as it falls.

use super::coach::Coach;
use super::placing::CurrentPlacing;
use crate::window::board::bar::Bar;
use crate::window::board::cell::Board;
use crate::window::board::hud::Hud;
use crate::window::board::playback::{Playback, Shown, Story};
use crate::window::board::targeting::Targeting;
use crate::window::input::show_new_view;
use crate::window::shell::notices::Status;
use crate::window::shell::states::Step;
use crate::window::ui::art::Art;
use crate::window::ui::button::Button;
use crate::window::ui::layout::tall_panel;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::{layout, pictures, theme};
use crate::window::words::{Phrase, Worded};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::position::{BattleState, Opponent, Secrecy, Side};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::grid::Square;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(lift_curtain);
    app.add_systems(Update, show_new_view.in_set(Step::Hold).run_if(any_match_filter::<Changed<Curtain>>));
    app.add_systems(Update, (lower_for_placing, lower_for_turn).after(Step::Playback).before(Step::Show));
}

const WORDS_AND_BUTTON: f32 = 150.0;

#[derive(Component, PartialEq)]
pub struct Curtain {
    /// Who has said that they are the one looking.
    pub at_screen: Option<Seat>,
    /// The player for whom it is down. This is worked out before the boards are, so it cannot fall a frame late.
    pub down_for: Option<Seat>,
}

#[derive(Event)]
struct LiftCurtain;

impl Curtain {
    pub fn with(at_screen: Option<Seat>) -> Self {
        Self { at_screen, down_for: None }
    }

    /// Whose side of the table is on screen. While the curtain is down it is still that of the player who has just fired.
    pub fn viewer(&self) -> Seat {
        self.at_screen.unwrap_or(Seat::First)
    }

    fn for_turn_of(&self, seat: Seat) -> Self {
        Self { at_screen: self.at_screen, down_for: Some(seat).filter(|&seat| self.at_screen != Some(seat)) }
    }
}

fn lower_for_placing(game: Single<(&CurrentPlacing, &mut Curtain)>, mut commands: Commands) {
    let (placing, mut curtain) = game.into_inner();
    let due = curtain.for_turn_of(placing.seat());
    lower(&mut curtain, due, placing.secrecy(), &mut commands);
}

fn lower_for_turn(game: Single<(&Shown<BattleState>, &Playback<BattleState>, &mut Curtain)>, mut commands: Commands) {
    let (shown, playback, mut curtain) = game.into_inner();
    if shown.opponent == Opponent::Human && playback.is_idle() {
        let due =
            if shown.is_over() { Curtain::with(Some(Seat::First)) } else { curtain.for_turn_of(shown.battle.turn()) };
        lower(&mut curtain, due, shown.pair.secrecy, &mut commands);
    }
}

fn lower(curtain: &mut Mut<Curtain>, due: Curtain, secrecy: Secrecy, commands: &mut Commands) {
    if due.down_for.is_some() && secrecy == Secrecy::Hidden {
        commands.trigger(LiftCurtain);
    }
    curtain.set_if_neq(due);
}

/// One player's aim and help are not the other's.
fn lift_curtain(
    _: On<LiftCurtain>,
    game: Single<(&mut Curtain, Option<&mut Coach>)>,
    board: Single<(&Board, &mut Targeting)>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    let ((mut curtain, coach), (board, mut targeting)) = (game.into_inner(), board.into_inner());
    *curtain = Curtain::with(curtain.down_for);
    coach.into_iter().for_each(|mut coach| *coach = default());
    (targeting.typed, targeting.by_arrows, *status) = default();
    board.aim_at(Square::default(), &mut commands);
}

/// It stands in for the player's own board, which is not laid out, and holds no fleet meanwhile.
pub fn draw(hud: &mut Hud, ui: &mut Ui, player: Side) {
    tall_panel(ui, |ui| {
        layout::middle(ui, size::CURTAIN, |ui| {
            let spare = ui.available_height() - WORDS_AND_BUTTON;
            layout::centred(ui, |ui| {
                pictures::emblem(ui, Art::Rose, spare);
                // Not the title face, whose old-style 1 looks like an I.
                Text::FIGURE.show(ui, player.words());
                Text::DIM.show(ui, say!("curtain-note"));
                ui.add_space(size::MARGIN.at(ui));
                if Button::new(say!("i-am-ready")).primary().show(ui) {
                    hud.page.commands.trigger(LiftCurtain);
                }
            });
        });
    });
}

/// With no curtain, for the moment in which the last shot is still on show.
pub fn handing_over(player: Side, last_shot: Option<Phrase>) -> Bar {
    Bar::new(None, theme::TEXT, last_shot.map_or(player.words(), |shot| say!("next-to-fire", shot, player)))
}

pub fn bar(player: Side, last_shot: Option<Phrase>) -> Bar {
    let guidance = last_shot.map_or(say!("pass-screen", player), |shot| say!("pass-screen-after", shot, player));
    Bar::new(Some(say!("curtain")), theme::TEXT, guidance)
}

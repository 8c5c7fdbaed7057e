//! The curtain between two players at one screen. With both fleets hidden it lifts as soon as it falls.

use super::hints::BattleHints;
use super::placing::CurrentPlacing;
use crate::window::app::notices::StatusLine;
use crate::window::app::states::FrameSet;
use crate::window::board::animation::{AnimatedState, AnimationQueue, Displayed};
use crate::window::board::cell::Board;
use crate::window::board::hud::Hud;
use crate::window::board::prompt_bar::PromptBar;
use crate::window::board::targeting::Targeting;
use crate::window::i18n::{Localize, Phrase};
use crate::window::input::block_input_until_drawn;
use crate::window::ui::art::Art;
use crate::window::ui::button::Button;
use crate::window::ui::layout::full_height_panel;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{layout, pictures, theme};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::state::{BattleState, FleetSecrecy, Opponent, Participant};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_lift_curtain);
    app.add_systems(
        Update,
        block_input_until_drawn
            .in_set(FrameSet::Prepare)
            .run_if(any_match_filter::<Changed<Curtain>>),
    );
    app.add_systems(
        Update,
        (update_curtain_for_placing, update_curtain_for_turn)
            .after(FrameSet::Animate)
            .before(FrameSet::UpdateDisplay),
    );
}

const TEXT_AND_BUTTON_HEIGHT: f32 = 150.0;

#[derive(Component, PartialEq)]
pub struct Curtain {
    /// Who has said that they are the one looking.
    pub seat_at_screen: Option<Seat>,
    /// The player for whom it is down. This is worked out before the boards are, so it cannot fall a frame late.
    pub waiting_for: Option<Seat>,
}

#[derive(Event)]
struct LiftCurtain;

impl Curtain {
    pub fn raised(at_screen: Option<Seat>) -> Self {
        Self {
            seat_at_screen: at_screen,
            waiting_for: None,
        }
    }

    /// Whose side of the table is on screen. While the curtain is down it is still that of the player who has just fired.
    pub fn viewer(&self) -> Seat {
        self.seat_at_screen.unwrap_or(Seat::First)
    }

    fn for_turn_of(&self, seat: Seat) -> Self {
        Self {
            seat_at_screen: self.seat_at_screen,
            waiting_for: Some(seat).filter(|&seat| self.seat_at_screen != Some(seat)),
        }
    }
}

fn update_curtain_for_placing(game: Single<(&CurrentPlacing, &mut Curtain)>, mut commands: Commands) {
    let (placing, mut curtain) = game.into_inner();
    let due = curtain.for_turn_of(placing.seat());
    set_curtain(&mut curtain, due, placing.secrecy(), &mut commands);
}

fn update_curtain_for_turn(
    game: Single<(&Displayed<BattleState>, &AnimationQueue<BattleState>, &mut Curtain)>,
    mut commands: Commands,
) {
    let (shown, playback, mut curtain) = game.into_inner();
    if shown.opponent == Opponent::Human && playback.is_idle() {
        let due = if shown.is_over() {
            Curtain::raised(Some(Seat::First))
        } else {
            curtain.for_turn_of(shown.battle.seat_to_move())
        };
        set_curtain(&mut curtain, due, shown.local_players.secrecy, &mut commands);
    }
}

fn set_curtain(curtain: &mut Mut<Curtain>, due: Curtain, secrecy: FleetSecrecy, commands: &mut Commands) {
    if due.waiting_for.is_some() && secrecy == FleetSecrecy::Hidden {
        commands.trigger(LiftCurtain);
    }
    curtain.set_if_neq(due);
}

/// One player's aim and help are not the other's.
fn on_lift_curtain(
    _: On<LiftCurtain>,
    game: Single<(&mut Curtain, Option<&mut BattleHints>)>,
    board: Single<(&Board, &mut Targeting)>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let ((mut curtain, coach), (board, mut targeting)) = (game.into_inner(), board.into_inner());
    *curtain = Curtain::raised(curtain.waiting_for);
    coach.into_iter().for_each(|mut coach| *coach = default());
    (targeting.typed_text, targeting.is_using_arrows, *status) = default();
    board.move_crosshair(Square::default(), &mut commands);
}

/// It stands in for the player's own board, which is not laid out, and holds no fleet meanwhile.
pub fn draw_curtain(hud: &mut Hud, ui: &mut Ui, player: Participant) {
    full_height_panel(ui, |ui| {
        layout::centred_box(ui, size::CURTAIN_PAGE, |ui| {
            let spare = ui.available_height() - TEXT_AND_BUTTON_HEIGHT;
            layout::centred(ui, |ui| {
                pictures::show_emblem(ui, Art::CompassRose, spare);
                // Not the title face, whose old-style 1 looks like an I.
                TextStyle::STAT.show(ui, player.to_phrase());
                TextStyle::DIM.show(ui, say!("curtain-note"));
                ui.add_space(size::PAGE_MARGIN.resolve(ui));
                if Button::new(say!("i-am-ready")).primary_with_focus().show(ui) {
                    hud.page.commands.trigger(LiftCurtain);
                }
            });
        });
    });
}

/// With no curtain, for the moment in which the last shot is still on show.
pub fn handover_prompt(player: Participant, last_shot: Option<Phrase>) -> PromptBar {
    PromptBar::new(
        None,
        theme::TEXT,
        last_shot.map_or(player.to_phrase(), |shot| say!("next-to-fire", shot, player)),
    )
}

pub fn pass_screen_prompt(player: Participant, last_shot: Option<Phrase>) -> PromptBar {
    let guidance = last_shot.map_or(say!("pass-screen", player), |shot| {
        say!("pass-screen-after", shot, player)
    });
    PromptBar::new(Some(say!("curtain")), theme::TEXT, guidance)
}

//! A placard over the board for a sinking, with a warning for the last ship. It takes no input, and holds none up.

use super::colour_of;
use crate::window::board::cell::{Focus, MainBoard};
use crate::window::board::frame::OnScreen;
use crate::window::board::playback::{Landed, Story};
use crate::window::shell::settings::Preferences;
use crate::window::shell::sound::Cue;
use crate::window::shell::states::{Pause, Screen, Step};
use crate::window::ui::keys::written;
use crate::window::ui::page::Page;
use crate::window::ui::text::Text;
use crate::window::ui::{Layer, pictures, theme};
use crate::window::words::Phrase;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::Color32;
use bevy_egui::{EguiPrimaryContextPass, egui};
use dead_reckoning::play::battle::BattleEvent;
use dead_reckoning::position::{BattleState, Side};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::ship_names::ShipName;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(tell_of_sinking).add_systems(Update, age.in_set(Step::Show));
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Layer::Sprites).run_if(in_state(Screen::Playing).and_then(in_state(Pause::Off))),
    );
}

const SECONDS: f32 = 1.6;
const FADING_SECONDS: f32 = 0.3;

/// On the main board.
#[derive(Component)]
struct Tidings {
    headline: Phrase,
    detail: Phrase,
    colour: Color32,
    seconds_left: f32,
}

impl Tidings {
    fn of(state: &BattleState, by: Seat, ship: ShipName) -> Self {
        let (owner, count) = (state.side(by.other()), state.battle.hit_miss(by).afloat().len());
        let (headline, detail) = match (owner, count) {
            (Side::You, 1) => (say!("own-ship-lost", ship), say!("own-last-ship")),
            (Side::You, _) => (say!("own-ship-lost", ship), say!("own-ships-left", count)),
            (Side::Player(..), _) => (say!("ship-sunk-tidings", ship), say!("players-ships-left", owner, count)),
            (_, 1) => (say!("ship-sunk-tidings", ship), say!("their-last-ship")),
            _ => (say!("ship-sunk-tidings", ship), say!("ships-to-go", count)),
        };
        Self { headline, detail, colour: colour_of(by), seconds_left: SECONDS }
    }
}

fn tell_of_sinking(
    landed: On<Landed<BattleState>>,
    board: Single<Entity, With<MainBoard>>,
    mut commands: Commands,
    mut cues: MessageWriter<Cue>,
) {
    for event in landed.events.iter().filter(|_| !landed.after.is_over()) {
        if let BattleEvent::Fired { shot, sank: Some(ship), .. } = *event {
            commands.entity(*board).insert(Tidings::of(&landed.after, shot.by, ship));
            cues.write_batch((landed.after.battle.hit_miss(shot.by).afloat().len() == 1).then_some(Cue::LastShip));
        }
    }
}

fn age(
    mut commands: Commands,
    tidings: Single<(Entity, &mut Tidings)>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (board, mut tidings) = tidings.into_inner();
    tidings.seconds_left -= time.delta_secs();
    if tidings.seconds_left <= 0.0 {
        commands.entity(board).remove::<Tidings>();
    }
    redraw.write(RequestRedraw);
}

fn draw(mut page: Page, board: Single<(&Tidings, &OnScreen, &Focus)>, preferences: Res<Preferences>) {
    let (tidings, &OnScreen(Some(frame)), focus) = *board else { return };
    let context = page.context();
    // Clear of where the player is working, and so of the ship that is going down.
    let is_aiming_high = focus.followed.is_some_and(|at| frame.origin.y + at.y * frame.square < frame.view.center().y);
    let centre = frame.view.lerp_inside(egui::vec2(0.5, if is_aiming_high { 0.82 } else { 0.18 }));
    let lines = [
        (written(&context, &tidings.headline), Text::TITLE.font(&context), tidings.colour),
        (written(&context, &tidings.detail), Text::LEAD.font(&context), theme::TEXT),
    ];
    let opacity = if preferences.reduced_motion { 1.0 } else { (tidings.seconds_left / FADING_SECONDS).min(1.0) };
    pictures::placard(&context.layer_painter(egui::LayerId::background()), centre, lines, opacity);
}

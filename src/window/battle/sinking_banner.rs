//! A placard over the board for a sinking, with a warning for the last ship. It takes no input, and holds none up.

use super::seat_colour;
use crate::window::app::settings::CurrentSettings;
use crate::window::app::sound::SoundCue;
use crate::window::app::states::{ActiveDialog, FrameSet, Screen};
use crate::window::board::animation::{AnimatedState, AnimationStepFinished};
use crate::window::board::cell::{BoardFocus, MainBoard};
use crate::window::board::geometry::ScreenGeometry;
use crate::window::i18n::Phrase;
use crate::window::ui::page::Page;
use crate::window::ui::pass_input::translate;
use crate::window::ui::text::TextStyle;
use crate::window::ui::{UiSet, pictures, theme};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::Color32;
use bevy_egui::{EguiPrimaryContextPass, egui};
use dead_reckoning::play::battle::BattleEvent;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::ship_names::ShipName;
use dead_reckoning::state::{BattleState, Participant};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_animation_step_finished)
        .add_systems(Update, tick_sinking_banner.in_set(FrameSet::UpdateDisplay));
    app.add_systems(
        EguiPrimaryContextPass,
        draw_sinking_banner
            .in_set(UiSet::AfterLayout)
            .run_if(in_state(Screen::Playing).and_then(in_state(ActiveDialog::None))),
    );
}

const VISIBLE_SECONDS: f32 = 1.6;
const FADING_SECONDS: f32 = 0.3;

/// On the main board.
#[derive(Component)]
struct SinkingBanner {
    headline: Phrase,
    detail: Phrase,
    colour: Color32,
    seconds_left: f32,
}

impl SinkingBanner {
    fn new(state: &BattleState, by: Seat, ship: ShipName) -> Self {
        let (owner, count) = (
            state.participant(by.other()),
            state.battle.hit_miss(by).lengths_afloat().len(),
        );
        let (headline, detail) = match (owner, count) {
            (Participant::You, 1) => (say!("own-ship-lost", ship), say!("own-last-ship")),
            (Participant::You, _) => (say!("own-ship-lost", ship), say!("own-ships-left", count)),
            (Participant::Player(..), _) => (
                say!("ship-sunk-tidings", ship),
                say!("players-ships-left", owner, count),
            ),
            (_, 1) => (say!("ship-sunk-tidings", ship), say!("their-last-ship")),
            _ => (say!("ship-sunk-tidings", ship), say!("ships-to-go", count)),
        };
        Self {
            headline,
            detail,
            colour: seat_colour(by),
            seconds_left: VISIBLE_SECONDS,
        }
    }
}

fn on_animation_step_finished(
    landed: On<AnimationStepFinished<BattleState>>,
    board: Single<Entity, With<MainBoard>>,
    mut commands: Commands,
    mut cues: MessageWriter<SoundCue>,
) {
    for event in landed.events.iter().filter(|_| !landed.state_after.is_over()) {
        if let BattleEvent::Fired {
            shot, sank: Some(ship), ..
        } = *event
        {
            commands
                .entity(*board)
                .insert(SinkingBanner::new(&landed.state_after, shot.by, ship));
            cues.write_batch(
                (landed.state_after.battle.hit_miss(shot.by).lengths_afloat().len() == 1).then_some(SoundCue::LastShip),
            );
        }
    }
}

fn tick_sinking_banner(
    mut commands: Commands,
    tidings: Single<(Entity, &mut SinkingBanner)>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (board, mut tidings) = tidings.into_inner();
    tidings.seconds_left -= time.delta_secs();
    if tidings.seconds_left <= 0.0 {
        commands.entity(board).remove::<SinkingBanner>();
    }
    redraw.write(RequestRedraw);
}

fn draw_sinking_banner(
    mut page: Page,
    board: Single<(&SinkingBanner, &ScreenGeometry, &BoardFocus)>,
    preferences: Res<CurrentSettings>,
) {
    let (tidings, &ScreenGeometry(Some(frame)), focus) = *board else {
        return;
    };
    let context = page.context();
    // Clear of where the player is working, and so of the ship that is going down.
    let is_aiming_high = focus
        .follow_point
        .is_some_and(|at| frame.origin.y + at.y * frame.square_size < frame.visible_rect.center().y);
    let centre = frame
        .visible_rect
        .lerp_inside(egui::vec2(0.5, if is_aiming_high { 0.82 } else { 0.18 }));
    let lines = [
        (
            translate(&context, &tidings.headline),
            TextStyle::TITLE.font(&context),
            tidings.colour,
        ),
        (
            translate(&context, &tidings.detail),
            TextStyle::SUBHEADING.font(&context),
            theme::TEXT,
        ),
    ];
    let opacity = if preferences.reduced_motion {
        1.0
    } else {
        (tidings.seconds_left / FADING_SECONDS).min(1.0)
    };
    pictures::paint_banner(
        &context.layer_painter(egui::LayerId::background()),
        centre,
        lines,
        opacity,
    );
}

//! The banner that appears over the enemy's board for a moment when a ship sinks, and says how many are left.
//!
//! It takes no input, and blocks none.

use super::seat_colour;
use crate::window::app::settings::CurrentSettings;
use crate::window::app::sound::SoundCue;
use crate::window::app::states::{ActiveDialog, FrameSet, Screen};
use crate::window::board::animation::{AnimatedState, AnimationStepFinished};
use crate::window::board::cell::{BoardFocus, MainBoard};
use crate::window::board::geometry::{BoardGeometry, ScreenGeometry};
use crate::window::i18n::Phrase;
use crate::window::ui::page::Page;
use crate::window::ui::pass_input::translate;
use crate::window::ui::pictures::BannerLine;
use crate::window::ui::text::TextStyle;
use crate::window::ui::{UiSet, pictures, theme};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{Color32, Pos2};
use bevy_egui::{EguiPrimaryContextPass, egui};
use dead_reckoning::play::battle::BattleEvent;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::ship_names::ShipName;
use dead_reckoning::state::{BattleState, Participant};

/// Adds the observer that raises the banner, and the systems that time it and draw it.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_animation_step_finished);
    app.add_systems(Update, tick_sinking_banner.in_set(FrameSet::UpdateDisplay));
    app.add_systems(
        EguiPrimaryContextPass,
        draw_sinking_banner
            .in_set(UiSet::AfterLayout)
            .run_if(in_state(Screen::Playing).and_then(in_state(ActiveDialog::None))),
    );
}

/// How long the banner is up, including the time in which it fades.
const VISIBLE_SECONDS: f32 = 1.6;
const FADING_SECONDS: f32 = 0.3;
/// The two places for the banner's centre, as fractions of the board's visible width and height.
const UPPER_POSITION: egui::Vec2 = egui::vec2(0.5, 0.18);
const LOWER_POSITION: egui::Vec2 = egui::vec2(0.5, 0.82);

/// The banner that is up. It is a component of the main board for as long as it lasts.
#[derive(Component)]
struct SinkingBanner {
    /// The first line, which names the sunk ship.
    headline: Phrase,
    /// The second line, which says how many of that fleet are left.
    detail: Phrase,
    /// The colour of the headline, which is that of the side that sank the ship.
    colour: Color32,
    seconds_left: f32,
}

impl SinkingBanner {
    fn new(state: &BattleState, shooter: Seat, ship: ShipName) -> Self {
        let owner = state.participant(shooter.other());
        let count = enemy_ships_afloat(state, shooter);

        let headline = if owner == Participant::You {
            say!("own-ship-lost", ship)
        } else {
            say!("ship-sunk-tidings", ship)
        };
        let detail = match owner {
            Participant::You if count == 1 => say!("own-last-ship"),
            Participant::You => say!("own-ships-left", count),
            Participant::Player(..) => say!("players-ships-left", owner, count),
            Participant::Friend(_) | Participant::Computer(_) if count == 1 => say!("their-last-ship"),
            Participant::Friend(_) | Participant::Computer(_) => say!("ships-to-go", count),
        };
        Self {
            headline,
            detail,
            colour: seat_colour(shooter),
            seconds_left: VISIBLE_SECONDS,
        }
    }
}

/// How many ships the shooter has still to sink.
fn enemy_ships_afloat(state: &BattleState, shooter: Seat) -> usize {
    state.battle.hit_miss(shooter).lengths_afloat().len()
}

/// When a shell lands and sinks a ship, raises the banner, and sounds a warning if only one ship is left.
///
/// The sinking that ends the game has no banner.
fn on_animation_step_finished(
    step: On<AnimationStepFinished<BattleState>>,
    board: Single<Entity, With<MainBoard>>,
    mut commands: Commands,
    mut sounds: MessageWriter<SoundCue>,
) {
    let state = &step.state_after;
    if state.is_over() {
        return;
    }

    for &event in &step.events {
        if let BattleEvent::Fired { shot, sank, .. } = event
            && let Some(ship) = sank
        {
            commands.entity(*board).insert(SinkingBanner::new(state, shot.by, ship));
            if enemy_ships_afloat(state, shot.by) == 1 {
                sounds.write(SoundCue::LastShip);
            }
        }
    }
}

/// Counts the banner's time down and removes it at the end. It asks for another frame for as long as it is up.
fn tick_sinking_banner(
    mut commands: Commands,
    board: Single<(Entity, &mut SinkingBanner)>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (board, mut banner) = board.into_inner();
    banner.seconds_left -= time.delta_secs();
    if banner.seconds_left <= 0.0 {
        commands.entity(board).remove::<SinkingBanner>();
    }
    redraw.write(RequestRedraw);
}

/// Paints the banner over the board, once the page has been laid out and unless a dialog is open.
fn draw_sinking_banner(
    mut page: Page,
    board: Single<(&SinkingBanner, &ScreenGeometry, &BoardFocus)>,
    settings: Res<CurrentSettings>,
) {
    let (banner, ScreenGeometry(geometry), focus) = *board;
    let Some(geometry) = geometry else { return };
    let context = page.context();

    let line = |text: &Phrase, style: TextStyle, colour| BannerLine {
        text: translate(&context, text),
        font: style.font(&context),
        colour,
    };
    let headline = line(&banner.headline, TextStyle::TITLE, banner.colour);
    let detail = line(&banner.detail, TextStyle::SUBHEADING, theme::TEXT);
    let opacity = if settings.reduced_motion {
        1.0
    } else {
        (banner.seconds_left / FADING_SECONDS).min(1.0)
    };

    let painter = context.layer_painter(egui::LayerId::background());
    pictures::paint_banner(&painter, banner_centre(geometry, focus), headline, detail, opacity);
}

/// A place in the half of the board that the player is not aiming at, and so clear of a ship that they have just sunk.
fn banner_centre(geometry: &BoardGeometry, focus: &BoardFocus) -> Pos2 {
    let is_aiming_at_upper_half = focus.follow_point.is_some_and(|point| {
        let y_in_window = geometry.origin.y + point.y * geometry.square_size;
        y_in_window < geometry.visible_rect.center().y
    });
    let position = if is_aiming_at_upper_half {
        LOWER_POSITION
    } else {
        UPPER_POSITION
    };
    geometry.visible_rect.lerp_inside(position)
}

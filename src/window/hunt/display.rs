//! Puts on the cells what the player may know of a Hunt, and answers each shell as it lands.

use super::ending::{SolverReplay, hunt_to_display};
use super::hints::HuntHints;
use super::panels::LastHuntShot;
use super::{CurrentHunt, appearance};
use crate::window::app::sound::SoundCue;
use crate::window::app::states::FrameSet;
use crate::window::board::animation::{AnimationStepFinished, Displayed};
use crate::window::board::cell::{
    Board, BoardPieces, Cell, CellHovered, CellOutline, CellPencilMark, Crosshair, MainBoard,
};
use crate::window::board::effects;
use crate::window::board::particles::EffectEmitter;
use crate::window::board::targeting::Targeting;
use crate::window::ui::art::square_centre;
use crate::window::ui::sketch::{SquareContent, WaterShade};
use crate::window::ui::theme;
use bevy::prelude::*;
use dead_reckoning::play::hunt::{HuntEvent, HuntShot};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::{HUNT_BOARD_SIZE, Hunt, HuntSquare};
use dead_reckoning::state::PencilMark;
use dead_reckoning::strategy::sonar::SonarSolver;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_animation_step_finished).add_systems(
        Update,
        (update_hunt_board, show_pencil_marks, shade_cells)
            .chain()
            .in_set(FrameSet::UpdateDisplay),
    );
}

type HuntChangedFilter = Or<(Changed<Displayed<Hunt>>, Changed<HuntHints>, Changed<SolverReplay>)>;

fn update_hunt_board(
    mut commands: Commands,
    game: Single<(&Displayed<Hunt>, &HuntHints, Option<&SolverReplay>), HuntChangedFilter>,
    board: Single<(&Board, &mut BoardPieces, &mut Targeting)>,
) {
    let ((shown, aids, solver), (board, mut pieces, mut targeting)) = (*game, board.into_inner());
    let hunt = hunt_to_display(shown, solver);
    let soundings = (aids.shows_ruled_out && !hunt.is_game_over()).then(|| SonarSolver::new(&hunt));
    let is_ruled_out = |square| {
        soundings
            .as_ref()
            .is_some_and(|soundings| !soundings.can_hold_ship(square))
    };
    board.set_on_cells(&mut commands, |square| {
        appearance::face_at(&hunt, square).or(is_ruled_out(square).then_some(SquareContent::Blocked))
    });
    pieces.0 = appearance::wreck_pieces(&hunt).collect();
    if aids.shows_ships || shown.is_game_over() {
        pieces
            .0
            .extend(hunt.board().squares_with(HuntSquare::Ship).map(appearance::ship_piece));
    }
    targeting.shows_crosshair = !shown.is_game_over();
}

type PencilMarkData<'a> = (&'a CurrentHunt, &'a Displayed<Hunt>, Option<&'a SolverReplay>);

/// Corners mark a pinned buoy, or the solver's latest shot.
fn show_pencil_marks(mut commands: Commands, game: Single<PencilMarkData>, board: Single<&Board>) {
    let (game, shown, solver) = *game;
    let note = |square| {
        game.header()
            .pencil
            .mark_at(Seat::First, square)
            .filter(|_| !shown.is_game_over())
    };
    let latest = solver.and_then(|solver| solver.shots.get(solver.shown_count?.checked_sub(1)?));
    board.set_on_cells(&mut commands, |square| note(square).map(CellPencilMark));
    board.set_on_cells(&mut commands, |square| {
        (note(square) == Some(PencilMark::Pinned) || Some(&square) == latest).then_some(CellOutline(theme::POSITIVE))
    });
}

/// Squares that are ruled out are dark. A buoy that is pinned or pointed at shows its ring.
fn shade_cells(
    mut commands: Commands,
    game: Single<(&Displayed<Hunt>, Option<&SolverReplay>)>,
    board: Single<&Board>,
    sight: Single<&Cell, With<Crosshair>>,
    hovered: Option<Single<&Cell, With<CellHovered>>>,
    outlined: Query<&Cell, With<CellOutline>>,
    faces: Query<&SquareContent>,
) {
    let (shown, solver) = *game;
    let pointed_at = hovered.map_or(sight.square, |cell| cell.square);
    let pinned: Vec<Square> = outlined.iter().map(|cell| cell.square).collect();
    let rings = appearance::buoy_rings(&hunt_to_display(shown, solver), &pinned, Some(pointed_at));
    board.set_on_cells(&mut commands, |square| rings[square].map(|(rings, _)| rings));
    board.set_on_cells(&mut commands, |square| {
        let is_barred = faces.get(board.cells[square]) == Ok(&SquareContent::Blocked);
        rings[square]
            .map(|(_, shade)| shade)
            .or(is_barred.then_some(WaterShade::Dark))
    });
}

fn on_animation_step_finished(
    landed: On<AnimationStepFinished<Hunt>>,
    board: Single<Entity, With<MainBoard>>,
    mut last_call: Single<&mut LastHuntShot>,
    mut emitter: EffectEmitter,
) {
    let is_repeat = landed.state_after.shots().len() == landed.state_before.shots().len();
    if is_repeat {
        return;
    }
    for event in &landed.events {
        let (cue, particles) = match *event {
            HuntEvent::Called(
                call @ HuntShot {
                    square,
                    answer,
                    buoy_distance: buoy,
                },
            ) => {
                let changed = landed.state_after.buoys_changed_since(&landed.state_before);
                last_call.0 = Some((call, changed.len()));
                emitter.emit(
                    *board,
                    changed
                        .into_iter()
                        .flat_map(|buoy| effects::ripple(square_centre(buoy), 1.0)),
                );
                let at = square_centre(square);
                match buoy {
                    Some(reading) => (
                        SoundCue::SonarPing,
                        [effects::splash(at), effects::sonar_ping(at, reading)].concat(),
                    ),
                    None if answer.is_hit() => (SoundCue::Explosion, effects::blast(at)),
                    None => (SoundCue::Splash, effects::splash(at)),
                }
            }
            HuntEvent::GameOver => (
                SoundCue::Victory,
                effects::fireworks(
                    square_centre(HUNT_BOARD_SIZE.last_square()) / 2.0,
                    f32::from(HUNT_BOARD_SIZE.cols) / 3.0,
                ),
            ),
        };
        emitter.play_sound(cue);
        emitter.emit(*board, particles);
    }
}

//! Resolves the mouse or a finger to a [`Cell`] entity: the one that is hovered, pressed, clicked or pencilled.

use super::cell::{Board, Cell, CellHovered, CellPressed, Crosshair, MainBoard};
use super::geometry::ScreenGeometry;
use crate::window::app::states::FrameSet;
use crate::window::input::pointer_gesture::GesturePhase;
use crate::window::input::{Action, Actions, InputDevice, board_has_keyboard_focus};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiContext, egui};
use dead_reckoning::rules::grid::Square;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        update_hovered_cell.run_if(board_has_keyboard_focus),
        update_pressed_cell,
        (detect_pencil_action, detect_long_press, detect_cell_click)
            .chain()
            .run_if(board_has_keyboard_focus),
    );
    app.add_systems(
        Update,
        systems.chain().after(FrameSet::ReadInput).before(FrameSet::HandleInput),
    );
}

/// A cell of this board was clicked or tapped. A drag is neither.
#[derive(EntityEvent)]
pub struct CellClicked {
    pub entity: Entity,
    pub cell: Entity,
    pub kind: ClickKind,
}

/// By a right-click, a long press or the key.
#[derive(EntityEvent)]
pub struct PencilUsed {
    pub entity: Entity,
    pub square: Square,
}

/// On a board that observes [`PencilUsed`]. On any other, a long press is a tap.
#[derive(Component)]
pub struct AcceptsPencilMarks;

#[derive(Clone, Copy, PartialEq)]
pub enum ClickKind {
    /// A click, or a tap on the square that the last tap showed.
    Confirmed,
    /// A finger cannot hover, so its first tap does what hovering does.
    FirstTap,
    /// The second half of a double click.
    Double,
}

#[derive(SystemParam)]
struct CellPicker<'w, 's> {
    board: Single<'w, 's, (Entity, &'static Board, &'static ScreenGeometry), With<MainBoard>>,
    context: Single<'w, 's, &'static mut EguiContext>,
}

impl CellPicker<'_, '_> {
    /// Unless a warning lies over it.
    fn cell_at(&mut self, at: egui::Pos2) -> Option<Entity> {
        let (_, board, ScreenGeometry(frame)) = *self.board;
        let is_uncovered = self
            .context
            .get_mut()
            .layer_id_at(at)
            .is_none_or(|layer| layer.order == egui::Order::Background);
        frame
            .as_ref()?
            .square_at(at)
            .filter(|_| is_uncovered)
            .map(|square| board.cells[square])
    }
}

type HoveredCellQuery<'w, 's> = Query<'w, 's, Entity, (With<Cell>, With<CellHovered>)>;

fn update_hovered_cell(
    mut commands: Commands,
    actions: Res<Actions>,
    device: Res<InputDevice>,
    mut surface: CellPicker,
    hovered: HoveredCellQuery,
) {
    let by_mouse = *device == InputDevice::Keyboard && actions.used_pointer;
    if by_mouse || device.is_changed() {
        hovered
            .iter()
            .for_each(|cell| _ = commands.entity(cell).remove::<CellHovered>());
    }
    if let Some(cell) = actions.pointer.filter(|_| by_mouse).and_then(|at| surface.cell_at(at)) {
        commands.entity(cell).insert(CellHovered);
    }
}

fn update_pressed_cell(
    mut commands: Commands,
    actions: Res<Actions>,
    mut surface: CellPicker,
    pressed: Query<Entity, With<CellPressed>>,
) {
    if actions
        .gesture
        .is_none_or(|stroke| stroke.phase == GesturePhase::Started)
    {
        pressed
            .iter()
            .for_each(|cell| _ = commands.entity(cell).remove::<CellPressed>());
        if let Some(cell) = actions.gesture.and_then(|stroke| surface.cell_at(stroke.from)) {
            commands.entity(cell).insert(CellPressed);
        }
    }
}

fn detect_pencil_action(
    mut commands: Commands,
    actions: Res<Actions>,
    mut surface: CellPicker,
    cells: Query<(&Cell, Has<Crosshair>)>,
) {
    let cell = if actions.just_pressed(Action::PencilAtPointer) {
        actions
            .pointer
            .and_then(|at| surface.cell_at(at))
            .and_then(|cell| cells.get(cell).ok())
    } else {
        actions
            .just_pressed(Action::Pencil)
            .then(|| cells.iter().find(|&(_, has_sight)| has_sight))
            .flatten()
    };
    if let Some((&Cell { square }, _)) = cell {
        commands.trigger(PencilUsed {
            entity: surface.board.0,
            square,
        });
    }
}

/// The cell stops being pressed, so the finger's lifting is no tap.
fn detect_long_press(
    mut commands: Commands,
    (actions, device, time): (Res<Actions>, Res<InputDevice>, Res<Time<Real>>),
    board: Single<Entity, With<AcceptsPencilMarks>>,
    pressed: Single<(Entity, &Cell), With<CellPressed>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(stroke) = actions
        .primary_gesture()
        .filter(|stroke| *device == InputDevice::Touch && !stroke.is_drag)
    else {
        return;
    };
    redraw.write(RequestRedraw);
    if stroke.is_long_press(time.elapsed()) {
        commands.entity(pressed.0).remove::<CellPressed>();
        commands.trigger(PencilUsed {
            entity: *board,
            square: pressed.1.square,
        });
    }
}

fn detect_cell_click(
    mut commands: Commands,
    (actions, device): (Res<Actions>, Res<InputDevice>),
    mut surface: CellPicker,
    pressed: Single<Entity, With<CellPressed>>,
    hovered: HoveredCellQuery,
) {
    let Some(stroke) = actions
        .primary_gesture()
        .filter(|stroke| stroke.phase == GesturePhase::Released)
    else {
        return;
    };
    let (cell, (entity, _, ScreenGeometry(frame))) = (*pressed, *surface.board);
    // Where a drag has no meaning, a hasty click that stays on its square is still a click.
    let drag_means_something = *device == InputDevice::Touch || frame.is_some_and(|frame| frame.is_zoomed());
    if stroke.is_drag && (drag_means_something || surface.cell_at(stroke.to) != Some(cell)) {
        return;
    }
    let kind = match *device {
        InputDevice::Touch if !hovered.contains(cell) => ClickKind::FirstTap,
        InputDevice::Keyboard if stroke.is_double_click => ClickKind::Double,
        _ => ClickKind::Confirmed,
    };
    if *device == InputDevice::Touch {
        hovered
            .iter()
            .for_each(|cell| _ = commands.entity(cell).remove::<CellHovered>());
        commands
            .entity(cell)
            .insert_if(CellHovered, || kind == ClickKind::FirstTap);
    }
    commands.trigger(CellClicked { entity, cell, kind });
}

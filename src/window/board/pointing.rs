//! Finds the cell of the main board that the mouse or a finger is on, and turns presses there into events.
//!
//! It keeps the [`CellHovered`] and [`CellPressed`] markers, and triggers [`CellClicked`] and [`PencilUsed`].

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

/// Adds the systems that follow the pointer. They run after input is read, and before the games handle it.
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

/// The event that a cell was clicked or tapped. A drag does not count.
#[derive(EntityEvent)]
pub struct CellClicked {
    /// The main board.
    pub entity: Entity,
    pub cell: Entity,
    pub kind: ClickKind,
}

/// How firmly a [`CellClicked`] chooses its cell.
#[derive(Clone, Copy, PartialEq)]
pub enum ClickKind {
    /// A mouse click, or a second tap on the cell that the last tap selected.
    Confirmed,
    /// A tap on a cell that was not selected. A finger cannot hover, so its first tap does what hovering does.
    FirstTap,
    /// The second half of a mouse's double click.
    DoubleClick,
}

/// The event that the player used the pencil on a square: by a right click, a long press, a key or a button.
#[derive(EntityEvent)]
pub struct PencilUsed {
    /// The main board.
    pub entity: Entity,
    pub square: Square,
}

/// Marks a board on which a long press triggers [`PencilUsed`]. On any other, a long press is a tap.
#[derive(Component)]
pub struct AcceptsPencilMarks;

/// The system parameter that finds the main board's cell at a position in the window.
#[derive(SystemParam)]
struct CellPicker<'w, 's> {
    main_board: Single<'w, 's, (Entity, &'static Board, &'static ScreenGeometry), With<MainBoard>>,
    egui_context: Single<'w, 's, &'static mut EguiContext>,
}

impl CellPicker<'_, '_> {
    fn board_entity(&self) -> Entity {
        let (entity, _, _) = *self.main_board;
        entity
    }

    fn is_board_zoomed(&self) -> bool {
        let (_, _, ScreenGeometry(geometry)) = *self.main_board;
        geometry.is_some_and(|geometry| geometry.is_zoomed())
    }

    /// The cell at a position. `None` if there is none, or if egui has drawn something over it, such as a warning.
    fn cell_at(&mut self, position: egui::Pos2) -> Option<Entity> {
        let top_layer = self.egui_context.get_mut().layer_id_at(position);
        if top_layer.is_some_and(|layer| layer.order != egui::Order::Background) {
            return None;
        }

        let (_, board, ScreenGeometry(geometry)) = *self.main_board;
        let square = geometry.as_ref()?.square_at(position)?;
        Some(board.cells[square])
    }
}

/// A query for the cell that has [`CellHovered`], if one does.
type HoveredCellQuery<'w, 's> = Query<'w, 's, Entity, (With<Cell>, With<CellHovered>)>;

fn clear_hover(commands: &mut Commands, hovered_cells: &HoveredCellQuery) {
    for cell in hovered_cells {
        commands.entity(cell).remove::<CellHovered>();
    }
}

/// Moves [`CellHovered`] to the cell under the mouse whenever the mouse is used, and clears it when the player changes
/// to another device.
fn update_hovered_cell(
    mut commands: Commands,
    actions: Res<Actions>,
    device: Res<InputDevice>,
    mut picker: CellPicker,
    hovered_cells: HoveredCellQuery,
) {
    let used_mouse = *device == InputDevice::KeyboardAndMouse && actions.used_pointer;
    if used_mouse || device.is_changed() {
        clear_hover(&mut commands, &hovered_cells);
    }

    if used_mouse
        && let Some(position) = actions.pointer
        && let Some(cell) = picker.cell_at(position)
    {
        commands.entity(cell).insert(CellHovered);
    }
}

/// Puts [`CellPressed`] on the cell where a gesture starts, and removes it in the frame after the gesture ends.
fn update_pressed_cell(
    mut commands: Commands,
    actions: Res<Actions>,
    mut picker: CellPicker,
    pressed_cells: Query<Entity, With<CellPressed>>,
) {
    let is_gesture_continuing = actions
        .gesture
        .is_some_and(|gesture| gesture.phase != GesturePhase::Started);
    if is_gesture_continuing {
        return;
    }

    for cell in &pressed_cells {
        commands.entity(cell).remove::<CellPressed>();
    }
    if let Some(gesture) = actions.gesture
        && let Some(cell) = picker.cell_at(gesture.from)
    {
        commands.entity(cell).insert(CellPressed);
    }
}

/// Triggers [`PencilUsed`] for the cell under the mouse on a right click, and for the crosshair's cell on the pencil
/// key.
fn detect_pencil_action(
    mut commands: Commands,
    actions: Res<Actions>,
    mut picker: CellPicker,
    cells: Query<&Cell>,
    crosshair_cells: Query<&Cell, With<Crosshair>>,
) {
    let cell = if actions.just_pressed(Action::PencilAtPointer) {
        let pointed_cell = actions.pointer.and_then(|position| picker.cell_at(position));
        pointed_cell.and_then(|entity| cells.get(entity).ok())
    } else if actions.just_pressed(Action::Pencil) {
        crosshair_cells.iter().next()
    } else {
        None
    };

    if let Some(cell) = cell {
        commands.trigger(PencilUsed {
            entity: picker.board_entity(),
            square: cell.square,
        });
    }
}

/// Triggers [`PencilUsed`] when a finger has rested on a cell for long enough.
fn detect_long_press(
    mut commands: Commands,
    actions: Res<Actions>,
    device: Res<InputDevice>,
    time: Res<Time<Real>>,
    board: Single<Entity, With<AcceptsPencilMarks>>,
    pressed_cell: Single<(Entity, &Cell), With<CellPressed>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(gesture) = actions.primary_gesture() else {
        return;
    };
    if *device != InputDevice::Touch || gesture.is_drag {
        return;
    }

    // A finger at rest sends no events, so frames must be asked for until its time is up.
    redraw.write(RequestRedraw);
    if gesture.is_long_press(time.elapsed()) {
        let (cell_entity, cell) = *pressed_cell;
        // Without this marker, lifting the finger is not a tap.
        commands.entity(cell_entity).remove::<CellPressed>();
        commands.trigger(PencilUsed {
            entity: *board,
            square: cell.square,
        });
    }
}

/// Triggers [`CellClicked`] when a press that began on a cell is released, unless it was a drag.
fn detect_cell_click(
    mut commands: Commands,
    actions: Res<Actions>,
    device: Res<InputDevice>,
    mut picker: CellPicker,
    pressed_cell: Single<Entity, With<CellPressed>>,
    hovered_cells: HoveredCellQuery,
) {
    let Some(gesture) = actions.primary_gesture() else {
        return;
    };
    if gesture.phase != GesturePhase::Released {
        return;
    }

    let cell = *pressed_cell;
    if gesture.is_drag {
        // Where a drag has no meaning, a hasty click that stays on its square is still a click.
        let drag_has_meaning = *device == InputDevice::Touch || picker.is_board_zoomed();
        if drag_has_meaning || picker.cell_at(gesture.to) != Some(cell) {
            return;
        }
    }

    let kind = match *device {
        InputDevice::Touch if !hovered_cells.contains(cell) => ClickKind::FirstTap,
        InputDevice::KeyboardAndMouse if gesture.is_double_click => ClickKind::DoubleClick,
        _ => ClickKind::Confirmed,
    };
    if *device == InputDevice::Touch {
        clear_hover(&mut commands, &hovered_cells);
    }
    if kind == ClickKind::FirstTap {
        commands.entity(cell).insert(CellHovered);
    }
    commands.trigger(CellClicked {
        entity: picker.board_entity(),
        cell,
        kind,
    });
}

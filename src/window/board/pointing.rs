//! Resolves the mouse or a finger to a [`Cell`] entity: the one that is hovered, pressed, clicked or pencilled.

use super::cell::{Board, Cell, Hovered, MainBoard, Pressed, Sight};
use super::frame::OnScreen;
use crate::window::input::stroke::Stage;
use crate::window::input::{Action, Actions, Device, board_has_the_keys};
use crate::window::shell::states::Step;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiContext, egui};
use dead_reckoning::rules::grid::Square;

pub(super) fn plugin(app: &mut App) {
    let systems =
        (hover.run_if(board_has_the_keys), press, (pencil, long_press, click).chain().run_if(board_has_the_keys));
    app.add_systems(Update, systems.chain().after(Step::Gather).before(Step::Input));
}

/// A cell of this board was clicked or tapped. A drag is neither.
#[derive(EntityEvent)]
pub struct CellClicked {
    pub entity: Entity,
    pub cell: Entity,
    pub kind: Click,
}

/// By a right-click, a long press or the key.
#[derive(EntityEvent)]
pub struct PencilUsed {
    pub entity: Entity,
    pub square: Square,
}

/// On a board that observes [`PencilUsed`]. On any other, a long press is a tap.
#[derive(Component)]
pub struct TakesPencil;

#[derive(Clone, Copy, PartialEq)]
pub enum Click {
    /// A click, or a tap on the square that the last tap showed.
    Meant,
    /// A finger cannot hover, so its first tap does what hovering does.
    FirstTap,
    /// The second half of a double click.
    Double,
}

#[derive(SystemParam)]
struct Surface<'w, 's> {
    board: Single<'w, 's, (Entity, &'static Board, &'static OnScreen), With<MainBoard>>,
    context: Single<'w, 's, &'static mut EguiContext>,
}

impl Surface<'_, '_> {
    /// Unless a warning lies over it.
    fn cell_at(&mut self, at: egui::Pos2) -> Option<Entity> {
        let (_, board, OnScreen(frame)) = *self.board;
        let is_uncovered =
            self.context.get_mut().layer_id_at(at).is_none_or(|layer| layer.order == egui::Order::Background);
        frame.as_ref()?.square_at(at).filter(|_| is_uncovered).map(|square| board.cells[square])
    }
}

type HoveredCell<'w, 's> = Query<'w, 's, Entity, (With<Cell>, With<Hovered>)>;

fn hover(
    mut commands: Commands,
    actions: Res<Actions>,
    device: Res<Device>,
    mut surface: Surface,
    hovered: HoveredCell,
) {
    let by_mouse = *device == Device::Keys && actions.used_pointer;
    if by_mouse || device.is_changed() {
        hovered.iter().for_each(|cell| _ = commands.entity(cell).remove::<Hovered>());
    }
    if let Some(cell) = actions.pointer.filter(|_| by_mouse).and_then(|at| surface.cell_at(at)) {
        commands.entity(cell).insert(Hovered);
    }
}

fn press(mut commands: Commands, actions: Res<Actions>, mut surface: Surface, pressed: Query<Entity, With<Pressed>>) {
    if actions.stroke.is_none_or(|stroke| stroke.stage == Stage::Began) {
        pressed.iter().for_each(|cell| _ = commands.entity(cell).remove::<Pressed>());
        if let Some(cell) = actions.stroke.and_then(|stroke| surface.cell_at(stroke.from)) {
            commands.entity(cell).insert(Pressed);
        }
    }
}

fn pencil(mut commands: Commands, actions: Res<Actions>, mut surface: Surface, cells: Query<(&Cell, Has<Sight>)>) {
    let cell = if actions.has_fresh(Action::PencilHere) {
        actions.pointer.and_then(|at| surface.cell_at(at)).and_then(|cell| cells.get(cell).ok())
    } else {
        actions.has_fresh(Action::Pencil).then(|| cells.iter().find(|&(_, has_sight)| has_sight)).flatten()
    };
    if let Some((&Cell { square }, _)) = cell {
        commands.trigger(PencilUsed { entity: surface.board.0, square });
    }
}

/// The cell stops being pressed, so the finger's lifting is no tap.
fn long_press(
    mut commands: Commands,
    (actions, device, time): (Res<Actions>, Res<Device>, Res<Time<Real>>),
    board: Single<Entity, With<TakesPencil>>,
    pressed: Single<(Entity, &Cell), With<Pressed>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(stroke) = actions.pointing().filter(|stroke| *device == Device::Touch && !stroke.is_drag) else { return };
    redraw.write(RequestRedraw);
    if stroke.is_long_press(time.elapsed()) {
        commands.entity(pressed.0).remove::<Pressed>();
        commands.trigger(PencilUsed { entity: *board, square: pressed.1.square });
    }
}

fn click(
    mut commands: Commands,
    (actions, device): (Res<Actions>, Res<Device>),
    mut surface: Surface,
    pressed: Single<Entity, With<Pressed>>,
    hovered: HoveredCell,
) {
    let Some(stroke) = actions.pointing().filter(|stroke| stroke.stage == Stage::Lifted) else { return };
    let (cell, (entity, _, OnScreen(frame))) = (*pressed, *surface.board);
    // Where a drag has no meaning, a hasty click that stays on its square is still a click.
    let drag_means_something = *device == Device::Touch || frame.is_some_and(|frame| frame.is_zoomed());
    if stroke.is_drag && (drag_means_something || surface.cell_at(stroke.to) != Some(cell)) {
        return;
    }
    let kind = match *device {
        Device::Touch if !hovered.contains(cell) => Click::FirstTap,
        Device::Keys if stroke.is_double => Click::Double,
        _ => Click::Meant,
    };
    if *device == Device::Touch {
        hovered.iter().for_each(|cell| _ = commands.entity(cell).remove::<Hovered>());
        commands.entity(cell).insert_if(Hovered, || kind == Click::FirstTap);
    }
    commands.trigger(CellClicked { entity, cell, kind });
}

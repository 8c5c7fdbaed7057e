//! One's own board in a small window: a button under the enemy's waters, and at a press in their place.

use crate::window::board::hud::{Hud, HudContent, HudPanels};
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::fleet_list;
use crate::window::ui::layout::{Edge, edge_strip, full_height_panel};
use crate::window::ui::responsive::ResponsiveSize;
use crate::window::ui::theme::size;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::BattleState;

/// Of the width beside the main board or under it.
const WIDTH_FRACTION: f32 = 0.48;
/// The button's heading has room for its label and a cap.
const HEADING_HEIGHT: f32 = 23.0;
const MIN_WIDTH: f32 = 120.0;

/// On one's own board, while it has the main board's place.
#[derive(Component)]
pub struct OwnBoardEnlarged;

/// Takes the left of what is left, or its top if that is much higher than it is wide.
pub fn draw_thumbnail(hud: &mut Hud, ui: &mut Ui, board: Entity) {
    let room = ui.available_rect_before_wrap();
    let is_high = room.height() > room.width() + size::PICTURE_HEIGHT / 2.0;
    let most = if is_high {
        room.width()
    } else {
        room.width() * WIDTH_FRACTION
    };
    let width = (room.height() - HEADING_HEIGHT).min(most).max(MIN_WIDTH);
    let heading = Rect::from_min_size(room.min, vec2(width, HEADING_HEIGHT));
    let height = (room.height() - HEADING_HEIGHT).clamp(size::BUTTON_HEIGHT - HEADING_HEIGHT, width);
    let slot = Rect::from_min_size(heading.left_bottom(), vec2(width, height));
    let shown = hud.board_views.show_without_labels(ui, board, slot);
    let shown = shown.with_max_y(shown.max.y.max(room.min.y + size::BUTTON_HEIGHT));
    if Button::new(say!("your-fleet"))
        .shortcut(Action::SwapBoards)
        .show_around_board(ui, heading, shown)
    {
        hud.page.commands.entity(board).insert(OwnBoardEnlarged);
    }
    if is_high {
        edge_strip(
            ui,
            Edge::Top,
            ResponsiveSize::fixed(HEADING_HEIGHT + shown.height()),
            |_| (),
        );
    } else {
        edge_strip(ui, Edge::Left, ResponsiveSize::fixed(width), |_| ());
    }
}

/// The whole page, with the board as large as the enemy's was.
pub fn draw_enlarged(hud: &mut Hud, board: Entity, state: &BattleState, viewer: Seat) {
    let shrink = |button: Button| {
        button.on_press(move |commands| {
            commands.entity(board).remove::<OwnBoardEnlarged>();
        })
    };
    let sheet = HudContent {
        buttons: vec![shrink(
            Button::new(say!("enemy-waters"))
                .shortcut(Action::SwapBoards)
                .primary_with_focus(),
        )],
        ..HudContent::new(
            say!("your-fleet"),
            shrink(Button::new(say!("back")).shortcut(Action::Pause)),
        )
    };
    let HudPanels { main: mut ui, .. } = hud.lay_out_with_board(board, sheet);
    let is_sunk = |ship| state.battle.has_sunk(viewer.other(), ship);
    full_height_panel(&mut ui, |ui| {
        fleet_list::show(ui, &state.battle.rules().fleet_rules.lengths, is_sunk)
    });
}

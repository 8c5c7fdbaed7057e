//! Draws the player's own board in a small window, which has no space for two full boards.
//!
//! It is a thumbnail beside the log. Pressing that enlarges it into the place of the enemy's board.

use crate::window::board::hud::{Hud, HudContent};
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::fleet_list;
use crate::window::ui::layout::{Edge, edge_strip, full_height_panel};
use crate::window::ui::responsive::ResponsiveSize;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::CommandButton;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::BattleState;

/// The largest fraction of the available width that the thumbnail takes when the log is beside it.
const MAX_WIDTH_FRACTION: f32 = 0.48;
/// The height, in points, of the thumbnail's heading, which holds its label and a keycap.
const HEADING_HEIGHT: f32 = 23.0;
/// The thumbnail's least width, in points.
const MIN_WIDTH: f32 = 120.0;

/// Marks the player's own board while it has the place of the enemy's.
#[derive(Component)]
pub struct OwnBoardEnlarged;

/// Draws the board as a small button that enlarges it.
///
/// It takes the left of the available space, or the top if that space is much higher than it is wide.
pub fn draw_thumbnail(hud: &mut Hud, ui: &mut Ui, board: Entity) {
    let available = ui.available_rect_before_wrap();
    let takes_top = available.height() > available.width() + size::PICTURE_HEIGHT / 2.0;
    let max_width = if takes_top {
        available.width()
    } else {
        available.width() * MAX_WIDTH_FRACTION
    };
    let height_under_heading = available.height() - HEADING_HEIGHT;
    let width = height_under_heading.min(max_width).max(MIN_WIDTH);
    let height = height_under_heading.clamp(size::BUTTON_HEIGHT - HEADING_HEIGHT, width);

    let heading_rect = Rect::from_min_size(available.min, vec2(width, HEADING_HEIGHT));
    let slot = Rect::from_min_size(heading_rect.left_bottom(), vec2(width, height));
    let mut board_rect = hud.board_views.show_without_labels(ui, board, slot);
    // With its heading, even a very flat board must be as high as any other button.
    board_rect.max.y = board_rect.max.y.max(available.min.y + size::BUTTON_HEIGHT);

    let button = Button::new(say!("your-fleet")).shortcut(Action::SwapBoards);
    if button.show_around_board(ui, heading_rect, board_rect) {
        hud.page.commands.entity(board).insert(OwnBoardEnlarged);
    }

    // An empty strip keeps whatever is drawn next clear of the thumbnail.
    if takes_top {
        let strip_height = ResponsiveSize::fixed(HEADING_HEIGHT + board_rect.height());
        edge_strip(ui, Edge::Top, strip_height, |_| ());
    } else {
        edge_strip(ui, Edge::Left, ResponsiveSize::fixed(width), |_| ());
    }
}

/// Draws the whole page, with the player's own board as large as the enemy's was and a list of their ships.
pub fn draw_enlarged(hud: &mut Hud, board: Entity, state: &BattleState, viewer: Seat) {
    let swap_button = Button::new(say!("enemy-waters"))
        .shortcut(Action::SwapBoards)
        .primary_with_focus();
    let back_button = Button::new(say!("back")).shortcut(Action::Pause);
    let content = HudContent {
        buttons: vec![shrink_on_press(swap_button, board)],
        ..HudContent::new(say!("your-fleet"), shrink_on_press(back_button, board))
    };
    let mut panels = hud.lay_out_with_board(board, content);

    let lengths = &state.battle.rules().fleet_rules.lengths;
    let is_sunk = |ship| state.battle.has_sunk(viewer.other(), ship);
    full_height_panel(&mut panels.main, |ui| fleet_list::show(ui, lengths, is_sunk));
}

/// Makes the button turn the enlarged board back into a thumbnail.
fn shrink_on_press(button: Button, board: Entity) -> CommandButton {
    button.on_press(move |commands| {
        commands.entity(board).remove::<OwnBoardEnlarged>();
    })
}

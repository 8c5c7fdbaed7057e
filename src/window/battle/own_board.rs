//! One's own board in a small window: a button under the enemy's waters, and at a press in their place.

use crate::window::board::hud::{Hud, Panels, Sheet};
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::fleet_list;
use crate::window::ui::layout::{Edge, side, tall_panel};
use crate::window::ui::shape::Measure;
use crate::window::ui::theme::size;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};
use dead_reckoning::position::BattleState;
use dead_reckoning::rules::battle::Seat;

/// Of the width beside the main board or under it.
const SHARE: f32 = 0.48;
/// The button's heading has room for its label and a cap.
const HEADING: f32 = 23.0;
const NARROWEST: f32 = 120.0;

/// On one's own board, while it has the main board's place.
#[derive(Component)]
pub struct Enlarged;

/// Takes the left of what is left, or its top if that is much higher than it is wide.
pub fn show_small(hud: &mut Hud, ui: &mut Ui, board: Entity) {
    let room = ui.available_rect_before_wrap();
    let is_high = room.height() > room.width() + size::FIGURE / 2.0;
    let most = if is_high { room.width() } else { room.width() * SHARE };
    let width = (room.height() - HEADING).min(most).max(NARROWEST);
    let heading = Rect::from_min_size(room.min, vec2(width, HEADING));
    let height = (room.height() - HEADING).clamp(size::BUTTON - HEADING, width);
    let slot = Rect::from_min_size(heading.left_bottom(), vec2(width, height));
    let shown = hud.views.show_bare(ui, board, slot);
    let shown = shown.with_max_y(shown.max.y.max(room.min.y + size::BUTTON));
    if Button::new(say!("your-fleet")).key(Action::OwnBoard).around_board(ui, heading, shown) {
        hud.page.commands.entity(board).insert(Enlarged);
    }
    if is_high {
        side(ui, Edge::Top, Measure::always(HEADING + shown.height()), |_| ());
    } else {
        side(ui, Edge::Left, Measure::always(width), |_| ());
    }
}

/// The whole page, with the board as large as the enemy's was.
pub fn show_enlarged(hud: &mut Hud, board: Entity, state: &BattleState, viewer: Seat) {
    let shrink = |button: Button| {
        button.does(move |commands| {
            commands.entity(board).remove::<Enlarged>();
        })
    };
    let sheet = Sheet {
        tools: vec![shrink(Button::new(say!("enemy-waters")).key(Action::OwnBoard).primary())],
        ..Sheet::new(say!("your-fleet"), shrink(Button::new(say!("back")).key(Action::Pause)))
    };
    let Panels { main: mut ui, .. } = hud.lay_out_around(board, sheet);
    let is_sunk = |ship| state.battle.has_sunk(viewer.other(), ship);
    tall_panel(&mut ui, |ui| fleet_list::show(ui, &state.battle.rules().waters.lengths, is_sunk));
}

//! What is written on and around a board: its title, labels and numbers, and the zoom buttons.

use super::prelude::*;
use crate::{
    rules::grid::{Square, column_letter},
    window::{
        layout::{BoardFrame, LABEL_ROOM, TITLE_ROOM},
        scene::{BoardScene, Labels, Role, Scene},
        states::OnBoard,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Boards).run_if(in_state(OnBoard)));
}

/// Zooming is offered where squares are smaller than this.
const SMALL_SQUARE: f32 = 30.0;

fn draw(mut canvas: Canvas, scene: Res<Scene>) -> Result {
    let ui = canvas.players_ui("boards")?;
    for role in [Role::Main, Role::Side] {
        let (Some(board), Some(frame)) = (scene.board(role), canvas.layout.board(role)) else { continue };
        pictures::frame(ui.painter(), frame.view, theme::NIGHT);
        pictures::numbers(&ui.painter_at(frame.view), board, frame.square, |square| frame.rect(square).center());
        labels(&ui, board, frame);

        let top = frame.view.min.y - LABEL_ROOM - TITLE_ROOM;
        let room = frame
            .view
            .expand2(vec2(((if role == Role::Main { 250.0 } else { 130.0 }) - frame.view.width()).max(0.0) / 2.0, 0.0));
        let mut title = Rect::from_x_y_ranges(room.x_range(), top..=top + TITLE_ROOM);
        if role == Role::Main && frame.least_square < SMALL_SQUARE {
            for (sign, notches, possible) in
                [("+", 2.0, frame.square < frame.most_square - 1.0), ("−", -2.0, frame.is_zoomed())]
            {
                let button = title.cut_right(30.0, 4.0).shrink2(vec2(0.0, 1.0));
                canvas.offer(&ui, button, Button::new(sign).enabled(possible), Command::Zoom(notches));
            }
        }
        caption(&ui, title, &board.title, if role == Role::Main { theme::TEXT } else { theme::DIM });
    }
    Ok(())
}

fn labels(ui: &Ui, board: &BoardScene, frame: BoardFrame) {
    let size = (frame.square * 0.72).clamp(10.0, 13.0).round();
    let lettered = board.labels == Labels::Letters;
    // Where squares are too small for a label each, only some are labelled, and always the lit one.
    let write = |at, anchor, text: String, place: u8, lit: Option<u8>, needs: f32| {
        let every = (needs / frame.square).ceil() as u8;
        if lit == Some(place) {
            ui.painter().text(at, anchor, text, theme::strong(size + 1.0), theme::BRASS);
        } else if place.is_multiple_of(every) && lit.is_none_or(|lit| lit.abs_diff(place) >= every) {
            ui.painter().text(at, anchor, text, theme::strong(size), theme::DIM);
        }
    };
    for col in 0..frame.size.cols {
        let x = frame.rect(Square::new(col, 0)).center().x;
        let (text, needs) = if lettered { (column_letter(col).to_string(), 10.0) } else { (col.to_string(), 17.0) };
        if frame.view.x_range().contains(x) {
            write(
                pos2(x, frame.view.min.y - 5.0),
                Align2::CENTER_BOTTOM,
                text,
                col,
                board.lit.map(|lit| lit.col),
                needs,
            );
        }
    }
    for row in 0..frame.size.rows {
        let (y, text) = (frame.rect(Square::new(0, row)).center().y, (row + u8::from(lettered)).to_string());
        if frame.view.y_range().contains(y) {
            write(pos2(frame.view.min.x - 7.0, y), Align2::RIGHT_CENTER, text, row, board.lit.map(|lit| lit.row), 11.0);
        }
    }
}

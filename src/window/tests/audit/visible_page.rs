//! The layout rules for one view of a page: how small its boards, buttons and text may be, and what may overlap.

use crate::window::board::geometry::ScreenGeometry;
use crate::window::tests::harness::{DrawnButton, DrawnUi, PaintedText, TestApp};
use bevy_egui::egui::Rect;

/// How far one thing may reach into another, in points. Glyphs are rasterised with a little blur around them.
pub(super) const TOLERANCE: f32 = 1.1;

/// A button's shorter side must be more than this many points: 44, less a little for rounding.
const MIN_BUTTON_SIDE: f32 = 43.9;

/// The smallest font allowed, in points.
const MIN_FONT_SIZE: f32 = 13.0;

/// The most characters that text on a board may have. That is enough for a square's number or its odds.
pub(super) const MAX_SQUARE_TEXT_LENGTH: usize = 3;

/// What is wrong with the page as it is scrolled now.
pub(super) fn find_problems(app: &mut TestApp) -> Vec<String> {
    // A dialog is meant to cover the boards.
    let boards = if app.drawn_ui().has_dialog {
        Vec::new()
    } else {
        board_rects(app)
    };
    let drawn = app.drawn_ui();

    let mut problems = board_problems(&boards, app.window_rect());
    problems.extend(button_problems(&drawn.buttons, &boards));
    problems.extend(text_problems(drawn, &boards));
    problems
}

/// The visible part of each board on the page.
pub(super) fn board_rects(app: &mut TestApp) -> Vec<Rect> {
    let world = app.world_mut();
    let mut boards = world.query::<&ScreenGeometry>();
    let geometries = boards.iter(world).filter_map(|board| board.0);
    geometries.map(|geometry| geometry.visible_rect).collect()
}

fn board_problems(boards: &[Rect], window: Rect) -> Vec<String> {
    let mut problems = Vec::new();
    for (index, &board) in boards.iter().enumerate() {
        if !window.contains_rect(board) {
            problems.push("a board is off the window".into());
        }
        if boards[..index].iter().any(|&other| overlap(board, other)) {
            problems.push("a board is over another".into());
        }
    }
    problems
}

fn button_problems(buttons: &[DrawnButton], boards: &[Rect]) -> Vec<String> {
    let mut problems = Vec::new();
    for (index, button) in buttons.iter().enumerate() {
        let label = &button.label;
        let earlier_buttons = &buttons[..index];

        // A screen reader could not tell two such buttons apart.
        let has_same_name = |other: &DrawnButton| other.label == button.label && other.group == button.group;
        if earlier_buttons.iter().any(has_same_name) {
            problems.push(format!("{label:?} is the name of two buttons"));
        }

        if button.rect.size().min_elem() <= MIN_BUTTON_SIDE {
            problems.push(format!("{label:?} is a small button"));
        }

        let is_over_button = |other: &DrawnButton| overlap(button.visible_rect, other.visible_rect);
        // A button may enclose a board: a small board is itself a button, which enlarges it.
        let is_over_board = |&board: &Rect| overlap(button.visible_rect, board) && !encloses(button.rect, board);
        if earlier_buttons.iter().any(is_over_button) || boards.iter().any(is_over_board) {
            problems.push(format!("{label:?} is over something"));
        }
    }
    problems
}

fn text_problems(drawn: &DrawnUi, boards: &[Rect]) -> Vec<String> {
    let mut problems = Vec::new();
    for (index, painted) in drawn.painted_text.iter().enumerate() {
        let text = &painted.text;
        if painted.font_size < MIN_FONT_SIZE {
            problems.push(format!("{text:?} is small"));
        }
        if painted.is_truncated {
            problems.push(format!("{text:?} is cut short"));
        }
        let has_link = text.contains("://");
        if painted.breaks_a_word && !has_link {
            problems.push(format!("{text:?} has a word broken in two"));
        }

        let earlier_text = &drawn.painted_text[..index];
        let may_be_on_a_board = text.chars().count() <= MAX_SQUARE_TEXT_LENGTH;
        for line in visible_lines(painted) {
            let is_under_line = |other: &&PaintedText| visible_lines(other).any(|other_line| overlap(line, other_line));
            if let Some(other) = earlier_text.iter().find(is_under_line) {
                problems.push(format!("{text:?} is over {:?}", other.text));
            }
            if drawn
                .buttons
                .iter()
                .any(|button| crosses_edge(line, button.visible_rect))
            {
                problems.push(format!("{text:?} is over a button's edge"));
            }
            if !may_be_on_a_board && boards.iter().any(|&board| overlap(line, board)) {
                problems.push(format!("{text:?} is over a board"));
            }
        }
    }
    problems
}

/// The part of each line of a text that is not clipped.
fn visible_lines(painted: &PaintedText) -> impl Iterator<Item = Rect> {
    painted.line_rects.iter().map(|line| line.intersect(painted.clip_rect))
}

/// Whether two rectangles overlap by more than the tolerance of each.
fn overlap(first: Rect, second: Rect) -> bool {
    first
        .shrink(TOLERANCE)
        .intersect(second.shrink(TOLERANCE))
        .is_positive()
}

/// Whether `inner` is inside `outer`, give or take the tolerance.
fn encloses(outer: Rect, inner: Rect) -> bool {
    outer.expand(TOLERANCE).contains_rect(inner)
}

/// Whether a line of text is partly inside a rectangle and partly outside it.
fn crosses_edge(line: Rect, rect: Rect) -> bool {
    overlap(line, rect) && !encloses(rect, line)
}

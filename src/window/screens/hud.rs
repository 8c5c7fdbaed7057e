//! The parts that the games' screens share: the header, the bar that says what to do next, and the log.

use super::prelude::*;
use crate::window::notices::Status;

pub const BUTTON_HEIGHT: f32 = 36.0;

/// Esc pauses a game that is on, and leaves one that is over.
pub fn header(canvas: &mut Canvas, title: &str, about: &str, is_over: bool) -> Result {
    let ui = canvas.ui("header")?;
    canvas.header(
        &ui,
        title,
        about,
        ("Menu", if is_over { Command::Go(Screen::Menu) } else { Command::Pause(Pause::On) }),
    );
    Ok(())
}

/// The target field, and the button that Enter stands for.
pub struct Entry<'a> {
    pub text: &'a str,
    pub example: &'a str,
    pub button: Button<'a>,
}

/// `guidance` is shown unless the status has something to say.
pub fn bar(
    canvas: &mut Canvas,
    ui: &Ui,
    (lead, colour): (&str, Color32),
    guidance: &str,
    status: &Status,
    entry: Option<Entry>,
) {
    panel(ui, canvas.layout.bar);
    let mut rest = canvas.layout.bar.shrink2(vec2(12.0, 3.0));
    if let Some(Entry { text, example, button }) = entry {
        let row = |rect: Rect| rect.at_most(vec2(rect.width(), BUTTON_HEIGHT));
        canvas.offer(ui, row(rest.cut_right(116.0, 8.0)), button.cap("Enter"), Command::Confirm);
        field(ui, row(rest.cut_right(92.0, 12.0)), text, example);
    }
    if !lead.is_empty() {
        rest.min.x = ui
            .painter()
            .text(rest.left_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER, lead, theme::strong(16.0), colour)
            .max
            .x
            + 14.0;
    }
    let (message, ink) = match status {
        Status::Quiet => (guidance, theme::DIM),
        Status::Advice(advice) => (advice.as_str(), theme::GOOD),
        Status::Refusal(reason) => (reason.as_str(), theme::FIRE),
    };
    label_in(
        ui,
        rest,
        Align2::LEFT_CENTER,
        message,
        theme::body(if message.len() as f32 * 3.6 > rest.width() { 12.5 } else { 14.0 }),
        ink,
    );
}

/// It always has the keyboard, so it needs no click and is not an egui text box.
fn field(ui: &Ui, rect: Rect, text: &str, example: &str) {
    ui.painter().rect(rect, 6, theme::NIGHT, Stroke::new(1.0, theme::DIM), StrokeKind::Inside);
    let (inside, painter) = (rect.shrink2(vec2(10.0, 2.0)), ui.painter_at(rect.shrink(4.0)));
    let typed = painter.layout_no_wrap(text.into(), theme::strong(15.0), theme::TEXT);
    let end = inside.min.x + typed.size().x.min(inside.width());
    painter.galley(pos2(end - typed.size().x, inside.center().y - typed.size().y / 2.0), typed, theme::TEXT);
    painter.vline(end + 1.5, inside.y_range().shrink(7.0), Stroke::new(1.5, theme::BRASS));
    if text.is_empty() {
        painter.text(
            inside.left_center() + vec2(6.0, 0.0),
            Align2::LEFT_CENTER,
            example,
            theme::body(12.0),
            theme::DIM,
        );
    }
}

pub struct LogLine {
    pub who: &'static str,
    pub square: String,
    pub result: String,
    pub colour: Color32,
}

/// As many lines as fit, newest first.
pub fn log(ui: &Ui, rect: Rect, lines: impl Iterator<Item = LogLine>) {
    let mut rest = titled_panel(ui, rect, "Log");
    let is_narrow = rest.width() < 310.0;
    let (size, height) = if rest.width() < 200.0 { (12.0, 19.0) } else { (14.0, 27.0) };
    for LogLine { who, square, result, colour } in lines {
        // In a narrow log a long result gets a line of its own.
        let wraps = is_narrow && !who.is_empty() && result.len() > 6;
        if rest.height() < if wraps { 2.0 * height } else { height } - 6.0 {
            break;
        }
        let mut row = rest.cut_top(height, 0.0);
        if !who.is_empty() {
            label_in(ui, row.cut_left(size * 5.7, 0.0), Align2::LEFT_CENTER, who, theme::body(size), theme::DIM);
        }
        label_in(ui, row.cut_left(size * 2.7, 0.0), Align2::LEFT_CENTER, &square, theme::strong(size), theme::TEXT);
        let row = if wraps { rest.cut_top(height, 0.0).translate(vec2(6.0, -2.0)) } else { row };
        label_in(ui, row, Align2::LEFT_CENTER, &result, theme::body(size), colour);
    }
}

/// Buttons stacked at the bottom of `rest`, which shrinks to make room.
pub fn buttons(canvas: &mut Canvas, ui: &Ui, rest: &mut Rect, buttons: Vec<(Button, Command)>) {
    let mut stack = rest.cut_bottom((buttons.len() as f32 * (BUTTON_HEIGHT + 8.0) - 8.0).max(0.0), 12.0);
    buttons
        .into_iter()
        .for_each(|(button, command)| canvas.offer(ui, stack.cut_top(BUTTON_HEIGHT, 8.0), button, command));
}

//! The part of a daily puzzle's result panel that shows the player's spread of results, and when the next puzzle comes.

use crate::window::i18n::Phrase;
use crate::window::ui::pass_input::translate;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme;
use bevy_egui::egui::{Align2, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2};
use dead_reckoning::rules::day::Day;
use dead_reckoning::state::DailyKind;
use dead_reckoning::store::calendar::{DailyCalendar, DailyProgress};
use dead_reckoning::store::clock;
use dead_reckoning::store::spread::{BAR_COUNT, SpreadBar};

// The sizes of the chart, in points.
const MAX_CHART_WIDTH: f32 = 260.0;
const TALLEST_BAR_HEIGHT: f32 = 32.0;
/// The height of a bar that has no results, so that its place can be seen.
const EMPTY_BAR_HEIGHT: f32 = 2.0;
const BAR_WIDTH: f32 = 22.0;
/// The least space between the labels of two bars.
const LABEL_GAP: f32 = 4.0;
/// The height of the triangle under the marked bar. It is twice as wide.
const MARKER_HEIGHT: f32 = 6.0;

/// What the ending of a daily puzzle says about the player's other days.
pub struct DailySummary {
    /// Says what the bars count.
    caption: Phrase,
    bars: [SpreadBar; BAR_COUNT],
    next_puzzle: Phrase,
}

impl DailySummary {
    /// The summary for the ending of this day's puzzle.
    pub fn new(calendar: &DailyCalendar, kind: DailyKind, day: Day) -> Self {
        let caption = match kind {
            DailyKind::Logic => say!("spread-of-misses"),
            DailyKind::Sonar => say!("spread-of-shots"),
            DailyKind::Voyage => say!("spread-over-par"),
        };
        Self {
            caption,
            bars: calendar.spread(kind, day),
            next_puzzle: next_puzzle_note(calendar, kind, day),
        }
    }

    /// The height that [`Self::show`] takes, with this space after each part.
    pub fn height(&self, ui: &Ui, spacing: f32) -> f32 {
        let mut height = TextStyle::BODY.height(ui, &self.next_puzzle) + spacing;
        if self.has_results() {
            height += TextStyle::SMALL.height(ui, &self.caption) + chart_height(ui) + 2.0 * spacing;
        }
        height
    }

    pub fn show(&self, ui: &mut Ui) {
        if self.has_results() {
            TextStyle::SMALL.show(ui, &self.caption);
            self.draw_chart(ui);
        }
        TextStyle::BODY.show(ui, &self.next_puzzle);
    }

    fn has_results(&self) -> bool {
        self.bars.iter().any(|bar| bar.count > 0)
    }

    fn draw_chart(&self, ui: &mut Ui) {
        let width = ui.available_width().min(MAX_CHART_WIDTH);
        let (id, chart) = ui.allocate_space(vec2(width, chart_height(ui)));
        let column_size = vec2(width / BAR_COUNT as f32, chart.height());
        let greatest_count = self.bars.iter().map(|bar| bar.count).max().unwrap_or(1);
        let range_fits = |bar: &SpreadBar| TextStyle::SMALL.width(ui, bar.range_label()) + LABEL_GAP <= column_size.x;
        let all_ranges_fit = self.bars.iter().all(range_fits);

        for (index, bar) in self.bars.iter().enumerate() {
            let corner = chart.min + vec2(index as f32 * column_size.x, 0.0);
            let column = Rect::from_min_size(corner, column_size);
            let label = if all_ranges_fit {
                bar.range_label()
            } else {
                bar.short_label()
            };
            paint_bar(ui, column, bar, &label, greatest_count);

            // A screen reader is told of each bar in words.
            let description = translate(ui, describe_bar(bar));
            let response = ui.interact(column, id.with(index), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &description));
        }
    }
}

/// The time until midnight. After a past day's puzzle it points to today's instead, if that is still to be solved.
fn next_puzzle_note(calendar: &DailyCalendar, kind: DailyKind, day: Day) -> Phrase {
    let today = clock::today();
    let todays_kind = match kind {
        DailyKind::Sonar | DailyKind::Logic => DailyKind::hunt_of(today),
        DailyKind::Voyage => DailyKind::Voyage,
    };
    let is_todays_solved = matches!(calendar.progress(today, todays_kind), Some(DailyProgress::Finished(_)));
    if day < today && !is_todays_solved {
        return say!("todays-puzzle-waits");
    }

    let minutes_left = clock::time_until_midnight().as_secs().div_ceil(60) as usize;
    say!(
        "next-puzzles-in",
        hours = minutes_left / 60,
        minutes = minutes_left % 60
    )
}

fn describe_bar(bar: &SpreadBar) -> Phrase {
    let range = bar.range_label();
    if bar.is_marked {
        say!("spread-marked-bar", range, count = bar.count)
    } else {
        say!("spread-bar", range, count = bar.count)
    }
}

fn label_height(ui: &Ui) -> f32 {
    TextStyle::SMALL.height(ui, "0")
}

fn chart_height(ui: &Ui) -> f32 {
    TALLEST_BAR_HEIGHT + 2.0 * label_height(ui) + MARKER_HEIGHT
}

/// Paints one column of the chart. From the top it has the count, the bar, the label and any marker.
fn paint_bar(ui: &Ui, column: Rect, bar: &SpreadBar, label: &str, greatest_count: usize) {
    let painter = ui.painter();
    let font = TextStyle::SMALL.font(ui);
    let colour = if bar.is_marked { theme::BRASS } else { theme::DIM_TEXT };

    let centre_x = column.center().x;
    let marker_top = column.bottom() - MARKER_HEIGHT;
    let base = pos2(centre_x, marker_top - label_height(ui));
    let height = (TALLEST_BAR_HEIGHT * bar.count as f32 / greatest_count as f32).max(EMPTY_BAR_HEIGHT);
    let rect = Align2::CENTER_BOTTOM.anchor_size(base, vec2(BAR_WIDTH, height));

    painter.text(base, Align2::CENTER_TOP, label, font.clone(), colour);
    if bar.count == 0 {
        painter.rect_filled(rect, 0.0, theme::BORDER);
    } else {
        painter.rect_filled(rect, 2.0, colour);
        painter.text(rect.center_top(), Align2::CENTER_BOTTOM, bar.count, font, theme::TEXT);
    }

    if bar.is_marked {
        let triangle = vec![
            pos2(centre_x, marker_top),
            pos2(centre_x + MARKER_HEIGHT, column.bottom()),
            pos2(centre_x - MARKER_HEIGHT, column.bottom()),
        ];
        painter.add(Shape::convex_polygon(triangle, colour, Stroke::NONE));
    }
}

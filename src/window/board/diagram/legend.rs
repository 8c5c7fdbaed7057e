//! The legend of a diagram, which names the roles of its marks.

use super::paint_shapes;
use super::pen::DiagramPen;
use crate::window::board::geometry::BoardGeometry;
use crate::window::i18n::Localize;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use bevy_egui::egui::{Align, Layout, Ui, vec2};
use dead_reckoning::rules::grid::{GridSize, Square};
use dead_reckoning::rules::placement::{Orientation, Placement};
use dead_reckoning::teaching::{Diagram, DiagramMark, MarkRole};

/// The side of a square of a sample, in points.
const SAMPLE_SQUARE_SIZE: f32 = 20.0;
/// The space between a sample and its name, in points.
const NAME_GAP: f32 = 5.0;

/// Draws a sample and a name for each of `roles` that the diagram has an area, a ship or a route in.
pub fn show_legend(ui: &mut Ui, diagram: &Diagram, roles: &[MarkRole]) {
    let has_samples = roles.iter().any(|&role| LegendSample::of(diagram, role).is_some());
    if !has_samples {
        return;
    }

    let layout = Layout::left_to_right(Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), SAMPLE_SQUARE_SIZE), layout, |ui| {
        ui.spacing_mut().item_spacing = vec2(2.0 * size::ITEM_SPACING, NAME_GAP);
        for &role in roles {
            if let Some(sample) = LegendSample::of(diagram, role) {
                show_entry(ui, &sample, role);
            }
        }
    });
}

/// A diagram on one row of squares, with one of each kind of mark that a role has.
struct LegendSample {
    diagram: Diagram,
    square_count: u8,
}

impl LegendSample {
    /// `None` if the diagram has nothing to show for the role.
    fn of(diagram: &Diagram, role: MarkRole) -> Option<Self> {
        let marks_in_role = || diagram.marks.iter().filter(|mark| mark.role() == role);
        let mut marks = Vec::new();
        let mut square_count = 0;

        if marks_in_role().any(|mark| matches!(mark, DiagramMark::Area { .. })) {
            let squares = vec![Square::default()];
            marks.push(DiagramMark::Area { squares, role });
            square_count += 1;
        }
        let next_square = Square::new(square_count, 0);
        let placement = Placement::new(next_square, 2, Orientation::Horizontal);
        if marks_in_role().any(|mark| matches!(mark, DiagramMark::Ship { .. })) {
            marks.push(DiagramMark::Ship { placement, role });
            square_count += 2;
        } else if marks_in_role().any(|mark| matches!(mark, DiagramMark::Route { .. })) {
            let squares = vec![next_square, Square::new(square_count + 2, 0)];
            marks.push(DiagramMark::Route { squares, role });
            square_count += 3;
        }

        let diagram = Diagram { marks };
        (square_count > 0).then_some(Self { diagram, square_count })
    }
}

/// Draws a sample and its name, which move to the next row together.
fn show_entry(ui: &mut Ui, sample: &LegendSample, role: MarkRole) {
    let name = role.to_phrase();
    let sample_width = f32::from(sample.square_count) * SAMPLE_SQUARE_SIZE;
    let width = sample_width + NAME_GAP + TextStyle::BODY.width(ui, &name).ceil();

    let layout = Layout::left_to_right(Align::Center);
    ui.allocate_ui_with_layout(vec2(width, SAMPLE_SQUARE_SIZE), layout, |ui| {
        ui.spacing_mut().item_spacing.x = NAME_GAP;
        let (_, rect) = ui.allocate_space(vec2(sample_width, SAMPLE_SQUARE_SIZE));
        let grid_size = GridSize {
            cols: sample.square_count,
            rows: 1,
        };
        let geometry = BoardGeometry::with_square_size(rect, grid_size, SAMPLE_SQUARE_SIZE, ui.pixels_per_point());
        paint_shapes(&DiagramPen::new(ui.painter(), geometry), &sample.diagram);
        ui.label(TextStyle::BODY.rich_text(ui, name));
    });
}

//! What egui last drew: its words as a screen reader would be told them, and where its buttons and letters really are.

use crate::window::ui::line_breaks;
use bevy::prelude::Resource;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{self, Rect, Sense, Shape};

#[derive(Resource, Default, PartialEq)]
pub struct DrawnUi {
    pub accessible_text: Vec<String>,
    /// Without those under a dialog.
    pub buttons: Vec<DrawnButton>,
    pub painted_text: Vec<PaintedText>,
    pub scroll_areas: Vec<Rect>,
    pub scroll_bars: Vec<Rect>,
    pub focus: Option<egui::Id>,
    pub has_dialog: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DrawnButton {
    pub id: egui::Id,
    pub label: String,
    /// The setting or the thing that it is about, where its label does not say.
    pub group: Option<String>,
    pub rect: Rect,
    pub visible_rect: Rect,
    pub is_enabled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PaintedText {
    pub text: String,
    /// Of the ink of each line.
    pub line_rects: Vec<Rect>,
    pub clip_rect: Rect,
    pub font_size: f32,
    pub is_truncated: bool,
    pub breaks_a_word: bool,
}

impl DrawnUi {
    pub fn from_output(context: &egui::Context, output: egui::FullOutput) -> Self {
        let nodes = output
            .platform_output
            .accesskit_update
            .map(|update| update.nodes)
            .unwrap_or_default();
        let widgets: Vec<egui::WidgetRect> = context.viewport(|viewport| {
            let widgets = viewport
                .prev_pass
                .widgets
                .layers()
                .flat_map(|(_, widgets)| widgets.iter().copied());
            widgets.filter(|widget| widget.enabled).collect()
        });
        let button = |widget: &egui::WidgetRect| {
            let (_, node) = nodes
                .iter()
                .find(|(id, node)| id.0 == widget.id.value() && node.role() == Role::Button)?;
            Some(DrawnButton {
                id: widget.id,
                label: node.label()?.into(),
                group: node.description().map(String::from),
                rect: widget.rect,
                visible_rect: widget.interact_rect,
                is_enabled: !node.is_disabled(),
            })
        };
        let is_scroll_bar = |widget: &&egui::WidgetRect| {
            nodes
                .iter()
                .any(|(id, node)| id.0 == widget.id.value() && node.role() == Role::ScrollBar)
        };
        let dims_the_page = |shape: &egui::epaint::ClippedShape| matches!(&shape.shape, Shape::Rect(rect) if rect.rect.contains_rect(context.content_rect().shrink(1.0)));
        let dialog = output.shapes.iter().rposition(dims_the_page);
        let mut writing = Vec::new();
        output.shapes[dialog.unwrap_or(0)..]
            .iter()
            .for_each(|shape| collect_painted_text(&shape.shape, shape.clip_rect, &mut writing));
        Self {
            accessible_text: nodes
                .iter()
                .filter_map(|(_, node)| node.label().or(node.value()))
                .map(String::from)
                .collect(),
            buttons: widgets.iter().filter_map(button).collect(),
            painted_text: writing,
            scroll_areas: widgets
                .iter()
                .filter(|widget| widget.sense == Sense::DRAG)
                .map(|widget| widget.rect)
                .collect(),
            scroll_bars: widgets.iter().filter(is_scroll_bar).map(|widget| widget.rect).collect(),
            focus: context.memory(|memory| memory.focused()),
            has_dialog: dialog.is_some(),
        }
    }

    pub fn focused_button(&self) -> Option<&DrawnButton> {
        self.buttons.iter().find(|button| Some(button.id) == self.focus)
    }

    /// What is written on the button beside its label.
    pub fn key_hint_on(&self, label: &str) -> Option<&str> {
        let button = self.buttons.iter().find(|button| button.label == label)?;
        let mut on_it = self
            .painted_text
            .iter()
            .filter(|writing| button.rect.contains_rect(writing.line_rects[0]));
        on_it.nth(1).map(|writing| writing.text.as_str())
    }
}

fn collect_painted_text(shape: &Shape, clip: Rect, writing: &mut Vec<PaintedText>) {
    match shape {
        Shape::Vec(shapes) => shapes
            .iter()
            .for_each(|shape| collect_painted_text(shape, clip, writing)),
        Shape::Text(text) if !text.galley.text().trim().is_empty() => {
            let ink = |row: &egui::epaint::text::PlacedRow| {
                row.visuals
                    .mesh_bounds
                    .translate(text.pos.to_vec2() + row.pos.to_vec2())
            };
            writing.push(PaintedText {
                text: text.galley.text().into(),
                line_rects: text.galley.rows.iter().map(ink).filter(Rect::is_positive).collect(),
                clip_rect: clip,
                font_size: text
                    .galley
                    .job
                    .sections
                    .iter()
                    .map(|section| section.format.font_id.size)
                    .fold(f32::MAX, f32::min),
                is_truncated: text.galley.elided,
                breaks_a_word: line_breaks::splits_word(&text.galley),
            });
        }
        _ => {}
    }
}

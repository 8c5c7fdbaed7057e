//! Runs egui without a renderer, and records what each frame drew as a [`DrawnUi`].

use crate::window::ui::line_breaks;
use bevy::prelude::{Resource, World};
use bevy::window::RequestRedraw;
use bevy_egui::egui::accesskit::{Node, NodeId, Role};
use bevy_egui::egui::epaint::{ClippedShape, TextShape};
use bevy_egui::egui::{self, Rect, Sense, Shape, WidgetRect};
use bevy_egui::{EguiContext, EguiInput, EguiPrimaryContextPass};

/// What egui drew in the last frame. All rectangles are in points, from the window's top left corner.
#[derive(Resource, Default, PartialEq)]
pub struct DrawnUi {
    /// The label or value of every widget, as a screen reader would be told it, whether or not it is in view.
    pub accessible_text: Vec<String>,
    /// The part of `accessible_text` that describes pictures, and so is not painted.
    pub picture_descriptions: Vec<String>,
    /// The buttons, without those that are under a dialog.
    pub buttons: Vec<DrawnButton>,
    /// The text that was really painted, without what is under a dialog.
    pub painted_text: Vec<PaintedText>,
    /// The areas that have more content than fits, and so can be scrolled.
    pub scroll_areas: Vec<Rect>,
    pub scroll_bars: Vec<Rect>,
    /// The widget that has the keyboard focus, if any has.
    pub focus: Option<egui::Id>,
    /// Whether a dialog covers the page.
    pub has_dialog: bool,
}

/// One button of a [`DrawnUi`].
#[derive(Clone, Debug, PartialEq)]
pub struct DrawnButton {
    pub id: egui::Id,
    pub label: String,
    /// The setting or other thing that the button is about. `None` if the label says enough.
    pub group: Option<String>,
    pub rect: Rect,
    /// The part of `rect` that is not scrolled out of view.
    pub visible_rect: Rect,
    pub is_enabled: bool,
}

/// One piece of painted text in a [`DrawnUi`], such as a label or a paragraph.
#[derive(Clone, Debug, PartialEq)]
pub struct PaintedText {
    pub text: String,
    /// The bounds of the glyphs of each line that is not blank, before clipping.
    pub line_rects: Vec<Rect>,
    /// The area outside which the text is not shown.
    pub clip_rect: Rect,
    /// The size of its smallest font, in points.
    pub font_size: f32,
    /// Whether egui left out its end for lack of space.
    pub is_truncated: bool,
    /// Whether a line ends in the middle of a word.
    pub breaks_a_word: bool,
}

/// Runs the game's egui systems once a frame, as bevy_egui does in a real window, and replaces the [`DrawnUi`].
pub(super) fn run_egui_pass(world: &mut World) {
    let mut query = world.query::<(&mut EguiContext, &mut EguiInput)>();
    let (mut context, mut input) = query.single_mut(world).unwrap();
    let context = context.get_mut().clone();
    let input = input.take();

    // AccessKit is the interface for screen readers. It gives each widget's role and label.
    context.enable_accesskit();
    let mut output = context.run_ui(input, |_| world.run_schedule(EguiPrimaryContextPass));
    // There is no renderer to upload textures to.
    output.textures_delta.clear();

    let mut viewports = output.viewport_output.values();
    let wants_another_frame = viewports.any(|viewport| viewport.repaint_delay.is_zero());
    if wants_another_frame {
        world.write_message(RequestRedraw);
    }

    world.insert_resource(DrawnUi::from_output(&context, output));
}

impl DrawnUi {
    fn from_output(context: &egui::Context, output: egui::FullOutput) -> Self {
        let nodes = match output.platform_output.accesskit_update {
            Some(update) => update.nodes,
            None => Vec::new(),
        };
        let mut drawn = Self {
            focus: context.memory(|memory| memory.focused()),
            ..Self::default()
        };

        for (_, node) in &nodes {
            if let Some(text) = node.label().or(node.value()) {
                drawn.accessible_text.push(text.into());
                if node.role() == Role::Image {
                    drawn.picture_descriptions.push(text.into());
                }
            }
        }

        for widget in enabled_widgets(context) {
            if let Some(button) = DrawnButton::from_widget(&widget, &nodes) {
                drawn.buttons.push(button);
            }
            if widget.sense == Sense::DRAG {
                drawn.scroll_areas.push(widget.rect);
            }
            if find_node(&nodes, &widget, Role::ScrollBar).is_some() {
                drawn.scroll_bars.push(widget.rect);
            }
        }

        // A dialog dims the whole window, which covers all that was painted before it.
        let dimming_index = output.shapes.iter().rposition(|shape| covers_window(shape, context));
        drawn.has_dialog = dimming_index.is_some();
        for clipped in &output.shapes[dimming_index.unwrap_or(0)..] {
            collect_painted_text(&clipped.shape, clipped.clip_rect, &mut drawn.painted_text);
        }
        drawn
    }

    /// The button that has the keyboard focus. `None` if nothing has it, or something other than a button.
    pub fn focused_button(&self) -> Option<&DrawnButton> {
        self.buttons.iter().find(|button| Some(button.id) == self.focus)
    }

    /// The second piece of text on the button with this label. That is usually its keycap, such as "F1".
    pub fn key_hint_on(&self, label: &str) -> Option<&str> {
        let button = self.buttons.iter().find(|button| button.label == label)?;
        let is_on_button = |painted: &&PaintedText| button.rect.contains_rect(painted.line_rects[0]);
        let second_text = self.painted_text.iter().filter(is_on_button).nth(1)?;
        Some(&second_text.text)
    }
}

impl DrawnButton {
    /// `None` unless the widget is a button with a label.
    fn from_widget(widget: &WidgetRect, nodes: &[(NodeId, Node)]) -> Option<Self> {
        let node = find_node(nodes, widget, Role::Button)?;
        Some(Self {
            id: widget.id,
            label: node.label()?.into(),
            group: node.description().map(String::from),
            rect: widget.rect,
            visible_rect: widget.interact_rect,
            is_enabled: !node.is_disabled(),
        })
    }
}

impl PaintedText {
    fn from_shape(shape: &TextShape, clip_rect: Rect) -> Self {
        let galley = &shape.galley;

        let mut line_rects = Vec::new();
        for row in &galley.rows {
            let offset = shape.pos.to_vec2() + row.pos.to_vec2();
            let rect = row.visuals.mesh_bounds.translate(offset);
            if rect.is_positive() {
                line_rects.push(rect);
            }
        }

        let font_sizes = galley.job.sections.iter().map(|section| section.format.font_id.size);
        Self {
            text: galley.text().into(),
            line_rects,
            clip_rect,
            font_size: font_sizes.fold(f32::MAX, f32::min),
            is_truncated: galley.elided,
            breaks_a_word: line_breaks::splits_word(galley),
        }
    }
}

/// The widgets of the last egui pass that could take input.
fn enabled_widgets(context: &egui::Context) -> Vec<WidgetRect> {
    context.viewport(|viewport| {
        let layers = viewport.prev_pass.widgets.layers();
        let widgets = layers.flat_map(|(_, widgets)| widgets.iter().copied());
        widgets.filter(|widget| widget.enabled).collect()
    })
}

/// The AccessKit node that describes a widget, if the widget has this role.
fn find_node<'a>(nodes: &'a [(NodeId, Node)], widget: &WidgetRect, role: Role) -> Option<&'a Node> {
    nodes
        .iter()
        .find(|(id, node)| id.0 == widget.id.value() && node.role() == role)
        .map(|(_, node)| node)
}

/// Whether a shape is a rectangle that fills the whole window.
fn covers_window(clipped: &ClippedShape, context: &egui::Context) -> bool {
    match &clipped.shape {
        Shape::Rect(shape) => shape.rect.contains_rect(context.content_rect().shrink(1.0)),
        _ => false,
    }
}

/// Adds to `found` all the text in a shape that is not blank. A shape may be a group of shapes.
fn collect_painted_text(shape: &Shape, clip_rect: Rect, found: &mut Vec<PaintedText>) {
    match shape {
        Shape::Vec(children) => {
            for child in children {
                collect_painted_text(child, clip_rect, found);
            }
        }
        Shape::Text(text) if !text.galley.text().trim().is_empty() => {
            found.push(PaintedText::from_shape(text, clip_rect));
        }
        _ => {}
    }
}

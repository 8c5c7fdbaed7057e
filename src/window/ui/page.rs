//! The window as a page to draw on, and all that egui is told of it.

use super::{
    Layer, backing,
    button::{Button, Keys},
    layout::{self, Edge, side},
    pictures,
    text::Text,
    theme::{self, Measure, size},
};
use crate::window::{
    input::{Action, Actions, KeysGoTo, keyboard::Keyboard},
    shell::{
        states::{Go, Pause, Room, Screen, Step},
        viewport::Viewport,
    },
    words::Phrase,
};
use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiClipboard, EguiContext, EguiInput, EguiPrimaryContextPass,
    egui::{self, Ui},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, feed_egui.in_set(Step::Dress));
    app.add_systems(EguiPrimaryContextPass, begin_pass.in_set(Layer::Prepare));
}

const DIALOG_WIDTH: f32 = 330.0;

/// A page draws what it is given, and asks for changes by triggering events.
#[derive(SystemParam)]
pub struct Page<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    screen: Res<'w, State<Screen>>,
    room: Res<'w, State<Room>>,
    pause: Option<Res<'w, State<Pause>>>,
    pub commands: Commands<'w, 's>,
}

impl Page<'_, '_> {
    /// The whole window within its margins. Its buttons are dead while a dialog is up.
    pub fn open(&mut self) -> Ui {
        let (context, id) = (self.context.get_mut().clone(), egui::Id::new((**self.screen, **self.room)));
        let mut window = Ui::new(
            context.clone(),
            id,
            egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.content_rect()),
        );
        match **self.screen {
            Screen::Playing | Screen::GameOver => backing::offer(&context),
            _ => pictures::night_sea(&window),
        }
        if self.pause.as_ref().is_some_and(|pause| ***pause != Pause::Off) {
            window.disable();
        }
        let (mut inside, margin) = (window.max_rect(), size::MARGIN.at(&window));
        inside = inside.shrink2(egui::vec2(margin, 0.0)).with_max_y(inside.max.y - margin * 0.8);
        window.new_child(egui::UiBuilder::new().max_rect(inside))
    }

    /// The page under its title, a line about it, and the way out.
    pub fn titled(&mut self, title: Phrase, about: Option<Phrase>, way_out: Phrase, go: Go) -> Ui {
        let mut ui = self.open();
        let mut is_leaving = false;
        let height = size::HEADER.at(&ui) - size::GAP.at(&ui);
        side(&mut ui, Edge::Top, Measure(height, height), |ui| {
            ui.add_space(size::GAP.at(ui) / 2.0);
            let button = |ui: &mut Ui| is_leaving = Button::new(way_out).key(Action::Back).show(ui);
            layout::row(ui, height, button, |ui| {
                Text::TITLE.line(ui, title);
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    ui.add_space(size::SPACE);
                    about.map(|about| Text::DIM.show(ui, about))
                });
            });
        });
        if is_leaving {
            self.commands.trigger(go);
        }
        ui
    }

    /// A box in the middle of the window, over the dimmed page.
    pub fn dialog(&mut self, title: Phrase, add: impl FnOnce(&mut Ui, &mut Commands)) {
        let context = self.context.get_mut().clone();
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.content_rect());
        let mut window = Ui::new(context, egui::Id::new(title.to_string()), builder);
        window.painter().rect_filled(window.max_rect(), 0, theme::NIGHT.gamma_multiply(0.88));
        layout::middle(&mut window, egui::vec2(DIALOG_WIDTH, f32::INFINITY), |ui| {
            layout::centred(ui, |ui| {
                layout::panel(ui, |ui| {
                    Text::TITLE.show(ui, title);
                    ui.spacing_mut().item_spacing.y = size::GAP.1;
                    add(ui, &mut self.commands);
                });
            });
        });
    }
}

/// Replaces bevy_egui's input with this frame's share of the queue. That also drops the modifier event that it sends
/// every frame, which would keep egui repainting for ever.
fn feed_egui(
    mut input: Single<&mut EguiInput>,
    mut actions: ResMut<Actions>,
    viewport: Res<Viewport>,
    clipboard: Option<ResMut<EguiClipboard>>,
) {
    input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, viewport.size));
    input.viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point =
        Some(viewport.pixels_per_point);
    input.focused = true;
    input.events = std::mem::take(&mut actions.for_egui);
    let pasted = clipboard.filter(|_| actions.has_fresh(Action::Paste)).and_then(|mut clipboard| clipboard.get_text());
    input.events.extend(pasted.map(egui::Event::Paste));
}

/// egui may lay a page out twice in one frame, and a key must press its button only once.
fn begin_pass(
    mut context: Single<&mut EguiContext>,
    actions: Res<Actions>,
    keyboard: Res<Keyboard>,
    mut keys_go_to: ResMut<KeysGoTo>,
) {
    let context = context.get_mut();
    let goes_on = |action: &Action| matches!(action, Action::Move(_) | Action::PageUp | Action::PageDown);
    let mut pressed = if context.current_pass_index() == 0 { actions.pressed.clone() } else { Vec::new() };
    pressed.retain(|action| !actions.is_repeat || goes_on(action));
    context.data_mut(|data| data.insert_temp(egui::Id::NULL, Keys { pressed, keyboard: keyboard.clone() }));
    *keys_go_to = KeysGoTo::Buttons;
}

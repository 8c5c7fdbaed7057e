//! The window as a page to draw on, and all that egui is told of it.

use super::button::Button;
use super::focus::{self, Scope};
use super::keys::Keys;
use super::layout::{self, Edge, side};
use super::shape::{Measure, Shape};
use super::text::{Text, explain};
use super::theme::{self, size};
use super::toolbar::{Flow, Tool};
use super::warnings::WarningHeight;
use super::{Layer, backing, field, pictures, text_size};
use crate::window::input::keyboard::Keyboard;
use crate::window::input::{Action, Actions, Device, KeysGoTo};
use crate::window::shell::platform::Clipboard;
use crate::window::shell::speech::Speech;
use crate::window::shell::states::{Go, Pause, Room, Screen, Step};
use crate::window::shell::viewport::Viewport;
use crate::window::words::{Legible, Phrase};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use bevy_egui::{EguiContext, EguiInput, EguiPrimaryContextPass};
use dead_reckoning::language::Language;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, feed_egui.in_set(Step::Dress));
    app.add_systems(EguiPrimaryContextPass, (begin_pass.in_set(Layer::Prepare), note_typing.in_set(Layer::Sprites)));
}

const DIALOG_WIDTH: f32 = 330.0;
/// Where there is no height for a column of buttons.
const SHORT_DIALOG_WIDTH: f32 = 460.0;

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
    pub fn context(&mut self) -> egui::Context {
        self.context.get_mut().clone()
    }

    /// The whole window within its margins. Its buttons are dead while a dialog is up.
    pub fn open(&mut self) -> Ui {
        let (context, id) = (self.context(), egui::Id::new((**self.screen, **self.room)));
        let mut window = whole_window(&context, id);
        match **self.screen {
            Screen::Playing | Screen::GameOver => backing::offer(&context),
            _ => pictures::night_sea(&window),
        }
        if self.pause.as_ref().is_some_and(|pause| ***pause != Pause::Off) {
            window.disable();
        }
        let mut inside = window.max_rect().shrink2(egui::Vec2::X * size::MARGIN.at(&window));
        inside.min.y += size::HEAD_ROOM.at(&window);
        inside.max.y -= size::FOOT_ROOM.at(&window);
        window.new_child(egui::UiBuilder::new().max_rect(inside))
    }

    /// The page under its title, a line about it, and the way back.
    pub fn titled(&mut self, title: Phrase, about: Option<Phrase>, way_back: Phrase) -> Ui {
        let mut ui = self.open();
        focus::require(&ui, Scope::Page);
        let way_back = Button::new(way_back).key(Action::Back).triggers(Go::Back);
        side(&mut ui, Edge::Top, Measure::always(size::BUTTON), |ui| {
            self.header(ui, title, about.as_slice(), vec![way_back])
        });
        ui
    }

    /// A title, the first of `about` that there is room for, and buttons from the right end. If that is not the first of
    /// all, pointing at the header or tapping it shows the first.
    pub fn header(&mut self, ui: &mut Ui, title: Phrase, about: &[Phrase], tools: Vec<Tool>) {
        let is_small = Shape::of(ui).is_small();
        ui.spacing_mut().item_spacing.x = size::BETWEEN_BUTTONS.at(ui);
        let buttons = |ui: &mut Ui| {
            for tool in tools {
                if is_small { tool.show_narrow(ui, &mut self.commands) } else { tool.show(ui, &mut self.commands) }
            }
        };
        layout::row(ui, size::BUTTON, buttons, |ui| {
            let response = ui.interact(ui.max_rect(), ui.id().with("header"), egui::Sense::hover());
            Text::TITLE.or_smaller(Text::HEADING.or_smaller(Text::LEAD, ui, &title, 1), ui, &title, 1).show(ui, title);
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                ui.add_space(size::SPACE / 2.0);
                let shown = about.iter().find(|about| Text::DIM.fits(ui, about, 2));
                if let Some(shown) = shown {
                    let factor = text_size::largest(ui, text_size::wanted(ui), || Text::DIM.fits(ui, shown, 1));
                    text_size::scaled(ui, factor, |ui| Text::DIM.show(ui, shown));
                }
                if let Some(longest) = about.first()
                    && shown != Some(longest)
                {
                    explain(&response, longest);
                }
            });
        });
    }

    /// A box in the middle of the window, over the dimmed page.
    pub fn dialog(&mut self, title: Phrase, note: Phrase, tools: Vec<Tool>) {
        self.dialog_with(title, tools, |ui, _| Text::DIM.show(ui, note));
    }

    pub fn dialog_with(&mut self, title: Phrase, tools: Vec<Tool>, add: impl FnOnce(&mut Ui, &mut Commands)) {
        let context = self.context();
        focus::require(&context, Scope::Dialog);
        let mut window = whole_window(&context, egui::Id::new(title.text(Language::ENGLISH)));
        window.painter().rect_filled(window.max_rect(), 0, theme::NIGHT.gamma_multiply(0.88));
        let is_short = window.max_rect().height() < SHORT_DIALOG_WIDTH;
        let (width, flow) = if is_short { (SHORT_DIALOG_WIDTH, Flow::Rows) } else { (DIALOG_WIDTH, Flow::Column) };
        layout::middle(&mut window, egui::vec2(width, f32::INFINITY), |ui| {
            let contents = |ui: &mut Ui| {
                text_size::usual(ui, |ui| Text::TITLE.or_smaller(Text::HEADING, ui, &title, 2).show(ui, title));
                add(ui, &mut self.commands);
                ui.add_space(size::SPACE / 2.0);
                flow.tools(ui, &mut self.commands, tools);
            };
            let padding = egui::Margin::same(size::PADDING.0 as i8);
            layout::scrolled(ui, |ui| layout::centred(ui, |ui| layout::padded_panel(ui, padding, contents)));
        });
    }
}

/// All of the window that a warning leaves.
fn whole_window(context: &egui::Context, id: egui::Id) -> Ui {
    // Nothing paints this frame. egui takes its colour to shade an edge beyond which there is more to scroll to.
    let background = egui::UiStackInfo::default().with_frame(egui::Frame::NONE.fill(theme::NIGHT));
    let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).ui_stack_info(background);
    Ui::new(context.clone(), id, builder.max_rect(context.content_rect()))
}

/// Replaces bevy_egui's input with this frame's share of the queue. That also drops the modifier event that it sends
/// every frame, which would keep egui repainting for ever.
fn feed_egui(
    mut input: Single<&mut EguiInput>,
    mut actions: ResMut<Actions>,
    viewport: Res<Viewport>,
    warning: Res<WarningHeight>,
    clipboard: Option<ResMut<Clipboard>>,
) {
    input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, viewport.size));
    input.viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point =
        Some(viewport.pixels_per_point);
    // So `content_rect` is what a warning leaves for the page.
    input.safe_area_insets = Some(egui::SafeAreaInsets(egui::epaint::MarginF32 { top: warning.0, ..default() }));
    input.focused = true;
    input.events = std::mem::take(&mut actions.for_egui);
    let pasted = clipboard.filter(|_| actions.has_fresh(Action::Paste)).and_then(|mut clipboard| clipboard.get_text());
    input.events.extend(pasted.map(egui::Event::Paste));
}

/// egui may lay a page out twice in one frame, and a key must press its button only once.
fn begin_pass(
    mut context: Single<&mut EguiContext>,
    actions: Res<Actions>,
    (keyboard, device, speech): (Res<Keyboard>, Res<Device>, Res<Speech>),
    viewport: Res<Viewport>,
    mut keys_go_to: ResMut<KeysGoTo>,
) {
    let context = context.get_mut();
    text_size::begin_pass(context, viewport.text_scale);
    let goes_on =
        |action: &Action| matches!(action, Action::Move(_) | Action::Look(_) | Action::PageUp | Action::PageDown);
    let mut pressed = if context.current_pass_index() == 0 { actions.pressed.clone() } else { Vec::new() };
    pressed.retain(|action| !actions.is_repeat || goes_on(action));
    context.data_mut(|data| {
        data.insert_temp(
            egui::Id::NULL,
            Keys { pressed, keyboard: keyboard.clone(), device: *device, language: speech.language },
        )
    });
    *keys_go_to = KeysGoTo::Buttons;
}

fn note_typing(mut context: Single<&mut EguiContext>, mut keys_go_to: ResMut<KeysGoTo>) {
    if field::take_typing(context.get_mut()) {
        *keys_go_to = KeysGoTo::Text;
    }
}

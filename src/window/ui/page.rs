//! The window as a page to draw on, and all that egui is told of it.

use super::button::Button;
use super::focus::{self, FocusScope};
use super::layout::{self, Edge, edge_strip};
use super::pass_input::PassInput;
use super::responsive::{ResponsiveSize, WindowShape};
use super::text::{TextStyle, show_tooltip};
use super::theme::{self, size};
use super::toolbar::{ButtonLayout, CommandButton};
use super::warning_strip::WarningStripHeight;
use super::{UiSet, panel_background, pictures, text_field, text_scale};
use crate::window::app::active_language::ActiveLanguage;
use crate::window::app::platform::Clipboard;
use crate::window::app::states::{ActiveDialog, FrameSet, Mode, Navigate, Screen};
use crate::window::app::viewport::UiViewport;
use crate::window::i18n::{MessageArg, Phrase};
use crate::window::input::keyboard_layout::KeyboardLayout;
use crate::window::input::{Action, Actions, InputDevice, KeyboardTarget};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use bevy_egui::{EguiContext, EguiInput, EguiPrimaryContextPass};
use dead_reckoning::language::Language;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, send_input_to_egui.in_set(FrameSet::SyncSprites));
    app.add_systems(
        EguiPrimaryContextPass,
        (
            begin_pass.in_set(UiSet::Prepare),
            detect_text_field_focus.in_set(UiSet::AfterLayout),
        ),
    );
}

const DIALOG_WIDTH: f32 = 330.0;
/// Where there is no height for a column of buttons.
const SHORT_DIALOG_WIDTH: f32 = 460.0;

/// A page draws what it is given, and asks for changes by triggering events.
#[derive(SystemParam)]
pub struct Page<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    screen: Res<'w, State<Screen>>,
    room: Res<'w, State<Mode>>,
    pause: Option<Res<'w, State<ActiveDialog>>>,
    pub commands: Commands<'w, 's>,
}

impl Page<'_, '_> {
    pub fn context(&mut self) -> egui::Context {
        self.context.get_mut().clone()
    }

    /// The whole window within its margins. Its buttons are dead while a dialog is up.
    pub fn begin(&mut self) -> Ui {
        let (context, id) = (self.context(), egui::Id::new((**self.screen, **self.room)));
        let mut window = root_ui(&context, id);
        match **self.screen {
            Screen::Playing | Screen::GameOver => panel_background::enable_for_pass(&context),
            _ => pictures::paint_menu_background(&window),
        }
        if self.pause.as_ref().is_some_and(|pause| ***pause != ActiveDialog::None) {
            window.disable();
        }
        let mut inside = window
            .max_rect()
            .shrink2(egui::Vec2::X * size::PAGE_MARGIN.resolve(&window));
        inside.min.y += size::TOP_MARGIN.resolve(&window);
        inside.max.y -= size::BOTTOM_MARGIN.resolve(&window);
        window.new_child(egui::UiBuilder::new().max_rect(inside))
    }

    /// The page under its title, a line about it, and the way back.
    pub fn begin_with_header(&mut self, title: Phrase, about: Option<Phrase>, way_back: Phrase) -> Ui {
        let mut ui = self.begin();
        focus::begin_scope(&ui, FocusScope::Page);
        let way_back = Button::new(way_back).shortcut(Action::Back).triggers(Navigate::Back);
        edge_strip(&mut ui, Edge::Top, ResponsiveSize::fixed(size::BUTTON_HEIGHT), |ui| {
            self.show_header(ui, title, about.as_slice(), vec![way_back])
        });
        ui
    }

    /// A title, the first of `about` that there is room for, and buttons from the right end. If that is not the first of
    /// all, pointing at the header or tapping it shows the first.
    pub fn show_header(&mut self, ui: &mut Ui, title: Phrase, about: &[Phrase], tools: Vec<CommandButton>) {
        let is_small = WindowShape::of(ui).is_small();
        ui.spacing_mut().item_spacing.x = size::BUTTON_GAP.resolve(ui);
        let buttons = |ui: &mut Ui| {
            for tool in tools {
                if is_small {
                    tool.show_narrow(ui, &mut self.commands)
                } else {
                    tool.show(ui, &mut self.commands)
                }
            }
        };
        layout::split_row(ui, size::BUTTON_HEIGHT, buttons, |ui| {
            let response = ui.interact(ui.max_rect(), ui.id().with("header"), egui::Sense::hover());
            TextStyle::TITLE
                .or_smaller(
                    TextStyle::HEADING.or_smaller(TextStyle::SUBHEADING, ui, &title, 1),
                    ui,
                    &title,
                    1,
                )
                .show(ui, title);
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                ui.add_space(size::ITEM_SPACING / 2.0);
                let shown = about.iter().find(|about| TextStyle::DIM.fits(ui, about, 2));
                if let Some(shown) = shown {
                    let factor = text_scale::largest_fitting(ui, text_scale::requested(ui), || {
                        TextStyle::DIM.fits(ui, shown, 1)
                    });
                    text_scale::scaled(ui, factor, |ui| TextStyle::DIM.show(ui, shown));
                }
                if let Some(longest) = about.first()
                    && shown != Some(longest)
                {
                    show_tooltip(&response, longest);
                }
            });
        });
    }

    /// A box in the middle of the window, over the dimmed page.
    pub fn show_dialog(&mut self, title: Phrase, note: Phrase, tools: Vec<CommandButton>) {
        self.show_dialog_with(title, tools, |ui, _| TextStyle::DIM.show(ui, note));
    }

    pub fn show_dialog_with(
        &mut self,
        title: Phrase,
        tools: Vec<CommandButton>,
        add: impl FnOnce(&mut Ui, &mut Commands),
    ) {
        let context = self.context();
        focus::begin_scope(&context, FocusScope::Dialog);
        let mut window = root_ui(&context, egui::Id::new(title.translate(Language::ENGLISH)));
        window
            .painter()
            .rect_filled(window.max_rect(), 0, theme::BACKGROUND.gamma_multiply(0.88));
        let is_short = window.max_rect().height() < SHORT_DIALOG_WIDTH;
        let (width, flow) = if is_short {
            (SHORT_DIALOG_WIDTH, ButtonLayout::Rows)
        } else {
            (DIALOG_WIDTH, ButtonLayout::Column)
        };
        layout::centred_box(&mut window, egui::vec2(width, f32::INFINITY), |ui| {
            let contents = |ui: &mut Ui| {
                text_scale::unscaled(ui, |ui| {
                    TextStyle::TITLE
                        .or_smaller(TextStyle::HEADING, ui, &title, 2)
                        .show(ui, title)
                });
                add(ui, &mut self.commands);
                ui.add_space(size::ITEM_SPACING / 2.0);
                flow.show_command_buttons(ui, &mut self.commands, tools);
            };
            let padding = egui::Margin::same(size::PANEL_PADDING.0 as i8);
            layout::scrollable(ui, |ui| {
                layout::centred(ui, |ui| layout::padded_panel(ui, padding, contents))
            });
        });
    }
}

/// All of the window that a warning leaves.
fn root_ui(context: &egui::Context, id: egui::Id) -> Ui {
    // Nothing paints this frame. egui takes its colour to shade an edge beyond which there is more to scroll to.
    let background = egui::UiStackInfo::default().with_frame(egui::Frame::NONE.fill(theme::BACKGROUND));
    let builder = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .ui_stack_info(background);
    Ui::new(context.clone(), id, builder.max_rect(context.content_rect()))
}

/// Replaces bevy_egui's input with this frame's share of the queue. That also drops the modifier event that it sends
/// every frame, which would keep egui repainting for ever.
fn send_input_to_egui(
    mut input: Single<&mut EguiInput>,
    mut actions: ResMut<Actions>,
    viewport: Res<UiViewport>,
    warning: Res<WarningStripHeight>,
    clipboard: Option<ResMut<Clipboard>>,
) {
    input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, viewport.size));
    input
        .viewports
        .entry(egui::ViewportId::ROOT)
        .or_default()
        .native_pixels_per_point = Some(viewport.pixels_per_point);
    // So `content_rect` is what a warning leaves for the page.
    input.safe_area_insets = Some(egui::SafeAreaInsets(egui::epaint::MarginF32 {
        top: warning.0,
        ..default()
    }));
    input.focused = true;
    input.events = std::mem::take(&mut actions.egui_events);
    let pasted = clipboard
        .filter(|_| actions.just_pressed(Action::Paste))
        .and_then(|mut clipboard| clipboard.get_text());
    input.events.extend(pasted.map(egui::Event::Paste));
}

/// egui may lay a page out twice in one frame, and a key must press its button only once.
fn begin_pass(
    mut context: Single<&mut EguiContext>,
    actions: Res<Actions>,
    (keyboard, device, speech): (Res<KeyboardLayout>, Res<InputDevice>, Res<ActiveLanguage>),
    viewport: Res<UiViewport>,
    mut keys_go_to: ResMut<KeyboardTarget>,
) {
    let context = context.get_mut();
    text_scale::begin_pass(context, viewport.text_scale);
    let goes_on = |action: &Action| {
        matches!(
            action,
            Action::Move(_) | Action::Scroll(_) | Action::PageUp | Action::PageDown
        )
    };
    let mut pressed = if context.current_pass_index() == 0 {
        actions.pressed.clone()
    } else {
        Vec::new()
    };
    pressed.retain(|action| !actions.is_repeat || goes_on(action));
    context.data_mut(|data| {
        data.insert_temp(
            egui::Id::NULL,
            PassInput {
                pressed,
                keyboard_layout: keyboard.clone(),
                device: *device,
                language: speech.language,
            },
        )
    });
    *keys_go_to = KeyboardTarget::Buttons;
}

fn detect_text_field_focus(mut context: Single<&mut EguiContext>, mut keys_go_to: ResMut<KeyboardTarget>) {
    if text_field::take_focus_flag(context.get_mut()) {
        *keys_go_to = KeyboardTarget::TextField;
    }
}

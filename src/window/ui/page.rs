//! [`Page`], the system parameter with which a system draws a screen, its header or a dialog.

use super::button::Button;
use super::focus::{self, FocusScope};
use super::layout::{self, Edge, edge_strip};
use super::responsive::{ResponsiveSize, WindowShape};
use super::text::{TextStyle, show_tooltip};
use super::theme::{self, size};
use super::toolbar::{ButtonLayout, CommandButton};
use super::{menu_background, panel_background, text_scale};
use crate::window::app::states::{ActiveDialog, Mode, Navigate, Screen};
use crate::window::i18n::{MessageArg, Phrase};
use crate::window::input::Action;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContext;
use bevy_egui::egui::{self, Ui};
use dead_reckoning::language::Language;

const DIALOG_WIDTH: f32 = 330.0;
/// In a window lower than this, a dialog has no space for a column of buttons, and puts them in rows.
const MIN_HEIGHT_FOR_BUTTON_COLUMN: f32 = 460.0;
/// The width of a dialog whose buttons are in rows.
const WIDE_DIALOG_WIDTH: f32 = 460.0;
/// The opacity of the layer that dims the page under a dialog.
const DIALOG_BACKDROP_OPACITY: f32 = 0.88;

/// What a system needs in order to draw a page or a dialog.
///
/// A page only draws the state that it is given. It asks for changes by triggering events through `commands`.
#[derive(SystemParam)]
pub struct Page<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    screen: Res<'w, State<Screen>>,
    mode: Res<'w, State<Mode>>,
    /// This is `None` outside a game, where that state does not exist.
    dialog: Option<Res<'w, State<ActiveDialog>>>,
    pub commands: Commands<'w, 's>,
}

impl Page<'_, '_> {
    /// Returns a handle to egui's context.
    pub fn context(&mut self) -> egui::Context {
        self.context.get_mut().clone()
    }

    /// Starts a page, and returns the whole window within its margins. That `Ui` is disabled while a dialog is open.
    pub fn begin(&mut self) -> Ui {
        let context = self.context();
        let screen = *self.screen.get();
        let mode = *self.mode.get();
        let mut window = root_ui(&context, egui::Id::new((screen, mode)));

        match screen {
            Screen::Playing | Screen::GameOver => panel_background::enable_for_pass(&context),
            _ => menu_background::paint(&window),
        }
        if self.is_dialog_open() {
            window.disable();
        }

        let side_margin = size::PAGE_MARGIN.resolve(&window);
        let mut inside = window.max_rect().shrink2(egui::vec2(side_margin, 0.0));
        inside.min.y += size::TOP_MARGIN.resolve(&window);
        inside.max.y -= size::BOTTOM_MARGIN.resolve(&window);
        window.new_child(egui::UiBuilder::new().max_rect(inside))
    }

    fn is_dialog_open(&self) -> bool {
        self.dialog
            .as_ref()
            .is_some_and(|dialog| *dialog.get() != ActiveDialog::None)
    }

    /// Starts a page whose header has a title, a subtitle and a back button. Returns the space under the header.
    pub fn begin_with_header(&mut self, title: Phrase, subtitle: Option<Phrase>, back_label: Phrase) -> Ui {
        let mut ui = self.begin();
        focus::begin_scope(&ui, FocusScope::Page);

        let back_button = Button::new(back_label).shortcut(Action::Back).triggers(Navigate::Back);
        edge_strip(&mut ui, Edge::Top, ResponsiveSize::fixed(size::BUTTON_HEIGHT), |ui| {
            self.show_header(ui, title, subtitle.as_slice(), vec![back_button]);
        });
        ui
    }

    /// Draws a title, a subtitle, and buttons that start from the right end.
    ///
    /// `subtitles` are alternatives, longest first, of which the first that fits is shown. If that is not the longest,
    /// pointing at the header or tapping it shows the longest.
    pub fn show_header(&mut self, ui: &mut Ui, title: Phrase, subtitles: &[Phrase], buttons: Vec<CommandButton>) {
        let is_small = WindowShape::of(ui).is_small();
        ui.spacing_mut().item_spacing.x = size::BUTTON_GAP.resolve(ui);

        let add_buttons = |ui: &mut Ui| {
            for button in buttons {
                if is_small {
                    button.show_narrow(ui, &mut self.commands);
                } else {
                    button.show(ui, &mut self.commands);
                }
            }
        };
        let add_text = |ui: &mut Ui| {
            let header = ui.interact(ui.max_rect(), ui.id().with("header"), egui::Sense::hover());
            show_header_title(ui, title);
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                show_subtitle(ui, subtitles, &header);
            });
        };
        layout::split_row(ui, size::BUTTON_HEIGHT, add_buttons, add_text);
    }

    /// Draws a dialog with a message and buttons in the middle of the window, over the dimmed page.
    pub fn show_dialog(&mut self, title: Phrase, message: Phrase, buttons: Vec<CommandButton>) {
        self.show_dialog_with(title, buttons, |ui, _| TextStyle::DIM.show(ui, message));
    }

    /// Draws a dialog like [`Self::show_dialog`], with any contents between its title and its buttons.
    pub fn show_dialog_with(
        &mut self,
        title: Phrase,
        buttons: Vec<CommandButton>,
        add_contents: impl FnOnce(&mut Ui, &mut Commands),
    ) {
        let context = self.context();
        focus::begin_scope(&context, FocusScope::Dialog);
        let mut window = root_ui(&context, egui::Id::new(title.translate(Language::ENGLISH)));

        let backdrop = theme::BACKGROUND.gamma_multiply(DIALOG_BACKDROP_OPACITY);
        window.painter().rect_filled(window.max_rect(), 0, backdrop);

        let (width, button_layout) = if window.max_rect().height() < MIN_HEIGHT_FOR_BUTTON_COLUMN {
            (WIDE_DIALOG_WIDTH, ButtonLayout::Rows)
        } else {
            (DIALOG_WIDTH, ButtonLayout::Column)
        };
        dialog_panel(&mut window, width, |ui| {
            text_scale::unscaled(ui, |ui| {
                let style = TextStyle::TITLE.or_smaller(TextStyle::HEADING, ui, &title, 2);
                style.show(ui, title);
            });
            add_contents(ui, &mut self.commands);
            ui.add_space(size::ITEM_SPACING / 2.0);
            button_layout.show_command_buttons(ui, &mut self.commands, buttons);
        });
    }
}

/// Draws a header's title in the largest of three styles in which it fits on one line, or else in the smallest.
fn show_header_title(ui: &mut Ui, title: Phrase) {
    let smaller_style = TextStyle::HEADING.or_smaller(TextStyle::SUBHEADING, ui, &title, 1);
    let style = TextStyle::TITLE.or_smaller(smaller_style, ui, &title, 1);
    style.show(ui, title);
}

/// Draws the first subtitle that fits on two lines. Unless that is the longest, the longest is the header's tooltip.
fn show_subtitle(ui: &mut Ui, subtitles: &[Phrase], header: &egui::Response) {
    ui.add_space(size::ITEM_SPACING / 2.0);

    let fitting = subtitles.iter().find(|subtitle| TextStyle::DIM.fits(ui, subtitle, 2));
    if let Some(subtitle) = fitting {
        let fits_one_line = || TextStyle::DIM.fits(ui, subtitle, 1);
        let scale = text_scale::largest_fitting(ui, text_scale::requested(ui), fits_one_line);
        text_scale::scaled(ui, scale, |ui| TextStyle::DIM.show(ui, subtitle));
    }

    if let Some(longest) = subtitles.first()
        && fitting != Some(longest)
    {
        show_tooltip(header, longest);
    }
}

/// Draws a panel in the middle of the window, which scrolls if it is too high to fit.
fn dialog_panel(window: &mut Ui, width: f32, add_contents: impl FnOnce(&mut Ui)) {
    let padding = egui::Margin::same(size::PANEL_PADDING.large() as i8);
    layout::centred_box(window, egui::vec2(width, f32::INFINITY), |ui| {
        layout::scrollable(ui, |ui| {
            layout::centred(ui, |ui| layout::padded_panel(ui, padding, add_contents));
        });
    });
}

/// Returns a `Ui` that covers all of the window but the warning strip.
fn root_ui(context: &egui::Context, id: egui::Id) -> Ui {
    // This `Frame` is never painted. egui takes its colour to shade an edge beyond which there is more to scroll to.
    let background = egui::UiStackInfo::default().with_frame(egui::Frame::NONE.fill(theme::BACKGROUND));
    let builder = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .ui_stack_info(background)
        .max_rect(context.content_rect());
    Ui::new(context.clone(), id, builder)
}

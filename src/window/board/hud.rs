//! The page of any game. A game says what is on its [`HudContent`], and this lays that out for the shape of the window.

use super::cell::{Board, Cell, CellHovered, Crosshair, HintMark, MainBoard};
use super::dialogs::{HelpConfirmation, UseHelp};
use super::pointing::PencilUsed;
use super::prompt_bar::{PromptBar, min_message_height};
use super::targeting::Targeting;
use super::view::{BoardViews, LABEL_MARGIN, TITLE_HEIGHT};
use crate::window::app::notices::StatusLine;
use crate::window::app::states::{ActiveDialog, Navigate, Screen};
use crate::window::i18n::Phrase;
use crate::window::input::{Action, InputDevice, KeyboardTarget};
use crate::window::ui::button::Button;
use crate::window::ui::layout;
use crate::window::ui::layout::{Edge, StripSize, edge_strip};
use crate::window::ui::page::Page;
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::{ButtonLayout, CommandButton};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use dead_reckoning::state::{GameHeader, HelpKind};

/// On a wider window the panels would be too far from the board.
const MAX_ASPECT_RATIO: f32 = 1.85;
/// In a tall window the board takes the width, unless that would leave its panels less than this share of the height.
const MIN_PANEL_HEIGHT_FRACTION: f32 = 0.19;
/// The least height of a small window's panels, if they have buttons of fixed size, and if they all scroll.
const MIN_FIXED_PANEL_HEIGHT: f32 = 121.0;
const MIN_SCROLLING_PANEL_HEIGHT: f32 = 64.0;
const MIN_HEIGHT_FOR_SCOREBOARD: f32 = 730.0;
const HEADER_HEIGHT: ResponsiveSize = ResponsiveSize::fixed(size::BUTTON_HEIGHT);

type MainBoardData = (Entity, &'static Board, Option<&'static mut Targeting>);
type CrosshairCellData = (&'static Cell, Has<CellHovered>, Has<HintMark>);

#[derive(SystemParam)]
pub struct Hud<'w, 's> {
    pub page: Page<'w, 's>,
    pub board_views: BoardViews<'w, 's>,
    pub status: ResMut<'w, StatusLine>,
    pub device: Res<'w, InputDevice>,
    pub(super) main_board: Single<'w, 's, MainBoardData, With<MainBoard>>,
    pub(super) crosshair_cell: Query<'w, 's, CrosshairCellData, With<Crosshair>>,
    pub(super) keyboard_target: ResMut<'w, KeyboardTarget>,
}

pub struct HudContent {
    pub title: Phrase,
    /// The first that there is room for is shown beside the title.
    pub subtitles: Vec<Phrase>,
    pub exit_button: CommandButton,
    pub board_title: Option<Phrase>,
    pub prompt: Option<PromptBar>,
    pub buttons: Vec<CommandButton>,
    pub side_panels: SidePanelLayout,
}

impl HudContent {
    pub fn new(title: Phrase, way_out: CommandButton) -> Self {
        let sides = SidePanelLayout::Right(size::WIDE_SIDE_PANEL.into());
        Self {
            title,
            subtitles: Vec::new(),
            exit_button: way_out,
            board_title: None,
            prompt: None,
            buttons: Vec::new(),
            side_panels: sides,
        }
    }
}

/// What a wide window has beside the board.
#[derive(Clone, Copy)]
pub enum SidePanelLayout {
    Right(StripSize),
    /// The same, with a list that scrolls, and so can spare some height in a small window.
    ListOnRight(StripSize),
    /// Two of one width, so that the squares are in the middle of the window.
    Both(ResponsiveSize),
    /// Another board on the left, and a score over both.
    SecondBoard,
}

impl SidePanelLayout {
    /// How much a long message must leave for the panels of a small window.
    fn min_panel_height(self) -> f32 {
        if matches!(self, Self::SecondBoard | Self::ListOnRight(_)) {
            MIN_SCROLLING_PANEL_HEIGHT
        } else {
            MIN_FIXED_PANEL_HEIGHT
        }
    }
}

/// The room that is left for a game's own panels.
pub struct HudPanels {
    /// A tall or a short window has only the main one.
    pub left: Option<Ui>,
    pub main: Ui,
    /// Beside a second board, where the window has the height for it.
    pub scoreboard: Option<Ui>,
}

/// Pauses a game that is on, and leaves one that is over.
pub fn pause_or_menu_button(is_over: bool) -> CommandButton {
    let (label, go) = if is_over {
        (say!("menu"), Navigate::To(Screen::MainMenu))
    } else {
        (say!("pause"), Navigate::Dialog(ActiveDialog::Pause))
    };
    Button::new(label).shortcut(Action::Pause).triggers(go)
}

impl Hud<'_, '_> {
    pub fn lay_out(&mut self, sheet: HudContent) -> HudPanels {
        self.lay_out_with_board(self.main_board.0, sheet)
    }

    /// With this board in the main one's place.
    pub fn lay_out_with_board(&mut self, shown: Entity, sheet: HudContent) -> HudPanels {
        let HudContent {
            title,
            subtitles: about,
            exit_button: way_out,
            board_title,
            prompt: bar,
            buttons: tools,
            side_panels: sides,
        } = sheet;
        let ui = &mut self.page.begin();
        let (mut header, mut board, panels) = match WindowShape::of(ui) {
            WindowShape::Portrait => self.lay_out_tall(ui, shown, bar, tools, sides),
            WindowShape::Landscape => self.lay_out_short(ui, shown, bar, tools, sides),
            WindowShape::Large | WindowShape::Compact => self.lay_out_wide(ui, bar, tools, sides),
        };
        self.board_views.show(&mut board, shown, board_title);
        let buttons = [way_out]
            .into_iter()
            .chain(self.board_views.zoom_buttons(shown))
            .collect();
        self.page.show_header(&mut header, title, &about, buttons);
        panels
    }

    /// The header, the bar and the tools alone. Returns the room between them.
    pub fn lay_out_without_board(
        &mut self,
        HudContent {
            title,
            subtitles: about,
            exit_button: way_out,
            prompt: bar,
            buttons: tools,
            ..
        }: HudContent,
    ) -> Ui {
        let mut ui = self.page.begin();
        edge_strip(&mut ui, Edge::Top, HEADER_HEIGHT, |ui| {
            self.page.show_header(ui, title, &about, vec![way_out])
        });
        let widest = if WindowShape::of(&ui).is_small() {
            f32::INFINITY
        } else {
            ui.available_height() * MAX_ASPECT_RATIO
        };
        let mut ui = layout::centred_box(&mut ui, vec2(widest, f32::INFINITY), layout::reserve_remaining);
        match bar {
            Some(bar) if WindowShape::of(&ui) == WindowShape::Compact && tools.len() > 3 => {
                ButtonLayout::Rows.show_at_bottom(&mut ui, &mut self.page.commands, tools);
                self.draw_wide_prompt_bar(&mut ui, bar, Vec::new());
            }
            Some(bar) if !WindowShape::of(&ui).is_small() => self.draw_wide_prompt_bar(&mut ui, bar, tools),
            bar => {
                let bar = self.draw_small_toolbar(&mut ui, bar, tools);
                let kept = ui.available_height() * 0.8;
                self.draw_small_prompt(&mut ui, bar, kept);
            }
        }
        ui
    }

    fn lay_out_tall(
        &mut self,
        ui: &mut Ui,
        board: Entity,
        bar: Option<PromptBar>,
        tools: Vec<CommandButton>,
        sides: SidePanelLayout,
    ) -> (Ui, Ui, HudPanels) {
        let header = layout::reserve_edge_strip(ui, Edge::Top, HEADER_HEIGHT);
        let has_score =
            matches!(sides, SidePanelLayout::SecondBoard) && ui.content_rect().height() >= MIN_HEIGHT_FOR_SCOREBOARD;
        let score = has_score.then(|| layout::reserve_edge_strip(ui, Edge::Top, size::SCOREBOARD_HEIGHT));
        let with_one_row_of_tools = ui.available_height() - size::BUTTON_HEIGHT - size::PANEL_GAP.resolve(ui);
        let bar = self.draw_small_toolbar(ui, bar, tools);
        let further_rows = (with_one_row_of_tools - ui.available_height()).max(0.0);
        // The board's size does not depend on the message, so that no square moves from under a finger.
        let for_message = if bar.is_some() {
            min_message_height(ui) + size::PANEL_GAP.resolve(ui)
        } else {
            0.0
        };
        let for_panels = (ui.content_rect().height() * MIN_PANEL_HEIGHT_FRACTION).max(MIN_FIXED_PANEL_HEIGHT);
        // Long labels take their room from the panels before the board.
        let for_panels = (for_panels - further_rows).max(sides.min_panel_height());
        let most = ui.available_height() - for_message - size::PANEL_GAP.resolve(ui) - for_panels;
        let height = self.board_views.measure(ui, board, vec2(ui.available_width(), most)).y;
        let board = layout::reserve_edge_strip(ui, Edge::Top, ResponsiveSize::fixed(height));
        self.draw_small_prompt(ui, bar, sides.min_panel_height());
        (
            header,
            board,
            HudPanels {
                left: None,
                main: layout::reserve_remaining(ui),
                scoreboard: score,
            },
        )
    }

    /// As a tall one, with the board taken out and put on the left.
    fn lay_out_short(
        &mut self,
        ui: &mut Ui,
        board: Entity,
        bar: Option<PromptBar>,
        tools: Vec<CommandButton>,
        sides: SidePanelLayout,
    ) -> (Ui, Ui, HudPanels) {
        let most = ui.available_size() - vec2(size::LANDSCAPE_SIDE_PANEL + size::PANEL_GAP.resolve(ui), 0.0);
        let extent = self.board_views.measure(ui, board, most);
        let board = edge_strip(ui, Edge::Left, ResponsiveSize::fixed(extent.x), |ui| {
            layout::centred_box(ui, extent, layout::reserve_remaining)
        });
        let header = layout::reserve_edge_strip(ui, Edge::Top, HEADER_HEIGHT);
        let bar = self.draw_small_toolbar(ui, bar, tools);
        self.draw_small_prompt(ui, bar, sides.min_panel_height());
        (
            header,
            board,
            HudPanels {
                left: None,
                main: layout::reserve_remaining(ui),
                scoreboard: None,
            },
        )
    }

    fn lay_out_wide(
        &mut self,
        ui: &mut Ui,
        mut bar: Option<PromptBar>,
        mut tools: Vec<CommandButton>,
        sides: SidePanelLayout,
    ) -> (Ui, Ui, HudPanels) {
        let header = layout::reserve_edge_strip(ui, Edge::Top, HEADER_HEIGHT);
        let widest = vec2(ui.available_height() * MAX_ASPECT_RATIO, f32::INFINITY);
        let (ui, is_roomy) = (
            &mut layout::centred_box(ui, widest, layout::reserve_remaining),
            WindowShape::of(ui) == WindowShape::Large,
        );
        let score = matches!(sides, SidePanelLayout::SecondBoard)
            .then(|| layout::reserve_edge_strip(ui, Edge::Top, size::SCOREBOARD_HEIGHT));
        if bar.is_none() {
            ButtonLayout::Rows.show_at_bottom(ui, &mut self.page.commands, std::mem::take(&mut tools));
        }
        // With room to spare, a second board has the whole height and the bar is under the main one.
        if let Some(bar) = bar.take_if(|_| !is_roomy || !matches!(sides, SidePanelLayout::SecondBoard)) {
            self.draw_wide_prompt_bar(ui, bar, Vec::new());
        }
        let level_with_the_board = |mut side: Ui| {
            side.add_space(if is_roomy { LABEL_MARGIN.0 + TITLE_HEIGHT.0 } else { 0.0 });
            layout::reserve_remaining(&mut side)
        };
        let (left, right) = match sides {
            SidePanelLayout::Right(width) | SidePanelLayout::ListOnRight(width) => (None, width),
            SidePanelLayout::Both(width) => {
                let less_labels = ResponsiveSize::fixed(width.resolve(ui) - LABEL_MARGIN.resolve(ui));
                (
                    Some(level_with_the_board(layout::reserve_edge_strip(
                        ui,
                        Edge::Left,
                        less_labels,
                    ))),
                    width.into(),
                )
            }
            SidePanelLayout::SecondBoard => {
                let share = StripSize::Fraction(if is_roomy { 0.31 } else { 0.275 });
                (
                    Some(layout::reserve_edge_strip(ui, Edge::Left, share)),
                    size::NARROW_SIDE_PANEL.into(),
                )
            }
        };
        bar.into_iter()
            .for_each(|bar| self.draw_wide_prompt_bar(ui, bar, Vec::new()));
        let mut main = level_with_the_board(layout::reserve_edge_strip(ui, Edge::Right, right));
        ButtonLayout::Column.show_at_bottom(&mut main, &mut self.page.commands, tools);
        (
            header,
            layout::reserve_remaining(ui),
            HudPanels {
                left,
                main,
                scoreboard: score,
            },
        )
    }

    /// Arrows, Enter and Space are the board's, unless a dialog is up.
    pub fn give_keys_to_board(&mut self, ui: &Ui) {
        if ui.is_enabled() {
            *self.keyboard_target = KeyboardTarget::Board;
        }
    }

    /// For the square under the sight.
    pub fn pencil_button(&self, label: Phrase) -> CommandButton {
        Button::new(label).shortcut_hint(Action::Pencil).triggers(PencilUsed {
            entity: self.main_board.0,
            square: self.crosshair_square(),
        })
    }

    /// Asks `question` first, if the game could still set a record.
    pub fn help_button(&self, button: Button, help: HelpKind, question: Phrase, header: &GameHeader) -> CommandButton {
        self.help_button_with_confirmation(
            button.shortcut(Action::Help(help)),
            help,
            header.may_set_record().then(|| HelpConfirmation::new(help, question)),
        )
    }

    /// It triggers [`UseHelp`], once any question has been answered.
    pub fn help_button_with_confirmation(
        &self,
        button: Button,
        help: HelpKind,
        question: Option<HelpConfirmation>,
    ) -> CommandButton {
        let entity = self.main_board.0;
        let Some(question) = question else {
            return button.triggers(UseHelp { entity, help });
        };
        button.on_press(move |commands| {
            commands.entity(entity).insert(question);
            commands.trigger(Navigate::Dialog(ActiveDialog::ConfirmHelp));
        })
    }
}

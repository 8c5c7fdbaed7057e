//! Arranges a game's page for each shape of window.
//!
//! Each layout cuts strips from the edges of the remaining space, one after another. So the order of the statements
//! decides what is outermost, and whatever is left at the end goes to the board or to the main panel. Sizes are in
//! points.

use super::prompt::min_message_height;
use super::{Hud, HudContent, HudPanels, SidePanelLayout};
use crate::window::board::prompt_bar::PromptBar;
use crate::window::board::view::{LABEL_MARGIN, TITLE_HEIGHT};
use crate::window::ui::layout::{self, Edge, StripSize};
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::{ButtonLayout, CommandButton};
use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

const HEADER_HEIGHT: ResponsiveSize = ResponsiveSize::fixed(size::BUTTON_HEIGHT);
/// The page under the header is at most this many times as wide as it is high. On a wider one the panels would be too
/// far from the board.
const MAX_ASPECT_RATIO: f32 = 1.85;
/// The fraction of the page's width that a second board gets in a large window.
const LARGE_SECOND_BOARD_FRACTION: f32 = 0.31;
/// The same in a compact window.
const COMPACT_SECOND_BOARD_FRACTION: f32 = 0.275;
/// In a compact window, a page without a board has at most this many buttons inside its prompt bar.
const MAX_BUTTONS_IN_COMPACT_BAR: usize = 3;

/// In a portrait window the board takes the whole width, unless that would leave the panel less than this fraction of
/// the window's height.
const MIN_PANEL_HEIGHT_FRACTION: f32 = 0.19;
/// The fraction of a portrait window's height that is kept for a lesson's panel and message.
const LESSON_HEIGHT_FRACTION: f32 = 0.35;
/// The minimum height of a small window's panel, if it has buttons of a fixed size.
const MIN_FIXED_PANEL_HEIGHT: f32 = 121.0;
/// The minimum height of a small window's panel, if all of it scrolls.
const MIN_SCROLLING_PANEL_HEIGHT: f32 = 64.0;
/// A portrait window that is lower than this has no scoreboard.
const MIN_HEIGHT_FOR_SCOREBOARD: f32 = 730.0;
/// On a small page without a board, a long message leaves this fraction of the height to the page's own contents.
const MIN_CONTENT_HEIGHT_FRACTION: f32 = 0.8;

/// The areas that are still empty once a layout has drawn the prompt bar and the buttons.
struct PageAreas {
    header: Ui,
    board: Ui,
    panels: HudPanels,
}

impl SidePanelLayout {
    /// The height that a long message must leave for the panel of a small window.
    fn min_panel_height(self) -> f32 {
        match self {
            Self::SecondBoard | Self::ListOnRight(_) => MIN_SCROLLING_PANEL_HEIGHT,
            Self::Right(_) | Self::Both(_) | Self::Lesson => MIN_FIXED_PANEL_HEIGHT,
        }
    }

    fn has_second_board(self) -> bool {
        matches!(self, Self::SecondBoard)
    }

    /// The width of the panel on the right of a large or a compact window.
    fn right_panel_width(self) -> StripSize {
        match self {
            Self::Right(width) | Self::ListOnRight(width) => width,
            Self::Both(width) => width.into(),
            Self::Lesson => size::WIDE_SIDE_PANEL.into(),
            Self::SecondBoard => size::NARROW_SIDE_PANEL.into(),
        }
    }
}

impl Hud<'_, '_> {
    /// Draws the page around the main board, and returns the areas that the game fills itself.
    pub fn lay_out(&mut self, content: HudContent) -> HudPanels {
        self.lay_out_with_board(self.main_board.entity, content)
    }

    /// Like [`Self::lay_out`], but shows this board in the main board's place.
    pub fn lay_out_with_board(&mut self, board: Entity, content: HudContent) -> HudPanels {
        let HudContent {
            title,
            subtitles,
            exit_button,
            board_title,
            prompt,
            buttons,
            side_panels,
        } = content;
        let ui = &mut self.page.begin();

        let mut areas = match WindowShape::of(ui) {
            WindowShape::Portrait => self.lay_out_portrait(ui, board, prompt, buttons, side_panels),
            WindowShape::Landscape => self.lay_out_landscape(ui, board, prompt, buttons, side_panels),
            WindowShape::Large | WindowShape::Compact => self.lay_out_wide(ui, prompt, buttons, side_panels),
        };
        self.board_views.show(&mut areas.board, board, board_title);
        self.draw_hint_panel(&mut areas.panels.main);

        // The header comes after the board, whose size decides whether there are zoom buttons.
        let mut header_buttons = vec![exit_button];
        header_buttons.extend(self.board_views.zoom_buttons(board));
        self.page
            .show_header(&mut areas.header, title, &subtitles, header_buttons);
        areas.panels
    }

    /// Draws only the header, the prompt bar and the buttons, and returns the space between them.
    pub fn lay_out_without_board(&mut self, content: HudContent) -> Ui {
        let HudContent {
            title,
            subtitles,
            exit_button,
            prompt,
            buttons,
            ..
        } = content;
        let mut page = self.page.begin();
        layout::edge_strip(&mut page, Edge::Top, HEADER_HEIGHT, |ui| {
            self.page.show_header(ui, title, &subtitles, vec![exit_button]);
        });

        let shape = WindowShape::of(&page);
        let max_width = if shape.is_small() {
            f32::INFINITY
        } else {
            page.available_height() * MAX_ASPECT_RATIO
        };
        let mut body = centred_column(&mut page, max_width);

        match prompt {
            Some(prompt) if shape == WindowShape::Compact && buttons.len() > MAX_BUTTONS_IN_COMPACT_BAR => {
                ButtonLayout::Rows.show_at_bottom(&mut body, &mut self.page.commands, buttons);
                self.draw_wide_prompt_bar(&mut body, prompt, Vec::new());
            }
            Some(prompt) if !shape.is_small() => self.draw_wide_prompt_bar(&mut body, prompt, buttons),
            Some(prompt) => {
                self.draw_small_toolbar(&mut body, Some(&prompt), buttons);
                let min_content_height = body.available_height() * MIN_CONTENT_HEIGHT_FRACTION;
                self.draw_small_prompt(&mut body, prompt, min_content_height);
            }
            None => ButtonLayout::Rows.show_at_bottom(&mut body, &mut self.page.commands, buttons),
        }
        body
    }

    /// The layout for a phone that is held upright. From the top: header, scoreboard, board, panel, message and
    /// buttons.
    fn lay_out_portrait(
        &mut self,
        ui: &mut Ui,
        board: Entity,
        prompt: Option<PromptBar>,
        buttons: Vec<CommandButton>,
        side_panels: SidePanelLayout,
    ) -> PageAreas {
        let gap = size::PANEL_GAP.resolve(ui);
        let window_height = ui.content_rect().height();

        let header = layout::reserve_edge_strip(ui, Edge::Top, HEADER_HEIGHT);
        let scoreboard = if side_panels.has_second_board() && window_height >= MIN_HEIGHT_FOR_SCOREBOARD {
            Some(layout::reserve_edge_strip(ui, Edge::Top, size::SCOREBOARD_HEIGHT))
        } else {
            None
        };

        let height_above_one_button_row = ui.available_height() - size::BUTTON_HEIGHT - gap;
        self.draw_small_toolbar(ui, prompt.as_ref(), buttons);
        let extra_rows_height = (height_above_one_button_row - ui.available_height()).max(0.0);

        // The board's size must not depend on the message's length, or squares would move from under a finger.
        let message_height = if prompt.is_some() {
            min_message_height(ui) + gap
        } else {
            0.0
        };
        // If long labels need extra rows of buttons, the panel gives up height before the board does.
        let preferred_panel_height = (window_height * MIN_PANEL_HEIGHT_FRACTION).max(MIN_FIXED_PANEL_HEIGHT);
        let panel_height = (preferred_panel_height - extra_rows_height).max(side_panels.min_panel_height());
        let height_under_board = match side_panels {
            // A lesson's message comes and goes, so it shares the panel's height.
            SidePanelLayout::Lesson => window_height * LESSON_HEIGHT_FRACTION - extra_rows_height,
            _ => message_height + panel_height,
        };
        let max_board_height = ui.available_height() - gap - height_under_board;
        let max_board_size = vec2(ui.available_width(), max_board_height);
        let board_height = self.board_views.measure(ui, board, max_board_size).y;
        let board_area = layout::reserve_edge_strip(ui, Edge::Top, ResponsiveSize::fixed(board_height));

        if let Some(prompt) = prompt {
            self.draw_small_prompt(ui, prompt, side_panels.min_panel_height());
        }
        PageAreas {
            header,
            board: board_area,
            panels: HudPanels {
                left: None,
                main: layout::reserve_remaining(ui),
                scoreboard,
            },
        }
    }

    /// The layout for a phone on its side. The board is on the left, and beside it are header, panel, message and
    /// buttons.
    fn lay_out_landscape(
        &mut self,
        ui: &mut Ui,
        board: Entity,
        prompt: Option<PromptBar>,
        buttons: Vec<CommandButton>,
        side_panels: SidePanelLayout,
    ) -> PageAreas {
        let min_width_beside_board = size::LANDSCAPE_SIDE_PANEL + size::PANEL_GAP.resolve(ui);
        let max_board_size = ui.available_size() - vec2(min_width_beside_board, 0.0);
        let board_size = self.board_views.measure(ui, board, max_board_size);
        let board_area = layout::edge_strip(ui, Edge::Left, ResponsiveSize::fixed(board_size.x), |ui| {
            layout::centred_box(ui, board_size, layout::reserve_remaining)
        });

        let header = layout::reserve_edge_strip(ui, Edge::Top, HEADER_HEIGHT);
        self.draw_small_toolbar(ui, prompt.as_ref(), buttons);
        if let Some(prompt) = prompt {
            self.draw_small_prompt(ui, prompt, side_panels.min_panel_height());
        }
        PageAreas {
            header,
            board: board_area,
            panels: HudPanels {
                left: None,
                main: layout::reserve_remaining(ui),
                scoreboard: None,
            },
        }
    }

    /// The layout for a large or a compact window. The board is between the side panels, and above the prompt bar.
    ///
    /// The buttons are in a column under the right panel. If there is no prompt bar, they take its place instead.
    fn lay_out_wide(
        &mut self,
        page: &mut Ui,
        prompt: Option<PromptBar>,
        buttons: Vec<CommandButton>,
        side_panels: SidePanelLayout,
    ) -> PageAreas {
        let header = layout::reserve_edge_strip(page, Edge::Top, HEADER_HEIGHT);
        let max_width = page.available_height() * MAX_ASPECT_RATIO;
        let ui = &mut centred_column(page, max_width);
        let scoreboard = if side_panels.has_second_board() {
            Some(layout::reserve_edge_strip(ui, Edge::Top, size::SCOREBOARD_HEIGHT))
        } else {
            None
        };

        // Whichever of the left panel and the bottom strip is cut first gets the corner. In a large window a second
        // board has the whole height, and in every other case the bottom strip has the whole width.
        let left_has_full_height = side_panels.has_second_board() && WindowShape::of(ui) == WindowShape::Large;
        let left;
        let mut column_buttons;
        match prompt {
            Some(prompt) if left_has_full_height => {
                left = reserve_left_panel(ui, side_panels);
                self.draw_wide_prompt_bar(ui, prompt, Vec::new());
                column_buttons = buttons;
            }
            Some(prompt) => {
                self.draw_wide_prompt_bar(ui, prompt, Vec::new());
                left = reserve_left_panel(ui, side_panels);
                column_buttons = buttons;
            }
            None => {
                ButtonLayout::Rows.show_at_bottom(ui, &mut self.page.commands, buttons);
                left = reserve_left_panel(ui, side_panels);
                column_buttons = Vec::new();
            }
        }

        let right_strip = layout::reserve_edge_strip(ui, Edge::Right, side_panels.right_panel_width());
        let mut main = align_top_with_squares(right_strip);
        self.make_room_for_hint(&main, &mut column_buttons);
        ButtonLayout::Column.show_at_bottom(&mut main, &mut self.page.commands, column_buttons);

        PageAreas {
            header,
            board: layout::reserve_remaining(ui),
            panels: HudPanels { left, main, scoreboard },
        }
    }
}

/// The middle of the remaining space, with all of its height and no more than this width.
fn centred_column(ui: &mut Ui, max_width: f32) -> Ui {
    layout::centred_box(ui, vec2(max_width, f32::INFINITY), layout::reserve_remaining)
}

/// Cuts the left panel of a large or a compact window from the remaining space, if the layout has one.
fn reserve_left_panel(ui: &mut Ui, side_panels: SidePanelLayout) -> Option<Ui> {
    match side_panels {
        SidePanelLayout::Right(_) | SidePanelLayout::ListOnRight(_) | SidePanelLayout::Lesson => None,
        SidePanelLayout::Both(width) => {
            // The row labels count as part of the left side, which puts the squares themselves in the middle.
            let width_without_labels = ResponsiveSize::fixed(width.resolve(ui) - LABEL_MARGIN.resolve(ui));
            let strip = layout::reserve_edge_strip(ui, Edge::Left, width_without_labels);
            Some(align_top_with_squares(strip))
        }
        SidePanelLayout::SecondBoard => {
            let fraction = if WindowShape::of(ui) == WindowShape::Large {
                LARGE_SECOND_BOARD_FRACTION
            } else {
                COMPACT_SECOND_BOARD_FRACTION
            };
            Some(layout::reserve_edge_strip(
                ui,
                Edge::Left,
                StripSize::Fraction(fraction),
            ))
        }
    }
}

/// The part of a side strip that starts level with the board's first row. A compact window has no height to spare for
/// that, so there it is the whole strip.
fn align_top_with_squares(mut strip: Ui) -> Ui {
    let top_margin = if WindowShape::of(&strip) == WindowShape::Large {
        LABEL_MARGIN.resolve(&strip) + TITLE_HEIGHT.resolve(&strip)
    } else {
        0.0
    };
    strip.add_space(top_margin);
    layout::reserve_remaining(&mut strip)
}

//! The HUD, which is the page around a board: a header, a prompt bar, buttons and side panels.
//!
//! A game's drawing system takes a [`Hud`], describes its page in a [`HudContent`], and calls [`Hud::lay_out`]. That
//! arranges the page for the shape of the window, and returns the [`HudPanels`] that the game fills itself.
//!
//! The methods of [`Hud`] are spread over this folder: `page_layout.rs` arranges the page, `prompt.rs` draws the prompt
//! bar, `target_field.rs` its text field, and `buttons.rs` makes the buttons that several games have.
//! `hint_panel.rs` shows a hint on any page, and `lesson_page.rs` is a whole page for the lessons of a review.

mod buttons;
mod hint_panel;
mod lesson_page;
mod page_layout;
mod prompt;
mod target_field;

use super::cell::{Board, Cell, CellHovered, Crosshair, HintMark, MainBoard};
use super::diagram::BoardDiagram;
use super::prompt_bar::{FieldPlaceholder, PromptBar};
use super::stepped_hint::SteppedHint;
use super::targeting::Targeting;
use super::view::BoardViews;
use crate::window::app::notices::StatusLine;
use crate::window::i18n::Phrase;
use crate::window::input::{InputDevice, KeyboardTarget};
use crate::window::ui::layout::StripSize;
use crate::window::ui::page::Page;
use crate::window::ui::responsive::ResponsiveSize;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::CommandButton;
use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
pub use buttons::pause_or_menu_button;
use dead_reckoning::rules::grid::Square;
pub use lesson_page::{
    LessonButton, LessonButtonPressed, LessonHeading, LessonPage, LessonStage, LessonVerdict, TryMerit,
};

/// The system parameter with which a game draws its page. A system that takes it runs only while there is a main board.
#[derive(SystemParam)]
pub struct Hud<'w, 's> {
    pub page: Page<'w, 's>,
    pub board_views: BoardViews<'w, 's>,
    pub status: ResMut<'w, StatusLine>,
    pub device: Res<'w, InputDevice>,
    main_board: Single<'w, 's, MainBoardData, With<MainBoard>>,
    /// This query is empty if the main board has no [`Targeting`].
    crosshair_cell: Query<'w, 's, CrosshairCellData, With<Crosshair>>,
    keyboard_target: ResMut<'w, KeyboardTarget>,
}

/// What the HUD needs of the main board.
#[derive(QueryData)]
#[query_data(mutable)]
struct MainBoardData {
    entity: Entity,
    board: &'static Board,
    targeting: Option<&'static mut Targeting>,
    hint: Option<&'static SteppedHint>,
    diagram: Option<&'static BoardDiagram>,
}

/// What the HUD needs of the cell that has the crosshair.
#[derive(QueryData)]
struct CrosshairCellData {
    cell: &'static Cell,
    is_hovered: Has<CellHovered>,
    is_hinted: Has<HintMark>,
}

/// What a game wants on its page, whatever the shape of the window.
pub struct HudContent {
    /// The title in the header.
    pub title: Phrase,
    /// Alternatives for the text beside the title. The first that fits is shown.
    pub subtitles: Vec<Phrase>,
    /// The button at the right end of the header, which pauses the game or leaves the page.
    pub exit_button: CommandButton,
    /// The caption above the board. A small window leaves it out.
    pub board_title: Option<Phrase>,
    pub prompt: Option<PromptBar>,
    /// The game's own buttons, such as Hint or Undo.
    pub buttons: Vec<CommandButton>,
    pub side_panels: SidePanelLayout,
}

impl HudContent {
    /// A page with only a header and an empty panel on the right.
    pub fn new(title: Phrase, exit_button: CommandButton) -> Self {
        Self {
            title,
            subtitles: Vec::new(),
            exit_button,
            board_title: None,
            prompt: None,
            buttons: Vec::new(),
            side_panels: SidePanelLayout::Right(size::WIDE_SIDE_PANEL.into()),
        }
    }
}

/// The panels that a large or a compact window has beside the board. A small window always has a single panel.
#[derive(Clone, Copy)]
pub enum SidePanelLayout {
    /// One panel of this width, on the right.
    Right(StripSize),
    /// The same for a panel that holds a scrolling list, and so can give up more of its height in a small window.
    ListOnRight(StripSize),
    /// A panel of this width on each side, so that the squares are in the middle of the window.
    Both(ResponsiveSize),
    /// Space for another board on the left, a narrow panel on the right, and a scoreboard across the top.
    SecondBoard,
    /// A wide panel on the right. A portrait window keeps more height for it than for any other.
    Lesson,
}

/// The empty areas of the page that the game fills itself.
pub struct HudPanels {
    /// The area to the left of the board. `None` in a small window, or if the [`SidePanelLayout`] has none.
    pub left: Option<Ui>,
    /// The area to the right of the board, or in a portrait window under it. While a hint has its place, it is
    /// invisible, and whatever is drawn in it is neither seen nor pressed.
    pub main: Ui,
    /// The strip above the boards. Only [`SidePanelLayout::SecondBoard`] has one, where the window is high enough.
    pub scoreboard: Option<Ui>,
}

impl Hud<'_, '_> {
    /// Sends the arrows, Enter and Space to the board and not to the page's buttons, unless a dialog is open.
    pub fn give_keys_to_board(&mut self, ui: &Ui) {
        // A dialog disables the page behind it.
        if ui.is_enabled() {
            *self.keyboard_target = KeyboardTarget::Board;
        }
    }

    /// The square that the crosshair is on, or the first square if the board has no crosshair.
    pub fn crosshair_square(&self) -> Square {
        match self.crosshair_cell.iter().next() {
            Some(crosshair) => crosshair.cell.square,
            None => Square::default(),
        }
    }

    /// The placeholder for the target field: the name of the crosshair's square while the player aims with the arrows,
    /// and otherwise an example.
    pub fn target_placeholder(&self, crosshair_label: String, example: &str) -> FieldPlaceholder {
        if self.targeting().is_some_and(|targeting| targeting.is_using_arrows) {
            FieldPlaceholder::CrosshairSquare(crosshair_label)
        } else {
            FieldPlaceholder::Example(example.into())
        }
    }

    /// Whether the target field has any text in it.
    pub fn has_typed_text(&self) -> bool {
        self.targeting()
            .is_some_and(|targeting| !targeting.typed_text.is_empty())
    }

    /// Whether the target field has been drawn in this pass, and has taken the keyboard for itself and the board.
    fn has_target_field(&self) -> bool {
        matches!(*self.keyboard_target, KeyboardTarget::BoardWithField { .. })
    }

    fn targeting(&self) -> Option<&Targeting> {
        self.main_board.targeting.as_deref()
    }
}

//! The page of any game. A game says what is on its [`Sheet`], and this lays that out for the shape of the window.

use super::bar::{Bar, least_message_height};
use super::cell::{Board, Cell, Hinted, Hovered, MainBoard, Sight};
use super::dialogs::{Question, TakeHelp};
use super::pointing::PencilUsed;
use super::targeting::Targeting;
use super::view::{LABEL_ROOM, TITLE_ROOM, Views};
use crate::window::input::{Action, Device, KeysGoTo};
use crate::window::shell::notices::Status;
use crate::window::shell::states::{Go, Pause, Screen};
use crate::window::ui::button::Button;
use crate::window::ui::layout;
use crate::window::ui::layout::{Edge, Extent, side};
use crate::window::ui::page::Page;
use crate::window::ui::shape::{Measure, Shape};
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::{Flow, Tool};
use crate::window::words::Phrase;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use dead_reckoning::position::{Header, Help};

/// On a wider window the panels would be too far from the board.
const WIDEST_SHAPE: f32 = 1.85;
/// In a tall window the board takes the width, unless that would leave its panels less than this share of the height.
const LEAST_FOR_PANELS: f32 = 0.19;
/// The least height of a small window's panels, if they have buttons of fixed size, and if they all scroll.
const FIXED_PANELS: f32 = 121.0;
const SCROLLING_PANELS: f32 = 64.0;
const HEIGHT_FOR_A_SCORE: f32 = 730.0;
const HEADER: Measure = Measure::always(size::BUTTON);

type BoardInPlay = (Entity, &'static Board, Option<&'static mut Targeting>);
type CellInSight = (&'static Cell, Has<Hovered>, Has<Hinted>);

#[derive(SystemParam)]
pub struct Hud<'w, 's> {
    pub page: Page<'w, 's>,
    pub views: Views<'w, 's>,
    pub status: ResMut<'w, Status>,
    pub device: Res<'w, Device>,
    pub(super) main: Single<'w, 's, BoardInPlay, With<MainBoard>>,
    pub(super) sight: Query<'w, 's, CellInSight, With<Sight>>,
    pub(super) keys_go_to: ResMut<'w, KeysGoTo>,
}

pub struct Sheet {
    pub title: Phrase,
    /// The first that there is room for is shown beside the title.
    pub about: Vec<Phrase>,
    pub way_out: Tool,
    pub board_title: Option<Phrase>,
    pub bar: Option<Bar>,
    pub tools: Vec<Tool>,
    pub sides: Sides,
}

impl Sheet {
    pub fn new(title: Phrase, way_out: Tool) -> Self {
        let sides = Sides::Right(size::WIDE_SIDE.into());
        Self { title, about: Vec::new(), way_out, board_title: None, bar: None, tools: Vec::new(), sides }
    }
}

/// What a wide window has beside the board.
#[derive(Clone, Copy)]
pub enum Sides {
    Right(Extent),
    /// The same, with a list that scrolls, and so can spare some height in a small window.
    ListOnRight(Extent),
    /// Two of one width, so that the squares are in the middle of the window.
    Both(Measure),
    /// Another board on the left, and a score over both.
    SecondBoard,
}

impl Sides {
    /// How much a long message must leave for the panels of a small window.
    fn least_panel_height(self) -> f32 {
        if matches!(self, Self::SecondBoard | Self::ListOnRight(_)) { SCROLLING_PANELS } else { FIXED_PANELS }
    }
}

/// The room that is left for a game's own panels.
pub struct Panels {
    /// A tall or a short window has only the main one.
    pub left: Option<Ui>,
    pub main: Ui,
    /// Beside a second board, where the window has the height for it.
    pub score: Option<Ui>,
}

/// Pauses a game that is on, and leaves one that is over.
pub fn way_out(is_over: bool) -> Tool {
    let (label, go) =
        if is_over { (say!("menu"), Go::To(Screen::Menu)) } else { (say!("pause"), Go::Pause(Pause::On)) };
    Button::new(label).key(Action::Pause).triggers(go)
}

impl Hud<'_, '_> {
    pub fn lay_out(&mut self, sheet: Sheet) -> Panels {
        self.lay_out_around(self.main.0, sheet)
    }

    /// With this board in the main one's place.
    pub fn lay_out_around(&mut self, shown: Entity, sheet: Sheet) -> Panels {
        let Sheet { title, about, way_out, board_title, bar, tools, sides } = sheet;
        let ui = &mut self.page.open();
        let (mut header, mut board, panels) = match Shape::of(ui) {
            Shape::Tall => self.tall(ui, shown, bar, tools, sides),
            Shape::Short => self.short(ui, shown, bar, tools, sides),
            Shape::Roomy | Shape::Compact => self.wide(ui, bar, tools, sides),
        };
        self.views.show(&mut board, shown, board_title);
        let buttons = [way_out].into_iter().chain(self.views.zoom_buttons(shown)).collect();
        self.page.header(&mut header, title, &about, buttons);
        panels
    }

    /// The header, the bar and the tools alone. Returns the room between them.
    pub fn lay_out_without_board(&mut self, Sheet { title, about, way_out, bar, tools, .. }: Sheet) -> Ui {
        let mut ui = self.page.open();
        side(&mut ui, Edge::Top, HEADER, |ui| self.page.header(ui, title, &about, vec![way_out]));
        let widest = if Shape::of(&ui).is_small() { f32::INFINITY } else { ui.available_height() * WIDEST_SHAPE };
        let mut ui = layout::middle(&mut ui, vec2(widest, f32::INFINITY), layout::rest);
        match bar {
            Some(bar) if Shape::of(&ui) == Shape::Compact && tools.len() > 3 => {
                Flow::Rows.foot(&mut ui, &mut self.page.commands, tools);
                self.wide_bar(&mut ui, bar, Vec::new());
            }
            Some(bar) if !Shape::of(&ui).is_small() => self.wide_bar(&mut ui, bar, tools),
            bar => {
                let bar = self.small_tools(&mut ui, bar, tools);
                let kept = ui.available_height() * 0.8;
                self.small_message(&mut ui, bar, kept);
            }
        }
        ui
    }

    fn tall(
        &mut self,
        ui: &mut Ui,
        board: Entity,
        bar: Option<Bar>,
        tools: Vec<Tool>,
        sides: Sides,
    ) -> (Ui, Ui, Panels) {
        let header = layout::strip(ui, Edge::Top, HEADER);
        let has_score = matches!(sides, Sides::SecondBoard) && ui.content_rect().height() >= HEIGHT_FOR_A_SCORE;
        let score = has_score.then(|| layout::strip(ui, Edge::Top, size::SCORE));
        let with_one_row_of_tools = ui.available_height() - size::BUTTON - size::GAP.at(ui);
        let bar = self.small_tools(ui, bar, tools);
        let further_rows = (with_one_row_of_tools - ui.available_height()).max(0.0);
        // The board's size does not depend on the message, so that no square moves from under a finger.
        let for_message = if bar.is_some() { least_message_height(ui) + size::GAP.at(ui) } else { 0.0 };
        let for_panels = (ui.content_rect().height() * LEAST_FOR_PANELS).max(FIXED_PANELS);
        // Long labels take their room from the panels before the board.
        let for_panels = (for_panels - further_rows).max(sides.least_panel_height());
        let most = ui.available_height() - for_message - size::GAP.at(ui) - for_panels;
        let height = self.views.extent(ui, board, vec2(ui.available_width(), most)).y;
        let board = layout::strip(ui, Edge::Top, Measure::always(height));
        self.small_message(ui, bar, sides.least_panel_height());
        (header, board, Panels { left: None, main: layout::rest(ui), score })
    }

    /// As a tall one, with the board taken out and put on the left.
    fn short(
        &mut self,
        ui: &mut Ui,
        board: Entity,
        bar: Option<Bar>,
        tools: Vec<Tool>,
        sides: Sides,
    ) -> (Ui, Ui, Panels) {
        let most = ui.available_size() - vec2(size::COLUMN + size::GAP.at(ui), 0.0);
        let extent = self.views.extent(ui, board, most);
        let board = side(ui, Edge::Left, Measure::always(extent.x), |ui| layout::middle(ui, extent, layout::rest));
        let header = layout::strip(ui, Edge::Top, HEADER);
        let bar = self.small_tools(ui, bar, tools);
        self.small_message(ui, bar, sides.least_panel_height());
        (header, board, Panels { left: None, main: layout::rest(ui), score: None })
    }

    fn wide(&mut self, ui: &mut Ui, mut bar: Option<Bar>, mut tools: Vec<Tool>, sides: Sides) -> (Ui, Ui, Panels) {
        let header = layout::strip(ui, Edge::Top, HEADER);
        let widest = vec2(ui.available_height() * WIDEST_SHAPE, f32::INFINITY);
        let (ui, is_roomy) = (&mut layout::middle(ui, widest, layout::rest), Shape::of(ui) == Shape::Roomy);
        let score = matches!(sides, Sides::SecondBoard).then(|| layout::strip(ui, Edge::Top, size::SCORE));
        if bar.is_none() {
            Flow::Rows.foot(ui, &mut self.page.commands, std::mem::take(&mut tools));
        }
        // With room to spare, a second board has the whole height and the bar is under the main one.
        if let Some(bar) = bar.take_if(|_| !is_roomy || !matches!(sides, Sides::SecondBoard)) {
            self.wide_bar(ui, bar, Vec::new());
        }
        let level_with_the_board = |mut side: Ui| {
            side.add_space(if is_roomy { LABEL_ROOM.0 + TITLE_ROOM.0 } else { 0.0 });
            layout::rest(&mut side)
        };
        let (left, right) = match sides {
            Sides::Right(width) | Sides::ListOnRight(width) => (None, width),
            Sides::Both(width) => {
                let less_labels = Measure::always(width.at(ui) - LABEL_ROOM.at(ui));
                (Some(level_with_the_board(layout::strip(ui, Edge::Left, less_labels))), width.into())
            }
            Sides::SecondBoard => {
                let share = Extent::Share(if is_roomy { 0.31 } else { 0.275 });
                (Some(layout::strip(ui, Edge::Left, share)), size::NARROW_SIDE.into())
            }
        };
        bar.into_iter().for_each(|bar| self.wide_bar(ui, bar, Vec::new()));
        let mut main = level_with_the_board(layout::strip(ui, Edge::Right, right));
        Flow::Column.foot(&mut main, &mut self.page.commands, tools);
        (header, layout::rest(ui), Panels { left, main, score })
    }

    /// Arrows, Enter and Space are the board's, unless a dialog is up.
    pub fn give_keys_to_board(&mut self, ui: &Ui) {
        if ui.is_enabled() {
            *self.keys_go_to = KeysGoTo::Board;
        }
    }

    /// For the square under the sight.
    pub fn pencil_tool(&self, label: Phrase) -> Tool {
        Button::new(label).cap(Action::Pencil).triggers(PencilUsed { entity: self.main.0, square: self.sight() })
    }

    /// Asks `question` first, if the game could still set a record.
    pub fn help_tool(&self, button: Button, help: Help, question: Phrase, header: &Header) -> Tool {
        self.asking_tool(
            button.key(Action::Help(help)),
            help,
            header.may_set_record().then(|| Question::new(help, question)),
        )
    }

    /// It triggers [`TakeHelp`], once any question has been answered.
    pub fn asking_tool(&self, button: Button, help: Help, question: Option<Question>) -> Tool {
        let entity = self.main.0;
        let Some(question) = question else { return button.triggers(TakeHelp { entity, help }) };
        button.does(move |commands| {
            commands.entity(entity).insert(question);
            commands.trigger(Go::Pause(Pause::Asking));
        })
    }
}

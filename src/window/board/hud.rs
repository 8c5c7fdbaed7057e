//! The parts that the games' pages share: the header, the boards, the bar that says what to do next, the log and the ending.

use super::{
    cell::{Board, MainBoard},
    dialogs::{Question, Restart, TakeHelp},
    targeting::Targeting,
    view::{LABEL_ROOM, TITLE_ROOM, Views},
};
use crate::{
    position::{Header, Help},
    window::{
        input::KeysGoTo,
        shell::notices::Status,
        ui::{art::Art, layout::Extent, prelude::*, theme::Measure},
    },
};
use bevy::ecs::system::SystemParam;
use bevy_egui::egui;

/// Room for a salvo of thirty.
const LONGEST_ENTRY: usize = 150;
/// On a wider window the panels would be too far from the board.
const WIDEST_SHAPE: f32 = 1.85;

#[derive(SystemParam)]
pub struct Hud<'w, 's> {
    pub page: Page<'w, 's>,
    pub views: Views<'w, 's>,
    main: Single<'w, 's, (Entity, &'static Board, Option<&'static mut Targeting>), With<MainBoard>>,
    pub status: ResMut<'w, Status>,
    keys_go_to: ResMut<'w, KeysGoTo>,
}

pub struct Bar {
    pub lead: Option<Phrase>,
    pub colour: Color32,
    /// What it says unless the status has something to say.
    pub guidance: Status,
    /// What the empty field shows, and the button that Enter stands for.
    pub entry: Option<(Placeholder, Button)>,
}

pub enum Placeholder {
    None,
    /// Something that could be typed.
    Example(String),
    /// The square that the arrows have chosen, and that Enter will take.
    Aimed(String),
}

pub struct Verdict {
    pub headline: Phrase,
    pub is_good: bool,
    pub emblem: Art,
    pub stars: Option<usize>,
    pub detail: Phrase,
}

impl Bar {
    pub fn new(lead: Option<Phrase>, colour: Color32, guidance: Phrase) -> Self {
        Self { lead, colour, guidance: Status::Advice(guidance), entry: None }
    }

    pub fn with_entry(self, placeholder: Placeholder, button: Button) -> Self {
        Self { entry: Some((placeholder, button)), ..self }
    }
}

impl Hud<'_, '_> {
    /// The page under its header. Esc pauses a game that is on, and leaves one that is over.
    pub fn open(&mut self, title: Phrase, about: Phrase, is_over: bool) -> Ui {
        let go = if is_over { Go::To(Screen::Menu) } else { Go::Pause(Pause::On) };
        let mut ui = self.page.titled(title, Some(about), say!("menu"), go);
        let room = ui.available_rect_before_wrap();
        let body = egui::Rect::from_center_size(
            room.center(),
            room.size().min(egui::vec2(room.height() * WIDEST_SHAPE, f32::INFINITY)),
        );
        ui.new_child(egui::UiBuilder::new().max_rect(body))
    }

    pub fn aimed_or_example(&self, sight: String, example: &str) -> Placeholder {
        let by_arrows = self.main.2.as_ref().is_some_and(|targeting| targeting.by_arrows);
        if by_arrows { Placeholder::Aimed(sight) } else { Placeholder::Example(example.into()) }
    }

    pub fn has_typed(&self) -> bool {
        self.main.2.as_ref().is_some_and(|targeting| !targeting.typed.is_empty())
    }

    pub fn main_board(&mut self, ui: &mut Ui, title: Option<Phrase>) {
        self.views.show(ui, self.main.0, title);
    }

    /// A column to the right of the main board, level with its first row.
    pub fn right(&mut self, ui: &mut Ui, width: impl Into<Extent>, add: impl FnOnce(&mut Self, &mut Ui)) {
        side(ui, Edge::Right, width, |ui| {
            ui.add_space(Measure(LABEL_ROOM + TITLE_ROOM, 0.0).at(ui));
            add(self, ui);
        });
    }

    /// Its twin on the left. The board's labels are taken from it, so that the squares are in the middle of the window.
    pub fn left(&mut self, ui: &mut Ui, Measure(roomy, compact): Measure, add: impl FnOnce(&mut Ui)) {
        side(ui, Edge::Left, Measure(roomy - LABEL_ROOM, compact - LABEL_ROOM), |ui| {
            ui.add_space(Measure(LABEL_ROOM + TITLE_ROOM, 0.0).at(ui));
            add(ui);
        });
    }

    /// Arrows, Enter and Space are the board's, unless a dialog is up.
    pub fn give_keys_to_board(&mut self, ui: &Ui) {
        if ui.is_enabled() {
            *self.keys_go_to = KeysGoTo::Board;
        }
    }

    pub fn bar(&mut self, ui: &mut Ui, Bar { lead, colour, guidance, entry }: Bar) {
        let (message, ink) = match (self.status.clone(), guidance) {
            (Status::Refusal(reason), _) | (Status::Quiet, Status::Refusal(reason)) => (Some(reason), theme::FIRE),
            (Status::Advice(advice), _) => (Some(advice), theme::GOOD),
            (Status::Quiet, Status::Advice(guidance)) => (Some(guidance), theme::DIM),
            (Status::Quiet, Status::Quiet) => (None, theme::DIM),
        };
        let right = |ui: &mut Ui| entry.into_iter().for_each(|(shown, button)| self.entry(ui, shown, button));
        layout::bar(ui, right, |ui| {
            ui.spacing_mut().item_spacing.x = size::GAP.0;
            lead.into_iter().for_each(|lead| Text::LEAD.coloured(colour).line(ui, lead));
            let Some(message) = message else { return };
            Text::BODY.or_smaller(Text::SMALL, ui, &message, 2).coloured(ink).show(ui, message);
        });
    }

    /// The text field always has the focus, so that a target can be typed at any time.
    fn entry(&mut self, ui: &mut Ui, placeholder: Placeholder, button: Button) {
        let (entity, board, Some(targeting)) = &mut *self.main else { return };
        if button.cap(Action::Confirm).show(ui) {
            targeting.enter(*entity, &mut self.page.commands);
        }
        let (text, ink, hint) = match placeholder {
            Placeholder::None => (Text::SMALL, theme::DIM, String::new()),
            Placeholder::Example(example) => (Text::SMALL, theme::DIM, say!("like", example).to_string()),
            Placeholder::Aimed(square) => (Text::STRONG, theme::TEXT, square),
        };
        // The space keeps it clear of the caret.
        let hint = text.rich(ui, format!(" {hint}"));
        ui.visuals_mut().weak_text_color = Some(ink);
        let frame =
            egui::Frame::NONE.fill(theme::NIGHT).stroke((1.0, theme::DIM)).corner_radius(6).inner_margin(size::SPACE);
        let id = ui.id().with("entry");
        if ui.is_enabled() && !ui.memory(|memory| memory.has_focus(id)) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let field = egui::TextEdit::singleline(&mut targeting.typed).id(id).frame(frame).hint_text(hint);
        let field = field
            .font(Text::STRONG.font(ui))
            .text_color(theme::TEXT)
            .char_limit(LONGEST_ENTRY)
            .desired_width(size::FIELD);
        if ui.add(field).changed() {
            targeting.note_typing(board, &mut self.status, &mut self.page.commands);
            ui.ctx().request_repaint();
        }
        if ui.is_enabled() {
            *self.keys_go_to = KeysGoTo::Field { is_empty: targeting.typed.is_empty() };
        }
    }

    /// Asks `question` first, if the game could still set a record.
    pub fn help_button(&mut self, ui: &mut Ui, button: Button, help: Help, question: Phrase, header: &Header) {
        if !button.key(Action::Help(help)).show(ui) {
            return;
        }
        let (entity, commands) = (self.main.0, &mut self.page.commands);
        if header.may_set_record() {
            commands.entity(entity).insert(Question { help, words: question });
            commands.trigger(Go::Pause(Pause::Asking));
        } else {
            commands.trigger(TakeHelp { entity, help });
        }
    }

    /// The result and the ways on. Returns whether the `extra` one was taken.
    pub fn ending(&mut self, ui: &mut Ui, verdict: Verdict, header: &Header, extra: Option<Button>) -> bool {
        let is_taken = side(ui, Edge::Bottom, Extent::Buttons(2 + usize::from(extra.is_some())), |ui| {
            if Button::new(say!("play-again")).primary().show(ui) {
                self.page.commands.trigger(Restart { entity: self.main.0 });
            }
            let is_taken = extra.is_some_and(|button| button.show(ui));
            if Button::new(say!("menu")).key(Action::Menu).show(ui) {
                self.page.commands.trigger(Go::To(Screen::Menu));
            }
            is_taken
        });
        tall_panel(ui, |ui| {
            layout::centred(ui, |ui| {
                // Stars that are not kept are not shown.
                match verdict.stars.filter(|_| header.help.is_empty()) {
                    Some(earned) => pictures::stars(ui, earned, false),
                    None => pictures::emblem(ui, verdict.emblem),
                }
                let headline = Text::TITLE.or_smaller(Text::HEADING, ui, &verdict.headline, 2);
                headline.coloured(if verdict.is_good { theme::GOOD } else { theme::FIRE }).show(ui, verdict.headline);
                Text::BODY.show(ui, verdict.detail);
                if verdict.is_good && !header.may_set_record() {
                    Text::DIM
                        .show(ui, if header.seed_chosen { say!("no-record-seed") } else { say!("no-record-help") });
                }
            });
        });
        is_taken
    }
}

pub struct LogLine {
    pub who: Option<Phrase>,
    pub square: String,
    pub result: Phrase,
    pub colour: Color32,
}

/// Newest first. Only as many lines as can be seen are laid out.
pub fn log(ui: &mut Ui, mut lines: impl ExactSizeIterator<Item = LogLine>) {
    titled_panel(ui, say!("log"), |ui| {
        layout::scrolled(ui, |ui| {
            let letter = Text::BODY.font(ui).size;
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (Measure(6.0, 2.0).at(ui), letter);
            let column = |ui: &mut Ui, letters: f32, text: Text, words: String| {
                ui.allocate_ui_with_layout(
                    egui::vec2(letters * letter, letter),
                    egui::Layout::left_to_right(egui::Align::Min),
                    |ui| {
                        ui.take_available_width();
                        text.line(ui, words);
                    },
                );
            };
            while let Some(line) = (ui.cursor().top() < ui.clip_rect().bottom()).then(|| lines.next()).flatten() {
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Min), |ui| {
                    line.who.into_iter().for_each(|who| column(ui, 5.2, Text::DIM, who.to_string()));
                    column(ui, 2.2, Text::STRONG, line.square);
                    ui.add(egui::Label::new(Text::BODY.coloured(line.colour).rich(ui, line.result)).wrap());
                });
            }
            ui.add_space(lines.len() as f32 * letter * 1.6);
        });
    });
}

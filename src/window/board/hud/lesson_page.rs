//! The page of a lesson, on which a review brings a mistake back to be tried again and explained.
//!
//! The page only shows what it is given. A game keeps the lesson's state, and does these things:
//!
//! 1. It spawns a main board with the position, and keeps a `BoardDiagram` on it. The legend follows that diagram.
//! 2. Its drawing system describes the lesson in a [`LessonPage`], and calls [`Hud::lay_out_lesson`].
//! 3. It observes [`LessonButtonPressed`] on that board, and changes its state.
//! 4. It takes the player's try from the board as it takes a move, judges it, and supplies a [`LessonVerdict`].
//!
//! `battle/practice/` is an example.

use super::{Hud, HudContent, SidePanelLayout};
use crate::window::app::notices::StatusLine;
use crate::window::board::diagram::show_legend;
use crate::window::board::prompt_bar::PromptBar;
use crate::window::i18n::{Localize, Phrase, idea_definition};
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::pass_input::translate;
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::{self, size};
use crate::window::ui::toolbar::CommandButton;
use crate::window::ui::{layout, line_breaks, progress_dots};
use bevy::prelude::{Entity, EntityEvent};
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, TextFormat, Ui, vec2};
use dead_reckoning::state::HelpKind;
use dead_reckoning::teaching::{Diagram, Idea, MarkRole};

/// The roles that the legend explains, where the diagram has them.
const LEGEND_ROLES: [MarkRole; 5] = [
    MarkRole::Played,
    MarkRole::Better,
    MarkRole::Evidence,
    MarkRole::Possible,
    MarkRole::RuledOut,
];

/// What a lesson's page shows.
pub struct LessonPage {
    /// Which lesson this is, counting from 1.
    pub number: usize,
    /// How many lessons the review has.
    pub count: usize,
    pub heading: LessonHeading,
    /// A sentence or two: the task until it is answered, and then the reason.
    pub text: Phrase,
    /// The caption above the board, such as "Before shot 12". A small window leaves it out.
    pub board_title: Option<Phrase>,
    pub stage: LessonStage,
    /// What the game says of the latest try, if there has been one.
    pub verdict: Option<LessonVerdict>,
}

/// What a lesson is called.
pub enum LessonHeading {
    /// The idea's name. The page also gives its definition.
    Idea(Idea),
    /// Any other words, for a mistake that no idea explains.
    Plain(Phrase),
}

/// How far a lesson has got, which decides its buttons.
pub enum LessonStage {
    /// The board has the keys, and takes a try as this prompt says. The button is Show me.
    Trying(Box<PromptBar>),
    /// The better move has been found or shown. The button is Next, or Done after the last lesson.
    Answered,
}

/// The judgement of a try.
pub struct LessonVerdict {
    pub merit: TryMerit,
    /// Why, in a sentence or two.
    pub text: Phrase,
}

/// How good a try was.
#[derive(Clone, Copy, PartialEq)]
pub enum TryMerit {
    Best,
    Good,
    NotYet,
}

/// The event that one of the page's buttons was pressed.
#[derive(EntityEvent)]
pub struct LessonButtonPressed {
    /// The main board.
    pub entity: Entity,
    pub button: LessonButton,
}

/// A button of a lesson's page.
#[derive(Clone, Copy, PartialEq)]
pub enum LessonButton {
    ShowMe,
    Next,
    /// Done, or Back in the header.
    Leave,
}

impl Hud<'_, '_> {
    /// Draws the whole page. `add_extras` may add to the panel under the legend, for example the ships still afloat.
    pub fn lay_out_lesson(&mut self, lesson: LessonPage, add_extras: impl FnOnce(&mut Ui)) {
        let is_small = WindowShape::of(&self.page.context()).is_small();
        let is_trying = matches!(lesson.stage, LessonStage::Trying(_));
        let buttons = self.lesson_buttons(&lesson);
        let back_button = Button::new(say!("back")).shortcut(Action::Pause);

        let prompt = match lesson.stage {
            LessonStage::Trying(prompt) => Some(*prompt),
            // A small window needs the height for the explanation.
            _ if is_small && *self.status == StatusLine::Empty => None,
            LessonStage::Answered => Some(PromptBar::new(None, theme::TEXT, say!("lesson-compare"))),
        };
        let mut panels = self.lay_out(HudContent {
            board_title: lesson.board_title,
            prompt,
            buttons,
            side_panels: SidePanelLayout::Lesson,
            ..HudContent::new(say!("try-again"), self.lesson_button(back_button, LessonButton::Leave))
        });
        if is_trying && !self.has_target_field() {
            self.give_keys_to_board(&panels.main);
        }

        let no_diagram = Diagram::default();
        let diagram = self.main_board.diagram.map_or(&no_diagram, |diagram| &diagram.0);
        let add_contents = |ui: &mut Ui| {
            if is_small {
                ui.spacing_mut().item_spacing.y = size::ITEM_SPACING / 2.0;
            }
            draw_heading(ui, lesson.number, lesson.count, &lesson.heading);
            if let Some(verdict) = &lesson.verdict {
                draw_verdict(ui, verdict);
            }
            text_style(ui).show(ui, &lesson.text);
            show_legend(ui, diagram, &LEGEND_ROLES);
            add_extras(ui);
            if let LessonHeading::Idea(idea) = lesson.heading {
                TextStyle::SMALL.show(ui, idea_definition(idea));
            }
        };
        // The id depends on the words, so that new words start scrolled to their top.
        let verdict_text = lesson.verdict.as_ref().map(|verdict| &verdict.text);
        let words = [Some(&lesson.text), verdict_text].map(|text| text.map(|text| translate(&panels.main, text)));
        layout::full_height_panel(&mut panels.main, |ui| {
            ui.push_id(words, |ui| layout::scrollable(ui, add_contents));
        });
    }

    fn lesson_buttons(&self, lesson: &LessonPage) -> Vec<CommandButton> {
        let show_me = Button::new(say!("show-me")).shortcut(Action::Help(HelpKind::Hint));
        let show_me = self.lesson_button(show_me, LessonButton::ShowMe);
        let primary = |label, meaning| self.lesson_button(Button::new(label).primary_with_focus(), meaning);

        match lesson.stage {
            LessonStage::Trying(_) => vec![show_me],
            LessonStage::Answered if lesson.number < lesson.count => {
                vec![primary(say!("next-mistake"), LessonButton::Next)]
            }
            LessonStage::Answered => vec![primary(say!("done"), LessonButton::Leave)],
        }
    }

    fn lesson_button(&self, button: Button, meaning: LessonButton) -> CommandButton {
        button.triggers(LessonButtonPressed {
            entity: self.main_board.entity,
            button: meaning,
        })
    }
}

/// The style of the explanation, which is larger where there is room.
fn text_style(ui: &Ui) -> TextStyle {
    if WindowShape::of(ui) == WindowShape::Large {
        TextStyle::PROSE.coloured(theme::TEXT)
    } else {
        TextStyle::BODY
    }
}

fn draw_heading(ui: &mut Ui, number: usize, count: usize, heading: &LessonHeading) {
    layout::without_spacing(ui, Align::Min, |ui| {
        progress_dots::show(ui, number, count, say!("mistake-number", number, count));
        match heading {
            LessonHeading::Idea(idea) => TextStyle::HEADING.show(ui, idea.to_phrase()),
            // This may name a square, and in the font of headings a 1 looks like an I.
            LessonHeading::Plain(title) => TextStyle::SUBHEADING.show(ui, title),
        }
    });
}

/// Draws the verdict as one paragraph that begins with its merit, and a line under it.
fn draw_verdict(ui: &mut Ui, verdict: &LessonVerdict) {
    let (merit, colour) = match verdict.merit {
        TryMerit::Best => (say!("merit-best"), theme::POSITIVE),
        TryMerit::Good => (say!("merit-fair"), theme::POSITIVE),
        TryMerit::NotYet => (say!("merit-poor"), theme::DANGER),
    };
    let text_format = text_style(ui).text_format(ui);
    let merit_format = TextFormat {
        font_id: theme::strong_font(text_format.font_id.size),
        color: colour,
        ..text_format.clone()
    };

    let mut paragraph = LayoutJob::default();
    paragraph.append(&(translate(ui, merit) + "  "), 0.0, merit_format);
    paragraph.append(&translate(ui, &verdict.text), 0.0, text_format);
    line_breaks::show_wrapped(ui, paragraph);

    let (_, rule) = ui.allocate_space(vec2(ui.available_width(), 1.0));
    ui.painter().rect_filled(rule, 0, theme::BORDER);
}

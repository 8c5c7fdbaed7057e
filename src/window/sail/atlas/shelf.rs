//! The player's own charts, as cards, and the ways to add one.

use super::card::{self, Attempts, CARD, Caption};
use crate::window::input::Action;
use crate::window::sail::sketch;
use crate::window::shell::dialogs::{Chosen, DialogJob, FileDialogs, NoFile};
use crate::window::shell::jobs::{Job, Jobs, finished};
use crate::window::shell::launch;
use crate::window::shell::launch::Launch;
use crate::window::shell::notices::Warnings;
use crate::window::shell::platform::IS_BROWSER;
use crate::window::shell::settings::{Files, Preferences};
use crate::window::shell::states::Step;
use crate::window::ui::button::{Button, group};
use crate::window::ui::shape::Measure;
use crate::window::ui::sketch::Sketch;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::Flow;
use crate::window::ui::{layout, theme};
use crate::window::words::{Phrase, chart_name};
use bevy::prelude::*;
use bevy_egui::egui::{Ui, UiBuilder};
use dead_reckoning::analysis::survey::Survey;
use dead_reckoning::play::editor::Editor;
use dead_reckoning::play::{ChartChoice, Opening, Plan, open_file};
use dead_reckoning::position::Origin;
use dead_reckoning::rules::chart::Chart;
use dead_reckoning::rules::draft::Draft;
use dead_reckoning::store::records::{Category, Records};
use dead_reckoning::store::settings::LastChart;
use dead_reckoning::store::shelf::{ChartFile, Shelved};
use dead_reckoning::store::storage::CHART_MEBIBYTES;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose_file).add_observer(edit).add_systems(Update, fill_in.in_set(Step::Show));
}

const CARD_HEIGHT: Measure = Measure(230.0, 170.0, CARD.y);

#[derive(Component)]
pub struct Shelf {
    charts: Vec<Card>,
    /// Why each of the other files cannot be read.
    faults: Vec<Phrase>,
    reading: Job<Result<Card, Phrase>>,
    choosing: Option<DialogJob<Chosen>>,
    /// Why the last dialog gave no file.
    no_file: Option<NoFile>,
}

struct Card {
    file: ChartFile,
    draft: Draft,
    survey: Survey,
    picture: Sketch,
    /// That of its games, unless it has a flaw.
    category: Option<Category>,
}

#[derive(Event)]
struct ChooseFile;

#[derive(Event)]
struct Edit(Option<ChartFile>, Draft);

impl Card {
    fn of(Shelved { file, draft }: Shelved) -> Result<Self, Phrase> {
        let draft =
            draft.map_err(|cause| say!("file-left-alone", place = file.id.0.to_string_lossy().to_string(), cause))?;
        let category = Chart::new(draft.terrain.clone()).ok().map(|chart| Category::Chart(Origin::Own, chart.rows()));
        Ok(Self { file, category, survey: Survey::of(draft.terrain.clone()), picture: sketch(&draft.terrain), draft })
    }

    /// One that cannot be sailed opens in the editor.
    fn show(&self, ui: &mut Ui, commands: &mut Commands, records: &Records, is_first: bool, last: &mut LastChart) {
        let attempts = Attempts::of(records, |category| Some(category) == self.category.as_ref());
        let caption = match self.survey {
            Survey::Voyage { par, .. } => attempts.caption(par),
            Survey::FreeSailing => Caption { words: say!("free-sailing"), ink: theme::DIM, stars: None },
            Survey::Blocked(..) => Caption { words: say!("unwinnable-draft"), ink: theme::FIRE, stars: None },
        };
        let (id, room) = ui.allocate_space(ui.available_size());
        let foot = room.with_min_y(room.max.y - size::BUTTON);
        let above = &mut ui.new_child(UiBuilder::new().max_rect(room.with_max_y(foot.min.y - size::SPACE / 2.0)));
        let is_chosen = card::show(above, chart_name(Origin::Own, &self.draft.title), is_first, &self.picture, caption);
        let edit = |ui: &mut Ui| Button::new(say!("edit")).show_at(ui, id, foot);
        if group(ui, chart_name(Origin::Own, &self.draft.title), edit) || is_chosen && !self.survey.can_be_sailed() {
            commands.trigger(Edit(Some(self.file.clone()), self.draft.clone()));
        } else if is_chosen {
            *last = LastChart::Own;
            commands.trigger(
                attempts.way_on().unwrap_or(Launch::fresh(Plan::Sail(ChartChoice::Own(self.draft.clone().into())))),
            );
        }
    }
}

impl Shelf {
    pub fn read(files: &Files, jobs: &Jobs) -> Self {
        let reading = jobs.stream(files.shelf().map(|shelved| Some(Card::of(shelved))));
        Self { charts: Vec::new(), faults: Vec::new(), reading, choosing: None, no_file: None }
    }

    pub fn show(&self, ui: &mut Ui, commands: &mut Commands, records: &Records, last: &mut LastChart) {
        let tools = vec![
            Button::new(say!("new-chart")).key(Action::NewChart).triggers(Edit(None, Draft::default())),
            Button::new(say!("open-a-file")).key(Action::OpenFile).triggers(ChooseFile),
        ];
        Flow::Rows.tools(ui, commands, tools);
        if let Some(no_file) = self.no_file {
            Text::SMALL.coloured(theme::BRASS).show(ui, no_file.words("edit FILE"));
        }
        if self.charts.is_empty() {
            Text::PROSE.show(ui, say!("empty-shelf"));
        } else {
            let (height, has_focus) = (CARD_HEIGHT.at(ui) + size::BUTTON, *last == LastChart::Own);
            layout::grid(ui, self.charts.len(), card::across(ui), height..=height, size::GAP.at(ui), |ui, place| {
                self.charts[place].show(ui, commands, records, has_focus && place == 0, last);
            });
        }
        self.faults.iter().for_each(|fault| Text::SMALL.coloured(theme::FIRE).show(ui, fault));
        if !IS_BROWSER {
            Text::SMALL.show(ui, say!("drop-a-chart"));
        }
    }
}

fn edit(edit: On<Edit>, files: Res<Files>, mut preferences: ResMut<Preferences>, mut commands: Commands) {
    preferences.chart = LastChart::Own;
    let editor = Editor::new(&files, edit.0.clone(), edit.1.clone());
    commands.queue(|world: &mut World| launch::open(world, Opening::Editor(editor.into())));
}

fn choose_file(_: On<ChooseFile>, mut shelf: Single<&mut Shelf>, dialogs: Res<FileDialogs>, jobs: Res<Jobs>) {
    shelf.choosing = Some(dialogs.read(CHART_MEBIBYTES, &jobs));
}

fn fill_in(mut shelf: Single<&mut Shelf>, files: Res<Files>, jobs: Res<Jobs>, mut warnings: ResMut<Warnings>) {
    while let Some(found) = shelf.reading.poll() {
        match found {
            Ok(card) => shelf.charts.push(card),
            Err(fault) => shelf.faults.push(fault),
        }
    }
    let Some(chosen) = finished(&mut shelf.choosing) else { return };
    shelf.no_file = None;
    match chosen.map(|Chosen { name, text }| open_file(&name, text, &files)) {
        Ok(Ok(_)) => **shelf = Shelf::read(&files, &jobs),
        Ok(Err(refusal)) => warnings.raise(&refusal),
        Err(no_file) => shelf.no_file = Some(no_file),
    }
}

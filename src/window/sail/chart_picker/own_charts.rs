//! The player's own charts, as cards, and the ways to add one.

use super::card::{self, ChartAttempts, ChartCaption, MIN_CARD_SIZE};
use crate::window::app::file_dialogs::{ChosenFile, FileDialogError, FileDialogJob, FileDialogs};
use crate::window::app::jobs::{Job, JobRunner, take_result};
use crate::window::app::launch;
use crate::window::app::launch::Launch;
use crate::window::app::notices::Warnings;
use crate::window::app::platform::IS_BROWSER;
use crate::window::app::settings::{CurrentSettings, PlayerStore};
use crate::window::app::states::FrameSet;
use crate::window::i18n::{Phrase, chart_name};
use crate::window::input::Action;
use crate::window::sail::chart_sketch;
use crate::window::ui::button::{Button, button_group};
use crate::window::ui::responsive::ResponsiveSize;
use crate::window::ui::sketch::BoardSketch;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::ButtonLayout;
use crate::window::ui::{layout, theme};
use bevy::prelude::*;
use bevy_egui::egui::{Ui, UiBuilder};
use dead_reckoning::analysis::chart_check::ChartCheck;
use dead_reckoning::play::chart_editor::ChartEditor;
use dead_reckoning::play::{ChartChoice, GamePlan, StartScene, import_chart_file};
use dead_reckoning::rules::chart::Chart;
use dead_reckoning::rules::chart_draft::ChartDraft;
use dead_reckoning::state::ChartOrigin;
use dead_reckoning::store::own_charts::{ChartFile, OwnChart};
use dead_reckoning::store::records::{RecordCategory, Records};
use dead_reckoning::store::settings::LastChart;
use dead_reckoning::store::storage::MAX_CHART_MEBIBYTES;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_choose_chart_file)
        .add_observer(on_edit_chart)
        .add_systems(Update, poll_own_charts.in_set(FrameSet::UpdateDisplay));
}

const CARD_HEIGHT: ResponsiveSize = ResponsiveSize(230.0, 170.0, MIN_CARD_SIZE.y);

#[derive(Component)]
pub struct OwnChartList {
    cards: Vec<OwnChartCard>,
    /// Why each of the other files cannot be read.
    load_errors: Vec<Phrase>,
    load_job: Job<Result<OwnChartCard, Phrase>>,
    file_dialog: Option<FileDialogJob<ChosenFile>>,
    /// Why the last dialog gave no file.
    dialog_error: Option<FileDialogError>,
}

struct OwnChartCard {
    file: ChartFile,
    draft: ChartDraft,
    survey: ChartCheck,
    thumbnail: BoardSketch,
    /// That of its games, unless it has a flaw.
    category: Option<RecordCategory>,
}

#[derive(Event)]
struct ChooseChartFile;

#[derive(Event)]
struct EditChart(Option<ChartFile>, ChartDraft);

impl OwnChartCard {
    fn from_saved(OwnChart { file, draft }: OwnChart) -> Result<Self, Phrase> {
        let draft = draft.map_err(|cause| {
            say!(
                "file-left-alone",
                place = file.name.0.to_string_lossy().to_string(),
                cause
            )
        })?;
        let category = Chart::new(draft.terrain.clone())
            .ok()
            .map(|chart| RecordCategory::FixedChart(ChartOrigin::Own, chart.symbol_rows()));
        Ok(Self {
            file,
            category,
            survey: ChartCheck::from_terrain(draft.terrain.clone()),
            thumbnail: chart_sketch(&draft.terrain),
            draft,
        })
    }

    /// One that cannot be sailed opens in the editor.
    fn show(&self, ui: &mut Ui, commands: &mut Commands, records: &Records, is_first: bool, last: &mut LastChart) {
        let attempts = ChartAttempts::from_records(records, |category| Some(category) == self.category.as_ref());
        let caption = match self.survey {
            ChartCheck::Voyage { par, .. } => attempts.caption(par),
            ChartCheck::FreeSailing => ChartCaption {
                text: say!("free-sailing"),
                colour: theme::DIM_TEXT,
                stars: None,
            },
            ChartCheck::Blocked(..) => ChartCaption {
                text: say!("unwinnable-draft"),
                colour: theme::DANGER,
                stars: None,
            },
        };
        let (id, room) = ui.allocate_space(ui.available_size());
        let foot = room.with_min_y(room.max.y - size::BUTTON_HEIGHT);
        let above =
            &mut ui.new_child(UiBuilder::new().max_rect(room.with_max_y(foot.min.y - size::ITEM_SPACING / 2.0)));
        let is_chosen = card::show(
            above,
            chart_name(ChartOrigin::Own, &self.draft.title),
            is_first,
            &self.thumbnail,
            caption,
        );
        let edit = |ui: &mut Ui| Button::new(say!("edit")).show_at(ui, id, foot);
        if button_group(ui, chart_name(ChartOrigin::Own, &self.draft.title), edit)
            || is_chosen && !self.survey.can_be_sailed()
        {
            commands.trigger(EditChart(Some(self.file.clone()), self.draft.clone()));
        } else if is_chosen {
            *last = LastChart::Own;
            commands.trigger(
                attempts
                    .continue_launch()
                    .unwrap_or(Launch::new_game(GamePlan::Sail(ChartChoice::Own(
                        self.draft.clone().into(),
                    )))),
            );
        }
    }
}

impl OwnChartList {
    pub fn load(files: &PlayerStore, jobs: &JobRunner) -> Self {
        let reading = jobs.spawn_steps(
            files
                .own_charts()
                .map(|shelved| Some(OwnChartCard::from_saved(shelved))),
        );
        Self {
            cards: Vec::new(),
            load_errors: Vec::new(),
            load_job: reading,
            file_dialog: None,
            dialog_error: None,
        }
    }

    pub fn show(&self, ui: &mut Ui, commands: &mut Commands, records: &Records, last: &mut LastChart) {
        let tools = vec![
            Button::new(say!("new-chart"))
                .shortcut(Action::NewChart)
                .triggers(EditChart(None, ChartDraft::default())),
            Button::new(say!("open-a-file"))
                .shortcut(Action::OpenFile)
                .triggers(ChooseChartFile),
        ];
        ButtonLayout::Rows.show_command_buttons(ui, commands, tools);
        if let Some(no_file) = self.dialog_error {
            TextStyle::SMALL
                .coloured(theme::BRASS)
                .show(ui, no_file.to_phrase("edit FILE"));
        }
        if self.cards.is_empty() {
            TextStyle::PROSE.show(ui, say!("empty-shelf"));
        } else {
            let (height, has_focus) = (CARD_HEIGHT.resolve(ui) + size::BUTTON_HEIGHT, *last == LastChart::Own);
            layout::grid(
                ui,
                self.cards.len(),
                card::column_count(ui),
                height..=height,
                size::PANEL_GAP.resolve(ui),
                |ui, place| {
                    self.cards[place].show(ui, commands, records, has_focus && place == 0, last);
                },
            );
        }
        self.load_errors
            .iter()
            .for_each(|fault| TextStyle::SMALL.coloured(theme::DANGER).show(ui, fault));
        if !IS_BROWSER {
            TextStyle::SMALL.show(ui, say!("drop-a-chart"));
        }
    }
}

fn on_edit_chart(
    edit: On<EditChart>,
    files: Res<PlayerStore>,
    mut preferences: ResMut<CurrentSettings>,
    mut commands: Commands,
) {
    preferences.chart = LastChart::Own;
    let editor = ChartEditor::new(&files, edit.0.clone(), edit.1.clone());
    commands.queue(|world: &mut World| launch::open_scene(world, StartScene::Editor(editor.into())));
}

fn on_choose_chart_file(
    _: On<ChooseChartFile>,
    mut shelf: Single<&mut OwnChartList>,
    dialogs: Res<FileDialogs>,
    jobs: Res<JobRunner>,
) {
    shelf.file_dialog = Some(dialogs.pick_text_file(MAX_CHART_MEBIBYTES, &jobs));
}

fn poll_own_charts(
    mut shelf: Single<&mut OwnChartList>,
    files: Res<PlayerStore>,
    jobs: Res<JobRunner>,
    mut warnings: ResMut<Warnings>,
) {
    while let Some(found) = shelf.load_job.poll() {
        match found {
            Ok(card) => shelf.cards.push(card),
            Err(fault) => shelf.load_errors.push(fault),
        }
    }
    let Some(chosen) = take_result(&mut shelf.file_dialog) else {
        return;
    };
    shelf.dialog_error = None;
    match chosen.map(|ChosenFile { name, text }| import_chart_file(&name, text, &files)) {
        Ok(Ok(_)) => **shelf = OwnChartList::load(&files, &jobs),
        Ok(Err(refusal)) => warnings.report(&refusal),
        Err(no_file) => shelf.dialog_error = Some(no_file),
    }
}

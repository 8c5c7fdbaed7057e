//! The chart picker's tab for the player's own charts: a card for each, and buttons to draw or import another.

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
use dead_reckoning::play::worker_tasks::TaskStep;
use dead_reckoning::play::{ChartChoice, GamePlan, StartScene, import_chart_file};
use dead_reckoning::rules::chart::Chart;
use dead_reckoning::rules::chart_draft::ChartDraft;
use dead_reckoning::state::ChartOrigin;
use dead_reckoning::store::own_charts::{ChartFile, OwnChart};
use dead_reckoning::store::records::{RecordCategory, Records};
use dead_reckoning::store::settings::LastChart;
use dead_reckoning::store::storage::MAX_CHART_MEBIBYTES;

/// Adds the system that loads the player's charts, and the observers of the tab's buttons.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_choose_chart_file);
    app.add_observer(on_edit_chart);
    app.add_systems(Update, poll_own_charts.in_set(FrameSet::UpdateDisplay));
}

/// The height of a card, without the Edit button under it.
const CARD_HEIGHT: ResponsiveSize = ResponsiveSize(230.0, 170.0, MIN_CARD_SIZE.y);

/// The player's own charts, as far as they have been loaded, and the state of importing one from a file.
#[derive(Component)]
pub struct OwnChartList {
    cards: Vec<OwnChartCard>,
    /// A message for each chart file that cannot be read.
    load_errors: Vec<Phrase>,
    /// The job that reads the chart files, and delivers a card or a message for each.
    load_job: Job<Result<OwnChartCard, Phrase>>,
    /// The system's dialog for choosing a file to import, while it is open.
    file_dialog: Option<FileDialogJob<ChosenFile>>,
    /// Why the last dialog gave no file.
    dialog_error: Option<FileDialogError>,
}

impl OwnChartList {
    /// An empty list, with a job that reads the charts. [`poll_own_charts`] adds them as they arrive.
    pub fn load(store: &PlayerStore, jobs: &JobRunner) -> Self {
        let steps = store
            .own_charts()
            .map(|chart| TaskStep::Output(OwnChartCard::from_saved(chart)));
        Self {
            cards: Vec::new(),
            load_errors: Vec::new(),
            load_job: jobs.spawn_steps(steps),
            file_dialog: None,
            dialog_error: None,
        }
    }

    /// Draws the tab. Sailing one of its charts sets `last_chart`.
    pub fn show(&self, ui: &mut Ui, commands: &mut Commands, records: &Records, last_chart: &mut LastChart) {
        let new_chart = Button::new(say!("new-chart"))
            .shortcut(Action::NewChart)
            .triggers(EditChart {
                file: None,
                draft: ChartDraft::default(),
            });
        let open_file = Button::new(say!("open-a-file"))
            .shortcut(Action::OpenFile)
            .triggers(ChooseChartFile);
        ButtonLayout::Rows.show_command_buttons(ui, commands, vec![new_chart, open_file]);
        if let Some(error) = self.dialog_error {
            let message = error.to_phrase("edit FILE");
            TextStyle::SMALL.coloured(theme::BRASS).show(ui, message);
        }

        if self.cards.is_empty() {
            TextStyle::PROSE.show(ui, say!("empty-shelf"));
        } else {
            self.show_cards(ui, commands, records, last_chart);
        }

        for message in &self.load_errors {
            TextStyle::SMALL.coloured(theme::DANGER).show(ui, message);
        }
        if !IS_BROWSER {
            TextStyle::SMALL.show(ui, say!("drop-a-chart"));
        }
    }

    /// Draws the grid of cards. The first has the focus if the chart chosen last was one of the player's own.
    fn show_cards(&self, ui: &mut Ui, commands: &mut Commands, records: &Records, last_chart: &mut LastChart) {
        let was_own_chart_last = *last_chart == LastChart::Own;
        let column_count = card::column_count(ui);
        let height = CARD_HEIGHT.resolve(ui) + size::BUTTON_HEIGHT;
        let gap = size::PANEL_GAP.resolve(ui);
        layout::grid(ui, self.cards.len(), column_count, height..=height, gap, |ui, index| {
            let has_initial_focus = was_own_chart_last && index == 0;
            self.cards[index].show(ui, commands, records, has_initial_focus, last_chart);
        });
    }
}

/// One of the player's charts, with what its card shows.
struct OwnChartCard {
    file: ChartFile,
    draft: ChartDraft,
    /// Whether the chart can be won, and its par if so.
    check: ChartCheck,
    thumbnail: BoardSketch,
    /// The category of the games on this chart. `None` if the draft is not a valid chart.
    category: Option<RecordCategory>,
}

impl OwnChartCard {
    /// The card of a saved chart, or the message to show if its file could not be read.
    fn from_saved(saved: OwnChart) -> Result<Self, Phrase> {
        let OwnChart { file, draft } = saved;
        let draft = draft.map_err(|cause| {
            let file_name = file.name.0.to_string_lossy().to_string();
            say!("file-left-alone", place = file_name, cause)
        })?;

        let category = match Chart::new(draft.terrain.clone()) {
            Ok(chart) => Some(RecordCategory::FixedChart(ChartOrigin::Own, chart.symbol_rows())),
            Err(_) => None,
        };
        Ok(Self {
            file,
            category,
            check: ChartCheck::from_terrain(draft.terrain.clone()),
            thumbnail: chart_sketch(&draft.terrain),
            draft,
        })
    }

    /// Draws the card with an Edit button under it. A press on the card sails the chart, or edits it if it cannot be
    /// sailed.
    fn show(
        &self,
        ui: &mut Ui,
        commands: &mut Commands,
        records: &Records,
        has_initial_focus: bool,
        last_chart: &mut LastChart,
    ) {
        let attempts = ChartAttempts::from_records(records, |category| Some(category) == self.category.as_ref());
        let title = chart_name(ChartOrigin::Own, &self.draft.title);
        let caption = self.caption(&attempts);

        let (edit_id, area) = ui.allocate_space(ui.available_size());
        let edit_rect = area.with_min_y(area.max.y - size::BUTTON_HEIGHT);
        let card_rect = area.with_max_y(edit_rect.min.y - size::ITEM_SPACING / 2.0);

        let card_ui = &mut ui.new_child(UiBuilder::new().max_rect(card_rect));
        let is_card_pressed = card::show(card_ui, title.clone(), has_initial_focus, &self.thumbnail, caption);
        let is_edit_pressed = button_group(ui, title, |ui| {
            Button::new(say!("edit")).show_at(ui, edit_id, edit_rect)
        });

        if is_edit_pressed || (is_card_pressed && !self.check.can_be_sailed()) {
            commands.trigger(EditChart {
                file: Some(self.file.clone()),
                draft: self.draft.clone(),
            });
        } else if is_card_pressed {
            *last_chart = LastChart::Own;
            let new_game = || Launch::new_game(GamePlan::Sail(ChartChoice::Own(self.draft.clone().into())));
            commands.trigger(attempts.continue_launch().unwrap_or_else(new_game));
        }
    }

    fn caption(&self, attempts: &ChartAttempts) -> ChartCaption {
        match self.check {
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
        }
    }
}

/// The event that opens a chart in the editor.
#[derive(Event)]
struct EditChart {
    /// `None` for a new chart.
    file: Option<ChartFile>,
    draft: ChartDraft,
}

/// Opens the editor for an [`EditChart`], and remembers in the settings that an own chart was chosen last.
fn on_edit_chart(
    request: On<EditChart>,
    store: Res<PlayerStore>,
    mut settings: ResMut<CurrentSettings>,
    mut commands: Commands,
) {
    settings.chart = LastChart::Own;
    let editor = ChartEditor::new(&store, request.file.clone(), request.draft.clone());
    commands.queue(|world: &mut World| launch::open_scene(world, StartScene::Editor(editor.into())));
}

/// The event that asks for a chart to be imported from a file.
#[derive(Event)]
struct ChooseChartFile;

/// Opens the system's file dialog for a [`ChooseChartFile`].
fn on_choose_chart_file(
    _: On<ChooseChartFile>,
    mut list: Single<&mut OwnChartList>,
    dialogs: Res<FileDialogs>,
    jobs: Res<JobRunner>,
) {
    list.file_dialog = Some(dialogs.pick_text_file(MAX_CHART_MEBIBYTES, &jobs));
}

/// In every frame while the page is open, adds the charts that have been read, and imports any file that has been
/// chosen.
fn poll_own_charts(
    mut list: Single<&mut OwnChartList>,
    store: Res<PlayerStore>,
    jobs: Res<JobRunner>,
    mut warnings: ResMut<Warnings>,
) {
    while let Some(loaded) = list.load_job.poll() {
        match loaded {
            Ok(card) => list.cards.push(card),
            Err(message) => list.load_errors.push(message),
        }
    }

    let Some(dialog_result) = take_result(&mut list.file_dialog) else {
        return;
    };
    let ChosenFile { name, text } = match dialog_result {
        Ok(file) => file,
        Err(error) => {
            list.dialog_error = Some(error);
            return;
        }
    };

    list.dialog_error = None;
    match import_chart_file(&name, text, &store) {
        Ok(_) => **list = OwnChartList::load(&store, &jobs),
        Err(error) => warnings.report(&error),
    }
}

//! The editor's dialogs: the title and the size, what can be done with the file, and deleting it.

use super::panels::route_tool;
use super::surveying::Surveyor;
use super::{Leave, Workbench, is_editing};
use crate::window::board::hud::Hud;
use crate::window::board::sharing::CopyPuzzle;
use crate::window::input::Action;
use crate::window::shell::dialogs::{DialogJob, FileDialogs, NoFile};
use crate::window::shell::jobs::Jobs;
use crate::window::shell::notices::{Status, Warnings};
use crate::window::shell::states::{Go, Pause, Room, Step};
use crate::window::ui::button::Button;
use crate::window::ui::page::Page;
use crate::window::ui::toolbar::Tool;
use crate::window::ui::{Layer, controls, field};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::analysis::survey::Survey;
use dead_reckoning::play::puzzle::Puzzle;
use dead_reckoning::rules::chart::{Chart, SIDES};
use dead_reckoning::rules::chart_text::{self, LONGEST_TITLE};
use std::io;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save_copy).add_observer(delete).add_systems(Update, tell_of_copy.in_set(Step::Show));
    let dialogs = (draw.run_if(in_state(Pause::On)), draw_deleting.run_if(in_state(Pause::Deleting)));
    app.add_systems(EguiPrimaryContextPass, dialogs.in_set(Layer::Dialog).run_if(is_editing));
}

#[derive(Event)]
struct SaveCopy;

#[derive(Event)]
struct Delete;

/// The system's dialog is up.
#[derive(Component)]
struct Saving(DialogJob<io::Result<()>>);

/// The workbench is marked as changed only if something is.
pub fn title_and_size(ui: &mut Ui, bench: &mut ResMut<Workbench>) {
    let (mut title, mut size) = (bench.editor.draft.title.clone(), bench.editor.draft.terrain.size());
    field::show(ui, "title", &mut title, say!("chart-title-hint"), LONGEST_TITLE);
    controls::size_steppers(ui, &mut size, *SIDES.start() as u8..=*SIDES.end() as u8);
    if title != bench.editor.draft.title || size != bench.editor.draft.terrain.size() {
        bench.editor.draft.title = title;
        bench.editor.draft.resize(size);
        bench.editor.keep();
    }
}

/// Only a chart that can be won has a code.
pub fn code_tool(bench: &Workbench, surveyor: &Surveyor) -> Tool {
    let (draft, can_be_won) = (&bench.editor.draft, matches!(surveyor.survey.value, Some(Survey::Voyage { .. })));
    let button = Button::new(say!("copy-code")).key(Action::Share);
    match Chart::new(draft.terrain.clone()) {
        Ok(chart) if can_be_won => {
            let code = Puzzle::Chart(chart_text::kept_title(&draft.title), chart.into()).into();
            button.triggers(CopyPuzzle { code, lines: Vec::new() })
        }
        _ => button.enabled(false).does(|_| {}),
    }
}

fn draw(mut hud: Hud, mut bench: ResMut<Workbench>, surveyor: Single<&Surveyor>) {
    let tools = vec![
        Button::new(say!("done")).key(Action::Back).primary().triggers(Go::Pause(Pause::Off)),
        route_tool(&hud, &bench, &surveyor),
        code_tool(&bench, &surveyor),
        Button::new(say!("save-a-copy")).triggers(SaveCopy),
        Button::new(say!("delete")).enabled(bench.editor.is_on_the_shelf()).triggers(Go::Pause(Pause::Deleting)),
    ];
    hud.page.dialog_with(say!("this-chart"), tools, |ui, _| title_and_size(ui, &mut bench));
}

fn draw_deleting(mut page: Page) {
    let keep = Button::new(say!("keep-it")).key(Action::Back).primary().triggers(Go::Pause(Pause::Off));
    let delete = Button::new(say!("delete-for-good")).key(Action::Yes).triggers(Delete);
    page.dialog(say!("ask-delete-chart"), say!("delete-chart-note"), vec![keep, delete]);
}

fn delete(_: On<Delete>, mut bench: ResMut<Workbench>, mut commands: Commands) {
    bench.editor.delete();
    commands.trigger(Leave);
}

fn save_copy(
    _: On<SaveCopy>,
    bench: Res<Workbench>,
    dialogs: Res<FileDialogs>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    commands.spawn((
        DespawnOnExit(Room::Editor),
        Saving(dialogs.write("chart.txt", chart_text::write(&bench.editor.draft), &jobs)),
    ));
    commands.trigger(Go::Pause(Pause::Off));
}

fn tell_of_copy(
    mut commands: Commands,
    saving: Query<(Entity, &Saving)>,
    mut status: ResMut<Status>,
    mut warnings: ResMut<Warnings>,
) {
    for (entity, written) in saving.iter().filter_map(|(entity, saving)| Some((entity, saving.0.poll()?))) {
        commands.entity(entity).despawn();
        match written {
            Ok(Ok(())) => *status = Status::Advice(say!("copy-saved")),
            Ok(Err(cause)) => *status = Status::Refusal(say!("copy-not-saved", cause)),
            Err(NoFile::Cancelled) => *status = Status::Refusal(say!("no-file-chosen")),
            // It is too long for the status line. An export holds every chart.
            Err(NoFile::NoDialog) => warnings.push(NoFile::NoDialog.words("export FILE")),
        }
    }
}

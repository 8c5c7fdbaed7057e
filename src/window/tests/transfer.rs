//! Export and Import in Settings, with a desk of one file in the place of the system's dialogs.

use super::table::{Table, USUAL_PACE};
use crate::window::shell::{
    dialogs::{Chosen, Dialogs, FileDialogs},
    jobs::{Job, Jobs},
};
use dead_reckoning::{play::Opening, store::archive::Source};
use std::{
    io,
    sync::{Arc, Mutex},
};

#[derive(Clone, Default)]
pub struct Desk(pub Arc<Mutex<Option<String>>>);

impl Dialogs for Desk {
    fn read(&self, _: u64, jobs: &Jobs) -> Job<Option<Chosen>> {
        let file = self.0.lock().unwrap().clone();
        jobs.run(|| file.map(|text| Chosen { name: "desk.txt".into(), text: Ok(text) }))
    }

    fn open(&self, jobs: &Jobs) -> Job<Option<io::Result<Source>>> {
        let file = self.0.lock().unwrap().clone();
        jobs.run(|| file.map(|text| Ok(Source::from_bytes(text))))
    }

    fn write(&self, _: &'static str, text: String, jobs: &Jobs) -> Job<Option<io::Result<()>>> {
        *self.0.lock().unwrap() = Some(text);
        jobs.run(|| Some(Ok(())))
    }
}

#[test]
fn games_are_exported_and_imported_once_and_each_mishap_is_told() {
    let (mut old, mut new) = (Table::with_released_games(USUAL_PACE), Table::opening(USUAL_PACE, |_| Opening::Menu));
    let desk = Desk::default();
    for table in [&mut old, &mut new] {
        table.app.insert_resource(FileDialogs(Box::new(desk.clone())));
        table.press("Settings");
    }
    new.press("Export").sees("no games to export").press("Import").sees("No file was chosen");
    *desk.0.lock().unwrap() = Some("Dear diary".into());
    new.press("Import").sees("There are no games in that file");
    old.press("Export").sees("Exported 9 games.");
    new.press("Import").sees("Imported 9 games.").press("Import").sees("No new games. 9 were here already.");
    desk.0.lock().unwrap().as_mut().unwrap().push_str("{\"version\": 99}");
    new.press("Import").sees("Left out: 1, the first at line 10, because it was saved by a newer version");
    new.press("Back").press("Records").press("Results").sees("1 won, 0 lost");
}

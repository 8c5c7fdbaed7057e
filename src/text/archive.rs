//! `export` and `import`.

use super::console::{Console, Stop};
use crate::{
    rules::wording::plain,
    store::{
        Store,
        archive::{Export, Import, MOST_MEBIBYTES},
        text_file,
    },
};
use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

fn failed(file: &Path, cause: impl Display) -> Stop {
    Stop::Failed(plain(&format!("{}: {cause}", file.display())))
}

pub fn export(file: &Path, store: &Store, console: &mut Console) -> Result<(), Stop> {
    let mut export = Export::default();
    store.read_games(None).for_each(|game| export.add(game));
    let mut output = File::create_new(file).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => failed(file, "it is there already. Give the name of a new file"),
        _ => failed(file, error),
    })?;
    if let Err(error) = output.write_all(export.text.as_bytes()).and_then(|()| output.sync_all()) {
        // Half a file would pass for a whole one.
        _ = fs::remove_file(file);
        return Err(failed(file, error));
    }
    console.say(export)
}

pub fn import(file: &Path, store: &Store, console: &mut Console) -> Result<(), Stop> {
    let (text, mut import) =
        (text_file::read(file, MOST_MEBIBYTES).map_err(|error| failed(file, error))?, Import::default());
    store.import(text).for_each(|step| import.add(step));
    console.say(&import)?;
    match (import.unsaved, import.first_fault) {
        (Some(cause), _) => Err(failed(file, format_args!("some games cannot be stored: {cause}"))),
        (_, Some((line, fault))) => {
            Err(failed(file, format_args!("the game at line {line} is left out, because {fault}")))
        }
        (None, None) => Ok(()),
    }
}

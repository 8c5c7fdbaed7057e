//! The commands `export` and `import`, which copy the player's games and charts to and from one file.
//!
//! Each prints one line to standard output, for scripts to read. Anything more goes to standard error.

use super::ExitReason;
use super::console::{Console, print_to_stderr};
use crate::rules::strings::{pluralize, sanitize};
use crate::store::Store;
use crate::store::archive::{Exporter, ImportError, ImportSource, Importer, UnreadableRecord};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::fmt::Display;
use std::io::{self, BufWriter};
use std::path::Path;

const PROGRESS_BAR_STEPS: u64 = 1000;
const FILE_EXISTS_MESSAGE: &str = "it is there already. Give the name of a new file";

/// Writes all the stored games and charts to a new file. It fails if the file exists.
pub fn export(file: &Path, store: &Store, console: &mut Console) -> Result<(), ExitReason> {
    // Unlike `Path::exists`, this also finds a symbolic link that points to nothing.
    if file.symlink_metadata().is_ok() {
        return Err(file_error(file, FILE_EXISTS_MESSAGE));
    }

    let mut exporter = Exporter::new(store).map_err(|error| ExitReason::Failed(sanitize(&error.to_string())))?;
    write_new_file(file, &mut exporter).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => file_error(file, FILE_EXISTS_MESSAGE),
        _ => file_error(file, error),
    })?;

    let report = exporter.report;
    console.print_line(report)?;
    if report.charts > 0 {
        let charts = pluralize(report.charts, "chart");
        print_to_stderr(format_args!("The file also holds {charts}."));
    }
    if report.contains_seat_keys {
        print_to_stderr("Keep the file private: it holds the keys to your seats in unfinished games with friends.");
    }
    Ok(())
}

/// Writes the export to a temporary file, which is private from its creation, and renames it once it is complete.
fn write_new_file(file: &Path, exporter: &mut Exporter) -> io::Result<()> {
    let path = std::path::absolute(file)?;
    let folder = path.parent().unwrap_or(&path);
    // Fail here if the folder is missing, because the next error would name the temporary file.
    folder.metadata()?;

    let temporary_file = tempfile::Builder::new().prefix(".exporting-").tempfile_in(folder)?;
    let mut output = BufWriter::new(temporary_file);
    let bar = progress_bar("Exporting");
    while exporter.write_next(&mut output)? {
        set_progress(&bar, exporter.progress());
    }

    let temporary_file = output.into_inner()?;
    temporary_file.as_file().sync_all()?;
    temporary_file.persist_noclobber(&path)?;
    Ok(())
}

/// Adds the games and charts of an export to the store. It fails if any is left out, but only after it has imported
/// and reported the rest.
pub fn import(file: &Path, store: &Store, console: &mut Console) -> Result<(), ExitReason> {
    let source = ImportSource::open(file).map_err(|error| file_error(file, ImportError::Io(error)))?;
    let mut importer = Importer::new(store, source).map_err(|error| file_error(file, error))?;
    let read_result = import_all(&mut importer);

    let report = importer.report;
    console.print_line(&report)?;
    if report.charts_added + report.charts_already_stored > 0 {
        print_to_stderr(format_args!(
            "Charts: imported {}, already here {}.",
            report.charts_added, report.charts_already_stored
        ));
    }

    if let Err(error) = read_result {
        return Err(file_error(file, ImportError::Io(error)));
    }
    if report.is_not_an_export() {
        return Err(file_error(file, ImportError::NotAnExport));
    }
    if let Some(error) = report.write_error {
        return Err(file_error(file, format_args!("some games cannot be stored: {error}")));
    }
    if let Some(UnreadableRecord { line, error }) = report.first_format_error {
        let cause = format!("the game at line {line} is left out, because {error}");
        return Err(file_error(file, cause));
    }
    Ok(())
}

fn import_all(importer: &mut Importer) -> io::Result<()> {
    let bar = progress_bar("Importing");
    while importer.import_next()? {
        set_progress(&bar, importer.progress());
    }
    Ok(())
}

/// A failure whose message begins with the file's name.
fn file_error(file: &Path, cause: impl Display) -> ExitReason {
    ExitReason::Failed(sanitize(&format!("{}: {cause}", file.display())))
}

/// A progress bar that is drawn on standard error if that is a terminal, and is erased when it is dropped.
fn progress_bar(message: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {eta}");
    ProgressBar::new(PROGRESS_BAR_STEPS)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(message)
        .with_finish(ProgressFinish::AndClear)
}

/// Moves the bar to `progress`, which is from 0 to 1.
fn set_progress(bar: &ProgressBar, progress: f32) {
    bar.set_position((progress * PROGRESS_BAR_STEPS as f32) as u64);
}

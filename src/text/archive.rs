//! `export` and `import`.

use super::console::{Console, ExitReason, print_to_stderr};
use crate::rules::strings::{pluralize, sanitize};
use crate::store::Store;
use crate::store::archive::{Exporter, ImportError, ImportSource, Importer};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::fmt::Display;
use std::io::{self, BufWriter};
use std::path::Path;

const PROGRESS_BAR_STEPS: u64 = 1000;
const FILE_EXISTS_MESSAGE: &str = "it is there already. Give the name of a new file";

fn file_error(file: &Path, cause: impl Display) -> ExitReason {
    ExitReason::Failed(sanitize(&format!("{}: {cause}", file.display())))
}

/// It is drawn on standard error if that is a terminal, and goes when it is dropped.
fn progress_bar(message: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {eta}");
    ProgressBar::new(PROGRESS_BAR_STEPS)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(message)
        .with_finish(ProgressFinish::AndClear)
}

fn set_progress(bar: &ProgressBar, share: f32) {
    bar.set_position((share * PROGRESS_BAR_STEPS as f32) as u64);
}

pub fn export(file: &Path, store: &Store, console: &mut Console) -> Result<(), ExitReason> {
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
    // Programs read standard output, which has that one line.
    if report.charts > 0 {
        print_to_stderr(format_args!(
            "The file also holds {}.",
            pluralize(report.charts, "chart")
        ));
    }
    if report.contains_seat_keys {
        print_to_stderr("Keep the file private: it holds the keys to your seats in unfinished games with friends.");
    }
    Ok(())
}

/// A temporary file is private from its creation, and gets its name only when it is whole.
fn write_new_file(file: &Path, exporter: &mut Exporter) -> io::Result<()> {
    let path = std::path::absolute(file)?;
    let folder = path.parent().unwrap_or(&path);
    // A missing folder is found first, since the next error would name the temporary file.
    folder.metadata()?;
    let mut output = BufWriter::new(tempfile::Builder::new().prefix(".exporting-").tempfile_in(folder)?);
    let bar = progress_bar("Exporting");
    while exporter.write_next(&mut output)? {
        set_progress(&bar, exporter.progress());
    }
    let temporary = output.into_inner()?;
    temporary.as_file().sync_all()?;
    temporary.persist_noclobber(&path)?;
    Ok(())
}

pub fn import(file: &Path, store: &Store, console: &mut Console) -> Result<(), ExitReason> {
    let source = ImportSource::open(file).map_err(ImportError::Io);
    let mut importer = source
        .and_then(|source| Importer::new(store, source))
        .map_err(|error| file_error(file, error))?;
    let read = import_all(&mut importer);
    let report = importer.report;
    console.print_line(&report)?;
    if report.charts_added + report.charts_already_stored > 0 {
        print_to_stderr(format_args!(
            "Charts: imported {}, already here {}.",
            report.charts_added, report.charts_already_stored
        ));
    }
    read.map_err(|error| file_error(file, ImportError::Io(error)))?;
    if report.is_not_an_export() {
        return Err(file_error(file, ImportError::NotAnExport));
    }
    match (report.write_error, report.first_format_error) {
        (Some(cause), _) => Err(file_error(file, format_args!("some games cannot be stored: {cause}"))),
        (_, Some((line, fault))) => Err(file_error(
            file,
            format_args!("the game at line {line} is left out, because {fault}"),
        )),
        (None, None) => Ok(()),
    }
}

fn import_all(importer: &mut Importer) -> io::Result<()> {
    let bar = progress_bar("Importing");
    while importer.import_next()? {
        set_progress(&bar, importer.progress());
    }
    Ok(())
}

//! `export` and `import`.

use super::console::{Console, Stop, complain};
use crate::rules::wording::{counted, plain};
use crate::store::Store;
use crate::store::archive::{Exporter, ImportError, Importer, Source};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::fmt::Display;
use std::io::{self, BufWriter};
use std::path::Path;

const BAR_STEPS: u64 = 1000;
const ALREADY_THERE: &str = "it is there already. Give the name of a new file";

fn failed(file: &Path, cause: impl Display) -> Stop {
    Stop::Failed(plain(&format!("{}: {cause}", file.display())))
}

/// It is drawn on standard error if that is a terminal, and goes when it is dropped.
fn progress_bar(message: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {eta}");
    ProgressBar::new(BAR_STEPS)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(message)
        .with_finish(ProgressFinish::AndClear)
}

fn show_share(bar: &ProgressBar, share: f32) {
    bar.set_position((share * BAR_STEPS as f32) as u64);
}

pub fn export(file: &Path, store: &Store, console: &mut Console) -> Result<(), Stop> {
    if file.symlink_metadata().is_ok() {
        return Err(failed(file, ALREADY_THERE));
    }
    let mut exporter = Exporter::new(store).map_err(|error| Stop::Failed(plain(&error.to_string())))?;
    write_new_file(file, &mut exporter).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => failed(file, ALREADY_THERE),
        _ => failed(file, error),
    })?;
    let report = exporter.report;
    console.say(report)?;
    // Programs read standard output, which has that one line.
    if report.charts > 0 {
        complain(format_args!("The file also holds {}.", counted(report.charts, "chart")));
    }
    if report.holds_seats {
        complain("Keep the file private: it holds the keys to your seats in unfinished games with friends.");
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
        show_share(&bar, exporter.share_done());
    }
    let temporary = output.into_inner()?;
    temporary.as_file().sync_all()?;
    temporary.persist_noclobber(&path)?;
    Ok(())
}

pub fn import(file: &Path, store: &Store, console: &mut Console) -> Result<(), Stop> {
    let source = Source::open(file).map_err(ImportError::Io);
    let mut importer = source.and_then(|source| Importer::new(store, source)).map_err(|error| failed(file, error))?;
    let read = import_all(&mut importer);
    let report = importer.report;
    console.say(&report)?;
    if report.charts_added + report.charts_already_here > 0 {
        complain(format_args!(
            "Charts: imported {}, already here {}.",
            report.charts_added, report.charts_already_here
        ));
    }
    read.map_err(|error| failed(file, ImportError::Io(error)))?;
    if report.found_no_games() {
        return Err(failed(file, ImportError::NotAnExport));
    }
    match (report.unsaved, report.first_fault) {
        (Some(cause), _) => Err(failed(file, format_args!("some games cannot be stored: {cause}"))),
        (_, Some((line, fault))) => {
            Err(failed(file, format_args!("the game at line {line} is left out, because {fault}")))
        }
        (None, None) => Ok(()),
    }
}

fn import_all(importer: &mut Importer) -> io::Result<()> {
    let bar = progress_bar("Importing");
    while importer.import_next()? {
        show_share(&bar, importer.share_done());
    }
    Ok(())
}

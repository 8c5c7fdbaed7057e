//! The output of `review` in the terminal: a table of a finished game's moves, and then its lessons.

pub mod battle;
mod battle_lesson;
pub mod finished_puzzle;
pub mod hunt;
mod lesson;
pub mod sail;

use super::ExitReason;
use super::console::{Console, terminal_width, wrap_to_width};

/// What a remark is indented by when it stands under its row.
const REMARK_INDENT: &str = "     ";

/// Prints a row of a table, and its remark if it has one. A pipe gets both on one line. On a terminal that is too narrow
/// for that, the remark is wrapped under the row.
fn print_row(row: &str, remark: Option<String>, console: &mut Console) -> Result<(), ExitReason> {
    let Some(remark) = remark else {
        return console.print_line(row);
    };
    let whole_line = format!("{row}  {remark}");
    let width = terminal_width().unwrap_or(usize::MAX);
    if whole_line.len() < width {
        return console.print_line(whole_line);
    }

    console.print_line(row)?;
    for line in wrap_to_width(remark.split(' '), " ", width.saturating_sub(REMARK_INDENT.len())) {
        console.print_line(format_args!("{REMARK_INDENT}{line}"))?;
    }
    Ok(())
}

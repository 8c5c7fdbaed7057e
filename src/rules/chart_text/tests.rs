//! Tests of reading chart files, both the forms that are accepted and the mistakes that are reported.

use super::*;
use crate::rules::rng::SeededRng;
use crate::testing::{random_chart, seeded_rng};
use rand::RngExt;
use rand::seq::IndexedRandom;

const SAMPLE_CHART: &str = "S ~ ~ ~ C\n~ . . . ~\n~ ~ ~ ~ H\n";

fn parse_error_message(text: &str) -> String {
    parse_chart(text).unwrap_err().to_string()
}

#[track_caller]
fn assert_reads_as(text: &str, expected: &Chart) {
    let chart = parse_chart(text).map(|titled| titled.chart);
    assert_eq!(chart.as_ref(), Ok(expected), "{text}");
}

#[track_caller]
fn assert_error_at(text: &str, line: usize, column: usize) {
    let position = parse_chart(text).map_err(|error| (error.line, error.column));
    assert_eq!(position, Err((line, column)), "{text}");
}

/// Writes a chart with a random choice of separator, quotes, labels, title, blank lines, line ending and letter case.
fn write_in_random_form(chart: &Chart, rng: &mut SeededRng) -> String {
    const TITLES: [&str; 3] = [
        "The long way round",
        "Voyage 3: St. Elmo's reach...",
        "Île aux mouettes;;;",
    ];
    let separator = *["", " ", "\t", ",", ";", ", ", "\u{a0}"].choose(rng).unwrap();
    let quote = if separator.is_empty() {
        ""
    } else {
        *["", "\""].choose(rng).unwrap()
    };
    let has_labels = rng.random_bool(0.3);

    let mut lines = Vec::new();
    if rng.random_bool(0.4) {
        lines.push(TITLES.choose(rng).unwrap().to_string());
    }
    for (number, row) in chart.symbol_rows().iter().enumerate() {
        let label = if has_labels {
            format!("{number:2} ")
        } else {
            String::new()
        };
        let cells: Vec<String> = row.chars().map(|symbol| format!("{quote}{symbol}{quote}")).collect();
        let autocorrected = cells.join(separator).replace("...", "…");
        lines.push(format!("{label}{autocorrected}{separator}"));

        if rng.random_bool(0.1) {
            let blank_line = separator.repeat(3);
            lines.push(blank_line);
        }
    }
    if has_labels {
        let column_labels = (0..chart.size().cols).map(|col| format!(" {col}")).collect();
        lines.push(column_labels);
    }

    let line_ending = ["\n", "\r\n", "\r"].choose(rng).unwrap();
    let text = lines.join(line_ending);
    let with_byte_order_mark = format!("\u{feff}{text}");
    let variants = [text.to_lowercase(), text.to_uppercase(), with_byte_order_mark];
    variants.choose(rng).unwrap().clone()
}

#[test]
fn any_chart_in_any_allowed_form_reads_back() {
    for seed in 0..600 {
        let rng = &mut seeded_rng(seed);
        let max_side = if seed % 20 == 0 { 64 } else { 12 };
        let chart = random_chart(max_side, rng);
        assert_reads_as(&write_in_random_form(&chart, rng), &chart);
    }
}

#[test]
fn a_typo_in_the_first_row_is_never_taken_for_a_title() {
    for seed in 0..2000 {
        let rng = &mut seeded_rng(seed);
        let mut rows = random_chart(8, rng).symbol_rows();

        // The typo is either inserted before a square, or replaces it.
        let index = rng.random_range(0..rows[0].len());
        let replaced_count = rng.random_range(0..=1);
        let typo = ["o", "x", "-", "0", "?", "é"].choose(rng).unwrap();
        rows[0].replace_range(index..index + replaced_count, typo);

        assert_error_at(&rows.join("\n"), 1, index + 1);
    }
}

#[test]
fn a_title_is_read_and_sanitized() {
    let from_spreadsheet = parse_chart("sep=;\nCove\u{1b};;\nS;~;~;~;~;~;~\n~;~;~;~;~;~;H").unwrap();
    assert_eq!(from_spreadsheet.title.unwrap(), "Cove?");
    assert_eq!(parse_chart("Cove\nS~~~\n~~~H").unwrap().title.unwrap(), "Cove");
}

#[test]
fn an_invisible_title_is_dropped_but_joined_emoji_stay_whole() {
    for blank in ["\u{3164}\u{fe0f}", "\u{2800}", "\u{200e}"] {
        assert_eq!(parse_chart(&format!("// {blank}\nS~\n~H")).unwrap().title, None);
        assert_eq!(normalize_title(blank), "");
    }
    let title = "🏴\u{200d}☠\u{fe0f} Cove 🏳\u{fe0f}\u{200d}🌈";
    assert_eq!(normalize_title(title), title);
}

#[test]
fn errors_name_the_line_the_column_and_the_cause() {
    assert!(parse_error_message("S ~ ~\n\n~ x H").starts_with("line 3, column 3: \"x\" is not a chart symbol"));
    assert_eq!(
        parse_error_message("S~\n~~~\n~~H"),
        "line 1, column 3: this row has 2 squares, and the others have 3"
    );
    assert!(parse_error_message("S~\n~S").starts_with("line 2, column 2: a second ship"));
    assert!(parse_error_message("SH\n~H").starts_with("line 2, column 2: a second harbour"));
    assert!(parse_error_message("SCCCC\nCCCCC").starts_with("line 2, column 5: a ninth cargo"));
    assert!(parse_error_message("S><\n~~H").starts_with("line 1, column 2: a ring of currents"));
    assert!(parse_error_message("0 S~\n2 ~~\n3 ~H").starts_with("line 2, column 1: this row is numbered out of order"));
    assert!(parse_error_message("~~\n~~").contains("no ship"));
    assert!(parse_error_message("S~~").contains("at least 2"));
    assert!(parse_error_message("").contains("no chart here"));

    let too_tall = format!("S~\n{}", "~~\n".repeat(64));
    assert!(parse_error_message(&too_tall).starts_with("line 65, column 1: a chart has at most"));
    let too_wide = format!("S{0}\n~{0}", "~".repeat(64));
    assert!(parse_error_message(&too_wide).starts_with("line 1, column 65: a chart has at most"));
}

#[test]
fn comments_borders_and_notes_are_skipped() {
    let sample = parse_chart(SAMPLE_CHART).unwrap().chart;
    let menu = "  0 1 2 3 4\n(n)orth\n(s)outh\n(e)ast\n(w)est\nWhich way, Captain? ";
    for text in [
        "S ~ ~ ~ C\n~ . . . ~\n; ~ ~ ~ ~ ~\n~ ~ ~ ~ H".into(),
        "S~~~C\n#~~~~~\n~...~\n// ~~~~~\n~~~~H\n;~~~~~".into(),
        "S;~;~;~;C\n;~;~;~;~;~\n~;.;.;.;~\n~;~;~;~;H".into(),
        "S ~ ~ ~ C # the start\n# an island\n~ . . . ~\n~ ~ ~ ~ H  // home at last".into(),
        format!("# One\n# Two\n# Three\n# easy\n# Five\n{SAMPLE_CHART}"),
        format!("```text\n{SAMPLE_CHART}```"),
        "+-----------+\n| S ~ ~ ~ C |\n| ~ . . . ~ |\n| ~ ~ ~ ~ H |\n+-----------+".into(),
        "┌─────┐\n│S~~~C│\n│~...~│\n│~~~~H│\n└─────┘".into(),
        "|S|~|~|~|C|\n|---|---|---|---|---|\n|~|.|.|.|~|\n|~|~|~|~|H|".into(),
        format!("Sound\n=====\n{SAMPLE_CHART}\nKey: S start, C cargo\n~ ocean\n. land\n2026-01-31"),
        format!("~~~~~~ Sound ~~~~~~\n{SAMPLE_CHART}"),
        format!("Sound\n-----\n0 S ~ ~ ~ C\n1 ~ . . . ~\n2 ~ ~ ~ ~ H\n{menu}"),
    ] {
        assert_reads_as(&text, &sample);
    }
}

#[test]
fn a_comment_can_be_the_title_unless_it_is_a_commented_out_row() {
    let titled = parse_chart(&format!("; ~ ~ ~ ~ ~\n# Heron Sound\n{SAMPLE_CHART}")).unwrap();
    assert_eq!(titled.title.unwrap(), "Heron Sound");
}

#[test]
fn a_spreadsheets_empty_first_column_is_not_taken_for_a_comment() {
    let sample = parse_chart(SAMPLE_CHART).unwrap().chart;
    for text in [
        ";S;~;~;~;C\n;~;.;.;.;~\n;~;~;~;~;H",
        "Heron Sound;;;;;\n;S;~;~;~;C\n;~;.;.;.;~\n;~;~;~;~;H",
        ";S~~~C\n;~...~\n;~~~~H",
        "0;S;~;~;~;C\n;~;.;.;.;~\n2;~;~;~;~;H",
    ] {
        assert_reads_as(text, &sample);
    }
}

#[test]
fn a_mistyped_row_is_never_taken_for_a_note_or_a_comment() {
    assert!(parse_error_message(&format!("{SAMPLE_CHART}~ ~ ? ~ ~")).starts_with("line 4, column 5: "));
    for row in [
        "# ~ ~ ~ ~",
        "# # # # #",
        "- - - - -",
        "o o o o o",
        "~ ~ x",
        "~ ~ ~ ~ ~ open sea",
        "~ ~ ~",
    ] {
        let message = parse_error_message(&format!("{SAMPLE_CHART}{row}\nDrawn on Tuesday"));
        assert!(message.starts_with("line 4, "), "{row}");
    }
}

#[test]
fn a_typo_in_the_last_row_is_reported_where_it_is() {
    for seed in 0..2000 {
        let rng = &mut seeded_rng(seed);
        let mut rows = random_chart(8, rng).symbol_rows();

        let last_row = rows.len() - 1;
        let index = rng.random_range(0..rows[0].len());
        let typo = ["o", "x", "-", "#", "?", "é"].choose(rng).unwrap();
        rows[last_row].replace_range(index..=index, typo);

        assert_error_at(&rows.join("\n"), last_row + 1, index + 1);
    }
}

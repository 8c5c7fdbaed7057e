use super::*;
use crate::testing::{random_chart, seeded_rng};
use rand::RngExt;
use rand::seq::IndexedRandom;

fn parse_error_message(text: &str) -> String {
    parse_chart(text).unwrap_err().to_string()
}

#[test]
fn any_chart_in_any_allowed_form_reads_back() {
    for seed in 0..600 {
        let dice = &mut seeded_rng(seed);
        let chart = random_chart(if seed % 20 == 0 { 64 } else { 12 }, dice);
        let separator = *["", " ", "\t", ",", ";", ", ", "\u{a0}"].choose(dice).unwrap();
        let quote = if separator.is_empty() {
            ""
        } else {
            *["", "\""].choose(dice).unwrap()
        };
        let labelled = dice.random_bool(0.3);
        let mut lines = Vec::new();
        if dice.random_bool(0.4) {
            lines.push(
                [
                    "The long way round",
                    "Voyage 3: St. Elmo's reach...",
                    "Île aux mouettes;;;",
                ]
                .choose(dice)
                .unwrap()
                .to_string(),
            );
        }
        for (number, row) in chart.symbol_rows().iter().enumerate() {
            let cells: Vec<String> = row.chars().map(|symbol| format!("{quote}{symbol}{quote}")).collect();
            let label = if labelled {
                format!("{number:2} ")
            } else {
                String::new()
            };
            lines.push(label + &cells.join(separator).replace("...", "…") + separator);
            if dice.random_bool(0.1) {
                lines.push(separator.repeat(3));
            }
        }
        if labelled {
            lines.push((0..chart.size().cols).map(|col| format!(" {col}")).collect());
        }
        let text = lines.join(["\n", "\r\n", "\r"].choose(dice).unwrap());
        let text = [text.to_lowercase(), text.to_uppercase(), format!("\u{feff}{text}")]
            .choose(dice)
            .unwrap()
            .clone();
        assert_eq!(parse_chart(&text).map(|read| read.chart), Ok(chart), "{text}");
    }
}

#[test]
fn a_slip_in_the_first_row_is_never_taken_for_a_title() {
    for seed in 0..2000 {
        let dice = &mut seeded_rng(seed);
        let mut rows = random_chart(8, dice).symbol_rows();
        let place = dice.random_range(0..rows[0].len());
        let replaced = place..place + dice.random_range(0..=1);
        rows[0].replace_range(replaced, ["o", "x", "-", "0", "?", "é"].choose(dice).unwrap());
        let text = rows.join("\n");
        assert_eq!(
            parse_chart(&text).map_err(|error| (error.line, error.column)),
            Err((1, place + 1)),
            "{text}"
        );
    }
}

#[test]
fn titles_are_kept_and_made_plain() {
    assert_eq!(
        parse_chart("sep=;\nCove\u{1b};;\nS;~;~;~;~;~;~\n~;~;~;~;~;~;H")
            .unwrap()
            .title
            .unwrap(),
        "Cove?"
    );
    assert_eq!(parse_chart("Cove\nS~~~\n~~~H").unwrap().title.unwrap(), "Cove");
}

#[test]
fn a_title_with_nothing_to_see_is_none_and_joined_emoji_stay_whole() {
    for blank in ["\u{3164}\u{fe0f}", "\u{2800}", "\u{200e}"] {
        assert_eq!(parse_chart(&format!("// {blank}\nS~\n~H")).unwrap().title, None);
        assert_eq!(normalize_title(blank), "");
    }
    let title = "🏴\u{200d}☠\u{fe0f} Cove 🏳\u{fe0f}\u{200d}🌈";
    assert_eq!(normalize_title(title), title);
}

#[test]
fn refusals_name_the_line_the_column_and_the_cause() {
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
    assert!(
        parse_error_message(&format!("S~\n{}", "~~\n".repeat(64)))
            .starts_with("line 65, column 1: a chart has at most")
    );
    assert!(
        parse_error_message(&format!("S{0}\n~{0}", "~".repeat(64)))
            .starts_with("line 1, column 65: a chart has at most")
    );
}

const SAMPLE_CHART: &str = "S ~ ~ ~ C\n~ . . . ~\n~ ~ ~ ~ H\n";

#[test]
fn comments_frames_and_notes_are_no_part_of_the_chart() {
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
        assert_eq!(
            parse_chart(&text).map(|read| read.chart),
            Ok(parse_chart(SAMPLE_CHART).unwrap().chart),
            "{text}"
        );
    }
    assert_eq!(
        parse_chart(&format!("; ~ ~ ~ ~ ~\n# Heron Sound\n{SAMPLE_CHART}"))
            .unwrap()
            .title
            .unwrap(),
        "Heron Sound"
    );
}

#[test]
fn a_spreadsheets_empty_first_column_is_no_comment() {
    for text in [
        ";S;~;~;~;C\n;~;.;.;.;~\n;~;~;~;~;H",
        "Heron Sound;;;;;\n;S;~;~;~;C\n;~;.;.;.;~\n;~;~;~;~;H",
        ";S~~~C\n;~...~\n;~~~~H",
        "0;S;~;~;~;C\n;~;.;.;.;~\n2;~;~;~;~;H",
    ] {
        assert_eq!(
            parse_chart(text).map(|read| read.chart),
            Ok(parse_chart(SAMPLE_CHART).unwrap().chart),
            "{text}"
        );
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
        assert!(
            parse_error_message(&format!("{SAMPLE_CHART}{row}\nDrawn on Tuesday")).starts_with("line 4, "),
            "{row}"
        );
    }
    for seed in 0..2000 {
        let dice = &mut seeded_rng(seed);
        let mut rows = random_chart(8, dice).symbol_rows();
        let (last, place) = (rows.len() - 1, dice.random_range(0..rows[0].len()));
        rows[last].replace_range(place..=place, ["o", "x", "-", "#", "?", "é"].choose(dice).unwrap());
        let text = rows.join("\n");
        assert_eq!(
            parse_chart(&text).map_err(|error| (error.line, error.column)),
            Err((last + 1, place + 1)),
            "{text}"
        );
    }
}

//! Small scenes for the menu and the lessons, written as rows of symbols.

use crate::{
    rules::{
        berth::{Berth, End},
        chart::Chart,
        chart_text,
        grid::{Size, Square},
        sail::Sail,
        ship_names::class,
    },
    window::{
        art::Art,
        scene::{BoardScene, Face, Labels, Piece, Shade, battle::berthed, sail},
        theme,
    },
};
use bevy_egui::egui::Color32;

/// `o` miss, `x` hit, `#` sunk, `-` empty, `+` the sight, `*` aimed, `r` a buoy's ring, and a digit a buoy.
/// `ships` are berths, and a ship on `#` is a wreck.
pub fn sea(rows: &str, ships: &str) -> BoardScene {
    let rows: Vec<&[u8]> = rows.split(' ').map(str::as_bytes).collect();
    let mut scene = BoardScene::open_sea(Size::new(rows[0].len() as u8, rows.len() as u8), Labels::Letters);
    let symbol = |square: Square| rows[usize::from(square.row)][usize::from(square.col)];
    for square in scene.cells.size().squares() {
        let look = &mut scene.cells[square];
        match symbol(square) {
            b'o' => look.face = Some(Face::Miss),
            b'x' => look.face = Some(Face::Hit),
            b'#' => look.face = Some(Face::Sunk),
            b'-' => look.face = Some(Face::Empty),
            b'r' => look.shade = Shade::Ring,
            digit @ b'0'..=b'9' => look.face = Some(Face::Buoy(digit - b'0')),
            b'+' => scene.mark(Art::Sight, square, theme::BRASS),
            b'*' => scene.mark(Art::Aimed, square, theme::BRASS),
            _ => {}
        }
    }
    for berth in ships.split(' ').filter_map(|berth| berth.parse::<Berth>().ok()) {
        let tint = if symbol(berth.first()) == b'#' { theme::WRECK } else { Color32::WHITE };
        let ship = berthed(Art::Ship(class(&[berth.length()], 0), berth.length()), berth, End::Last);
        scene.pieces.push(Piece { tint, ..ship });
    }
    scene
}

/// A chart's rows, parted by spaces or line ends, with the boat at its start.
pub fn chart(rows: &str) -> BoardScene {
    let Ok(read) = chart_text::read(&rows.replace(' ', "\n")) else {
        return BoardScene::open_sea(Size::new(2, 2), Labels::Numbers);
    };
    of_chart(read.chart)
}

pub fn of_chart(chart: Chart) -> BoardScene {
    let boat = Piece::at(Art::Boat, chart.start());
    let mut scene = sail::chart(&Sail::new(chart.into()));
    scene.pieces.push(boat);
    scene
}

pub fn battle() -> BoardScene {
    sea("...... o....o ..x.+. ....o.", "A1-E1 B3-D3 F3-F4")
}

pub fn hunt() -> BoardScene {
    sea("o..... ...+.o .#.... ...o#.", "B3 E4")
}

pub fn sonar() -> BoardScene {
    sea(".r.r.# r.2.r. .r.r.. 3.r+.2", "F1")
}

pub fn voyage() -> BoardScene {
    chart("~~C~.. ~S~~H. ~~>>^~ ..~~~~")
}

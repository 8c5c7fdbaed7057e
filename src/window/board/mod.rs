//! A board that knows no game: cells to point at, sprites that follow them, and the panels that every game has.

mod afterword;
mod bar;
pub mod cell;
mod dialogs;
mod dressing;
pub mod effects;
mod ending;
pub mod frame;
pub mod hud;
pub mod images;
mod log;
mod minimap;
pub mod particles;
pub mod playback;
pub mod pointing;
mod sharing;
pub mod shells;
pub mod targeting;
mod view;
mod zoom;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pointing::plugin, targeting::plugin, zoom::plugin, dressing::plugin, view::plugin));
    app.add_plugins((shells::plugin, particles::plugin, dialogs::plugin, afterword::plugin, sharing::plugin));
}

/// What nearly every game's systems need.
pub mod prelude {
    pub use super::{
        afterword::Afterword,
        bar::{Bar, Placeholder},
        cell::{
            Board, Cell, Focus, Hinted, Hovered, Labels, MainBoard, Marked, Odds, Outline, Pencilled, Pieces, Pressed,
            Sight, spawn_board,
        },
        dialogs::{DealsAnew, OwnPause, Question, Restart, TakeHelp, pause_tools},
        effects,
        ending::{Verdict, no_record},
        frame::OnScreen,
        hud::{Hud, Panels, Sheet, Sides, way_out},
        log::{LogLine, log, log_between},
        particles::{Emitter, Particle},
        playback::{self, Beat, Landed, Playback, Shown, Story},
        pointing::{CellClicked, Click, PencilUsed, TakesPencil},
        sharing::{CopyCode, CopyPuzzle, HasCode},
        targeting::{Entered, Targeting},
        zoom::Zoom,
    };
    pub use crate::window::{
        input::{Actions, board_has_the_keys, hold_input},
        shell::{
            jobs::{Fetched, Job, Jobs, finished},
            launch::{Arrival, Launch},
            notices::Status,
            sound::Cue,
        },
        ui::{
            art::{Art, Piece, centre_of},
            prelude::*,
            sketch::{Face, Shade, Sketch},
        },
    };
    pub use dead_reckoning::{position::Help, rules::grid::Square};
}

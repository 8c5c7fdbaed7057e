//! Ways to arrange a page, each a thin layer over one of egui's own.
//!
//! Most of these work on the *remaining space* of a `Ui`: the part that earlier widgets have not taken. Those that give
//! their contents a fixed size draw them at the normal text scale, and those that scroll enlarge them.

mod panels;
mod regions;
mod scrolling;
mod stat_row;

pub use panels::{bottom_bar, full_height_panel, padded_panel, panel, titled_panel};
pub use regions::{
    Edge, StripSize, centred, centred_box, columns, edge_strip, equal_parts, fixed_height, grid, page_body,
    reserve_edge_strip, reserve_remaining, spaced_columns, split_row, vertically_centred, without_spacing,
};
pub use scrolling::{centred_message, scroll_area, scrollable, scrollable_text};
pub use stat_row::{Stat, stats};

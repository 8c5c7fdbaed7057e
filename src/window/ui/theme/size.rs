//! The sizes that pages share, in points.

use crate::window::ui::responsive::ResponsiveSize;
use bevy_egui::egui::{Vec2, vec2};

/// The size of the smallest text.
pub const MIN_TEXT: f32 = 13.0;
/// The height of a button, and also its least width, which is the size of a fingertip.
pub const BUTTON_HEIGHT: f32 = 44.0;

// Margins, gaps and corners.

/// The space at the left and the right of a page.
pub const PAGE_MARGIN: ResponsiveSize = ResponsiveSize(32.0, 14.0, 8.0);
/// The space above a page's header.
pub const TOP_MARGIN: ResponsiveSize = ResponsiveSize(14.0, 6.0, 6.0);
/// The space below a page.
pub const BOTTOM_MARGIN: ResponsiveSize = ResponsiveSize(24.0, 11.0, 6.0);
/// The space between two panels.
pub const PANEL_GAP: ResponsiveSize = ResponsiveSize(16.0, 10.0, 6.0);
/// The space between a panel's border and its contents.
pub const PANEL_PADDING: ResponsiveSize = ResponsiveSize(16.0, 12.0, 8.0);
/// The space between the things in a panel.
pub const ITEM_SPACING: f32 = 8.0;
/// The space between two buttons.
pub const BUTTON_GAP: ResponsiveSize = ResponsiveSize(ITEM_SPACING, ITEM_SPACING, 6.0);
/// The space that a button's focus ring needs outside the button.
pub const FOCUS_RING_MARGIN: f32 = 4.0;
pub const PANEL_CORNER_RADIUS: u8 = 10;
pub const BOARD_CORNER_RADIUS: u8 = 6;

// Parts of pages.

/// The least width of a primary button, or of one whose shortcut confirms.
pub const PRIMARY_BUTTON_WIDTH: f32 = 112.0;
/// The height of the bar along the bottom of a page.
pub const BAR_HEIGHT: ResponsiveSize = ResponsiveSize(64.0, 60.0, 58.0);
pub const SCOREBOARD_HEIGHT: ResponsiveSize = ResponsiveSize(62.0, 52.0, 50.0);
/// The least height of the prompt bar's message in a small window, which is three lines.
pub const MESSAGE_HEIGHT: ResponsiveSize = ResponsiveSize::fixed(49.0);
/// The least width of the prompt bar's text field.
pub const FIELD_WIDTH: f32 = 92.0;
/// The width of a setting's control.
pub const CONTROL_WIDTH: f32 = 170.0;
/// The height of the panel that comments on the selected shot of a review.
pub const REVIEW_COMMENT_HEIGHT: ResponsiveSize = ResponsiveSize::large_or_compact(150.0, 140.0);
/// The height of the panel with the computer opponent's remark.
pub const REMARK_HEIGHT: ResponsiveSize = ResponsiveSize::large_or_compact(122.0, 108.0);
/// The full width and height of a decorative emblem.
pub const EMBLEM: f32 = 76.0;
/// The width and height of a small emblem, or of a rank's insignia.
pub const BADGE: ResponsiveSize = ResponsiveSize(52.0, 40.0, 40.0);
/// The height of a graph or a picture among things that scroll.
pub const PICTURE_HEIGHT: f32 = 170.0;
/// The height of the title at the top of the main menu.
pub const MENU_HEADER: ResponsiveSize = ResponsiveSize(200.0, 180.0, 136.0);
/// The greatest size of the main menu's button that continues a game.
pub const MENU_BUTTON: Vec2 = vec2(400.0, BUTTON_HEIGHT);
/// The greatest size of the row of buttons at the bottom of the main menu.
pub const MENU_FOOTER: Vec2 = vec2(620.0, BUTTON_HEIGHT);

// The widths of the panels beside a board or a list.

pub const NARROW_SIDE_PANEL: ResponsiveSize = ResponsiveSize::large_or_compact(196.0, 168.0);
pub const LIST_SIDE_PANEL: ResponsiveSize = ResponsiveSize::large_or_compact(230.0, 190.0);
pub const SIDE_PANEL: ResponsiveSize = ResponsiveSize::large_or_compact(270.0, 168.0);
pub const WIDE_SIDE_PANEL: ResponsiveSize = ResponsiveSize::large_or_compact(324.0, 236.0);
/// The least width that is left beside the board in a landscape window.
pub const LANDSCAPE_SIDE_PANEL: f32 = 272.0;

// The greatest size of the contents of each kind of page.

/// For the curtain, which hides the boards between the turns of two players at one screen.
pub const CURTAIN_PAGE: Vec2 = vec2(280.0, 400.0);
/// For a page that holds only a short message.
pub const NOTICE_PAGE: Vec2 = vec2(440.0, 400.0);
pub const LANGUAGES_PAGE: Vec2 = vec2(440.0, 340.0);
pub const SETTINGS_PAGE: Vec2 = vec2(780.0, 700.0);
pub const MENU_PAGE: Vec2 = vec2(1008.0, 676.0);
pub const MEDIUM_PAGE: Vec2 = vec2(1100.0, 560.0);
pub const LARGE_PAGE: Vec2 = vec2(1140.0, 720.0);

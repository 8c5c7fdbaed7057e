//! Fits the scene to the window. Sprites, panels and the pointer all use these rectangles, in egui's points.

mod board_frame;

use super::{
    playback::Shown,
    preferences::Preferences,
    scene::{Role, Scene},
    states::{Screen, Step},
    zoom::Zoom,
};
use crate::store::position::Position;
use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource, Single, State, Update, Window};
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};
pub use board_frame::BoardFrame;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>().init_resource::<Layout>();
    app.add_systems(Update, (measure_window.before(Step::Gather), arrange.in_set(Step::Arrange)));
}

/// Every screen is designed to fit this, and the interface shrinks before it would have less.
const SMALLEST: Vec2 = vec2(800.0, 600.0);
/// In a larger window everything grows.
const USUAL: Vec2 = vec2(1280.0, 800.0);
/// Room for a board's labels, and for its title above them.
pub const LABEL_ROOM: f32 = 24.0;
pub const TITLE_ROOM: f32 = 28.0;

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    /// The window's logical pixels to a point.
    pub scale: f32,
    pub pixels_per_point: f32,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { size: USUAL, scale: 1.0, pixels_per_point: 1.0 }
    }
}

#[derive(Resource, Clone)]
pub struct Layout {
    pub screen: Rect,
    pub compact: bool,
    pub gap: f32,
    pub header: Rect,
    /// All that is under the header.
    pub body: Rect,
    pub main: Option<BoardFrame>,
    pub side: Option<BoardFrame>,
    pub left: Rect,
    pub right: Rect,
    pub bar: Rect,
}

impl Default for Layout {
    fn default() -> Self {
        Self::page(USUAL)
    }
}

/// Cuts strips from a rectangle, leaving the rest in place.
pub trait Cut {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect;
    fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Rect>;
    /// The middle part, no larger than this.
    fn at_most(self, size: Vec2) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_max_y(self.min.y + height);
        self.min.y += height + gap;
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_min_y(self.max.y - height);
        self.max.y -= height + gap;
        strip
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_max_x(self.min.x + width);
        self.min.x += width + gap;
        strip
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_min_x(self.max.x - width);
        self.max.x -= width + gap;
        strip
    }

    fn columns(mut self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let width = (self.width() + gap) / count as f32 - gap;
        (0..count).map(move |_| self.cut_left(width, gap))
    }

    fn at_most(self, size: Vec2) -> Rect {
        Rect::from_center_size(self.center(), self.size().min(size))
    }
}

impl Layout {
    fn page(size: Vec2) -> Self {
        let screen = Rect::from_min_size(Pos2::ZERO, size);
        let compact = size.x < 1100.0 || size.y < 720.0;
        let (margin, header, gap) = if compact { (14.0, 54.0, 10.0) } else { (32.0, 74.0, 20.0) };
        let mut body = screen.shrink2(vec2(margin, 0.0)).with_max_y(size.y - margin * 0.8);
        let header = body.cut_top(header, 0.0);
        Self { screen, compact, gap, header, body, main: None, side: None, left: body, right: body, bar: body }
    }

    pub fn board(&self, role: Role) -> Option<BoardFrame> {
        match role {
            Role::Main => self.main,
            Role::Side => self.side,
        }
    }

    /// One of two measures, by how much room there is.
    pub fn pick<T>(&self, roomy: T, compact: T) -> T {
        if self.compact { compact } else { roomy }
    }
}

fn measure_window(window: Single<&Window>, preferences: Res<Preferences>, mut viewport: ResMut<Viewport>) {
    let size = vec2(window.width(), window.height()).max(Vec2::splat(100.0));
    let scale = (preferences.scale as f32 * (size / USUAL).min_elem().max(1.0)).min((size / SMALLEST).min_elem());
    *viewport = Viewport { size: size / scale, scale, pixels_per_point: scale * window.scale_factor() };
}

/// Where a board's squares may go, once its title and labels have room.
fn inside_labels(slot: Rect) -> Rect {
    Rect::from_min_max(slot.min + vec2(LABEL_ROOM, LABEL_ROOM + TITLE_ROOM), slot.max)
}

fn arrange(
    mut layout: ResMut<Layout>,
    mut zoom: ResMut<Zoom>,
    viewport: Res<Viewport>,
    scene: Res<Scene>,
    screen: Res<State<Screen>>,
    shown: Option<Res<Shown>>,
) {
    *layout = Layout::page(viewport.size);
    let Some(main) = &scene.main else { return };
    let (gap, bar_height) = (layout.gap, layout.pick(62.0, 60.0));
    let mut rest = layout.body.at_most(vec2(layout.body.height() * 1.85, f32::INFINITY));
    let is_hunt = matches!(shown.as_deref(), Some(Shown(Position::Hunt(_))));
    if layout.compact || scene.side.is_none() {
        layout.bar = rest.cut_bottom(if **screen == Screen::Review { 40.0 } else { bar_height }, gap);
    }
    if let Some(side) = &scene.side {
        let mut column = rest.cut_left(rest.width() * layout.pick(0.315, 0.275), gap);
        let slot = inside_labels(column).with_max_y(column.max.y - 130.0);
        let frame = BoardFrame::fixed(slot, side.cells.size(), viewport.pixels_per_point);
        column.min.y = frame.view.max.y + gap;
        (layout.side, layout.left) = (Some(frame), column);
        if !layout.compact {
            layout.bar = rest.cut_bottom(bar_height, gap);
        }
    }
    let right_width = match **screen {
        Screen::Review => rest.width() * 0.48,
        _ if scene.side.is_some() => layout.pick(196.0, 168.0),
        _ if is_hunt => layout.pick(270.0, 168.0),
        _ => layout.pick(324.0, 236.0),
    };
    layout.right = rest.cut_right(right_width, gap);
    if is_hunt {
        // The labels are taken from the left panel, so that the board itself is in the middle of the window.
        layout.left = rest.cut_left(right_width - LABEL_ROOM, gap);
    }
    let frame = BoardFrame::zoomed(inside_labels(rest), main, &mut zoom, viewport.pixels_per_point);
    if !layout.compact {
        layout.right.min.y = frame.view.min.y;
        layout.left.min.y = layout.left.min.y.max(frame.view.min.y);
    }
    layout.main = Some(frame);
}

//! Paints the ships of a diagram as slim hulls.
//!
//! Ships that overlap in one row or column are put side by side, each in a *lane*, so that they can be counted.

use super::pen::{DiagramLine, DiagramPen, LinePattern, closed_path, role_colour};
use crate::window::ui::theme;
use bevy_egui::egui::{Pos2, Shape, Stroke, Vec2};
use dead_reckoning::rules::placement::{Orientation, Placement};
use dead_reckoning::teaching::{Diagram, DiagramMark, MarkRole};

// These three are fractions of a square.

/// The width that the lanes of a row or a column share.
const ALL_LANES_FRACTION: f32 = 0.92;
const MAX_LANE_FRACTION: f32 = 0.46;
/// How far a hull reaches past the centres of its end squares.
const OVERHANG_FRACTION: f32 = 0.42;

/// The part of its lane's width that a hull takes.
const BEAM_FRACTION: f32 = 0.72;
/// A hull that would be narrower than this many points has no room for an outline, and is drawn as a line.
const MIN_OUTLINED_BEAM: f32 = 4.0;
const HULL_OPACITY: f32 = 0.85;
/// How much of its role's colour the inside of a hollow hull has.
const HULL_TINT: f32 = 0.22;

/// A ship of a diagram, with its place among those that it overlaps.
#[derive(Clone, Copy)]
struct ShipInLane {
    placement: Placement,
    role: MarkRole,
    /// Counted from 0.
    lane: u16,
}

/// Paints all the ships of a diagram.
pub fn paint_ships(pen: &DiagramPen, diagram: &Diagram) {
    for group in overlapping_groups(diagram) {
        let lane_count = group.iter().map(|ship| ship.lane + 1).max().unwrap_or(1);
        for ship in group {
            paint_ship(pen, ship, lane_count);
        }
    }
}

/// Sorts the ships into groups that overlap along one row or column, and gives each the first lane that is free.
fn overlapping_groups(diagram: &Diagram) -> Vec<Vec<ShipInLane>> {
    let mut ships = Vec::new();
    for mark in &diagram.marks {
        if let DiagramMark::Ship { placement, role } = *mark {
            ships.push(ShipInLane {
                placement,
                role,
                lane: 0,
            });
        }
    }
    ships.sort_by_key(|ship| (ship.placement.first(), ship.placement.length()));

    let mut groups: Vec<Vec<ShipInLane>> = Vec::new();
    for mut ship in ships {
        let placement = ship.placement;
        // No ship in a group starts after this one, so any that overlaps it covers its first square.
        let overlaps = |other: &ShipInLane| {
            other.placement.orientation() == placement.orientation() && other.placement.covers(placement.first())
        };
        let Some(group) = groups.iter_mut().find(|group| group.iter().any(overlaps)) else {
            groups.push(vec![ship]);
            continue;
        };
        while group.iter().any(|other| other.lane == ship.lane && overlaps(other)) {
            ship.lane += 1;
        }
        group.push(ship);
    }
    groups
}

fn paint_ship(pen: &DiagramPen, ship: ShipInLane, lane_count: u16) {
    let ShipInLane { placement, role, lane } = ship;
    let size = pen.square_size();
    let forwards = match placement.orientation() {
        Orientation::Horizontal => Vec2::RIGHT,
        Orientation::Vertical => Vec2::DOWN,
    };

    let lane_width = size * (ALL_LANES_FRACTION / f32::from(lane_count)).min(MAX_LANE_FRACTION);
    let lanes_from_middle = f32::from(lane) - f32::from(lane_count - 1) / 2.0;
    let to_lane = forwards.yx() * lanes_from_middle * lane_width;
    let overhang = forwards * size * OVERHANG_FRACTION;
    let stern = pen.centre(placement.first()) + to_lane - overhang;
    let bow = pen.centre(placement.last()) + to_lane + overhang;
    let beam = lane_width * BEAM_FRACTION;

    let pattern = match role {
        MarkRole::RuledOut => LinePattern::Dotted,
        MarkRole::Played => LinePattern::Dashed(pen.line_width() * 3.0),
        MarkRole::Evidence | MarkRole::Possible | MarkRole::Better => LinePattern::Solid,
    };
    if beam < MIN_OUTLINED_BEAM {
        let width = beam.max(1.0);
        pen.paint_paths(&[vec![stern, bow]], DiagramLine { role, width, pattern });
    } else {
        let width = (beam / 6.0).clamp(1.0, pen.line_width());
        paint_hull(pen, &hull(stern, bow, beam), DiagramLine { role, width, pattern });
    }

    if role == MarkRole::Possible {
        for square in placement.squares() {
            let radius = (beam / 6.0).max(1.0);
            pen.painter
                .circle_filled(pen.centre(square) + to_lane, radius, role_colour(role));
        }
    }
}

fn paint_hull(pen: &DiagramPen, corners: &[Pos2], line: DiagramLine) {
    let colour = role_colour(line.role);
    if line.role == MarkRole::Better {
        let edge = Stroke::new(1.0, theme::BACKGROUND);
        pen.painter.add(Shape::convex_polygon(corners.to_vec(), colour, edge));
        return;
    }

    let inside = theme::BACKGROUND
        .lerp_to_gamma(colour, HULL_TINT)
        .gamma_multiply(HULL_OPACITY);
    pen.painter
        .add(Shape::convex_polygon(corners.to_vec(), inside, Stroke::NONE));
    pen.painter.extend(line.shapes(&closed_path(corners)));
}

/// The corners of a hull with a blunt stern and a pointed bow, clockwise.
fn hull(stern: Pos2, bow: Pos2, beam: f32) -> Vec<Pos2> {
    let forwards = (bow - stern).normalized();
    let to_port = forwards.rot90() * beam / 2.0;
    let taper = forwards * (beam * 1.4).min(stern.distance(bow) / 2.0);

    // The x of each is how far forward it is from that end, in tapers. The y is its part of the half beam.
    let stern_profile = [Vec2::new(0.0, 0.45), Vec2::new(0.12, 0.8), Vec2::new(0.45, 1.0)];
    let bow_profile = [Vec2::new(-1.0, 1.0), Vec2::new(-0.6, 0.85), Vec2::new(-0.25, 0.5)];
    let side = |outwards: Vec2| {
        let aft = stern_profile.map(|point| stern + taper * point.x + outwards * point.y);
        let fore = bow_profile.map(|point| bow + taper * point.x + outwards * point.y);
        [aft, fore].concat()
    };

    let mut corners = side(to_port);
    corners.push(bow);
    corners.extend(side(-to_port).into_iter().rev());
    corners
}

#[cfg(test)]
mod tests {
    use super::*;
    use dead_reckoning::rules::grid::GridSize;

    #[test]
    fn ships_that_overlap_along_a_line_are_in_one_group_and_never_share_a_lane() {
        let size = GridSize { cols: 6, rows: 6 };
        let placements = [2, 3].into_iter().flat_map(|length| Placement::all(size, length));
        let role = MarkRole::Possible;
        let marks: Vec<_> = placements
            .map(|placement| DiagramMark::Ship { placement, role })
            .collect();
        let ship_count = marks.len();

        let groups = overlapping_groups(&Diagram { marks });
        assert_eq!(groups.len(), 12, "one for each row and each column");
        assert_eq!(groups.concat().len(), ship_count);
        for group in groups {
            for (index, ship) in group.iter().enumerate() {
                for other in &group[..index] {
                    let overlap = ship.placement.squares().any(|square| other.placement.covers(square));
                    assert!(!overlap || ship.lane != other.lane);
                }
            }
        }
    }
}

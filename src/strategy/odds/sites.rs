//! Numbers the *sites* of each placement: its squares, the edges between them and the corners inside it.
//!
//! `last_three.rs` explains how sums over sites count the placements that clash.

use super::candidates::CandidatePlacements;
use super::simd_counts::SimdCounts;
use crate::rules::grid::{Grid, Square};
use crate::rules::square_set::Footprint;

/// The number that a [`SiteTable`] gives to a site.
pub type SiteId = u16;

/// The sites of every candidate placement.
///
/// Sites are numbered without gaps: first the squares in reading order, then whichever others some placement has.
pub struct SiteTable {
    /// The sites of each placement, end to end: its squares, then its inner corners, then its inner edges.
    site_ids: Vec<SiteId>,
    /// For each placement, its part of `site_ids`.
    pub spans: Vec<SiteSpan>,
    /// For each length group, its placements that cover no wound.
    pub unwounded_by_group: Vec<Vec<PlacementSites>>,
    /// How many sites have a number.
    pub site_count: usize,
    /// How many of those are squares.
    pub square_count: usize,
}

/// Where one placement's sites are in [`SiteTable::site_ids`].
#[derive(Clone, Copy)]
pub struct SiteSpan {
    start: usize,
    square_count: usize,
    /// How many of the sites count as +1: the squares and the corners.
    positive_count: usize,
    pub total_count: usize,
}

/// A placement that one of the last three ships may take, and its sites.
#[derive(Clone, Copy)]
pub struct PlacementSites {
    /// The placement's id. `None` for that of the [`PLACEHOLDER_SHIP`].
    pub id: Option<usize>,
    pub span: SiteSpan,
}

/// Stands in for a ship when fewer than three are left. It has one placement, which has no sites and so clashes with
/// nothing.
pub const PLACEHOLDER_SHIP: &[PlacementSites] = &[PlacementSites {
    id: None,
    span: SiteSpan {
        start: 0,
        square_count: 0,
        positive_count: 0,
        total_count: 0,
    },
}];

/// A site that lies between squares, named by where it is from the square that owns it.
#[derive(Clone, Copy)]
enum InnerSite {
    BottomRightCorner,
    RightEdge,
    BottomEdge,
}

/// For each square, the number of each [`InnerSite`] that it owns. `None` until some placement has that site.
type InnerSiteIds = Grid<[Option<SiteId>; 3]>;

impl SiteTable {
    pub fn new(candidates: &CandidatePlacements) -> Self {
        let size = candidates.padded_size;
        let mut table = Self {
            site_ids: Vec::new(),
            spans: Vec::new(),
            unwounded_by_group: Vec::new(),
            site_count: size.area(),
            square_count: size.area(),
        };

        let mut inner_site_ids: InnerSiteIds = Grid::filled(size, [None; 3]);
        for id in 0..candidates.placements.len() {
            table.add_placement(candidates.footprint(id), &mut inner_site_ids);
        }

        for group in 0..candidates.groups.len() {
            let with_sites = |id: usize| PlacementSites {
                id: Some(id),
                span: table.spans[id],
            };
            let unwounded = candidates.unwounded_placements(group).map(with_sites).collect();
            table.unwounded_by_group.push(unwounded);
        }
        table
    }

    /// Appends the sites and the span of the next placement.
    fn add_placement(&mut self, footprint: Footprint, inner_site_ids: &mut InnerSiteIds) {
        let start = self.site_ids.len();
        for square in footprint.squares() {
            self.site_ids.push(inner_site_ids.size().index_of(square) as SiteId);
        }
        self.add_inner_sites(footprint, InnerSite::BottomRightCorner, inner_site_ids);
        let positive_count = self.site_ids.len() - start;

        self.add_inner_sites(footprint, InnerSite::RightEdge, inner_site_ids);
        self.add_inner_sites(footprint, InnerSite::BottomEdge, inner_site_ids);
        self.spans.push(SiteSpan {
            start,
            square_count: footprint.area(),
            positive_count,
            total_count: self.site_ids.len() - start,
        });
    }

    /// Appends the footprint's inner sites of one kind, and numbers any that are new.
    fn add_inner_sites(&mut self, footprint: Footprint, kind: InnerSite, inner_site_ids: &mut InnerSiteIds) {
        let Footprint { first, last } = footprint;
        for row in first.row..=last.row {
            for col in first.col..=last.col {
                let is_inside = match kind {
                    InnerSite::BottomRightCorner => col < last.col && row < last.row,
                    InnerSite::RightEdge => col < last.col,
                    InnerSite::BottomEdge => row < last.row,
                };
                if !is_inside {
                    continue;
                }

                let slot = &mut inner_site_ids[Square::new(col, row)][kind as usize];
                let site = *slot.get_or_insert_with(|| self.next_site_id());
                self.site_ids.push(site);
            }
        }
    }

    /// Takes the lowest number that no site has yet.
    fn next_site_id(&mut self) -> SiteId {
        let id = self.site_count as SiteId;
        self.site_count += 1;
        id
    }

    #[inline(always)]
    pub fn square_sites(&self, span: SiteSpan) -> &[SiteId] {
        &self.site_ids[span.start..][..span.square_count]
    }

    #[inline(always)]
    fn all_sites(&self, span: SiteSpan) -> &[SiteId] {
        &self.site_ids[span.start..][..span.total_count]
    }

    /// The sum of the values on a placement's squares and corners, less those on its edges.
    #[inline(always)]
    pub fn signed_sum(&self, span: SiteSpan, value_by_site: &[SimdCounts]) -> SimdCounts {
        let (positive_sites, negative_sites) = self.all_sites(span).split_at(span.positive_count);
        let mut sum = SimdCounts::ZERO;
        for &site in positive_sites {
            sum = sum.plus(value_by_site[usize::from(site)]);
        }
        for &site in negative_sites {
            sum = sum.minus(value_by_site[usize::from(site)]);
        }
        sum
    }

    /// Adds `amount` to the value on each of a placement's sites. That adds it once to the [`Self::signed_sum`] of
    /// every placement that clashes with this one.
    #[inline(always)]
    pub fn add_to_sites(&self, span: SiteSpan, amount: SimdCounts, value_by_site: &mut [SimdCounts]) {
        for &site in self.all_sites(span) {
            value_by_site[usize::from(site)] = value_by_site[usize::from(site)].plus(amount);
        }
    }
}

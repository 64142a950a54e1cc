//! A screenful of cells, and the text on it that no one cell can hold.

use super::{Cell, Style};
use crate::machine::{Point, Rect, ScreenColor, Size};
use crate::text;
use arrayvec::ArrayString;
use unicode_segmentation::UnicodeSegmentation;

/// A letter that is two columns wide, or that has marks. The encoder writes it over its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cluster {
    pub at: Point,
    pub columns: i32,
    pub text: ArrayString<32>,
    /// What each of its cells holds. Once any holds something else, it has been drawn over.
    pub(super) cell: Cell,
}

impl Cluster {
    pub(super) fn area(&self) -> Rect {
        Rect::at(self.at, Size::new(self.columns, 1))
    }
}

/// Whether a terminal would show `cluster` as one letter, and do nothing else for it.
fn is_safe_to_send(cluster: &str) -> bool {
    let is_unsafe =
        |character: char| character.is_control() || matches!(character, '\u{2028}' | '\u{2029}');
    !cluster.chars().any(is_unsafe)
}

/// A screenful of cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellGrid {
    size: Size,
    pub(super) cells: Vec<Cell>,
    /// Some may have been drawn over.
    clusters: Vec<Cluster>,
}

/// A copy of one rectangle of a [`CellGrid`].
#[derive(Debug)]
pub struct CellPatch {
    area: Rect,
    cells: Vec<Cell>,
    clusters: Vec<Cluster>,
}

impl CellGrid {
    /// The largest window that is drawn. A larger one is used up to this size.
    pub const MAX: Size = Size::new(512, 200);

    pub fn new(size: Size, fill: Cell) -> Self {
        let size = Size::new(size.w.clamp(0, Self::MAX.w), size.h.clamp(0, Self::MAX.h));
        Self { size, cells: vec![fill; size.area()], clusters: Vec::new() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn area(&self) -> Rect {
        Rect::at(Point::ZERO, self.size)
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn row(&self, y: i32) -> &[Cell] {
        &self.cells[(y * self.size.w) as usize..][..self.size.w as usize]
    }

    pub fn row_mut(&mut self, y: i32) -> &mut [Cell] {
        &mut self.cells[(y * self.size.w) as usize..][..self.size.w as usize]
    }

    pub fn put(&mut self, at: Point, cell: Cell) {
        if let Some(index) = self.size.index(at) {
            self.cells[index] = cell;
        }
    }

    /// Writes `text` from `start`, as far as it fits whole before the column `end`. `colors` gives
    /// the ink and the paper for the cell that is there. Gives the column after the text.
    ///
    /// This is where users' text is made safe to send: no control character gets past it.
    pub fn write(
        &mut self,
        start: Point,
        end: i32,
        text: &str,
        style: Style,
        colors: impl Fn(Cell) -> (ScreenColor, ScreenColor),
    ) -> i32 {
        let end = end.min(self.size.w);
        let mut at = start;
        if text::is_simple(text) {
            for character in text.chars() {
                let Some(index) = self.size.index(at).filter(|_| at.x < end) else { break };
                let (ink, paper) = colors(self.cells[index]);
                self.cells[index] = style.text(character, ink, paper);
                at.x += 1;
            }
            return at.x;
        }
        for cluster in text.graphemes(true) {
            let columns = text::width(cluster) as i32;
            let Some(index) = self.size.index(at).filter(|_| at.x + columns <= end) else { break };
            let (ink, paper) = colors(self.cells[index]);
            match (columns, cluster.parse::<char>()) {
                (0, _) => {}
                (1, Ok(character @ ..'\u{fffe}')) => {
                    self.cells[index] = style.text(character, ink, paper)
                }
                _ => self.put_cluster(at, columns, cluster, style, style.text('?', ink, paper)),
            }
            at.x += columns;
        }
        at.x
    }

    /// `stand_in` has its colours, and fills its columns if it cannot be shown.
    fn put_cluster(&mut self, at: Point, columns: i32, text: &str, style: Style, stand_in: Cell) {
        let area = Rect::at(at, Size::new(columns, 1));
        let can_show = style.shows_unicode() && is_safe_to_send(text);
        let Some(text) = ArrayString::from(text).ok().filter(|_| can_show) else {
            return self.fill(area, stand_in);
        };
        let cell = Cell::under_cluster(stand_in.upper(), stand_in.lower());
        self.clusters.retain(|cluster| cluster.area().overlap(area).is_none());
        self.clusters.push(Cluster { at, columns, text, cell });
        self.fill(area, cell);
    }

    /// Whether all the cells of `cluster` are still its own.
    pub(super) fn has_cells_of(&self, cluster: &Cluster) -> bool {
        let cells = &self.row(cluster.at.y)[cluster.at.x as usize..][..cluster.columns as usize];
        cells.iter().all(|&cell| cell == cluster.cell)
    }

    /// Those that have not been drawn over.
    pub fn clusters(&self) -> impl Iterator<Item = &Cluster> {
        self.clusters.iter().filter(|cluster| self.has_cells_of(cluster))
    }

    /// Lets go of the clusters that have been drawn over. Call it once a frame.
    pub fn drop_hidden_clusters(&mut self) {
        let mut clusters = std::mem::take(&mut self.clusters);
        clusters.retain(|cluster| self.has_cells_of(cluster));
        self.clusters = clusters;
    }

    /// Passes the colours of `area` through `recolor`.
    pub fn recolor(&mut self, area: Rect, recolor: impl Fn(ScreenColor) -> ScreenColor) {
        let Some(area) = area.overlap(self.area()) else { return };
        for y in area.y..area.y + area.h {
            let row = &mut self.row_mut(y)[area.x as usize..][..area.w as usize];
            for run in row.chunk_by_mut(|left, right| left == right) {
                run.fill(run[0].recolored(&recolor));
            }
        }
        for cluster in self.clusters.iter_mut().filter(|cluster| area.contains(cluster.at)) {
            cluster.cell = cluster.cell.recolored(&recolor);
        }
    }

    /// Copies `area`, which must lie inside the grid.
    pub fn copy(&self, area: Rect) -> CellPatch {
        let mut cells = Vec::with_capacity(area.size().area());
        for y in area.y..area.y + area.h {
            cells.extend_from_slice(&self.row(y)[area.x as usize..][..area.w as usize]);
        }
        let clusters = self.clusters().filter(|cluster| area.contains(cluster.at));
        CellPatch { area, cells, clusters: clusters.copied().collect() }
    }

    /// Puts `patch` where it was copied from, which must lie inside the grid.
    pub fn paste(&mut self, CellPatch { area, cells, clusters }: &CellPatch) {
        for (y, row) in (area.y..).zip(cells.chunks(area.w.max(1) as usize)) {
            self.row_mut(y)[area.x as usize..][..row.len()].copy_from_slice(row);
        }
        self.clusters.retain(|cluster| cluster.area().overlap(*area).is_none());
        self.clusters.extend(clusters);
    }

    pub fn fill(&mut self, area: Rect, cell: Cell) {
        let Some(area) = area.overlap(self.area()) else { return };
        for y in area.y..area.y + area.h {
            self.row_mut(y)[area.x as usize..][..area.w as usize].fill(cell);
        }
    }
}

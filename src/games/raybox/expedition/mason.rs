//! Lays the rooms of a floor plan out with their doors in line, and cuts the passages between them.

use super::pieces::doorway;
use super::plan::{FloorPlan, Link, LinkKind, Role};
use super::rooms::Furnisher;
use crate::games::raybox::tuning::ARCH_ODDS;
use crate::machine::{LevelBuilder, Piece, Point, Rect, Rng};

const TRAP_GATE: char = '-';
const RING: char = '1';

struct Room {
    piece: Piece,
    /// Where its top left tile is in the maze.
    corner: Point,
}

impl Room {
    fn area(&self) -> Rect {
        Rect::at(self.corner, self.piece.tiles.size())
    }

    /// The tile of the piece at which the lines through its doors cross.
    fn crossing(&self) -> Point {
        let either = |side: Point| doorway(&self.piece, side).or(doorway(&self.piece, -side));
        let middle = self.piece.tiles.size().centre();
        Point::new(either(Point::UP).unwrap_or(middle).x, either(Point::LEFT).unwrap_or(middle).y)
    }

    fn doorway(&self, side: Point) -> Option<Point> {
        Some(self.corner + doorway(&self.piece, side)?)
    }
}

/// The grid of a maze. Its keys are still to be set.
pub fn build(plan: &FloorPlan, furnisher: &Furnisher, rng: &mut Rng) -> LevelBuilder {
    let furnish = |&cell| Room { piece: furnisher.room(cell, rng), corner: Point::ZERO };
    let mut rooms = Vec::from_iter(plan.cells.iter().map(furnish));
    for axis in [Point::RIGHT, Point::DOWN] {
        line_up(plan, &mut rooms, axis);
    }
    draw_in_dead_ends(plan, &mut rooms);

    let bounds = rooms.iter().fold(rooms[0].area(), |bounds, room| bounds.union(room.area()));
    let mut level = LevelBuilder::new("raybox", bounds.size(), '#');
    for (index, room) in rooms.iter_mut().enumerate() {
        room.corner = room.corner - bounds.corner();
        level.stamp(&room.piece, room.corner);
        // A doorway that leads nowhere ends a line of sight, so it gets something to look at.
        let (_, decorated_wall) = furnisher.walls_of(plan.cells[index].role);
        for at in Point::DIRECTIONS.into_iter().filter_map(|side| room.doorway(side)) {
            level.tiles[at] = decorated_wall;
        }
    }
    for &link in &plan.links {
        let passage = Passage::of(plan, &rooms, link);
        let leads_to_set_piece = plan.cells[link.to].role == Role::SetPiece;
        let is_between_fights = [link.from, link.to].iter().all(|&end| {
            matches!(plan.cells[end].role, Role::Hall | Role::Chamber | Role::Supplies)
        });
        let door = match link.kind {
            LinkKind::Open if is_between_fights && rng.one_in(ARCH_ODDS) => '.',
            LinkKind::Open => '+',
            LinkKind::MainLock => furnisher.locks.main.door,
            LinkKind::SideLock => furnisher.locks.side.door,
            LinkKind::Secret => '?',
        };
        if leads_to_set_piece && furnisher.idea.is_entered_by_ring {
            passage.cut_niche_for_ring(&mut level);
        } else {
            passage.cut(door, &mut level);
        }
    }
    level
}

/// Along `axis`, gives each column or row of the plan the space that its largest room needs.
fn line_up(plan: &FloorPlan, rooms: &mut [Room], axis: Point) {
    let mut lanes = Vec::from_iter(plan.cells.iter().map(|cell| cell.at.dot(axis)));
    lanes.sort_unstable();
    lanes.dedup();
    let mut lane_start = 0;
    for lane in lanes {
        let in_lane =
            rooms.iter_mut().zip(&plan.cells).filter(|(_, cell)| cell.at.dot(axis) == lane);
        let in_lane = Vec::from_iter(in_lane.map(|(room, _)| room));
        let reach_back = in_lane.iter().map(|room| room.crossing().dot(axis)).max();
        let line = lane_start + reach_back.unwrap_or_default();
        for room in in_lane {
            room.corner += axis * (line - room.crossing().dot(axis));
            let area = room.area();
            lane_start = lane_start.max(Point::new(area.x + area.w, area.y + area.h).dot(axis));
        }
    }
}

/// Moves each room that has one door towards its neighbour, until it touches another room. Nobody
/// then walks a long passage twice.
fn draw_in_dead_ends(plan: &FloorPlan, rooms: &mut [Room]) {
    for index in 0..rooms.len() {
        let [side] = plan.linked_sides(index)[..] else { continue };
        loop {
            let moved = rooms[index].area().shifted(side);
            let mut others = rooms.iter().enumerate().filter(|&(other, _)| other != index);
            if others.any(|(_, other)| other.area().overlap(moved).is_some()) {
                break;
            }
            rooms[index].corner = moved.corner();
        }
    }
}

/// The straight way from one room's doorway to the next one's.
struct Passage {
    start: Point,
    direction: Point,
    /// The steps from the first doorway to the second, which is at least 1.
    length: i32,
    starts_with_trap_gate: bool,
    ends_with_trap_gate: bool,
}

impl Passage {
    fn of(plan: &FloorPlan, rooms: &[Room], link: Link) -> Self {
        let direction = plan.direction(link);
        let ends = [(&rooms[link.from], direction), (&rooms[link.to], -direction)];
        let [(start, starts_with_trap_gate), (end, ends_with_trap_gate)] =
            ends.map(|(room, side)| {
                let at = room.doorway(side).expect("a plan links only sides that have a doorway");
                (at, room.piece.tiles[at - room.corner] == TRAP_GATE)
            });
        let length = (end - start).manhattan_length();
        Self { start, direction, length, starts_with_trap_gate, ends_with_trap_gate }
    }

    fn at(&self, steps: i32, aside: i32) -> Point {
        self.start + self.direction * steps + Point::new(self.direction.y, self.direction.x) * aside
    }

    /// Between its doorways it is a gallery three squares wide, with lights along its walls.
    fn cut(&self, door: char, level: &mut LevelBuilder) {
        let has_gallery = self.length > 2 && door != '?';
        for steps in 0..=self.length {
            level.tiles[self.at(steps, 0)] = '.';
            if has_gallery && (1..self.length).contains(&steps) {
                let from_middle = (2 * steps - self.length).abs() / 2;
                let wall = [']', '#', '&', '#'][from_middle as usize % 4];
                for side in [-1, 1] {
                    level.tiles[self.at(steps, side)] = '.';
                    level.tiles[self.at(steps, 2 * side)] = wall;
                }
            }
        }
        if self.length > 4 {
            level.tiles[self.at(self.length / 2, 0)] = '$';
        }
        let (start, end) = (self.start, self.at(self.length, 0));
        if self.starts_with_trap_gate {
            level.tiles[start] = TRAP_GATE;
            level.tiles[end] = door;
        } else {
            level.tiles[start] = door;
            level.tiles[end] = if self.ends_with_trap_gate { TRAP_GATE } else { '.' };
        }
    }

    /// The ring's twin is in the set piece, whose own doorway stays walled up.
    fn cut_niche_for_ring(&self, level: &mut LevelBuilder) {
        level.tiles[self.start] = RING;
    }
}

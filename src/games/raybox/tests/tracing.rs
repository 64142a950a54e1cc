//! The fixed-point tracer against one in floating point.

use super::*;

/// In squares, along the ray and across it.
const BOUND: f64 = 1.0 / 128.0;

fn test_map() -> Maze {
    Layout::read(&Level::parse(TEST_MAP).unwrap(), true).unwrap().maze
}

/// Intersects the ray with every solid square, and so shares no method with the tracer.
fn reference(solids: &[Point], from: [f64; 2], ray: [f64; 2]) -> f64 {
    let slab = |low: i32, axis: usize| {
        let ends = [low, low + 1].map(|edge| (f64::from(edge) - from[axis]) / ray[axis]);
        ends[0].min(ends[1])..ends[0].max(ends[1])
    };
    let entry = |square: &Point| {
        let (x, y) = (slab(square.x, 0), slab(square.y, 1));
        let enters = x.start.max(y.start);
        let leaves = x.end.min(y.end);
        (enters <= leaves && leaves > 0.0).then_some(enters)
    };
    solids.iter().filter_map(entry).fold(f64::INFINITY, f64::min)
}

/// Every angle from the poses' places, each column of each pose, and rays on and beside the axes
/// from places on and beside the grid lines.
fn sweep() -> Vec<(Vector, Vector)> {
    let mut rays = Vec::new();
    for pose in &POSES[1..6] {
        rays.extend((0..Angle::CIRCLE).map(|angle| (pose.position, Angle(angle).direction())));
    }
    for pose in POSES {
        let column = |x| pose.facing + pose.plane * Fixed::ratio(x, 320);
        rays.extend((-320..=320).map(|x| (pose.position, column(x))));
    }
    let offsets = [-10, -3, -1, 0, 1, 3, 10, 700, 2048];
    for (x, y) in offsets.into_iter().flat_map(|x| offsets.map(|y| (x, y))) {
        let from = Vector::raw(5 * 4096 + x, 11 * 4096 + y);
        for beside in -6..=6 {
            let turns = std::iter::successors(Some(Vector::raw(beside, -4096)), |ray| {
                Some(ray.turned_right())
            });
            rays.extend(turns.take(4).map(|ray| (from, ray)));
        }
    }
    rays
}

/// How many rays of the sweep miss the bound. A ray that grazes a corner may go either side of
/// it, so the reference also traces from a bound's width away.
fn faults(nearer: impl Fn(u32, u32) -> bool) -> usize {
    let maze = test_map();
    let solids: Vec<Point> = maze.size().points().filter(|&square| maze.is_solid(square)).collect();
    let wrong = |&(from, ray): &(Vector, Vector)| {
        let distance = real(trace_comparing(&maze, from, ray, Precision::FULL, &nearer).distance);
        let (x, y) = (real(ray.x), real(ray.y));
        let exact = |aside: f64| {
            reference(&solids, [real(from.x) - y * aside, real(from.y) + x * aside], [x, y])
        };
        let agrees = |exact: f64| (distance - exact).abs() <= BOUND;
        !agrees(exact(0.0))
            && !(-8..=8).any(|eighths| agrees(exact(BOUND * f64::from(eighths) / 8.0)))
    };
    sweep().iter().filter(|ray| wrong(ray)).count()
}

#[test]
fn the_tracer_is_within_a_128th_of_a_square_of_the_reference() {
    assert_eq!(faults(|x, y| x < y), 0);
}

#[test]
fn the_same_sweep_catches_the_axis_glitch_of_signed_distances() {
    let signed = |distance: u32| (distance << 8) as i32;
    assert!(faults(|x, y| signed(x) < signed(y)) > 100);
}

#[test]
fn coarser_formats_end_on_a_wall_and_stray_further() {
    let maze = test_map();
    let error = |precision| -> i64 {
        let stray = |&(from, ray): &(Vector, Vector)| {
            let hit = trace(&maze, from, ray, precision);
            let fine = trace(&maze, from, ray, Precision::FULL);
            assert!(maze.is_solid(hit.square));
            i64::from((hit.distance - fine.distance).abs().0)
        };
        sweep().iter().map(stray).sum()
    };
    let [q12_12, q12_9, q12_8, q11_9, q10_8] = Precision::ALL.map(error);
    assert!(q12_12 == 0 && 0 < q12_9.min(q11_9) && q12_9.max(q11_9) < q12_8.min(q10_8));
}

#[test]
fn a_door_stands_half_a_square_back_and_parts_in_the_middle() {
    let mut game = corridor(">.+.");
    let depth = |game: &Raybox, y| {
        let from = Vector { x: Fixed::percent(150), y: Fixed::percent(y) };
        trace(&game.rules.maze, from, Angle::QUARTER.direction(), Precision::FULL).distance
    };
    assert_eq!(depth(&game, 150), Fixed::whole(2));
    game.rules.maze.open_door(0);
    wait(&mut game, 10);
    assert_eq!([110, 150, 190].map(|y| depth(&game, y)), [200, 350, 200].map(Fixed::percent));
}

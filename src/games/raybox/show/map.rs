//! The map: the squares seen so far, north up, with a mark for each player, threat and goal.
//! Play goes on while it shows.

use super::explored::Explored;
use super::ghost::Ghost;
use crate::games::raybox::art::{Paint, Shape};
use crate::games::raybox::level::{
    Angle, Door, DoorKind, Fixed, ItemKind, Prop, Tile, Vector, Wall,
};
use crate::games::raybox::rules::{Contest, Player, World, in_sight};
use crate::machine::{
    Color, Frame, GHOST_GREEN, Glyph, Layer, Look, Pixel, Point, Rect, Size, Surface, View,
};

const UNSEEN: Color = Color::grey(0);
const OPEN: Color = Color::grey(4);
const WALL: Color = Color::cube(2, 2, 3);
const THREAT: Color = Color::cube(5, 1, 0);
const EXIT: Color = Color::cube(0, 5, 0);
/// More would not fit the room that a frame keeps for labels.
const MOST_LABELS: usize = 48;

/// Draws squares as pixels or as glyphs.
struct Plotter<'a> {
    frame: &'a mut Frame,
    /// Of a square.
    square: Size,
    /// Where the maze's corner is in the frame.
    corner: Point,
}

impl Plotter<'_> {
    fn place(&self, at: Vector) -> Point {
        self.corner + Point::new((at.x * self.square.w).floor(), (at.y * self.square.h).floor())
    }

    fn fill(&mut self, area: Rect, marks: &[u8; 2], pixel: Pixel) {
        let size = self.frame.size();
        if self.frame.surface() == Surface::Pixels {
            return self.frame.fill(area, pixel);
        }
        for at in area
            .overlap(self.frame.window())
            .into_iter()
            .flat_map(|seen| seen.size().points().map(move |at| at + seen.corner()))
        {
            if let Some(index) = size.index(at) {
                self.frame.glyphs_mut()[index] =
                    Glyph { mark: marks[(at.x - area.x) as usize % 2], color: pixel.color() };
            }
        }
    }

    /// A spot that is so many sixths of a square wide.
    fn spot(&mut self, at: Vector, sixths: i32, marks: &[u8; 2], color: Color) {
        let side = (self.square.w * sixths / 6).max(1);
        let size = if self.frame.surface() == Surface::Glyphs {
            Size::new(1 + i32::from(marks[1] != b' '), 1)
        } else {
            Size::new(side, side)
        };
        self.fill(
            Rect::at(self.place(at) - Point::new(size.w / 2, size.h / 2), size),
            marks,
            color.actor(),
        );
    }

    fn label(&mut self, at: Vector, text: &str, color: Color) {
        if self.frame.labels().len() < MOST_LABELS {
            self.frame.label(self.place(at), text, color);
        }
    }
}

pub fn draw(world: &World, explored: &Explored, player: &Player, view: &View, frame: &mut Frame) {
    let maze = world.maze.size();
    let (size, square) = if view.look == Look::Ascii {
        let size = Size::new(view.size.w, (view.size.h / 2).max(1));
        let side = (size.w / 2 / maze.w).min((size.h - 1) / maze.h).max(1);
        frame.begin_glyphs(size, Point::ZERO);
        (size, Size::new(2 * side, side))
    } else {
        // Under three pixels to a square the marks could not be told apart, so then it scrolls.
        let side = (view.size.w / maze.w).min((view.size.h - view.look.cell().h) / maze.h).max(3);
        frame.begin(view.size, Point::ZERO, UNSEEN);
        (view.size, Size::new(side, side))
    };
    let legend_height = if view.look == Look::Ascii { 1 } else { view.look.cell().h };
    let corner = |room: i32, squares: i32, side: i32, here: i32| match room - squares * side {
        spare @ 0.. => spare / 2,
        spare => (room / 2 - here * side).clamp(spare, 0),
    };
    let here = player.at.square();
    let corner = Point::new(
        corner(size.w, maze.w, square.w, here.x),
        corner(size.h - legend_height, maze.h, square.h, here.y),
    );
    let mut plotter = Plotter { frame, square, corner };
    for at in maze.points().filter(|&at| explored.has(at)) {
        let (marks, pixel) = terrain(world, at);
        plotter.fill(
            Rect::at(corner + Point::new(at.x * square.w, at.y * square.h), square),
            marks,
            pixel,
        );
    }
    if let Some(ghost) = Ghost::new(view.ghost, &world.maze) {
        draw_ghost(&ghost, &mut plotter);
    }
    draw_goals(world, explored, &mut plotter);
    for &(at, _) in world.barrels.iter().filter(|it| explored.has(it.0.square())) {
        plotter.spot(at, 3, b"o ", Color::cube(3, 1, 1));
    }
    for monster in world.living_monsters().filter(|it| explored.has(it.at.square())) {
        plotter.spot(monster.at, if monster.kind.is_boss() { 8 } else { 4 }, b"><", THREAT);
    }
    let is_known = |other: &Player| {
        world.contest != Some(Contest::Deathmatch) || in_sight(&world.maze, player.at, other.at)
    };
    for shot in &world.shots {
        plotter.spot(shot.at, 1, b"* ", Color::cube(5, 4, 0));
    }
    for each in world.others(player.seat).filter(|it| it.is_alive() && is_known(it)).chain([player])
    {
        draw_player(each, &mut plotter);
        if each.seat != player.seat {
            let below = plotter.place(each.at) + Point::new(0, square.h / 2 + legend_height);
            plotter.frame.name_tag(below, each.seat);
        }
    }
    let y = size.h - legend_height;
    plotter.fill(Rect::new(0, y, size.w, legend_height), b"  ", UNSEEN.backdrop());
    let legend = [
        ("you", player.seat.color()),
        ("monster", THREAT),
        ("treasure", Shape::Gem.color()),
        ("supplies", Color::WHITE),
    ];
    let room = (view.size.w / view.look.cell().w / 12).min(4);
    for (index, (word, color)) in (1..=room).zip(legend) {
        let mark =
            if view.look == Look::Ascii { ["@", "><", "$", "+"][index as usize - 1] } else { "#" };
        frame.label(
            Point::new(size.w * (2 * index - 1) / (2 * room), y),
            format_args!("{mark} {word}"),
            color,
        );
    }
}

fn terrain(world: &World, square: Point) -> (&'static [u8; 2], Pixel) {
    let (wall, floor) = ((b"##", WALL.scenery()), (b"  ", OPEN.backdrop()));
    match world.maze.tile(square) {
        Tile::Floor | Tile::Teleport(..) => floor,
        Tile::Post if world.barrels.iter().any(|it| it.0.square() == square) => floor,
        Tile::Post => (b"()", Color::grey(9).scenery()),
        Tile::Wall(_) => wall,
        Tile::Pool => (b"~~", Color::cube(1, 0, 0).scenery()),
        Tile::Tipped => (b"^^", Color::cube(1, 0, 2).backdrop()),
        Tile::Exit => (b"XX", EXIT.actor()),
        Tile::Door(index) => match *world.maze.door(index) {
            Door { kind: DoorKind::Plain, .. } => (b"[]", Color::cube(3, 2, 1).scenery()),
            Door { kind: DoorKind::Locked(key), .. } => {
                ([b"RR", b"BB", b"YY"][key as usize], key.color().actor())
            }
            Door { held: 1.., .. } => floor,
            Door { kind: DoorKind::Gate(circuit), .. } => {
                (b"||", Color(Paint::of_circuit(circuit).glow[0]).actor())
            }
            _ => wall,
        },
    }
}

/// Words name what must be reached, and spots mark the rest.
fn draw_goals(world: &World, explored: &Explored, plotter: &mut Plotter) {
    let items =
        || world.items.iter().filter(|item| item.taken.is_none() && explored.has(item.at.square()));
    for square in
        world.maze.size().points().filter(|&square| explored.has(square) && !world.is_versus())
    {
        let at = Vector::centre_of(square);
        match world.maze.tile(square) {
            Tile::Exit => plotter.label(at, "EXIT", EXIT),
            Tile::Wall(Wall::Lever(circuit)) if !world.keys.has_pulled(circuit) => {
                plotter.label(at, "LEVER", Color(Paint::of_circuit(circuit).glow[1]))
            }
            _ => {}
        }
    }
    for &(at, _) in world
        .props
        .iter()
        .filter(|&&(at, prop)| prop == Prop::Teleport && explored.has(at.square()))
    {
        plotter.spot(at, 6, b"{}", Color::cube(1, 2, 5));
    }
    for item in items() {
        match item.kind {
            ItemKind::Key(key) => plotter.label(item.at, "KEY", key.color()),
            kind if kind.is_treasure() => plotter.spot(item.at, 2, b"$ ", Shape::Gem.color()),
            _ => plotter.spot(item.at, 2, b"+ ", Color::WHITE),
        }
    }
}

/// A ring, with a dot for the facing. Like its figure, it covers no door and no exit.
fn draw_ghost(ghost: &Ghost, plotter: &mut Plotter) {
    let (middle, reach) = (plotter.place(ghost.at), plotter.square.w / 2);
    if plotter.frame.surface() == Surface::Glyphs {
        return plotter.spot(ghost.at, 6, b"g ", GHOST_GREEN);
    }
    let square = Size::new(2 * reach + 1, 2 * reach + 1).points();
    let offsets = square.map(|at| at - Point::new(reach, reach));
    let ring = offsets.filter(|it| it.x.abs().max(it.y.abs()) == reach).map(|it| middle + it);
    for at in ring.chain([plotter.place(ghost.at + ghost.angle.facing())]) {
        if plotter.frame.get(at).is_some_and(|behind| behind.layer() != Layer::Actor) {
            plotter.frame.plot(at, GHOST_GREEN.scenery());
        }
    }
}

/// A spot, with a needle for the facing.
fn draw_player(player: &Player, plotter: &mut Plotter) {
    let (facing, color) = (player.angle.facing(), player.seat.color());
    if plotter.frame.surface() == Surface::Glyphs {
        let eighth =
            player.angle.turned(Angle::CIRCLE / 16).0.rem_euclid(Angle::CIRCLE) * 8 / Angle::CIRCLE;
        plotter.spot(
            player.at + facing * Fixed::percent(110),
            1,
            &[br"^/>\v/<\"[eighth as usize], b' '],
            color,
        );
    } else {
        let length = plotter.square.w * 3 / 2;
        (1..=length).for_each(|step| {
            plotter.spot(
                player.at + facing * Fixed::ratio(step, plotter.square.w),
                1,
                b"  ",
                Color::WHITE,
            )
        });
    }
    plotter.spot(player.at, 6, b"@ ", color);
}

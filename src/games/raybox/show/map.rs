//! The map: the squares seen so far, north up, with a mark for each player, monster and goal.
//! Play goes on while it shows.

use super::explored::Explored;
use super::ghost::Ghost;
use crate::games::raybox::art::{ASSETS, COLORS, PICTURES, Paint};
use crate::games::raybox::level::{
    Door, DoorKind, ItemKind, KeyColor, LeverColor, PropKind, Tile, Wall,
};
use crate::games::raybox::rules::{Contest, Player, World, is_in_sight};
use crate::machine::{
    Angle, Color, Fixed, Frame, GHOST_GREEN, Glyph, Layer, Look, Pixel, Point, Rect, Size, Surface,
    Vector, View,
};

/// More would not fit the room that a frame keeps for labels.
const MOST_LABELS: usize = 48;
/// With fewer pixels than this to a square the marks could not be told apart, so the map scrolls.
const LEAST_SQUARE_PIXELS: i32 = 3;
/// The columns of text that each entry of the legend needs.
const LEGEND_ENTRY_WIDTH: i32 = 12;

/// How an area looks, both in ASCII and in pixels.
#[derive(Clone, Copy)]
struct Fill {
    /// The characters that its columns take in turn.
    text: &'static str,
    pixel: Pixel,
}

fn floor_fill() -> Fill {
    Fill { text: " ", pixel: COLORS.interface.map_floor.backdrop() }
}

fn wall_fill() -> Fill {
    Fill { text: "#", pixel: COLORS.interface.map_wall.scenery() }
}

fn post_fill() -> Fill {
    Fill { text: "()", pixel: COLORS.interface.map_post.scenery() }
}

fn pool_fill() -> Fill {
    Fill { text: "~", pixel: COLORS.interface.map_pool.scenery() }
}

fn vortex_fill() -> Fill {
    Fill { text: "^", pixel: COLORS.interface.map_vortex.backdrop() }
}

fn door_fill() -> Fill {
    Fill { text: "[]", pixel: COLORS.interface.map_door.scenery() }
}

fn exit_fill() -> Fill {
    Fill { text: "X", pixel: COLORS.interface.map_exit.actor() }
}

fn blank_fill() -> Fill {
    Fill { text: " ", pixel: COLORS.interface.map_unseen.backdrop() }
}

/// How one thing is marked: by its text in ASCII, and otherwise by a square spot.
#[derive(Clone, Copy)]
struct Marker {
    text: &'static str,
    color: Color,
    /// The side of the spot, in sixths of a square.
    sixths: i32,
}

fn monster_marker() -> Marker {
    Marker { text: "><", color: COLORS.interface.map_monster, sixths: 4 }
}

fn boss_marker() -> Marker {
    Marker { sixths: 8, ..monster_marker() }
}

fn barrel_marker() -> Marker {
    Marker { text: "o", color: COLORS.interface.map_barrel, sixths: 3 }
}

fn shot_marker() -> Marker {
    Marker { text: "*", color: COLORS.interface.map_shot, sixths: 1 }
}

fn teleport_marker() -> Marker {
    Marker { text: "{}", color: COLORS.interface.map_teleport, sixths: 6 }
}

fn supplies_marker() -> Marker {
    Marker { text: "+", color: Color::WHITE, sixths: 2 }
}

fn ghost_marker() -> Marker {
    Marker { text: "g", color: GHOST_GREEN, sixths: 6 }
}

/// One dot of the line that shows which way a player faces.
fn needle_marker() -> Marker {
    Marker { text: " ", color: Color::WHITE, sixths: 1 }
}

fn treasure_marker() -> Marker {
    Marker { text: "$", color: PICTURES.gem.color(), sixths: 2 }
}

fn player_marker(player: &Player) -> Marker {
    Marker { text: "@", color: player.seat.color(), sixths: 6 }
}

pub fn draw(world: &World, explored: &Explored, player: &Player, view: &View, frame: &mut Frame) {
    let mut map = MapCanvas::begin(world.maze.size(), player.at.square(), view, frame);
    for square in world.maze.size().points().filter(|&square| explored.contains(square)) {
        map.fill_square(square, fill_of_square(world, square));
    }
    if let Some(ghost) = Ghost::new(view.ghost, &world.maze) {
        map.draw_ghost(&ghost);
    }
    draw_goals(world, explored, &mut map);
    for barrel in world.barrels.iter().filter(|barrel| explored.contains(barrel.at.square())) {
        map.mark(barrel.at, barrel_marker());
    }
    for monster in world.living_monsters().filter(|monster| explored.contains(monster.at.square()))
    {
        map.mark(monster.at, if monster.kind.is_boss() { boss_marker() } else { monster_marker() });
    }
    for shot in &world.shots {
        map.mark(shot.at, shot_marker());
    }
    for other in world.other_players(player.seat).filter(|other| other.is_alive()) {
        // A deathmatch gives away nobody's hiding place.
        if world.contest != Some(Contest::Deathmatch)
            || is_in_sight(&world.maze, player.at, other.at)
        {
            map.draw_player(other);
            map.draw_name(other);
        }
    }
    map.draw_player(player);
    map.draw_legend(player, view);
}

fn fill_of_square(world: &World, square: Point) -> Fill {
    match world.maze.tile(square) {
        Tile::Floor | Tile::Teleport { .. } => floor_fill(),
        Tile::Post if world.has_barrel(square) => floor_fill(),
        Tile::Post => post_fill(),
        Tile::Wall(_) => wall_fill(),
        Tile::Pool => pool_fill(),
        Tile::Vortex => vortex_fill(),
        Tile::Exit => exit_fill(),
        Tile::Door(index) => fill_of_door(world.maze.door(index)),
    }
}

fn fill_of_door(door: &Door) -> Fill {
    match door.kind {
        DoorKind::Plain => door_fill(),
        DoorKind::Locked(key) => {
            let text = match key {
                KeyColor::Red => "R",
                KeyColor::Blue => "B",
                KeyColor::Yellow => "Y",
            };
            Fill { text, pixel: key.color().actor() }
        }
        DoorKind::Gate(_) | DoorKind::Secret | DoorKind::FalseWall | DoorKind::TrapGate
            if door.open_for > 0 =>
        {
            floor_fill()
        }
        DoorKind::Gate(lever) => {
            let text = if lever == LeverColor::Amber { "|" } else { "x" };
            Fill { text, pixel: Paint::of_lever(lever).glow.rim.actor() }
        }
        DoorKind::TrapGate => Fill { text: "V", pixel: COLORS.red.body.actor() },
        DoorKind::Secret | DoorKind::FalseWall => wall_fill(),
    }
}

/// Words name what must be reached, and spots mark the rest.
fn draw_goals(world: &World, explored: &Explored, map: &mut MapCanvas) {
    if !world.is_versus() {
        for square in world.maze.size().points().filter(|&square| explored.contains(square)) {
            match world.maze.tile(square) {
                Tile::Exit => {
                    map.label(Vector::centre_of(square), "EXIT", COLORS.interface.map_exit)
                }
                Tile::Wall(Wall::Lever(lever)) if !world.unlocks.has_lever(lever) => {
                    let words = if lever == LeverColor::Amber { "LEVER" } else { "LEVER X" };
                    map.label(Vector::centre_of(square), words, Paint::of_lever(lever).glow.body);
                }
                _ => {}
            }
        }
    }
    for prop in &world.props {
        if prop.kind == PropKind::Teleport && explored.contains(prop.at.square()) {
            map.mark(prop.at, teleport_marker());
        }
    }
    for item in world.items_in_maze().filter(|item| explored.contains(item.at.square())) {
        match item.kind {
            ItemKind::Key(key) => {
                let words = match key {
                    KeyColor::Red => "KEY R",
                    KeyColor::Blue => "KEY B",
                    KeyColor::Yellow => "KEY Y",
                };
                map.label(item.at, words, key.color());
            }
            ItemKind::Gem | ItemKind::Crown => map.mark(item.at, treasure_marker()),
            ItemKind::Medkit | ItemKind::Overdrive | ItemKind::Weapon(_) | ItemKind::Ammo(_) => {
                map.mark(item.at, supplies_marker());
            }
        }
    }
}

/// A frame of pixels or of glyphs, drawn on in the maze's coordinates.
struct MapCanvas<'a> {
    frame: &'a mut Frame,
    /// The size of a square in the frame.
    square_size: Size,
    /// Where the maze's north-west corner is in the frame.
    corner: Point,
    /// The height of a row of text in the frame.
    text_height: i32,
}

impl<'a> MapCanvas<'a> {
    /// Begins a frame that has the whole maze if it fits, and otherwise the part round `focus`.
    fn begin(maze: Size, focus: Point, view: &View, frame: &'a mut Frame) -> Self {
        let text_height = if view.look == Look::Ascii { 1 } else { view.look.cell().h };
        if view.look == Look::Ascii {
            frame.begin_glyphs(Size::new(view.size.w, (view.size.h / 2).max(1)), Point::ZERO);
        } else {
            frame.begin(view.size, Point::ZERO, COLORS.interface.map_unseen);
        }
        frame.set_palette(ASSETS.scene_palette());
        let room = Size::new(frame.size().w, frame.size().h - text_height);
        let square_size = if view.look == Look::Ascii {
            let rows = (room.w / 2 / maze.w).min(room.h / maze.h).max(1);
            Size::new(2 * rows, rows)
        } else {
            let side = (room.w / maze.w).min(room.h / maze.h).max(LEAST_SQUARE_PIXELS);
            Size::new(side, side)
        };
        let corner = Point::new(
            maze_start(room.w, maze.w * square_size.w, focus.x * square_size.w),
            maze_start(room.h, maze.h * square_size.h, focus.y * square_size.h),
        );
        Self { frame, square_size, corner, text_height }
    }

    fn is_ascii(&self) -> bool {
        self.frame.surface() == Surface::Glyphs
    }

    fn to_frame(&self, at: Vector) -> Point {
        self.corner
            + Point::new((at.x * self.square_size.w).floor(), (at.y * self.square_size.h).floor())
    }

    fn fill(&mut self, area: Rect, fill: Fill) {
        if !self.is_ascii() {
            return self.frame.fill(area, fill.pixel);
        }
        let Some(visible) = area.overlap(self.frame.window()) else { return };
        let width = self.frame.size().w;
        let marks = fill.text.as_bytes();
        let color = fill.pixel.color();
        for y in visible.y..visible.y + visible.h {
            let row = &mut self.frame.glyphs_mut()[(y * width + visible.x) as usize..]
                [..visible.w as usize];
            for (column, glyph) in ((visible.x - area.x) as usize..).zip(row) {
                *glyph = Glyph { mark: marks[column % marks.len()], color };
            }
        }
    }

    fn fill_square(&mut self, square: Point, fill: Fill) {
        let offset = Point::new(square.x * self.square_size.w, square.y * self.square_size.h);
        self.fill(Rect::at(self.corner + offset, self.square_size), fill);
    }

    fn mark(&mut self, at: Vector, marker: Marker) {
        let side = (self.square_size.w * marker.sixths / 6).max(1);
        let size = if self.is_ascii() {
            Size::new(marker.text.len() as i32, 1)
        } else {
            Size::new(side, side)
        };
        let fill = Fill { text: marker.text, pixel: marker.color.actor() };
        self.fill(Rect::centred_on(self.to_frame(at), size), fill);
    }

    fn label(&mut self, at: Vector, text: &str, color: Color) {
        if self.frame.labels().len() < MOST_LABELS {
            self.frame.label(self.to_frame(at), text, color);
        }
    }

    /// A hollow square, with a dot for the facing. Like its figure, it covers no door and no exit.
    fn draw_ghost(&mut self, ghost: &Ghost) {
        if self.is_ascii() {
            return self.mark(ghost.at, ghost_marker());
        }
        let inside =
            Rect::at(self.to_frame(ghost.at), Size::new(1, 1)).grown(self.square_size.w / 2 - 1);
        let outline = inside.grown(1).points().filter(|&at| !inside.contains(at));
        let ahead = self.to_frame(ghost.at + ghost.angle.direction());
        for at in outline.chain([ahead]) {
            if self.frame.get(at).is_some_and(|behind| behind.layer() != Layer::Actor) {
                self.frame.plot(at, GHOST_GREEN.scenery());
            }
        }
    }

    /// A spot, with an arrow or a needle for the facing.
    fn draw_player(&mut self, player: &Player) {
        /// For each eighth of a circle, clockwise from north.
        const ARROWS: [&str; 8] = ["^", "/", ">", "\\", "v", "/", "<", "\\"];
        let facing = player.angle.direction();
        let marker = player_marker(player);
        if self.is_ascii() {
            let rounded = player.angle.turned(Angle::CIRCLE / 16).0.rem_euclid(Angle::CIRCLE);
            let arrow = Marker { text: ARROWS[(rounded * 8 / Angle::CIRCLE) as usize], ..marker };
            self.mark(player.at + facing * Fixed::percent(110), arrow);
        } else {
            let side = self.square_size.w;
            for pixels in 1..=side * 3 / 2 {
                self.mark(player.at + facing * Fixed::ratio(pixels, side), needle_marker());
            }
        }
        self.mark(player.at, marker);
    }

    fn draw_name(&mut self, player: &Player) {
        let below = Point::new(0, self.square_size.h / 2 + self.text_height);
        self.frame.name_tag(self.to_frame(player.at) + below, player.seat);
    }

    /// The bottom row says what the marks mean, or as many of them as fit.
    fn draw_legend(&mut self, player: &Player, view: &View) {
        let size = self.frame.size();
        let y = size.h - self.text_height;
        self.fill(Rect::new(0, y, size.w, self.text_height), blank_fill());
        let entries = [
            (player_marker(player), "you"),
            (monster_marker(), "monster"),
            (treasure_marker(), "treasure"),
            (supplies_marker(), "supplies"),
        ];
        let count =
            (view.size.w / view.look.cell().w / LEGEND_ENTRY_WIDTH).min(entries.len() as i32);
        for (index, (marker, meaning)) in (0..count).zip(entries) {
            let sample = if self.is_ascii() { marker.text } else { "#" };
            let x = size.w * (2 * index + 1) / (2 * count);
            self.frame.label(Point::new(x, y), format_args!("{sample} {meaning}"), marker.color);
        }
    }
}

/// Where a maze that is `length` long starts, on an axis that has `room`. It is centred if it fits.
/// Otherwise `focus` is as near the middle as the maze's ends allow.
fn maze_start(room: i32, length: i32, focus: i32) -> i32 {
    let spare = room - length;
    if spare >= 0 { spare / 2 } else { (room / 2 - focus).clamp(spare, 0) }
}

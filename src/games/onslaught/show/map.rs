//! The map: the whole maze as plain terrain, with a symbol for each kind of thing.

use super::ghost::Ghost;
use super::scene::{Scene, watched_hero};
use crate::games::onslaught::art::{ACCENT, COLORS, GameColors, MapSymbol, PROPS, scene_palette};
use crate::games::onslaught::level::{Side, Tile, square_area};
use crate::games::onslaught::rules::device::DeviceState;
use crate::games::onslaught::rules::hazards::Heat;
use crate::games::onslaught::rules::world::World;
use crate::games::onslaught::tuning::TILE;
use crate::machine::{Color, Frame, GHOST_GREEN, Pixel, Point, Rect, Seat, Size, View, blink};

/// The width of the legend, which explains the symbols.
const LEGEND_WIDTH: i32 = 15;
/// The legend is left out of a frame that is lower than this.
const LEGEND_LEAST_HEIGHT: i32 = 40;
/// The legend is left out if it would make the map's tiles narrower than this.
const LEGEND_LEAST_TILE_WIDTH: i32 = 3;
const LEGEND_ROW_HEIGHT: i32 = 6;

struct Map<'a> {
    world: &'a World,
    colors: &'a GameColors,
    frame: &'a mut Frame,
    /// Where the maze lies in the frame.
    area: Rect,
    /// Whether a flashing symbol is lit just now.
    is_flash_lit: bool,
}

pub fn draw(scene: &Scene, world: &World, view: &View, frame: &mut Frame) {
    let tiles = world.maze.size_in_tiles();
    let scale = view.scale(View::STANDARD, View::STANDARD);
    let size = Size::new((view.size.w / scale).max(tiles.w), (view.size.h / scale).max(tiles.h));
    let has_legend =
        size.w - LEGEND_WIDTH >= LEGEND_LEAST_TILE_WIDTH * tiles.w && size.h >= LEGEND_LEAST_HEIGHT;
    let room = if has_legend { Size::new(size.w - LEGEND_WIDTH, size.h) } else { size };
    let area = maze_area(tiles, room);
    let colors = &*COLORS;
    frame.begin(size, Point::ZERO, colors.map.border);
    frame.set_palette(scene_palette());
    frame.fill(area, colors.map.background.backdrop());

    let watched = watched_hero(world, view.seat);
    let mut map = Map { world, colors, frame, area, is_flash_lit: view.calm || blink(world.age) };
    for square in tiles.points() {
        map.draw_tile(square);
    }
    if let Some(ghost) = Ghost::in_view(view, world) {
        map.draw_standing(hero_symbol(ghost.facing), ghost.area, GHOST_GREEN.scenery());
    }
    map.draw_still_things();
    map.draw_foes_and_shots();
    map.draw_heroes(watched.seat);
    if has_legend {
        map.draw_legend(Point::new(room.w + 2, ((size.h / 2 - 14) & !1) + 3), watched.seat);
    }
    if let Some(cause) = scene.cause_of_death(watched, world) {
        frame.label(Point::new(area.centre().x, area.y + 4), cause, Color::WHITE);
    }
    if let Some(penalty) = scene.effects.penalty {
        frame.label(Point::new(area.centre().x, 0), penalty, Color::WHITE);
    }
}

/// Where a maze of this many `tiles` goes in `room`. A tile is stretched by up to a half either
/// way, to use the room that there is. Columns have one width, and uneven rows hardly show.
fn maze_area(tiles: Size, room: Size) -> Rect {
    let tile_width = (room.w / tiles.w).min((3 * room.h / tiles.h + 1) / 2).min(TILE);
    let w = tile_width * tiles.w;
    let h = room.h.min(tiles.h * tile_width * 3 / 2).min(tiles.h * TILE);
    // It starts on an even row, which is the top of a character cell.
    Rect::new((room.w - w) / 2, ((room.h - h) / 2) & !1, w, h)
}

fn hero_symbol(facing: Side) -> &'static MapSymbol {
    match facing {
        Side::Left => &PROPS.map_symbols.hero_left,
        Side::Right => &PROPS.map_symbols.hero_right,
    }
}

impl Map<'_> {
    fn draw_tile(&mut self, square: Point) {
        let tile = self.world.maze.tile(square);
        // Most tiles are open, and scaling is slow.
        if tile == Tile::Open {
            return;
        }
        let corner = self.scaled(square * TILE);
        let Point { x: w, y: h } = self.scaled((square + Point::new(1, 1)) * TILE) - corner;
        let whole = Rect::at(corner, Size::new(w, h));
        let top_half = Rect { h: (h / 2).max(1), ..whole };
        let bottom_row = Rect { y: whole.y + h - 1, h: 1, ..whole };
        let colors = &self.colors.map;
        match tile {
            Tile::Open => {}
            Tile::Block => self.frame.fill(whole, colors.wall.scenery()),
            Tile::Ledge => self.frame.fill(top_half, colors.wall.scenery()),
            Tile::Crate { .. } => self.frame.fill(whole, colors.crates.scenery()),
            Tile::Spring => self.frame.fill(whole, colors.spring.scenery()),
            Tile::Ice => self.frame.fill(top_half, colors.ice.scenery()),
            Tile::Vent => self.frame.fill(bottom_row, colors.vent.scenery()),
            Tile::Current => self.frame.fill(whole, colors.current.scenery()),
            Tile::Belt(side) => {
                // A gap travels the way that the belt runs.
                let gap = (self.world.age as i32 / 12 * side.sign()).rem_euclid(w);
                self.frame.fill(top_half, colors.belt.scenery());
                self.frame
                    .fill(Rect { x: whole.x + gap, w: 1, ..top_half }, colors.belt_gap.scenery());
            }
            Tile::Door { pair, .. } => {
                let centre = bottom_row.centre() + Point::UP;
                self.draw_symbol(
                    &PROPS.map_symbols.doors[usize::from(pair)],
                    centre,
                    self.colors.doors[usize::from(pair)].scenery(),
                );
            }
        }
    }

    /// Draws the generators, power-ups, devices, flames and tokens.
    fn draw_still_things(&mut self) {
        let world = self.world;
        let symbols = &PROPS.map_symbols;
        for generator in &world.generators {
            self.draw_standing(&symbols.generator, generator.area(), self.colors.generator.actor());
        }
        for pickup in &world.pickups {
            self.draw_standing(&symbols.power_up, pickup.body.area, self.colors.energy.actor());
        }
        for device in world.devices.iter().filter(|device| device.state == DeviceState::Ready) {
            self.draw_standing(&symbols.device, square_area(device.square), Color::WHITE.scenery());
        }
        for &safe in &world.safes {
            self.draw_standing(&symbols.device, square_area(safe), self.colors.gold.actor());
        }
        for vent in &world.vents {
            match vent.heat(world.age) {
                Heat::Cold => {}
                Heat::Sputtering => self.draw_dot(vent.flame().centre(), ACCENT),
                Heat::Burning => self.draw_standing(&symbols.flame, vent.flame(), ACCENT.actor()),
            }
        }
        for token in &world.tokens {
            let color = if token.is_urgent() && self.is_flash_lit {
                Color::WHITE
            } else {
                self.colors.gold
            };
            self.draw_standing(&symbols.token, token.body.area, color.actor());
        }
    }

    fn draw_foes_and_shots(&mut self) {
        let world = self.world;
        if let Some(boss) = &world.boss {
            let color = if boss.is_solid() { self.colors.danger } else { self.colors.dust };
            for at in boss.body.area.points() {
                self.draw_dot(at, color);
            }
        }
        for monster in &world.monsters {
            let color = if monster.is_active() { self.colors.danger } else { self.colors.dust };
            for tail_segment in monster.parts().skip(1) {
                self.draw_dot(tail_segment.centre(), color);
            }
            self.draw_standing(&PROPS.map_symbols.monster, monster.body.area, color.actor());
        }
        for shot in &world.shots {
            self.draw_dot(shot.body.centre(), Color::WHITE);
        }
        for missile in &world.missiles {
            self.draw_dot(missile.body.centre(), ACCENT);
        }
    }

    /// The watched hero is drawn last, so that no partner hides it.
    fn draw_heroes(&mut self, watched: Seat) {
        let world = self.world;
        let watched_if_alive = Some(world.hero(watched)).filter(|hero| hero.is_alive());
        for hero in world.partners_of(watched).chain(watched_if_alive) {
            let color = if hero.is_shielded() && !self.is_flash_lit {
                Color::WHITE
            } else {
                hero.seat.color()
            };
            self.draw_standing(
                hero_symbol(hero.runner.facing),
                hero.runner.body.area,
                color.actor(),
            );
        }
        for partner in world.partners_of(watched) {
            self.frame
                .name_tag(self.position_of(partner.centre()) - Point::new(0, 4), partner.seat);
        }
    }

    fn draw_legend(&mut self, first_symbol: Point, watched: Seat) {
        let symbols = &PROPS.map_symbols;
        // Labels are centred, so the names are padded to one length to line them up.
        let entries = [
            (&symbols.hero_right, watched.color(), "you      "),
            (&symbols.monster, self.colors.danger, "monster  "),
            (&symbols.token, self.colors.gold, "token    "),
            (&symbols.generator, self.colors.generator, "generator"),
            (&symbols.power_up, self.colors.energy, "power-up "),
        ];
        for (row, (symbol, color, name)) in (0..).zip(entries) {
            let centre = first_symbol + Point::new(0, row * LEGEND_ROW_HEIGHT);
            self.draw_symbol(symbol, centre, color.scenery());
            self.frame.label(centre + Point::new(7, 0), name, self.colors.dust);
        }
    }

    /// Where a pixel of any copy of the maze is on the map.
    fn position_of(&self, at: Point) -> Point {
        self.scaled(self.world.maze.size_in_pixels().wrap(at))
    }

    /// Where a pixel of the first copy of the maze, or of its far edge, is on the map.
    fn scaled(&self, at: Point) -> Point {
        let maze = self.world.maze.size_in_pixels();
        self.area.corner() + Point::new(at.x * self.area.w / maze.w, at.y * self.area.h / maze.h)
    }

    fn draw_dot(&mut self, at: Point, color: Color) {
        self.frame.plot(self.position_of(at), color.actor());
    }

    /// Draws `symbol` so that it stands on the same floor as `body` does.
    fn draw_standing(&mut self, symbol: &MapSymbol, body: Rect, pixel: Pixel) {
        let feet = Point::new(body.centre().x, body.y + body.h - 1);
        let floor = self.scaled(self.world.maze.size_in_pixels().wrap(feet) + Point::DOWN);
        // At the very top of the map, half of the symbol would be cut off.
        self.draw_symbol(symbol, Point::new(floor.x, (floor.y - 2).max(1)), pixel);
    }

    fn draw_symbol(&mut self, symbol: &MapSymbol, centre: Point, pixel: Pixel) {
        for &offset in symbol {
            self.frame.plot(centre + offset, pixel);
        }
    }
}

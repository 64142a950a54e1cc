//! The show of a level on one screen.

use super::canvas::Canvas;
use super::effects::Effects;
use super::floor::GateState;
use super::projection::Projection;
use super::snake::SnakePainter;
use super::tube::Marking;
use super::upgrades::UpgradeEffects;
use super::walls::{self, Block};
use super::{captions, chain, crash, floor, ghost, items, lessons, lighting, rival};
use crate::games::snake::art::{COLORS, Face, Skin, scene_palette};
use crate::games::snake::level::{Power, Tile};
use crate::games::snake::rules::{Classic, Event, Finish, Phase, Player};
use crate::games::snake::tuning::{FLASH, POWER_WARNING};
use crate::machine::{Cues, Flash, Frame, Rect, SceneryCache, Seat, Ticks, View, blink};
use std::hash::{DefaultHasher, Hash, Hasher};

/// The walls turn white for this long after a crash.
const WALL_FLASH: Ticks = 6;
/// In 24-bit colour, the steps by which a crash reddens the board, and a rival's end lights it.
const CRASH_FLASH: &[i32] = &[22];
const VICTORY_FLASH: &[i32] = &[55, 30, 12];

#[derive(Clone)]
pub struct ClassicShow {
    walls: Vec<Block>,
    /// The same walls, as a few rectangles.
    slabs: Vec<Rect>,
    effects: Effects,
    upgrade_effects: UpgradeEffects,
    flash: Flash,
    scenery: SceneryCache<SceneryKey>,
}

/// All that the ground, the walls and the things in them depend on, within one level.
#[derive(Clone, PartialEq)]
struct SceneryKey {
    view: View,
    gates: [GateState; 2],
    are_walls_flashing: bool,
    hash_of_boulders: u64,
}

impl SceneryKey {
    fn of(canvas: &Canvas, world: &Classic) -> Self {
        let mut boulders = DefaultHasher::new();
        for &(at, _) in world.layout.board.features() {
            if world.is_boulder(at) {
                at.hash(&mut boulders);
            }
        }
        Self {
            view: View { seat: Seat::FIRST, ghost: None, ..*canvas.view },
            gates: [0, 1].map(|set| floor::gate_state(canvas, world, set)),
            are_walls_flashing: are_walls_flashing(canvas, world),
            hash_of_boulders: boulders.finish(),
        }
    }
}

impl ClassicShow {
    pub fn new(world: &Classic, seed: u64) -> Self {
        let board = &world.layout.board;
        let is_wall = |at| board.tile(at) == Some(Tile::Wall);
        let walls = board.size().points().filter_map(|at| Block::at(at, is_wall)).collect();
        Self {
            walls,
            slabs: lighting::slabs(board.size(), is_wall),
            effects: Effects::new(seed),
            upgrade_effects: UpgradeEffects::default(),
            flash: Flash::default(),
            scenery: SceneryCache::default(),
        }
    }

    pub fn react(&mut self, world: &Classic, events: &[Event], cues: &mut Cues) {
        self.effects.tick();
        self.upgrade_effects.tick();
        self.flash.tick();
        for &event in events {
            match event {
                Event::Finished(_, Finish::Crashed(_)) => {
                    self.flash.start(COLORS.crash_flash, CRASH_FLASH)
                }
                Event::RivalBurst(_) => self.flash.start(COLORS.gold, VICTORY_FLASH),
                _ => {}
            }
            self.effects.react(world, event, cues);
            self.upgrade_effects.react(event);
            lessons::explain(world, event, cues);
        }
    }

    pub fn draw(&self, world: &Classic, view: &View, frame: &mut Frame) {
        let board = &world.layout.board;
        let followed = world.players.get(view.seat.index()).unwrap_or(&world.players[0]);
        let projection = Projection::new(board.size(), view, followed.snake.head().at.x);
        let canvas = &Canvas::new(view, projection, world.layout.ground, world.layout.theme);

        frame.begin(projection.window.size(), projection.window.corner(), canvas.floor.color);
        frame.set_palette(scene_palette());
        self.flash.apply(view, frame);
        let key = SceneryKey::of(canvas, world);
        self.scenery.draw(key, frame, |frame| self.draw_scenery(canvas, world, frame));
        ghost::draw(canvas, world, frame);
        // Creatures come first, so that their outlines take no bite out of fruit beside them.
        for &creature in &world.creatures {
            items::draw_creature(canvas, world, creature, frame);
        }
        chain::draw_fuse(canvas, followed.chain, frame);
        if let Some(rival) = &world.rival {
            rival::draw_tells(canvas, world, rival, frame);
        }
        for &fruit in &world.fruit {
            items::draw_fruit(canvas, world, fruit, frame);
        }
        if let Some(pickup) = world.pickup {
            items::draw_pickup(canvas, pickup, frame);
        }
        // A patrol kills, so no fruit may hide it.
        for &creature in &world.creatures {
            if world.item_areas().any(|area| area.overlap(creature.area).is_some()) {
                items::draw_creature(canvas, world, creature, frame);
            }
        }
        self.effects.draw(&projection, frame);
        self.upgrade_effects.draw(canvas, world, frame);
        if let Some(rival) = &world.rival {
            rival::draw(canvas, world, rival, frame);
        }
        for player in world.playing() {
            painter(canvas, world, player).draw_body(frame);
        }
        for player in world.playing() {
            draw_head(canvas, world, player, frame);
        }
        floor::draw_portal_holes(canvas, board, frame);
        // The crosses blink, so that what was hit shows too.
        if canvas.is_warning_lit(world.clock) || !matches!(world.phase, Phase::Ending(_)) {
            for crash in world.playing().filter_map(Player::crash) {
                crash::draw_cross(canvas, crash.at, frame);
            }
        }
        floor::draw_margins(canvas, board.size(), frame);
        self.effects.draw_notice(&projection, frame);
        captions::draw(canvas, world, frame);
    }

    fn draw_scenery(&self, canvas: &Canvas, world: &Classic, frame: &mut Frame) {
        let board = &world.layout.board;
        floor::draw_ground(canvas, board.size(), frame);
        lighting::draw_beside_walls(canvas, &self.slabs, frame);
        lighting::draw_portal_glows(canvas, board, frame);
        if canvas.has_lighting() {
            lighting::draw_shadows(canvas, boulders(world).filter_map(Block::shadow_caster), frame);
        }
        floor::draw_features(canvas, world, frame);
        walls::draw(canvas, self.walls.iter().copied(), are_walls_flashing(canvas, world), frame);
        walls::draw_boulders(canvas, boulders(world), frame);
    }
}

fn are_walls_flashing(canvas: &Canvas, world: &Classic) -> bool {
    matches!(world.phase, Phase::Ending(..WALL_FLASH))
        && !canvas.view.calm
        && world.playing().any(|player| player.crash().is_some())
}

/// The boulders that have not been burnt.
fn boulders(world: &Classic) -> impl Iterator<Item = Block> {
    let features = world.layout.board.features().iter();
    features
        .filter(|(_, tile)| *tile == Tile::Boulder)
        .filter_map(|&(at, _)| Block::at(at, |at| world.is_boulder(at)))
}

fn skin(world: &Classic, player: &Player, view: &View) -> Skin {
    let colors = &*COLORS;
    let is_flash_lit = matches!(world.phase, Phase::Ending(age @ ..FLASH) if blink(age));
    if player.finish.is_some() && is_flash_lit && !view.calm {
        colors.flash_skin
    } else if matches!(player.finish, Some(Finish::Crashed(_) | Finish::Outeaten)) {
        colors.beaten_skin
    } else {
        let fire = world.is_burning(player).then_some(Power::Chilli);
        let power = fire.or(player.power.map(|active| active.power));
        let power_skin = power.and_then(|power| colors.power_skin(power));
        power_skin.unwrap_or(colors.seat_skin(player.seat))
    }
}

fn painter<'a>(canvas: &'a Canvas, world: &Classic, player: &'a Player) -> SnakePainter<'a> {
    let skin = skin(world, player, canvas.view);
    let slide = player.snake.own_slide(world.slide);
    let marking = if player.has_spare_skin { Marking::Rings } else { Marking::of(player.seat) };
    SnakePainter::new(canvas, &player.snake, marking, skin, slide)
}

fn draw_head(canvas: &Canvas, world: &Classic, player: &Player, frame: &mut Frame) {
    let mut painter = painter(canvas, world, player);
    let head = player.snake.head();
    // Only the head flickers as a power or a chain ends, because a body is dear to repaint.
    let is_power_ending = player.power.is_some_and(|active| active.steps_left <= POWER_WARNING);
    if player.finish.is_none() && canvas.is_warning_lit(world.clock) {
        if is_power_ending {
            painter.set_skin(COLORS.seat_skin(player.seat));
        } else if chain::is_running_out(player.chain) {
            painter.set_skin(COLORS.gilded_skin);
        }
    }
    if player.crash().is_some() || world.is_held_up(player) {
        painter.draw_recoiling_head(head.at, frame);
        return;
    }
    let face = if player.finish == Some(Finish::Outeaten) {
        Face::Wincing
    } else {
        painter.face(world.clock, |at| {
            let prey = world.creatures.iter().filter(|creature| creature.species.is_prey());
            world.item_areas().chain(prey.map(|prey| prey.area)).any(|area| area.contains(at))
        })
    };
    painter.draw_head(head.at, face, frame);
    // Going round the edge or through a portal, it shows at both ends.
    let beyond_neck = player.snake.neck().at + head.entered.step();
    if beyond_neck != head.at && painter.is_head_between_squares(head.at) {
        painter.draw_head(beyond_neck, face, frame);
    }
}

//! Plays by pad: it fights what it sees, gathers what is near, and otherwise heads for the exit.

use super::level::{COMPASS, Fixed, ItemKind, Maze, Missile, MonsterKind, Routes, Tile, Vector};
use super::rules::{
    FIRE, Foe, Player, STRAFE_LEFT, STRAFE_RIGHT, TOGGLE_RUN, USE, World, in_sight, range,
};
use super::tuning::*;
use crate::machine::{self, Button, Buttons, Fields, Pad, Point, Seat};

const RETHINK: Fields = 40;
/// It goes this many steps out of its way for treasure.
const DETOUR: u32 = 9;
const FIGHT_RANGE: Fixed = Fixed::percent(650);
/// It notices a foe, and takes this long to react.
const REACTION: Fields = 12;
const FASTEST_TURN: i32 = 44;
/// It walks on while its way is within this angle of straight ahead.
const WALKING_SLANT: i32 = 400;
const PATIENCE: Fields = 300;
const LURK: Fields = 90;
const WEAVE: Fields = 64;
const LOOK_AHEAD: usize = 4;

pub struct Pilot {
    seat: Seat,
    pad: Pad,
    /// The squares to step on, last first.
    path: Vec<Point>,
    /// The square that it is going to, which it keeps to while that is worth it.
    goal: Option<Point>,
    rethink_in: Fields,
    /// Where it stood a field ago.
    was_at: Vector,
    foe_seen_for: Fields,
    calm_for: Fields,
    dodge: Button,
}

impl machine::Pilot for Pilot {
    type Rules = World;

    fn new(world: &World, seat: Seat) -> Self {
        Self {
            seat,
            pad: Pad::default(),
            path: Vec::new(),
            goal: None,
            rethink_in: 0,
            was_at: world.player(seat).at,
            foe_seen_for: 0,
            calm_for: 0,
            dodge: STRAFE_LEFT,
        }
    }

    fn pad(&mut self, world: &World) -> Pad {
        let me = world.player(self.seat);
        let foe = (world.foes(self.seat))
            .filter(|foe| foe.at.within(FIGHT_RANGE, me.at) && in_sight(&world.maze, me.at, foe.at))
            .min_by_key(|foe| (foe.at - me.at).length() + Fixed(off_course(me, foe.at).abs() * 8));
        self.foe_seen_for = if foe.is_some() { self.foe_seen_for + 1 } else { 0 };
        self.calm_for = if foe.is_some() { 0 } else { self.calm_for + 1 };
        let (held, look_at) = match foe {
            _ if !me.is_alive() => (Buttons::NONE, me.at + me.angle.facing()),
            Some(foe) if self.foe_seen_for > REACTION => (self.fight(world, me, foe), foe.at),
            _ if self.is_lurking(world) => (Buttons::NONE, nearest_other(world, me).at),
            _ => self.travel(world, me),
        };
        // A hand on a mouse speeds up and slows down.
        let wish = (off_course(me, look_at) / 6).clamp(-FASTEST_TURN, FASTEST_TURN);
        let turn = (i32::from(self.pad.turn) + wish) / 2;
        self.pad = Pad { turn: turn as i16, ..self.pad.then(held) };
        self.pad
    }
}

impl Pilot {
    /// Rivals who mirror each other can circle a maze for ever, so now and then one lies in wait.
    fn is_lurking(&self, world: &World) -> bool {
        let patience = PATIENCE * (2 + self.seat.index() as Fields) / 2;
        world.duel && self.calm_for % (patience + LURK) > patience
    }

    fn fight(&mut self, world: &World, me: &Player, foe: Foe) -> Buttons {
        self.rethink_in = 0;
        let mut held = Buttons::NONE;
        if world.foe_in_sights(self.seat).is_some() {
            held |= FIRE;
        }
        let keep =
            if foe.kind == Some(MonsterKind::Crab) { Fixed::whole(2) } else { Fixed::percent(260) };
        if foe.at.within(keep, me.at) {
            held |= Button::Down;
        } else if !foe.at.within(Fixed::whole(4), me.at) && is_clear(&world.maze, me.at, foe.at) {
            held |= Button::Up;
        }
        let right = me.angle.facing().right();
        let (way, other) = match self.dodge {
            STRAFE_RIGHT => (right, STRAFE_LEFT),
            _ => (Vector::ZERO - right, STRAFE_RIGHT),
        };
        if range(&world.maze, me.at, way) < Fixed::percent(70) {
            // In a corridor there is nowhere to go, and trying would only look nervous.
            self.dodge = other;
        } else if self.should_dodge(world, me) {
            held |= self.dodge;
        }
        held
    }

    fn should_dodge(&self, world: &World, me: &Player) -> bool {
        if world.duel {
            // Nobody can dodge a bolt on sight, so it weaves.
            return self.foe_seen_for % (WEAVE + 10 * self.seat.index() as Fields) < WEAVE / 3;
        }
        world.shots.iter().any(|shot| {
            let (way, offset) = (shot.velocity.unit(), me.at - shot.at);
            let hostile = matches!(shot.missile, Missile::Fireball { .. });
            let coming = (Fixed::ZERO..Fixed::whole(3)).contains(&offset.dot(way));
            hostile && coming && offset.dot(way.right()).abs() < BOLT_REACH
        })
    }

    /// The buttons that follow the path, and the place to look at.
    fn travel(&mut self, world: &World, me: &Player) -> (Buttons, Vector) {
        let (maze, here) = (&world.maze, me.at.square());
        if let Some(index) = self.path.iter().rposition(|&square| square == here) {
            self.path.truncate(index);
        }
        let moved_far = !me.at.within(Fixed::ONE, std::mem::replace(&mut self.was_at, me.at));
        let gathered = world.items.iter().any(|item| item.taken == Some(world.clock));
        let pointless = gathered || self.goal == Some(here);
        if self.rethink_in == 0 || moved_far || pointless {
            self.plan(world, me);
        }
        self.rethink_in -= 1;

        let mut ahead = self.path.iter().rev().take(LOOK_AHEAD);
        let Some(&first) = ahead.next() else { return (Buttons::NONE, me.at + me.angle.facing()) };
        let mut next = first;
        for &square in ahead {
            if maze.landing(next) != next || !is_clear(maze, me.at, Vector::centre_of(square)) {
                break;
            }
            next = square;
        }
        if let Some(index) = self.path.iter().rposition(|&square| square == next) {
            self.path.truncate(index + 1);
        }
        let target = Vector::centre_of(next);
        let mut held = Buttons::NONE;
        if off_course(me, target).abs() < WALKING_SLANT {
            held |= Button::Up;
            if maze.door_at(next).is_some_and(|door| door.is_hidden()) && world.clock % 20 < 10 {
                held |= USE;
            }
        }
        // Once the fighting is done, or in a duel, there is no reason to walk.
        if me.running != (world.living_monsters().count() == 0) && !self.pad.held.has(TOGGLE_RUN) {
            held |= TOGGLE_RUN;
        }
        (held, target)
    }

    fn plan(&mut self, world: &World, me: &Player) {
        let (maze, here) = (&world.maze, me.at.square());
        let routes = Routes::from(maze, here, world.keys);
        let away = |square: Point| routes.steps(square).filter(|&steps| steps > 0);
        let errands = world.items.iter().filter(|item| item.taken.is_none()).filter_map(|item| {
            let square = item.at.square();
            let detour = match item.kind {
                ItemKind::Key(_) => u32::MAX,
                ItemKind::Medkit if me.health <= LOW_HEALTH + 10 => 3 * DETOUR,
                ItemKind::Medkit if me.health > FULL_HEALTH - MEDKIT => 0,
                _ if world.seconds_left() == 0 => 0,
                _ => DETOUR,
            };
            let steps = away(square)?;
            let kept = self.goal == Some(square);
            (steps <= detour || kept && detour > 0).then_some((!kept, steps, square))
        });
        let rival = nearest_other(world, me);
        let last_goal = || match world.warden() {
            _ if world.duel => Some(rival.at.square()),
            Some(warden) => Some(warden.at.square()),
            None => routes.nearest_first().find(|&square| maze.tile(square) == Tile::Exit),
        };
        // A body can stand in a square that no route enters, such as a pillar's.
        let beside = |goal: Point| {
            let mut around = [Point::ZERO].into_iter().chain(COMPASS).map(|way| goal + way);
            around.find(|&square| away(square).is_some())
        };
        self.goal = errands.min().map(|(.., square)| square).or_else(|| beside(last_goal()?));
        self.path = self.goal.map_or(Vec::new(), |goal| routes.path(maze, goal));
        self.rethink_in = RETHINK;
    }
}

fn nearest_other<'a>(world: &'a World, me: &'a Player) -> &'a Player {
    world.others(me.seat).min_by_key(|other| (other.at - me.at).length()).unwrap_or(me)
}

fn off_course(me: &Player, to: Vector) -> i32 {
    me.angle.turn_to((to - me.at).bearing())
}

/// Whether a body can walk straight there, without brushing a post or a teleport on the way.
fn is_clear(maze: &Maze, from: Vector, to: Vector) -> bool {
    let (way, length) = ((to - from).unit(), (to - from).length());
    let free = |at: Vector| {
        let square = at.square();
        let open_door = maze.door_at(square).is_some() && !maze.is_solid(square);
        square == from.square() || square == to.square() || maze.is_floor(square) || open_door
    };
    (1..(length * 4).floor()).all(|quarter| {
        let (at, aside) = (from + way * Fixed::ratio(quarter, 4), way.right() * (BODY * 2 / 3));
        free(at + aside) && free(at - aside)
    })
}

//! Plays by pad: it fights what it sees, gathers what is near, and otherwise heads for the exit.

use super::combat::Foe;
use super::fixed::{Fixed, Vector};
use super::maze::{COMPASS, Maze, Tile};
use super::monster::Kind;
use super::player::Player;
use super::route::Routes;
use super::rules::Raybox;
use super::things::{Missile, Prize};
use super::tracer::{in_sight, range};
use super::tuning::*;
use crate::machine::{self, Button, Buttons, Fields, Mode, Pad, Point, Seat};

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
const WEAVE: [Fields; 2] = [64, 74];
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

impl machine::Pilot<Raybox> for Pilot {
    fn new(game: &Raybox, seat: Seat) -> Self {
        Self {
            seat,
            pad: Pad::default(),
            path: Vec::new(),
            goal: None,
            rethink_in: 0,
            was_at: game.player(seat).at,
            foe_seen_for: 0,
            calm_for: 0,
            dodge: Button::StrafeLeft,
        }
    }

    fn pad(&mut self, game: &Raybox) -> Pad {
        let me = game.player(self.seat);
        let foe = (game.foes(self.seat))
            .filter(|foe| foe.at.within(FIGHT_RANGE, me.at) && in_sight(&game.maze, me.at, foe.at))
            .min_by_key(|foe| (foe.at - me.at).length() + Fixed(off_course(me, foe.at).abs() * 8));
        self.foe_seen_for = if foe.is_some() { self.foe_seen_for + 1 } else { 0 };
        self.calm_for = if foe.is_some() { 0 } else { self.calm_for + 1 };
        let (held, look_at) = match foe {
            _ if !me.is_alive() => (Buttons::NONE, me.at + me.angle.facing()),
            Some(foe) if self.foe_seen_for > REACTION => (self.fight(game, me, foe), foe.at),
            _ if self.is_lurking(game) => (Buttons::NONE, game.player(self.seat.other()).at),
            _ => self.travel(game, me),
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
    fn is_lurking(&self, game: &Raybox) -> bool {
        let patience = [PATIENCE, PATIENCE * 3 / 2][self.seat.index()];
        game.mode == Mode::Versus && self.calm_for % (patience + LURK) > patience
    }

    fn fight(&mut self, game: &Raybox, me: &Player, foe: Foe) -> Buttons {
        self.rethink_in = 0;
        let mut held = Buttons::NONE;
        if game.foe_in_sights(self.seat).is_some() {
            held |= Button::Fire;
        }
        let keep = if foe.kind == Some(Kind::Crab) { Fixed::whole(2) } else { Fixed::percent(260) };
        if foe.at.within(keep, me.at) {
            held |= Button::Down;
        } else if !foe.at.within(Fixed::whole(4), me.at) && is_clear(&game.maze, me.at, foe.at) {
            held |= Button::Up;
        }
        let right = me.angle.facing().right();
        let (way, other) = match self.dodge {
            Button::StrafeRight => (right, Button::StrafeLeft),
            _ => (Vector::ZERO - right, Button::StrafeRight),
        };
        if range(&game.maze, me.at, way) < Fixed::percent(70) {
            // In a corridor there is nowhere to go, and trying would only look nervous.
            self.dodge = other;
        } else if self.should_dodge(game, me) {
            held |= self.dodge;
        }
        held
    }

    fn should_dodge(&self, game: &Raybox, me: &Player) -> bool {
        if game.mode == Mode::Versus {
            // Nobody can dodge a bolt on sight, so it weaves.
            return self.foe_seen_for % WEAVE[self.seat.index()] < WEAVE[0] / 3;
        }
        game.shots.iter().any(|shot| {
            let (way, offset) = (shot.velocity.unit(), me.at - shot.at);
            let hostile = matches!(shot.missile, Missile::Fireball { .. });
            let coming = (Fixed::ZERO..Fixed::whole(3)).contains(&offset.dot(way));
            hostile && coming && offset.dot(way.right()).abs() < BOLT_REACH
        })
    }

    /// The buttons that follow the path, and the place to look at.
    fn travel(&mut self, game: &Raybox, me: &Player) -> (Buttons, Vector) {
        let (maze, here) = (&game.maze, me.at.square());
        if let Some(index) = self.path.iter().rposition(|&square| square == here) {
            self.path.truncate(index);
        }
        let moved_far = !me.at.within(Fixed::ONE, std::mem::replace(&mut self.was_at, me.at));
        let gathered = game.items.iter().any(|item| item.taken == Some(game.clock));
        let pointless = gathered || self.goal == Some(here);
        if self.rethink_in == 0 || moved_far || pointless {
            self.plan(game, me);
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
            if maze.door_at(next).is_some_and(|door| door.is_hidden()) && game.clock % 20 < 10 {
                held |= Button::Use;
            }
        }
        // Once the fighting is done, or in a duel, there is no reason to walk.
        if me.running != (game.living_monsters().count() == 0) && !self.pad.held.has(Button::Run) {
            held |= Button::Run;
        }
        (held, target)
    }

    fn plan(&mut self, game: &Raybox, me: &Player) {
        let (maze, here) = (&game.maze, me.at.square());
        let routes = Routes::from(maze, here, game.keys);
        let away = |square: Point| routes.steps(square).filter(|&steps| steps > 0);
        let errands = game.items.iter().filter(|item| item.taken.is_none()).filter_map(|item| {
            let square = item.at.square();
            let detour = match item.prize {
                Prize::Key(_) => u32::MAX,
                Prize::Medkit if me.health <= LOW_HEALTH + 10 => 3 * DETOUR,
                Prize::Medkit if me.health > FULL_HEALTH - MEDKIT => 0,
                _ if game.seconds_left() == 0 => 0,
                _ => DETOUR,
            };
            let steps = away(square)?;
            let kept = self.goal == Some(square);
            (steps <= detour || kept && detour > 0).then_some((!kept, steps, square))
        });
        let rival = game.player(self.seat.other());
        let last_goal = || match game.warden() {
            _ if game.mode == Mode::Versus => Some(rival.at.square()),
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

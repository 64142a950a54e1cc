//! Keeps the view from jumping when a late key has saved a life, and so has moved the eye, and shows
//! the flash of a shot that a late key has put in the past.

use super::effects::Effects;
use crate::games::raybox::rules::{Player, World};
use crate::games::raybox::tuning::RECOIL_TIME;
use crate::machine::{Easing, Fixed, Point, Vector};

/// An eye that has moved further than this has been teleported, or has come back from a death.
const LONGEST_EASED_GAP: Fixed = Fixed::whole(2);
/// An eased eye gets to its place in this many steps, each too short to pass through a wall.
const STEPS: i32 = 8;

#[derive(Clone, Copy)]
struct EyeEasing {
    /// In raw fixed-point units.
    place: Easing,
    /// Its `x` is an angle.
    turn: Easing,
}

#[derive(Clone)]
pub struct EyeEasings(Vec<EyeEasing>);

impl EyeEasings {
    pub fn new(world: &World) -> Self {
        Self(vec![EyeEasing { place: Easing::GENTLE, turn: Easing::GENTLE }; world.players.len()])
    }

    pub fn ease_from(&mut self, world: &World, seen: &Self, seen_world: &World) {
        for (index, (player, before)) in world.players.iter().zip(&seen_world.players).enumerate() {
            if before.at.is_within(LONGEST_EASED_GAP, player.at) {
                let gap = before.at - player.at;
                let turn = player.angle.turn_to(before.angle);
                self.0[index].place.start(seen.0[index].place, Point::new(gap.x.0, gap.y.0));
                self.0[index].turn.start(seen.0[index].turn, Point::new(turn, 0));
            }
        }
    }

    pub fn tick(&mut self) {
        for EyeEasing { place, turn } in &mut self.0 {
            place.tick();
            turn.tick();
        }
    }

    /// `player`, in the place that their view is drawn from.
    pub fn eased(&self, world: &World, player: &Player) -> Player {
        let EyeEasing { place, turn } = self.0[player.seat.index()];
        let mut eased = *player;
        eased.angle = player.angle.turned(turn.offset().x);
        if place.offset() != Point::ZERO {
            let step = Vector::raw(place.offset().x / STEPS, place.offset().y / STEPS);
            for _ in 0..STEPS {
                eased.at = world.maze.slide(eased.at, step);
            }
        }
        eased
    }
}

/// Starts the kick of each gun that has fired since the picture that was `seen`. Otherwise the kick
/// might be over before it was ever drawn.
pub fn show_missed_shots(effects: &mut Effects, world: &World, seen: &Effects, seen_world: &World) {
    for (player, before) in world.players.iter().zip(&seen_world.players) {
        let has_fired =
            player.timers.reload > before.timers.reload && player.weapon == before.weapon;
        let seen_recoil = seen.of_player(player.seat).recoil_left;
        let own = effects.of_player_mut(player.seat);
        own.recoil_left = own.recoil_left.max(if has_fired { RECOIL_TIME } else { seen_recoil });
    }
}

//! Floor that is marked, and then erupts: by a monster's doing, from a geyser, or in a quake.

use super::event::Event;
use super::hazards::Eruption;
use super::monster::State;
use super::player::{DamageCause, DamageSource};
use super::tracer::is_in_sight;
use super::world::World;
use crate::games::raybox::level::{Attack, MonsterKind, PropKind};
use crate::games::raybox::tuning::*;
use crate::machine::{Events, Fixed, Ticks, Vector};

/// An attack that has been announced, and that only moving will escape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    Eruption,
    Charge,
    Stare,
}

impl World {
    pub fn mark_eruption(
        &mut self,
        at: Vector,
        maker: Option<MonsterKind>,
        events: &mut Events<Event>,
    ) {
        self.eruptions.push(Eruption { at, ticks_left: ERUPTION_WARNING, maker });
        events.push(Event::FloorMarked);
    }

    pub fn run_eruptions(&mut self, events: &mut Events<Event>) {
        self.mark_geysers(events);
        if self.is_quaking && self.clock.is_multiple_of(QUAKE_INTERVAL) {
            for at in Vec::from_iter(self.living_players().map(|player| player.at)) {
                self.mark_eruption(at, None, events);
            }
        }
        for eruption in &mut self.eruptions {
            eruption.ticks_left -= 1;
        }
        let due =
            Vec::from_iter(self.eruptions.extract_if(.., |eruption| eruption.ticks_left == 0));
        for eruption in due {
            self.erupt(eruption, events);
        }
    }

    /// Each geyser is a little later than the one to its north or west, so a row erupts in a wave.
    fn mark_geysers(&mut self, events: &mut Events<Event>) {
        for index in 0..self.props.len() {
            let prop = self.props[index];
            let delay = prop.at.square().manhattan_length() as Ticks * GEYSER_DELAY_A_SQUARE;
            if prop.kind == PropKind::Geyser
                && self.clock % GEYSER_PERIOD == delay % GEYSER_PERIOD
                && self.living_players().any(|player| {
                    player.at.is_within(NOTICE_RANGE, prop.at)
                        && is_in_sight(&self.maze, player.at, prop.at)
                })
            {
                self.mark_eruption(prop.at, None, events);
            }
        }
    }

    fn erupt(&mut self, Eruption { at, maker, .. }: Eruption, events: &mut Events<Event>) {
        events.push(Event::Erupted(at));
        let source = DamageSource { cause: DamageCause::Eruption, from: at };
        self.hurt_players_near(source, ERUPTION_RADIUS, self.scale_damage(ERUPTION_DAMAGE), events);
        for index in 0..self.monsters.len() {
            let monster = self.monsters[index];
            if monster.is_alive()
                && !monster.kind.is_boss()
                && Some(monster.kind) != maker
                && monster.at.is_within(ERUPTION_RADIUS, at)
                && is_in_sight(&self.maze, at, monster.at)
            {
                self.wound_by_mishap(index, ERUPTION_HITS, events);
            }
        }
    }

    /// What would catch somebody who stayed at `at`, or within `margin` of there.
    pub fn danger_at(&self, at: Vector, margin: Fixed) -> Option<Danger> {
        let sees = |from: Vector| is_in_sight(&self.maze, from, at);
        for monster in self.living_monsters() {
            let is_winding_up = matches!(monster.state, State::WindingUp { .. });
            if monster.attack == Attack::Stare && is_winding_up {
                let aside = (at - monster.at).normalized().turned_right() * margin;
                let is_seen = |at: Vector| is_in_sight(&self.maze, monster.at, at);
                if [at, at + aside, at - aside].into_iter().any(is_seen) {
                    return Some(Danger::Stare);
                }
            }
            if let Some(heading) = monster.charge_heading() {
                let offset = at - monster.at;
                if offset.dot(heading) > -margin
                    && offset.dot(heading.turned_right()).abs() < CHARGE_REACH + margin
                    && sees(monster.at)
                {
                    return Some(Danger::Charge);
                }
            }
        }
        let covers = |eruption: &Eruption| {
            eruption.at.is_within(ERUPTION_RADIUS + margin, at) && sees(eruption.at)
        };
        self.eruptions.iter().any(covers).then_some(Danger::Eruption)
    }
}

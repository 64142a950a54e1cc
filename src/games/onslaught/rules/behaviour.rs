//! What each behaviour does, as a short composition of the shared routines.

use super::missile::{Missile, velocity_towards};
use super::monster::{Monster, MonsterState};
use super::routines::{Agent, Surroundings};
use crate::games::onslaught::level::{Behaviour, MissileKind, Shape};
use crate::games::onslaught::tuning::*;
use crate::machine::{Point, Rng};

/// Gives a monster its turn for one tick, and returns the missile that it throws, if any.
pub fn act(monster: &mut Monster, surroundings: &Surroundings, rng: &mut Rng) -> Option<Missile> {
    monster.age += 1;
    if monster.is_shimmering() {
        return None;
    }
    if monster.is_dazed() {
        monster.dazed_for -= 1;
        monster.flinch = monster.flinch.saturating_sub(1);
        // A worm's head would fall off its tail.
        if monster.kind.spec().shape == Shape::Upright {
            monster.body.apply_gravity(surroundings.maze);
        }
        return None;
    }
    if monster.flinch > 0 {
        monster.flinch -= 1;
        return None;
    }
    // It is the odd ticks that are lost, because behaviours make their decisions at even ages.
    if !monster.age.is_multiple_of(2)
        && monster.is_chilled_by(
            surroundings.heroes.iter().copied(),
            surroundings.upgrades,
            surroundings.maze,
        )
    {
        return None;
    }
    monster.timer = monster.timer.saturating_sub(1);
    let spec = monster.kind.spec();
    let agent = &mut Agent { monster, surroundings, rng };
    match spec.behaviour {
        Behaviour::Drive => drive(agent, spec.speed),
        Behaviour::Dart => dart(agent, spec.speed),
        Behaviour::PatrolAndChase => patrol_and_chase(agent, spec.speed),
        Behaviour::Swim => swim(agent, spec.speed),
        Behaviour::March => march(agent, spec.speed),
        Behaviour::Leap => leap(agent, spec.speed),
        Behaviour::Crawl => agent.crawl(spec.speed),
        Behaviour::DodgeAndGuard => dodge_and_guard(agent, spec.speed),
        Behaviour::Patrol => patrol(agent, spec.speed),
        Behaviour::PatrolAndThrow => return patrol_and_throw(agent, spec.speed),
        Behaviour::Swoop => swoop(agent, spec.speed),
        Behaviour::SeekTokens => seek_tokens(agent, spec.speed),
        Behaviour::PatrolAndCharge => patrol_and_charge(agent, spec.speed),
        Behaviour::CreepUp => creep_up(agent, spec.speed),
    }
    None
}

/// A mouse chugs along, and more often than not drives off the edge.
fn drive(agent: &mut Agent, speed: i32) {
    if agent.fall() && agent.meets_edge() {
        if agent.rng.one_in(MOUSE_TURNS_ONE_IN) { agent.turn() } else { agent.drop_off() }
    }
    agent.walk_and_turn_at_wall(speed);
}

/// A ghost darts about, and prefers the open air.
fn dart(agent: &mut Agent, speed: i32) {
    if agent.monster.timer == 0 || agent.fly() {
        agent.head_for_open_air(speed);
        agent.monster.timer = GHOST_SHORTEST_DART + agent.rng.below(GHOST_DART_SPREAD);
    }
}

/// A dalek patrols, sometimes launches itself off the edge, and never gives up a chase.
fn patrol_and_chase(agent: &mut Agent, speed: i32) {
    let grounded = agent.fall();
    let state = agent.monster.state;
    if state == MonsterState::Alarmed {
        if agent.monster.timer == 0 {
            agent.monster.state = MonsterState::Chasing;
        }
    } else if state == MonsterState::Chasing {
        agent.chase(agent.offset_to_hero(), DALEK_CHASE_SPEED);
    } else if grounded && agent.sees_hero() {
        agent.monster.enter(MonsterState::Alarmed, ALARM);
    } else {
        if grounded && agent.meets_edge() {
            if agent.rng.one_in(DALEK_LAUNCHES_ONE_IN) {
                agent.jump(DALEK_LAUNCH_SPEED)
            } else {
                agent.turn()
            }
        }
        agent.walk_and_turn_at_wall(speed);
    }
}

/// A jellyfish swims up and down in strokes.
fn swim(agent: &mut Agent, speed: i32) {
    if agent.monster.age < SHIMMER + JELLYFISH_DRIFT {
        agent.walk_and_turn_at_wall(speed);
    }
    if agent.monster.timer == 0 || agent.swim(speed) {
        agent.monster.heading.y = if agent.monster.heading.y < 0 { 1 } else { -1 };
        agent.monster.timer = JELLYFISH_TURNS_EVERY;
    }
}

/// A caterpillar leaves nothing to chance, so that each segment takes the path of the one before.
fn march(agent: &mut Agent, speed: i32) {
    agent.fall();
    agent.walk_and_turn_at_wall(speed);
}

/// A flea crouches, then leaps low or high at the hero.
fn leap(agent: &mut Agent, speed: i32) {
    if !agent.fall() {
        agent.walk_and_turn_at_wall(speed);
        agent.monster.timer = FLEA_REST;
    } else if agent.monster.timer == FLEA_REST / 2 {
        agent.face(agent.offset_to_hero());
    } else if agent.monster.timer == 0 {
        let strength = agent.rng.pick(&[JUMP_SPEED * 3 / 4, JUMP_SPEED]);
        agent.jump(strength);
    }
}

/// An imp hops over shots, stands guard over tokens, and otherwise stalks the hero.
fn dodge_and_guard(agent: &mut Agent, speed: i32) {
    let grounded = agent.fall();
    if grounded && agent.monster.timer == 0 && agent.sees_shot_coming() {
        agent.jump(IMP_DODGE_SPEED);
        agent.monster.timer = IMP_DODGE_COOLDOWN;
    }
    let to_token = agent.offset_to_token();
    let to_token_on_this_floor = to_token.filter(|offset| offset.y.abs() < TILE);
    if grounded && to_token_on_this_floor.is_some_and(|offset| offset.x.abs() <= 1) {
        agent.monster.state = MonsterState::Guarding;
        agent.face(agent.offset_to_hero());
    } else if to_token_on_this_floor.is_some() {
        agent.monster.state = MonsterState::Roaming;
        agent.face(to_token);
        agent.walk_and_turn_at_wall(speed);
    } else {
        agent.monster.state = MonsterState::Roaming;
        agent.chase(to_token.or(agent.offset_to_hero()), speed);
    }
}

/// A crab patrols, and never leaves its floor.
fn patrol(agent: &mut Agent, speed: i32) {
    if agent.fall() && agent.meets_edge() || agent.monster.timer == 0 {
        agent.turn();
        agent.monster.timer = CRAB_TURNS_EVERY;
    }
    agent.walk_and_turn_at_wall(speed);
}

/// A snowman shuffles along its floor, and stops to throw at a hero whom it sees.
fn patrol_and_throw(agent: &mut Agent, speed: i32) -> Option<Missile> {
    let grounded = agent.fall();
    let is_ready = agent.monster.timer == 0;
    if agent.monster.state == MonsterState::Alarmed {
        if is_ready {
            agent.monster.enter(MonsterState::Roaming, SNOWMAN_REST);
            let from = agent.monster.body.centre();
            return Some(Missile::horizontal(MissileKind::Snowball, from, agent.monster.facing));
        }
    } else if is_ready && agent.sees_hero() {
        agent.monster.enter(MonsterState::Alarmed, SNOWMAN_WINDUP);
    } else if grounded && agent.meets_edge() {
        agent.turn();
    } else {
        agent.walk_and_turn_at_wall(speed);
    }
    None
}

/// A bat flutters about. Near a hero it hangs still, and then swoops at where they were.
fn swoop(agent: &mut Agent, speed: i32) {
    let to_hero = agent.offset_to_hero().filter(|offset| offset.manhattan_length() <= BAT_RANGE);
    let is_ready = agent.monster.timer == 0;
    let state = agent.monster.state;
    if state == MonsterState::Alarmed {
        if is_ready {
            agent.monster.enter(MonsterState::Chasing, BAT_SWOOP_TIME);
        }
    } else if state == MonsterState::Chasing {
        if is_ready {
            agent.monster.enter(MonsterState::Roaming, BAT_REST);
            agent.head_for_open_air(speed);
        } else {
            agent.fly();
        }
    } else if is_ready && let Some(offset) = to_hero {
        agent.monster.enter(MonsterState::Alarmed, BAT_WINDUP);
        agent.monster.heading = velocity_towards(offset, agent.at_level_pace(BAT_SWOOP_SPEED));
        agent.face(to_hero);
    } else if agent.fly() || agent.monster.age % BAT_REST == SHIMMER {
        agent.head_for_open_air(speed);
    }
}

/// A puffer makes for the nearest token while it has room for one, and otherwise drifts about.
fn seek_tokens(agent: &mut Agent, speed: i32) {
    let is_hungry = agent.monster.swallowed < PUFFER_CAPACITY && agent.monster.timer == 0;
    if is_hungry && let Some(offset) = agent.offset_to_token() {
        // It aims a little high, so that it does not bump into the token's floor.
        agent.monster.heading =
            velocity_towards(offset + Point::UP * 3, agent.at_level_pace(speed));
        agent.face(Some(offset));
    } else if (agent.monster.age - SHIMMER).is_multiple_of(2 * PUFFER_DETOUR) {
        agent.head_for_open_air(speed / 2);
    }
    if agent.fly() {
        agent.head_for_open_air(speed / 2);
        agent.monster.timer = PUFFER_DETOUR;
    }
}

/// A truck patrols until it sees a hero. It then revs, and charges until it crashes or stalls.
fn patrol_and_charge(agent: &mut Agent, speed: i32) {
    let grounded = agent.fall();
    let is_ready = agent.monster.timer == 0;
    let state = agent.monster.state;
    if state == MonsterState::Alarmed {
        if is_ready {
            agent.monster.enter(MonsterState::Chasing, TRUCK_CHARGE_TIME);
        }
    } else if state == MonsterState::Chasing {
        if agent.walk(TRUCK_CHARGE_SPEED) || is_ready {
            agent.monster.daze(TRUCK_DAZE);
        }
    } else if grounded && agent.sees_hero() {
        agent.monster.enter(MonsterState::Alarmed, TRUCK_WINDUP);
    } else if grounded && agent.meets_edge() {
        agent.turn();
    } else {
        agent.walk_and_turn_at_wall(speed);
    }
}

/// A yeti chases a hero, but only while nobody is looking.
fn creep_up(agent: &mut Agent, speed: i32) {
    let grounded = agent.fall();
    if !(grounded && agent.monster.is_watched) {
        agent.chase(agent.offset_to_hero(), speed);
    }
}

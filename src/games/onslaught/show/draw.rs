//! Redraws the whole window, back to front.

use super::super::art;
use super::super::level::fold;
use super::super::rules::world::World;
use super::canvas::{Canvas, blacken_backdrop, circle};
use super::effects::{Penalty, RING_LIFE, Ring};
use super::scene::{Scene, watched};
use super::window::Window;
use crate::machine::{Color, Colors, Frame, Point, Rect, Ticks, View};

/// A burst token's comet takes this long to reach the clock.
const COMET: Ticks = 24;
/// The cause of a death is written this far above the hero, so that it hides no killer.
const CAUSE_OF_DEATH_HEIGHT: i32 = 12;

pub fn draw(scene: &Scene, world: &World, view: &View, frame: &mut Frame) {
    let hero = watched(world, view.seat);
    let shaking = !view.calm && scene.effects.shake > 0;
    let jolt = if shaking { [1, -1][(scene.effects.shake / 3 % 2) as usize] } else { 0 };
    let (camera, jolt) =
        (scene.cameras[hero.seat.index()], Point::new(jolt * view.look.cell().w, 0));
    let window =
        Window::new(view, scene.most_in_view(world), |size| camera.origin(size, view.look) + jolt);
    frame.begin(window.frame.size(), window.frame.corner(), Color::BLACK);
    scene.scenery.draw(frame, window.stage);
    if view.colors == Colors::Sixteen {
        blacken_backdrop(frame);
    } else if !view.calm && !view.is_frugal() {
        scene.scenery.draw_motes(frame, window.stage.corner(), world.age);
    }
    let mut canvas = Canvas { scene, world, view, frame, stage: window.stage };
    canvas.moving_tiles();
    canvas.ghost();
    // Where there is no margin for it, the radar lies under the actors, and so hides none.
    let radar_in_margin = canvas.radar_fits_margin();
    if !radar_in_margin {
        canvas.radar(hero);
    }
    world.generators.iter().for_each(|generator| canvas.generator(generator));
    world.pickups.iter().for_each(|pickup| canvas.pickup(pickup));
    world.boss.iter().for_each(|boss| canvas.boss(boss));
    canvas.explosions();
    canvas.flames();
    world.monsters.iter().for_each(|monster| canvas.monster(monster));
    world.tokens.iter().for_each(|token| canvas.token(token));
    world.shots.iter().for_each(|shot| canvas.shot(shot));
    world.heroes.iter().filter(|other| other.seat != hero.seat).for_each(|it| canvas.hero(it));
    canvas.hero(hero);
    world.missiles.iter().for_each(|missile| canvas.missile(missile));
    scene.effects.penalty.into_iter().for_each(|penalty| canvas.penalty(penalty));
    for hero in &world.heroes {
        if let Some(cause) = scene.cause_of_death(hero, world) {
            canvas.label(hero.centre() - Point::new(0, CAUSE_OF_DEATH_HEIGHT), cause, Color::WHITE);
        }
    }
    canvas.markers(hero);
    scene.effects.popups.iter().for_each(|(at, text, color)| canvas.label(at, text, color));
    for margin in window.margins() {
        scene.scenery.draw_beyond(canvas.frame, margin);
    }
    if radar_in_margin {
        canvas.radar(hero);
    }
}

impl Canvas<'_> {
    fn explosions(&mut self) {
        let (origin, size) = (self.stage.corner(), self.world.maze.size());
        self.scene.effects.sparks.draw(self.frame, |at| origin + fold(at - origin, size));
        if !self.view.calm {
            self.scene.effects.rings.iter().for_each(|ring| self.ring(ring));
        }
    }

    /// A white ball that opens into a coloured ring.
    fn ring(&mut self, ring: &Ring) {
        let young = ring.age < RING_LIFE / 4;
        let color = if young { Color::WHITE } else { ring.color };
        for offset in circle(3 + (ring.age * 5 / RING_LIFE) as i32, !young) {
            self.plot(ring.at + offset, color.scenery());
        }
    }

    /// A comet flies from the burst token up to the clock, under which the cost is spelt out.
    fn penalty(&mut self, penalty: Penalty) {
        let clock = self.stage.corner() + Point::new(self.stage.w / 2, 0);
        let from = self.nearest_on_stage(penalty.at).0;
        for (behind, radius) in [(4, 0), (2, 1), (0, 2)] {
            let Some(age) = penalty.age.checked_sub(behind).filter(|&age| age < COMET) else {
                continue;
            };
            let at = from + (clock - from) * age as i32 / COMET as i32;
            let color = if radius == 2 { art::DANGER } else { art::GOLD };
            circle(radius, false).for_each(|offset| self.frame.plot(at + offset, color.scenery()));
        }
        self.frame.fill(Rect { h: 1, ..self.stage }, art::DANGER.scenery());
        self.label(clock + Point::new(0, 2 * self.view.look.cell().h), penalty, Color::WHITE);
    }
}

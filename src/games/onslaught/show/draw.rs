//! Redraws the whole window, from back to front.

use super::canvas::{Canvas, blacken_backdrop};
use super::effects::{Penalty, RING_LIFE, Ring};
use super::scene::{Scene, watched_hero};
use super::window::Window;
use crate::games::onslaught::art::{COLORS, scene_palette};
use crate::games::onslaught::rules::generator::Generator;
use crate::games::onslaught::rules::hero::Hero;
use crate::games::onslaught::rules::world::World;
use crate::games::onslaught::tuning::TILE;
use crate::machine::{Color, Colors, Frame, Point, Rect, Ticks, View, disc_points, ring_points};

/// The radius that a blast starts with.
const RING_START: i32 = 3;
/// A burst token's comet takes this long to reach the clock.
const COMET_FLIGHT: Ticks = 24;
/// The radius of a comet's head. Its tail is smaller and smaller discs.
const COMET_RADIUS: i32 = 2;
/// Each disc of a comet's tail is this far behind the one before.
const COMET_TAIL_DELAY: Ticks = 2;
/// The cause of a death is written this far above the hero, so that it hides no killer.
const CAUSE_OF_DEATH_HEIGHT: i32 = 12;

pub fn draw(scene: &Scene, world: &World, view: &View, frame: &mut Frame) {
    let watched = watched_hero(world, view.seat);
    let camera = &scene.cameras[watched.seat.index()];
    let shake = scene.effects.shake.offset(view);
    let window =
        Window::new(view, scene.most_in_view(world), |size| camera.origin(size, view.look) + shake);
    frame.begin(window.frame.size(), window.frame.corner(), Color::BLACK);
    frame.set_palette(scene_palette());
    scene.effects.flash.apply(view, frame);
    scene.scenery.draw(frame, window.stage);
    if view.colors == Colors::Sixteen {
        blacken_backdrop(frame);
    } else if !view.calm && !view.is_frugal() {
        scene.scenery.draw_particles(frame, window.stage.corner(), world.age);
    }

    let mut canvas = Canvas { scene, world, view, colors: &COLORS, frame, stage: window.stage };
    canvas.draw_changing_tiles();
    if world.conditions.is_dark && !world.is_won() {
        canvas.draw_darkness();
    }
    for hero in world.heroes.iter().filter(|hero| hero.is_alive()) {
        canvas.draw_chain(hero);
    }
    canvas.draw_ghost();
    // Where there is no margin for it, the radar lies under the actors, and so hides none.
    let is_radar_in_margin = canvas.is_radar_in_margin();
    if !is_radar_in_margin {
        canvas.draw_radar(watched);
    }
    canvas.draw_chain_banner(watched);
    canvas.draw_actors(watched);
    canvas.draw_messages(watched);
    for margin in window.margins() {
        scene.scenery.draw_shadow(canvas.frame, margin);
    }
    if is_radar_in_margin {
        canvas.draw_radar(watched);
    }
}

impl Canvas<'_> {
    fn draw_actors(&mut self, watched: &Hero) {
        let world = self.world;
        // Generators are drawn over sparks, which would garble their digits. One that is behind a
        // boss is drawn first, because the boss lies under the sparks.
        let is_behind_boss = |generator: &&Generator| {
            let area = generator.area().grown(TILE / 2);
            world.boss.is_some_and(|boss| world.maze.overlaps(boss.body.area, area))
        };
        for generator in world.generators.iter().filter(is_behind_boss) {
            self.draw_generator(generator);
        }
        for device in &world.devices {
            self.draw_device(device);
        }
        for &safe in &world.safes {
            self.draw_safe(safe, watched);
        }
        self.draw_next_star();
        for pickup in &world.pickups {
            self.draw_pickup(pickup);
        }
        if let Some(boss) = &world.boss {
            self.draw_boss(boss);
        }
        self.draw_explosions();
        for generator in world.generators.iter().filter(|generator| !is_behind_boss(generator)) {
            self.draw_generator(generator);
        }
        for monster in &world.monsters {
            self.draw_monster(monster);
        }
        for token in &world.tokens {
            self.draw_token(token);
        }
        for partner in world.heroes.iter().filter(|hero| hero.seat != watched.seat) {
            self.draw_hero(&self.scene.eased(partner));
        }
        self.draw_hero(&self.scene.eased(watched));
        // These come after the figures, whose rims would cut into them.
        self.draw_flames();
        for shot in &world.shots {
            self.draw_shot(shot);
        }
        for missile in &world.missiles {
            self.draw_missile(missile);
        }
    }

    /// Draws the words and arrows that lie over the play.
    fn draw_messages(&mut self, watched: &Hero) {
        let scene = self.scene;
        if let Some(penalty) = scene.effects.penalty {
            self.draw_penalty(penalty);
        }
        for hero in &self.world.heroes {
            if let Some(cause) = scene.cause_of_death(hero, self.world) {
                self.label(
                    hero.centre() - Point::new(0, CAUSE_OF_DEATH_HEIGHT),
                    cause,
                    Color::WHITE,
                );
            }
        }
        self.draw_arrows(watched);
        // A pop-up would print over the cause of a death.
        if scene.cause_of_death(watched, self.world).is_some() {
            return;
        }
        for (at, text, color) in scene.effects.popups.iter() {
            self.label(at, text, color);
        }
    }

    fn draw_explosions(&mut self) {
        let origin = self.stage.corner();
        let maze = self.world.maze.size_in_pixels();
        self.scene.effects.sparks.draw(self.frame, |at| origin + maze.wrap(at - origin));
        if !self.view.calm {
            for ring in &self.scene.effects.rings {
                self.draw_ring(ring);
            }
        }
    }

    /// A blast starts as a white disc, and opens into a coloured ring.
    fn draw_ring(&mut self, ring: &Ring) {
        let radius = RING_START + (ring.reach - RING_START) * ring.age as i32 / RING_LIFE as i32;
        if ring.age < RING_LIFE / 4 {
            for offset in disc_points(radius) {
                self.plot(ring.centre + offset, Color::WHITE.scenery());
            }
        } else {
            for offset in ring_points(radius) {
                self.plot(ring.centre + offset, ring.color.scenery());
            }
        }
    }

    /// A comet flies from the burst token up to the clock, under which the cost is spelt out.
    fn draw_penalty(&mut self, penalty: Penalty) {
        let clock = self.stage.corner() + Point::new(self.stage.w / 2, 0);
        let from = self.nearest_on_stage(penalty.at).point;
        for radius in 0..=COMET_RADIUS {
            let delay = (COMET_RADIUS - radius) as Ticks * COMET_TAIL_DELAY;
            if let Some(flown @ ..COMET_FLIGHT) = penalty.age.checked_sub(delay) {
                let centre = from + (clock - from) * flown as i32 / COMET_FLIGHT as i32;
                let color =
                    if radius == COMET_RADIUS { self.colors.danger } else { self.colors.gold };
                self.frame.disc(centre, radius, color.scenery());
            }
        }
        self.frame.fill(Rect { h: 1, ..self.stage }, self.colors.danger.scenery());
        self.label(clock + Point::new(0, 2 * self.view.look.cell().h), penalty, Color::WHITE);
    }
}

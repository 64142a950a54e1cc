//! The floors that change, the lifts, and the things to pick up.

use super::super::canvas::pixel;
use super::super::{defeat, scenery};
use super::state::Scene;
use crate::games::specbong::art::{ART, inks::*};
use crate::games::specbong::level::{Item, ItemKind, Surface};
use crate::games::specbong::rules::climber::Motion;
use crate::games::specbong::rules::tasks::is_on_target;
use crate::games::specbong::tuning::*;
use crate::machine::{Color, Colors, Point};

/// The height of a great icicle's tip over the boss's floor, in pixels.
const GREAT_ICICLE_HEIGHT: i32 = 15;

impl Scene<'_> {
    pub fn props(&mut self) {
        for (index, item) in self.stage.items.iter().enumerate() {
            self.item(index, item);
        }
        self.floors();
        let half = LIFT_HALF_WIDTH / UNITS_PER_PIXEL;
        for lift in &self.stage.lifts {
            let Point { x, y } = pixel(lift.at(self.world.clock));
            self.canvas.fill(x - half, y, 2 * half, 1, GOLD.actor());
            self.canvas.fill(x - half, y + 1, 2 * half, 1, c(5, 2, 0).actor());
            self.canvas.fill(x - 2, y + 2, 4, 1, STEEL.actor());
        }
        for spring in &self.stage.springs {
            let mut climbers = self.world.players.iter().map(|player| player.climber);
            let let_go = climbers.any(|it| {
                it.motion == Motion::Sprung { to: spring.top.at.y } && it.at.x == spring.foot.at.x
            });
            self.canvas.stand(&ART.spring[usize::from(let_go)], pixel(spring.foot.at));
        }
        if let Some(sled) = self.stage.sled {
            self.canvas.stamp(&ART.sled, pixel(sled.at), Color::scenery);
        }
        if let Some(furnace) = self.stage.furnace {
            self.canvas.stand(&ART.furnace[self.bob(12) as usize], pixel(furnace.at));
        }
    }

    fn floors(&mut self) {
        let (window, holes) = (self.canvas.window, &self.own.holes);
        if let Some(floor) = scenery::tower_top(self.stage) {
            let drop = self.feedback.won.map_or(0, |age| defeat::drop(self.stage, age));
            scenery::floor(&mut self.canvas, &self.stage.floors[floor], self.materials, drop);
        }
        let moved = (self.world.clock / STRIDE) as i32 / UNITS_PER_PIXEL;
        let arrow = if self.view.colors == Colors::Mono { Color::BLACK } else { GOLD };
        let changes =
            |it: &Surface| matches!(it, Surface::Belt(_) | Surface::Thin(_) | Surface::Peg(_));
        let floors = self.stage.floors.iter().filter(|floor| floor.surfaces.iter().any(changes));
        for (top, surface) in floors.flat_map(scenery::floor_columns) {
            if !(window.y - 2..window.y + window.h).contains(&top.y) || holes.is_open(surface) {
                continue;
            }
            let colors = match surface {
                // Arrowheads, which point and travel the way that the belt pulls.
                Surface::Belt(pull) => match (top.x * pull - moved).rem_euclid(10) {
                    0 => [Some(arrow), None, Some(arrow)],
                    1 => [Some(arrow); 3],
                    2 => [None, Some(arrow), None],
                    _ => continue,
                },
                Surface::Thin(tile) if holes.cracks[tile] == 0 => {
                    [Some(SNOW), (top.x % 4 == 1).then_some(ICE), None]
                }
                Surface::Thin(tile) if holes.cracks[tile] < ICE_HOLDS / 2 => {
                    [Some(ORANGE), (top.x % 2 == 1).then_some(SNOW), None]
                }
                Surface::Thin(_) => {
                    [(top.x % 2 == 0).then_some(RED), (top.x % 2 == 1).then_some(RED), None]
                }
                Surface::Peg(peg) if self.own.tasks.has_taken(peg) => {
                    [Some(self.materials.broken), None, None]
                }
                Surface::Peg(_) => [Some(GOLD), Some(GOLD), Some(ORANGE)],
                _ => continue,
            };
            for (depth, color) in
                (0..).zip(colors).filter_map(|(depth, color)| Some((depth, color?)))
            {
                self.canvas.plot(top + Point::new(0, depth), color.scenery());
            }
        }
    }

    fn item(&mut self, index: usize, item: &Item) {
        let (feet, taken) = (pixel(item.base.at), !self.own.tasks.is_offered(index, self.stage));
        let hook = pixel(item.centre()) + Point::new(0, 3);
        match item.kind {
            ItemKind::Lantern if taken => {
                for (x, y) in [(-5, -4), (5, -4), (-4, -8), (4, -8), (-6, -4), (6, -4)] {
                    self.canvas.plot_behind(feet + Point::new(x, y), ORANGE.backdrop());
                }
                self.canvas.stamp(&ART.lantern[1 + self.bob(14) as usize], feet, Color::scenery);
            }
            ItemKind::Lantern => self.canvas.stamp(&ART.lantern[0], feet, Color::scenery),
            ItemKind::Bell => self.bell(index, item, hook),
            _ if taken => {}
            ItemKind::Gift => self.canvas.stand(&ART.gift, feet),
            ItemKind::Coal => self.canvas.stand(&ART.coal, feet),
            ItemKind::Key => self.canvas.stand(&ART.key, feet - Point::new(0, 2 + self.bob(20))),
            ItemKind::Mallet => {
                self.canvas.stand(ART.mallet[0].facing(1), hook + Point::new(0, self.bob(20)))
            }
            ItemKind::Peg => {
                // The post that it pins holds up the floor above.
                let above =
                    self.stage.floors.iter().filter(|floor| floor.span.contains(&item.base.at.x));
                let tops = above.map(|floor| floor.top(item.base.at.x) / UNITS_PER_PIXEL);
                let top = tops.filter(|&top| top < feet.y).max().unwrap_or(feet.y) + 3;
                for (x, y) in (top..feet.y).flat_map(|y| [(-1, y), (0, y)]) {
                    self.canvas.plot_behind(Point::new(feet.x + x, y), c(2, 1, 0).scenery());
                }
                self.canvas.fill(feet.x - 1, feet.y - 2, 2, 2, ORANGE.actor());
                self.canvas.fill(feet.x - 2, feet.y - 3, 4, 1, GOLD.actor());
            }
        }
    }

    /// A bell on its rope, and the great icicle that the rope holds.
    fn bell(&mut self, index: usize, item: &Item, hook: Point) {
        let missile = self.own.tasks.missile.filter(|missile| missile.item == index);
        if self.own.tasks.has_taken(index) && missile.is_none() {
            return;
        }
        let floor = self.stage.yetis[0].at.y / UNITS_PER_PIXEL;
        let tip = Point::new(hook.x, floor - GREAT_ICICLE_HEIGHT);
        let aimed =
            missile.is_none() && is_on_target(self.stage, item.base.at.x, self.world.snow.clock);
        for y in tip.y.max(self.canvas.window.y)..hook.y - 6 {
            self.canvas.plot_behind(
                Point::new(hook.x, y),
                if aimed { ORANGE } else { c(1, 1, 1) }.backdrop(),
            );
        }
        let age = missile.map_or(0, |missile| missile.age);
        let swing = if missile.is_some() { self.bob(6) } else { 0 };
        // Without colours, a bell that glows is solid and a dull one is shaded.
        let paint = if aimed { Color::actor } else { Color::scenery };
        self.canvas.stamp(&ART.bell[usize::from(aimed)], hook + Point::new(swing, 0), paint);
        if age < MISSILE_TIME {
            let fallen = (age * age) as i32 * 8 / (MISSILE_TIME * MISSILE_TIME) as i32;
            self.canvas.stand(&ART.great_icicle, tip + Point::new(0, fallen));
        }
    }
}

//! The strip over the picture that shows a boss who is out of view. It has the stage's own columns,
//! so the boss is straight above where he would be.

use super::Scene;
use super::characters::YetiAction;
use crate::games::specbong::level::{CyclePhase, ItemKind};
use crate::games::specbong::show::canvas::above;
use crate::games::specbong::show::framing::on_inset_ledge;
use crate::games::specbong::show::layout::STAGE_WIDTH;
use crate::games::specbong::tuning::*;
use crate::machine::{Color, Colors, Frame, Point, Rect, Sprite};

/// From the boss's feet to the foot of what he holds up in one hand.
const HAND: Point = Point::new(7, -5);
/// An icicle falls this many pixels in the inset.
const ICICLE_FALL: i32 = 5;

impl Scene<'_> {
    /// Fills the canvas with the inset.
    pub(super) fn draw_inset(&mut self, sky: &Frame) {
        let stage = self.stage;
        let sprites = &self.sprites.inset;
        let floor = &stage.floors[stage.yetis[0].floor];
        self.draw_inset_ground(sky);
        if (stage.penguin.at.y - stage.yetis[0].at.y).abs() < TILE {
            self.canvas.stamp(&sprites.penguin, self.on_ledge(stage.penguin.at.x), Color::scenery);
        }
        self.draw_hanging_icicles();
        for ball in &self.world.snow.balls {
            if floor.span.contains(&ball.at.x) && ball.at.y <= floor.top(ball.at.x) {
                self.canvas.actor(&sprites.ball, self.on_ledge(ball.at.x));
            }
        }

        let feet = self.on_ledge(stage.boss_at(self.world.snow.clock).x);
        let downhill = floor.downhill.sign();
        self.canvas.actor(self.yeti_sprite(0, &sprites.boss), feet);
        if self.yeti_action(0) == YetiAction::Lifting {
            self.canvas.actor(&sprites.ball, feet + Point::new(downhill * HAND.x, HAND.y));
        }
        if self.own.strike.state().phase == CyclePhase::Warning {
            self.canvas.actor(&sprites.warning, feet + Point::new(-downhill * (HAND.x + 2), -2));
        }
        self.draw_falling_icicle();
    }

    fn on_ledge(&self, x: i32) -> Point {
        on_inset_ledge(self.canvas.window, x)
    }

    /// The sky is centred in the inset, so it stays still while the picture scrolls. With few colours
    /// there is none, as there is no landscape.
    fn draw_inset_ground(&mut self, sky: &Frame) {
        let Rect { x, y, w, h } = self.canvas.window;
        self.canvas.fill(x, y, w, h, Color::BLACK.backdrop());
        if self.view.colors == Colors::Full {
            let sky_corner = Point::new((STAGE_WIDTH - w) / 2, 0);
            for offset in self.canvas.window.size().points() {
                if let Some(pixel) = sky.get(sky_corner + offset) {
                    self.canvas.plot(Point::new(x, y) + offset, pixel);
                }
            }
        }
        self.canvas.fill(x, y + h - 1, w, 1, self.colors.inset_edge.scenery());
    }

    fn draw_hanging_icicles(&mut self) {
        let sprites = &self.sprites.inset;
        for (index, item) in self.stage.tasks().iter().enumerate() {
            if item.kind == ItemKind::Bell && !self.own.tasks.has_taken(index) {
                let x = item.base.at.x;
                let is_glowing = self.stage.is_bell_on_target(x, self.world.snow.clock);
                let sprite =
                    if is_glowing { &sprites.glowing_icicle } else { &sprites.dull_icicle };
                self.draw_inset_icicle(sprite, x, 0);
            }
        }
    }

    fn draw_falling_icicle(&mut self) {
        let Some(missile) = self.own.tasks.missile else { return };
        let item = &self.stage.items[missile.item];
        if item.kind == ItemKind::Bell && missile.age < MISSILE_TIME {
            let fallen = ICICLE_FALL * missile.age.pow(2) as i32 / MISSILE_TIME.pow(2) as i32;
            self.draw_inset_icicle(&self.sprites.inset.glowing_icicle, item.base.at.x, fallen);
        }
    }

    fn draw_inset_icicle(&mut self, sprite: &Sprite, x: i32, fallen: i32) {
        let top = above(self.on_ledge(x), self.canvas.window.h - 1);
        self.canvas.actor(sprite, top + Point::new(0, sprite.size().h + fallen));
    }
}

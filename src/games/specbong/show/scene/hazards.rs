//! Balls, icicles and hazards, and the arrows to what is out of view.

use super::Scene;
use crate::games::specbong::level::{CyclePhase, Goal, Hazard, HazardState, Side};
use crate::games::specbong::rules::snow::{Ball, BallMotion};
use crate::games::specbong::rules::{Phase, icicle::Icicle};
use crate::games::specbong::show::canvas::to_pixels;
use crate::games::specbong::tuning::*;
use crate::machine::{Color, Point};

/// A ball turns by an eighth in this many units, which is a little under its true girth.
const UNITS_PER_BALL_FRAME: i32 = 4;
const UNITS_PER_HAILSTONE_FRAME: i32 = 8;
/// The rows of pixels in each puff of steam.
const PUFF_HEIGHT: i32 = 6;
/// Something that is no more than this many pixels out of view still shows, so it gets no arrow.
const ARROW_MARGIN: i32 = 2;

impl Scene<'_> {
    pub(super) fn draw_icicles(&mut self) {
        let sprite = &self.sprites.icicle;
        let colors = self.colors;
        for (&icicle, &root) in self.world.icicles.iter().zip(&self.stage.icicles) {
            let hanging_tip = to_pixels(root + Point::new(0, ICICLE_LENGTH));
            match icicle {
                Icicle::Hanging => self.canvas.actor(sprite, hanging_tip),
                Icicle::Falling { tip } => self.canvas.actor(sprite, to_pixels(tip)),
                Icicle::Shivering(_) => {
                    let shivered = hanging_tip + Point::new(self.bob(6), 0);
                    self.canvas.stamp(sprite, shivered, |_| colors.red.actor());
                }
                Icicle::Growing(left) => {
                    let length = 3 - (left * 3 / ICICLE_REGROWTH) as i32;
                    let Point { x, y } = to_pixels(root);
                    self.canvas.fill(x - 1, y, 2, length, colors.ice_shade.scenery());
                }
            }
        }
    }

    pub(super) fn draw_hazards(&mut self) {
        for (_, hazard) in self.own.hazards(self.stage) {
            self.draw_hazard(hazard);
        }
    }

    fn draw_hazard(&mut self, hazard: &Hazard) {
        let frames = self.sprites.hazard(hazard.kind);
        match hazard.state(&self.stage.floors, self.world.clock) {
            HazardState::Patrol(patrol, position) => {
                if patrol.vanishes_when_won && self.effects.since_win.is_some() {
                    return;
                }
                let frame =
                    &frames[(self.effects.clock / patrol.frame_time) as usize % frames.len()];
                let feet = to_pixels(position.centre) + Point::new(0, patrol.pixels_below_centre);
                self.canvas.actor(frame.facing(position.heading), feet);
            }
            HazardState::Blast(blast, state) => {
                let sprite = &frames[0].right;
                let feet = to_pixels(hazard.home.at);
                match state.phase {
                    CyclePhase::Rest => return self.canvas.actor(sprite, feet),
                    CyclePhase::Warning => self.draw_steam(feet, 4 + self.bob(6), 0),
                    CyclePhase::Active => {
                        let height = blast.height / UNITS_PER_PIXEL + 2;
                        self.draw_steam(feet, height, blast.half_width / UNITS_PER_PIXEL);
                    }
                }
                self.canvas.stamp(sprite, feet, |_| self.colors.red.actor());
            }
        }
    }

    /// A column of steam that stands on `foot`. Its puffs billow a pixel beyond `half_width`, and
    /// if that is 0 it is a plain wisp.
    pub(super) fn draw_steam(&mut self, foot: Point, height: i32, half_width: i32) {
        let risen = (self.effects.clock / 6) as i32 * 2;
        for up in 1..=height {
            let puff = (up - risen).div_euclid(PUFF_HEIGHT);
            let row_in_puff = (up - risen).rem_euclid(PUFF_HEIGHT);
            let billows = half_width == 0 || row_in_puff < 4 && up < height;
            let half = half_width.min(up / 2) + i32::from(billows);
            let y = foot.y - up;
            self.canvas.fill(foot.x - half, y, 2 * half, 1, self.colors.steam.actor());
            // The underside of each puff is in shade, on the left and the right by turns.
            if row_in_puff == 0 && half > 1 {
                let left = foot.x - half * puff.rem_euclid(2);
                self.canvas.fill(left, y, half, 1, self.colors.steel.actor());
            }
        }
    }

    pub(super) fn draw_balls(&mut self) {
        let sprites = self.sprites;
        let colors = self.colors;
        for ball in &self.world.snow.balls {
            // One that is dropping goes on turning.
            let turned = ball.at.x + if ball.heading().is_some() { 0 } else { ball.at.y / 2 };
            let frame_of = |units_per_frame: i32, count: usize| {
                (turned / units_per_frame).rem_euclid(count as i32) as usize
            };
            let sprite = if ball.is_hailstone() {
                &sprites.hailstone[frame_of(UNITS_PER_HAILSTONE_FRAME, sprites.hailstone.len())]
            } else {
                &sprites.ball[frame_of(UNITS_PER_BALL_FRAME, sprites.ball.len())]
            };
            self.canvas.actor(sprite, to_pixels(ball.at));
        }
        // A ball that has been knocked back at the boss glows.
        if self.stage.goal == Goal::Mallets
            && let Some(missile) = self.own.tasks.missile
        {
            let flight = self.stage.yetis[0].at - Point::new(0, WAIST) - missile.from;
            let at = missile.from + flight * missile.age as i32 / MISSILE_TIME as i32;
            self.canvas.stamp(&sprites.ball[0], to_pixels(at), |color| {
                if color == colors.snow { colors.gold.actor() } else { colors.orange.actor() }
            });
        }
    }

    /// Points at the tasks and rivals that are out of view, and at what is about to come into it.
    pub(super) fn draw_arrows(&mut self) {
        let world = self.world;
        let stage = self.stage;
        let own = self.own;
        let colors = self.colors;
        if world.phase != Phase::Climbing || world.clock == 0 {
            return;
        }
        if stage.task_count > 0 || own.tasks.carries_penguin {
            for target in own.tasks.targets(stage) {
                self.draw_arrow_to(target.at - Point::new(0, WAIST), colors.gold);
            }
        }
        if stage.goal.has_boss() && !self.has_inset {
            self.draw_arrow_to(stage.boss_at(world.snow.clock), colors.boss_arrow);
        }
        for ball in &world.snow.balls {
            if self.is_coming(ball) {
                self.draw_arrow_to(ball.centre(), colors.snow);
            }
        }
        for (icicle, &root) in world.icicles.iter().zip(&stage.icicles) {
            let is_overhead = (0..=ICICLE_TRIGGER_BELOW).contains(&(own.climber.at.y - root.y));
            if is_overhead && matches!(icicle, Icicle::Shivering(_)) {
                self.draw_arrow_to(root, colors.red);
            }
        }
        for rival in world.players.iter().filter(|rival| rival.seat != own.seat) {
            self.draw_arrow_to(rival.climber.centre(), rival.seat.color());
        }
    }

    /// Whether `ball` is rolling at the viewer's climber, or about to drop nearby.
    fn is_coming(&self, ball: &Ball) -> bool {
        let climber = &self.own.climber;
        let gap = climber.at - ball.at;
        match ball.motion {
            BallMotion::Rolling { heading, .. } => {
                Side::of(gap.x) == Some(heading)
                    && (climber.standing_y - ball.at.y).abs() < 2 * WAIST
            }
            BallMotion::Falling => gap.x.abs() < 3 * TILE && (0..7 * TILE).contains(&gap.y),
            BallMotion::Descending { .. } => false,
        }
    }

    /// Draws an arrow at the edge of the picture, if the place `units` is beyond it.
    fn draw_arrow_to(&mut self, units: Point, color: Color) {
        let at = to_pixels(units);
        let window = self.canvas.window;
        let tip = Point::new(
            at.x.clamp(window.x, window.x + window.w - 1),
            at.y.clamp(window.y, window.y + window.h - 1),
        );
        let beyond = at - tip;
        if beyond.x.abs().max(beyond.y.abs()) <= ARROW_MARGIN {
            return;
        }
        let outwards = if beyond.y == 0 {
            Point::new(beyond.x.signum(), 0)
        } else {
            Point::new(0, beyond.y.signum())
        };
        let base = tip - outwards;
        let across = Point::new(outwards.y, outwards.x);
        for dot in [tip, base, base + across, base - across] {
            self.canvas.plot(dot, color.actor());
        }
    }
}

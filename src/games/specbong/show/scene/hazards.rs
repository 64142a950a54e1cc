//! All that can knock a climber out, the weather, and the arrows to what is out of view.

use super::super::canvas::pixel;
use super::state::Scene;
use crate::games::specbong::art::{ART, inks::*};
use crate::games::specbong::level::{Cycle, Goal, HazardKind, Theme};
use crate::games::specbong::rules::terrain::wind;
use crate::games::specbong::rules::{Phase, icicle::Icicle, snow::Roll};
use crate::games::specbong::tuning::*;
use crate::machine::{Color, Layer, Point, Ticks, blink};

/// Pixels of height to each snowflake, and ticks to each pixel of its fall.
const FLAKE_SPACING: i32 = 9;
const FLAKE_PACE: Ticks = 9;
/// A ball turns by an eighth in this many units, which is a little under its true girth.
const UNITS_PER_EIGHTH: i32 = 4;
const WATER: Color = c(0, 1, 3);

impl Scene<'_> {
    /// Snow, or a mill's rising sparks, and the streaks of a wind.
    pub fn air(&mut self) {
        let window = self.canvas.window;
        let scatter = |n: i32, along: i32| {
            window.x.min(0) + (n.rem_euclid(97) * 31 + along).rem_euclid(window.w.max(80))
        };
        let (gust, side) = wind(self.stage, self.world.clock);
        if gust != Cycle::Rest && self.world.phase == Phase::Climbing {
            let (long, pace) = if gust == Cycle::Active { (7, 2) } else { (2, 1) };
            let gone =
                if self.view.calm { 0 } else { (self.world.clock / 3 * 2) as i32 * pace * side };
            for row in window.y.div_euclid(12)..=(window.y + window.h) / 12 {
                let head = Point::new(scatter(row, gone), row * 12 + 2);
                let barbs = [-1, 1].map(|y| Point::new(-side, y));
                for by in (0..long).map(|back| Point::new(-side * back, 0)).chain(barbs) {
                    self.canvas.plot_behind(head + by, SNOW_SHADE.scenery());
                }
            }
        } else if !self.view.calm && !self.view.is_frugal() {
            let way = if self.stage.theme == Theme::Mill { -1 } else { 1 };
            let fallen = (self.feedback.clock / FLAKE_PACE) as i32 * way;
            let first = (window.y - fallen).div_euclid(FLAKE_SPACING);
            for flake in first..=first + window.h / FLAKE_SPACING + 1 {
                let y = flake * FLAKE_SPACING + fallen;
                self.canvas.plot_behind(
                    Point::new(scatter(flake, y / 3), y),
                    self.materials.flake.backdrop(),
                );
            }
        }
    }

    pub fn hazards(&mut self) {
        for (&icicle, &root) in self.world.icicles.iter().zip(&self.stage.icicles) {
            let tip = pixel(root + Point::new(0, ICICLE_LENGTH));
            match icicle {
                Icicle::Hanging => self.canvas.stand(&ART.icicle, tip),
                Icicle::Falling { tip } => self.canvas.stand(&ART.icicle, pixel(tip)),
                Icicle::Shivering(_) => {
                    self.canvas
                        .stamp(&ART.icicle, tip + Point::new(self.bob(6), 0), |_| RED.actor())
                }
                Icicle::Growing(left) => {
                    let long = 3 - (left * 3 / ICICLE_REGROWTH) as i32;
                    self.canvas.fill(tip.x - 1, pixel(root).y, 2, long, ICE_SHADE.scenery());
                }
            }
        }
        for hazard in &self.stage.hazards {
            let floor = &self.stage.floors[hazard.home.floor];
            let (at, heading) = hazard.at(floor, self.world.clock);
            let at = pixel(at);
            match (hazard.kind, hazard.steam(floor, self.world.clock)) {
                (HazardKind::Saw, _) => {
                    self.canvas.stand(&ART.saw[self.beat(6)], at + Point::new(0, 2))
                }
                (HazardKind::Owl, _) if self.feedback.won.is_some() => {}
                (HazardKind::Owl, _) => {
                    self.canvas.stand(ART.owl[self.beat(9)].facing(heading), at + Point::new(0, 3))
                }
                (HazardKind::Vent, (Cycle::Rest, _)) => self.canvas.stand(&ART.vent, at),
                (HazardKind::Vent, (part, _)) => {
                    let blast = (VENT_REACH.1 / UNITS_PER_PIXEL + 2, 2);
                    let (tall, half) =
                        if part == Cycle::Active { blast } else { (4 + self.bob(6), 0) };
                    self.steam(at, tall, half);
                    self.canvas.stamp(&ART.vent, at, |_| RED.actor());
                }
            }
        }
    }

    /// A column of steam that stands on `foot`, and billows out a little beyond `half` its width.
    pub fn steam(&mut self, foot: Point, tall: i32, half: i32) {
        let risen = (self.feedback.clock / 6) as i32 * 2;
        for up in 1..=tall {
            let billow = i32::from((up - risen).rem_euclid(6) < 4 && up < tall || half == 0);
            let half = half.min(up / 2) + billow;
            self.canvas.fill(foot.x - half, foot.y - up, 2 * half, 1, STEAM.actor());
            // The underside of each puff is in shade.
            if (up - risen).rem_euclid(6) == 0 && half > 1 {
                let side = (up - risen).div_euclid(6).rem_euclid(2);
                self.canvas.fill(foot.x - half * side, foot.y - up, half, 1, STEEL.actor());
            }
        }
    }

    pub fn balls(&mut self) {
        for ball in &self.world.snow.balls {
            // One that is dropping goes on turning.
            let turned =
                ball.at.x + if matches!(ball.roll, Roll::Along { .. }) { 0 } else { ball.at.y / 2 };
            let sprite = match ball.bounce {
                Some(_) => &ART.hailstone[(turned / 8).rem_euclid(2) as usize],
                None => &ART.ball[(turned / UNITS_PER_EIGHTH).rem_euclid(8) as usize],
            };
            self.canvas.stand(sprite, pixel(ball.at));
        }
        if let Some(missile) = self.own.tasks.missile.filter(|_| self.stage.goal == Goal::Mallets) {
            let way = self.stage.yetis[0].at - Point::new(0, WAIST) - missile.from;
            let at = missile.from + way * missile.age as i32 / MISSILE_TIME as i32;
            self.canvas.stamp(&ART.ball[0], pixel(at), |color| {
                if color == SNOW { GOLD } else { ORANGE }.actor()
            });
        }
    }

    /// Strikes and water, which are in front of all else.
    pub fn weather(&mut self) {
        let window = self.canvas.window;
        let (Point { x, y }, reach) =
            (pixel(self.own.strike.target), STRIKE_REACH.0 / UNITS_PER_PIXEL);
        match self.own.strike.state() {
            _ if self.world.phase != Phase::Climbing || self.own.has_won => {}
            (Cycle::Rest, _) => {}
            (Cycle::Warning, age) => {
                let color = if self.view.calm || blink(age) { GOLD } else { RED };
                self.canvas.fill(x - reach, y, 2 * reach, 2, color.actor());
                (1..6).for_each(|dash| self.canvas.fill(x, y - 4 * dash, 1, 2, GOLD.actor()));
                let to_go = (STRIKE_CYCLE[1] - age) as i32;
                if !self.stage.lightning {
                    self.canvas.stand(
                        &ART.ball[(to_go / 4 % 8) as usize],
                        Point::new(x, y - 3 * to_go / 2),
                    );
                }
            }
            (Cycle::Active, _) if !self.stage.lightning => {
                self.canvas.fill(x - reach, y - 3, 2 * reach, 3, SNOW.actor());
                self.canvas.fill(x - reach - 1, y - 1, 2 * reach + 2, 1, SNOW_SHADE.actor());
            }
            (Cycle::Active, _) => {
                for row in window.y..y {
                    let jag = ((y - row).rem_euclid(10) - 5).abs() - 4;
                    self.canvas.fill(
                        x + jag,
                        row,
                        3,
                        1,
                        if self.view.calm { GOLD } else { SNOW }.actor(),
                    );
                }
            }
        }
        let Some(flood) = self.own.flood else { return };
        let surface = flood.y / UNITS_PER_PIXEL;
        for y in surface.max(window.y)..window.y + window.h {
            for at in (window.x..window.x + window.w).map(|x| Point::new(x, y)) {
                let sunk = self.canvas.frame.get(at + self.canvas.shift).map(|pixel| pixel.layer());
                let color = match sunk {
                    _ if y == surface && (at.x + 4 * self.bob(25)).rem_euclid(16) < 12 => {
                        ICE.actor()
                    }
                    Some(Layer::Backdrop) => WATER.backdrop(),
                    Some(Layer::Scenery) => c(0, 2, 4).scenery(),
                    _ => continue,
                };
                self.canvas.plot(at, color);
            }
        }
    }

    /// Points at the tasks and rivals that are out of view, and at what is about to come into it.
    pub fn markers(&mut self) {
        let (world, stage, own) = (self.world, self.stage, self.own);
        if world.phase != Phase::Climbing || world.clock == 0 {
            return;
        }
        if stage.tasks > 0 || own.tasks.rescued {
            own.tasks
                .targets(stage)
                .for_each(|spot| self.point_at(spot.at - Point::new(0, WAIST), GOLD));
        }
        if stage.goal == Goal::Bells {
            self.point_at(stage.yeti_at(0, world.snow.clock), c(1, 2, 5));
        }
        for ball in &world.snow.balls {
            let gap = own.climber.at - ball.at;
            let coming = matches!(ball.roll, Roll::Along { heading, .. } if heading * gap.x > 0);
            let overhead = ball.roll == Roll::Falling
                && gap.x.abs() < 3 * TILE
                && (0..7 * TILE).contains(&gap.y);
            if overhead || coming && (own.climber.stood - ball.at.y).abs() < 2 * WAIST {
                self.point_at(ball.centre(), SNOW);
            }
        }
        for (icicle, &root) in world.icicles.iter().zip(&stage.icicles) {
            if matches!(icicle, Icicle::Shivering(_))
                && (0..=ICICLE_SENSE.1).contains(&(own.climber.at.y - root.y))
            {
                self.point_at(root, RED);
            }
        }
        for rival in world.players.iter().filter(|rival| rival.seat != own.seat) {
            self.point_at(rival.climber.centre(), rival.seat.color());
        }
    }

    /// Draws an arrow at the edge of the picture, if the place `units` is beyond it.
    fn point_at(&mut self, units: Point, color: Color) {
        let (at, window) = (pixel(units), self.canvas.window);
        let tip = Point::new(
            at.x.clamp(window.x, window.x + window.w - 1),
            at.y.clamp(window.y, window.y + window.h - 1),
        );
        let beyond = at - tip;
        let out = if beyond.y == 0 {
            Point::new(beyond.x.signum(), 0)
        } else {
            Point::new(0, beyond.y.signum())
        };
        if beyond.x.abs().max(beyond.y.abs()) > 2 {
            let across = Point::new(out.y, out.x);
            for at in [tip, tip - out, tip - out + across, tip - out - across] {
                self.canvas.plot(at, color.actor());
            }
        }
    }
}

//! The climbers, the yetis and the penguin.

use super::super::canvas::pixel;
use super::super::feedback::describe;
use super::super::ghost::{Ghost, picture_of};
use super::super::{defeat, scenery};
use super::state::Scene;
use crate::games::specbong::art::{ART, Pose, YetiPose, inks::*};
use crate::games::specbong::level::Goal;
use crate::games::specbong::rules::{Phase, player::Player};
use crate::games::specbong::tuning::*;
use crate::machine::{Color, Point, Ticks, blink, veil};

/// A rival who is farther than this is named.
const NAME_DISTANCE: i32 = 28;

impl Scene<'_> {
    pub fn yetis(&mut self) {
        let (stage, snow) = (self.stage, &self.world.snow);
        for (index, (yeti, home)) in snow.yetis.iter().zip(&stage.yetis).enumerate() {
            let boss = index == 0 && stage.goal.has_boss();
            if let Some(age) = self.feedback.won.filter(|_| boss) {
                self.beaten_boss(age);
                continue;
            }
            let (sprites, feet) =
                (if boss { &ART.boss } else { &ART.yeti }, pixel(stage.yeti_at(index, snow.clock)));
            let mut facing = stage.floors[home.floor].downhill;
            let reeling = boss && self.feedback.seats[self.own.seat.index()].reel > 0;
            let pose = if self.feedback.won.is_some() || reeling {
                YetiPose::Beaten
            } else if yeti.since < PAIR_DELAY + STRIDE && self.world.clock > 0 {
                YetiPose::Throwing
            } else if yeti.wait < WIND_UP {
                let tall = sprites[0].facing(1).size().h;
                self.canvas.stand(&ART.ball[0], feet - Point::new(0, tall - 2));
                YetiPose::Lifting
            } else {
                facing *= 1 - 2 * self.beat(32) as i32;
                [YetiPose::Idle, YetiPose::Stamping][self.beat(16)]
            };
            self.canvas.stand(sprites[pose as usize].facing(facing), feet);
        }
    }

    fn beaten_boss(&mut self, age: Ticks) {
        let feet = defeat::place(self.stage, self.world.snow.clock, age);
        let sprite = |pose| ART.boss[pose as usize].facing(1);
        if age < defeat::TEETER {
            return self.canvas.stand(sprite(YetiPose::Lifting), feet + Point::new(self.bob(6), 0));
        }
        match self.stage.goal {
            Goal::Boiler => {
                let vent = pixel(self.stage.yetis[0].at);
                self.steam(vent, (vent.y - feet.y).min(80), 4);
                self.canvas.stand(sprite(YetiPose::Lifting), feet);
            }
            Goal::Bells => {
                self.canvas.fill(feet.x - 10, feet.y - 17, 20, 17, ICE.actor());
                self.canvas.fill(feet.x - 9, feet.y - 16, 18, 16, ICE_SHADE.actor());
                let frozen =
                    |color: Color| if color.luma() > 150 { ICE } else { c(0, 1, 3) }.actor();
                self.canvas.stamp(sprite(YetiPose::Lifting), feet, frozen);
            }
            Goal::Mallets => {
                self.canvas.stand(sprite(YetiPose::Beaten), feet);
                for (x, y) in [(-8, 0), (8, 0), (-3, 1), (3, 1), (-9, -5), (9, -5), (0, -10)] {
                    self.canvas.stand(&ART.ball[(x + 9) as usize % 8], feet + Point::new(x, y));
                }
            }
            Goal::Pegs | Goal::Climb => self.canvas.stand(sprite(YetiPose::Beaten), feet),
        }
    }

    pub fn penguin(&mut self) {
        let (stage, won) = (self.stage, self.feedback.won);
        if self.own.tasks.rescued {
            return;
        }
        let falls = won.filter(|_| scenery::tower_top(stage) == Some(stage.penguin.floor));
        let feet = pixel(stage.penguin.at)
            + Point::new(0, falls.map_or(0, |age| defeat::drop(stage, age)));
        let free = won.is_some() || self.own.has_won && !stage.goal.has_boss();
        let flap = self.beat(if free { 8 } else { 16 });
        let hop = if free { 2 * self.bob(8) } else { 0 };
        self.canvas.stand(&ART.penguin[flap], feet - Point::new(0, hop));
        if free {
            return self.canvas.stand(&ART.heart, feet - Point::new(0, 11));
        }
        if self.own.tasks.done < stage.tasks {
            self.canvas.stand(&ART.cage, feet);
        }
        if self.beat(64) == 0 {
            self.canvas.label(feet - Point::new(0, 13), "HELP!", SNOW);
        }
    }

    pub fn ghost(&mut self) {
        let Some(ghost) = Ghost::new(self.view.ghost, self.stage) else { return };
        let sprite = ART.climbers[0][ghost.picture as usize].facing(ghost.facing);
        let (size, place) = (sprite.size(), self.canvas.placer());
        let corner = pixel(ghost.at) - Point::new(size.w / 2, size.h);
        for dot in size.points() {
            let at = place(corner + dot);
            if let Some((own, behind)) = sprite.get(dot).zip(self.canvas.frame.get(at)) {
                self.canvas.frame.plot(at, veil(behind, own, self.view.colors));
            }
        }
    }

    /// The viewer's own climber is drawn over the others.
    pub fn climbers(&mut self) {
        let (world, own) = (self.world, self.own);
        for player in world.players.iter().filter(|player| player.seat != own.seat).chain([own]) {
            self.climber(player);
        }
    }

    /// Names what knocked each climber out. One who fell out of the stage is named at its foot.
    pub fn causes(&mut self) {
        let (world, own) = (self.world, self.own);
        for player in world.players.iter().filter(|player| player.seat != own.seat).chain([own]) {
            if let Some(out) = player.out.filter(|_| !player.has_won) {
                let Point { x, y } = player.climber.at;
                let feet = pixel(Point::new(x, y.min(self.stage.height - TILE)));
                self.canvas.label(feet - Point::new(0, 10), describe(out.cause).words, SNOW);
            }
        }
    }

    fn climber(&mut self, player: &Player) {
        let climber = &player.climber;
        let (pose, facing) = picture_of(player);
        let hop = if player.has_won { 2 * self.bob(8) } else { 0 };
        let feet = pixel(climber.at) - Point::new(0, hop);
        if player.tasks.held.is_some() && self.stage.goal == Goal::Boiler {
            self.canvas.stand(&ART.coal, feet - Point::new(0, 7));
        }
        if player.tasks.rescued {
            let perch = if player.out.is_some() { 3 } else { 7 };
            self.canvas.stand(&ART.penguin[self.beat(16)], feet - Point::new(0, perch));
        }
        let sprite =
            ART.climbers[player.seat.index() % ART.climbers.len()][pose as usize].facing(facing);
        let playing = self.world.phase == Phase::Climbing;
        let shimmering = playing
            && !player.has_won
            && player.safety > 0
            && (self.view.calm || blink(player.safety));
        self.canvas.stamp(sprite, feet, |color| {
            if shimmering { player.seat.color() } else { color }.actor()
        });
        let hat = ART.hats[player.seat.index() % ART.hats.len()].facing(facing);
        match pose {
            Pose::Flat => {}
            Pose::Land => self.canvas.stand(hat, feet - Point::new(0, 7)),
            _ => self.canvas.stand(hat, feet - Point::new(0, 8)),
        }
        // A name would hide the viewer's own climber, or run into that of another rival.
        let crowds = |other: &Player| {
            let gap = climber.at - other.climber.at;
            (other.seat < player.seat || other.seat == self.own.seat)
                && gap.x.abs().max(gap.y.abs()) <= NAME_DISTANCE
        };
        if playing && player.out.is_none() && !self.world.players.iter().any(crowds) {
            let at = self.canvas.placer()(feet - Point::new(0, 12));
            self.canvas.frame.name_tag(at, player.seat);
        }
        let shown = player.mallet > MALLET_FADING || blink(player.mallet);
        if playing && !player.has_won && player.is_swinging() && shown {
            let down = self.beat(8);
            let grip = [Point::new(facing * 4, -5), Point::new(facing * 6, -1)][down];
            self.canvas.stand(ART.mallet[down].facing(facing), feet + grip);
        }
    }
}

//! The climbers, the yetis and the penguin.

use super::Scene;
use crate::games::specbong::art::YetiSprites;
use crate::games::specbong::level::Goal;
use crate::games::specbong::rules::{Phase, player::Player};
use crate::games::specbong::show::canvas::{above, to_pixels};
use crate::games::specbong::show::ghost::Figure;
use crate::games::specbong::show::{captions, defeat};
use crate::games::specbong::tuning::*;
use crate::machine::{Color, Point, Sprite, Ticks, blink, veil};

/// A rival's name shows only when the climbers that it could cover are farther than this, in units.
const NAME_DISTANCE: i32 = 28;
/// A yeti stays in its throwing pose for this long, which covers the second ball of a pair.
const THROW_POSE_TIME: Ticks = PAIR_DELAY + STRIDE;
/// The colours of a frozen boss that are brighter than this show as ice, and the rest as shadow.
const FROZEN_HIGHLIGHT_LUMA: u8 = 150;
/// The balls that bury a boss, from its feet.
const BALL_HEAP: [Point; 7] = [
    Point::new(-8, 0),
    Point::new(8, 0),
    Point::new(-3, 1),
    Point::new(3, 1),
    Point::new(-9, -5),
    Point::new(9, -5),
    Point::new(0, -10),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum YetiAction {
    Waiting,
    Lifting,
    Throwing,
    Reeling,
}

impl Scene<'_> {
    pub(super) fn draw_yetis(&mut self) {
        let sprites = self.sprites;
        for index in 0..self.stage.yetis.len() {
            if index > 0 || !self.stage.goal.has_boss() {
                self.draw_yeti(index, &sprites.yeti);
            } else if let Some(age) = self.effects.since_win {
                self.draw_beaten_boss(age);
            } else {
                self.draw_yeti(index, &sprites.boss);
            }
        }
    }

    fn draw_yeti(&mut self, index: usize, poses: &YetiSprites) {
        let feet = to_pixels(self.stage.yeti_at(index, self.world.snow.clock));
        if self.yeti_action(index) == YetiAction::Lifting {
            let hands = above(feet, poses.lifting.right.size().h - 2);
            self.canvas.actor(&self.sprites.ball[0], hands);
        }
        self.canvas.actor(self.yeti_sprite(index, poses), feet);
    }

    pub(super) fn yeti_action(&self, index: usize) -> YetiAction {
        let yeti = &self.world.snow.yetis[index];
        let is_reeling = index == 0 && self.effects.seats[self.own.seat.index()].boss_reel > 0;
        if self.effects.since_win.is_some() || is_reeling {
            YetiAction::Reeling
        } else if yeti.since_throw < THROW_POSE_TIME && self.world.clock > 0 {
            YetiAction::Throwing
        } else if yeti.until_throw < WIND_UP {
            YetiAction::Lifting
        } else {
            YetiAction::Waiting
        }
    }

    pub(super) fn yeti_sprite<'a>(&self, index: usize, poses: &'a YetiSprites) -> &'a Sprite {
        let downhill = self.stage.floors[self.stage.yetis[index].floor].downhill;
        match self.yeti_action(index) {
            YetiAction::Reeling => poses.beaten.facing(downhill),
            YetiAction::Throwing => poses.throwing.facing(downhill),
            YetiAction::Lifting => poses.lifting.facing(downhill),
            YetiAction::Waiting => {
                // Mirroring it makes it stamp each foot in turn.
                let facing = [downhill, downhill.opposite()][self.alternate(32)];
                [&poses.idle, &poses.stamping][self.alternate(16)].facing(facing)
            }
        }
    }

    fn draw_beaten_boss(&mut self, age: Ticks) {
        let sprites = self.sprites;
        let colors = self.colors;
        let feet = defeat::boss_feet(self.stage, self.world.snow.clock, age);
        let arms_up = &sprites.boss.lifting.right;
        let slumped = &sprites.boss.beaten.right;
        if age < defeat::TEETER {
            self.canvas.actor(arms_up, feet + Point::new(self.bob(6), 0));
            return;
        }
        match self.stage.goal {
            Goal::Boiler => {
                let flue = to_pixels(self.stage.yetis[0].at);
                self.draw_steam(flue, (flue.y - feet.y).min(80), 4);
                self.canvas.actor(arms_up, feet);
            }
            Goal::Bells => {
                self.canvas.fill(feet.x - 10, feet.y - 17, 20, 17, colors.ice.actor());
                self.canvas.fill(feet.x - 9, feet.y - 16, 18, 16, colors.ice_shade.actor());
                self.canvas.stamp(arms_up, feet, |color: Color| {
                    let is_highlight = color.luma() > FROZEN_HIGHLIGHT_LUMA;
                    if is_highlight { colors.ice.actor() } else { colors.frozen_boss.actor() }
                });
            }
            Goal::Mallets => {
                self.canvas.actor(slumped, feet);
                for offset in BALL_HEAP {
                    let turn = (offset.x + 1).rem_euclid(sprites.ball.len() as i32);
                    self.canvas.actor(&sprites.ball[turn as usize], feet + offset);
                }
            }
            Goal::Pegs | Goal::Climb => self.canvas.actor(slumped, feet),
        }
    }

    pub(super) fn draw_penguin(&mut self) {
        let stage = self.stage;
        let sprites = self.sprites;
        let since_win = self.effects.since_win;
        if self.own.tasks.carries_penguin {
            return;
        }
        let mut feet = to_pixels(stage.penguin.at);
        if let Some(age) = since_win
            && defeat::falling_floor(stage) == Some(stage.penguin.floor)
        {
            feet.y += defeat::pixels_fallen(stage, age);
        }
        let is_free = since_win.is_some() || self.own.has_won && !stage.goal.has_boss();
        if is_free {
            self.canvas.actor(&sprites.penguin[self.alternate(8)], above(feet, 2 * self.bob(8)));
            self.canvas.actor(&sprites.heart, above(feet, 11));
            return;
        }
        self.canvas.actor(&sprites.penguin[self.alternate(16)], feet);
        if self.own.tasks.done < stage.task_count {
            self.canvas.actor(&sprites.cage, feet);
        }
        if self.alternate(64) == 0 {
            self.canvas.label(above(feet, 13), "HELP!", self.colors.snow);
        }
    }

    pub(super) fn draw_ghost(&mut self) {
        let Some(ghost) = Figure::of_ghost(self.view.ghost, self.stage) else { return };
        let sprite = self.sprites.climbers[0].pose(ghost.pose).body.facing(ghost.facing);
        let size = sprite.size();
        let corner = to_pixels(ghost.at) - Point::new(size.w / 2, size.h);
        for offset in size.points() {
            if let Some(color) = sprite.get(offset)
                && let Some(behind) = self.canvas.get(corner + offset)
            {
                self.canvas.plot(corner + offset, veil(behind, color, self.view.colors));
            }
        }
    }

    pub(super) fn draw_climbers(&mut self) {
        for player in self.world.players_ending_with(self.own) {
            self.draw_climber(player);
        }
    }

    fn draw_climber(&mut self, player: &Player) {
        let Figure { at, pose, facing } = Figure::of(player);
        let at = at + self.effects.seats[player.seat.index()].easing.offset();
        let feet = above(to_pixels(at), if player.has_won { 2 * self.bob(8) } else { 0 });
        self.draw_load(player, feet);

        let figure = self.sprites.climbers[player.seat.index()].pose(pose);
        let is_in_play = self.world.phase == Phase::Climbing && !player.has_won;
        // Among rungs, or halfway through a floor, a climber would be lost without an edge.
        if player.climber.ladder().is_some() {
            self.canvas.cut_from_scenery(figure.outline.facing(facing), feet);
        }
        let body = figure.body.facing(facing);
        if is_in_play && player.safety > 0 && (self.view.calm || blink(player.safety)) {
            self.canvas.stamp(body, feet, |_| player.seat.color().actor());
        } else {
            self.canvas.actor(body, feet);
        }

        if player.is_playing() {
            self.draw_upgrades(player, feet);
        }

        if self.has_name_tag(player) {
            let over_head = self.canvas.to_frame()(above(feet, 12));
            self.canvas.frame.name_tag(over_head, player.seat);
        }
        let is_mallet_lit = player.mallet > MALLET_FADING || blink(player.mallet);
        if is_in_play && player.is_swinging() && is_mallet_lit {
            let ahead = facing.sign();
            let (mallet, grip) = if self.alternate(8) == 0 {
                (&self.sprites.raised_mallet, Point::new(4 * ahead, -5))
            } else {
                (&self.sprites.lowered_mallet, Point::new(6 * ahead, -1))
            };
            self.canvas.actor(mallet.facing(facing), feet + grip);
        }
    }

    /// The coal or the penguin that a climber carries.
    fn draw_load(&mut self, player: &Player, feet: Point) {
        if player.tasks.held.is_some() && self.stage.goal == Goal::Boiler {
            self.canvas.actor(&self.sprites.coal, above(feet, 7));
        }
        if player.tasks.carries_penguin {
            let perch = if player.is_knocked_out() { 3 } else { 7 };
            self.canvas.actor(&self.sprites.penguin[self.alternate(16)], above(feet, perch));
        }
    }

    /// A name is left out where it would hide the viewer's own climber, or run into the name of a
    /// rival in an earlier seat. So the viewer's own climber never has one.
    fn has_name_tag(&self, player: &Player) -> bool {
        let is_in_the_way = |other: &Player| {
            let gap = player.climber.at - other.climber.at;
            (other.seat < player.seat || other.seat == self.own.seat)
                && gap.x.abs().max(gap.y.abs()) <= NAME_DISTANCE
        };
        self.world.phase == Phase::Climbing
            && !player.is_knocked_out()
            && !self.world.players.iter().any(is_in_the_way)
    }

    /// Names what knocked each climber out. One who fell out of the stage is named at its foot.
    pub(super) fn draw_knock_out_captions(&mut self) {
        for player in self.world.players_ending_with(self.own) {
            if !player.has_won
                && let Some(knock_out) = player.knock_out
            {
                let Point { x, y } = player.climber.at;
                let feet = to_pixels(Point::new(x, y.min(self.stage.height - TILE)));
                self.canvas.label(
                    above(feet, 10),
                    captions::of_cause(knock_out.cause),
                    self.colors.snow,
                );
            }
        }
    }
}

//! The sounds, sparks and pop-ups that answer each event. None of it affects play.

use super::art::{self, GOLD, PORTAL_GLOWS};
use super::board::{Board, Tile};
use super::fruit::{Fruit, Portion};
use super::rules::{Fate, Player};
use crate::machine::{Color, Cues, Fields, Frame, Point, Rng, Seat, Size, Sound, Sparks};

/// Dots are placed this finely within a square, so that they fly smoothly on a large terminal.
const DOT_GRAIN: i32 = 8;
/// Pop-ups rise a fixed number of places, so theirs are coarser.
const POPUP_GRAIN: i32 = 2;
/// Speeds of dots, as [`Sparks::burst`] takes them.
const PUFF: i32 = 50;
const SPLASH: i32 = 100;
const BLAST: i32 = 170;
const NOTICE_LIFE: Fields = 75;

#[derive(Clone, Debug)]
pub struct Effects {
    dots: Sparks,
    popups: Sparks,
    notice: &'static str,
    /// How much longer the notice is shown.
    notice_left: Fields,
}

impl Effects {
    pub fn new(rng: &mut Rng) -> Self {
        let (dots, popups) = (Sparks::new(rng.fork(), 0), Sparks::new(rng.fork(), 0));
        Self { dots, popups, notice: "", notice_left: 0 }
    }

    pub fn tick(&mut self) {
        self.dots.tick();
        self.popups.tick();
        self.notice_left = self.notice_left.saturating_sub(1);
    }

    /// The player's head has just come from the square `from`.
    pub fn step(&mut self, player: &Player, from: Point, board: &Board, cues: &mut Cues) {
        let (head, body) = (player.snake.head(), player.snake.body());
        if let Some(Tile::Portal { pair, .. }) = board.tile(from + head.entered.step()) {
            cues.play_for(player.seat, Sound::Teleport);
            self.dots.burst(middle(head.at), 12, SPLASH, &PORTAL_GLOWS[pair][1..]);
        } else if body[body.len() - 2].entered != head.entered {
            cues.play_for(player.seat, Sound::Step);
        }
    }

    pub fn munch(&mut self, seat: Seat, fruit: Fruit, cues: &mut Cues) {
        let pitch = match fruit.portion {
            Portion::Small => 7,
            Portion::Medium => 4,
            Portion::Large => 0,
        };
        cues.play_pitched(seat, Sound::Munch, pitch);
        let count = 6 * fruit.portion.side() as usize;
        self.dots.burst(heart(fruit), count, SPLASH, &art::juice(fruit.kind));
        // Above the fruit, where the number does not hide the head, but never off the board.
        let place = heart(fruit) * POPUP_GRAIN / DOT_GRAIN;
        let above = ((fruit.corner.y - 1) * POPUP_GRAIN).max(3 * POPUP_GRAIN);
        self.popups.popup(Point::new(place.x, above), fruit.portion.points(), Color::WHITE);
    }

    /// The fruit is about to shrink or vanish.
    pub fn wither(&mut self, fruit: Fruit, cues: &mut Cues) {
        // A sound at every size would nag, on a board with plenty of fruit.
        if fruit.portion == Portion::Small && !cues.has(Sound::Wither) {
            cues.play(Sound::Wither);
        }
        self.dots.burst(heart(fruit), 6, PUFF, &art::juice(fruit.kind)[..1]);
    }

    pub fn extra_life(&mut self, player: &Player, cues: &mut Cues) {
        cues.play_for(player.seat, Sound::ExtraLife);
        self.dots.burst(middle(player.snake.head().at), 30, BLAST, &GOLD);
        (self.notice, self.notice_left) = (" EXTRA LIFE ", NOTICE_LIFE);
    }

    /// The speed has passed another whole square a second.
    pub fn faster(&mut self, cues: &mut Cues) {
        cues.play(Sound::PowerUp);
        (self.notice, self.notice_left) = (" FASTER ", NOTICE_LIFE);
    }

    pub fn fate(&mut self, player: &Player, fate: Fate, cues: &mut Cues) {
        let head = middle(player.snake.head().at);
        match fate {
            Fate::Crashed => {
                cues.play_for(player.seat, Sound::Death);
                let nose = head + player.snake.heading().step() * (DOT_GRAIN / 2);
                self.dots.burst(nose, 36, BLAST, &GOLD);
            }
            Fate::Outeaten => {
                cues.play_for(player.seat, Sound::Hurt);
                cues.play_for(player.seat.other(), Sound::Bonus);
            }
            Fate::Cleared => {
                cues.play_for(player.seat, Sound::Bonus);
                self.dots.burst(head, 60, BLAST, &GOLD);
            }
        }
    }

    pub fn shed(&mut self, seat: Seat, at: Point) {
        self.dots.burst(middle(at), 3, PUFF, &[seat.color(), Color::WHITE]);
    }

    pub fn restart(&mut self, player: &Player, cues: &mut Cues) {
        cues.play_for(player.seat, Sound::Spawn);
        self.dots.burst(middle(player.snake.head().at), 20, SPLASH, &[player.seat.color()]);
    }

    pub fn notice(&self) -> Option<&'static str> {
        (self.notice_left > 0).then_some(self.notice)
    }

    /// Draws at `square` pixels a square.
    pub fn draw(&self, frame: &mut Frame, square: i32) {
        let side = (square + 3) / 4;
        for offset in Size::new(side, side).points() {
            self.dots.draw(frame, |at| at * square / DOT_GRAIN + offset);
        }
        self.popups.draw(frame, |at| at * square / POPUP_GRAIN);
    }
}

fn middle(square: Point) -> Point {
    square * DOT_GRAIN + Point::new(1, 1) * (DOT_GRAIN / 2)
}

fn heart(fruit: Fruit) -> Point {
    fruit.corner * DOT_GRAIN + Point::new(1, 1) * (fruit.portion.side() * DOT_GRAIN / 2)
}

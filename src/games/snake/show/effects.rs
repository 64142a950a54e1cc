//! The sounds, sparks and pop-ups that answer each event. None of it affects play.

use crate::games::snake::art::{self, GOLD, PORTAL_GLOWS};
use crate::games::snake::level::Tile;
use crate::games::snake::rules::{Event, Finish, Fruit, FruitSize, World};
use crate::machine::{Color, Cues, Fields, Frame, Point, Popups, Rng, Seat, Size, Sound, Sparks};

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
    popups: Popups,
    /// Shown one at a time, on the top of the frame.
    pub notice: Popups,
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        let dots = Sparks::new(Rng::new(seed).fork(), 0);
        Self { dots, popups: Popups::new(40, 8), notice: Popups::new(NOTICE_LIFE, 0) }
    }

    pub fn tick(&mut self) {
        self.dots.tick();
        self.popups.tick();
        self.notice.tick();
    }

    pub fn react(&mut self, world: &World, event: Event, cues: &mut Cues) {
        let player = |seat: Seat| &world.players[seat.index()];
        let head = |seat| middle(player(seat).snake.head().at);
        match event {
            Event::Stepped(seat, from) => {
                let (head, body) = (player(seat).snake.head(), player(seat).snake.body());
                if let Some(Tile::Portal { pair, .. }) =
                    world.layout.board.tile(from + head.entered.step())
                {
                    cues.play_for(seat, Sound::Teleport);
                    self.dots.burst(middle(head.at), 12, SPLASH, &PORTAL_GLOWS[pair][1..]);
                } else if body[body.len() - 2].entered != head.entered {
                    cues.play_for(seat, Sound::Step);
                }
            }
            Event::Ate(seat, fruit) => {
                cues.play_pitched(seat, Sound::Munch, [7, 4, 0][fruit.size as usize]);
                let count = 6 * fruit.size.side() as usize;
                self.dots.burst(heart(fruit), count, SPLASH, &art::juice(fruit.kind));
                // Above the fruit, where the number does not hide the head, but never off the board.
                let place = heart(fruit) * POPUP_GRAIN / DOT_GRAIN;
                let above = ((fruit.corner.y - 1) * POPUP_GRAIN).max(3 * POPUP_GRAIN);
                self.popups.add(Point::new(place.x, above), fruit.size.points(), Color::WHITE);
            }
            Event::Withered(fruit) => {
                // A sound at every size would nag, on a board with plenty of fruit.
                if fruit.size == FruitSize::Small && !cues.has(Sound::Wither) {
                    cues.play(Sound::Wither);
                }
                self.dots.burst(heart(fruit), 6, PUFF, &art::juice(fruit.kind)[..1]);
            }
            Event::ExtraLife(seat) => {
                cues.play_for(seat, Sound::ExtraLife);
                self.dots.burst(head(seat), 30, BLAST, &GOLD);
                self.announce(" EXTRA LIFE ");
            }
            Event::Faster => {
                cues.play(Sound::PowerUp);
                self.announce(" FASTER ");
            }
            Event::Finished(seat, Finish::Crashed) => {
                cues.play_for(seat, Sound::Death);
                let nose = head(seat) + player(seat).snake.heading().step() * (DOT_GRAIN / 2);
                self.dots.burst(nose, 36, BLAST, &GOLD);
            }
            Event::Finished(seat, Finish::Outeaten) => cues.play_for(seat, Sound::Hurt),
            Event::Finished(seat, Finish::Cleared) => {
                cues.play_for(seat, Sound::Bonus);
                self.dots.burst(head(seat), 60, BLAST, &GOLD);
            }
            Event::WonRound(seat) => cues.play_for(seat, Sound::Bonus),
            Event::Shed(seat, at) => {
                self.dots.burst(middle(at), 3, PUFF, &[seat.color(), Color::WHITE]);
            }
            Event::Tallied(seat, beat) => cues.play_pitched(seat, Sound::Tally, beat as i8),
            Event::Restarted(seat) => {
                cues.play_for(seat, Sound::Spawn);
                self.dots.burst(head(seat), 20, SPLASH, &[seat.color()]);
            }
        }
    }

    fn announce(&mut self, text: &str) {
        self.notice.retain(|_| false);
        self.notice.add(Point::ZERO, text, GOLD[1]);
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
    fruit.corner * DOT_GRAIN + Point::new(1, 1) * (fruit.size.side() * DOT_GRAIN / 2)
}

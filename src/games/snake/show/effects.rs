//! The sounds, sparks and pop-ups that answer each event. None of it affects play.

use super::projection::Projection;
use crate::games::snake::art::{self, GOLD, PORTAL_GLOWS, Skin};
use crate::games::snake::level::{Heading, Power, Species, Tile};
use crate::games::snake::rules::{Classic, Event, Finish, FruitSize, Player};
use crate::machine::{
    Color, Cues, Frame, Point, Popups, Rect, Rng, Seat, Size, Sound, Sparks, Ticks,
};

/// Dots are placed this finely within a square, so that they fly smoothly on a large terminal.
pub const DOT_GRAIN: i32 = 8;
/// Pop-ups rise a fixed number of places, so theirs are coarser.
pub const POPUP_GRAIN: i32 = 2;
/// Speeds of dots, as [`Sparks::burst`] takes them.
const PUFF: i32 = 50;
const SPLASH: i32 = 100;
pub const BLAST: i32 = 170;
/// For small, medium and large fruit.
pub const MUNCH_PITCH: [i8; 3] = [7, 4, 0];
const DUST: Color = Color::grey(15);
pub const POPUP_LIFE: Ticks = 40;
pub const POPUP_RISE_EVERY: Ticks = 8;
const NOTICE_LIFE: Ticks = 75;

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
        Self {
            dots,
            popups: Popups::new(POPUP_LIFE, POPUP_RISE_EVERY),
            notice: Popups::new(NOTICE_LIFE, 0),
        }
    }

    pub fn tick(&mut self) {
        self.dots.tick();
        self.popups.tick();
        self.notice.tick();
    }

    pub fn react(&mut self, world: &Classic, event: Event, cues: &mut Cues) {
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
                cues.play_pitched(seat, Sound::Munch, MUNCH_PITCH[fruit.size as usize]);
                let count = 4 * fruit.size.side() as usize;
                self.dots.burst(heart(fruit.area()), count, SPLASH, &art::juice(fruit.kind));
                self.pop_up(beside(fruit.area(), player(seat)), fruit.size.points(), Color::WHITE);
            }
            Event::Withered(fruit) => {
                // A sound at every size would nag, on a board with plenty of fruit.
                if fruit.size == FruitSize::Small && !cues.has(Sound::Wither) {
                    cues.play(Sound::Wither);
                }
                self.dots.burst(heart(fruit.area()), 6, PUFF, &art::juice(fruit.kind)[..1]);
            }
            Event::Appeared(prey) if prey.species == Species::GoldenApple => {
                cues.play(Sound::Secret);
                self.dots.burst(heart(prey.area), 30, BLAST, &GOLD);
                self.announce(" CATCH THE GOLDEN APPLE ");
            }
            Event::Appeared(prey) => self.dots.burst(heart(prey.area), 6, PUFF, &[DUST]),
            Event::Bumped(seat) => {
                cues.play_for(seat, Sound::Land);
                self.dots.burst(head(seat), 8, SPLASH, &art::THEMES[world.layout.theme].wall);
            }
            Event::Startled => cues.play(Sound::Alert),
            Event::Caught(seat, creature, points) => {
                let (sound, colors) = match creature.species {
                    Species::Mouse => (Sound::Coin, &[Color::WHITE, DUST][..]),
                    Species::GoldenApple => (Sound::Key, &GOLD[..]),
                    _ => (Sound::Pop, &Skin::FIERY.scales[..]),
                };
                cues.play_for(seat, sound);
                self.dots.burst(heart(creature.area), 14, SPLASH, colors);
                self.pop_up(beside(creature.area, player(seat)), points, GOLD[1]);
            }
            Event::Smashed(seat, at) => {
                cues.play_for(seat, Sound::Crumble);
                self.dots.burst(middle(at), 5, SPLASH, &[DUST, GOLD[0]]);
            }
            Event::Offered(power, area) => {
                cues.play(Sound::Spawn);
                self.pop_up(area, art::power_name(power), art::power_color(power));
            }
            Event::PickedUp(seat, power) => {
                cues.play_for(seat, Sound::PowerUp);
                self.dots.burst(head(seat), 20, BLAST, &[art::power_color(power), Color::WHITE]);
            }
            Event::PowerEnded(seat) => cues.play_for(seat, Sound::Wither),
            Event::KnockedOut(..) => {}
            Event::GatesSwapped => cues.play(Sound::Door),
            Event::ExtraLife(seat) => {
                cues.play_for(seat, Sound::ExtraLife);
                self.dots.burst(head(seat), 30, BLAST, &GOLD);
                self.announce(" EXTRA LIFE ");
            }
            Event::Faster => {
                cues.play(Sound::PowerUp);
                self.announce(" FASTER ");
            }
            Event::Spared(seat) => {
                cues.play_for(seat, Sound::Land);
                self.dots.burst(head(seat), 8, PUFF, &[DUST]);
            }
            Event::Finished(seat, Finish::Crashed(_)) => {
                cues.play_for(seat, Sound::Death);
                if player(seat).has(Power::Chilli) {
                    cues.play_for(seat, Sound::Ricochet);
                }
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
            Event::Tallied(seat, beat) => {
                // A tally that is skipped has all its beats in one tick.
                if !cues.has(Sound::Tally) {
                    cues.play_pitched(seat, Sound::Tally, beat as i8);
                }
            }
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

    /// Above `area`, where the text does not hide the head, but never off the board.
    fn pop_up(&mut self, area: Rect, text: impl std::fmt::Display, color: Color) {
        let across = heart(area).x * POPUP_GRAIN / DOT_GRAIN;
        self.popups.add(Point::new(across, (area.y - 1).max(3) * POPUP_GRAIN), text, color);
    }

    pub fn draw(&self, grid: &Projection, frame: &mut Frame) {
        let side = (grid.square + 3) / 4;
        for offset in Size::new(side, side).points() {
            self.dots.draw(frame, |at| grid.point(at, DOT_GRAIN) + offset);
        }
        self.popups.draw(frame, |at| grid.point(at, POPUP_GRAIN));
    }
}

/// `area`, moved out of the path of a snake that would follow a pop-up up the screen.
fn beside(area: Rect, player: &Player) -> Rect {
    const CLEAR_OF_HEAD: i32 = 4;
    let head = player.snake.head();
    let aside = if head.at.x > 2 * CLEAR_OF_HEAD { -CLEAR_OF_HEAD } else { CLEAR_OF_HEAD };
    let is_upright = matches!(head.entered, Heading::Up | Heading::Down);
    Rect { x: if is_upright { head.at.x + aside } else { area.x }, ..area }
}

pub fn middle(square: Point) -> Point {
    square * DOT_GRAIN + Point::new(1, 1) * (DOT_GRAIN / 2)
}

fn heart(area: Rect) -> Point {
    area.corner() * DOT_GRAIN + Point::new(area.w, area.h) * (DOT_GRAIN / 2)
}

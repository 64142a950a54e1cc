//! The sounds, sparks and pop-ups that answer each event. None of it affects play.

use super::chain::{self, Multiplied};
use super::projection::Projection;
use crate::games::snake::art::{self, COLORS};
use crate::games::snake::level::{Heading, Power, Species, Tile};
use crate::games::snake::rules::{Chain, Classic, Event, Finish, FruitSize, Player};
use crate::games::snake::tuning::RUSH_COUNTDOWN;
use crate::machine::{
    Color, Cues, Frame, Point, Popups, Rect, Rng, Seat, Size, Sound, Sparks, Ticks,
};
use std::fmt::Display;

/// Sparks are placed in units of which a square has this many, so that they fly smoothly on a large
/// terminal.
pub const SPARK_UNITS: i32 = 8;
/// Pop-ups rise a fixed number of units, so a square has fewer of theirs.
pub const POPUP_UNITS: i32 = 2;
/// Speeds of sparks, as [`Sparks::burst`] takes them.
pub const SLOW: i32 = 50;
const BRISK: i32 = 100;
pub const FAST: i32 = 170;
/// Sparks all move on the same tick, because together they share the codes for their colours. This
/// is a move in every frame at 17 Hz.
const SPARKS_MOVE_EVERY: Ticks = 3;
/// Each move covers this much of their flight, so they reach as far and are gone a little sooner.
const SPARK_TICKS_PER_MOVE: Ticks = 4;
const POPUP_LIFE: Ticks = 40;
const POPUP_RISE_EVERY: Ticks = 8;
const NOTICE_LIFE: Ticks = 75;
/// In semitones.
pub const CHAIN_LOST_PITCH: i8 = -5;
const RIVAL_MUNCH_PITCH: i8 = -7;

#[derive(Clone, Debug)]
pub struct Effects {
    sparks: Sparks,
    since_sparks_moved: Ticks,
    popups: Popups,
    /// Shown one at a time, at the top of the board.
    notice: Popups,
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        Self {
            sparks: new_sparks(seed),
            since_sparks_moved: 0,
            popups: new_popups(),
            notice: Popups::new(NOTICE_LIFE, 0),
        }
    }

    pub fn tick(&mut self) {
        self.since_sparks_moved += 1;
        if self.since_sparks_moved == SPARKS_MOVE_EVERY {
            self.since_sparks_moved = 0;
            for _ in 0..SPARK_TICKS_PER_MOVE {
                self.sparks.tick();
            }
        }
        self.popups.tick();
        self.notice.tick();
    }

    pub fn react(&mut self, world: &Classic, event: Event, cues: &mut Cues) {
        let player = |seat: Seat| &world.players[seat.index()];
        let head = |seat| centre_of_square(player(seat).snake.head().at);
        let colors = &*COLORS;
        match event {
            Event::Stepped { seat, from } => self.react_to_step(world, player(seat), from, cues),
            Event::Ate(seat, fruit) => {
                let chain = player(seat).chain;
                cues.play_pitched(seat, Sound::Munch, munch_pitch(fruit.size, chain));
                let count = 4 * fruit.size.side() as usize;
                self.sparks.burst(centre_of(fruit.area()), count, BRISK, &art::juice(fruit.kind));
                let area = clear_of_path(fruit.area(), player(seat));
                if world.are_meals_paid() {
                    let color = if chain.multiplier() > 1 { colors.gold } else { Color::WHITE };
                    self.pop_up(area, Multiplied(player(seat).latest_meal_points, chain), color);
                }
            }
            Event::Dashed(seat) => cues.play_for(seat, Sound::Throw),
            Event::TooShortToDash(seat) => cues.play_for(seat, Sound::Locked),
            Event::ChainLost(_, ..2) => {}
            Event::ChainLost(seat, multiplier) => {
                cues.play_pitched(seat, Sound::Wither, CHAIN_LOST_PITCH);
                let area = clear_of_path(square(player(seat).snake.head().at), player(seat));
                self.pop_up(area, format_args!("x{multiplier} LOST"), colors.danger);
            }
            Event::Withered(fruit) => {
                // A sound at every size would nag, on a board with plenty of fruit.
                if fruit.size == FruitSize::Small && !cues.has(Sound::Wither) {
                    cues.play(Sound::Wither);
                }
                let [dark_juice, ..] = art::juice(fruit.kind);
                self.sparks.burst(centre_of(fruit.area()), 6, SLOW, &[dark_juice]);
            }
            Event::Appeared(creature) if creature.species == Species::GoldenApple => {
                cues.play(Sound::Secret);
                self.sparks.burst(centre_of(creature.area), 30, FAST, &colors.golds);
                self.announce(" CATCH THE GOLDEN APPLE ");
            }
            Event::Appeared(creature) => {
                self.sparks.burst(centre_of(creature.area), 6, SLOW, &[colors.dust]);
            }
            Event::Bumped(seat) => {
                cues.play_for(seat, Sound::Land);
                self.sparks.burst(
                    head(seat),
                    8,
                    BRISK,
                    &colors.walls(world.layout.theme).masonry.top,
                );
            }
            Event::Spared(seat) => {
                cues.play_for(seat, Sound::Land);
                self.sparks.burst(head(seat), 8, SLOW, &[colors.dust]);
            }
            Event::PreyStartled => cues.play(Sound::Alert),
            Event::Caught(seat, creature) => {
                let row = creature.species.spec();
                let sparks = art::creature_sparks(creature.species);
                cues.play_for(seat, row.sound);
                self.sparks.burst(centre_of(creature.area), 14, BRISK, sparks);
                let paid = if creature.species.is_prey() {
                    world.are_meals_paid().then_some(player(seat).latest_meal_points)
                } else {
                    world.are_patrols_paid().then_some(row.points)
                };
                if let Some(points) = paid {
                    let points = Multiplied(points, player(seat).chain);
                    self.pop_up(clear_of_path(creature.area, player(seat)), points, colors.gold);
                }
            }
            Event::Smashed(seat, at) => {
                // A thunderclap breaks many boulders in one tick.
                if !cues.has(Sound::Explosion) {
                    cues.play_for(seat, Sound::Crumble);
                }
                self.sparks.burst(centre_of_square(at), 5, BRISK, &[colors.dust, colors.dark_gold]);
            }
            Event::Offered(power, area) => {
                cues.play(Sound::Spawn);
                self.pop_up(area, power.spec().label, art::power_color(power));
            }
            Event::PickedUp(seat, power) => {
                cues.play_for(seat, Sound::PowerUp);
                self.sparks.burst(head(seat), 20, FAST, &[art::power_color(power), Color::WHITE]);
            }
            Event::PowerEnded(seat) => cues.play_for(seat, Sound::Wither),
            Event::GatesSwapped => cues.play(Sound::Door),
            Event::ExtraLife(seat) => {
                cues.play_for(seat, Sound::ExtraLife);
                self.sparks.burst(head(seat), 30, FAST, &colors.golds);
                self.announce(" EXTRA LIFE ");
            }
            Event::Faster => {
                cues.play(Sound::PowerUp);
                self.announce(" FASTER ");
            }
            Event::Finished(seat, Finish::Crashed(_)) => {
                cues.play_for(seat, Sound::Death);
                if player(seat).has(Power::Chilli) {
                    cues.play_for(seat, Sound::Ricochet);
                }
                let nose = head(seat) + player(seat).snake.heading().step() * (SPARK_UNITS / 2);
                self.sparks.burst(nose, 36, FAST, &colors.golds);
            }
            Event::Finished(seat, Finish::Outeaten) => cues.play_for(seat, Sound::Hurt),
            Event::Finished(seat, Finish::Cleared) => {
                cues.play_for(seat, Sound::Bonus);
                self.sparks.burst(head(seat), 60, FAST, &colors.golds);
            }
            Event::WonRound(seat) => cues.play_for(seat, Sound::Bonus),
            Event::Shed(seat, at) => {
                self.sparks.burst(centre_of_square(at), 3, SLOW, &[seat.color(), Color::WHITE]);
            }
            Event::Tallied { seat, beat } => {
                // A tally that is skipped has all its beats in one tick.
                if !cues.has(Sound::Tally) {
                    cues.play_pitched(seat, Sound::Tally, beat as i8);
                }
            }
            Event::Restarted(seat) => {
                cues.play_for(seat, Sound::Spawn);
                self.sparks.burst(head(seat), 20, BRISK, &[seat.color()]);
            }
            Event::HalfCleared { area, points } => {
                cues.play(Sound::Bonus);
                self.sparks.burst(head(Seat::FIRST), 30, FAST, &colors.golds);
                self.pop_up(square(area.centre()), format_args!(" BARE! {points} "), colors.gold);
            }
            Event::CourseLaid(area) => {
                cues.play(Sound::Spawn);
                self.sparks.burst(centre_of(area), 20, FAST, &[colors.dust]);
            }
            Event::SecondsLeft(seconds @ ..=RUSH_COUNTDOWN) => {
                cues.play(Sound::Warning);
                self.announce(format_args!(" {seconds} "));
            }
            Event::SecondsLeft(seconds) => {
                cues.play(Sound::Warning);
                self.announce(format_args!(" {seconds} SECONDS LEFT "));
            }
            Event::RivalArrived(at) => {
                cues.play(Sound::Spawn);
                self.sparks.burst(centre_of_square(at), 20, BRISK, &rival_sparks(world));
            }
            Event::RivalReared => cues.play(Sound::Alert),
            Event::RattleGuarded => cues.play(Sound::Ricochet),
            Event::RivalStruck => cues.play(Sound::EnemyShot),
            Event::RivalAte(fruit) => {
                cues.play_pitched(Seat::FIRST, Sound::Munch, RIVAL_MUNCH_PITCH);
                self.sparks.burst(centre_of(fruit.area()), 12, BRISK, &art::juice(fruit.kind));
            }
            Event::RivalDazed(at) => {
                cues.play(Sound::Crumble);
                self.sparks.burst(centre_of_square(at), 20, FAST, &colors.boulder.top);
            }
            Event::RivalHealed(at) => {
                cues.play(Sound::Locked);
                self.pop_up(square(at), "HEALED", colors.danger);
            }
            Event::RivalWounded { at, points } => {
                cues.play(Sound::Blast);
                self.sparks.burst(centre_of_square(at), 40, FAST, &rival_sparks(world));
                if points > 0 {
                    let points = Multiplied(points, player(Seat::FIRST).chain);
                    self.pop_up(square(at), points, colors.gold);
                }
            }
            Event::RivalBurst(at) => {
                cues.play(Sound::Explosion);
                self.sparks.burst(centre_of_square(at), 80, FAST, &colors.golds);
            }
            Event::RivalShed(at) => {
                self.sparks.burst(centre_of_square(at), 4, BRISK, &rival_sparks(world));
            }
            Event::TailBitten(at) => {
                cues.play(Sound::Hurt);
                self.pop_up(square(at), "BITTEN", colors.danger);
            }
            Event::HoleOpened(area) => {
                cues.play(Sound::Crumble);
                self.sparks.burst(centre_of(area), 14, BRISK, &colors.hole);
            }
            Event::ChainDropped(seat) => {
                cues.play_for(seat, Sound::Wither);
                self.sparks.burst(head(seat), 10, SLOW, &[colors.danger, colors.dark_gold]);
            }
            Event::SkinShed(seat) => {
                self.sparks.burst(head(seat), 30, FAST, &colors.seat_skin(seat).scales);
                self.announce(" SAVED BY YOUR SPARE SKIN ");
            }
            Event::Foraged(seat) => {
                let forager = player(seat);
                if world.are_meals_paid() {
                    let area = clear_of_path(square(forager.snake.head().at), forager);
                    let points = Multiplied(forager.latest_meal_points, forager.chain);
                    self.pop_up(area, points, colors.gold);
                }
            }
            Event::TongueFlicked(seat, _) => cues.play_for(seat, Sound::Jump),
            Event::Squeezed(_) => cues.play(Sound::Hit),
            Event::Thundered(_) => cues.play(Sound::Explosion),
            Event::Sprouted(fruit) => {
                self.sparks.burst(centre_of(fruit.area()), 8, SLOW, &art::juice(fruit.kind));
            }
            Event::BoulderRegrown(at) => {
                self.sparks.burst(centre_of_square(at), 3, SLOW, &[colors.dust]);
            }
            // Only the arena has these.
            Event::KnockedOut(..) => {}
        }
    }

    /// A step is silent, unless it turns, goes through a portal, or is one of a chain's last.
    fn react_to_step(&mut self, world: &Classic, player: &Player, from: Point, cues: &mut Cues) {
        let head = player.snake.head();
        if player.snake.is_dashing() {
            self.sparks.burst(centre_of_square(from), 2, BRISK, &[Color::WHITE]);
        }
        if chain::is_running_out(player.chain) {
            cues.play_pitched(player.seat, Sound::Tally, player.chain.steps_left as i8);
        }
        if let Some(Tile::Portal { pair, .. }) = world.layout.board.tile(from + head.entered.step())
        {
            cues.play_for(player.seat, Sound::Teleport);
            self.sparks.burst(centre_of_square(head.at), 12, BRISK, &COLORS.portals[pair].lights);
        } else if player.snake.neck().entered != head.entered {
            cues.play_for(player.seat, Sound::Step);
        }
    }

    fn announce(&mut self, text: impl Display) {
        self.notice.retain(|_| false);
        self.notice.add(Point::ZERO, text, COLORS.gold);
    }

    /// Shows `text` above `area`, where it does not hide the head, but never off the board.
    fn pop_up(&mut self, area: Rect, text: impl Display, color: Color) {
        const HIGHEST_ROW: i32 = 3;
        let across = centre_of(area).x * POPUP_UNITS / SPARK_UNITS;
        let down = (area.y - 1).max(HIGHEST_ROW) * POPUP_UNITS;
        self.popups.add(Point::new(across, down), text, color);
    }

    pub fn draw(&self, projection: &Projection, frame: &mut Frame) {
        // A spark is a pixel, so it is drawn several times to grow with the squares.
        let side = (projection.square_size + 3) / 4;
        for offset in Size::new(side, side).points() {
            self.sparks.draw(frame, |at| projection.pixel(at, SPARK_UNITS) + offset);
        }
        self.popups.draw(frame, |at| projection.pixel(at, POPUP_UNITS));
    }

    pub fn draw_notice(&self, projection: &Projection, frame: &mut Frame) {
        let window = projection.window;
        // The multiplier's fuse has the top row.
        let row = (projection.square_size / 2).max(window.y) + projection.square_size * 3 / 2;
        self.notice.draw(frame, |_| Point::new(window.centre().x, row));
    }
}

/// Sparks that float, because the board is seen from above.
pub fn new_sparks(seed: u64) -> Sparks {
    Sparks::new(Rng::new(seed).fork(), 0)
}

pub fn new_popups() -> Popups {
    Popups::new(POPUP_LIFE, POPUP_RISE_EVERY)
}

/// In semitones. A smaller fruit makes a higher sound, and so does each meal of a chain.
pub fn munch_pitch(size: FruitSize, chain: Chain) -> i8 {
    if chain.multiplier() > 1 {
        return chain.multiplier() as i8;
    }
    match size {
        FruitSize::Small => 7,
        FruitSize::Medium => 4,
        FruitSize::Large => 0,
    }
}

fn rival_sparks(world: &Classic) -> [Color; 4] {
    world.rival.as_ref().map_or(COLORS.flash_skin, |rival| COLORS.rival_skin(rival.kind)).scales
}

fn square(at: Point) -> Rect {
    Rect::at(at, Size::new(1, 1))
}

/// `area`, moved out of the path of a snake that would follow a pop-up up the screen.
fn clear_of_path(area: Rect, player: &Player) -> Rect {
    const CLEAR_OF_HEAD: i32 = 4;
    let head = player.snake.head();
    if matches!(head.entered, Heading::Left | Heading::Right) {
        return area;
    }
    let aside = if head.at.x > 2 * CLEAR_OF_HEAD { -CLEAR_OF_HEAD } else { CLEAR_OF_HEAD };
    Rect { x: head.at.x + aside, ..area }
}

/// In the units of sparks.
pub fn centre_of_square(at: Point) -> Point {
    centre_of(square(at))
}

/// In the units of sparks.
fn centre_of(squares: Rect) -> Point {
    squares.corner() * SPARK_UNITS + Point::new(squares.w, squares.h) * (SPARK_UNITS / 2)
}

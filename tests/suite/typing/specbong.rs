//! SpecBong's first stage, played on a terminal without key releases, with every key 150 ms late.
//! The player has reflexes and no foresight, so winning shows that the controls are easy enough.

use super::typist::Typist;
use halfblock::games::specbong::{CARTRIDGE, SpecBong};
use halfblock::machine::Button::{Jump, Left, Right, Up};
use halfblock::machine::{Buttons, Cues, Game, Level, Mode, Outcome, Pad, Point, Rng, Seat, Setup};

/// The way to run on each floor, from the bottom up, and where its ladder or the penguin is.
const FLOORS: [(i32, i32); 7] =
    [(1, 132), (-1, 28), (1, 132), (-1, 28), (1, 132), (-1, 60), (1, 160)];
/// The heights of those floors where their ladders start.
const HEIGHTS: [i32; 6] = [265, 225, 185, 145, 105, 67];

struct Player {
    rng: Rng,
    /// How near a ball comes before the next jump. It varies, as a person's timing does.
    nerve: i32,
    last: Point,
    /// The fields since the climber last moved, and since the last jump.
    still: u32,
    since_jump: u32,
}

impl Player {
    fn fingers(&mut self, game: &SpecBong) -> Buttons {
        let at = game.climber(Seat::One);
        self.still = if std::mem::replace(&mut self.last, at) == at { self.still + 1 } else { 0 };
        self.since_jump += 1;
        // In a jump, the floor is the one that it started from.
        let feet = if self.since_jump < 45 { at.y + 16 } else { at.y };
        let floor = HEIGHTS.iter().filter(|&&height| feet <= height - 30).count();
        let (side, ladder) = FLOORS[floor];
        let on_ladder = at.x == ladder && self.since_jump >= 45 && at.y < HEIGHTS[floor] - 2;
        let ahead = |ball: Point| ((ball.y - at.y).abs() < 8).then_some((ball.x - at.x) * side);
        let ball = game.snowballs().filter_map(ahead).filter(|&gap| gap > 0).min();
        let running = (ladder - at.x) * side > 12;
        let nerve = if running { self.nerve } else { self.nerve * 5 / 8 };
        let direction = if side > 0 { Right } else { Left };
        if on_ladder {
            Buttons::NONE
        } else if ball.is_some_and(|gap| gap <= nerve) && self.since_jump > 30 {
            (self.nerve, self.since_jump) = (self.rng.between(36, 46), 0);
            Buttons::from(if running { direction } else { Up }) | Jump
        } else if self.still % 20 == 19 {
            // Nothing is happening, so strike the key again.
            Buttons::NONE
        } else if running {
            direction.into()
        } else {
            Up.into()
        }
    }
}

#[test]
fn the_first_stage_is_won_without_key_releases_and_150_ms_late() {
    let level = Level::parse(CARTRIDGE.levels[0]).unwrap();
    for seed in 0..20 {
        let mut game = SpecBong::start(&level, &Setup::new(seed, Mode::Solo)).unwrap();
        let mut typist = Typist::new(CARTRIDGE.scheme, 150);
        let mut player =
            Player { rng: Rng::new(seed), nerve: 40, last: Point::ZERO, still: 0, since_jump: 99 };
        let outcome = (0..6000).find_map(|_| {
            let pad = typist.field(player.fingers(&game));
            game.tick(&[pad, Pad::default()], &mut Cues::default());
            game.status(Seat::One).outcome
        });
        assert_eq!(outcome, Some(Outcome::Cleared), "seed {seed}");
    }
}

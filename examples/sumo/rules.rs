//! A charge beats a walker, a brace beats a charge, and a wasted brace leaves a wrestler open.
//!
//! The ring is a circle around [`Vector::ZERO`]. Lengths are in pixels, and speeds in pixels a tick.

use halfblock::machine::{
    Button, Events, Fault, Fixed, Key, Level, Outcome, Pad, Point, Rules, Seat, Setup, Size, Stats,
    TICKS_PER_SECOND, Ticks, Tile, Values, Vector,
};

pub const GRID: Size = Size::new(13, 13);
pub const TILES: [Tile; 4] = [
    Tile::new(".", "floor", ""),
    Tile::new("1", "first wrestler", "").single(),
    Tile::new("2", "second wrestler", "").single(),
    Tile::new("O", "drum", "Wrestlers bounce off it"),
];
pub const SLIDE: Key =
    Key::new("slide", Values::Number(80..=95), "87", "The percentage of speed that a tick keeps");
/// Each names a palette and a crowd in `themes.txt`.
pub const THEMES: &[&str] = &["shrine", "festival", "floe"];
pub const THEME: Key = Key::new("theme", Values::Word(THEMES), "shrine", "The scenery");
const TILE_SIDE: i32 = 4;

pub const WINS_NEEDED: u32 = 3;
/// Both can go out at once, so without a limit a match might never end.
const MOST_BOUTS: u32 = 7;
const BOW_TICKS: Ticks = 80;
const SHOVE_POINTS: u32 = 10;

pub const FULL_RADIUS: Fixed = Fixed::whole(28);
/// The ring shrinks after this long, so that stalling settles nothing.
pub const SHRINK_AFTER: Ticks = 8 * TICKS_PER_SECOND;
const SHRINK_SPEED: Fixed = Fixed::percent(3);
/// A walker stops this far inside the rope.
const TOEHOLD: Fixed = Fixed::whole(2);
const BODY_WIDTH: Fixed = Fixed::whole(10);
const DRUM_REACH: Fixed = Fixed::whole(8);

const WALK_SPEED: Fixed = Fixed::percent(60);
const CHARGE_SPEED: Fixed = Fixed::percent(140);
const SHOVE_SPEED: Fixed = Fixed::percent(160);
const CLASH_SPEED: Fixed = Fixed::percent(90);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stance {
    Standing,
    Crouching,
    Charging,
    Bracing,
    Reeling,
}

impl Stance {
    fn length(self) -> Ticks {
        match self {
            Self::Standing => 0,
            // It is long enough for a person to see the charge coming, and to answer it.
            Self::Crouching => 18,
            Self::Charging => 13,
            Self::Bracing => 22,
            Self::Reeling => 26,
        }
    }

    fn next(self) -> Self {
        match self {
            Self::Crouching => Self::Charging,
            Self::Charging | Self::Bracing => Self::Reeling,
            Self::Standing | Self::Reeling => Self::Standing,
        }
    }
}

#[derive(Clone, Copy, Hash)]
pub struct Wrestler {
    pub position: Vector,
    pub velocity: Vector,
    /// Towards the rival. It is frozen from the crouch on, so that a charge can be dodged.
    pub aim: Vector,
    pub stance: Stance,
    stance_left: Ticks,
}

impl Wrestler {
    fn new(position: Vector) -> Self {
        let aim = (-position).normalized();
        Self { position, velocity: Vector::ZERO, aim, stance: Stance::Standing, stance_left: 0 }
    }

    fn take_stance(&mut self, stance: Stance) {
        self.stance = stance;
        self.stance_left = stance.length();
    }

    fn knock(&mut self, velocity: Vector) {
        self.velocity = velocity;
        self.take_stance(Stance::Reeling);
    }
}

#[derive(Clone)]
pub enum Event {
    Crouched,
    Shoved(Vector),
    Blocked(Vector),
    HitDrum(Vector),
    WentOut(Vector),
}

#[derive(Clone, Hash)]
pub struct Ring {
    pub wrestlers: [Wrestler; 2],
    pub drums: Vec<Vector>,
    pub radius: Fixed,
    pub wins: [u32; 2],
    /// Counted from 1.
    pub bout: u32,
    pub bout_clock: Ticks,
    /// Once a bout is decided, how long remains of the pause after it.
    pub bow_left: Option<Ticks>,
    /// The rules need neither this nor the seed, but a show and a pilot see only the rules.
    pub theme: usize,
    pub seed: u64,
    starts: [Vector; 2],
    slide: Fixed,
    stats: [Stats; 2],
}

impl Ring {
    pub fn is_out(&self, index: usize) -> bool {
        !self.wrestlers[index].position.is_within(self.radius, Vector::ZERO)
    }

    fn move_wrestler(&mut self, index: usize, pad: Pad, events: &mut Events<Event>) {
        let rival_position = self.wrestlers[1 - index].position;
        let wrestler = &mut self.wrestlers[index];
        wrestler.stance_left = wrestler.stance_left.saturating_sub(1);
        if wrestler.stance_left == 0 {
            wrestler.take_stance(wrestler.stance.next());
        }
        wrestler.velocity = wrestler.velocity * self.slide;

        if wrestler.stance == Stance::Standing {
            wrestler.aim = (rival_position - wrestler.position).normalized();
            wrestler.velocity += direction_of(pad) * (WALK_SPEED * (Fixed::ONE - self.slide));
            // Without key releases a tap walks a long way, so walking must never lose a bout.
            let outward = wrestler.position.normalized();
            if wrestler.position.length() >= self.radius - TOEHOLD {
                wrestler.velocity += -outward * wrestler.velocity.dot(outward).max(Fixed::ZERO);
            }
            if pad.pressed.has(Button::A) {
                wrestler.take_stance(Stance::Crouching);
                events.push(Event::Crouched);
            } else if pad.pressed.has(Button::B) {
                wrestler.take_stance(Stance::Bracing);
            }
        } else if wrestler.stance == Stance::Charging {
            wrestler.velocity = wrestler.aim * CHARGE_SPEED;
        }
        wrestler.position += wrestler.velocity;

        for &drum in &self.drums {
            if wrestler.position.is_within(DRUM_REACH, drum) {
                let away = (wrestler.position - drum).normalized();
                wrestler.position = drum + away * DRUM_REACH;
                if wrestler.stance != Stance::Standing && wrestler.velocity.length() > WALK_SPEED {
                    wrestler.knock(away * SHOVE_SPEED);
                    events.push(Event::HitDrum(drum));
                }
            }
        }
    }

    fn collide(&mut self, events: &mut Events<Event>) {
        // Both are judged by how they arrived, so that neither seat has the advantage.
        let before = self.wrestlers;
        if !before[0].position.is_within(BODY_WIDTH, before[1].position) {
            return;
        }
        let contact = (before[0].position + before[1].position) * Fixed::HALF;
        let apart = (before[0].position - before[1].position).normalized();
        for (index, away) in [apart, -apart].into_iter().enumerate() {
            let wrestler = &mut self.wrestlers[index];
            wrestler.position = contact + away * (BODY_WIDTH / 2);
            match (before[index].stance, before[1 - index].stance) {
                (Stance::Charging, Stance::Charging) => wrestler.knock(away * CLASH_SPEED),
                (Stance::Charging, Stance::Bracing) => wrestler.knock(away * SHOVE_SPEED),
                (Stance::Charging, _) => {
                    wrestler.velocity = Vector::ZERO;
                    wrestler.take_stance(Stance::Standing);
                    self.stats[index].award(SHOVE_POINTS, None);
                }
                (Stance::Bracing, Stance::Charging) => {
                    wrestler.take_stance(Stance::Standing);
                    events.push(Event::Blocked(contact));
                }
                (_, Stance::Charging) => wrestler.knock(away * SHOVE_SPEED),
                _ => {}
            }
            if before[index].stance == Stance::Charging {
                events.push(Event::Shoved(contact));
            }
        }
    }

    fn judge(&mut self, events: &mut Events<Event>) {
        for index in 0..2 {
            if self.is_out(index) {
                self.bow_left = Some(BOW_TICKS);
                events.push(Event::WentOut(self.wrestlers[index].position));
                if !self.is_out(1 - index) {
                    self.wins[1 - index] += 1;
                }
            }
        }
    }

    fn start_next_bout(&mut self) {
        self.wrestlers = self.starts.map(Wrestler::new);
        self.radius = FULL_RADIUS;
        self.bout += 1;
        self.bout_clock = 0;
        self.bow_left = None;
    }
}

impl Rules for Ring {
    type Event = Event;

    fn start(level: &Level, setup: &Setup) -> Result<Self, Fault> {
        let position_of = |square: Point| Vector::whole((square - GRID.centre()) * TILE_SIDE);
        let mut drums = Vec::new();
        for (square, tile) in level.tiles() {
            if tile != '.' && position_of(square).length() > FULL_RADIUS - TOEHOLD {
                return Err(level.fault_at(square, "this corner is outside the ring"));
            }
            if tile == 'O' {
                drums.push(position_of(square));
            }
        }
        let starts = [
            position_of(level.exactly_one('1', "first wrestler")?),
            position_of(level.exactly_one('2', "second wrestler")?),
        ];
        Ok(Self {
            wrestlers: starts.map(Wrestler::new),
            drums,
            radius: FULL_RADIUS,
            wins: [0; 2],
            bout: 1,
            bout_clock: 0,
            bow_left: None,
            theme: THEME.get(level) as usize,
            seed: setup.seed,
            starts,
            slide: Fixed::percent(SLIDE.get(level) as i32),
            stats: [setup.stats[0], setup.stats[1]],
        })
    }

    fn tick(&mut self, pads: &[Pad], events: &mut Events<Event>) {
        if let Some(left) = self.bow_left {
            self.bow_left = Some(left.saturating_sub(1));
            if left == 0 && self.outcome().is_none() {
                self.start_next_bout();
            }
            return;
        }
        self.bout_clock += 1;
        if self.bout_clock > SHRINK_AFTER {
            self.radius -= SHRINK_SPEED;
        }
        for (index, &pad) in pads.iter().enumerate() {
            self.move_wrestler(index, pad, events);
        }
        self.collide(events);
        self.judge(events);
    }

    fn stats(&self, seat: Seat) -> Stats {
        self.stats[seat.index()]
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_last_bout = self.wins.contains(&WINS_NEEDED) || self.bout == MOST_BOUTS;
        if !is_last_bout || self.bow_left != Some(0) {
            return None;
        }
        let winner =
            Seat::all(2).find(|seat| self.wins[seat.index()] > self.wins[1 - seat.index()]);
        Some(winner.map_or(Outcome::Draw, Outcome::Winner))
    }

    /// Bouts decide the places, because the loser may well have scored more shoves.
    fn place(&self, seat: Seat) -> Option<usize> {
        Some(1 + self.wins.iter().filter(|&&wins| wins > self.wins[seat.index()]).count())
    }
}

fn direction_of(pad: Pad) -> Vector {
    let held = |button| i32::from(pad.held.has(button));
    let step =
        Point::new(held(Button::Right) - held(Button::Left), held(Button::Down) - held(Button::Up));
    // Normalizing zero would give north.
    if step == Point::ZERO { Vector::ZERO } else { Vector::whole(step).normalized() }
}
